// Counting units. No result lists a kind of which there is none.
import type { Id } from "../../lib/protocol";
import type { AnyView } from "./variant";
import { UNITS, type Unit, type Units } from "./view";

/** The kinds that are there, with their numbers, in the order of the dice. */
export function unitList(units: Units = {}): [Unit, number][] {
  return UNITS.flatMap((unit) => (units[unit] ? [[unit, units[unit]]] : []));
}

export function unitsBy(many: (unit: Unit) => number | undefined): Units {
  const units: Units = {};
  for (const unit of UNITS) {
    const n = many(unit) ?? 0;
    if (n > 0) units[unit] = n;
  }
  return units;
}

export const count = (units?: Units) => unitList(units).reduce((total, [, n]) => total + n, 0);

export const sum = (all: (Units | undefined)[]) =>
  unitsBy((unit) => all.reduce((total, units) => total + (units?.[unit] ?? 0), 0));

export const less = (units: Units = {}, taken: Units = {}) =>
  unitsBy((unit) => (units[unit] ?? 0) - (taken[unit] ?? 0));

export const atMost = (units: Units = {}, most: Units = {}) => less(units, less(units, most));

export const atLeast = (units: Units = {}, least: Units = {}) => sum([least, less(units, least)]);

export const only = (kinds: Unit[], units: Units = {}) =>
  unitsBy((unit) => (kinds.includes(unit) ? units[unit] : 0));

/** A player's, with their changes. Anybody else has the base values. */
export const unitValues = (view: AnyView, player: Id = "") =>
  view.players[player]?.units ?? view.units;

/** Those that can be damaged. */
export const armoured = (view: AnyView, player: Id | undefined, units: Units) =>
  unitsBy((unit) => (unitValues(view, player)[unit].armour ? units[unit] : 0));
