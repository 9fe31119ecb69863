// A campaign that is back in the editor: its file, and what was entered at the desk on top of it.

import type { VegaCommand, VegaFile } from "wire/vega";
import { refereeKey } from "../../../lib/organiser/calls";
import type { Command, HistoryEntry, Id, Target } from "../../../lib/protocol";
import type { Army } from "./file";
import { askServer } from "./tools";

const ALL_LINES = 20_000;

export const keyOf = ({ seq, part }: Target) => `${seq}.${part ?? 0}`;

/** Those that stand, oldest first. */
export async function entriesOf(id: Id): Promise<HistoryEntry[]> {
  const call = { id, key: await refereeKey(id), query: { limit: ALL_LINES } };
  const { entries } = await askServer("GET /campaigns/{id}/history", call);
  return entries
    .filter(
      ({ correction, voided_by, command }) =>
        !correction && !voided_by && command.type !== "prepare",
    )
    .reverse();
}

export function latecomerOf({ command }: HistoryEntry): Army | undefined {
  if (command.type !== "enlist") return undefined;
  const { army, name, commander, alliance, points } = command as Command &
    Extract<VegaCommand, { type: "enlist" }>;
  return { id: army, name, commander, alliance, points };
}

/** With its latecomers, who are then edited like anybody else. */
export async function fileOf(id: Id): Promise<VegaFile> {
  const file = await askServer("GET /campaigns/{id}/file", { id, key: await refereeKey(id) });
  const late = (await entriesOf(id)).flatMap((entry) => latecomerOf(entry) ?? []);
  return { ...file, armies: [...file.armies, ...late] };
}

/** A check-in holds for those who stay. */
export function amendmentOf({ seq, part, command }: HistoryEntry, leaving: Id[]) {
  const { present } = command;
  if (command.type !== "check_in" || !Array.isArray(present)) return [];
  const staying = present.filter((army) => !leaving.includes(army));
  if (staying.length === present.length) return [];
  return [{ seq, part, command: { ...command, present: staying } }];
}
