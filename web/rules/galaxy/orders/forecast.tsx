// What the server says of one order: its odds, or what it buys.
import { dictionary } from "../../../lib/i18n";
import { Icon } from "../../../lib/ui/icon";
import type { Odds, PlanLine } from "../view";
import { percent } from "../words/terms";

const t = dictionary("galaxy.orders.forecast", {
  odds: "{chance}: {strength} against {defence}",
  orMore: "{chance}: {strength} against {defence}, before counter-espionage",
  points: "{n} {n|point|points}; the technology will be at level {level}",
  defence: "Defence against spies: {n}",
});

const span = (from: string, to: string) => (from === to ? from : `${from}–${to}`);

function oddsText({ strength, against, or_more }: Odds) {
  const [best, worst] = [against[0], against.at(-1)];
  if (!best || !worst) return undefined;
  const chance = <b>{span(percent(worst.chance), percent(best.chance))}</b>;
  const defence = span(`${best.defence}`, `${worst.defence}`);
  return t.rich(or_more ? "orMore" : "odds", { chance, strength, defence });
}

/** `lead` comes before the odds. */
export function Forecast({ line, lead }: { line?: PlanLine; lead?: string }) {
  if (line?.odds) {
    return (
      <small class="forecast">
        <Icon name="dice" /> {lead} {oddsText(line.odds)}
      </small>
    );
  }
  const { points, level = 0, defence } = line ?? {};
  if (points !== undefined)
    return <small class="forecast">{t("points", { n: points, level })}</small>;
  return defence === undefined ? null : (
    <small class="forecast">{t("defence", { n: defence })}</small>
  );
}
