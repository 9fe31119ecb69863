// The controls that the orders' forms share.

import type { ComponentChildren } from "preact";
import type { Id } from "../../../../lib/protocol";
import { type Option, SelectField } from "../../../../lib/ui/fields";
import { Icon } from "../../../../lib/ui/icon";
import { some, toggled } from "../../lists";
import type { Place } from "../../view";
import { itemName, placeName, planetName } from "../../words/names";
import type { ForumView } from "../view";
import { term } from "../words/terms";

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

export function People(props: {
  view: ForumView;
  ids: Id[];
  value?: Id[];
  onChange(ids?: Id[]): void;
}) {
  const { view, ids, ...rest } = props;
  return (
    <Ticks label={term("people")} options={optionsOf(ids, (id) => itemName(view, id))} {...rest} />
  );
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
