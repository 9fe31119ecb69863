// The controls that the orders' forms share.

import type { ComponentChildren } from "preact";
import type { Id } from "../../../../lib/protocol";
import { type Option, SelectField } from "../../../../lib/ui/fields";
import { Icon } from "../../../../lib/ui/icon";
import { UnitSteppers } from "../../board/units";
import { replaced, some, toggled } from "../../lists";
import { atLeast, count } from "../../units";
import type { Place } from "../../view";
import { itemName, placeName, planetName } from "../../words/names";
import type { Landing } from "../order";
import type { Stock, Tally } from "../plan";
import type { ForumView } from "../view";
import { t } from "../words/orders";
import { term } from "../words/terms";
import { samePlace } from "./draft";

export function optionsOf<T extends string>(ids: T[], name: (id: T) => string): Option<T>[] {
  return ids.map((value) => ({ value, label: name(value) }));
}

interface TicksProps<T> {
  label: string;
  hint?: ComponentChildren;
  options: Option<T>[];
  value?: T[];
  onChange(value?: T[]): void;
  /** Shows the order in which they were ticked. */
  ranked?: boolean;
}

/** Any number of a few. */
export function Ticks<T extends string>({
  label,
  hint,
  options,
  value,
  onChange,
  ranked,
}: TicksProps<T>) {
  if (options.length === 0) return null;
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="ticks">
        {options.map((option) => {
          const rank = (value?.indexOf(option.value) ?? -1) + 1;
          return (
            <button
              key={option.value}
              type="button"
              aria-pressed={rank > 0}
              onClick={() => onChange(some(toggled(value, option.value)))}
            >
              <span class="rank">{rank > 0 && (ranked ? rank : <Icon name="check" />)}</span>
              {option.label}
            </button>
          );
        })}
      </div>
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}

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
    <fieldset class="stack order-load">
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

/** Planets, each with what it would give. */
export function worthOptions(view: ForumView, planets: Record<Id, number> = {}) {
  const useful = Object.keys(planets).filter((id) => planets[id]);
  return optionsOf(useful, (id) => `${planetName(view, id)} · ${planets[id]}`);
}

export function placesOf({ systems, planets }: { systems: Id[]; planets: Id[] }): Place[] {
  return [...systems.map((system) => ({ system })), ...planets.map((planet) => ({ planet }))];
}

export function PlaceField(props: {
  view: ForumView;
  places: Place[];
  value: Place;
  onChange(place: Place): void;
}) {
  const { view, places, value, onChange } = props;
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
export function Group(props: {
  title: ComponentChildren;
  aside?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section class="stack order-group">
      <header>
        <h4>{props.title}</h4>
        {props.aside}
      </header>
      {props.children}
    </section>
  );
}
