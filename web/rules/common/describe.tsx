// Words and a form for every command, from the server's description of a game.
import type { ComponentChildren, FunctionComponent } from "preact";
import { commands } from "../../lib/entry/traits";
import type { Change, Game } from "../../lib/history/game";
import { t as history } from "../../lib/history/words";
import type { Command, View } from "../../lib/protocol";
import { timeOfDay } from "../../lib/time";
import { timetableText } from "../../lib/timetable/words";
import type { Option } from "../../lib/ui/fields";
import { isPrecondition, type Schema, SchemaFields } from "../../lib/ui/schema-form";
import { distantWords, engineCommands, engineEvents, engineFields } from "./engine-words";

type Kept = "eventText" | "playerName" | "changes" | "Past";

/** What a game must tell. Make it a constant. Whatever it leaves undefined gets the general words. */
export interface Telling<V extends View>
  extends Pick<Game<V>, Kept>,
    Partial<Pick<Game<V>, "commandMarks" | "lacks">> {
  commandName(type: string): string | undefined;
  /** For a field's name, one of its choices, or a kind of thing. */
  word(name: string): string | undefined;
  /** The things of one kind (`x-of`). Labels must be strings. */
  options(view: V, kind: string): Option<string>[];
  /** The kinds by which the history can be filtered. */
  kinds: string[];
  commandText?(view: V, command: Command): string | undefined;
  /** By type of command, a form to use in place of the one made from its schema. */
  forms?: Record<string, OwnForm<V>["draw"]>;
  /** The fields that a command would overwrite, as they stand. Its dialog opens with them. */
  prefill?(view: V, command: Command): Record<string, unknown> | undefined;
}

export type FormProps<V, C extends Command = Command> = {
  view: V;
  command: C;
  onChange(command: C): void;
  omit?: string[];
  /** Left blank, these would stay as they were, so they must be filled in. */
  required?: string[];
};

/** `Fields` draws what it leaves to the schema. */
export type OwnFormProps<V, C extends Command> = FormProps<V, C> & {
  Fields: FunctionComponent<FormProps<V> & { only?: string[] }>;
};

/** As a method, it may ask for its own type of command alone. */
interface OwnForm<V> {
  draw(props: OwnFormProps<V, Command>): ComponentChildren;
}

export interface DescribedGame<V extends View> extends Game<V> {
  Form: FunctionComponent<FormProps<V>>;
  prefill?: Telling<V>["prefill"];
}

const schemaOf = (type: string) => commands.schemas[type] ?? {};
const isTold = (name: string) => name !== "type" && name !== "reason" && !isPrecondition(name);

/** Gives the way to put any command's fields in words, by their schema. */
function fieldsTeller<V extends View>(telling: Telling<V>, word: Telling<V>["word"]) {
  const valueText = (view: V, value: unknown, schema: Schema = {}): string => {
    if (Array.isArray(value))
      return value.map((item) => valueText(view, item, schema.items)).join(", ");
    if (value && typeof value === "object") return `(${fieldsText(view, value, schema)})`;
    if (schema["x-instant"]) return timeOfDay(Date.parse(`${value}`), "short");
    const things = schema["x-of"] ? telling.options(view, schema["x-of"]) : [];
    const thing = things.find((option) => option.value === value);
    const chosen = schema.enum || schema["x-choices"] || schema.type === "boolean";
    return `${thing?.label ?? (chosen ? word(`${value}`) : undefined) ?? value}`;
  };
  const fieldsText = (view: V, fields: object, schema: Schema): string =>
    Object.entries(fields)
      .filter(([name, value]) => value !== undefined && isTold(name))
      .map(([name, value]) => {
        const member = schema.properties?.[name];
        const label = schema.propertyNames
          ? valueText(view, name, schema.propertyNames)
          : (word(name) ?? name);
        const text = valueText(view, value, member ?? (schema.additionalProperties as Schema));
        return member?.["x-of"] ? text : `${label} ${text}`;
      })
      .join(" · ");
  return fieldsText;
}

export function describe<V extends View>(telling: Telling<V>): DescribedGame<V> {
  const word = (name: string) => telling.word(name) ?? engineFields.find(name);
  const commandName = (type: string) =>
    telling.commandName(type) ?? engineCommands.find(type) ?? type;

  const fieldsText = fieldsTeller(telling, word);

  const commandText = (view: V, command: Command): string =>
    timetableText(command, (inner) => commandText(view, inner)) ??
    telling.commandText?.(view, command) ??
    [commandName(command.type), fieldsText(view, command, schemaOf(command.type))]
      .filter(Boolean)
      .join(" · ");

  function Fields(props: FormProps<V> & { only?: string[] }) {
    const { view, command, onChange, only, omit = [], required = [] } = props;
    const schema = schemaOf(command.type);
    const others = Object.keys(schema.properties ?? {}).filter(
      (name) => only && !only.includes(name),
    );
    return (
      <SchemaFields
        schema={{ ...schema, required: [...(schema.required ?? []), ...required] }}
        value={command}
        vocabulary={{ word, options: (kind) => telling.options(view, kind) }}
        omit={[...omit, ...others]}
        onChange={(fields) => onChange({ ...fields, type: command.type })}
      />
    );
  }

  function Form(props: FormProps<V>) {
    const Own = telling.forms?.[props.command.type];
    return Own ? <Own {...props} Fields={Fields} /> : <Fields {...props} />;
  }

  return {
    ownWord: distantWords,
    serverTypes: ["outage", "missed", "prepare"],
    commandMarks: () => null,
    ...telling,
    ...{ commandName, commandText, Form },
    eventText: (view, event) => engineEvents.find(event.type) ?? telling.eventText(view, event),
    subjects: (view) =>
      telling.kinds.map((kind) => ({
        label: word(kind) ?? kind,
        options: telling.options(view, kind),
      })),
    blankCommand: (_, type) => ({ type }),
  };
}

/** Makes `Telling.changes` of `facts`: all that a correction may change, each under its own key. */
export function changesAmong<V>(facts: (view: V) => Record<string, Change>) {
  return (before: V, after: V): Change[] => {
    const [old, now] = [facts(before), facts(after)];
    return Object.entries({ ...old, ...now })
      .map(([key, fact]) => ({ fact, from: old[key]?.text ?? "—", to: now[key]?.text ?? "—" }))
      .filter(({ from, to }) => from !== to)
      .map(({ fact, from, to }) => ({ ...fact, text: history("becomes", { from, to }) }))
      .sort((a, b) => Number(!!b.major) - Number(!!a.major));
  };
}
