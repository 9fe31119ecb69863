// M3: building at the end of an action. The price is the server's, from a preview.

import type { ComponentProps } from "preact";
import type { TwilightCommand } from "wire/twilight";
import { bind } from "../../../lib/entry/bind";
import type { Of } from "../../../lib/entry/traits";
import { usePreview } from "../../../lib/hooks";
import type { GameEvent, Id } from "../../../lib/protocol";
import { Choice } from "../../../lib/ui/fields";
import { UnitSteppers } from "../board/units";
import { Ticks, worthOptions } from "../panels/ticks";
import { count } from "../units";
import { fieldNames } from "../words/commands";
import { optionsOf, planetName, priceText, systemOptions } from "../words/names";
import { Finish, type Offered, useChoice } from "./seat";
import type { MailEvent } from "./view";
import { mailFields } from "./words/commands";
import { t } from "./words/screens";

/** It starts on the first, and is not shown while that is the only one. */
function OneOf(props: ComponentProps<typeof Choice<Id>>) {
  const [first, second] = props.options;
  return second ? <Choice {...props} value={props.value || first?.value} /> : null;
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

  const { text } = bind(order, setOrder);
  const named = (ids: Id[] = []) => optionsOf(ids, (id) => planetName(view, id));
  const planets = exhaust.reduce((all, id) => all + (offer.planets[id] ?? 0), 0);
  return (
    <>
      <OneOf
        label={fieldNames("system")}
        options={systemOptions(view, systems)}
        value={order.system}
        onChange={(system) => setOrder({ ...first, system })}
      />
      {!!yard?.capacity && <p class="muted">{t("capacity", { n: yard.capacity })}</p>}
      <UnitSteppers
        most={yard?.units ?? {}}
        note={(unit) => priceText(view, player, unit)}
        value={order.units}
        onChange={(units) => setOrder({ ...order, units })}
      />
      <OneOf label={t("dock")} options={named(yard?.docks)} {...text("planet")} />
      {order.units.dock && (
        <OneOf label={mailFields("site")} options={named(yard?.sites)} {...text("site")} />
      )}
      <Ticks
        label={mailFields("exhaust")}
        options={worthOptions(view, offer.planets)}
        value={exhaust}
        onChange={(next = []) => pick(next)}
      />
      <Finish
        seat={seat}
        command={{ ...order, exhaust }}
        instead={!any && t("buildNothing")}
        preview="first"
      >
        {bill && (
          <p role="status">
            {t("price", { price: bill.price, planets, goods: bill.goods ?? 0, have: offer.goods })}
          </p>
        )}
      </Finish>
    </>
  );
}
