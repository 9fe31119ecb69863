// The names of things in a Vega III campaign.
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { armyName } from "../chart/model";
import { tableNumber } from "../chart/names";
import type { Place, VegaView } from "../view";

/** Features, weather, uses of the communications centre and the like, under the server's names. */
export const term = dictionary("vega.words.terms", {
  space: "[Space]",
  table: "[Table] {number}",
  numbered: "{name} ([table]\u00a0{number})",
  ct: "[CT:Transformation centre (CT)>CT]",
  spaceport: "[Spaceport]",
  comms: "Communications centre",
  weather: "Weather centre",
  clear: "Clear sky",
  acid_rain: "Acid rain",
  em_storm: "Electromagnetic storm",
  solar_bombardment: "Solar bombardment",
  reroll_reserve: "Re-roll a reserve die",
  reroll_scatter: "Re-roll a scatter die",
  jam_reserve: "Jam an enemy reserve die",
  jam_scatter: "Jam an enemy scatter die",
  nobody: "Nobody",
  alliance: "The alliance",
  everyone: "Everyone",
  pending: "About to begin",
  fighting: "Under way",
  attacker: "Attacker",
  defender: "Defender",
  spectator: "Spectator",
  contingent: "Contingent",
  round: "Round {number}",
  engaged: "In battle",
  away: "Away",
  retired: "Has left",
  brisk: "Brisk",
  steady: "Steady",
  by_hand: "By hand",
  hidden: "Hidden",
  stay: "stay put",
  vp: "VP",
});

export type Named = Pick<VegaView, "armies" | "alliances" | "planets" | "zones" | "columns">;

export { armyName };

const rosters = new WeakMap<object, Map<string | undefined, string[]>>();

/** The names of each commander's armies, gathered once for a list that names everybody. */
function rosterOf({ armies }: Named) {
  const known = rosters.get(armies);
  if (known) return known;
  const roster = new Map<string | undefined, string[]>();
  for (const { commander, name } of Object.values(armies))
    roster.set(commander, [...(roster.get(commander) ?? []), name]);
  rosters.set(armies, roster);
  return roster;
}

/** Whom to call in the hall. Where a player's name is missing or not theirs alone, the army's helps. */
export function playerName(view: Named, id: Id): string {
  const { commander, name } = view.armies[id] ?? {};
  if (!commander) return armyName(view, id);
  const namesakes = rosterOf(view).get(commander) ?? [];
  if (namesakes.length === 1) return commander;
  const alike = namesakes.filter((other) => other === name).length > 1;
  return alike ? armyName(view, id) : `${commander} (${name})`;
}

/** To go beside an army's name, unless that has the player's in it already. */
export const playerNote = ({ armies }: Named, id: Id) =>
  !armies[id]?.title && armies[id]?.commander;

export const allianceName = (view: Named, id: Id) => view.alliances[id]?.name ?? id;
export const columnName = (view: Named, id: Id) => view.columns?.[id]?.name ?? id;
export const planetName = (view: Named, id: Id) => view.planets[id]?.name ?? id;

/** With the table's number, which is how people find it in the hall. */
export function placeName(view: Named, id: Place): string {
  if (id === "space") return term("space");
  const zone = view.zones[id];
  if (!zone) return id;
  const [{ name }, number] = [zone, tableNumber(id, zone)];
  return name.split(/\W+/).includes(number) ? name : term("numbered", { name, number });
}
