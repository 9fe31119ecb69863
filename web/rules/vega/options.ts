// Armies, tables and alliances as a list offers them.
import type { Id } from "../../lib/protocol";
import type { Option } from "../../lib/ui/fields";
import { afield, inOrder } from "./chart/model";
import { tableNumber } from "./chart/names";
import type { Place, VegaView } from "./view";
import { allianceName, armyName, playerNote, term } from "./words";

export function placeOption(view: VegaView, id: Place): Option<Id> {
  const zone = view.zones[id];
  return { value: id, label: zone ? `${tableNumber(id, zone)} · ${zone.name}` : term("space") };
}

export const zoneIds = (view: VegaView) => inOrder(view.zones).map(({ id }) => id);

export const armyIds = (view: Pick<VegaView, "armies">) => afield(view.armies).map(({ id }) => id);

export const allianceOptions = (view: VegaView): Option<Id>[] =>
  inOrder(view.alliances).map(({ id, name }) => ({ value: id, label: name }));

/** A referee knows players better than their armies, and a list has no emblems to tell the sides. */
export function armyOptions(view: VegaView, ids = armyIds(view)): Option<Id>[] {
  const mixed = new Set(ids.map((id) => view.armies[id]?.alliance)).size > 1;
  const label = (id: Id) => {
    const { alliance } = view.armies[id] ?? {};
    const side = mixed && alliance && allianceName(view, alliance);
    return [armyName(view, id), playerNote(view, id), side].filter(Boolean).join(" · ");
  };
  return ids
    .map((id) => ({ value: id, label: label(id) }))
    .sort((a, b) => a.label.localeCompare(b.label));
}
