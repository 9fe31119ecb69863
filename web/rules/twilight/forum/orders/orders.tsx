// The sheet on which one player's orders for the phase are written, checked and sealed.
import "./orders.css";
import { usePreview } from "../../../../lib/hooks";
import type { Id } from "../../../../lib/protocol";
import { refusalText } from "../../../../lib/refusals";
import { Button } from "../../../../lib/ui/button";
import { Icon } from "../../../../lib/ui/icon";
import { Notice, ProblemNotice } from "../../../../lib/ui/notice";
import { type KeptOrders, useKeptOrders } from "../../../common/kept-orders";
import { replaced } from "../../lists";
import { Act } from "../../panels/act";
import { Figures } from "../../panels/standing";
import type { AtTable } from "../../variant";
import { playerName } from "../../words/names";
import type { Order } from "../order";
import type { ForumView } from "../view";
import { t } from "../words/orders";
import { cautionsOf } from "./cautions";
import { faultyOrder, isComplete, type Sheet, sheetOf } from "./draft";
import { OrderSummary } from "./order-card";
import { OrderList } from "./order-list";
import { Wishes } from "./wishes";

type Props = AtTable<ForumView> & { player: Id };

function Sending({
  table,
  player,
  draft,
  blocked,
}: Props & { draft: KeptOrders<Order>; blocked: boolean }) {
  const { orders, state, set } = draft;
  const about = { player, if_round: table.view.sealed.round };
  if (state === "sealed")
    return (
      <>
        <b class="order-received">
          <Icon name="check" />
          {t("received")}
        </b>
        <Act
          key="withdraw"
          table={table}
          kind="plain"
          icon="undo"
          label={t("withdraw")}
          command={{ type: "withdraw", ...about }}
          onSent={() => set(orders)}
        />
      </>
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

/** The first of the list's cautions, beside the button that would send it. */
function Caution({ sheet, orders }: { sheet: Sheet; orders: Order[] }) {
  const [first] = orders.flatMap((order, at) =>
    cautionsOf({ ...sheet, others: replaced(orders, at) }, order).map((caution) =>
      t("mind", { n: at + 1, caution }),
    ),
  );
  return first ? <small class="tone-warn">{first}</small> : null;
}

function Writing({
  table,
  sheet,
  draft,
}: AtTable<ForumView> & { sheet: Sheet; draft: KeptOrders<Order> }) {
  const { player, legal } = sheet;
  const { orders, set } = draft;
  const complete = orders.filter(isComplete);
  const checked = draft.state !== "sealed" && complete.length > 0;
  const { problem } = usePreview(
    table.campaign,
    checked ? { type: "orders", player, orders: complete } : undefined,
  );
  const refused = legal.wish ? undefined : complete[faultyOrder(problem) ?? -1];
  const unfinished = orders.findIndex((order) => !isComplete(order));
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
        <OrderList {...{ sheet, orders, refused, problem }} onChange={set} />
      )}
      <div class="frame-foot order-sending">
        {!refused && <ProblemNotice problem={problem} />}
        {refused && problem && (
          <small class="tone-danger">
            {t("mend", { n: orders.indexOf(refused) + 1 })} {refusalText(problem)}
          </small>
        )}
        {!refused && unfinished >= 0 && (
          <small class="muted">{t("finish", { n: unfinished + 1 })}</small>
        )}
        {!problem && unfinished < 0 && checked && <Caution {...{ sheet, orders }} />}
        <Sending {...{ table, player, draft }} blocked={!!refused || unfinished >= 0} />
      </div>
    </>
  );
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
  const purse = view.players[player];
  const sealed = draft.state === "sealed";
  if (view.forum.paused) return <Locked sheet={sheet} />;
  if (!view.sealed.seats?.[player]) return <Notice>{t("idle")}</Notice>;
  return (
    <section class="stack order-sheet">
      <header>
        <h2>{player === me ? t("yours") : t("theirs", { name: playerName(view, player) })}</h2>
        {player !== me && purse && <Figures player={purse} only={["goods", "counters"]} />}
        <span class={sealed ? "chip tone-good" : "chip tone-warn"} role="status">
          <Icon name={sealed ? "lock" : "edit"} />
          {t(draft.state)}
        </span>
      </header>
      <Writing {...{ table, sheet, draft }} />
    </section>
  );
}
