// Fields for any command, built from its JSON Schema: rare commands need no form of their own.
import "./schema-form.css";
import { api } from "../api";
import { dictionary } from "../i18n";
import { localMinute } from "../time";
import { Button } from "./button";
import { CheckField, NumberField, type Option, SelectField, TextField } from "./fields";

export interface Schema {
  type?: "boolean" | "integer" | "number" | "string" | "array" | "object";
  description?: string;
  const?: unknown;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema | boolean;
  "x-of"?: string;
  /** What may stand in place of an id, such as "space". */
  "x-choices"?: string[];
  "x-instant"?: boolean;
  "x-referee-only"?: boolean;
}

export interface RulesetDescription {
  name: string;
  commands: { name: string; summary: string; rule?: string; schema: Schema }[];
  refusals: { name: string; rule?: string; summary: string }[];
  events: { name: string; summary: string }[];
  tools: { name: string; schema: Schema }[];
}

export const describeRuleset = (name: string) => api<RulesetDescription>(`/rulesets/${name}`);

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
  label: string;
  schema: Schema;
  required?: boolean;
  value: T | undefined;
  onChange(value: T | undefined): void;
  vocabulary: Vocabulary;
}

export const t = dictionary({
  en: { yes: "Yes", no: "No", add: "Add", remove: "Remove" },
  fr: { yes: "Oui", no: "Non", add: "Ajouter", remove: "Retirer" },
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

/** `values` with one member changed, or removed if undefined. Nothing left is undefined too. */
function withMember(values: Values | undefined, name: string, member: unknown) {
  const kept = Object.entries({ ...values, [name]: member }).filter(
    ([, each]) => each !== undefined,
  );
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

function Flag({ label, required, value, onChange }: Props<boolean>) {
  if (required) return <CheckField label={label} value={value ?? false} onChange={onChange} />;
  return (
    <SelectField
      label={label}
      blank="—"
      value={`${value ?? ""}`}
      options={[
        { value: "true", label: t("yes") },
        { value: "false", label: t("no") },
      ]}
      onChange={(chosen) => onChange(chosen ? chosen === "true" : undefined)}
    />
  );
}

/** Typed in the device's time zone, and sent in UTC. */
function Instant({ label, required, value, onChange }: Props<string>) {
  return (
    <TextField
      {...{ label, required }}
      type="datetime-local"
      value={localMinute(Date.parse(value ?? ""))}
      onChange={(text) => onChange(new Date(text).toJSON()?.replace(".000", ""))}
    />
  );
}

function Text(props: Props<string>) {
  const { label, required, schema, value = "" } = props;
  const shared = {
    label,
    required,
    value,
    onChange: (text: string) => props.onChange(text || undefined),
  };
  const options = optionsOf(props);
  if (options) return <SelectField {...shared} blank="—" options={options} />;
  if (schema["x-instant"]) return <Instant {...props} />;
  return <TextField {...shared} maxLength={schema.maxLength} />;
}

function List(props: Props<unknown[]>) {
  const { label, schema, value = [] } = props;
  const change = (items: unknown[]) => props.onChange(items.length > 0 ? items : undefined);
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
  const { label, schema, item, value = {}, onChange } = props;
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
            label={`${options.find((option) => option.value === id)?.label ?? id}`}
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

function Member(props: Props<unknown>) {
  const { label, schema, required } = props;
  const as = <T,>() => props as Props<T>;
  if (schema.type === "boolean") return <Flag {...as<boolean>()} />;
  if (schema.type === "array") return <List {...as<unknown[]>()} />;
  if (schema.type === "integer" || schema.type === "number") {
    const { value, onChange } = as<number>();
    const bounds = { min: schema.minimum, max: schema.maximum };
    const step = schema.type === "number" ? "any" : undefined;
    return <NumberField {...{ label, required, value, onChange, step }} {...bounds} />;
  }
  if (schema.type !== "object") return <Text {...as<string>()} />;
  if (typeof schema.additionalProperties === "object") {
    return <Mapping {...as<Values>()} item={schema.additionalProperties} />;
  }
  const { value, onChange, vocabulary } = as<Values>();
  const change = (values: Values) => onChange(Object.keys(values).length > 0 ? values : undefined);
  return (
    <fieldset class="schema-group stack">
      <legend>{label}</legend>
      <SchemaFields {...{ schema, vocabulary }} value={value ?? {}} onChange={change} />
    </fieldset>
  );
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

/** Put it in a Dialog, whose form checks the bounds and the required fields before `onSubmit`. */
export function SchemaFields({ schema, value, onChange, vocabulary, omit = [] }: FieldsProps) {
  const shown = Object.entries(schema.properties ?? {}).filter(
    ([name, member]) => member.const === undefined && !omit.includes(name),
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
          onChange={(changed) => onChange(withMember(value, name, changed) ?? {})}
        />
      ))}
    </>
  );
}
