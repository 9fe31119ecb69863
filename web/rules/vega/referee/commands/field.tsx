// One field of any command, drawn from its schema.

import { schemas } from "wire/vega";
import { merged } from "../../../../lib/entry/bind";
import { dictionary } from "../../../../lib/i18n";
import type { Command, Id, Schema } from "../../../../lib/protocol";
import { CheckField, type Option, SelectField } from "../../../../lib/ui/fields";
import { SchemaFields } from "../../../../lib/ui/schema-form";
import { ArmyLabel } from "../../labels";
import { allianceOptions, armyOptions, placeOption, zoneIds } from "../../options";
import { columnsOf } from "../../score/figures";
import type { VegaView } from "../../view";
import { term } from "../../words";
import { field } from "../../words/commands";
import { type Editor, including } from "./editor";

const hints = dictionary("vega.referee.commands.field", {
  "give.to": "Only allies in the same place can receive.",
  "set_zone.next_in_s": "Left empty, it is unchanged.",
  "pair.zone": "Left empty, it is where the defender stands.",
  "set_zone.closed": "Nobody enters it and it produces nothing. Its stock waits.",
  "objective.pp": "For the alliance that holds the [table] at the deadline.",
  weight: "What a mark of 1 is worth in [PP]. It may have decimals, or be negative for penalties.",
  max: "0 for no limit.",
  reason: "Players can read it.",
  "display.name": "* stands for every display.",
  "begin.spectators": "Tick the armies that do not fight.",
  "hours.hours": "The clock pauses by itself at each closing, and runs again at the next opening.",
});

/** Those of one kind (`x-of`): all, or the `ids` alone. */
function optionsOf(view: VegaView, kind: string, ids?: Id[]): Option<Id>[] {
  if (kind === "army") return armyOptions(view, ids);
  if (kind === "column") return columnsOf(view).map(({ id, name }) => ({ value: id, label: name }));
  if (kind !== "zone") return allianceOptions(view);
  return (ids ?? zoneIds(view)).map((id) =>
    id === "stay" ? { value: id, label: field("stay") } : placeOption(view, id),
  );
}

interface Controlled extends Editor {
  name: string;
  label: string;
  schema: Schema;
  required: boolean;
  value: unknown;
  set(value: unknown): void;
}

function Tick({ name, label, required, value, set }: Controlled) {
  const unsaid = name === "take";
  const tick = (on: boolean) => set(on === unsaid && !required ? undefined : on);
  return <CheckField label={label} value={!!(value ?? unsaid)} onChange={tick} />;
}

function Ticks({ view, offers, name, label, schema, value, set }: Controlled) {
  const kind = schema.items?.["x-of"] ?? "";
  const ticked = including([], value);
  const options = optionsOf(view, kind, offers[name] && including(offers[name], value));
  return (
    <fieldset class="field ticks">
      <legend>{label}</legend>
      {options.map(({ value: id, label }) => (
        <CheckField
          key={id}
          label={kind === "army" ? <ArmyLabel {...{ view, id }} /> : label}
          value={ticked.includes(id)}
          onChange={(on) => set(on ? [...ticked, id] : ticked.filter((other) => other !== id))}
        />
      ))}
    </fieldset>
  );
}

function OneOf({ view, offers, name, label, schema, required, value, set }: Controlled) {
  const { "x-of": kind = "", "x-choices": more = [] } = schema;
  const ids = offers[name] ?? [...more, ...optionsOf(view, kind).map(({ value }) => value)];
  return (
    <SelectField
      {...{ label, required }}
      blank={field("choose")}
      value={`${value ?? ""}`}
      options={optionsOf(view, kind, including(ids, value))}
      onChange={(id) => set(id || undefined)}
    />
  );
}

function Other({ view, name, schema, required, value, set }: Controlled) {
  return (
    <SchemaFields
      schema={{ properties: { [name]: schema }, required: required ? [name] : [] }}
      value={{ [name]: value }}
      vocabulary={{
        options: (kind) => optionsOf(view, kind),
        word: (word) => field.find(word) ?? term.find(word),
      }}
      onChange={(fields) => set(fields[name])}
    />
  );
}

function controlOf(schema: Schema) {
  if (schema.type === "boolean") return Tick;
  return schema["x-of"] ? OneOf : schema.items?.["x-of"] ? Ticks : Other;
}

export function PlainField(props: Editor & { name: string; required?: boolean; hint?: string }) {
  const { command, name, hint = hints.find(`${command.type}.${name}`) ?? hints.find(name) } = props;
  const { properties, required } = schemas[command.type];
  const schema = properties?.[name] ?? {};
  const { [name]: value }: Command = command;
  const Control = controlOf(schema);
  return (
    <div class="field plain-field">
      <Control
        {...props}
        {...{ schema, value }}
        label={field.find(name) ?? name}
        required={props.required || !!required?.includes(name)}
        set={(next) => props.onChange(merged({ ...command, [name]: next }, {}))}
      />
      {hint && <small>{hint}</small>}
    </div>
  );
}
