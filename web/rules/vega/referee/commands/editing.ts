// A command that edits something shows what is there, and names only what is to change.
import { useState } from "preact/hooks";
import { merged } from "../../../../lib/entry/bind";
import type { Command } from "../../../../lib/protocol";
import type { VegaView } from "../../view";
import { type Editor, hasField, type VegaDraft } from "./editor";

function editedBy(view: VegaView, command: VegaDraft): object | undefined {
  if (command.type === "settings") return { win_pp: 0, draw_pp: 0, zone_pp: 0, ...view.settings };
  if (command.type === "set_season") return view.settings.season;
  if (command.type === "set_army") return view.armies[command.army ?? ""];
  if (command.type === "set_objective") return view.objectives?.[command.objective ?? ""];
  const column = command.type === "set_column" && view.columns?.[command.column ?? ""];
  if (column) return { max: 0, mean: false, ...column };
  const zone = command.type === "set_zone" && view.zones[command.zone ?? ""];
  return zone ? { recovery: 0, brief: "", closed: false, ...zone } : undefined;
}

/** By field, the values that it would replace. */
export const currentOf = (view: VegaView, command: VegaDraft) =>
  Object.entries(editedBy(view, command) ?? {}).filter(([name]) => hasField(command.type, name));

/** A list of ids has no order. */
const gist = (value: unknown) =>
  JSON.stringify(Array.isArray(value) && typeof value[0] === "string" ? [...value].sort() : value);

/** Shows the `current` values to edit, and keeps in the command only those that differ. */
export function useEditing(editor: Editor): [Editor, current: string[]] {
  const { view, command, later } = editor;
  const [cleared, clear] = useState<string[]>([]);
  const current = currentOf(view, command);
  // By its moment, today's value may be a change.
  const meant = (name: string) => later && (name in command || cleared.includes(name));
  const onChange = (next: VegaDraft) => {
    const fields: Command = next;
    const same = current.filter(([name, was]) => gist(fields[name]) === gist(was) && !meant(name));
    clear(current.flatMap(([name]) => (name in next ? [] : name)));
    editor.onChange(merged(next, Object.fromEntries(same.map(([name]) => [name, undefined]))));
  };
  const shown = Object.fromEntries(current.filter(([name]) => !cleared.includes(name)));
  return [
    { ...editor, command: { ...shown, ...command }, onChange },
    current.map(([name]) => name),
  ];
}
