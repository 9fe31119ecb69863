// Every command that a referee can give, how its form starts, and what makes it stale.
import { newKey } from "../../../../lib/api";
import type { Command, Id } from "../../../../lib/protocol";
import type { VegaView } from "../../view";

export const GROUPS = {
  turns: ["round", "move", "take", "give", "ship", "end_turn"],
  battles: ["result", "begin", "reinforce", "recall", "retreat", "extract", "comms", "concede"],
  hand: ["adjust", "place", "set_zone", "set_army", "cancel_battle", "enlist", "retire"],
  proxy: ["plan", "unplan", "reveal", "submit", "agree", "dispute"],
  clock: ["start", "pause", "advance", "hours", "resume"],
  event: ["settings", "display", "finish", "disclose"],
};

/** Those that it makes sense to enter late. */
export const PLAY_COMMANDS = [...GROUPS.battles, ...GROUPS.turns, ...GROUPS.hand];

const ON_TURN = ["move", "take", "give", "ship"];
const OF_ROUND = [...GROUPS.turns, "finish", "plan", "unplan"];
const OF_BATTLE = [...GROUPS.battles, "cancel_battle", "submit", "agree", "dispute"];

export function outOfTurn({ round }: VegaView, type: string, army: unknown): boolean {
  return ON_TURN.includes(type) && (round.turn !== army || (type === "move" && !!round.moved));
}

export function blankCommand(view: VegaView, type: string): Command {
  if (type === "hours") return { type, hours: view.clock.hours ?? [] };
  if (type === "enlist") return { type, army: `late-${newKey().slice(0, 6)}` };
  if (type === "display") return { type, name: "*" };
  if (type === "resume") {
    return { type, seconds: Math.max(0, Math.round((view.clock.outage?.gap_ms ?? 0) / 1000)) };
  }
  const ownTurn = [...ON_TURN, "end_turn"].includes(type) && view.round.turn;
  return ownTurn ? { type, army: ownTurn } : { type };
}

/** The command for that army, marked as out of turn if it has to be. */
export function armyCommand(view: VegaView, type: string, army: Id): Command {
  return outOfTurn(view, type, army) ? { type, army, out_of_turn: true } : { type, army };
}

/** The zone of the battle that a command is about. */
export function battleZone(view: VegaView, { type, zone, army }: Command): Id | undefined {
  if (!OF_BATTLE.includes(type)) return undefined;
  const { at, contingent } = view.armies[`${army}`] ?? {};
  if (type === "recall") return contingent;
  return ["retreat", "extract", "comms"].includes(type) ? at : (zone as Id | undefined);
}

/** Ties a command to the round or the battle that the referee is looking at. */
export function preconditions(view: VegaView, command: Command): Record<string, number> {
  if (OF_ROUND.includes(command.type)) return { if_round: view.round.number };
  const battle = view.battles[battleZone(view, command) ?? ""];
  return battle ? { if_battle: battle.number } : {};
}
