// The sheet on which one player's orders for the phase are written, checked and sealed.
import "./orders.css";
import { useState } from "preact/hooks";
import { usePreview } from "../../../../lib/hooks";
import type { Id } from "../../../../lib/protocol";
import { refusalText } from "../../../../lib/refusals";
import { Button } from "../../../../lib/ui/button";
import { Icon } from "../../../../lib/ui/icon";
import { Notice, ProblemNotice } from "../../../../lib/ui/notice";
import { type KeptOrders, useKeptOrders } from "../../../common/kept-orders";
import { useOverlay } from "../../board/overlay";
import { replaced, toggled } from "../../lists";
import { Act } from "../../panels/act";
import { Part } from "../../panels/part";
import type { AtTable } from "../../variant";
import { playerName } from "../../words/names";
import type { Deed, Order } from "../order";
import type { ForumView } from "../view";
import { deedName } from "../words/deeds";
import { t } from "../words/orders";
import { choicesOf } from "./choices";
import { faultyOrder, isComplete, type Sheet } from "./draft";
import { isMove, routesOf, targetsOf } from "./forces";
import { blankOrder, formOf } from "./forms";
import { Movement, Muster } from "./movement";
import { OrderCard, OrderSummary } from "./order-card";
import { Wishes } from "./wishes";

type Props = AtTable<ForumView> & { player: Id };

/** A second of these would only repeat the first. */
const ONCE: Deed[] = [
  "annex",
  "close",
  "propose",
  "ready",
  "spy",
  "steal",
  "reveal",
  "losses",
  "free_dock",
  "sever",
  "revive",
  "vote",
  "fleet_limit",
  "muster",
];

function systemsOf(order: Order): Id[] {
  if (isMove(order)) return targetsOf(order);
  return [
    ("system" in order && order.system) || [],
    ("systems" in order && order.systems) || [],
  ].flat();
}

/** Every order on the map. A tap chooses a system for the open one, if it takes any. */
function Drawn(props: {
  sheet: Sheet;
  orders: Order[];
  open?: Order;
  onChange?(order: Order): void;
}) {
  const { sheet, orders, open } = props;
  const { view, player } = sheet;
  const { system, systems } = open ? choicesOf(sheet, open.do) : {};
  const tags = orders.flatMap((order, at) =>
    systemsOf(order).map((id) => [id, { text: `${at + 1}`, player }]),
  );
  const drawn = {
    lit: system ?? systems,
    chosen: open && systemsOf(open),
    routes: orders.flatMap((order) => routesOf(view, player, order)),
    tags: Object.fromEntries(tags),
  };
  const tap = (id: Id) =>
    open &&
    props.onChange?.({
      ...open,
      ...(system ? { system: id } : { systems: toggled(systemsOf(open), id) }),
    } as Order);
  useOverlay(drawn, drawn.lit && tap);
  return null;
}

function Sending({
  table,
  player,
  draft,
  blocked,
}: Props & { draft: KeptOrders<Order>; blocked: boolean }) {
  const { orders, state, set } = draft;
  const about = { race: player, if_round: table.view.sealed.round };
  if (state === "sealed")
    return (
      <Act
        key="withdraw"
        table={table}
        kind="plain"
        icon="undo"
        label={t("withdraw")}
        command={{ type: "withdraw", ...about }}
        onSent={() => set(orders)}
      />
    );
  return (
    <>
      <Act
        key="send"
        table={table}
        icon="lock"
        kind={orders.length > 0 ? "primary" : "plain"}
        label={t(orders.length > 0 ? "send" : "pass")}
        command={blocked ? undefined : { type: "orders", ...about, orders }}
      />
      {state === "changed" && <Button icon="undo" label={t("revert")} onClick={() => set()} />}
    </>
  );
}

