// The units' silhouettes, and the ways to show and to count them.
import "./units.css";
import type { ComponentChildren } from "preact";
import { Stepper } from "../../../lib/ui/fields";
import { sum, unitList } from "../units";
import type { Unit, Units } from "../view";
import { unitCount, unitName } from "../words/names";

/** In a box from -10 to 10, filled even-odd. */
export const SILHOUETTES: Record<Unit, string> = {
  infantry: "M0-9.5a2.8 2.8 0 1 0 .01 0ZM-5-3H5V3H3V10H.8V4H-.8V10H-3V3H-5Z",
  shock_troop:
    "M-2-9.5a2.8 2.8 0 1 0 .01 0ZM-7-3H3V3H1V10H-1.2V4H-2.8V10H-5V3H-7ZM8-10 3-3.5H6L4.5 3 10-5.5H7Z",
  tank: "M-5-1-3.5-5.5H2L3-4.5H10V-2.8H3.5L4-1ZM-7 0H6a3.5 3.5 0 0 1 0 7H-7a3 3.5 0 0 1 0-7ZM-6 2.7V4.3H5.5V2.7Z",
  carrier: "M-8.5-6-6-10-3.5-6V-3H3.5V-6L6-10 8.5-6V8L6 10 3.5 8V5H-3.5V8L-6 10-8.5 8Z",
  fighter: "M0-7 2 0 6 2V-2H7.5V7L2 5 0 7-2 5-7.5 7V-2H-6V2L-2 0Z",
  destroyer: "M0-10 6 9 0 5-6 9Z",
  cruiser: "M0-10 2.5-6V0L5 2V-2H7.5V10H5V7H2L1.5 9H-1.5L-2 7H-5V10H-7.5V-2H-5V2L-2.5 0V-6Z",
  dreadnought: "M-2-10H2L4.5-3H6.5L9 7H5V10H1.5V8H-1.5V10H-5V7H-9L-6.5-3H-4.5ZM-1.3-2V4H1.3V-2Z",
  war_sun:
    "M0-10 2.7-6.5 7-7 6.5-2.7 10 0 6.5 2.7 7 7 2.7 6.5 0 10-2.7 6.5-7 7-6.5 2.7-10 0-6.5-2.7-7-7-2.7-6.5ZM0-4.2a4.2 4.2 0 1 0 .01 0ZM0-2.3a2.3 2.3 0 1 0 .01 0Z",
  flagship: "M0-10 4-2 8-7 10 5 4 7 0 10-4 7-10 5-8-7-4-2ZM0-2-2.3 2 0 6 2.3 2Z",
  pds: "M-9 9a8 8.5 0 0 1 16 0ZM-1.5-1.5 5-10 8-7.7 2 .3Z",
  mine: "M-1-9H1V-5L5-1H9V1H5L1 5V9H-1V5L-5 1H-9V-1H-5L-1-5ZM-6.5-5-5-6.5-3-4.5-4.5-3ZM6.5-5 5-6.5 3-4.5 4.5-3ZM-6.5 5-5 6.5-3 4.5-4.5 3ZM6.5 5 5 6.5 3 4.5 4.5 3Z",
  dock: "M-9 9V-2L-3-6V-2L3-6V-2H5V-9H9V9ZM-6 2V5H-3V2ZM-1.5 2V5H1.5V2ZM3 2V5H6V2Z",
};

export function UnitIcon({ unit }: { unit: Unit }) {
  return (
    <svg class="icon unit-icon" viewBox="-10 -10 20 20" aria-hidden="true">
      <path d={SILHOUETTES[unit]} />
    </svg>
  );
}

/** Each kind with its icon. The damaged ones are counted after a crack. */
export function UnitChips({ units, damaged }: { units?: Units; damaged?: Units }) {
  return (
    <span class="row unit-chips">
      {unitList(units).map(([unit, n]) => (
        <span key={unit}>
          <UnitIcon unit={unit} />
          {unitCount(unit, n)}
          {damaged?.[unit] && <b class="unit-damage">↯{damaged[unit]}</b>}
        </span>
      ))}
    </span>
  );
}

function withCount(units: Units, unit: Unit, n = 0): Units {
  return sum([{ ...units, [unit]: n }]);
}

interface SteppersProps {
  /** The kinds on offer, and the most of each. */
  most: Units;
  value: Units;
  onChange(value: Units): void;
  /** After a kind's name. By default, the most. */
  note?(unit: Unit): ComponentChildren;
}

export function UnitSteppers({ most, value, onChange, note }: SteppersProps) {
  return (
    <div class="unit-steppers">
      {unitList(most).map(([unit, max]) => (
        <Stepper
          key={unit}
          label={
            <>
              <UnitIcon unit={unit} />
              <span>
                {unitName(unit)} <small>{note ? note(unit) : `/ ${max}`}</small>
              </span>
            </>
          }
          max={max}
          value={value[unit] ?? 0}
          onChange={(n) => onChange(withCount(value, unit, n))}
        />
      ))}
    </div>
  );
}
