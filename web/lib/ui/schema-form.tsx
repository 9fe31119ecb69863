// Fields for any command, built from its JSON Schema: rare commands need no form of their own.
import "./schema-form.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../api";
import { dictionary } from "../i18n";
import type { Schema } from "../protocol";
import { unitOf } from "../time";
import { Button } from "./button";
import {
  CheckField,
  DurationField,
  LongTextField,
  NumberField,
  type Option,
  SelectField,
  TextField,
} from "./fields";
import { InstantField, TimeZoneField } from "./instant-field";

export type { Schema };

export const describeRuleset = (name: string) => api("GET /rulesets/{name}", { name });

/** What only the game's page knows. */
export interface Vocabulary {
  /** The things of one kind (`x-of`), such as "army", for the field of that name. */
  options(kind: string, field: string): Option<string>[];
  /** The words for a field's name or for one of its choices. */
  word(name: string): string | undefined;
}

type Values = Record<string, unknown>;

interface Props<T> {
  name: string;
  label: ComponentChildren;
  schema: Schema;
  required?: boolean;
  value: T | undefined;
  onChange(value: T | undefined): void;
  vocabulary: Vocabulary;
}

export const t = dictionary("lib.ui.schema-form", {
  yes: "Yes",
  no: "No",
  add: "Add",
  remove: "Remove",
  unsaid: "(not given)",
});

function optionsOf({
  schema,
  name,
  vocabulary,
}: Pick<Props<unknown>, "schema" | "name" | "vocabulary">) {
  const word = (value: string) => ({ value, label: vocabulary.word(value) ?? value });
  if (!schema["x-of"]) return schema.enum?.map(word);
  return [...(schema["x-choices"] ?? []).map(word), ...vocabulary.options(schema["x-of"], name)];
}

const LINE_LENGTH = 300;

const isValues = (value: unknown): value is Values => typeof value === "object" && value !== null;

export const isPrecondition = (name: string) => name.startsWith("if_");

/** `values` with one member changed, or removed if undefined. */
function withMember(values: Values, name: string, member: unknown): Values {
  const { [name]: _, ...others } = values;
  return member === undefined ? others : { ...values, [name]: member };
}

/** What a required field says before it is touched: an unticked box is false, no rows are []. */
function blankOf({ type, minLength }: Schema): unknown {
  if (type === "boolean") return false;
  if (type === "array") return [];
  if (type === "object") return {};
  return type === "string" && minLength === 0 ? "" : undefined;
}

/** `value` with the blanks of all its required fields, at any depth. */
function completed(schema: Schema, given: unknown, required?: boolean): unknown {
  const value = given ?? (required ? blankOf(schema) : undefined);
  if (Array.isArray(value)) return value.map((item) => completed(schema.items ?? {}, item, true));
  if (!isValues(value)) return value;
  const { properties = {}, required: names = [], additionalProperties: item } = schema;
  const members = [...new Set([...Object.keys(value), ...names])].flatMap((name) => {
    if (typeof item === "object") return [[name, completed(item, value[name], true)]];
    const member = completed(properties[name] ?? {}, value[name], names.includes(name));
    return member === undefined ? [] : [[name, member]];
  });
  return Object.fromEntries(members);
}

/** An optional field that is emptied is sent empty if the form opened with it, and else left out. */
function useEmptying<T extends string | object>({ schema, required, value, onChange }: Props<T>) {
  const mayBeEmpty = schema.minLength === 0 || schema.minItems === 0 || !!schema.propertyNames;
  const [opened] = useState(value !== undefined);
  const keeps = mayBeEmpty && (required || opened);
  return (next: T) => onChange(keeps || Object.keys(next).length > 0 ? next : undefined);
}

function Flag({ label, required, value, onChange }: Props<boolean>) {
  if (required) return <CheckField label={label} value={value ?? false} onChange={onChange} />;
  return (
    <SelectField
      label={label}
      blank={t("unsaid")}
      value={`${value ?? ""}`}
      options={[
        { value: "true", label: t("yes") },
        { value: "false", label: t("no") },
      ]}
      onChange={(chosen) => onChange(chosen ? chosen === "true" : undefined)}
    />
  );
}

function Text(props: Props<string>) {
  const { label, required, schema, value = "" } = props;
  const { minLength, maxLength = 0 } = schema;
  const onChange = useEmptying(props);
  const shared = { label, value, onChange, required: required && minLength !== 0 };
  const options = optionsOf(props);
  if (options)
    return <SelectField {...shared} blank={required ? "—" : t("unsaid")} options={options} />;
  if (schema["x-instant"]) return <InstantField {...props} />;
  if (props.name === "time_zone") return <TimeZoneField {...props} />;
  const Box = maxLength > LINE_LENGTH ? LongTextField : TextField;
  return <Box {...shared} maxLength={schema.maxLength} />;
}

