// Which ids each field may name, looked up in the choices that the server puts in the view.

import type { VegaCommand } from "wire/vega";
import { merged } from "../../../../lib/entry/bind";
import type { Of } from "../../../../lib/entry/traits";
import type { Command, Id } from "../../../../lib/protocol";
import { playing } from "../../chart/model";
import { armyIds, zoneIds } from "../../options";
import { battleZone } from "../../player-traits";
import type { BattleOutcome, Place, VegaView } from "../../view";
import {
  draftsOf,
  type FieldName,
  hasField,
  type Offers,
  type Type,
  type VegaDraft,
} from "./editor";

const openTo = (view: VegaView, army: Id) => view.choices?.armies[army]?.open ?? [];

/** The commands that are worth a button for an army. */
export const ordersOf = (view: VegaView, army: Id) =>
  draftsOf(openTo(view, army).map((type) => ({ type, army })));

function choicesOf(view: VegaView, id = "") {
  const { alliance = "", at = "" } = view.armies[id] ?? {};
  const side = view.choices?.alliances[alliance];
  return { side, place: side?.places[at] };
}

export const movesOf = (view: VegaView, id = ""): Place[] =>
  (playing(view, [id]).length > 0 && choicesOf(view, id).place?.moves) || [];

/** With `out_of_turn` if its army needs that. Only a form, which says so, may send it. */
export function marked<D extends VegaDraft>(view: VegaView, draft: D): D {
  const army = "army" in draft ? view.choices?.armies[draft.army ?? ""] : undefined;
  return army?.out_of_turn.includes(draft.type) ? { ...draft, out_of_turn: true } : draft;
}

/** The way in which the battle ends, by who has more VP or who gives up. */
export function outcomeOf(
  view: VegaView,
  command: VegaDraft<"result" | "concede">,
): BattleOutcome | undefined {
  const { attacker = "", defender = "" } = view.battles[command.zone ?? ""] ?? {};
  const outcomes = view.choices?.battles[command.zone ?? ""]?.outcomes;
  if (command.type === "concede") {
    return [outcomes?.attacker, outcomes?.defender].find((it) => it?.leaves === command.alliance);
  }
  const { [attacker]: first, [defender]: second } = command.vp ?? {};
  if (first === undefined || second === undefined) return undefined;
  return outcomes?.[first === second ? "draw" : first > second ? "attacker" : "defender"];
}

/** How the winners of this outcome have asked to split the spoils. */
export function splitOf(view: VegaView, command: VegaDraft<"result" | "concede">) {
  const { winner = "" } = outcomeOf(view, command) ?? {};
  return view.battles[command.zone ?? ""]?.splits?.[winner]?.weights;
}

/** The attacker, then the defender, and their commanders. Nothing, once the battle is over. */
function tableOf(view: VegaView, { zone = "" }: { zone?: Id }) {
  const battle = view.battles[zone];
  const sides = battle && [battle.attacker, battle.defender];
  const army = sides?.flatMap((side) => battle?.commanders[side] ?? []);
  return { sides, army, recovered: army && (view.zones[zone]?.recovery ? army : []) };
}

function aftermath(view: VegaView, command: VegaDraft<"result" | "concede">) {
  const { sides, recovered } = tableOf(view, command);
  const { sharing = sides && [], retreating = sides && [] } = outcomeOf(view, command) ?? {};
  const fields = { recovered, shares: sharing, weights: sharing, retreats: retreating };
  return { ...fields, vp: sides, alliance: sides };
}

const able = (view: VegaView, { type }: VegaDraft) => ({
  army: armyIds(view).filter((id) => openTo(view, id).includes(type)),
});

function refusal(view: VegaView, command: VegaDraft<"retreat" | "extract">) {
  const { army = "" } = command;
  const present = view.battles[battleZone(view, command) ?? ""]?.armies ?? {};
  const side = (id: Id) => view.armies[id]?.alliance;
  const shares = armyIds(view).filter((id) => id in present && side(id) !== side(army));
  return { ...able(view, command), shares, weights: shares, to: present[army]?.retreats ?? [] };
}

function sheet(view: VegaView, command: VegaDraft<"submit" | "agree" | "dispute">) {
  const { sides, army = [], recovered } = tableOf(view, command);
  return { army, vp: sides, concedes: sides, recovered };
}

const others = (ids: Id[] = [], army?: Id) => ids.filter((id) => id !== army);

