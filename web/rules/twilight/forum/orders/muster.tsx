// F8: calling ships home for the final battle.

import { useOverlay } from "../../board/overlay";
import { UnitChips } from "../../board/units";
import { some } from "../../lists";
import { count } from "../../units";
import { t } from "../words/orders";
import type { Editing, OrderOf } from "./draft";
import { FleetForm } from "./fleet";
import { fleetList } from "./fleet-list";
import { gathered, kindsIn, routesOf, stackAt } from "./forces";
import { SpaceOdds } from "./forecast";
import { Group, Tally } from "./pickers";

export function Muster({ sheet, order, onChange }: Editing<OrderOf<"muster">>) {
  const { view, player, legal } = sheet;
  const home = view.players[player]?.home ?? "";
  const sources = Object.keys(view.systems)
    .filter((id) => id !== home)
    .map((from) => ({
      from,
      ships: kindsIn(sheet, "ships", stackAt(sheet, { system: from }).units),
    }));
  const list = fleetList(sheet, order.fleets, sources, (fleets) => onChange({ ...order, fleets }));
  useOverlay(
    { lit: some(list.lit), chosen: [home], routes: routesOf(view, player, order) },
    list.tap,
  );
  const { units } = gathered(sheet, home, order);
  return (
    <>
      <p class="muted">{t("mustered")}</p>
      {order.fleets.map((fleet, at) => (
        <FleetForm key={at} {...list.form(fleet, at)} />
      ))}
      {list.buttons}
      <Group title={t("inBattle")}>
        <UnitChips units={kindsIn(sheet, "space", units)} />
        <p class="order-totals">
          <Tally
            of="fleet"
            n={count(kindsIn(sheet, "ships", units))}
            room={legal.muster?.limit ?? 0}
          />
        </p>
      </Group>
      <SpaceOdds {...{ sheet, order }} system={home} lazax={legal.muster?.lazax} />
    </>
  );
}
