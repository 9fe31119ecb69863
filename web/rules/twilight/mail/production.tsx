// M3: building at the end of an action. The price is the server's, from a preview.

import type { TwilightCommand } from "wire/twilight";
import type { Of } from "../../../lib/entry/traits";
import { usePreview } from "../../../lib/hooks";
import { dictionary } from "../../../lib/i18n";
import type { GameEvent, Id } from "../../../lib/protocol";
import { CheckField, Choice } from "../../../lib/ui/fields";
import { UnitSteppers } from "../board/units";
import { toggled } from "../lists";
import { count, unitValues } from "../units";
import type { Unit } from "../view";
import { fieldNames } from "../words/commands";
import { planetName, systemName } from "../words/names";
import { Foot, type Offered, Send, useChoice } from "./seat";
import type { MailEvent, MailView } from "./view";
import { mailFields } from "./words/commands";

const t = dictionary("twilight.mail.production", {
  capacity: "The docks here build up to {n} {n|unit|units}.",
  each: "{cost} each",
  batch: "{per} for {cost}",
  dock: "Troops and PDS go on",
  price: "Price {price}: {planets} from planets, {goods} in goods (of {have}).",
  nothing: "Build nothing",
});

function OneOf(props: {
  label: string;
  ids: Id[];
  name(id: Id): string;
  value?: Id;
  onChange(id: Id): void;
}) {
  const { ids, name, value = ids[0], ...field } = props;
  if (ids.length < 2) return null;
  return (
    <Choice {...field} value={value} options={ids.map((id) => ({ value: id, label: name(id) }))} />
  );
}

/** A first choice of who pays: the poorest planet that covers the rest, or else the richest. */
function suggested(planets: Record<Id, number>, price: number): Id[] {
  const rest = Object.entries(planets).filter(([, resources]) => resources > 0);
  rest.sort(([, a], [, b]) => a - b);
  const chosen: Id[] = [];
  for (let owed = price; owed > 0 && rest.length > 0; ) {
    const enough = rest.findIndex(([, resources]) => resources >= owed);
    for (const [id, resources] of rest.splice(enough, 1)) {
      chosen.push(id);
      owed -= resources;
    }
  }
  return chosen;
}

type Order = Omit<Of<TwilightCommand, "produce">, "player" | "exhaust">;
type Bill = Extract<MailEvent, { type: "produced" }>;

function useBill({ campaign, player }: Offered<"produce">["seat"], order: Order, exhaust: Id[]) {
  const { value } = usePreview(campaign, { ...order, player, exhaust });
  return value?.events.find((event: GameEvent): event is Bill => event.type === "produced");
}

function Payers(props: {
  view: MailView;
  planets: Record<Id, number>;
  exhaust: Id[];
  onChange(exhaust: Id[]): void;
}) {
  const { view, planets, exhaust, onChange } = props;
  return (
    <fieldset class="field">
      <legend>{mailFields("exhaust")}</legend>
      <div class="columns payers">
        {Object.entries(planets).map(([id, resources]) => (
          <CheckField
            key={id}
            label={`${planetName(view, id)} · ${resources}`}
            value={exhaust.includes(id)}
            onChange={() => onChange(toggled(exhaust, id))}
          />
        ))}
      </div>
    </fieldset>
  );
}

export function Produce({ seat, offer }: Offered<"produce">) {
  const { view, player } = seat;
  const systems = Object.keys(offer.systems);
  const about = [offer.systems, offer.planets];
  const first: Order = { type: "produce", system: systems[0], units: {} };
  const [order, setOrder] = useChoice(seat, "build", about, first);
  const [picked, pick] = useChoice<Id[] | undefined>(seat, "payers", about, undefined);
  const quote = useBill(seat, order, Object.keys(offer.planets));
  const exhaust = picked ?? suggested(offer.planets, quote?.price ?? 0);
  const bill = useBill(seat, order, exhaust);
  const yard = offer.systems[order.system ?? ""];
  const any = count(order.units) > 0;
  const values = unitValues(view, player);
  const price = (unit: Unit) => t(values[unit].per > 1 ? "batch" : "each", { ...values[unit] });
  const name = (id: Id) => planetName(view, id);
  const planets = exhaust.reduce((all, id) => all + (offer.planets[id] ?? 0), 0);
  return (
    <>
      <OneOf
        label={fieldNames("system")}
        ids={systems}
        name={(id) => systemName(view, id)}
        value={order.system}
        onChange={(system) => setOrder({ ...first, system })}
      />
      {!!yard?.capacity && <p class="muted">{t("capacity", { n: yard.capacity })}</p>}
      <UnitSteppers
        most={yard?.units ?? {}}
        note={price}
        value={order.units}
        onChange={(units) => setOrder({ ...order, units })}
      />
      <OneOf
        label={t("dock")}
        ids={yard?.docks ?? []}
        name={name}
        value={order.planet}
        onChange={(planet) => setOrder({ ...order, planet })}
      />
      {order.units.dock && (
        <OneOf
          label={mailFields("site")}
          ids={yard?.sites ?? []}
          name={name}
          value={order.site}
          onChange={(site) => setOrder({ ...order, site })}
        />
      )}
      <Payers {...{ view, exhaust }} planets={offer.planets} onChange={pick} />
      <Foot>
        {bill && (
          <p role="status">
            {t("price", { price: bill.price, planets, goods: bill.goods ?? 0, have: offer.goods })}
          </p>
        )}
        <Send
          seat={seat}
          command={{ ...order, exhaust }}
          instead={!any && t("nothing")}
          preview="first"
        />
      </Foot>
    </>
  );
}