function Figure({ name, label, schema, required, value, onChange }: Props<number>) {
  const { minimum: min, maximum: max = schema.exclusiveMaximum } = schema;
  const shared = { label, required, value, onChange, min, max };
  const unit = unitOf(name);
  if (unit) return <DurationField {...shared} unit={unit} />;
  return <NumberField {...shared} step={schema.type === "number" ? "any" : undefined} />;
}

function List(props: Props<unknown[]>) {
  const { label, schema, value = [] } = props;
  const change = useEmptying(props);
  return (
    <fieldset class="schema-group stack">
      <legend>{label}</legend>
      {value.map((item, index) => (
        <div class="schema-item" key={index}>
          <Member
            {...props}
            required
            label={`${index + 1}`}
            schema={schema.items ?? {}}
            value={item}
            onChange={(changed) => change(value.map((each, at) => (at === index ? changed : each)))}
          />
          <Button
            icon="trash"
            label={t("remove")}
            onClick={() => change(value.filter((_, at) => at !== index))}
          />
        </div>
      ))}
      <Button
        icon="plus"
        disabled={value.length >= (schema.maxItems ?? Infinity)}
        onClick={() => change([...value, undefined])}
      >
        {t("add")}
      </Button>
    </fieldset>
  );
}

/** Ids to values: a field for each id that has one, and a list from which to add another. */
function Mapping(props: Props<Values> & { item: Schema }) {
  const { label, schema, item, value = {} } = props;
  const onChange = useEmptying<Values>(props);
  const options = optionsOf({ ...props, schema: schema.propertyNames ?? {} }) ?? [];
  const put = (id: string, member: unknown) => onChange({ ...value, [id]: member });
  return (
    <fieldset class="schema-group stack">
      <legend>{label}</legend>
      {Object.keys(value).map((id) => (
        <div class="schema-item" key={id}>
          <Member
            {...props}
            required
            label={options.find((option) => option.value === id)?.label ?? id}
            schema={item}
            value={value[id]}
            onChange={(member) => put(id, member)}
          />
          <Button
            icon="trash"
            label={t("remove")}
            onClick={() => onChange(withMember(value, id, undefined))}
          />
        </div>
      ))}
      <SelectField
        label={t("add")}
        blank="—"
        value=""
        options={options.filter((option) => !Object.keys(value).includes(option.value))}
        onChange={(id) => put(id, undefined)}
      />
    </fieldset>
  );
}

function Group(props: Props<Values>) {
  const { label, schema, vocabulary, value = {} } = props;
  // Nothing is required of an optional group until it is begun.
  const begun = props.required || props.value;
  return (
    <fieldset class="schema-group stack">
      <legend>{label}</legend>
      <Members
        schema={begun ? schema : { ...schema, required: [] }}
        {...{ vocabulary, value }}
        onChange={useEmptying(props)}
      />
    </fieldset>
  );
}

function Member(props: Props<unknown>) {
  const { type, additionalProperties: item } = props.schema;
  const as = <T,>() => props as Props<T>;
  if (type === "boolean") return <Flag {...as<boolean>()} />;
  if (type === "array") return <List {...as<unknown[]>()} />;
  if (type === "integer" || type === "number") return <Figure {...as<number>()} />;
  if (type !== "object") return <Text {...as<string>()} />;
  if (typeof item === "object") return <Mapping {...as<Values>()} item={item} />;
  return <Group {...as<Values>()} />;
}

interface FieldsProps {
  schema: Schema;
  /** The command so far. Members that have no field, such as `type`, are kept. */
  value: Values;
  onChange(value: Values): void;
  vocabulary: Vocabulary;
  /** Fields that the page fills in by itself. */
  omit?: string[];
}

function Members({ schema, value, onChange, vocabulary, omit = [] }: FieldsProps) {
  const shown = Object.entries(schema.properties ?? {}).filter(
    ([name, member]) => member.const === undefined && !omit.includes(name) && !isPrecondition(name),
  );
  return (
    <>
      {shown.map(([name, member]) => (
        <Member
          key={name}
          {...{ name, vocabulary }}
          label={vocabulary.word(name) ?? member.description ?? name}
          schema={member}
          required={schema.required?.includes(name)}
          value={value[name]}
          onChange={(changed) => onChange(withMember(value, name, changed))}
        />
      ))}
    </>
  );
}

/** Put it in a Dialog, whose form checks the bounds and the required fields before `onSubmit`. */
export function SchemaFields(props: FieldsProps) {
  const { schema, value, onChange, omit = [] } = props;
  const required = schema.required?.filter((name) => !omit.includes(name));
  const whole = completed({ ...schema, required }, value) as Values;
  useLayoutEffect(() => {
    if (JSON.stringify(whole) !== JSON.stringify(value)) onChange(whole);
  });
  // Another command's fields start afresh, even those of the same name.
  return <Members key={value.type} {...props} value={whole} />;
}
