// Armies, alliances and tables as the desk, the papers and the report name them: never by colour alone.
import "./labels.css";
import type { Id } from "../../lib/protocol";
import { tint } from "../common/colour";
import { ArmyTag, Emblem } from "./chart/emblem";
import { Glyph } from "./chart/icons";
import { tableNumber } from "./chart/names";
import type { VegaView } from "./view";
import { allianceName, armyName, term } from "./words";

interface Named {
  view: VegaView;
  id: Id;
}

/** The style that gives a `tinted` element an alliance's colour. */
export const sideTint = (view: VegaView, id = "") => tint(view.alliances[id]?.colour);

export const dotted = (...parts: unknown[]) => parts.filter(Boolean).join(" · ");

export function ArmyLabel({ view, id, note }: Named & { note?: string | false }) {
  return (
    <span class="label">
      <ArmyTag view={view} id={id} />
      <span>
        {armyName(view, id)}
        {note && <small>{note}</small>}
      </span>
    </span>
  );
}

export function AllianceLabel({ view, id }: Named) {
  return (
    <span class="label label-alliance tinted" style={sideTint(view, id)}>
      <Emblem alliance={view.alliances[id]} />
      <span>{allianceName(view, id)}</span>
    </span>
  );
}

export function TableBadge({ view, id }: Named) {
  const zone = view.zones[id];
  return (
    <span class="table-badge numeral">{zone ? tableNumber(id, zone) : <Glyph name="space" />}</span>
  );
}

export function PlaceLabel({ view, id }: Named) {
  return (
    <span class="label">
      <TableBadge view={view} id={id} /> <span>{view.zones[id]?.name ?? term("space")}</span>
    </span>
  );
}

const LABELS = { army: ArmyLabel, zone: PlaceLabel, alliance: AllianceLabel };

/** What has a statement of its own. */
export type Account = keyof typeof LABELS;
export const ACCOUNTS = Object.keys(LABELS) as Account[];

export function AccountLabel({ kind, ...named }: Named & { kind: Account }) {
  const Label = LABELS[kind];
  return <Label {...named} />;
}

/** "Table 7", where a line has no room for its name. */
export function shortPlace({ zones }: VegaView, id: Id): string {
  const zone = zones[id];
  return zone ? term("table", { number: tableNumber(id, zone) }) : term("space");
}
