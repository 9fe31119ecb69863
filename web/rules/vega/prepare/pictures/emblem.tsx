// An alliance's emblem as the draft has it.

import type { Id } from "../../../../lib/protocol";
import { Emblem } from "../../chart/emblem";
import { draft } from "../draft";
import { useDrawn } from "./drawn";

export function DraftEmblem({ of }: { of: { index: number; colour: string; emblem?: Id } }) {
  return <Emblem alliance={{ ...of, emblem: useDrawn(draft.value, of.emblem) }} />;
}
