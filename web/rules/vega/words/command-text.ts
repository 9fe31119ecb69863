// A command in words: its name, whom it is about, then its figures. It goes by the command's schema,
// so that a new command needs nothing here.

import { commands } from "../../../lib/entry/traits";
import { dictionary, signed } from "../../../lib/i18n";
import { numberText } from "../../../lib/numbers";
import type { Command, Schema } from "../../../lib/protocol";
import { campaignTime, DAY, timeOfDay, unitOf, wallFormat } from "../../../lib/time";
import { wallOf } from "../../../lib/zone";
import { commandName, field } from "./commands";
import { unit } from "./own";
import { span, wordsText } from "./spelled";
import {
  allianceName,
  armyName,
  columnName,
  type Named,
  placeName,
  planetName,
  term,
} from "./terms";

/** Under a field's name, how it reads where "label: value" will not do. */
const t = dictionary("vega.words.command-text", {
  whole: "{name}: {value}",
  to: "to {value}",
  px: "{value} [PX]",
  pp: "{value} [PP]",
  vp: "{name} {value} VP",
  points: "{value} points",
  recovered: "{name} recovered {value} [PX]",
  shares: "{value} [PX] for {name}",
  weights: "{value} {value|part|parts} for {name}",
  retreats: "{name} retreats to {value}",
  roll: "die: {value}",
  text: "“{value}”",
  yes: "yes",
  no: "no",
  none: "none",
});

export { span };

const NAMES: Record<string, (view: Named, id: string) => string> = {
  army: armyName,
  zone: placeName,
  alliance: allianceName,
  planet: planetName,
  column: columnName,
};

/** The name of a thing of one kind (`x-of`). */
export const nameOf = (view: Named, kind: string, id: string) => NAMES[kind]?.(view, id);

/** Their values say what they are. */
const BARE = /^(army|zone|alliance|column|use|name|title|scene|seconds)$/;
/** Shown apart, or too usual to tell. */
const UNTOLD = /^(if_.*|reason|end_turn|planned|message|objective|game)$/;

function valueText(view: Named, name: string, value: unknown, schema?: Schema): string {
  if (Array.isArray(value)) {
    const told = value.slice(0, 3).map((item) => valueText(view, name, item, schema?.items));
    return told.join(" / ") + (value.length > told.length ? "…" : "") || t("none");
  }
  if (typeof value === "object") {
    return Object.entries(value ?? {})
      .map(([part, item]) => valueText(view, "", item, schema?.properties?.[part]))
      .join("–");
  }
  if (schema?.["x-instant"]) return timeOfDay(Date.parse(`${value}`), "short");
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  if (typeof value === "number" && unitOf(name)) return span(value);
  if (typeof value === "number" && name === "at_ms") return campaignTime(value);
  if (name === "on") return wallFormat(DAY).format(wallOf(`${value}T12:00`) || 0);
  if (name === "weight") return numberText(Number(value));
  const word = `${value}`;
  if (schema?.enum || name === "scene") return term.find(word) ?? field.find(word) ?? word;
  return nameOf(view, schema?.["x-of"] ?? "", word) ?? word;
}

function fieldText(view: Named, command: Command, name: string, schema: Schema): string[] {
  const [given, label] = [command[name], field.find(name) ?? name];
  if (name === "words") return [wordsText(Object(given))];
  const { propertyNames: keys, additionalProperties: items } = schema;
  if (typeof items === "object") {
    return Object.entries(given ?? {}).map(([id, item]) => {
      const pair = { name: valueText(view, "", id, keys), value: valueText(view, "", item, items) };
      return t.find(name, pair) ?? t("whole", pair);
    });
  }
  const value = valueText(view, name, given, schema);
  if (given === true) return [label];
  if (name === "to" && given === "stay") return [term("stay")];
  if (name === "by" && command.column) return [signed(Number(given))];
  if (name === "of") return [t("whole", { name: label, value: field.find(`${given}`) ?? "" })];
  if (name === "by")
    return [`${signed(Number(given))}\u00a0${unit(command.alliance ? "pp" : "px", Number(given))}`];
  if (name === "zone" && command.type === "ship") return [t("to", { value })];
  if (`${command.type}.${name}`.match(/^(enlist.army|add_zone.zone|add_column.column)$/)) return [];
  if (BARE.test(name) || (name === "to" && schema.enum)) return value === "*" ? [] : [value];
  return [t.find(name, { value }) ?? t("whole", { name: label, value })];
}

/** Of the fields that it has, those that are `wanted`. */
export function commandText(
  view: Named,
  command: Command,
  wanted = (_name: string, _schema: Schema) => true,
): string {
  const parts = Object.entries(commands.schemas[command.type]?.properties ?? {})
    .filter(([name, schema]) => name in command && !UNTOLD.test(name) && wanted(name, schema))
    .flatMap(([name, schema]) => fieldText(view, command, name, schema));
  const name = commandName(command.type);
  return parts.length > 0 ? t("whole", { name, value: [...new Set(parts)].join(", ") }) : name;
}
