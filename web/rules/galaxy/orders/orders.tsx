// Writing a race's orders, for its player or for the game master in their place.
import "./orders.css";
import { useState } from "preact/hooks";
import { useSubmit } from "../../../lib/hooks";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { Icon } from "../../../lib/ui/icon";
import { Notice, ProblemNotice } from "../../../lib/ui/notice";
import { Deadline } from "../../common/deadline";
import { plainText } from "../../common/report";
import { RichText } from "../../common/report-view";
import type { Order, Plan, PlanLine } from "../view";
import { deed, orderText } from "../words/orders";
import { term } from "../words/terms";
import { type Draft, usePlan } from "./draft";
import { Forecast } from "./forecast";
import { OrderDialog } from "./order-dialog";
import { SectorCard, SectorOrders } from "./sector-card";
import type { Sketch } from "./sketch";

const t = dictionary("galaxy.orders.orders", {
  title: "Orders for turn {n}",
  how: "Choose a sector inside the dashed line, which is your reach, or add an order below.",
  add: "Add an order",
  remove: "Remove: {order}",
  unsent: "Not sent",
  changed: "Changes not sent",
  sealed: "Sealed",
  sealedHow: "No other race sees them. You can change them until the turn is resolved.",
  send: "Send orders",
  pass: "Pass this turn",
  withdraw: "Withdraw",
  revert: "Back to the sealed orders",
  left: "R left",
  overTrade: "Trade beyond your limit of {n} R will be cut.",
});

const OFFERED: Order["do"][] = [
  "research",
  "spy",
  "counter_espionage",
  "trade",
  "open_border",
  "close_border",
  "send",
  "expand",
];

function Row(props: {
  draft: Draft;
  order: Order;
  line?: PlanLine;
  onEdit(): void;
  onRemove(): void;
}) {
  const { line } = props;
  const text = orderText(props.draft.view, props.order);
  return (
    <li class={line?.refused ? "order order-refused" : "order"}>
      <button type="button" onClick={props.onEdit}>
        <span>
          <RichText of={text} />
          <Forecast line={line} />
        </span>
        {!!line?.cost && <b class="numeral">{line.cost} R</b>}
      </button>
      <Button
        kind="quiet"
        icon="close"
        label={t("remove", { order: plainText(text) })}
        onClick={props.onRemove}
      />
    </li>
  );
}

function Gauge({ label, value, of }: { label: string; value?: number; of?: number }) {
  return (
    <p class="figure">
      <span class="eyebrow">{label}</span>{" "}
      <b class="numeral">
        {value ?? "…"}
        <small>/{of}</small>
      </b>
    </p>
  );
}

function Foot({ draft, plan, stale }: { draft: Draft; plan?: Plan; stale: boolean }) {
  const { campaign, view, race, orders, state } = draft;
  const { submit, busy, problem } = useSubmit(campaign);
  const { r, effects } = view.races[race] ?? {};
  const shared = { race, if_round: view.sealed.round };
  const send = () => submit({ type: "orders", ...shared, orders }, t("title", { n: view.turn }));
  const withdraw = () => {
    draft.set(orders);
    submit({ type: "withdraw", ...shared }, t("withdraw"));
  };
  const refused = !stale && plan?.lines.some((line) => line.refused);
  return (
    <div class="frame-foot orders-foot" aria-busy={stale}>
      <ProblemNotice problem={problem} />
      <Gauge label={t("left")} value={plan?.left} of={r} />
      <Gauge label={term("waves")} value={plan?.waves} of={effects?.waves} />
      {state === "sealed" ? (
        <Button
          key="withdraw"
          icon="undo"
          disabled={busy}
          onClick={(event) => event.detail < 2 && withdraw()}
        >
          {t("withdraw")}
        </Button>
      ) : (
        <Button
          kind={orders.length > 0 ? "primary" : "plain"}
          icon="lock"
          disabled={busy || refused}
          onClick={send}
        >
          {t(orders.length > 0 ? "send" : "pass")}
        </Button>
      )}
    </div>
  );
}

export function Orders({ draft, sector }: { draft: Draft; sector?: Id }) {
  const { campaign, view, orders, state } = draft;
  const { plan, lineAt, stale, problem } = usePlan(draft, orders);
  const [edited, edit] = useState<{ index: number; start: Sketch }>();
  const add = (start: Sketch) => edit({ index: orders.length, start });
  const limit = view.races[draft.race]?.effects?.trade_limit ?? 0;
  return (
    <>
      {sector && (
        <SectorCard view={view} id={sector}>
          <SectorOrders {...{ draft, sector }} onSketch={add} />
        </SectorCard>
      )}
      <div class="row orders-title">
        <h2>{t("title", { n: view.turn })}</h2>
        <span class={state === "sealed" ? "chip tone-good" : "chip tone-warn"} role="status">
          <Icon name={state === "sealed" ? "lock" : "edit"} />
          {t(state === "overtaken" ? "changed" : state)}
        </span>
      </div>
      {orders.length === 0 && state !== "sealed" && <p class="muted">{t("how")}</p>}
      {orders.length > 0 && (
        <ol class="orders">
          {orders.map((order, index) => (
            <Row
              key={index}
              {...{ draft, order }}
              line={lineAt(index)}
              onEdit={() => edit({ index, start: order })}
              onRemove={() => draft.set(orders.filter((_, at) => at !== index))}
            />
          ))}
        </ol>
      )}
      {plan && plan.trade > limit && <Notice tone="warn">{t("overTrade", { n: limit })}</Notice>}
      <ProblemNotice problem={problem} />
      {state === "sealed" && <p class="muted">{t("sealedHow")}</p>}
      {state === "changed" && (
        <Button icon="undo" onClick={() => draft.set()}>
          {t("revert")}
        </Button>
      )}
      <h3 class="eyebrow">{t("add")}</h3>
      <div class="orders-add">
        {OFFERED.map((name) => (
          <Button key={name} onClick={() => add({ do: name })}>
            {deed(name)}
          </Button>
        ))}
      </div>
      <Deadline {...{ campaign, view }} sealed={view.sealed} />
      <Foot {...{ draft, plan, stale }} />
      {edited && <OrderDialog draft={draft} {...edited} onClose={() => edit(undefined)} />}
    </>
  );
}
