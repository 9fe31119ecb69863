// What only a club's own campaign needs, which the phone of plain Vega III never fetches.
import { useRef } from "preact/hooks";
import { fluent, loadRareWords } from "../../../lib/i18n";
import { later } from "../../../lib/later";
import { useStore } from "../../../lib/store";
import type { VegaView } from "../view";

const seasonParts = later(() => import("./season/season"));
const ownWords = later(() => import("./own-words"));

/** Not `ready` until the page can speak as the club does. Words given later close no open form. */
export function useClubParts({ settings }: VegaView) {
  const [season, adopted, worded] = [useStore(seasonParts), useStore(ownWords), useStore(fluent)];
  const ready = useRef(false);
  if (settings.season) seasonParts.load();
  if (settings.words) ownWords.load();
  if (settings.season || settings.words) loadRareWords();
  const lacking =
    (settings.season && !(season && worded)) || (settings.words && !(adopted && worded));
  ready.current ||= !lacking;
  return { ready: ready.current, season: settings.season && worded ? season : undefined };
}
