// The controls that the orders' forms share.

import type { ComponentChildren, RenderableProps } from "preact";
import type { Id } from "../../../../lib/protocol";
import { SelectField } from "../../../../lib/ui/fields";
import { UnitSteppers } from "../../board/units";
import { replaced, some } from "../../lists";
import { Ticks } from "../../panels/ticks";
import { atLeast, count } from "../../units";
import type { Place } from "../../view";
import { itemName, optionsOf, placeName } from "../../words/names";
import type { Landing } from "../order";
import type { Stock, Tally } from "../plan";
import type { ForumView } from "../view";
import { t } from "../words/orders";
import { term } from "../words/terms";
import { samePlace } from "./draft";

/** So many of so many, which warns once it is too many. */
export function Tallies({ of: tallies = [] }: { of?: Tally[] }) {
  const shown = tallies.map(({ of, n, room }) => (
    <span key={of} class={n > room ? "tone-danger" : undefined}>
      {t(of, { n, room })}
    </span>
  ));
  return <>{shown}</>;
}

interface StockProps {
  view: ForumView;
  label?: string;
  most?: Stock;
  value?: Stock;
  onChange(value: Stock): void;
}

/** Units and people. What is chosen stays on offer, so that a wrong choice can be taken back. */
export function StockField({ view, label, most = {}, value = {}, onChange }: StockProps) {
  const { units = {}, people } = value;
  const [kinds, ids] = [
    atLeast(most.units, units),
    [...new Set([most.people ?? [], people ?? []].flat())],
  ];
  if (count(kinds) + ids.length === 0) return null;
  return (
    <fieldset class="stack snug order-load">
      {label && <legend>{label}</legend>}
      <UnitSteppers
        most={kinds}
        note={(unit) => `/ ${most.units?.[unit] ?? 0}`}
        value={units}
        onChange={(next) => onChange({ units: next, people })}
      />
      <Ticks
        label={term("people")}
        options={optionsOf(ids, (id) => itemName(view, id))}
        value={people}
        onChange={(next) => onChange({ units: value.units, people: next })}
      />
    </fieldset>
  );
}

/** `list` with `entry` for its place, unless that has become empty. */
export function withEntry<T extends Place & Landing>(list: T[] = [], entry: T): T[] | undefined {
  const at = list.findIndex((each) => samePlace(each, entry));
  const all = replaced(list, at < 0 ? list.length : at, entry);
  return some(all.filter(({ units, people, bombard }) => count(units) || people || bombard));
}

export function placesOf({ systems, planets }: { systems: Id[]; planets: Id[] }): Place[] {
  return [...systems.map((system) => ({ system })), ...planets.map((planet) => ({ planet }))];
}

type PlaceProps = { view: ForumView; places: Place[]; value: Place; onChange(place: Place): void };

export function PlaceField({ view, places, value, onChange }: PlaceProps) {
  const key = ({ planet = "", system = "" }: Place) => `${planet} ${system}`;
  const choose = (chosen: string) => {
    const { planet, system } = places.find((place) => key(place) === chosen) ?? {};
    onChange({ planet, system });
  };
  return (
    <SelectField
      label={term("place")}
      options={places.map((place) => ({ value: key(place), label: placeName(view, place) }))}
      value={key(value)}
      onChange={choose}
    />
  );
}

/** A titled part of an order's form. */
export function Group(props: RenderableProps<{ title: string; aside?: ComponentChildren }>) {
  return (
    <section class="stack order-group">
      <header class="spread">
        <h4>{props.title}</h4>
        {props.aside}
      </header>
      {props.children}
    </section>
  );
}
