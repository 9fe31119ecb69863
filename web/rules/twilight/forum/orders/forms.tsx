// Each order's form, and how a new order of that kind starts.

import type { FunctionComponent } from "preact";
import { bind } from "../../../../lib/entry/bind";
import type { Id } from "../../../../lib/protocol";
import { Choice, SelectField, Stepper } from "../../../../lib/ui/fields";
import { ItemCard } from "../../panels/items";
import { Ticks, worthOptions } from "../../panels/ticks";
import { count, unitList } from "../../units";
import { fieldNames } from "../../words/commands";
import { optionsOf, planetName, unitName } from "../../words/names";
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
import { Wishes } from "./wishes";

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

const Revive: Form<"revive"> = (props) => {
  const { sheet, order, onChange } = props;
  const { view, legal } = sheet;
  const leads = (id: Id) => view.items[id]?.kind === "leader";
  return (
    <>
      <Choices
        {...props}
        onChange={(next) =>
          onChange({ ...next, planet: leads(next.item) ? next.planet : undefined })
        }
      />
      {leads(order.item) && (
        <SelectField
          label={fieldNames("planet")}
          blank={t("atHome")}
          options={optionsOf(legal.revive?.planets ?? [], (id) => planetName(view, id))}
          {...bind(order, onChange).text("planet")}
        />
      )}
    </>
  );
};

/** Annexing and stealing, which a strategy makes free unless planets are named. */
const Favour: Form<"annex" | "steal"> = (props) => {
  const { sheet, order, onChange } = props;
  const { price, spends_strategy } = sheet.legal[order.do] ?? {};
  return (
    <>
      <Choices {...props} />
      <Ticks
        label={term("pay")}
        options={worthOptions(sheet.view, price?.planets)}
        value={order.pay}
        onChange={(pay) => onChange({ ...order, pay })}
      />
      <small class="muted">
        {t(spends_strategy ? "free" : "bought", { n: price?.influence ?? 0 })}
      </small>
    </>
  );
};

function Ballot<O extends OrderOf<"vote" | "break_tie">>({
  sheet: { view, legal },
  order,
  onChange,
}: Editing<O>) {
  const options = legal[order.do]?.options;
  return (
    <>
      <ItemCard view={view} id={view.forum.bill ?? ""} />
      {options ? (
        <Choice
          list
          label={t("ballot")}
          options={optionsOf(options, String)}
          value={order.option}
          onChange={(option) => onChange({ ...order, option, aye: undefined })}
        />
      ) : (
        <Choice
          label={t("ballot")}
          options={optionsOf<"aye" | "no">(["aye", "no"], (side) => term(side))}
          value={order.aye ? "aye" : "no"}
          onChange={(side) => onChange({ ...order, aye: side === "aye", option: undefined })}
        />
      )}
    </>
  );
}

const Vote: Form<"vote"> = (props) => {
  const { sheet, order, plan, onChange } = props;
  const { view, legal } = sheet;
  const { per_influence = 0, planets = {} } = legal.vote ?? {};
  return (
    <>
      <Ballot {...props} />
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
  if (order.do === "break_tie") return <Ballot {...rest} order={order} />;
  if (order.do === "wish") return <Wishes {...rest} order={order} />;
  if (order.do === "revive") return <Revive {...rest} order={order} />;
  if (order.do === "annex" || order.do === "steal") return <Favour {...rest} order={order} />;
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
    case "interview":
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
      return { do: deed, item: first("item"), ...postings(sheet)[0] };
    case "vote":
    case "break_tie": {
      const option = legal[deed]?.options?.[0];
      return option ? { do: deed, option } : { do: deed, aye: true };
    }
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
  // Nobody is asked to hire blind: Bureaucracy sends for a mercenary first.
  const deeds = Object.keys(sheet.legal).filter(
    (name): name is Deed =>
      !!deedName.find(name) && (name !== "hire" || !!sheet.legal.hire?.items[0]),
  );
  deeds.sort((a, b) => Number(b === "muster") - Number(a === "muster"));
  return deeds.map((deed) => blankOrder(sheet, deed));
}