function pairing(view: VegaView, { attacker = "", defender }: VegaDraft<"pair">) {
  const free = armyIds(view).filter((id) => !view.armies[id]?.engaged && !view.armies[id]?.away);
  const isFoe = (id: Id) => view.armies[id]?.alliance !== view.armies[attacker]?.alliance;
  return {
    attacker: free,
    defender: free.filter(isFoe),
    zone: choicesOf(view, defender).side?.tables,
  };
}

function neighbours(view: VegaView, { zone = "", planet }: VegaDraft<"set_zone" | "add_zone">) {
  const near = (id: Id) => view.zones[id]?.planet === (planet ?? view.zones[zone]?.planet);
  return { adjacent: others(zoneIds(view).filter(near), zone) };
}

/** As a method, so that a row for one command may be called as a row for any. */
type Offering<T extends Type> = {
  of(view: VegaView, command: VegaDraft<T>): Partial<Record<FieldName<Of<VegaCommand, T>>, Id[]>>;
}["of"];

const OFFERS: Partial<Record<Type, Offering<Type>>> = {
  round: (view) => ({
    weather: zoneIds(view).filter((id) => view.planets[view.zones[id]?.planet ?? ""]?.weather),
  }),
  move: (view, { army }: VegaDraft<"move">) => ({ to: movesOf(view, army) }),
  plan: (view, command: VegaDraft<"plan">) => ({
    ...able(view, command),
    to: ["stay", ...movesOf(view, command.army)],
  }),
  give: (view, { army }: VegaDraft<"give">) => ({
    to: others(choicesOf(view, army).place?.give_to, army),
  }),
  ship: (view, { army }: VegaDraft<"ship">) => {
    const { ship_to, ship_zones = [], interceptors = [] } = choicesOf(view, army).side ?? {};
    return { to: others(ship_to, army), zone: ship_zones, interceptor: interceptors };
  },
  begin: (view, { zone = "" }: VegaDraft<"begin">) => ({
    zone: zoneIds(view).filter((id) => view.choices?.battles[id]?.open.includes("begin")),
    spectators: view.battles[zone] && view.zones[zone]?.armies,
  }),
  reinforce: (view, command: VegaDraft<"reinforce">) => {
    const { sides = [] } = tableOf(view, command);
    return { army: sides.flatMap((side) => view.choices?.alliances[side]?.lenders ?? []) };
  },
  pair: pairing,
  ready: able,
  away: able,
  unask: able,
  back: (view) => ({
    army: Object.keys(view.armies).filter(
      (id) => view.armies[id]?.away || view.armies[id]?.retired,
    ),
  }),
  recall: able,
  comms: able,
  retreat: refusal,
  extract: refusal,
  result: aftermath,
  concede: aftermath,
  submit: sheet,
  agree: sheet,
  dispute: sheet,
  answer: able,
  uncall: (view) => ({ army: Object.keys(view.calls ?? {}) }),
  set_zone: neighbours,
  add_zone: neighbours,
} satisfies { [T in Type]?: Offering<T> };

export function offersOf(view: VegaView, command: VegaDraft): Offers {
  const battles = zoneIds(view).filter((id) => view.battles[id]);
  return {
    zone: hasField(command.type, "if_battle") ? battles : undefined,
    ...OFFERS[command.type]?.(view, command),
  };
}

/** `command` less the ids of its lists and maps that its form does not show on `view`. */
export function fit<D extends VegaDraft>(view: VegaView, command: D): D {
  const [fields, offers]: [Command, Offers] = [command, offersOf(view, command)];
  const { armies = {} } = view.battles[`${fields.zone}`] ?? {};
  const keep = (name: string, value: unknown) => {
    const ids = offers[name];
    if (!ids || !value || typeof value !== "object") return value;
    if (Array.isArray(value)) return value.filter((id) => ids.includes(id));
    const kept = Object.entries(value).filter(
      ([id, to]) => ids.includes(id) && (name !== "retreats" || armies[id]?.retreats.includes(to)),
    );
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  };
  const fitted = Object.entries(fields).map(([name, value]) => [name, keep(name, value)]);
  return merged(command, Object.fromEntries(fitted));
}

/** Where a new entry's form shows a choice of retreats, the first is named until another is chosen. */
export function asShown(view: VegaView, draft: VegaDraft): VegaDraft {
  const command = fit(view, draft);
  if (command.type !== "result" && command.type !== "concede") return command;
  const firsts = (outcomeOf(view, command)?.retreating ?? []).flatMap((id) => {
    const [first, second] = view.battles[command.zone ?? ""]?.armies[id]?.retreats ?? [];
    return second ? [[id, first]] : [];
  });
  if (firsts.length === 0) return command;
  return { ...command, retreats: { ...Object.fromEntries(firsts), ...command.retreats } };
}
