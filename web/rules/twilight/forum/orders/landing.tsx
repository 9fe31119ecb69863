// What an activation does once its fleets are there: lifting, razing, landing and scouting.
import type { Id } from "../../../../lib/protocol";
import { CheckField, SelectField } from "../../../../lib/ui/fields";
import { UnitChips, UnitSteppers, Who } from "../../board/units";
import { some, toggled } from "../../lists";
import { CARGO, count, less, only, sum } from "../../units";
import { planetName, planetsOf, playerName } from "../../words/names";
import type { Landing } from "../order";
import { t } from "../words/orders";
import { term } from "../words/terms";
import type { Editing } from "./draft";
import { Loading, withEntry } from "./fleet";
import { gathered, type Move, peopleAt, takenFrom } from "./forces";
import { GroundOdds } from "./forecast";
import { Group, optionsOf, People } from "./pickers";

type Props = Editing<Move> & { system: Id };

/** What could go down to this planet, the other landings of the system being served. */
function atHand({ sheet, order, system }: Props, planet?: Id) {
  const here = (id?: Id) => !id || sheet.view.planets[id]?.system === system;
  const lifts = order.lift?.filter((lift) => lift.planet !== planet && here(lift.planet)) ?? [];
  const others = order.land?.filter((land) => land.planet !== planet && here(land.planet)) ?? [];
  const units = sum([gathered(sheet, system, order).units, ...lifts.map((lift) => lift.units)]);
  const parties = [
    ...(order.fleets ?? []).flatMap((fleet) => [fleet, ...(fleet.load ?? [])]),
    ...lifts,
  ];
  const people = [...peopleAt(sheet, { system }), ...parties.flatMap((each) => each.people ?? [])];
  return {
    troops: less(only(CARGO, units), sum(others.map((land) => land.units))),
    guns: only(["dreadnought", "war_sun"], units),
    people: [...new Set(people)].filter((id) => !others.some((land) => land.people?.includes(id))),
  };
}

function PlanetForm(props: Props & { planet?: Id }) {
  const { sheet, order, onChange, planet } = props;
  const { view, player } = sheet;
  const { owner, units } = view.planets[planet ?? ""] ?? {};
  const { troops, guns, people } = atHand(props, planet);
  const landing = order.land?.find((land) => land.planet === planet);
  const set = (change: Landing) =>
    onChange({ ...order, land: withEntry(order.land, { planet }, change) });
  const armed = count(guns) > 0 && owner !== player;
  return (
    <Group
      title={planet ? planetName(view, planet) : term("unknown")}
      aside={planet && <Who view={view} id={owner} />}
    >
      {count(units) > 0 && <UnitChips units={units} />}
      {owner === player && (
        <Loading
          sheet={sheet}
          place={{ planet }}
          label={term("lift")}
          taken={takenFrom({ planet }, order.fleets ?? [])}
          value={order.lift}
          onChange={(lift) => onChange({ ...order, lift })}
        />
      )}
      {count(troops) + people.length + count(landing?.units) > 0 ? (
        <fieldset class="stack order-load">
          <legend>{term("land")}</legend>
          <UnitSteppers
            most={sum([troops, less(landing?.units ?? {}, troops)])}
            value={landing?.units ?? {}}
            onChange={(next) => set({ units: next })}
          />
          <People
            view={view}
            ids={people}
            value={landing?.people}
            onChange={(ids) => set({ people: ids })}
          />
        </fieldset>
      ) : (
        owner !== player && <small class="muted">{t("noTroops")}</small>
      )}
      {armed && count(units) > 0 && (
        <CheckField
          label={t("ownBombard")}
          value={!!landing?.bombard}
          onChange={(on) => set({ bombard: on ? guns : undefined })}
        />
      )}
      {landing?.bombard && (
        <UnitSteppers
          most={guns}
          value={landing.bombard}
          onChange={(bombard) => set({ bombard })}
        />
      )}
      {planet && armed && !owner && !!view.markers?.[planet] && (
        <CheckField
          label={term("raze")}
          value={!!order.raze?.includes(planet)}
          onChange={() => onChange({ ...order, raze: some(toggled(order.raze, planet)) })}
        />
      )}
      {planet && <GroundOdds {...{ sheet, planet }} units={landing?.units} />}
    </Group>
  );
}

export function Arrival(props: Props) {
  const { sheet, order, onChange, system } = props;
  const { view, player } = sheet;
  const known = planetsOf(view, system).map(([id]) => id);
  const blind = order.do === "jump" || (view.systems[system]?.face_down && known.length === 0);
  const fields = Object.entries(view.systems[system]?.space ?? {});
  const miners = fields.filter(([id, { units }]) => id !== player && units.mine).map(([id]) => id);
  const hidden = blind || known.some((id) => view.markers?.[id]);
  return (
    <>
      {miners.length > 1 && (
        <SelectField
          label={term("mines_of")}
          blank="—"
          options={optionsOf(miners, (id) => playerName(view, id))}
          value={order.mines_of ?? ""}
          onChange={(id) => onChange({ ...order, mines_of: id || undefined })}
        />
      )}
      {blind ? (
        <PlanetForm {...props} />
      ) : (
        known.map((planet) => <PlanetForm key={planet} {...props} planet={planet} />)
      )}
      {(order.scout || (hidden && !!gathered(sheet, system, order).units.fighter)) && (
        <CheckField
          label={term("scout")}
          value={!!order.scout}
          onChange={(on) => onChange({ ...order, scout: on || undefined })}
        />
      )}
    </>
  );
}
