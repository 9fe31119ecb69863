// A campaign file from the disk. One with faults opens, as long as the editor can mend them.

import type { VegaFile } from "wire/vega";
import { problemOf } from "../../../lib/api";
import type { Fault } from "../../../lib/protocol";
import { check } from "./tools";

/** The server lists no more, so worse may lie behind. */
const MOST_FAULTS = 200;
const MENDABLE = [
  "bad_length",
  "out_of_range",
  "bad_colour",
  "not_owned",
  "bad_hours",
  "bad_losses",
];

function isMendable({ code, place }: Fault, file: Record<string, unknown>): boolean {
  if (code === "bad_count") return (file[place] as unknown[] | undefined)?.length === 0;
  return MENDABLE.includes(code);
}

/** The file, or the faults that keep it from being opened. */
export async function readUpload(upload: File): Promise<VegaFile | Fault[]> {
  const text = await upload.text();
  const notJson = (detail: string) => [{ place: upload.name, code: "not_json", detail }];
  try {
    const file = JSON.parse(text);
    // As it was written: parsing would hide a key that is given twice.
    const body = new Blob([`{"file":${text}}`], { type: "application/json" });
    const { faults } = await check(body);
    const foreign = faults.find(({ place, code }) => place === "ruleset" && code === "bad_choice");
    if (foreign) return [{ ...foreign, place: upload.name, code: "other_game" }];
    const grave = faults.filter((fault) => !isMendable(fault, file));
    if (faults.length >= MOST_FAULTS) return faults;
    return grave.length > 0 ? grave : file;
  } catch (error) {
    if (error instanceof SyntaxError) return notJson(error.message);
    if (problemOf(error).code === "invalid") return notJson(problemOf(error).detail);
    throw error;
  }
}
