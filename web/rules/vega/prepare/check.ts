// What the server finds in a draft, put into the page's language.

import type { VegaFile } from "wire/vega";
import type { Fault } from "../../../lib/protocol";
import { addRefusals } from "../../../lib/refusals";
import { faultWords } from "./fault-words";
import { tableName } from "./file";
import type { Step } from "./place";
import { t } from "./words";

addRefusals(faultWords.find);

const pathOf = (place: string) => place.split(/[.[\]]+/).filter(Boolean);

/** "Table 7 · Name" for `zones[6].name`. Nothing for a finding about a whole list. */
export function faultPlace({ place, code }: Fault, file: VegaFile): string {
  const [list = "", index, ...rest] = pathOf(place);
  const word = (name?: string) => name && (t.find(name === "commander" ? "player" : name) ?? name);
  if (list === "settings") return word(index) ?? "";
  if (index === undefined) return code.startsWith("bad_") ? (word(list) ?? "") : "";
  const item = file[list as "zones"][Number(index)];
  const table = list === "zones" && !item?.name.includes(`${item.id}`) && tableName(`${item?.id}`);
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
