// One order's form, with its cost and odds as it is filled in.
import { useState } from "preact/hooks";
import { dictionary } from "../../../lib/i18n";
import { Button } from "../../../lib/ui/button";
import { Dialog } from "../../../lib/ui/dialog";
import { CheckField, NumberField, SelectField, Stepper } from "../../../lib/ui/fields";
import { ProblemNotice } from "../../../lib/ui/notice";
import { common } from "../../../lib/ui/words";
import type { Operation, Order, Trait } from "../view";
import { deed } from "../words/orders";
import { operation, raceName, technology, term, trait } from "../words/terms";
import { type Draft, usePlan, withOrder } from "./draft";
import { Forecast } from "./forecast";
import { formOf, type Picked, type Sketch, tidied } from "./sketch";

const t = dictionary("galaxy.orders.order-dialog", {
  amount: "How much R",
  cost: "It costs {cost} R, and leaves {left} R.",
  locked: "{name} (needs {trait} 2)",
  limit: "You can trade for {n} R a turn in all, where borders are open to you.",
  none: "None in reach",
  recon: "Shows the target’s R, technologies and fortifications.",
  subversion: "One enemy sector defends at −1 this turn.",
  piracy: "One enemy sector’s income comes to you.",
  tech_theft: "Copies one level of a technology that you lack.",
  sabotage: "The target attacks one of your sectors at −1.",
  smuggling:
    "Your trade with the target passes a closed border, and pays no duty. Order the trade too.",
  uprising: "An enemy sector becomes independent, for good.",
  surprise_attack: "Your waves may go to one sector within twice your reach. Order the waves too.",
  blockade: "The target earns 1 R less for each of its sectors.",
  iron_curtain: "Every attack on you fails, and you neither attack nor colonise.",
  crisis: "The target loses the last wave that it ordered.",
  secret_lab: "One enemy sector’s income becomes your research points.",
});

function choiceOf({ view, options }: Draft, name: Picked, value: string) {
  if (name === "trait")
    return { value, label: `${technology(value as Trait)} (${trait(value as Trait)})` };
  if (name === "sector") {
    const { owner, independent } = view.sectors[value] ?? {};
    return { value, label: `${value} · ${raceName(view, independent ? "independent" : owner)}` };
  }
  if (name !== "operation") return { value, label: raceName(view, value) };
  const { locked, needs } = options.operations[value as Operation];
  const plain = operation(value as Operation);
  const label = locked && needs ? t("locked", { name: plain, trait: trait(needs) }) : plain;
  return { value, label, disabled: locked };
}

function Fields(props: { draft: Draft; order: Sketch; change(part: Partial<Sketch>): void }) {
  const { draft, order, change } = props;
  const [picks, count] = formOf(order, draft.options);
  const step = ["trade", "send"].includes(order.do) ? 1 : draft.options.prices.step;
  const limit = draft.view.races[draft.race]?.effects?.trade_limit ?? 0;
  return (
    <>
      {(Object.entries(picks) as [Picked, string[]][]).map(([name, offered]) => (
        <SelectField
          key={name}
          required
          label={term(name)}
          hint={name === "operation" && order.operation && t(order.operation)}
          blank={offered.length > 0 ? "—" : t("none")}
          value={order[name] ?? ""}
          options={offered.map((value) => choiceOf(draft, name, value))}
          onChange={(value) => change({ [name]: value })}
        />
      ))}
      {count === "waves" && (
        <>
          <Stepper
            required
            label={term("waves")}
            min={1}
            value={order.waves}
            onChange={(waves) => change({ waves })}
          />
          <CheckField
            label={term("peaceful")}
            value={!!order.peaceful}
            onChange={(peaceful) => change({ peaceful })}
          />
        </>
      )}
      {count === "r" && (
        <Stepper
          required
          label={t("amount")}
          hint={order.do === "trade" && t("limit", { n: limit })}
          {...{ min: step, step, value: order.r }}
          onChange={(r) => change({ r })}
        />
      )}
      {count === "duty" && (
        <NumberField
          required
          label={term("duty")}
          min={0}
          max={100}
          value={order.duty}
          onChange={(duty) => change({ duty })}
        />
      )}
    </>
  );
}

/** `index` is the order's place in the draft: one past the end for a new one. */
export function OrderDialog(props: {
  draft: Draft;
  index: number;
  start: Sketch;
  onClose(): void;
}) {
  const { draft, index, onClose } = props;
  const [sketch, setSketch] = useState<Sketch>({
    waves: 1,
    duty: 0,
    r: draft.options.prices.step,
    ...props.start,
  });
  const order = tidied(sketch, draft.options);
  const whole = Object.values(order).every((value) => value !== undefined);
  const orders = whole ? withOrder(draft.orders, index, order as Order) : undefined;
  const { plan, lineAt, stale, problem } = usePlan(draft, orders);
  const line = lineAt(index);
  const keep = () => {
    if (!orders) return;
    draft.set(orders);
    onClose();
  };
  const footer = (
    <>
      <Button onClick={onClose}>{common("cancel")}</Button>
      <Button type="submit" kind="primary">
        {common("confirm")}
      </Button>
    </>
  );
  return (
    <Dialog title={deed(order.do)} {...{ onClose, footer }} onSubmit={keep}>
      <Fields {...{ draft, order }} change={(part) => setSketch({ ...sketch, ...part })} />
      <div class="order-outlook" role="status" aria-busy={whole && stale}>
        {plan && line && !line.refused && <p>{t("cost", { cost: line.cost, left: plan.left })}</p>}
        <Forecast line={line} />
        <ProblemNotice problem={problem} />
      </div>
    </Dialog>
  );
}
