// Orders in words.
import { schemas } from "wire/galaxy";
import { dictionary } from "../../../lib/i18n";
import { plainText, type Rich } from "../../common/report";
import type { GalaxyView, Order } from "../view";
import { named, operation, percent, technology } from "./terms";

export const DEEDS = schemas.orders.properties?.orders?.items?.properties?.do
  ?.enum as Order["do"][];

export const deed = dictionary("galaxy.words.orders.deed", {
  expand: "Waves",
  fortify: "Fortify",
  research: "Research",
  counter_espionage: "Counter-espionage",
  spy: "Spy",
  open_border: "Open a border",
  close_border: "Close a border",
  trade: "Trade",
  send: "Send R",
  cede: "Cede",
});

const t = dictionary("galaxy.words.orders.t", {
  expand: "{n} {n|wave|waves} on {sector}",
  peaceful: "{n} peaceful {n|wave|waves} on {sector}",
  fortify: "Fortify {sector}",
  research: "Research: {what}",
  open_border: "Open the border to {race}, with a duty of {duty}",
  close_border: "Close the border to {race}",
  trade: "Trade for {r} R with {race}",
  send: "Send {r} R to {race}",
  cede: "Cede {sector} to {race}",
});

type Spying = Pick<Extract<Order, { do: "spy" }>, "operation" | "target" | "sector" | "trait">;

export function operationText(view: GalaxyView, spying: Spying): Rich {
  const { target, sector, trait } = spying;
  const aims = [
    target && named(view, target),
    sector && { strong: sector },
    trait && technology(trait),
  ];
  return [spying.operation && operation(spying.operation), aims.map((aim) => aim && [" · ", aim])];
}

export function orderText(view: GalaxyView, order: Order): Rich {
  const sector = "sector" in order && { strong: order.sector };
  const race = "to" in order && named(view, order.to);
  switch (order.do) {
    case "expand":
      return t.rich(order.peaceful ? "peaceful" : "expand", { n: order.waves ?? 1, sector });
    case "research":
      return t.rich("research", { what: order.trait && { strong: technology(order.trait) } });
    case "counter_espionage":
      return deed(order.do);
    case "spy":
      return operationText(view, order);
    case "open_border":
      return t.rich(order.do, { race, duty: percent((order.duty ?? 0) / 100) });
    case "trade":
      return t.rich(order.do, { r: order.r, race: named(view, order.with) });
    case "send":
      return t.rich(order.do, { r: order.r, race });
    default:
      return t.rich(order.do, { sector, race });
  }
}

/** A whole list in one line, with each sum that its order's words leave out. */
export function ordersText(view: GalaxyView, orders: Order[] = []): string {
  const sum = (order: Order) => "r" in order && !/trade|send/.test(order.do) && ` (${order.r} R)`;
  return orders.map((order) => plainText([orderText(view, order), sum(order)])).join("; ") || "—";
}
