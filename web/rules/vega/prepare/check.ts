// What is found in a draft, put into the page's language.

import type { VegaFile } from "wire/vega";
import { same } from "../../../lib/organiser/three-way";
import type { Fault } from "../../../lib/protocol";
import { addRefusals } from "../../../lib/refusals";
import { tableNumber } from "../chart/names";
import type { Verdict } from "../tools";
import { field } from "../words/commands";
import { faultWords } from "./fault-words";
import { tableName } from "./file";
import { bearersOf, isPlaced, lightened, zonesOn } from "./pictures/file";
import type { Step } from "./place";
import { check } from "./tools";
import { t } from "./words";

addRefusals(faultWords.find);

/** What the server's tools cannot know: today's date, and the numbers that the pages draw. */
function ownWarnings({ zones, settings, timetable = [] }: VegaFile): Fault[] {
  const numbers = zones.map(({ id, name }, index) => tableNumber(id, { name, index }));
  const warnings = numbers.flatMap((number, index) =>
    numbers.indexOf(number) < index ? { place: `zones[${index}]`, code: "same_number" } : [],
  );
  if (settings?.hours?.some(({ closes }) => Date.parse(closes) < Date.now()))
    warnings.push({ place: "settings.hours", code: "hours_past" });
  for (const [index, { at }] of timetable.entries())
    if (at && Date.parse(at) < Date.now())
      warnings.push({ place: `timetable[${index}]`, code: "entry_past" });
  // An entry that puts a yield back holds the figure of the day on which it was written.
  for (const [index, zone] of zones.entries()) {
    const set = timetable.filter(({ command }) => command.zone === zone.id && "yield" in command);
    if (set.length > 1 && !set.some(({ command }) => command.yield === zone.yield))
      warnings.push({ place: `zones[${index}].yield`, code: "yield_not_back" });
  }
  return warnings.map((warning) => ({ ...warning, detail: warning.code }));
}

const unplaced = (file: VegaFile): Fault[] =>
  file.planets.flatMap(({ id, picture }, index) =>
    picture && !zonesOn(file, id).every(isPlaced)
      ? { place: `planets[${index}]`, code: "unplaced", detail: "unplaced" }
      : [],
  );

const isOfPictures = ({ place }: Fault) => place.startsWith("pictures");
let judged: { pictures: VegaFile["pictures"]; faults: Promise<Fault[]> } | undefined;

/** They go to the server when they change, and not at every key. */
function pictureFaults({ ruleset, pictures }: VegaFile): Promise<Fault[]> | Fault[] {
  if (!pictures) return [];
  if (judged && same(judged.pictures, pictures)) return judged.faults;
  const faults = check({ file: { ruleset, pictures } }).then(
    (verdict) => verdict.faults.filter(isOfPictures),
    (error) => {
      judged = undefined;
      throw error;
    },
  );
  judged = { pictures, faults };
  return faults;
}

export async function verdictOn(file: VegaFile): Promise<Verdict> {
  const [verdict, ofPictures] = await Promise.all([
    check({ file: lightened(file) }),
    pictureFaults(file),
  ]);
  const faults = [...verdict.faults.filter((fault) => !isOfPictures(fault)), ...ofPictures];
  const warnings = [...verdict.warnings, ...ownWarnings(file), ...unplaced(file)];
  return { ...verdict, faults, warnings };
}

const pathOf = (place: string) => place.split(/[.[\]]+/).filter(Boolean);

export const fieldName = (name: string) =>
  t.find(`field.${name}`) ??
  t.find(name === "commander" ? "player" : name) ??
  field.find(name) ??
  name;

/** "Table 7 · Name" for `zones[6].name`. Nothing for a finding about a whole list. */
export function faultPlace({ place, code }: Fault, file: VegaFile): string {
  const [list = "", index, ...rest] = pathOf(place);
  const word = (name?: string) => name && fieldName(name);
  if (list === "pictures")
    return (
      bearersOf(file).find(({ picture }) => place === `pictures.${picture}`)?.name ?? index ?? ""
    );
  if (list === "settings") return word(index) ?? "";
  if (index === undefined) return code.startsWith("bad_") ? (word(list) ?? "") : "";
  const item: { id?: string; name?: string; title?: string } | undefined =
    file[list as "zones"][Number(index)];
  const table = list === "zones" && !item?.name?.includes(`${item.id}`) && tableName(`${item?.id}`);
  const name = item?.name || item?.title || table || `${word(list)} (${Number(index) + 1})`;
  return [...new Set([table, name, word(rest[0])])].filter(Boolean).join(" · ");
}

export function whereToMend({ place }: Fault): { step: Step; zone?: number } {
  const [list, index] = pathOf(place);
  if (list === "zones" && index) return { step: "map", zone: Number(index) };
  if (list === "zones" || list === "planets") return { step: "map" };
  if (list === "alliances" || list === "armies") return { step: "forces" };
  const ofRules = ["settings", "timetable", "objectives", "pictures", "columns"];
  return { step: ofRules.includes(`${list}`) ? "rules" : "create" };
}
