// The server's tools for Vega III's campaign file.
import type { VegaFile } from "wire/vega";
import { organiserApi, TOOL_MS } from "../../../lib/organiser/calls";
import type { Answers, View } from "../../../lib/protocol";
import type { VegaToolAnswers } from "../tools";

export const askServer = organiserApi<Answers<View, VegaFile> & VegaToolAnswers<VegaFile>>(TOOL_MS);

/** `body` is {file}, or a Blob that spells it. */
export const check = (body: object) => askServer("POST /rulesets/vega/tools/check", { body });
