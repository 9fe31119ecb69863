// Activations, transfers and jumps, drawn on the map; and F8's muster.
import type { Id } from "../../../../lib/protocol";
import { SelectField } from "../../../../lib/ui/fields";
import { useOverlay } from "../../board/overlay";
import { UnitChips } from "../../board/units";
import { replaced, some } from "../../lists";
import { fieldNames } from "../../words/commands";
import { systemOptions } from "../../words/names";
import { type Move, type OrderOf, slotsOf, targetsOf } from "../order";
import { t } from "../words/orders";
import { type Editing, reachOf } from "./draft";
import { Fleets } from "./fleet";
import { Forecast } from "./forecast";
import { ArrivalForm } from "./landing";
import { left } from "./offers";
import { Group, Tallies } from "./pickers";

/** Other targets leave nothing of the old order standing. */
const aimed = (move: Move, at: number, system: Id): Move =>
  move.do === "transfer"
    ? { do: move.do, systems: replaced(move.systems, at, system) }
    : { do: move.do, system };

function Aiming({ lit, chosen, onTap }: { lit: Id[]; chosen: Id[]; onTap(system: Id): void }) {
  useOverlay({ lit, chosen, focus: lit }, onTap);
  return null;
}

export function Movement(props: Editing<Move>) {
  const { sheet, order, plan, onChange } = props;
  const { view } = sheet;
  const slots = slotsOf(order);
  const vacant = slots.indexOf("");
  const offered = left(sheet, order.do, "system").filter((id) => !slots.includes(id));
  const inReach = offered.filter((id) => Object.keys(reachOf(sheet, order)[id] ?? {}).length > 0);
  const options = (own: Id) =>
    systemOptions(view, [...new Set([own, ...inReach, ...offered])].filter(Boolean));
  return (
    <>
      {slots.map((system, at) => (
        <SelectField
          key={at}
          label={order.do === "jump" ? fieldNames("wormhole") : t(at === 0 ? "target" : "second")}
          hint={at === vacant && t("onMap")}
          blank="—"
          options={options(system)}
          value={system}
          onChange={(id) => onChange(aimed(order, at, id))}
        />
      ))}
      {vacant < 0 ? (
        <Fleets {...props} />
      ) : (
        <Aiming
          lit={some(inReach) ?? offered}
          chosen={targetsOf(order)}
          onTap={(system) => onChange(aimed(order, vacant, system))}
        />
      )}
      {vacant < 0 &&
        plan.arrivals?.map((arrival) => (
          <ArrivalForm key={arrival.system} {...props} arrival={arrival} />
        ))}
    </>
  );
}

export function Muster(props: Editing<OrderOf<"muster">>) {
  const { units, tallies, battle } = props.plan;
  return (
    <>
      <p class="muted">{t("mustered")}</p>
      <Fleets {...props} />
      {units && (
        <Group title={t("inBattle")}>
          <UnitChips units={units} />
          <p class="row order-totals">
            <Tallies of={tallies} />
          </p>
        </Group>
      )}
      <Forecast view={props.sheet.view} battle={battle} hint={t("finalHint")} />
    </>
  );
}
