// A past view for referees: the map, the PP, and what each army carried.

import { ArmyLabel } from "../../labels";
import { scoreAmount } from "../../score/figures";
import { unit } from "../../words/own";
import "./past.css";
import { dictionary } from "../../../../lib/i18n";
import { Chart } from "../../chart/chart";
import { afield, ranked } from "../../chart/model";
import { AllianceLabel, TableBadge } from "../../labels";
import type { VegaView } from "../../view";
import { term } from "../../words";

const t = dictionary("vega.referee.history.past", {
  accounts: "[PP] and [PX] at that moment",
});

export function Past({ view }: { view: VegaView }) {
  const { number, turn } = view.round;
  return (
    <div class="past-view">
      <div class="past-map">
        <Chart view={view} now={view.clock.now_ms} marked={turn ? [turn] : []} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="past-accounts" aria-label={t("accounts")} tabIndex={0}>
        {number > 0 && <p class="eyebrow">{term("round", { number })}</p>}
        {ranked(view).map(({ id, ...alliance }) => (
          <p key={id} class="line past-alliance">
            <AllianceLabel view={view} id={id} />{" "}
            <span class="numeral">{scoreAmount(view, alliance)}</span>
          </p>
        ))}
        {afield(view.armies).map(({ id, at, px }) => (
          <p key={id} class="line">
            <ArmyLabel view={view} id={id} />
            <TableBadge view={view} id={at} />{" "}
            <span class="numeral">
              {px} {unit("px", px)}
            </span>
          </p>
        ))}
      </section>
    </div>
  );
}
