// V11: how the winners' commanders split the spoils.
import { useState } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { Choice, NumberField } from "../../../../lib/ui/fields";
import { ArmyLabel } from "../../labels";
import { bind, type Editor } from "./parts";

const t = dictionary({
  en: {
    title: "Split the spoils",
    even: "Evenly",
    shares: "By amount",
    weights: "By proportion",
    sharesHint: "In PX. Those left empty split the rest.",
    weightsHint: "In parts: 2 and 1 give two thirds and one third.",
  },
  fr: {
    title: "Partage du butin",
    even: "Égal",
    shares: "Par montant",
    weights: "Par proportion",
    sharesHint: "En PX. Les cases vides se partagent le reste.",
    weightsHint: "En parts : 2 et 1 donnent deux tiers et un tiers.",
  },
});

const WAYS = ["even", "shares", "weights"] as const;

export function SpoilsFields(props: Editor & { winners: Id[] }) {
  const { view, command, winners } = props;
  const { set, entry } = bind(props);
  const [chosen, choose] = useState<(typeof WAYS)[number]>("even");
  const way = WAYS.find((name) => command[name]) ?? chosen;
  if (winners.length < 2 && way === "even") return null;
  return (
    <div class="group">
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
      {way !== "even" && (
        <div class="per-army">
          {winners.map((id) => (
            <NumberField
              key={id}
              label={<ArmyLabel view={view} id={id} />}
              min={0}
              placeholder={way === "weights" ? "1" : undefined}
              {...entry<number>(way, id)}
            />
          ))}
        </div>
      )}
    </div>
  );
}
