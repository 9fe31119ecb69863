// The sheet on which one seat's orders are written, tried on the server and sealed.
import "./sealed-sheet.css";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { isPassing } from "../../lib/api";
import type { Campaign, EventOf } from "../../lib/campaign";
import { EntryButton } from "../../lib/entry/button";
import { type Answer, usePreview } from "../../lib/hooks";
import type { Command, Preview, Problem, View } from "../../lib/protocol";
import { refusalText } from "../../lib/refusals";
import { useStore } from "../../lib/store";
import { Button } from "../../lib/ui/button";
import { Icon } from "../../lib/ui/icon";
import { Notice, ProblemNotice } from "../../lib/ui/notice";
import type { KeptOrders } from "./kept-orders";
import { t } from "./sealed-words";

/** What the server makes of a list. */
export interface Trial<Order, Plan = unknown> {
  /** The last plan that came, with the orders that it is about. Offline there is none. */
  last?: { plan: Plan; orders: Order[] };
  /** The next is on its way. */
  stale: boolean;
  problem?: Problem;
  /** The order that `problem` is about. */
  refused?: Order;
}

/** `planOf` finds the game's plan in a preview or in its refusal. */
export function useTrial<V extends View, Order, Plan>(
  campaign: Campaign<V>,
  command: (Command & { orders: Order[] }) | undefined,
  planOf: (answer: Answer<Preview<EventOf<V>>>) => Plan | undefined,
): Trial<Order, Plan> {
  const answer = usePreview(campaign, command);
  const last = useRef<Trial<Order, Plan>["last"]>(undefined);
  const { problem, loading } = answer;
  if (useStore(campaign.live.link) !== "live" || (problem && isPassing(problem)))
    return { stale: false };
  const plan = planOf(answer);
  if (plan && command) last.current = { plan, orders: command.orders };
  const [, at] = /orders\[(\d+)\]/.exec(problem?.field ?? problem?.faults?.[0]?.place ?? "") ?? [];
  return { last: last.current, stale: loading, problem, refused: command?.orders[Number(at)] };
}

interface Props<V extends View, Order> {
  campaign: Campaign<V>;
  title: string;
  draft: KeptOrders<Order>;
  trial: Trial<Order>;
  /** The game's two commands. The first is absent while an order is not filled in. */
  seal?: Command;
  withdraw: Command;
  /** Beside the title, and beside the button. */
  aside?: ComponentChildren;
  foot?: ComponentChildren;
  children: ComponentChildren;
}

function Sending<V extends View, Order>(props: Props<V, Order>) {
  const { campaign, draft, trial } = props;
  if (draft.state === "sealed")
    return (
      <EntryButton
        key="withdraw"
        {...{ campaign }}
        command={props.withdraw}
        button={{ icon: "undo" }}
      >
        {t("withdraw")}
      </EntryButton>
    );
  const some = draft.orders.length > 0;
  return (
    <EntryButton
      key="seal"
      campaign={campaign}
      command={trial.problem ? undefined : props.seal}
      button={{ icon: "lock", kind: some ? "primary" : "plain" }}
    >
      {t(some ? "send" : "pass")}
    </EntryButton>
  );
}

export function SealedSheet<V extends View, Order>(props: Props<V, Order>) {
  const { draft, trial } = props;
  const { state } = draft;
  const sealed = state === "sealed";
  const faulty = trial.refused ? draft.orders.indexOf(trial.refused) + 1 : 0;
  return (
    <form
      class="stack order-sheet"
      aria-busy={trial.stale}
      onSubmit={(event) => event.preventDefault()}
    >
      <header>
        <h2>{props.title}</h2>
        {props.aside}
        <span class={sealed ? "chip tone-good" : "chip tone-warn"} role="status">
          <Icon name={sealed ? "lock" : "edit"} />
          {t(state === "overtaken" ? "changed" : state)}
        </span>
      </header>
      {props.children}
      <div class="frame-foot order-sending">
        {state === "overtaken" && <Notice tone="warn">{t("overtaken")}</Notice>}
        {sealed && <small class="tone-good">{t("received")}</small>}
        {!faulty && <ProblemNotice problem={trial.problem} />}
        {faulty > 0 && props.seal && trial.problem && (
          <small class="tone-danger">
            {t("mend", { n: faulty })} {refusalText(trial.problem)}
          </small>
        )}
        {props.foot}
        <Sending {...props} />
        {!sealed && state !== "unsent" && (
          <Button icon="undo" label={t("revert")} onClick={() => draft.set()} />
        )}
      </div>
    </form>
  );
}
