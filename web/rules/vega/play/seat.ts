// One commander's place at the campaign: what every part of the tablet is given.
import type { Campaign } from "../../../lib/campaign";
import type { Command, Id } from "../../../lib/protocol";
import { preference, useStore } from "../../../lib/store";
import type { Army, Battle, Me, Place, VegaView } from "../view";

/** The dialog that is open. */
export type Task =
  | { kind: "destinations" | "take" | "give" | "ship" | "end_turn" | "reveal" | "menu" }
  | { kind: "place"; place: Place }
  | { kind: "retreat" | "extract" | "comms" | "submit" | "agree" | "dispute"; zone: Id };

export interface Seat {
  campaign: Campaign<VegaView>;
  view: VegaView;
  me: Me;
  army: Army;
  /** With no task, closes the dialog. */
  start(task?: Task): void;
}

export interface Seated {
  seat: Seat;
}

/** The server says what is legal; the tablet only asks. */
export const can = ({ me }: Seat, type: string) => me.open.includes(type);

export const hasTurn = ({ view, me }: Seat) => view.round.turn === me.army && !view.finished;

/** The battles in which the army or its contingent fights. */
export function fronts({ view, army }: Seat): { zone: Id; battle: Battle }[] {
  return [...new Set([army.at, army.contingent ?? army.at])].flatMap((zone) => {
    const battle = view.battles[zone];
    return battle ? [{ zone, battle }] : [];
  });
}

/** `me.open` speaks for both fronts at once, and only the other side's sheet is to be answered. */
export function mayAnswer(seat: Seat, { sheet }: Battle): boolean {
  return (
    !!sheet && can(seat, "agree") && seat.view.armies[sheet.by]?.alliance !== seat.army.alliance
  );
}

/** The zone of a score that waits for this player. */
export function scoreToAnswer(seat: Seat): Id | undefined {
  const waits = (battle: Battle) => battle.sheet?.status === "submitted" && mayAnswer(seat, battle);
  return fronts(seat).find(({ battle }) => waits(battle))?.zone;
}

export function order({ me }: Seat, type: string, fields?: Record<string, unknown>): Command {
  return { type, army: me.army, ...fields };
}

/** Whether an order of this type waits in the outbox. */
export function useQueued({ campaign }: Seat, type?: string): boolean {
  return useStore(campaign.outbox.entries).some(
    ({ state, command }) => state === "waiting" && command.type === type,
  );
}

/** Whether the device chimes when the game waits for this player. */
export const chiming = preference("chiming", true);

/** On while the opponent can see the screen. */
export const veiled = preference("veiled", false);

export const secret = (amount: number | undefined) => (veiled.value ? "••" : (amount ?? 0));
