// One commander's place at the campaign: what every part of the tablet is given.
import { playerSchemas, type VegaCommand } from "wire/vega";
import type { Of } from "../../../lib/entry/traits";
import type { Id } from "../../../lib/protocol";
import { preference } from "../../../lib/store";
import { vegaCommands } from "../commands";
import { playerTraits } from "../player-traits";
import type { Army, Battle, Me, Place, VegaView } from "../view";
import { campaign } from "./early";

export { campaign };

export const { EntryDialog, EntryButton, sendNow } = vegaCommands(playerSchemas, playerTraits);

export type Order = Extract<VegaCommand, { army: string }>;

export type GameTask = { kind: "confirm_game" | "drop_game" | "story"; game: Id };

/** The dialog that is open. */
export type Task =
  | GameTask
  | { kind: "report_game"; first?: Of<Order, "report_game"> }
  | { kind: "destinations" | "take" | "give" | "ship" | "end_turn" | "reveal" | "menu" }
  | { kind: "ask" | "break" | "offer" | "messages" }
  | { kind: "place"; place: Place; take?: boolean; end?: boolean }
  | { kind: "retreat" | "extract" | "comms" | "concede" | "split"; zone: Id }
  | { kind: "submit" | "agree" | "dispute"; zone: Id }
  | { kind: "redo"; command: Order };

export interface Seat {
  view: VegaView;
  me: Me;
  army: Army;
  /** In a season, the parts of the page that only it has. */
  season?: typeof import("./season/season");
  /** With no task, closes the dialog. */
  start(task?: Task): void;
}

export interface Seated {
  seat: Seat;
}

export interface Front {
  zone: Id;
  battle: Battle;
}

export type AtBattle = Seated & Front;

/** The server says what is legal; the tablet only asks. */
export const can = ({ me }: Seat, type: Order["type"]) => me.open.includes(type);

export const hasTurn = ({ view, me }: Seat) => view.round.turn === me.army && !view.finished;

/** The battles in which the army or its contingent fights. */
export function fronts({ view, army }: Seat): Front[] {
  return [...new Set([army.at, army.contingent ?? army.at])].flatMap((zone) => {
    const battle = view.battles[zone];
    return battle ? [{ zone, battle }] : [];
  });
}

export const watches = ({ me }: Seat, { armies }: Battle) => !!armies[me.army]?.spectator;

/** The other side's commanders who are to be played: spectators are not. */
export const foesAt = ({ army }: Seat, { attacker, defender, commanders, armies }: Battle) =>
  (commanders[army.alliance === attacker ? defender : attacker] ?? []).filter(
    (id) => !armies[id]?.spectator,
  );

export function order<Type extends Order["type"]>(
  { me }: Seat,
  type: Type,
  fields: Omit<Of<Order, Type>, "type" | "army">,
) {
  return { type, army: me.army, ...fields };
}

/** Whether the device chimes when the game waits for this player. */
export const chiming = preference("chiming", true);

/** On while the opponent can see the screen. */
export const veiled = preference(`veiled.${campaign.id}`, false);

export const secret = (amount: number | undefined) => (veiled.value ? "••" : (amount ?? 0));
