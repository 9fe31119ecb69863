// The armies, tables and orders that the desk has to offer, read from the view.
import type { Id } from "../../../../lib/protocol";
import type { Option } from "../../../../lib/ui/fields";
import { afield, inOrder } from "../../chart/model";
import { tableNumber } from "../../chart/names";
import type { Army, Battle, Place, VegaView } from "../../view";
import { allianceName, armyName, term } from "../../words";

export function placeOption(view: VegaView, id: Place): Option<Id> {
  const zone = view.zones[id];
  return { value: id, label: zone ? `${tableNumber(id, zone)} · ${zone.name}` : term("space") };
}

export const zoneIds = (view: VegaView) => inOrder(view.zones).map(({ id }) => id);

export const allianceOptions = (view: VegaView): Option<Id>[] =>
  inOrder(view.alliances).map(({ id, name }) => ({ value: id, label: name }));

export function armyIds(view: VegaView, wanted = (_army: Army & { id: Id }) => true): Id[] {
  return afield(view.armies)
    .filter(wanted)
    .map(({ id }) => id);
}

/** A referee knows players better than their armies, and a list has no emblems to tell the sides. */
export function armyOptions(view: VegaView, ids: Id[]): Option<Id>[] {
  const mixed = new Set(ids.map((id) => view.armies[id]?.alliance)).size > 1;
  const label = (id: Id) => {
    const { commander, alliance } = view.armies[id] ?? {};
    const side = mixed && alliance && allianceName(view, alliance);
    return [armyName(view, id), commander, side].filter(Boolean).join(" · ");
  };
  return ids
    .map((id) => ({ value: id, label: label(id) }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

/** Where one move may take the army, from the lists that the server puts in the view. */
export function moveTargets(view: VegaView, id: unknown): Place[] {
  const army = view.armies[`${id}`];
  if (!army || army.engaged) return [];
  const barred = view.alliances[army.alliance]?.barred ?? [];
  return (view.zones[army.at] ?? view.space).reach.filter((place) => !barred.includes(place));
}

/** The orders about PX that are worth a button. With its PX hidden, an army may carry some. */
export function supplies(view: VegaView, id: Id): string[] {
  const army = view.armies[id];
  if (!army || army.engaged) return [];
  const zone = view.zones[army.at];
  const laden = army.px !== 0;
  const offered = {
    take: !!zone?.stock,
    give: laden,
    ship: laden && zone?.features.includes("spaceport"),
  };
  return Object.entries(offered).flatMap(([type, worth]) => (worth ? type : []));
}

/** The armies on the zone and the senders of contingents: all, or one side's. */
export function commanders(view: VegaView, battle: Battle | undefined, side?: Id): Id[] {
  const present = { ...battle?.armies, ...battle?.contingents };
  return armyIds(view, ({ id, alliance }) => id in present && (!side || alliance === side));
}

/** The armies on a battle's zone whose side has the communications right, while it can be used. */
export function commsUsers(view: VegaView, { phase, armies, comms, comms_used }: Battle): Id[] {
  if (phase !== "fighting" || comms_used) return [];
  return armyIds(view, ({ id, alliance }) => id in armies && alliance === comms);
}

/** A choice stays listed when it is no longer offered, so that a form never changes by itself. */
export function including(ids: Id[], chosen: unknown): Id[] {
  return typeof chosen !== "string" || ids.includes(chosen) ? ids : [chosen, ...ids];
}
