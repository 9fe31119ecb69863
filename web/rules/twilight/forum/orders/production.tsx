// Building and research, and paying for both.
import type { Id } from "../../../../lib/protocol";
import { CheckField, SelectField } from "../../../../lib/ui/fields";
import { UnitSteppers } from "../../board/units";
import { count, only, unitList, unitValues } from "../../units";
import type { Unit, Units } from "../../view";
import { fieldNames } from "../../words/commands";
import { planetName, systemName } from "../../words/names";
import { t } from "../words/orders";
import { term } from "../words/terms";
import { Choices } from "./choices";
import type { Editing, OrderOf, Sheet } from "./draft";
import { optionsOf, Tally, Ticks, worthOptions } from "./pickers";

type Building = Editing<OrderOf<"build">>;

function Payment<O extends OrderOf<"build" | "research">>({ sheet, order, onChange }: Editing<O>) {
  const { view, player, legal, others } = sheet;
  const spent = others.flatMap((other) => ("pay" in other && other.pay) || []);
  const ready = worthOptions(view, legal[order.do]?.planets);
  return (
    <Ticks
      label={term("pay")}
      hint={t("payHint", { n: view.players[player]?.goods ?? 0 })}
      options={ready.filter(({ value }) => !spent.includes(value))}
      value={order.pay}
      onChange={(pay) => onChange({ ...order, pay })}
    />
  );
}

/** The systems where no other order builds, the largest yard first. */
export function freeYards({ legal, others }: Sheet): Id[] {
  return Object.entries(legal.build?.systems ?? {})
    .filter(([id]) => !others.some((other) => other.do === "build" && other.system === id))
    .sort(([, a], [, b]) => b.capacity - a.capacity)
    .map(([id]) => id);
}

function Bill({ sheet: { view, player, legal }, order }: Building) {
  const { systems, prices = {}, planets = {}, strategy } = legal.build ?? {};
  const { capacity = 0, ships = 0 } = systems?.[order.system] ?? {};
  const bonus = order.strategy ? strategy : undefined;
  const listed = unitList(order.units).reduce((all, [unit, n]) => all + n * (prices[unit] ?? 0), 0);
  const price = Math.max(0, Math.ceil(listed) - (bonus?.resources ?? 0));
  const launched = count(only(view.forum.kinds.ships, order.units));
  const goods = view.players[player]?.goods ?? 0;
  const means = Object.values(planets).reduce((all, n) => all + n, goods);
  return (
    <p class="order-totals order-bill" role="status">
      <b>{t("price", { n: price })}</b>
      <span>{t("means", { n: means })}</span>
      <Tally
        of="made"
        n={count({ ...order.units, dock: 0 })}
        room={capacity + (bonus?.capacity ?? 0)}
      />
      <Tally of="launched" n={launched} room={ships} />
    </p>
  );
}

export function Build(props: Building) {
  const { sheet, order, onChange } = props;
  const { view, legal, player } = sheet;
  const { units: most = {}, docks = [], sites = [] } = legal.build?.systems[order.system] ?? {};
  const planets = (ids: Id[]) => optionsOf(ids, (id) => planetName(view, id));
  const priceOf = (unit: Unit) => {
    const { per, cost } = unitValues(view, player)[unit];
    return t(per > 1 ? "lot" : "cost", { n: per, price: cost });
  };
  const setUnits = (units: Units) =>
    onChange({ ...order, units, site: units.dock ? (order.site ?? sites[0]) : undefined });
  return (
    <>
      <SelectField
        label={fieldNames("system")}
        options={optionsOf(freeYards(sheet), (id) => systemName(view, id))}
        value={order.system}
        onChange={(system) => onChange({ do: "build", system, units: {} })}
      />
      {legal.build?.strategy && (
        <CheckField
          label={term("strategy")}
          hint={t("favoured", legal.build.strategy)}
          value={!!order.strategy}
          onChange={(on) => onChange({ ...order, strategy: on || undefined })}
        />
      )}
      <Bill {...props} />
      <UnitSteppers most={most} note={priceOf} value={order.units} onChange={setUnits} />
      {docks.length > 1 && (
        <SelectField
          label={t("troopsTo")}
          options={planets(docks)}
          value={order.planet ?? docks[0] ?? ""}
          onChange={(planet) => onChange({ ...order, planet })}
        />
      )}
      {order.site && (
        <SelectField
          label={term("site")}
          options={planets(sites)}
          value={order.site}
          onChange={(site) => onChange({ ...order, site })}
        />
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
