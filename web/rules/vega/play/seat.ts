// One commander's place at the campaign: what every part of the tablet is given.
import type { Campaign } from "../../../lib/campaign";
import type { Command, Id } from "../../../lib/protocol";
import { preference } from "../../../lib/store";
import type { Army, Me, Place, VegaView } from "../view";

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

export function order({ me }: Seat, type: string, fields?: Record<string, unknown>): Command {
  return { type, army: me.army, ...fields };
}

/** On while the opponent can see the screen. */
export const veiled = preference("veiled", false);

export const secret = (amount: number | undefined) => (veiled.value ? "••" : (amount ?? 0));
