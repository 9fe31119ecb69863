// What every part of the desk is given.
import type { Campaign } from "../../../lib/campaign";
import type { Keeper } from "../../../lib/organiser/keeper";
import type { Command, Id } from "../../../lib/protocol";
import type { Account } from "../labels";
import { media } from "../media";
import type { VegaView } from "../view";
import type { VegaDraft } from "./commands/editor";

export type Section = "now" | "map" | "round" | "forces" | "story" | "history" | "hall";

/** What is open over the desk. A form gives way to its `next` when it closes. */
export type Task =
  | { kind: "command"; command: VegaDraft; fixed?: string[]; title?: string; next?: Task }
  | { kind: "later"; command?: VegaDraft }
  | { kind: "correction"; command: Command; onDone?(): void }
  | { kind: Account; id: Id }
  | { kind: "palette" | "menu" };

export interface Desk {
  campaign: Campaign<VegaView>;
  keeper: Keeper<VegaView>;
  /** Without its secrets while they are hidden. */
  view: VegaView;
  /** Its round and positions count the entries that wait in the outbox. */
  ahead: boolean;
  /** With no task, closes the one that is open. */
  open(task?: Task): void;
  show(section: Section): void;
  /** The army whose move is being chosen on the map. */
  held?: Id;
  hold(army?: Id): void;
}

export interface AtDesk {
  desk: Desk;
}

/** With room for it, the map stands beside the battles and needs no tab. */
export const roomy = media("(min-width: 760px) and (min-height: 520px)");
