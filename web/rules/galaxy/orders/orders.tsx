// A race's orders: on the sheet for this turn, and in the game master's form for a past one.
import "./orders.css";
import { useState } from "preact/hooks";
import type { GalaxyCommand } from "wire/galaxy";
import { faultWords } from "../../../lib/faults";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { Notice } from "../../../lib/ui/notice";
import { Deadline } from "../../common/deadline";
import type { OwnFormProps } from "../../common/describe";
import { RichText } from "../../common/report-view";
import { AddOrder, OrderList } from "../../common/sealed-list";
import { SealedSheet } from "../../common/sealed-sheet";
import { t as sealed } from "../../common/sealed-words";
import { Figure } from "../chart/standings";
import type { GalaxyView, Order, PlanLine } from "../view";
import { DEEDS, deed, ordersText, orderText } from "../words/orders";
import { term } from "../words/terms";
import { type Draft, usePlan } from "./draft";
import { Forecast } from "./forecast";
import { OrderForm } from "./order-form";
import { SectorCard, SectorOrders } from "./sector-card";
import { isWhole, type Seat, type Sketch, tidied } from "./sketch";

const t = dictionary("galaxy.orders.orders", {
  title: "Orders for turn {n}",
  how: "Choose a sector inside the dashed line, which is your reach, or add an order below.",
  left: "R left",
  bridge: "Add waves that bring this race into reach, and it can be done in the same turn.",
  overTrade: "Trade beyond your limit of {n} R will be cut.",
});

/** The list, of which one order is open at a time, with the buttons that `add` more. */
function useList(
  seat: Seat & Pick<Draft, "orders" | "set">,
  lineOf?: (order: Sketch) => PlanLine | undefined,
) {
  const { view, orders, set } = seat;
  const [open, onOpen] = useState<number>();
  const add = (sketch: Sketch) => {
    set([...orders, tidied(seat, sketch)]);
    onOpen(orders.length);
  };
  const card = (order: Sketch, at: number) => {
    const line = lineOf?.(order);
    const unbridged = line?.refused === "out_of_reach" && ["send", "trade"].includes(order.do);
    const onChange = (next: Sketch) =>
      set(orders.map((each, index) => (index === at ? next : each)));
    // With no plan to give its cost, the words do.
    const told = (whole: Order) => (lineOf ? orderText(view, whole) : ordersText(view, [whole]));
    return {
      summary: (
        <>
          <span class="order-text">
            <span>
              <RichText of={isWhole(seat, order) ? told(order) : deed(order.do)} />
            </span>
            <Forecast line={line} />
            {unbridged && <small class="forecast">{t("bridge")}</small>}
          </span>
          {!!line?.cost && (
            <b class="numeral order-cost">
              {line.cost} {term("r")}
            </b>
          )}
        </>
      ),
      form: at === open && <OrderForm {...{ seat, order, onChange }} />,
      problem: line?.refused && { status: 409, code: line.refused, detail: "" },
      cautions: at === open || isWhole(seat, order) ? [] : [faultWords("missing")],
    };
  };
  const list = (
    <>
      <OrderList {...{ orders, card, onOpen }} onChange={set} />
      <AddOrder>
        {DEEDS.map((name) => (
          <Button key={name} onClick={() => add({ do: name })}>
            {deed(name)}
          </Button>
        ))}
      </AddOrder>
    </>
  );
  return { list, add };
}

/** To be keyed by the round. */
export function Orders({ draft, sector }: { draft: Draft; sector?: Id }) {
  const { campaign, view, race, orders, state } = draft;
  const { trial, plan, lineOf } = usePlan(draft, orders);
  const { list, add } = useList(draft, lineOf);
  const { r, effects: { waves, trade_limit = 0 } = {} } = view.races[race] ?? {};
  const whole = orders.every((order) => isWhole(draft, order));
  const seal: GalaxyCommand | undefined = whole ? { type: "orders", race, orders } : undefined;
  const withdraw: GalaxyCommand = { type: "withdraw", race };
  const unfinished = orders.findIndex((order) => !isWhole(draft, order)) + 1;
  const foot = (
    <>
      {!whole && <small>{sealed("mend", { n: unfinished })}</small>}
      <Figure label={t("left")} value={plan?.left} of={r} />
      <Figure label={term("waves")} value={plan?.waves} of={waves} />
    </>
  );
  return (
    <>
      {sector && (
        <SectorCard view={view} id={sector}>
          <SectorOrders {...{ draft, sector }} onSketch={add} />
        </SectorCard>
      )}
      <SealedSheet
        {...{ campaign, draft, trial, seal, withdraw, foot }}
        title={t("title", { n: view.turn })}
      >
        <Deadline {...{ campaign, view }} sealed={view.sealed} />
        {orders.length === 0 && state !== "sealed" && <p class="muted">{t("how")}</p>}
        {plan && plan.trade > trade_limit && (
          <Notice tone="warn">{t("overTrade", { n: trade_limit })}</Notice>
        )}
        {list}
      </SealedSheet>
    </>
  );
}

const PastList = (seat: Parameters<typeof useList>[0]) => useList(seat).list;

type Sealing = { type: string; race?: Id; orders?: Sketch[] };

/** `view` is of the moment at which they were sent. */
export function PastOrders({ Fields, ...props }: OwnFormProps<GalaxyView, Sealing>) {
  const { view, command, onChange } = props;
  const { race = "", orders = [] } = command;
  const options = view.races[race]?.options;
  const set = (next?: Sketch[]) => onChange({ ...command, orders: next });
  return (
    <>
      <Fields {...props} command={{ orders, ...command }} only={["race"]} />
      {options && <PastList {...{ view, race, options, orders, set }} />}
    </>
  );
}
