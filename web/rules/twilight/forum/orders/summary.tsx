// An order in a few lines, for the sheet and for the GM's queue.

import type { Id } from "../../../../lib/protocol";
import { count, sum } from "../../units";
import type { Loss, Unit, Units } from "../../view";
import { fieldNames } from "../../words/commands";
import {
  itemName,
  placeName,
  planetName,
  playerName,
  systemName,
  unitName,
  unitsText,
} from "../../words/names";
import { type Fleet, isMove, type Move, namedIn, type Order, targetsOf } from "../order";
import type { ForumView } from "../view";
import { deedName } from "../words/deeds";
import { t } from "../words/orders";
import { strategyName, term } from "../words/terms";
import type { Sheet } from "./draft";
import { chosenNames } from "./offers";

export const lossName = (loss: Loss | Unit) =>
  term.find(loss) ?? unitName.find(loss) ?? fieldNames("armour");

const joined = (parts: unknown[], by = " · ") => parts.filter(Boolean).join(by);

function party(view: ForumView, units?: Units, people: Id[] = []): string {
  const names = people.map((id) => itemName(view, id));
  return joined([count(units) && unitsText(units), ...names], ", ");
}

function fleetLine(view: ForumView, fleet: Fleet): string {
  const parts = [fleet, ...(fleet.load ?? [])];
  const people = parts.flatMap((each) => each.people ?? []);
  const way = [fleet.from, ...(fleet.route ?? (fleet.to ? [fleet.to] : []))].map((id) =>
    systemName(view, id),
  );
  return joined([
    way.length > 1 ? way.join(" → ") : t("fleetFrom", { system: systemName(view, fleet.from) }),
    party(view, sum(parts.map(({ units }) => units)), people),
    fleet.aboard && `${term("aboard")}: ${unitName(fleet.aboard)}`,
    fleet.readiness && term("readiness"),
  ]);
}

function moveLines(view: ForumView, move: Move): string[] {
  const planet = (id?: Id) => (id ? planetName(view, id) : term("unknown"));
  return [
    ...(move.fleets ?? []).map((fleet) => fleetLine(view, fleet)),
    joined([move.mines_of && term("mines_of"), move.mines_of && playerName(view, move.mines_of)]),
    ...(move.lift ?? []).map((lift) =>
      joined([term("lift"), planet(lift.planet), party(view, lift.units, lift.people)]),
    ),
    ...(move.raze ?? []).map((id) => joined([term("raze"), planet(id)])),
    ...(move.land ?? []).map((land) =>
      joined([
        term("land"),
        planet(land.planet),
        party(view, land.units, land.people),
        land.bombard && `${term("bombard")} ${unitsText(land.bombard)}`,
      ]),
    ),
    move.scout ? term("scout") : "",
  ];
}

function lines(sheet: Sheet, order: Order): string[] {
  const { view } = sheet;
  const planets = (label: string, ids?: Id[]) =>
    ids?.length ? joined([label, ids.map((id) => planetName(view, id)).join(", ")]) : "";
  if (isMove(order)) return moveLines(view, order);
  switch (order.do) {
    case "wish":
      return [
        order.strategies.map((strategy) => strategyName(strategy)).join(" → "),
        order.counters === undefined ? "" : `${t("bonus")} ${order.counters}`,
      ];
    case "losses":
      return [order.order, order.cargo].map((losses = []) => losses.map(lossName).join(" → "));
    case "build":
      return [
        unitsText(order.units),
        planets(term("site"), order.site ? [order.site] : []),
        planets(t("troopsTo"), namedIn(order, "planet")),
        order.strategy ? term("strategy") : "",
        planets(term("pay"), order.pay),
      ];
    case "revive":
      return [order.planet ? planetName(view, order.planet) : ""];
    case "annex":
    case "steal":
    case "research":
      return [planets(term("pay"), order.pay)];
    case "hire":
      return [placeName(view, order)];
    case "vote":
      return [planets(t("spend"), order.planets)];
    case "scrap":
      return [joined([placeName(view, order), unitsText(order.units)])];
    case "muster":
      return order.fleets.map((fleet) => fleetLine(view, fleet));
    default:
      return [];
  }
}

function subject(sheet: Sheet, order: Order): string {
  if (isMove(order))
    return targetsOf(order)
      .map((id) => systemName(sheet.view, id))
      .join(" ⇄ ");
  if (order.do === "vote" || order.do === "break_tie")
    return order.option ?? term(order.aye ? "aye" : "no");
  if (order.do === "fleet_limit") return `${order.limit}`;
  return chosenNames(sheet, order).join(order.do === "hand_over" ? " → " : ", ");
}

export function OrderSummary(props: { sheet: Sheet; order: Order; brief?: boolean }) {
  const { sheet, order, brief } = props;
  const about = subject(sheet, order);
  return (
    <span class="order-text">
      <span>
        <span class={about ? "muted" : ""}>
          {deedName(order.do)}
          {about && " ·"}
        </span>{" "}
        <b>{about}</b>
      </span>
      {!brief && lines(sheet, order).map((line, at) => line && <small key={at}>{line}</small>)}
    </span>
  );
}

/** A player's orders in one line, for the history. They may be of any past phase. */
export function ordersText(view: ForumView, player: Id, orders: Order[]): string {
  const sheet = { view, player, legal: {}, used: {} };
  const told = orders.map((order) =>
    joined([deedName(order.do), subject(sheet, order), ...lines(sheet, order)]),
  );
  return joined([playerName(view, player), told.join("; ") || t("noOrders")]);
}
