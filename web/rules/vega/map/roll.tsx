// Beside the map of a paced event: every game and everyone who waits, all at once if they fit.
import { useNow } from "../../../lib/hooks";
import { range } from "../chart/geometry";
import { ems } from "../chart/names";
import { GameRow, TICK_MS, WaitingRow } from "./games";
import { gamesOf, inColumns, linesIn, playerName } from "./lineup";
import { folio, usePage, useRoom } from "./pages";
import type { Live } from "./scene";
import { t } from "./words";

/** In rems: a heading, and a line at its lowest, with names that wrap, and at its highest. */
const [LABEL, LOW, WRAPPED, HIGH] = [1.6, 1.35, 1.85, 2.4];
const EMS_ON_A_LINE = 9.5;

export function Roll({ campaign, view }: Live) {
  const now = useNow(campaign, TICK_MS);
  const [ref, height] = useRoom<HTMLElement>();
  const [games, { waiting }] = [gamesOf(view), view.hall];
  const wraps = Object.keys(view.armies).some((id) => ems(playerName(view, id)) > EMS_ON_A_LINE);
  const labels = LABEL * [games, waiting].filter(({ length }) => length).length;
  const room = Math.max(1, Math.floor((height - labels) / (wraps ? WRAPPED : LOW)));
  const lines = linesIn(games) + Math.ceil(waiting.length / 2);
  const pages =
    lines <= room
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
  const line = Math.min(HIGH, (height - labels) / Math.min(lines, room));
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
      style={{ "--lines": `${lines}`, "--line-height": `${line}rem` }}
    >
      {!!page?.games.length && (
        <>
          {label(t("openBattles"), view.settings.battle_s ? t("timeLeft") : "")}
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
