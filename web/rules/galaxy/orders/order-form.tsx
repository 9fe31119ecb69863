// One order's fields, with the choices that the server offers its race.
import { bind } from "../../../lib/entry/bind";
import { dictionary } from "../../../lib/i18n";
import { CheckField, NumberField, SelectField, Stepper } from "../../../lib/ui/fields";
import { holderOf } from "../chart/turns";
import type { Operation, Trait } from "../view";
import { operation, raceName, technology, term, trait } from "../words/terms";
import { formOf, type Picked, type Seat, type Sketch, tidied } from "./sketch";

const t = dictionary("galaxy.orders.order-form", {
  amount: "How much R",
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

function choiceOf({ view, options }: Seat, name: Picked, value: string) {
  if (name === "trait")
    return { value, label: `${technology(value as Trait)} (${trait(value as Trait)})` };
  if (name === "sector")
    return { value, label: `${value} · ${raceName(view, holderOf(view.sectors[value]))}` };
  if (name !== "operation") return { value, label: raceName(view, value) };
  const { locked, needs } = options.operations[value as Operation];
  const plain = operation(value as Operation);
  const label = locked && needs ? t("locked", { name: plain, trait: trait(needs) }) : plain;
  return { value, label, disabled: locked };
}

export function OrderForm(props: { seat: Seat; order: Sketch; onChange(order: Sketch): void }) {
  const { seat, order, onChange } = props;
  const [picks, count] = formOf(seat, order);
  const field = bind(order, (next) =>
    onChange(next.operation === order.operation ? next : tidied(seat, next)),
  );
  const step = ["trade", "send"].includes(order.do) ? 1 : seat.options.prices.step;
  const limit = seat.view.races[seat.race]?.effects?.trade_limit ?? 0;
  return (
    <>
      {(Object.entries(picks) as [Picked, string[]][]).map(([name, offered]) => (
        <SelectField
          key={name}
          required
          label={term(name)}
          hint={name === "operation" && order.operation && t(order.operation)}
          blank={offered.length > 0 ? "—" : t("none")}
          options={offered.map((value) => choiceOf(seat, name, value))}
          {...field.text(name)}
        />
      ))}
      {count === "waves" && (
        <>
          <Stepper label={term("waves")} min={1} placeholder="1" {...field.number(count)} />
          <CheckField label={term("peaceful")} {...field.flag("peaceful")} />
        </>
      )}
      {count === "r" && (
        <Stepper
          required
          label={t("amount")}
          hint={order.do === "trade" && t("limit", { n: limit })}
          {...{ min: step, step, ...field.number(count) }}
        />
      )}
      {count === "duty" && (
        <NumberField
          label={term(count)}
          min={0}
          max={100}
          placeholder="0"
          {...field.number(count)}
        />
      )}
    </>
  );
}
