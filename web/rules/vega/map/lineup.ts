// Who plays where, and how that list is cut into columns.
import type { Id } from "../../../lib/protocol";
import { inOrder, isPaced } from "../chart/model";
import { ems, tableNumber } from "../chart/names";
import type { Battle, VegaView } from "../view";
import { playerName } from "../words";

export interface Game {
  zone: Id;
  table: string;
  battle: Battle;
  /** The attackers, then the defenders. Spectators are among those who wait. */
  sides: Id[][];
  /** The players of its larger side. */
  lines: number;
}

/** Whether the map's sidebar has players to name. */
export const hasRoll = (view: VegaView) => isPaced(view.settings) || view.hall.busy.length > 0;

/** In half of the map's sidebar, a long name takes two lines, and an endless one has no room. */
export function longestName(view: VegaView, ids: Id[]) {
  const width = Math.max(...ids.map((id) => ems(playerName(view, id))));
  return width > 13 ? "endless" : width > 9.5 ? "long" : "short";
}

export function gamesOf(view: VegaView): Game[] {
  const games = inOrder(view.zones).flatMap((zone) => {
    const battle = view.battles[zone.id];
    if (!battle) return [];
    const plays = (id: Id) => !battle.armies[id]?.spectator || id in battle.contingents;
    const sides = [battle.attacker, battle.defender].map(
      (side) => battle.commanders[side]?.filter(plays) ?? [],
    );
    const lines = Math.max(1, ...sides.map(({ length }) => length));
    return { zone: zone.id, table: tableNumber(zone.id, zone), battle, sides, lines };
  });
  return games.sort((a, b) => a.table.localeCompare(b.table, "en", { numeric: true }));
}

/** Fills one column of `room` lines after another. No game is cut in two. */
export function inColumns(games: Game[], room: number): Game[][] {
  const columns: Game[][] = [];
  let free = 0;
  for (const game of games) {
    if (game.lines > free) {
      columns.push([]);
      free = room;
    }
    columns.at(-1)?.push(game);
    free -= game.lines;
  }
  return columns;
}

export const linesIn = (games: Game[]) => games.reduce((lines, game) => lines + game.lines, 0);
