// A phase's orders, of which one is open at a time, and the buttons that add more.
import { useState } from "preact/hooks";
import type { Id, Problem } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { AddOrder, OrderList } from "../../../common/sealed-list";
import { useOverlay } from "../../board/overlay";
import { replaced, some } from "../../lists";
import { isComplete, isMove, type Order } from "../order";
import type { OrderPlan } from "../plan";
import { deedName } from "../words/deeds";
import { t } from "../words/orders";
import { routesOf, type Sheet, systemsOf } from "./draft";
import { blankOrders, OrderForm } from "./forms";
import { isLeft, tapsOf } from "./offers";
import { OrderSummary } from "./summary";
import { Wishes } from "./wishes";

interface Props {
  sheet: Sheet;
  orders: Order[];
  planOf(order: Order): OrderPlan;
  /** The order that `problem` is about. */
  refused?: Order;
  problem?: Problem;
  onChange(orders: Order[]): void;
}

export const cautionsIn = ({ cautions = [] }: OrderPlan) =>
  cautions.map(({ code, n = 0, limit = 0 }) => t(code, { n, limit }));

/** Every order on the map. A tap chooses for the open one, if it takes a system or a planet. */
function Drawn({ sheet, orders, open, onChange }: Props & { open: number }) {
  const { view, player } = sheet;
  const opened = orders[open];
  const taps = opened ? tapsOf(sheet, opened) : {};
  const lit = some(Object.keys(taps));
  const tags = orders.flatMap((order, at) =>
    systemsOf(view, order).map((id) => [id, { text: `${at + 1}`, player }]),
  );
  const drawn = {
    lit,
    chosen: opened && systemsOf(view, opened),
    routes: orders.flatMap((order) => routesOf(player, order)),
    tags: Object.fromEntries(tags),
  };
  useOverlay(drawn, lit && ((id: Id) => onChange(replaced(orders, open, taps[id]))));
  return null;
}

function Adding({ sheet, orders, onAdd }: Props & { onAdd(order: Order): void }) {
  const offered = blankOrders(sheet).filter((order) => isLeft(sheet, order.do));
  if (offered.length === 0)
    return orders.length === 0 ? <p class="muted">{t("noChoice")}</p> : null;
  return (
    <AddOrder>
      {offered.map((order) => (
        <Button
          key={order.do}
          icon="plus"
          aria-disabled={sheet.stale}
          onClick={() => sheet.stale || onAdd(order)}
        >
          {deedName(order.do)}
        </Button>
      ))}
    </AddOrder>
  );
}

export function OrderForms(props: Props) {
  const { sheet, orders, refused, problem, onChange } = props;
  const [open, setOpen] = useState(-1);
  if (sheet.view.forum.phase === "strategy" && sheet.legal.wish)
    return (
      <Wishes
        sheet={sheet}
        order={orders.find((each) => each.do === "wish") ?? { do: "wish", strategies: [] }}
        onChange={(wish) => onChange(isComplete(wish) ? [wish] : [])}
      />
    );
  const card = (order: Order, at: number) => {
    const [plan, complete, opened] = [props.planOf(order), isComplete(order), at === open];
    const change = (next: Order) => onChange(replaced(orders, at, next));
    return {
      summary: <OrderSummary {...{ sheet, order }} brief={opened} />,
      form: opened && <OrderForm {...{ sheet, order, plan }} onChange={change} />,
      problem: complete && order === refused ? problem : undefined,
      cautions: complete ? cautionsIn(plan) : opened ? [] : [t("unfinished")],
    };
  };
  const add = (order: Order) => {
    onChange([...orders, order]);
    setOpen(orders.length);
  };
  const opened = orders[open];
  const ownsMap = opened && (isMove(opened) || opened.do === "muster");
  return (
    <>
      {!ownsMap && <Drawn {...props} open={open} />}
      <OrderList {...{ orders, card, onChange }} onOpen={(at = -1) => setOpen(at)} />
      <Adding {...props} onAdd={add} />
    </>
  );
}
