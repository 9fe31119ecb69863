// What the server finds in a draft, put into the page's language.
import { runTool } from "../../../home/organiser";
import type { Fault } from "../../../lib/protocol";
import type { Settings } from "../view";
import { faultWords } from "./fault-words";
import { type CampaignFile, RULESET } from "./file";
import type { Step } from "./place";

export interface Verdict {
  faults: Fault[];
  warnings: Fault[];
  defaults: Settings;
  colours: string[];
}

/** The part of the campaign file's JSON Schema that gives its bounds. */
export interface Schema {
  properties?: Record<string, Schema>;
  items?: Schema;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
}

export const check = (file: CampaignFile) => runTool<Verdict>(RULESET, "check", { file });

const pathOf = (place: string) => place.split(/[.[\]]+/).filter(Boolean);

function boundsAt(schema: Schema | undefined, place: string) {
  const part = pathOf(place).reduce(
    (outer, name) => outer?.properties?.[name] ?? outer?.items,
    schema,
  );
  return {
    min: part?.minimum ?? part?.minLength ?? part?.minItems ?? "?",
    max: part?.maximum ?? part?.maxLength ?? part?.maxItems ?? "?",
  };
}

export function faultText({ place, code, detail }: Fault, schema?: Schema): string {
  return faultWords.find(code, boundsAt(schema, place)) ?? detail;
}

/** "Table 7 · Name" for `zones[6].name`. Nothing for a finding about a whole list. */
export function faultPlace({ place, code }: Fault, file: CampaignFile): string {
  const [list = "", index, ...rest] = pathOf(place);
  const word = (name?: string) => name && (faultWords.find(`field.${name}`) ?? name);
  if (list === "settings") return word(index) ?? "";
  if (index === undefined) return code.startsWith("bad_") ? (word(list) ?? "") : "";
  const item = file[list as "zones"][Number(index)];
  const table = list === "zones" && !item?.name.includes(`${item.id}`) && `Table ${item?.id}`;
  const name = item?.name || table || `${word(list)} (${Number(index) + 1})`;
  return [...new Set([table, name, word(rest[0])])].filter(Boolean).join(" · ");
}

export function whereToMend({ place }: Fault): { step: Step; zone?: number } {
  const [list, index] = pathOf(place);
  if (list === "zones" && index) return { step: "map", zone: Number(index) };
  if (list === "zones" || list === "planets") return { step: "map" };
  if (list === "alliances" || list === "armies") return { step: "forces" };
  return { step: list === "settings" ? "rules" : "create" };
}
