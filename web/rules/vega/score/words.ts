import { dictionary } from "../../../lib/i18n";
import { dotted } from "../labels";
import { REWARDS } from "../traits";
import type { Books, Column, Settings } from "../view";
import { decimal } from "./figures";

export const t = dictionary("vega.score.words", {
  score: "Score",
  rank: "Rank",
  players: "Players’ ranking",
  uncounted: "does not count",
  outOf: "out of {max}",
  mean: "mean",
  sum: "sum",
  earned: "{earned} earned",
  win_pp: "{pp} [PP] for a win",
  draw_pp: "{pp} [PP] each for a draw",
  zone_pp: "{pp} [PP] for [each zone] held as a round ends",
});

const weightText = ({ weight }: Column) => (weight ? `×\u00a0${decimal(weight)}` : t("uncounted"));

/** "out of 10 · × 0.5" */
export const termsText = (column: Column) =>
  dotted(column.max && t("outOf", { max: column.max }), weightText(column));

/** The same for an alliance's figure. */
export const pooledText = (column: Column) =>
  dotted(column.of === "army" && t(column.mean ? "mean" : "sum"), weightText(column));

/** For the books' sentence, which has no term for earnings while there are none. */
export const booksOf = ({ earned, ...books }: Books) => ({
  ...books,
  earned: earned ? ` + ${t("earned", { earned })}` : "",
});

/** Empty if there are none. */
export const rewardsText = (settings: Settings) =>
  dotted(...REWARDS.map((name) => settings[name] && t(name, { pp: settings[name] })));
