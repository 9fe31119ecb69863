// Each order's form, and how a new order of that kind starts.

import type { FunctionComponent } from "preact";
import type { Id } from "../../../../lib/protocol";
import { CheckField, Choice, SelectField, Stepper } from "../../../../lib/ui/fields";
import { UnitSteppers } from "../../board/units";
import { ItemCard } from "../../panels/items";
import { CARGO, count, unitList, unitValues } from "../../units";
import type { Loss } from "../../view";
import { fieldNames } from "../../words/commands";
import { planetName, systemName, unitName } from "../../words/names";
import type { Deed, Order } from "../order";
import { t } from "../words/orders";
import { term } from "../words/terms";
import { Choices, firstChoices } from "./choices";
import type { Editing, OrderOf, Sheet } from "./draft";
import { holdings, stackAt } from "./forces";
import { Movement, Muster } from "./movement";
import { optionsOf, PlaceField, placesOf, Ticks, worthOptions } from "./pickers";
import { lossName } from "./summary";

type Form<D extends Deed> = FunctionComponent<Editing<OrderOf<D>>>;

const LOSSES: Loss[] = [
  "armour",
  "mercenary",
  "fighter",
  "destroyer",
  "empty_carrier",
  "cruiser",
  "loaded_carrier",
  "dreadnought",
  "war_sun",
  "flagship",
  "infantry",
  "shock_troop",
  "tank",
];

const Losses: Form<"losses"> = ({ order, onChange }) => (
  <>
    <Ticks
      ranked
      label={term("order")}
      hint={t("lossHint")}
      options={optionsOf(LOSSES, lossName)}
      value={order.order}
      onChange={(losses) => onChange({ ...order, order: losses })}
    />
    <Ticks
      ranked
      label={term("cargo")}
      options={optionsOf(CARGO, (unit) => unitName(unit))}
      value={order.cargo}
      onChange={(cargo) => onChange({ ...order, cargo })}
    />
  </>
);

const Spy: Form<"spy"> = (props) => {
  const { sheet, order } = props;
  const onChange = (next: typeof order) =>
    props.onChange({ ...next, planet: next.planets?.find((id) => id === next.planet) });
  return (
    <>
      <Choices {...{ sheet, order, onChange }} />
      {order.planets && (
        <SelectField
          label={t("discard")}
          blank="—"
          options={optionsOf(order.planets, (id) => planetName(sheet.view, id))}
          value={order.planet ?? ""}
          onChange={(planet) => onChange({ ...order, planet })}
        />
      )}
    </>
  );
};

const Payment: Form<"build" | "research"> = ({ sheet, order, onChange }) => {
  const { view, player } = sheet;
  const spent = sheet.others.flatMap((other) => ("pay" in other && other.pay) || []);
  const ready = Object.entries(view.planets)
    .filter(([id, planet]) => planet.owner === player && !planet.exhausted && !spent.includes(id))
    .map(([id, { resources }]) => [id, resources]);
  return (
    <Ticks
      label={term("pay")}
      hint={t("payHint", { n: view.players[player]?.goods ?? 0 })}
      options={worthOptions(view, Object.fromEntries(ready))}
      value={order.pay}
      onChange={(pay) => onChange({ ...order, pay })}
    />
  );
};

/** The systems to build in, the largest yard first. */
function yardsOf({ legal }: Sheet): Id[] {
  const yards = Object.entries(legal.build?.systems ?? {});
  return yards.sort(([, a], [, b]) => b.capacity - a.capacity).map(([id]) => id);
}

