// The server's scores, as pages write them. Without columns, an alliance's score is its PP.

import { dictionary } from "../../../lib/i18n";
import { numberText } from "../../../lib/numbers";
import { EMPTY } from "../../../lib/patch";
import { inOrder } from "../chart/model";
import type { Alliance, Column, VegaView } from "../view";
import { amount, unit } from "../words/own";

const t = dictionary("vega.score.figures", { unit: "pts" });

export const scoreOf = ({ score, pp }: Alliance) => score ?? pp;

/** With a true minus sign, and the reader's decimal mark. */
export const decimal = (figure?: number) =>
  figure === undefined ? "" : numberText(figure, false).replace("-", "−");

export const scoreText = (alliance: Alliance) => decimal(scoreOf(alliance));

export const scoreUnit = ({ columns }: VegaView, alliance?: Alliance) =>
  columns ? t("unit") : unit("pp", alliance?.pp);

export const scoreAmount = (view: VegaView, alliance: Alliance) =>
  `${scoreText(alliance)}\u00a0${scoreUnit(view, alliance)}`;

/** How much of a bar an alliance fills, from 0 to 1. */
export const shareOf = ({ alliances }: VegaView, alliance: Alliance) =>
  Math.max(0, scoreOf(alliance)) / Math.max(1, ...Object.values(alliances).map(scoreOf));

export const columnsOf = ({ columns = {} }: VegaView, of?: Column["of"]) =>
  inOrder(columns).filter((column) => !of || column.of === of);

/** "120 PP · Painting +43.5", or nothing in a campaign with no column. */
export function scoreParts(view: VegaView, { pp, worth = EMPTY }: Alliance): string {
  const parts = columnsOf(view).flatMap(({ id, name }) => {
    const figure = worth[id];
    return figure ? `${name}\u00a0${figure > 0 ? "+" : ""}${decimal(figure)}` : [];
  });
  return view.columns ? [amount("pp", pp), ...parts].join(" · ") : "";
}
