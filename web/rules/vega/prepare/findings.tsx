// The faults and warnings of the draft, each a way to the place that mends it.

import type { VegaFile } from "wire/vega";
import type { Fault } from "../../../lib/protocol";
import { faultText } from "../../../lib/refusals";
import { Icon } from "../../../lib/ui/icon";
import type { Verdict } from "../tools";
import { faultPlace, whereToMend } from "./check";
import { chosenZone, step } from "./place";
import { t } from "./words";

/** `file` is the one that was checked, which the draft may have left behind. */
export function Findings({ verdict, file }: { verdict: Verdict; file: VegaFile }) {
  const line = (kind: "fault" | "warning") => (fault: Fault) => {
    const go = () => {
      const to = whereToMend(fault);
      chosenZone.set(to.zone);
      step.set(to.step);
    };
    return (
      <button
        key={fault.place + fault.code}
        type="button"
        class={`line finding tone-${kind === "fault" ? "danger" : "warn"}`}
        onClick={go}
      >
        <span class="chip">
          <Icon name={kind === "fault" ? "close" : "alert"} />
          {t(kind)}
        </span>
        <span>
          <b>{faultPlace(fault, file)}</b> {faultText(fault)}
        </span>
      </button>
    );
  };
  return (
    <>
      {verdict.faults.map(line("fault"))}
      {verdict.warnings.map(line("warning"))}
      {verdict.faults.length + verdict.warnings.length === 0 && (
        <p class="line finding tone-good">
          <Icon name="check" />
          {t("sound")}
        </p>
      )}
    </>
  );
}
