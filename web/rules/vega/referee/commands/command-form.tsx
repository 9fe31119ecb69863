// The form of any command, for a new entry or for a correction: its schema's fields, in their order.

import { armyIds } from "../../options";
import { Paces } from "../hall/pace";
import { Present } from "../people/present-field";
import { hasField } from "./editor";
import "./forms.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { schemas } from "wire/vega";
import { newKey } from "../../../../lib/api";
import { merged } from "../../../../lib/entry/bind";
import type { Command } from "../../../../lib/protocol";
import { isPrecondition } from "../../../../lib/ui/schema-form";
import { traits } from "../../traits";
import type { VegaView } from "../../view";
import type { Editor, FieldName, Having, Type, VegaDraft } from "./editor";
import { PlainField } from "./field";
import { Account, AdjustReason, Change, Losses, Minutes, Owner, Scene } from "./hand-fields";
import { marked, offersOf } from "./offers";
import { Conceding, Recovery, Retreats, Scores, Yielder } from "./result-fields";
import { Forecasts, Order } from "./round-fields";
import { Spoils } from "./spoils-fields";
import { Amount, Blockade, Consignee } from "./turn-fields";

/** As a method, so that a control for some commands may be called as one for any. */
type Control<T extends Type> = { draw(props: Editor<T>): ComponentChildren }["draw"] | null;

/** Where the plain control will not do: by field, or by command and field. Null shows none. */
const CONTROLS: Partial<Record<string, Control<Type>>> = {
  ...{ px: Amount, roll: Blockade, interceptor: null, planned: null },
  ...{ vp: Scores, recovered: Recovery, recovered_from: null, retreats: Retreats },
  ...{ shares: Spoils, weights: null, order: Order, weather: Forecasts },
  ...{ owner: Owner, unclaim: null, seconds: Minutes, losses: Losses, scene: Scene },
  ...{ "ship.to": Consignee, "ship.zone": null, "concede.alliance": Yielder, "enlist.army": null },
  ...{ "adjust.army": Account, "adjust.zone": null, "adjust.alliance": null },
  ...{ "adjust.by": Change, "adjust.reason": AdjustReason },
  ...{ present: Present, concedes: Conceding, "submit.objectives": null, "submit.scored": null },
} satisfies { [Name in FieldName]?: Control<Having<Name>> } & {
  [T in Type as `${T}.${FieldName<VegaDraft<T>>}`]?: Control<T>;
};

/** What its form starts from. */
export function begun(view: VegaView, draft: VegaDraft): VegaDraft {
  const { hours = [], outage } = view.clock;
  if (draft.type === "hours") return { hours, ...draft };
  if (draft.type === "enlist") return { army: `late-${newKey().slice(0, 6)}`, ...draft };
  if (draft.type === "display") return { name: "*", ...draft };
  if (draft.type === "check_in") {
    return { present: armyIds(view).filter((id) => view.armies[id]?.here), ...draft };
  }
  if (draft.type === "resume") {
    return { seconds: Math.max(0, Math.round((outage?.gap_ms ?? 0) / 1000)), ...draft };
  }
  const ownTurn = traits[draft.type].group === "turns" && hasField(draft.type, "army");
  return marked(view, ownTurn && view.round.turn ? { army: view.round.turn, ...draft } : draft);
}

/** The values that a command which edits something would replace. */
function currentOf({ view, command }: Editor): object {
  if (command.type === "settings") return view.settings;
  if (command.type === "set_army") return view.armies[command.army ?? ""] ?? {};
  const zone = command.type === "set_zone" && view.zones[command.zone ?? ""];
  return zone ? { recovery: 0, ...zone } : {};
}

/** Shows the `current` values to edit, and keeps in the command only those that differ. */
function useEditing(editor: Editor): [Editor, current: string[]] {
  const { command } = editor;
  const [cleared, clear] = useState<string[]>([]);
  const current = Object.entries(currentOf(editor)).filter(([name]) =>
    hasField(command.type, name),
  );
  const onChange = (next: VegaDraft) => {
    const fields: Command = next;
    const same = current.filter(
      ([name, was]) => JSON.stringify(fields[name]) === JSON.stringify(was),
    );
    clear(current.flatMap(([name]) => (name in next ? [] : name)));
    editor.onChange(merged(next, Object.fromEntries(same.map(([name]) => [name, undefined]))));
  };
  const shown = Object.fromEntries(current.filter(([name]) => !cleared.includes(name)));
  return [
    { ...editor, command: { ...shown, ...command }, onChange },
    current.map(([name]) => name),
  ];
}

/** The recovered PX and the retreats come before the spoils, which depend on them. */
const LAST = ["shares", "reason"];

function Fields(props: Editor & { subject?: string }) {
  const [editor, current] = useEditing(props);
  const { type } = props.command;
  const names = Object.keys(schemas[type].properties ?? {})
    .filter((name) => !isPrecondition(name) && name !== props.subject)
    .filter((name) => !props.fixed?.includes(name))
    .sort((a, b) => LAST.indexOf(a) - LAST.indexOf(b));
  const fields = names.map((name) => {
    const { [name]: usual, [`${type}.${name}`]: Own = usual } = CONTROLS;
    if (Own !== undefined) return Own && <Own key={name} {...editor} />;
    return <PlainField key={name} {...editor} name={name} required={current.includes(name)} />;
  });
  return [
    editor.command.type === "settings" && (
      <Paces key="paces" {...editor} command={editor.command} />
    ),
    ...fields,
  ];
}

export function CommandForm(props: Omit<Editor, "offers">) {
  const { view, command, onChange } = props;
  const { properties, required } = schemas[command.type];
  const editor = { ...props, offers: offersOf(view, command) };
  const subject = ["zone", "army"].find(
    (name) => required?.includes(name) && properties?.[name]?.["x-of"],
  );
  const { [subject ?? "type"]: id }: Command = command;
  // Another subject starts the form again: its other fields spoke of the last one.
  const restart = (next: VegaDraft) => {
    const others = Object.keys(next).filter((name) => !["type", subject, "reason"].includes(name));
    onChange(
      marked(view, merged(next, Object.fromEntries(others.map((name) => [name, undefined])))),
    );
  };
  return (
    <div class="command-form" key={command.type}>
      {subject && !props.fixed?.includes(subject) && (
        <PlainField {...editor} name={subject} onChange={restart} />
      )}
      <Fields key={id} {...editor} subject={subject} />
    </div>
  );
}
