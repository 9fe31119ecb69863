// Who plays where, and how that list is cut into columns.
import type { Id } from "../../../lib/protocol";
import { armyName, inOrder } from "../chart/model";
import { tableNumber } from "../chart/names";
import type { Battle, VegaView } from "../view";

export interface Game {
  zone: Id;
  table: string;
  battle: Battle;
  /** The attackers, then the defenders. Spectators are among those who wait. */
  sides: Id[][];
  /** The players of its larger side. */
  lines: number;
}

export const isPaced = ({ settings }: VegaView) => settings.round_every_s + settings.battle_s > 0;

/** People look for their own name. Where it is missing or not theirs alone, their army's helps. */
export function playerName(view: VegaView, id: Id): string {
  const { commander = "", name, title } = view.armies[id] ?? {};
  if (!commander) return armyName(view, id);
  const namesakes = Object.values(view.armies).filter((army) => army.commander === commander);
  return namesakes.length > 1 ? (title ?? `${commander} (${name})`) : commander;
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
