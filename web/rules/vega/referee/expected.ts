// While entries wait in the outbox, the desk goes on from where they should leave the round, so that
// each army's move can be entered in its turn. It is a forecast: the server judges every entry.
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Campaign } from "../../../lib/campaign";
import { useStore } from "../../../lib/store";
import { hasField } from "../commands";
import type { Army, Place, VegaView } from "../view";
import { COMMANDS, draftsOf, type VegaDraft } from "./commands/editor";
import { outcomeOf } from "./commands/offers";

const TURN_BOUND = COMMANDS.map(({ type }) => type).filter((type) => hasField(type, "out_of_turn"));

/** The server plays the turns of the `planned` by itself. */
function passTurn({ round, armies }: VegaView, planned: Set<string>): void {
  const toCome = round.order.filter((id) => id !== round.turn && !armies[id]?.played);
  const free = toCome.filter((id) => !armies[id]?.engaged && !armies[id]?.retired);
  const turn = free.find((id) => !planned.has(id));
  const next = turn && free[free.indexOf(turn) + 1];
  const passed = turn ? toCome.slice(0, toCome.indexOf(turn)) : toCome;
  for (const id of [round.turn ?? "", ...passed]) {
    planned.delete(id);
    if (armies[id]) armies[id].played = true;
  }
  Object.assign(round, { turn, next, moved: undefined, ends_ms: undefined });
}

function arrive({ armies }: VegaView, army: Army | undefined, at: Place = "space"): void {
  if (!army) return;
  Object.assign(army, { at, engaged: undefined });
  const here = Object.values(armies).filter((other) => other.at === at && !other.retired);
  if (at === "space" || here.every(({ alliance }) => alliance === army.alliance)) return;
  for (const each of here) each.engaged = true;
}

function closeBattle(view: VegaView, command: VegaDraft<"result" | "concede">): void {
  const { retreating = [] } = outcomeOf(view, command) ?? {};
  for (const [id, { retreats }] of Object.entries(view.battles[command.zone ?? ""]?.armies ?? {})) {
    const to = retreating.includes(id) ? (command.retreats?.[id] ?? retreats[0]) : command.zone;
    if (view.armies[id]) Object.assign(view.armies[id], { at: to ?? "space", engaged: undefined });
  }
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
  if (command.type === "move" || command.type === "place" || command.type === "retreat") {
    arrive(view, armies[command.army ?? ""], command.to);
  }
  const moves = own && command.type === "move" && !command.out_of_turn;
  if (moves) round.moved = true;
  const ends = moves ? command.end_turn : own && command.type === "end_turn";
  return ends || !!armies[round.turn ?? ""]?.engaged;
}

function renewChoices({ round, armies, zones, space, choices }: VegaView): void {
  for (const [id, own] of Object.entries(choices?.armies ?? {})) {
    own.out_of_turn = id !== round.turn ? TURN_BOUND : round.moved ? ["move"] : [];
  }
  const fighting = Object.values(armies).filter(({ engaged }) => engaged);
  for (const [side, { places }] of Object.entries(choices?.alliances ?? {})) {
    const own = Object.entries(armies).filter(
      ([, army]) => army.alliance === side && !army.retired,
    );
    const isOpen = (to: Place) =>
      fighting.every(({ at }) => at !== to) ||
      fighting.some(({ at, alliance }) => at === to && alliance === side);
    for (const [at, { reach }] of Object.entries({ ...zones, space })) {
      const give_to = own.flatMap(([id, army]) => (army.at === at ? id : []));
      places[at] = { ...places[at], give_to, moves: reach.filter(isOpen) };
    }
  }
}

function expected(shown: VegaView, whole: VegaView, commands: VegaDraft[]): VegaView {
  const view = structuredClone(shown);
  const planned = new Set(
    Object.entries(whole.armies).flatMap(([id, { plan }]) =>
      plan && !plan.held && whole.settings.player_orders ? id : [],
    ),
  );
  for (const command of commands) if (play(view, command)) passTurn(view, planned);
  renewChoices(view);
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
