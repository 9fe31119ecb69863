import type { ComponentChildren } from "preact";
import type { Id } from "../../../lib/protocol";
import type { Option } from "../../../lib/ui/fields";
import { Icon } from "../../../lib/ui/icon";
import { some, toggled } from "../lists";
import type { AnyView } from "../variant";
import { optionsOf, planetName } from "../words/names";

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
export function Ticks<T extends string>(props: TicksProps<T>) {
  const { label, hint, options, value, onChange, ranked } = props;
  if (options.length === 0) return null;
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="row ticks">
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

/** Planets, each with what it would give. */
export function worthOptions(view: AnyView, planets: Record<Id, number> = {}) {
  const useful = Object.keys(planets).filter((id) => planets[id]);
  return optionsOf(useful, (id) => `${planetName(view, id)} · ${planets[id]}`);
}