const Build: Form<"build"> = (props) => {
  const { sheet, order, onChange } = props;
  const { view, legal, player } = sheet;
  const yards = legal.build?.systems ?? {};
  const { units = {}, capacity = 0, docks = [], sites = [] } = yards[order.system] ?? {};
  const values = unitValues(view, player);
  const price = unitList(order.units).reduce(
    (total, [unit, n]) => total + Math.ceil(n / values[unit].per) * values[unit].cost,
    0,
  );
  const planets = (ids: Id[]) => optionsOf(ids, (id) => planetName(view, id));
  return (
    <>
      <SelectField
        label={fieldNames("system")}
        options={optionsOf(yardsOf(sheet), (id) => systemName(view, id))}
        value={order.system}
        onChange={(system) => onChange({ do: "build", system, units: {} })}
      />
      {legal.build?.strategy && (
        <CheckField
          label={term("strategy")}
          value={!!order.strategy}
          onChange={(on) => onChange({ ...order, strategy: on || undefined })}
        />
      )}
      <UnitSteppers
        most={units}
        note={(unit) =>
          t(values[unit].per > 1 ? "lot" : "cost", {
            n: values[unit].per,
            price: values[unit].cost,
          })
        }
        value={order.units}
        onChange={(next) =>
          onChange({
            ...order,
            units: next,
            site: next.dock ? (order.site ?? sites[0]) : undefined,
          })
        }
      />
      <p class="order-total" role="status">
        {t("bill", {
          n: count({ ...order.units, dock: 0 }),
          room: order.strategy ? `${capacity} + 2` : capacity,
          price,
        })}
      </p>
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
};

const Research: Form<"research"> = (props) => (
  <>
    <Choices {...props} />
    <Payment {...props} />
  </>
);

const Sign: Form<"sign"> = (props) => (
  <>
    <Choices {...props} />
    <small class="muted">{t("signHint")}</small>
  </>
);

const postings = ({ legal }: Sheet) => placesOf(legal.hire ?? { systems: [], planets: [] });

const Hire: Form<"hire"> = ({ sheet, order, onChange }) => (
  <>
    <Choices {...{ sheet, order, onChange }} />
    <PlaceField
      view={sheet.view}
      places={postings(sheet)}
      value={order}
      onChange={(place) => onChange({ ...order, ...place })}
    />
  </>
);

const Vote: Form<"vote"> = ({ sheet: { view, legal }, order, onChange }) => (
  <>
    <ItemCard view={view} id={view.forum.bill ?? ""} />
    <Choice
      label={t("ballot")}
      options={optionsOf<"aye" | "no">(["aye", "no"], (side) => term(side))}
      value={order.aye ? "aye" : "no"}
      onChange={(side) => onChange({ ...order, aye: side === "aye" })}
      hint={t("votes", { n: legal.vote?.votes ?? 0, present: legal.vote?.representatives ?? 0 })}
    />
    {!!legal.vote?.representatives && (
      <Ticks
        label={t("spend")}
        options={worthOptions(view, legal.vote.planets)}
        value={order.planets}
        onChange={(planets) => onChange({ ...order, planets })}
      />
    )}
  </>
);

const garrisons = (sheet: Sheet) =>
  placesOf(holdings(sheet)).filter((place) => count(stackAt(sheet, place).units) > 0);

const Scrap: Form<"scrap"> = ({ sheet, order, onChange }) => (
  <>
    <PlaceField
      view={sheet.view}
      places={garrisons(sheet)}
      value={order}
      onChange={(place) => onChange({ ...order, ...place, units: {} })}
    />
    <UnitSteppers
      most={stackAt(sheet, order).units}
      value={order.units}
      onChange={(units) => onChange({ ...order, units })}
    />
  </>
);

const FleetLimit: Form<"fleet_limit"> = ({ sheet, order, onChange }) => (
  <Stepper
    label={fieldNames("fleet_limit")}
    max={sheet.legal.fleet_limit?.max}
    value={order.limit}
    onChange={(limit = 0) => onChange({ ...order, limit })}
  />
);

const FORMS: { [D in Deed]?: Form<D> } = {
  spy: Spy,
  activate: Movement,
  transfer: Movement,
  jump: Movement,
  losses: Losses,
  build: Build,
  research: Research,
  sign: Sign,
  hire: Hire,
  vote: Vote,
  scrap: Scrap,
  fleet_limit: FleetLimit,
  muster: Muster,
};

export const formOf = (deed: Deed) => (FORMS[deed] ?? Choices) as FunctionComponent<Editing>;

export function blankOrder(sheet: Sheet, deed: Deed): Order {
  const { view, player, others } = sheet;
  const building = others.flatMap((order) => (order.do === "build" ? [order.system] : []));
  const fields: { [D in Deed]?: Omit<OrderOf<D>, "do"> } = {
    activate: { system: "" },
    jump: { system: "" },
    transfer: { systems: ["", ""] },
    build: {
      system: yardsOf(sheet).find((id) => !building.includes(id)) ?? yardsOf(sheet)[0] ?? "",
      units: {},
    },
    hire: postings(sheet)[0],
    vote: { aye: true },
    scrap: { ...garrisons(sheet)[0], units: {} },
    fleet_limit: { limit: view.players[player]?.fleet_limit ?? 0 },
    muster: { fleets: [] },
  };
  return { do: deed, ...firstChoices(sheet, deed), ...fields[deed] } as Order;
}
