// Terms that stand outside a sentence, in the club's words if it has any.
import { marked } from "../../../lib/i18n";

/** The terms for which the page's campaign has words. */
export const renamed = new Set<string>();

export type Currency = "px" | "pp";

/** The word that follows a figure. */
export const unit = (currency: Currency, figure?: number | string) =>
  marked(currency.toUpperCase(), Math.abs(Number(figure)));

export const amount = (currency: Currency, figure: number | string) =>
  `${figure} ${unit(currency, figure)}`;

/** The term alone, over a column or on a badge. */
export const heading = (term: Currency | "ct") => marked(term.toUpperCase(), undefined, true);
