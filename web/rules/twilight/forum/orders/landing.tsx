// What an activation does once its fleets are there: lifting, razing, landing and scouting.

import type { Id } from "../../../../lib/protocol";
import { CheckField, SelectField } from "../../../../lib/ui/fields";
import { UnitChips, Who } from "../../board/units";
import { some, toggled } from "../../lists";
import { count, less, sum } from "../../units";
import { planetName, planetsOf, playerName } from "../../words/names";
import type { Landing } from "../order";
import { t } from "../words/orders";
import { term } from "../words/terms";
import type { Editing } from "./draft";
import { Loading, withEntry } from "./fleet";
import {
  carried,
  fleetsOf,
  gathered,
  kindsIn,
  type Move,
  peopleAt,
  roomIn,
  takenFrom,
} from "./forces";
import { GroundOdds } from "./forecast";
import { Group, optionsOf, People, UnitGroup } from "./pickers";

type Props = Editing<Move> & { system: Id };

/** What could go down to this planet, the other landings of the system being served. */
function atHand({ sheet, order, system }: Props, planet?: Id) {
  const here = (id?: Id) => !id || sheet.view.planets[id]?.system === system;
  const lifts = order.lift?.filter((lift) => lift.planet !== planet && here(lift.planet)) ?? [];
  const others = order.land?.filter((land) => land.planet !== planet && here(land.planet)) ?? [];
  // What lies at a wormhole's mouth does not jump.
  const jumps = order.do === "jump";
  const arrived = jumps ? sum(fleetsOf(order).map(carried)) : gathered(sheet, system, order).units;
  const units = sum([arrived, ...lifts.map((lift) => lift.units)]);
  const parties = [
    ...(order.fleets ?? []).flatMap((fleet) => [fleet, ...(fleet.load ?? [])]),
    ...lifts,
  ];
  const people = [
    ...(jumps ? [] : peopleAt(sheet, { system })),
    ...parties.flatMap((each) => each.people ?? []),
  ];
  return {
    room: roomIn(sheet, arrived),
    cargo: less(kindsIn(sheet, "cargo", units), sum(others.map((land) => land.units))),
    guns: less(kindsIn(sheet, "bombers", units), sum(others.map((land) => land.bombard))),
    people: [...new Set(people)].filter((id) => !others.some((land) => land.people?.includes(id))),
  };
}

type PlanetProps = Props & { planet?: Id };

function landingOn({ order, onChange, planet }: PlanetProps) {
  return {
    landing: order.land?.find((land) => land.planet === planet),
    set: (change: Landing) =>
      onChange({ ...order, land: withEntry(order.land, { planet }, change) }),
  };
}

/** What is ordered stays in sight when its ships have gone, so that it can be taken back. */
function Guns(props: PlanetProps) {
  const { sheet, order, onChange, planet = "" } = props;
  const { owner, units } = sheet.view.planets[planet] ?? {};
  const { guns } = atHand(props, props.planet);
  const { landing, set } = landingOn(props);
  const armed = count(guns) > 0 && owner !== sheet.player;
  const razed = !!order.raze?.includes(planet);
  return (
    <>
      {(landing?.bombard || (armed && count(units) > 0)) && (
        <CheckField
          label={t("ownBombard")}
          hint={!landing?.bombard && t("bombardHint")}
          value={!!landing?.bombard}
          onChange={(on) => set({ bombard: on ? guns : undefined })}
        />
      )}
      {landing?.bombard && (
        <UnitGroup
          label={term("bombard")}
          most={guns}
          value={landing.bombard}
          onChange={(bombard) => set({ bombard })}
        />
      )}
      {(razed || (armed && !owner && !!sheet.view.markers?.[planet])) && (
        <CheckField
          label={term("raze")}
          hint={t("razeHint")}
          value={razed}
          onChange={() => onChange({ ...order, raze: some(toggled(order.raze, planet)) })}
        />
      )}
    </>
  );
}

function PlanetForm(props: PlanetProps) {
  const { sheet, order, onChange, planet } = props;
  const { view, player } = sheet;
  const { owner, units } = view.planets[planet ?? ""] ?? {};
  const { cargo, people, room } = atHand(props, planet);
  // Fighters only ever join an assault.
  const assaults = owner !== player && count(kindsIn(sheet, "troops", cargo)) > 0;
  const troops = assaults ? cargo : sum([{ ...cargo, fighter: 0 }]);
  const { landing, set } = landingOn(props);
  const lands = count(troops) + people.length + count(landing?.units) > 0 || !!landing?.people;
  return (
    <Group
      title={planet ? planetName(view, planet) : term("unknown")}
      aside={planet && <Who view={view} id={owner} />}
    >
      {count(units) > 0 && <UnitChips units={units} />}
      {owner === player && (room > 0 || order.lift || peopleAt(sheet, { planet }).length > 0) && (
        <Loading
          sheet={sheet}
          place={{ planet }}
          label={term("lift")}
          taken={takenFrom({ planet }, [...sheet.others, order].flatMap(fleetsOf))}
          value={order.lift}
          onChange={(lift) => onChange({ ...order, lift })}
        />
      )}
      {lands && (
        <UnitGroup
          label={term("land")}
          most={troops}
          value={landing?.units}
          onChange={(next) => set({ units: next })}
        >
          <People
            view={view}
            ids={people}
            value={landing?.people}
            onChange={(ids) => set({ people: ids })}
          />
        </UnitGroup>
      )}
      {!lands && owner !== player && room > 0 && <small class="muted">{t("noTroops")}</small>}
      <Guns {...props} />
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
      {(order.scout || (hidden && !!atHand(props).cargo.fighter)) && (
        <CheckField
          label={term("scout")}
          value={!!order.scout}
          onChange={(on) => onChange({ ...order, scout: on || undefined })}
        />
      )}
    </>
  );
}
