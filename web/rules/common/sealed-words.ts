// The words of sealed orders and their deadline.
import { dictionary } from "../../lib/i18n";
import type { GameEvent, Id } from "../../lib/protocol";
import type { SealedEvent } from "./sealed";

export const t = dictionary("common.sealed-words", {
  unsent: "Not sent",
  changed: "Changes not sent",
  sealed: "Sealed",
  withdraw: "Withdraw",
  revert: "Back to what was sent",
  add: "Add an order",
  earlier: "Earlier",
  done: "Done",
  mend: "Order {n} must be mended first.",
  pass: "Send no orders",
  send: "Send orders",
  received: "Orders received. No other player sees them.",
  overtaken: "Other orders have been sent from elsewhere. Sending these replaces them.",
  remove: "Remove order {n}",
  irrevocable: "The players see the outcome at once.",
  resolved: "Those orders have been resolved meanwhile.",
  listsChanged: "Orders have been sent or withdrawn meanwhile.",
  rescheduled: "The deadline has been changed meanwhile.",
  nowSealed: "New orders have been sealed for {name}.",
  nowAwaited: "No orders are sealed for {name} now.",
  count: "Orders in: {n} of {all}",
  sent: "Sent",
  awaited: "Awaited",
  resolve: "Resolve now",
  missing: "No orders yet from: {names}.",
  allIn: "All orders are in.",
  schedule: "Deadline",
  deadline: "Resolve at",
  deadlineHint: "In this device’s time zone. Leave it empty for no deadline.",
  every: "Time allowed for each later round of orders",
  whenAllIn: "Resolve as soon as all orders are in",
  past: "That moment has passed.",
  byHand: "Resolves when the game master says",
  onHold: "On hold: the game master has something to settle before this resolves",
  onceIn: "Resolves once all orders are in",
  at: "Resolves {when}, in {left}",
  atOrIn: "Resolves {when}, in {left}, or once all orders are in",
  paused: "Paused, with {left} left before the deadline",
  grace: "The deadline has passed. Late orders count until {when}, in {left}",
  overdue: "The deadline has passed. Resolves once all orders are in, or when the game master says",
  graceFor: "If orders are missing then, wait up to",
  patient: "If orders are missing then, wait until I resolve",
  enteredFor: "The game master entered {n} {n|order|orders} for {name}",
  droppedFor: "The game master withdrew the orders of {name}",
  days: "{n} {n|day|days}",
  held: "After a correction, nothing resolves by itself until you resolve or set the deadline again.",
  orders_sent: "{name} sent {n} {n|order|orders}",
  orders_withdrawn: "{name} withdrew their orders",
  scheduled: "The deadline was changed",
});

/** Undefined for any other event. */
export function sealedEventText(any: GameEvent, name: (id: Id) => string): string | undefined {
  const event = any as SealedEvent;
  if (event.type === "scheduled") return t(event.type);
  if (event.type !== "orders_sent" && event.type !== "orders_withdrawn") return undefined;
  const whose = name("race" in event ? event.race : event.player);
  if (event.type === "orders_withdrawn")
    return t(event.by_referee ? "droppedFor" : event.type, { name: whose });
  return t(event.by_referee ? "enteredFor" : event.type, { name: whose, n: event.count });
}