function Writing({
  table,
  sheet,
  draft,
}: AtTable<ForumView> & { sheet: Sheet; draft: KeptOrders<Order> }) {
  const { player, legal } = sheet;
  const { orders, set } = draft;
  const [open, setOpen] = useState(-1);
  const complete = orders.filter(isComplete);
  const checked = draft.state !== "sealed" && complete.length > 0;
  const { problem } = usePreview(
    table.campaign,
    checked ? { type: "orders", race: player, orders: complete } : undefined,
  );
  const faulty = orders.indexOf(complete[faultyOrder(problem) ?? -1] as Order);
  const blocking = faulty >= 0 ? faulty : orders.findIndex((order) => !isComplete(order));
  const offered = (Object.keys(legal) as Deed[]).filter(
    (deed) => !ONCE.includes(deed) || !orders.some((order) => order.do === deed),
  );
  const change = (next: Order[], at: number) => {
    set(next);
    setOpen(at);
  };
  const opened = orders[open];
  const ownsMap = opened && [Movement, Muster].some((form) => form === formOf(opened.do));
  const card = (order: Order, at: number) => (
    <OrderCard
      key={at}
      sheet={{ ...sheet, others: replaced(orders, at) }}
      order={order}
      number={at + 1}
      open={open === at}
      problem={faulty === at ? problem : undefined}
      onChange={(next) => set(replaced(orders, at, next))}
      onToggle={() => setOpen(open === at ? -1 : at)}
      onRemove={() => change(replaced(orders, at), -1)}
      onEarlier={
        at === 0
          ? undefined
          : () =>
              change(
                [...orders.slice(0, at - 1), order, ...replaced(orders, at).slice(at - 1)],
                at - 1,
              )
      }
    />
  );
  const [first] = orders;
  return (
    <>
      {legal.wish ? (
        <Wishes
          sheet={sheet}
          order={first?.do === "wish" ? first : { do: "wish", strategies: [] }}
          onChange={(wish) => set(isComplete(wish) ? [wish] : [])}
        />
      ) : (
        <>
          {!ownsMap && (
            <Drawn
              {...{ sheet, orders }}
              open={opened}
              onChange={(next) => set(replaced(orders, open, next))}
            />
          )}
          {orders.length > 0 && <ol class="orders">{orders.map(card)}</ol>}
          {offered.length > 0 && (
            <Part title={t("add")}>
              <div class="order-deeds">
                {offered.map((deed) => (
                  <Button
                    key={deed}
                    icon="plus"
                    onClick={() =>
                      change(
                        [...orders, blankOrder({ ...sheet, others: orders }, deed)],
                        orders.length,
                      )
                    }
                  >
                    {deedName(deed)}
                  </Button>
                ))}
              </div>
            </Part>
          )}
        </>
      )}
      <div class="frame-foot order-sending">
        {(faulty < 0 || legal.wish) && <ProblemNotice problem={problem} />}
        {blocking >= 0 && !legal.wish && (
          <small class={faulty >= 0 ? "tone-danger" : "muted"}>
            {faulty >= 0 && problem
              ? `${t("mend", { n: faulty + 1 })} ${refusalText(problem)}`
              : t("finish", { n: blocking + 1 })}
          </small>
        )}
        <Sending {...{ table, player, draft }} blocked={blocking >= 0} />
      </div>
    </>
  );
}

export function sheetOf(view: ForumView, player: Id): Sheet {
  return { view, player, legal: view.legal_of?.[player] ?? view.legal ?? {}, others: [] };
}

function Locked({ sheet }: { sheet: Sheet }) {
  const orders = sheet.view.sealed.seats?.[sheet.player]?.orders ?? [];
  return (
    <>
      <Notice icon="lock">{t("locked")}</Notice>
      <ol class="orders">
        {orders.map((order, at) => (
          <li key={at} class="sealed-order order-head">
            <span class="rank">{at + 1}</span>
            <OrderSummary {...{ sheet, order }} />
          </li>
        ))}
      </ol>
    </>
  );
}

/** To be keyed by the round and the player. */
export function Orders({ table, player }: Props) {
  const { campaign, view, me } = table;
  const sheet = sheetOf(view, player);
  const draft = useKeptOrders(campaign.id, view.sealed, player);
  const sealed = draft.state === "sealed";
  if (view.forum.paused) return <Locked sheet={sheet} />;
  if (!view.sealed.seats?.[player]) return <Notice>{t("idle")}</Notice>;
  return (
    <section class="stack order-sheet">
      <header>
        <h2>{player === me ? t("yours") : t("theirs", { name: playerName(view, player) })}</h2>
        <span class={sealed ? "chip tone-good" : "chip tone-warn"} role="status">
          <Icon name={sealed ? "lock" : "edit"} />
          {t(draft.state)}
        </span>
      </header>
      <Writing {...{ table, sheet, draft }} />
    </section>
  );
}
