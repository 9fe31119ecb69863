// The controls that the orders' forms share.

import type { ComponentChildren } from "preact";
import type { Id } from "../../../../lib/protocol";
import { type Option, SelectField } from "../../../../lib/ui/fields";
import { Icon } from "../../../../lib/ui/icon";
import { UnitSteppers } from "../../board/units";
import { some, toggled } from "../../lists";
import { less, sum } from "../../units";
import type { Place, Units } from "../../view";
import { itemName, placeName, planetName } from "../../words/names";
import type { ForumView } from "../view";
import { t } from "../words/orders";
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

/** Whoever is chosen stays on offer, so that a choice that has become wrong can be taken back. */
export function People(props: {
  view: ForumView;
  ids: Id[];
  value?: Id[];
  onChange(ids?: Id[]): void;
}) {
  const { view, ids, ...rest } = props;
  const offered = [...new Set([...ids, ...(rest.value ?? [])])];
  return (
    <Ticks
      label={term("people")}
      options={optionsOf(offered, (id) => itemName(view, id))}
      {...rest}
    />
  );
}

/** So many of so many, which warns once it is too many. */
export function Tally({
  of,
  n,
  room,
}: {
  of: "hold" | "made" | "launched" | "fleet";
  n: number;
  room: number;
}) {
  return <span class={n > room ? "tone-danger" : undefined}>{t(of, { n, room })}</span>;
}

interface UnitGroupProps {
  label: string;
  most: Units;
  value?: Units;
  onChange(units: Units): void;
  children?: ComponentChildren;
}

/** What is chosen stays on offer here too. */
export function UnitGroup({ label, most, value = {}, onChange, children }: UnitGroupProps) {
  return (
    <fieldset class="stack order-load">
      <legend>{label}</legend>
      <UnitSteppers most={sum([most, less(value, most)])} {...{ value, onChange }} />
      {children}
    </fieldset>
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
