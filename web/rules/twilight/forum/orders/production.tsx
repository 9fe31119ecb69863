// Building and research, and paying for both.
import { bind } from "../../../../lib/entry/bind";
import type { Id } from "../../../../lib/protocol";
import { CheckField, SelectField } from "../../../../lib/ui/fields";
import { UnitSteppers } from "../../board/units";
import { Ticks, worthOptions } from "../../panels/ticks";
import { atLeast } from "../../units";
import type { Units } from "../../view";
import { fieldNames } from "../../words/commands";
import { optionsOf, planetName, priceText, systemOptions } from "../../words/names";
import type { OrderOf } from "../order";
import { t } from "../words/orders";
import { term } from "../words/terms";
import { Choices } from "./choices";
import type { Editing } from "./draft";
import { left } from "./offers";
import { Tallies } from "./pickers";

type Building = Editing<OrderOf<"build">>;

function Payment<O extends OrderOf<"build" | "research">>(props: Editing<O>) {
  const { sheet, order, plan, onChange } = props;
  const { view, player, legal } = sheet;
  const { planets, goods = view.players[player]?.goods ?? 0 } = plan;
  const isLeft = (id: Id) => !planets || id in planets || order.pay?.includes(id);
  return (
    <Ticks
      label={term("pay")}
      hint={t("payHint", { n: goods })}
      options={worthOptions(view, legal[order.do]?.planets).filter(({ value }) => isLeft(value))}
      value={order.pay}
      onChange={(pay) => onChange({ ...order, pay })}
    />
  );
}

function Bill({ plan: { price, means = 0, tallies } }: Building) {
  if (price === undefined) return null;
  return (
    <p class="row order-totals inset order-bill" role="status">
      <b>{t("price", { n: price })}</b>
      <span>{t("means", { n: means })}</span>
      <Tallies of={tallies} />
    </p>
  );
}

export function Build(props: Building) {
  const { sheet, order, onChange } = props;
  const { view, legal, player } = sheet;
  const { units: most = {}, docks = [], sites = [] } = legal.build?.systems[order.system] ?? {};
  const field = bind(order, onChange);
  const planets = (ids: Id[]) => optionsOf(ids, (id) => planetName(view, id));

  const setUnits = (units: Units) =>
    onChange({ ...order, units, site: units.dock ? (order.site ?? sites[0]) : undefined });
  return (
    <>
      <SelectField
        label={fieldNames("system")}
        options={systemOptions(view, [
          ...new Set([order.system, ...left(sheet, "build", "system")]),
        ])}
        value={order.system}
        onChange={(system) => onChange({ do: "build", system, units: {} })}
      />
      {legal.build?.strategy && (
        <CheckField
          label={term("strategy")}
          hint={t("favoured", legal.build.strategy)}
          {...field.flag("strategy")}
        />
      )}
      <Bill {...props} />
      <UnitSteppers
        most={atLeast(most, order.units)}
        note={(unit) => priceText(view, player, unit)}
        value={order.units}
        onChange={setUnits}
      />
      {docks.length > 1 && (
        <SelectField
          label={t("troopsTo")}
          options={planets(docks)}
          value={order.planet ?? docks[0] ?? ""}
          onChange={(planet) => onChange({ ...order, planet })}
        />
      )}
      {order.site && (
        <SelectField label={term("site")} options={planets(sites)} {...field.text("site")} />
      )}
      <Payment {...props} />
    </>
  );
}

export function Research(props: Editing<OrderOf<"research">>) {
  return (
    <>
      <Choices {...props} />
      <Payment {...props} />
    </>
  );
}
