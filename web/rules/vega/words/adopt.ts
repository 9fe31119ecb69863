// The terms for which a club may have its own words, and a page's taking them up.

import { dictionary, wording } from "../../../lib/i18n";
import type { Store } from "../../../lib/memory";
import { type OwnWords, rewording } from "../../../lib/own-words";
import { renamed } from "./own";

export const terms = dictionary("vega.words.adopt", {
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
  if (text === inUse) return;
  inUse = text;
  renamed.clear();
  for (const term of Object.values(words ?? {}).flatMap(Object.keys)) renamed.add(term);
  wording.set(words && rewording(words, terms.find));
}

/** What `read` says in other words than the page's. */
export function inWords(words: OwnWords, read: () => string): string {
  const usual = wording.value;
  wording.value = rewording(words, terms.find);
  const text = read();
  wording.value = usual;
  return text;
}

/** Of a view, or of a file. */
export function followWords(source: Store<{ settings?: { words?: OwnWords } } | undefined>): void {
  const follow = () => adoptWords(source.value?.settings?.words);
  source.listen(follow);
  follow();
}
