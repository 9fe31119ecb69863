// A referee's change, spelled out: each new rule or figure, and what it was.

import { dictionary, listOf } from "../../../lib/i18n";
import { numberText } from "../../../lib/numbers";
import { duration } from "../../../lib/time";
import type { Changes } from "../view";
import { type Named, placeName, planetName, term } from "./terms";

const t = dictionary("vega.words.spelled", {
  instead: "{value} instead of {was}",
  none: "none",
  name: "name {value}",
  commander: "commander {value}",
  points: "points {value}",
  planet: "[planet] {value}",
  adjacent: "neighbours {value}",
  features: "installations {value}",
  installed: "{value} added",
  removed: "{value} removed",
  yield: "yield {value}",
  recovery: "recovery [PX] {value}",
  next_in_s: "next production in {value}",
  brief: "scenario “{value}”",
  "brief.false": "no scenario",
  "closed.true": "[table] closed",
  "closed.false": "[table] open again",
  period_s: "production every {value}",
  planet_bonus: "[planet] bonus {value}",
  turn_s: "turn timer {value}",
  round_every_s: "time between rounds {value}",
  battle_s: "length of a game {value}",
  wait_s: "longest wait {value}",
  refuse_s: "time to refuse a battle {value}",
  "player_orders.true": "players give their own orders",
  "player_orders.false": "players’ orders frozen",
  "sheets_close.true": "an agreed sheet closes its battle",
  "sheets_close.false": "a referee confirms each sheet",
  "truce.true": "no new battles",
  "truce.false": "battles may open",
  win_pp: "[PP#2] for a win {value}",
  draw_pp: "[PP#2] for a draw {value}",
  zone_pp: "[PP#2] for [each zone] held {value}",
  weight: "weight {value}",
  max: "highest mark {value}",
  "mean.true": "an alliance gets its players’ mean",
  "mean.false": "an alliance gets its players’ sum",
  losses: "losses {value}",
  words: "own words: {value}",
  "words.false": "the rulebook’s words",
  up_to: "{percent}% up to {up_to} VP",
  beyond: "{percent}% beyond",
  weather_briefs: "{weather} “{value}”",
  "weather_briefs.false": "no rule for {weather}",
});

/** "2 min", "1 min 30 s" or "45 s". */
export const span = (seconds: number) =>
  [
    (seconds >= 60 || !seconds) && duration(seconds * 1000),
    seconds % 60 && `${seconds % 60}\u00a0s`,
  ]
    .filter(Boolean)
    .join("\u00a0");

const lossText = ({ percent, up_to }: { percent: number; up_to?: number }) =>
  up_to ? t("up_to", { percent, up_to }) : t("beyond", { percent });

/** Undefined for what `changes` does not have. */
function valueText(view: Named, changes: Changes, name: string): string | undefined {
  const value = changes[name as keyof Changes];
  if (value === undefined) return undefined;
  if (name === "planet") return planetName(view, `${value}`);
  if (name === "weight") return numberText(Number(value));
  if (name === "max" && !value) return t("none");
  if (name === "losses") return changes.losses?.map(lossText).join(", ");
  if (name.endsWith("_s")) return value || name === "refuse_s" ? span(Number(value)) : t("none");
  const word = (id: unknown) => term.find(`${id}`) ?? "";
  const place = (id: unknown) => placeName(view, `${id}`);
  const text = Array.isArray(value) ? listOf(value.map(name === "adjacent" ? place : word)) : value;
  return `${text}` || t("none");
}

const weatherTexts = ({ weather_briefs = {} }: Changes) =>
  Object.entries(weather_briefs).map(([kind, value]) =>
    t(value ? "weather_briefs" : "weather_briefs.false", {
      weather: term.find(kind)?.toLowerCase() ?? kind,
      value,
    }),
  );

export function wordsText(words: Changes["words"] = {}): string {
  const all = Object.values(words).flatMap((terms) => Object.values(terms).map(({ one }) => one));
  return all[0] ? t("words", { value: [...new Set(all)].join(", ") }) : t("words.false");
}

function featureTexts(set: Changes, was: Changes): string[] {
  const beyond = (key: "installed" | "removed", { features = [] }: Changes, other: Changes) => {
    const value = listOf(
      features.filter((it) => !other.features?.includes(it)).map((it) => term(it)),
    );
    return value ? [t(key, { value })] : [];
  };
  return [...beyond("installed", set, was), ...beyond("removed", was, set)];
}

export function changesText(view: Named, set: Changes, was: Changes = {}): string {
  const phrases = Object.entries(set).flatMap(([name, given]) => {
    if (name === "weather_briefs") return weatherTexts(set);
    if (name === "words") return wordsText(set.words);
    if (name === "features" && was.features) return featureTexts(set, was);
    const [value = "", old] = [valueText(view, set, name), valueText(view, was, name)];
    const told = old && name !== "losses" ? t("instead", { value, was: old }) : value;
    return t.find(`${name}.${!!given}`) ?? t.find(name, { value: told }) ?? [];
  });
  return phrases.join("; ");
}
