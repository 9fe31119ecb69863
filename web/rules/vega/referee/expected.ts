// While entries wait in the outbox, the desk goes on from where they should leave the round, so that
// each army's move can be entered in its turn. It is a forecast: the server judges every entry.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Campaign } from "../../../lib/campaign";
import type { Id } from "../../../lib/protocol";
import { useStore } from "../../../lib/store";
import { playing } from "../chart/model";
import { armyIds } from "../options";
import type { Place, Suggestion, VegaView } from "../view";
import { COMMANDS, draftsOf, hasField, type VegaDraft } from "./commands/editor";
import { outcomeOf } from "./commands/offers";

const TURN_BOUND = COMMANDS.map(({ type }) => type).filter((type) => hasField(type, "out_of_turn"));

/** As the server does, it draws from where the armies stand all that depends on it. */
function settle({ armies, zones, battles }: VegaView): void {
  const sideOf = (id = "") => armies[id]?.alliance;
  for (const [place, zone] of Object.entries(zones)) {
    zone.armies = armyIds({ armies }).filter((id) => armies[id]?.at === place);
    if (new Set(zone.armies.map(sideOf)).size === 1) zone.owner = sideOf(zone.armies[0]);
  }
  const foes = (at: Place, side?: Id) => zones[at]?.armies.some((id) => sideOf(id) !== side);
  for (const [id, army] of Object.entries(armies)) {
    army.engaged = foes(army.at, army.alliance) || undefined;
    const isHaven = (to: Id) => zones[to]?.owner === army.alliance && !foes(to, army.alliance);
    const retreats = zones[army.at]?.adjacent.filter(isHaven) ?? [];
    const present = battles[army.at]?.armies;
    if (present) present[id] = { ...present[id], retreats };
  }
}

function put(view: VegaView, id: Id = "", at: Place = "space"): void {
  Object.assign(view.armies[id] ?? {}, { at });
  settle(view);
}

/** `plans` are those still to come. One is held back if other armies now stand on its target. */
function passTurn(view: VegaView, whole: VegaView, plans: Set<Id>): void {
  const { round, armies } = view;
  const toCome = round.order.filter((id) => id !== round.turn && !armies[id]?.played);
  const [turn, next] = playing(view, toCome);
  const passed = turn ? toCome.slice(0, toCome.indexOf(turn)) : toCome;
  for (const id of [round.turn ?? "", ...passed]) Object.assign(armies[id] ?? {}, { played: true });
  Object.assign(round, { turn, next, moved: undefined, ends_ms: undefined });
  if (!turn || !plans.delete(turn)) return;
  const [at = "", to = ""] = [armies[turn]?.at, whole.armies[turn]?.plan?.to];
  if (to !== "stay") {
    const [was, now] = [whole, view].map(({ zones }) => JSON.stringify(zones[to]?.armies));
    if (was !== now || !(view.zones[at] ?? view.space).reach.includes(to)) return;
    put(view, turn, to);
  }
  passTurn(view, whole, plans);
}

function closeBattle(view: VegaView, command: VegaDraft<"result" | "concede">): void {
  const { leaves } = outcomeOf(view, command) ?? {};
  for (const [id, { retreats }] of Object.entries(view.battles[command.zone ?? ""]?.armies ?? {})) {
    const { at, alliance } = view.armies[id] ?? {};
    if (at === command.zone && alliance === leaves)
      put(view, id, command.retreats?.[id] ?? retreats[0]);
  }
}

function leave(view: VegaView, id: Id): void {
  Object.assign(view.armies[id] ?? {}, { away: true, here: undefined });
  put(view, id);
}

/** It plays from the next round. */
function comeBack({ armies }: VegaView, id: Id): void {
  const army = armies[id];
  if (army?.away || army?.retired) {
    Object.assign(army, { away: undefined, retired: undefined, played: true });
  }
}

/** V15 and V16: who comes, goes or gets a game. */
function seat(view: VegaView, command: VegaDraft): void {
  const { armies, hall, choices } = view;
  const { army = "" } = "army" in command ? command : {};
  if (command.type === "pair") {
    const zone = command.zone ?? armies[command.defender ?? ""]?.at;
    for (const id of [command.defender, command.attacker]) put(view, id, zone);
  }
  if (command.type === "away" || command.type === "retire") leave(view, army);
  if (command.type === "back") comeBack(view, army);
  if (command.type === "check_in") {
    const { present = [] } = command;
    for (const id of present) comeBack(view, id);
    for (const id of playing(view, hall.waiting)) if (!present.includes(id)) leave(view, id);
  }
  if (command.type === "reinforce") Object.assign(armies[army] ?? {}, { contingent: command.zone });
  if (command.type === "settings") view.settings.truce = command.truce ?? view.settings.truce;
  if (command.type === "answer") delete view.calls?.[army];
  if (choices && ["away", "back", "reinforce", "unask"].includes(command.type)) {
    choices.requests = choices.requests.filter((request) => request.command.army !== army);
  }
}

