// A phase's orders, of which one is open at a time, and the buttons that add more.

import { useState } from "preact/hooks";
import type { Problem } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { useOverlay } from "../../board/overlay";
import { replaced, some } from "../../lists";
import { Part } from "../../panels/part";
import type { Deed, Order } from "../order";
import { deedName } from "../words/deeds";
import { t } from "../words/orders";
import type { Sheet } from "./draft";
import { isMove, routesOf, systemsOf } from "./forces";
import { blankOrder } from "./forms";
import { hasFreeChoice, tapsOf } from "./offers";
import { OrderCard } from "./order-card";
import { freeYards } from "./production";

interface Props {
  sheet: Sheet;
  orders: Order[];
  /** The order that `problem` is about. */
  refused?: Order;
  problem?: Problem;
  onChange(orders: Order[]): void;
}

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
    routes: orders.flatMap((order) => routesOf(view, player, order)),
    tags: Object.fromEntries(tags),
  };
  useOverlay(drawn, lit && ((id) => onChange(replaced(orders, open, taps[id]))));
  return null;
}

/** Whether the other orders leave anything for one more of this kind. */
function isLeft(sheet: Sheet, deed: Deed): boolean {
  const { legal, others } = sheet;
  if (legal[deed]?.once && others.some((other) => other.do === deed)) return false;
  if (legal[deed]?.spends_strategy && others.some((other) => legal[other.do]?.spends_strategy))
    return false;
  return deed === "build" ? freeYards(sheet).length > 0 : hasFreeChoice(sheet, deed);
}

function Adding({ sheet, onAdd }: { sheet: Sheet; onAdd(order: Order): void }) {
  const offered = (Object.keys(sheet.legal) as Deed[]).filter((deed) => isLeft(sheet, deed));
  // All else in the final battle is an afterthought.
  offered.sort((a, b) => Number(b === "muster") - Number(a === "muster"));
  if (offered.length === 0)
    return sheet.others.length === 0 ? <p class="muted">{t("noChoice")}</p> : null;
  return (
    <Part title={t("add")}>
      <div class="order-deeds">
        {offered.map((deed) => (
          <Button key={deed} icon="plus" onClick={() => onAdd(blankOrder(sheet, deed))}>
            {deedName(deed)}
          </Button>
        ))}
      </div>
    </Part>
  );
}

export function OrderList(props: Props) {
  const { sheet, orders, refused, problem, onChange } = props;
  const [open, setOpen] = useState(-1);
  const change = (next: Order[], at: number) => {
    onChange(next);
    setOpen(at);
  };
  const card = (order: Order, at: number) => {
    const others = replaced(orders, at);
    const earlier = () =>
      change([...others.slice(0, at - 1), order, ...others.slice(at - 1)], at - 1);
    return (
      <OrderCard
        key={at}
        sheet={{ ...sheet, others }}
        order={order}
        number={at + 1}
        open={open === at}
        problem={order === refused ? problem : undefined}
        onChange={(next) => onChange(replaced(orders, at, next))}
        onToggle={() => setOpen(open === at ? -1 : at)}
        onRemove={() => change(others, -1)}
        onEarlier={at > 0 ? earlier : undefined}
      />
    );
  };
  const opened = orders[open];
  const ownsMap = opened && (isMove(opened) || opened.do === "muster");
  return (
    <>
      {!ownsMap && <Drawn {...props} open={open} />}
      {orders.length > 0 && <ol class="orders">{orders.map(card)}</ol>}
      <Adding
        sheet={{ ...sheet, others: orders }}
        onAdd={(order) => change([...orders, order], orders.length)}
      />
    </>
  );
}
