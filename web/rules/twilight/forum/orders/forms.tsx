// Each order's form, and how a new order of that kind starts.

import type { FunctionComponent } from "preact";
import { Choice, Stepper } from "../../../../lib/ui/fields";
import { UnitSteppers } from "../../board/units";
import { ItemCard } from "../../panels/items";
import { count } from "../../units";
import { fieldNames } from "../../words/commands";
import { unitName } from "../../words/names";
import type { Deed, Order } from "../order";
import { deedHint } from "../words/deeds";
import { t } from "../words/orders";
import { term } from "../words/terms";
import { Choices } from "./choices";
import type { Editing, OrderOf, Sheet } from "./draft";
import { holdings, stackAt } from "./forces";
import { Movement } from "./movement";
import { Muster } from "./muster";
import { firstChoices } from "./offers";
import { optionsOf, PlaceField, placesOf, Ticks, worthOptions } from "./pickers";
import { Build, freeYards, Research } from "./production";
import { lossName } from "./summary";

type Form<D extends Deed> = FunctionComponent<Editing<OrderOf<D>>>;

const Losses: Form<"losses"> = ({ sheet: { legal }, order, onChange }) => (
  <>
    <Ticks
      ranked
      label={term("order")}
      hint={t("lossHint")}
      options={optionsOf(legal.losses?.order ?? [], lossName)}
      value={order.order}
      onChange={(losses) => onChange({ ...order, order: losses })}
    />
    <Ticks
      ranked
      label={term("cargo")}
      options={optionsOf(legal.losses?.cargo ?? [], (unit) => unitName(unit))}
      value={order.cargo}
      onChange={(cargo) => onChange({ ...order, cargo })}
    />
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

const Vote: Form<"vote"> = ({ sheet: { view, legal }, order, onChange }) => {
  const { votes = 0, per_influence = 0, planets = {} } = legal.vote ?? {};
  const spent = (order.planets ?? []).reduce((all, id) => all + (planets[id] ?? 0), 0);
  return (
    <>
      <ItemCard view={view} id={view.forum.bill ?? ""} />
      <Choice
        label={t("ballot")}
        options={optionsOf<"aye" | "no">(["aye", "no"], (side) => term(side))}
        value={order.aye ? "aye" : "no"}
        onChange={(side) => onChange({ ...order, aye: side === "aye" })}
      />
      {per_influence > 0 && (
        <Ticks
          label={t("spend")}
          options={worthOptions(view, planets)}
          value={order.planets}
          onChange={(chosen) => onChange({ ...order, planets: chosen })}
        />
      )}
      <p class="order-totals" role="status">
        <b>{t("votes", { n: votes + Math.floor(spent * per_influence) })}</b>
      </p>
    </>
  );
};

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
    hint={deedHint("fleet_limit")}
    min={sheet.legal.fleet_limit?.min}
    max={sheet.legal.fleet_limit?.max}
    value={order.limit}
    onChange={(limit = order.limit) => onChange({ ...order, limit })}
  />
);

const FORMS: { [D in Deed]?: Form<D> } = {
  activate: Movement,
  transfer: Movement,
  jump: Movement,
  losses: Losses,
  build: Build,
  research: Research,
  hire: Hire,
  vote: Vote,
  scrap: Scrap,
  fleet_limit: FleetLimit,
  muster: Muster,
};

export const formOf = (deed: Deed) => (FORMS[deed] ?? Choices) as FunctionComponent<Editing>;

export function blankOrder(sheet: Sheet, deed: Deed): Order {
  const { view, player } = sheet;
  const fields: { [D in Deed]?: Omit<OrderOf<D>, "do"> } = {
    activate: { system: "" },
    jump: { system: "" },
    transfer: { systems: ["", ""] },
    build: { system: freeYards(sheet)[0] ?? "", units: {} },
    hire: postings(sheet)[0],
    vote: { aye: true },
    scrap: { ...garrisons(sheet)[0], units: {} },
    fleet_limit: { limit: view.players[player]?.fleet_limit ?? 0 },
    muster: { fleets: [] },
  };
  return { do: deed, ...firstChoices(sheet, deed), ...fields[deed] } as Order;
}
