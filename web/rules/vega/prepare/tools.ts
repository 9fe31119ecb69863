// The server's tools for Vega III's campaign file.
import type { VegaFile } from "wire/vega";
import { organiserApi, TOOL_MS } from "../../../lib/organiser/calls";
import type { Answers } from "../../../lib/protocol";
import type { VegaToolAnswers } from "../tools";
import type { VegaView } from "../view";

export const askServer = organiserApi<Answers<VegaView, VegaFile> & VegaToolAnswers<VegaFile>>(
  TOOL_MS,
);

/** `body` is {file}, or a Blob that spells it. */
export const check = (body: object) => askServer("POST /rulesets/vega/tools/check", { body });
