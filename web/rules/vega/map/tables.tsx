// The hall's departure board: who plays on each table and until when, who waits, and what is free.

import { useNow } from "../../../lib/hooks";
import { listOf } from "../../../lib/i18n";
import { clamp } from "../chart/geometry";
import { afield, inOrder } from "../chart/model";
import { ems, numberOf } from "../chart/names";
import type { VegaView } from "../view";
import { GameRow, TICK_MS, WaitingRow } from "./games";
import { Heading } from "./heading";
import { type Game, gamesOf, inColumns, linesIn } from "./lineup";
import { folio, usePage, useRoom } from "./pages";
import { Register } from "./register";
import type { Live } from "./scene";
import { Snug } from "./snug";
import { Deadline, Results } from "./week";
import { t } from "./words";
import "./tables.css";
import { playerName } from "../words";

/** In rems: a narrower board, or a narrower list of those who wait, has one column. */
const [TWO_COLUMNS, TWO_QUEUES] = [55, 30];
/** With more waiting than this, their list takes room from the games. */
const SHORT_QUEUE = 16;
/** In rems: a game's line at its lowest and highest, and the same for one who waits. */
const [LOW_GAME, HIGH_GAME, LOW_WAITER, WRAPPED_WAITER, HIGH_WAITER] = [3.2, 5.5, 1.5, 1.85, 3];
/** In rems: what a row takes besides its two names, and the type of the armies under them. */
const [BESIDE_NAMES, ARMY_SIZE] = [17.5, 0.95];
const EMS_ON_A_LINE = 11;
const MOST_FREE_SHOWN = 28;
/** With more players, nobody could read every game in search of their own: they are listed by name. */
const MOST_BY_TABLE = 80;

interface Shown {
  view: VegaView;
  now: number;
}

/** The shortest columns that hold all the games on one page, or else the tallest that fit. */
function evenColumns(games: Game[], room: number, across: number): Game[][] {
  let lines = Math.min(room, Math.ceil(linesIn(games) / across));
  while (lines < room && inColumns(games, lines).length > across) lines++;
  return inColumns(games, lines);
}

function Board({ view, now }: Shown) {
  const [ref, height, width] = useRoom<HTMLDivElement>();
  const games = gamesOf(view);
  const across = width < TWO_COLUMNS ? 1 : 2;
  const columns = evenColumns(games, Math.max(1, Math.floor(height / LOW_GAME)), across);
  const pages = Math.ceil(columns.length / across);
  const page = usePage(pages);
  const line = Math.min(HIGH_GAME, height / Math.max(1, ...columns.map(linesIn)));
  const forName = (width / across - BESIDE_NAMES) / 2;
  const armies = Object.values(view.armies).every(({ name }) => ems(name) * ARMY_SIZE <= forName);
  return (
    <section class="board" data-armies={armies}>
      <h2 class="wall-row wall-label">
        {t("battles", { n: games.length })}
        {pages > 1 && <span>{folio(page, pages)}</span>}
      </h2>
      <div
        class="board-columns"
        ref={ref}
        style={{ "--across": `${across}`, "--line-height": `${line}rem` }}
      >
        {columns.slice(page * across, (page + 1) * across).map((column, index) => (
          <ul key={index}>
            {column.map((game) => (
              <GameRow key={game.zone} detailed {...{ view, now, game, armies }} />
            ))}
          </ul>
        ))}
        {games.length === 0 && <p class="board-empty">{t("noBattles")}</p>}
      </div>
    </section>
  );
}

function Queue({ view, now }: Shown) {
  const [ref, height, width] = useRoom<HTMLOListElement>();
  const across = width < TWO_QUEUES ? 1 : 2;
  const { waiting } = view.hall;
  const wraps = waiting.some((id) => ems(playerName(view, id)) > EMS_ON_A_LINE);
  const low = wraps ? WRAPPED_WAITER : LOW_WAITER;
  const pages = Math.ceil(waiting.length / across / Math.max(1, Math.floor(height / low)));
  const [page, each] = [usePage(pages), Math.ceil(waiting.length / (pages || 1))];
  const rows = Math.ceil(each / across) || 1;
  const line = clamp(height / rows, low, HIGH_WAITER);
  return (
    <section class="queue">
      <h2 class="wall-row wall-label">
        {waiting.length ? t("waiting", { n: waiting.length }) : t("nobodyWaits")}
        {pages > 1 && <span>{folio(page, pages)}</span>}
      </h2>
      <ol ref={ref} style={{ "--rows": `${rows}`, "--line-height": `${line}rem` }}>
        {waiting.slice(page * each, (page + 1) * each).map((id) => (
          <WaitingRow key={id} {...{ view, now, id }} />
        ))}
      </ol>
    </section>
  );
}

function FreeTables({ view }: { view: VegaView }) {
  const free = inOrder(view.zones).filter(({ id, closed }) => !view.battles[id] && !closed);
  if (free.length === 0) return null;
  return (
    <section class="free">
      <h2 class="wall-row wall-label">{t("freeTables", { n: free.length })}</h2>
      <ul>
        {free.slice(0, MOST_FREE_SHOWN).map(({ id }) => (
          <li key={id}>{numberOf(view, id)}</li>
        ))}
      </ul>
    </section>
  );
}

function Absent({ view }: { view: VegaView }) {
  const names = afield(view.armies).flatMap(({ id, away }) => (away ? playerName(view, id) : []));
  if (names.length === 0) return null;
  return (
    <section class="absent">
      <h2 class="wall-row wall-label">{t("away", { n: names.length })}</h2>
      <Snug text={listOf(names)} least={0.75} />
    </section>
  );
}

export function TablesScene({ campaign, view }: Live) {
  const now = useNow(campaign, TICK_MS);
  if (afield(view.armies).length > MOST_BY_TABLE)
    return (
      <main class="scene scene-tables scene-register">
        <Heading campaign={campaign} view={view} title={t("whoPlays")} />
        <Register {...{ view, now }} />
      </main>
    );
  const wideLobby = !!view.settings.season || view.hall.waiting.length > SHORT_QUEUE;
  return (
    <main class="scene scene-tables" data-crowd={wideLobby}>
      <Heading campaign={campaign} view={view} title={t("whoPlays")} />
      <Board {...{ view, now }} />
      <div class="stack lobby">
        {view.settings.season ? (
          <>
            <Deadline {...{ campaign, view }} />
            <Results view={view} />
          </>
        ) : (
          <>
            <Queue {...{ view, now }} />
            <FreeTables view={view} />
          </>
        )}
        <Absent view={view} />
      </div>
    </main>
  );
}