/** It only takes away: new waits and suggestions come from the server. */
function renewHall({ armies, zones, battles, hall, choices, settings }: VegaView): void {
  hall.waiting = hall.waiting.filter((id) => {
    const { at = "", engaged, away, contingent } = armies[id] ?? {};
    return !away && !contingent && (!engaged || battles[at]?.armies[id]?.spectator);
  });
  const stands = ({ command, armies: players }: Suggestion) =>
    players.every((id) => hall.waiting.includes(id)) &&
    (command.type !== "pair" || !!zones[command.zone]?.armies.every((id) => players.includes(id)));
  if (choices) choices.suggestions = settings.truce ? [] : choices.suggestions.filter(stands);
}

/** Tells whether it ends the turn. One that the view shows already changes nothing. */
function play(view: VegaView, command: VegaDraft): boolean {
  const { round, armies } = view;
  const own = "army" in command && command.army === round.turn;
  if (command.type === "round" && (command.if_round ?? round.number) === round.number) {
    view.round = { number: round.number + 1, order: command.order ?? [] };
    for (const army of Object.values(armies)) army.played = undefined;
    return true;
  }
  if (command.type === "result" || command.type === "concede") closeBattle(view, command);
  if (command.type === "extract") put(view, command.army);
  if (command.type === "move" || command.type === "place" || command.type === "retreat") {
    put(view, command.army, command.to);
  }
  seat(view, command);
  const moves = own && command.type === "move" && !command.out_of_turn;
  if (moves) round.moved = true;
  const ends = moves ? command.end_turn : own && command.type === "end_turn";
  return ends || (!!round.turn && playing(view, [round.turn]).length === 0);
}

function renewChoices({ round, armies, zones, space, choices }: VegaView): void {
  for (const [id, own] of Object.entries(choices?.armies ?? {})) {
    own.out_of_turn = id !== round.turn ? TURN_BOUND : round.moved ? ["move"] : [];
  }
  const fighters = (at: Place) => zones[at]?.armies.filter((id) => armies[id]?.engaged) ?? [];
  for (const [side, { places }] of Object.entries(choices?.alliances ?? {})) {
    const own = armyIds({ armies }).filter((id) => armies[id]?.alliance === side);
    const isOpen = (to: Place) => !fighters(to)[0] || fighters(to).some((id) => own.includes(id));
    for (const [at, { reach }] of Object.entries({ ...zones, space })) {
      const give_to = own.filter((id) => armies[id]?.at === at);
      places[at] = { ...places[at], give_to, moves: reach.filter(isOpen) };
    }
  }
}

function expected(shown: VegaView, whole: VegaView, commands: VegaDraft[]): VegaView {
  const view = structuredClone(shown);
  const plans = new Set(armyIds(whole).filter((id) => whole.choices?.armies[id]?.plan_stands));
  for (const command of commands) {
    if (command.type === "move" || command.type === "unplan") plans.delete(command.army ?? "");
    if (play(view, command)) passTurn(view, whole, plans);
  }
  renewChoices(view);
  renewHall(view);
  return view;
}

/** An entry that goes straight through is left for the server to show. */
const PROMPT_MS = 600;

/** The view to draw, and whether it is ahead of the server's. */
export function useExpected(campaign: Campaign<VegaView>, whole: VegaView): [VegaView, boolean] {
  const shown = useStore(campaign.shown) ?? whole;
  const entries = useStore(campaign.outbox.entries);
  const lost = useStore(campaign.live.link) !== "live";
  const commands = draftsOf(campaign.ahead().map(({ command }) => command));
  const waiting = commands.length > 0;
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    if (!waiting) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), PROMPT_MS);
    return () => clearTimeout(timer);
  }, [waiting]);
  const ahead = waiting && (lost || slow);
  const forecast = () => (ahead ? expected(shown, whole, commands) : shown);
  return [useMemo(forecast, [shown, whole, entries, ahead]), ahead];
}
