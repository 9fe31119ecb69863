// One player's orders: on the sheet for this phase, and in the GM's form for a past one.
import "./orders.css";
import type { TwilightCommand } from "wire/twilight";
import type { Of } from "../../../../lib/entry/traits";
import type { Answer } from "../../../../lib/hooks";
import type { Command, GameEvent, Id, Preview } from "../../../../lib/protocol";
import { SelectField } from "../../../../lib/ui/fields";
import { Notice } from "../../../../lib/ui/notice";
import type { FormProps } from "../../../common/describe";
import { useKeptOrders } from "../../../common/kept-orders";
import { SealedSheet, useTrial } from "../../../common/sealed-sheet";
import { Board } from "../../board/board";
import { Figures } from "../../panels/standing";
import type { AtTable } from "../../variant";
import { fieldNames } from "../../words/commands";
import { playerName, playerOptions } from "../../words/names";
import { type Deed, isAimed, isComplete, type Order, slotsOf } from "../order";
import type { ForumOrdersProblem, Plan } from "../plan";
import type { ForumView } from "../view";
import { t } from "../words/orders";
import { strategyName } from "../words/terms";
import { sheetOf } from "./draft";
import { cautionsIn, OrderForms } from "./order-list";
import { OrderSummary } from "./summary";
import { unplanned } from "./unplanned";

type Props = AtTable<ForumView> & { player: Id };
type Sealing = Of<TwilightCommand, "orders">;

function planIn({ value, problem }: Answer<Preview>): Plan | undefined {
  const told: (GameEvent & { plan?: Plan }) | ForumOrdersProblem | undefined =
    value?.events[0] ?? problem;
  return told?.plan;
}

const aimOf = (order?: Order) => order && [order.do, ...slotsOf(order)].join();

function Writing({ table: { campaign, view, me }, player }: Props) {
  const draft = useKeptOrders(campaign.id, view.sealed, player);
  const { orders } = draft;
  const sealing = (list: Order[]): Sealing => ({ type: "orders", player, orders: list });
  const withdraw: TwilightCommand = { type: "withdraw", player };
  const aimed = orders.filter(isAimed);
  const trial = useTrial(campaign, sealing(aimed), planIn);
  const { last, stale, refused, problem } = trial;
  const sheet = { ...sheetOf(view, player), used: last?.plan.used ?? {}, stale };
  const planOf = (order: Order) => {
    const at = aimed.indexOf(order);
    const line = aimOf(last?.orders[at]) === aimOf(order) ? last?.plan.lines[at] : undefined;
    return line ?? (stale ? {} : unplanned(sheet, order));
  };
  const unfinished = orders.findIndex((order) => !isComplete(order)) + 1;
  const [caution] = orders.flatMap((order, at) =>
    cautionsIn(planOf(order)).map((each) => t("mind", { n: at + 1, caution: each })),
  );
  const purse = player === me ? undefined : view.players[player];
  const lacks = (deed: Deed) => sheet.legal[deed] && !orders.some((order) => order.do === deed);
  const forgotten =
    (view.forum.phase === "trade" && lacks("wish") && t("wishless")) ||
    (lacks("break_tie") && t("tied"));
  const minded = !problem && ((draft.state !== "sealed" && caution) || forgotten);
  const foot = unfinished ? (
    <small>{t("finish", { n: unfinished })}</small>
  ) : (
    minded && <small class="tone-warn">{minded}</small>
  );
  return (
    <SealedSheet
      {...{ campaign, draft, trial, withdraw, foot }}
      title={player === me ? t("yours") : t("theirs", { name: playerName(view, player) })}
      aside={purse && <Figures player={purse} only={["goods", "counters"]} />}
      seal={unfinished ? undefined : sealing(orders)}
    >
      <OrderForms {...{ sheet, orders, planOf, refused, problem }} onChange={draft.set} />
    </SealedSheet>
  );
}

/** To be keyed by the round and the player. */
export function Orders({ table, player }: Props) {
  const { view } = table;
  const seat = view.sealed.seats?.[player];
  const wishes = view.wishes?.[player]?.map((each) => strategyName(each)).join(" → ");
  if (!view.forum.paused)
    return (
      <>
        {wishes && <p class="muted">{t("wished", { wishes })}</p>}
        {seat ? <Writing {...{ table, player }} /> : <Notice>{t("idle")}</Notice>}
      </>
    );
  return (
    <>
      <Notice icon="lock">{t("locked")}</Notice>
      <ol class="orders">
        {seat?.orders?.map((order, at) => (
          <li key={at} class="sealed-order order-head">
            <span class="rank">{at + 1}</span>
            <OrderSummary sheet={sheetOf(view, player)} order={order} />
          </li>
        ))}
      </ol>
    </>
  );
}

export const isSealing = (command: Command): command is Command & Partial<Sealing> =>
  command.type === "orders";

/** `view` is of the moment at which they were sent. */
export function PastOrders({ view, command, onChange }: FormProps<ForumView>) {
  if (!isSealing(command)) return null;
  const { type, player = "", orders = [] } = command;
  const sheet = sheetOf(view, player);
  return (
    <>
      <SelectField
        required
        blank="—"
        label={fieldNames("player")}
        options={playerOptions(view)}
        value={player}
        onChange={(next) => onChange({ type, player: next, orders })}
      />
      {player && (
        <OrderForms
          {...{ sheet, orders }}
          planOf={(order) => unplanned(sheet, order)}
          onChange={(next) => onChange({ type, player, orders: next })}
        />
      )}
      <div class="past-board">
        <Board view={view} />
      </div>
    </>
  );
}
