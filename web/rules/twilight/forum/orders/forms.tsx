// Each order's form, and how a new order of that kind starts.

import type { FunctionComponent } from "preact";
import type { Id } from "../../../../lib/protocol";
import { Choice, Stepper } from "../../../../lib/ui/fields";
import { ItemCard } from "../../panels/items";
import { Ticks, worthOptions } from "../../panels/ticks";
import { count, unitList } from "../../units";
import { fieldNames } from "../../words/commands";
import { optionsOf, unitName } from "../../words/names";
import { type Deed, isMove, type Key, type Order, type OrderOf } from "../order";
import { deedHint, deedName } from "../words/deeds";
import { t } from "../words/orders";
import { term } from "../words/terms";
import { Choices } from "./choices";
import { type Editing, type Sheet, stackAt } from "./draft";
import { Movement, Muster } from "./movement";
import { left } from "./offers";
import { PlaceField, placesOf, StockField } from "./pickers";
import { Build, Research } from "./production";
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

const Hire: Form<"hire"> = ({ sheet, order, plan, onChange }) => (
  <>
    <Choices {...{ sheet, order, plan, onChange }} />
    <PlaceField
      view={sheet.view}
      places={postings(sheet)}
      value={order}
      onChange={(place) => onChange({ ...order, ...place })}
    />
  </>
);

const Vote: Form<"vote"> = ({ sheet: { view, legal }, order, plan, onChange }) => {
  const { per_influence = 0, planets = {} } = legal.vote ?? {};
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
      <p class="row order-totals" role="status">
        {plan.votes !== undefined && <b>{t("votes", { n: plan.votes })}</b>}
      </p>
    </>
  );
};

function garrisons(sheet: Sheet) {
  const { systems, planets } = sheet.view;
  const own = Object.keys(planets).filter((id) => planets[id]?.owner === sheet.player);
  const places = placesOf({ systems: Object.keys(systems), planets: own });
  return places.filter((place) => count(stackAt(sheet, place)?.units) > 0);
}

const Scrap: Form<"scrap"> = ({ sheet, order, onChange }) => (
  <>
    <PlaceField
      view={sheet.view}
      places={garrisons(sheet)}
      value={order}
      onChange={(place) => onChange({ ...order, ...place, units: {} })}
    />
    <StockField
      view={sheet.view}
      most={stackAt(sheet, order)}
      value={order}
      onChange={({ units = {} }) => onChange({ ...order, units })}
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

export function OrderForm({ order, ...rest }: Editing) {
  if (isMove(order)) return <Movement {...rest} order={order} />;
  if (order.do === "losses") return <Losses {...rest} order={order} />;
  if (order.do === "build") return <Build {...rest} order={order} />;
  if (order.do === "research") return <Research {...rest} order={order} />;
  if (order.do === "hire") return <Hire {...rest} order={order} />;
  if (order.do === "vote") return <Vote {...rest} order={order} />;
  if (order.do === "scrap") return <Scrap {...rest} order={order} />;
  if (order.do === "fleet_limit") return <FleetLimit {...rest} order={order} />;
  if (order.do === "muster") return <Muster {...rest} order={order} />;
  return <Choices {...rest} order={order} />;
}

/** It starts from the first of whatever is left. A system is left to the map. */
function blankOrder(sheet: Sheet, deed: Deed): Order {
  const { view, player, legal } = sheet;
  const first = (key: Key) => left(sheet, deed, key)[0] ?? "";
  const capacity = (id: Id) => legal.build?.systems[id]?.capacity ?? 0;
  switch (deed) {
    case "wish":
      return { do: deed, strategies: [] };
    case "spy":
    case "losses":
    case "approve":
      return { do: deed };
    case "ready":
    case "fire":
    case "activate":
    case "jump":
      return { do: deed, system: "" };
    case "close":
      return { do: deed, systems: [] };
    case "transfer":
      return { do: deed, systems: ["", ""] };
    case "annex":
    case "discard_marker":
    case "free_dock":
      return { do: deed, planet: first("planet") };
    case "build": {
      const [system = ""] = left(sheet, deed, "system").sort((a, b) => capacity(b) - capacity(a));
      return { do: deed, system, units: {} };
    }
    case "sign":
    case "hand_over":
      return { do: deed, item: first("item"), player: first("player") };
    case "break":
      return { do: deed, player: first("player") };
    case "sever":
      return { do: deed, between: first("between").split(" ") };
    case "hire":
      return { do: deed, item: first("item") || undefined, ...postings(sheet)[0] };
    case "vote":
      return { do: deed, aye: true };
    case "scrap":
      return { do: deed, ...garrisons(sheet)[0], units: {} };
    case "fleet_limit":
      return { do: deed, limit: view.players[player]?.fleet_limit ?? 1 };
    case "raise_limit":
      return { do: deed, unit: unitList(legal.raise_limit?.units)[0]?.[0] ?? "dock" };
    case "muster":
      return { do: deed, fleets: [] };
    default:
      return { do: deed, item: first("item") };
  }
}

/** One of each kind that is on offer. All else in the final battle is an afterthought. */
export function blankOrders(sheet: Sheet): Order[] {
  const deeds = Object.keys(sheet.legal).filter((name): name is Deed => !!deedName.find(name));
  deeds.sort((a, b) => Number(b === "muster") - Number(a === "muster"));
  return deeds.map((deed) => blankOrder(sheet, deed));
}
