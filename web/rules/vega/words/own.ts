// The terms for which a club may have its own words.
import { dictionary, marked, wording } from "../../../lib/i18n";
import type { Store } from "../../../lib/memory";
import { type OwnWords, rewording } from "../../../lib/own-words";

export const terms = dictionary("vega.words.own", {
  px: "|PX",
  pp: "|PP",
  ct: "CT|CTs",
  spaceport: "spaceport|spaceports",
  space: "space",
  "space.in": "in space",
  "space.to": "to space",
  "space.from": "from space",
  place: "table|tables|zone|zones",
  planet: "planet|planets",
  feminine: "",
});

let inUse: string | undefined;

/** Has the whole page speak in these words. */
export function adoptWords(words?: OwnWords): void {
  const text = JSON.stringify(words);
  if (text !== inUse) wording.set(words && rewording(words, terms.find));
  inUse = text;
}

export function followWords(view: Store<{ settings: { words?: OwnWords } } | undefined>): void {
  const follow = () => adoptWords(view.value?.settings.words);
  view.listen(follow);
  follow();
}

export type Currency = "px" | "pp";

/** The word that follows a figure. */
export const unit = (currency: Currency, figure?: number | string) =>
  marked(currency.toUpperCase(), Math.abs(Number(figure)));

export const amount = (currency: Currency, figure: number | string) =>
  `${figure} ${unit(currency, figure)}`;

/** The term alone, over a column or on a badge. */
export const heading = (term: Currency | "ct") => marked(term.toUpperCase(), undefined, true);
