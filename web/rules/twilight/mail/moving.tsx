// M3: moving and landing.

import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { useOverlay } from "../board/overlay";
import { UnitChips, UnitSteppers } from "../board/units";
import { OddsBar } from "../panels/odds";
import { Who } from "../panels/who";
import { count, less, sum } from "../units";
import type { AnyView } from "../variant";
import type { Units } from "../view";
import { placeName, planetName, systemName } from "../words/names";
import { joined, useForecast } from "./forecast";
import { Finish, type Offered, useChoice } from "./seat";
import type { Source } from "./view";
import { t } from "./words/screens";

function Group(props: { title: string; most: Units; value?: Units; onChange(units: Units): void }) {
  const { title, most, value = {}, onChange } = props;
  return (
    <fieldset class="part group" aria-label={title}>
      <header class="spread">
        <h3>{title}</h3>
        <Button kind="quiet" onClick={() => onChange(most)}>
          {t("all")}
        </Button>
      </header>
      <UnitSteppers {...{ most, value, onChange }} />
    </fieldset>
  );
}

/** A system's space and its planets. `sound` are the units that are not damaged. */
function placesIn(from: Id, { units, damaged = {}, planets = {} }: Omit<Source, "to">) {
  return [
    { key: from, from, planet: undefined, most: units, sound: less(units, damaged) },
    ...Object.entries(planets).map(([planet, most]) => ({
      key: `${from} ${planet}`,
      from,
      planet,
      most,
      sound: most,
    })),
  ].filter(({ most }) => count(most) > 0);
}

/** All that units could leave. The stops on a fleet's way come once any of its ships is `chosen`. */
function placesOf(sources: Record<Id, Source>, chosen: Record<string, Units>) {
  return Object.entries(sources).flatMap(([start, source]) => {
    const stops = Object.entries(source.stops ?? {})
      .flatMap(([system, stop]) => placesIn(system, stop))
      .map((place) => ({ ...place, key: `${start} > ${place.key}`, with: start }))
      .filter(({ key }) => count(chosen[start]) + count(chosen[key]) > 0);
    const own = placesIn(start, source).map((place) => ({ ...place, with: undefined }));
    return [...own, ...stops].map((place) => ({ ...place, to: source.to }));
  });
}

type Place = ReturnType<typeof placesOf>[number];

function titleOf(view: AnyView, { from, planet, with: start }: Place): string {
  if (start)
    return t("onTheWay", {
      system: systemName(view, start),
      place: placeName(view, { planet, system: from }),
    });
  return planet
    ? t("lift", { planet: planetName(view, planet) })
    : t("fleet", { system: systemName(view, from) });
}

export function MoveUnits({ seat, offer }: Offered<"move_units">) {
  const { view } = seat;
  const [chosen, choose] = useChoice<Record<string, Units>>(seat, "moves", offer.sources, {});
  const places = placesOf(offer.sources, chosen);
  const leaving = places
    .map((place) => ({ ...place, units: chosen[place.key] ?? {} }))
    .filter(({ units }) => count(units) > 0);
  const moves = leaving.map(({ from, planet, units, with: start }) => ({
    from,
    planet,
    units,
    with: start,
  }));
  const { tags, forecast } = useForecast(seat, view.action?.systems?.[0] ?? "", offer.battle, {
    units: sum(leaving.map(({ units }) => units)),
    damaged: sum(leaving.map(({ units, sound }) => less(units, sound))),
  });
  const routes = leaving
    .filter(({ from, to }) => from !== to && !leaving.some((stop) => stop.with === from))
    .map(({ from, to, with: start }) => ({ through: start ? [start, from, to] : [from, to] }));
  const fleets = places.filter((place) => !place.planet && !place.with);
  useOverlay(
    {
      lit: fleets.map(({ from }) => from),
      chosen: view.action?.systems,
      focus: [...new Set([...(view.action?.systems ?? []), ...fleets.map(({ from }) => from)])],
      routes,
      tags,
    },
    (id) =>
      choose({ ...chosen, [id]: count(chosen[id]) > 0 ? {} : (offer.sources[id]?.units ?? {}) }),
  );
  return (
    <>
      {places.map((place) => (
        <Group
          key={place.key}
          title={titleOf(view, place)}
          most={place.most}
          value={chosen[place.key]}
          onChange={(units) => choose({ ...chosen, [place.key]: units })}
        />
      ))}
      {forecast}
      <Finish
        seat={seat}
        command={{ type: "move_units", moves }}
        instead={moves.length === 0 && t("moveNothing")}
        preview
      />
    </>
  );
}

export function Land({ seat, offer }: Offered<"land">) {
  const { view, player } = seat;
  const [planets, choose] = useChoice<Record<Id, Units>>(seat, "landings", offer.planets, {});
  const any = count(sum(Object.values(planets))) > 0;
  const site = (id: Id, offered: Units) => {
    const planet = view.planets[id];
    if (!planet) return null;
    const { owner, system } = planet;
    const beside = Object.keys(planets).filter(
      (other) => other !== id && view.planets[other]?.system === system,
    );
    const most = less(offered, sum(beside.map((other) => planets[other])));
    const units = planets[id] ?? {};
    const request = joined(offer.battles?.[id], { units });
    return (
      <div key={id} class="stack part">
        <Group
          title={planet.name}
          {...{ most, value: units }}
          onChange={(next) => choose({ ...planets, [id]: next })}
        />
        <div class="row muted">
          <Who view={view} id={owner} />
          <UnitChips {...planet} />
        </div>
        {request && <OddsBar {...{ view, request }} attacker={player} defender={owner} />}
        {request && <small class="muted">{t("beforeFire")}</small>}
      </div>
    );
  };
  return (
    <>
      {Object.entries(offer.planets).map(([id, offered]) => site(id, offered))}
      <Finish seat={seat} command={{ type: "land", planets }} instead={!any && t("landNothing")} />
    </>
  );
}
