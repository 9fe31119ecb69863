// Beside the map: every game and, in a paced event, everyone who waits, all at once if they fit.
import { useNow } from "../../../lib/hooks";
import type { Id } from "../../../lib/protocol";
import { range } from "../chart/geometry";
import { isPaced } from "../chart/model";
import { GameRow, TICK_MS, WaitingRow } from "./games";
import { gamesOf, inColumns, linesIn, longestName } from "./lineup";
import { folio, usePage, useRoom } from "./pages";
import type { Live } from "./scene";
import { t } from "./words";

/** In rems: a heading, and a line at its lowest, with names that wrap, and at its highest. */
const [LABEL, LOW, WRAPPED, HIGH] = [1.6, 1.35, 1.85, 2.4];

export function Roll({ campaign, view }: Live) {
  const now = useNow(campaign, TICK_MS);
  const [ref, height] = useRoom<HTMLElement>();
  const [games, waiting] = [gamesOf(view), isPaced(view.settings) ? view.hall.waiting : []];
  const { season, battle_s } = view.settings;
  const long = (id: Id) => longestName(view, [id]) !== "short";
  const tall = linesIn(games.filter(({ sides }) => sides.flat().some(long)));
  const labels = LABEL * [games, waiting].filter(({ length }) => length).length;
  const lines = linesIn(games) + Math.ceil(waiting.length / 2);
  const wrapped = Math.min(lines, tall + waiting.filter(long).length);
  // One long name makes its own row taller, and no other.
  const spare = height - labels - wrapped * (WRAPPED - LOW);
  const fits = lines * LOW <= spare;
  const room = Math.max(1, Math.floor((height - labels) / (wrapped ? WRAPPED : LOW)));
  const pages = fits
    ? [{ games, waiting }]
    : [
        ...inColumns(games, room).map((games) => ({ games, waiting: [] })),
        ...range(Math.ceil(waiting.length / 2 / room)).map((page) => ({
          games: [],
          waiting: waiting.slice(2 * room * page, 2 * room * (page + 1)),
        })),
      ];
  const shown = usePage(pages.length);
  const page = pages[shown];
  const even = (height - labels) / (fits ? lines : room);
  const line = Math.min(HIGH, fits && even < WRAPPED ? spare / lines : even);
  const label = (title: string, column = "") => (
    <h2 class="wall-row wall-label">
      {title}
      {pages.length > 1 && ` · ${folio(shown, pages.length)}`}
      <span>{column}</span>
    </h2>
  );
  return (
    <section
      class="roll"
      ref={ref}
      aria-label={t("whoPlays")}
      style={{ "--lines": `${lines}`, "--line-room": `${line}rem`, "--wrapped": `${WRAPPED}rem` }}
    >
      {!!page?.games.length && (
        <>
          {label(t("openBattles"), season ? t("playBy") : battle_s ? t("timeLeft") : "")}
          <ul>
            {page.games.map((game) => (
              <GameRow key={game.zone} {...{ view, now, game }} />
            ))}
          </ul>
        </>
      )}
      {!!page?.waiting.length && (
        <>
          {label(t("waiting", { n: waiting.length }))}
          <ol class="roll-waiting">
            {page.waiting.map((id) => (
              <WaitingRow key={id} {...{ view, now, id }} />
            ))}
          </ol>
        </>
      )}
    </section>
  );
}
