// An order that was refused while it waited in the outbox, offered again as things now stand.

import { withoutPreconditions } from "../../../lib/entry/seen";
import type { Command } from "../../../lib/protocol";
import { OrderDialog, orderName, orderText } from "./order-dialog";
import { Veil } from "./parts";
import { type Order, type Seat, type Seated, type Task, veiled } from "./seat";

/** Where what has changed is the very subject of the order, its own form shows it best. */
export function redoTask({ view, army }: Seat, refused: Command): Task {
  const command = withoutPreconditions(refused) as Order;
  switch (command.type) {
    case "move":
      return { kind: "place", place: command.to, take: command.take, end: command.end_turn };
    case "plan":
      return {
        kind: "place",
        place: command.to === "stay" ? army.at : command.to,
        take: command.take,
      };
    case "report_game":
      return { kind: command.type, first: command };
    case "agree":
    case "dispute":
      if (view.battles[command.zone]) return { kind: command.type, zone: command.zone };
  }
  return { kind: "redo", command };
}

export function RedoDialog({ seat, command }: Seated & { command: Order }) {
  const title = orderName.find(command.type);
  return (
    <OrderDialog {...{ seat, title }} type="again" command={veiled.value ? undefined : command}>
      <Veil>
        <p class="inset play-conditions">{orderText(seat, command)}</p>
      </Veil>
    </OrderDialog>
  );
}
