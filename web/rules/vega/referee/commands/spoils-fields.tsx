// V11: how the winners' commanders split the spoils.

import { useState } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import { useStore } from "../../../../lib/store";
import { Button } from "../../../../lib/ui/button";
import { Choice, NumberField } from "../../../../lib/ui/fields";
import { ArmyLabel } from "../../labels";
import { Split } from "../sheets";
import { veiled } from "../veil";
import { bound, type Editor, type Having } from "./editor";
import { splitOf } from "./offers";
import { useNamed } from "./result-fields";

const t = dictionary("vega.referee.commands.spoils-fields", {
  title: "Split the spoils",
  even: "Evenly",
  shares: "By amount",
  weights: "By proportion",
  sharesHint: "In [PX]. Those left empty split the rest.",
  weightsHint: "In parts: 2 and 1 give two thirds and one third.",
  use: "Use it",
});

const WAYS = ["even", "shares", "weights"] as const;

export function Spoils(props: Editor<Having<"shares">>) {
  const { view, command, offers } = props;
  const { set, entry } = bound(props);
  const winners = useNamed(offers.shares, command.shares ?? command.weights);
  const [chosen, choose] = useState<(typeof WAYS)[number]>("even");
  const way = command.shares ? "shares" : command.weights ? "weights" : chosen;
  const scored = command.type === "result" || command.type === "concede";
  const asked = scored && splitOf(view, command);
  const taken = !!asked && JSON.stringify(asked) === JSON.stringify(command.weights);
  const hidden = useStore(veiled) && taken;
  if (winners.length < (way === "even" ? 2 : 1)) return null;
  return (
    <div class="field group">
      {asked && (
        <div class="spread">
          <p class="small">
            <Split view={view} weights={asked} />
          </p>
          {!taken && (
            <Button onClick={() => set({ shares: undefined, weights: asked })}>{t("use")}</Button>
          )}
        </div>
      )}
      <Choice
        label={t("title")}
        hint={way !== "even" && t(`${way}Hint`)}
        value={way}
        options={WAYS.map((value) => ({ value, label: t(value) }))}
        onChange={(value) => {
          choose(value);
          set({ shares: undefined, weights: undefined });
        }}
      />
      {way !== "even" && !hidden && (
        <div class="stack per-army">
          {winners.map((id) => (
            <NumberField
              key={id}
              label={<ArmyLabel view={view} id={id} />}
              min={0}
              placeholder={way === "weights" ? "1" : undefined}
              {...entry(way, id)}
            />
          ))}
        </div>
      )}
    </div>
  );
}
