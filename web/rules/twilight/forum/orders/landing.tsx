// What an activation does once its fleets are there: lifting, razing, landing and scouting.

import { bind } from "../../../../lib/entry/bind";
import { CheckField, SelectField } from "../../../../lib/ui/fields";
import { UnitChips } from "../../board/units";
import { some, toggled } from "../../lists";
import { Who } from "../../panels/who";
import { count } from "../../units";
import { planetName, playerOptions } from "../../words/names";
import type { Landing, Move } from "../order";
import type { Arrival, PlanetPlan } from "../plan";
import { t } from "../words/orders";
import { term } from "../words/terms";
import type { Editing } from "./draft";
import { Forecast } from "./forecast";
import { Group, StockField, withEntry } from "./pickers";

/** What is ordered stays in sight when its ships have gone, so that it can be taken back. */
function PlanetForm({ sheet: { view }, order, onChange, on }: Editing<Move> & { on: PlanetPlan }) {
  const { planet } = on;
  const { owner, units } = view.planets[planet ?? ""] ?? {};
  const { set } = bind(order, onChange);
  const [lift, landing] = [
    order.lift?.find((each) => each.planet === planet),
    order.land?.find((each) => each.planet === planet),
  ];
  const land = (change: Landing) =>
    set({ land: withEntry(order.land, { planet, ...landing, ...change }) });
  const razed = !!planet && !!order.raze?.includes(planet);
  return (
    <Group
      title={planet ? planetName(view, planet) : term("unknown")}
      aside={planet && <Who view={view} id={owner} />}
    >
      {count(units) > 0 && <UnitChips units={units} />}
      <StockField
        {...{ view, label: term("lift"), most: on.lift, value: lift }}
        onChange={(next) => set({ lift: withEntry(order.lift, { planet, ...next }) })}
      />
      <StockField
        {...{ view, label: term("land"), most: on.land, value: landing }}
        onChange={land}
      />
      {on.no_troops && <small class="muted">{t("noTroops")}</small>}
      {(on.bombard || landing?.bombard) && (
        <CheckField
          label={t("ownBombard")}
          hint={!landing?.bombard && t("bombardHint")}
          value={!!landing?.bombard}
          onChange={(own) => land({ bombard: own ? on.bombard : undefined })}
        />
      )}
      {landing?.bombard && (
        <StockField
          {...{ view, label: term("bombard"), most: { units: on.bombard } }}
          value={{ units: landing.bombard }}
          onChange={(next) => land({ bombard: next.units })}
        />
      )}
      {planet && (on.raze || razed) && (
        <CheckField
          label={term("raze")}
          hint={t("razeHint")}
          value={razed}
          onChange={() => set({ raze: some(toggled(order.raze, planet)) })}
        />
      )}
      <Forecast view={view} battle={on.battle} />
    </Group>
  );
}

export function ArrivalForm({ arrival, ...props }: Editing<Move> & { arrival: Arrival }) {
  const { sheet, order, onChange } = props;
  const { view } = sheet;
  const field = bind(order, onChange);
  const miners = new Set([...(arrival.miners ?? []), ...(order.mines_of ? [order.mines_of] : [])]);
  return (
    <>
      {arrival.battles?.map((battle) => (
        <Forecast key={battle.defender} {...{ view, battle }} />
      ))}
      {(order.mines_of || miners.size > 1) && (
        <SelectField
          label={term("mines_of")}
          blank="—"
          options={playerOptions(view, [...miners])}
          {...field.text("mines_of")}
        />
      )}
      {arrival.planets.map((on) => (
        <PlanetForm key={on.planet} {...props} on={on} />
      ))}
      {(arrival.scout || order.scout) && (
        <CheckField label={term("scout")} {...field.flag("scout")} />
      )}
    </>
  );
}
