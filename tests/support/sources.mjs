// The project's own source files, for the tests that read them as text.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.mjs";

/** Each `{path, text}` under `folder` whose path matches. Paths start from the project's root. */
export function sources(folder, pattern) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : sources(path, pattern);
    return pattern.test(path) ? { path, text: readFileSync(join(ROOT, path), "utf8") } : [];
  });
}

export const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** A table of words. Pages start when they are imported, so their tables are read from the text. */
export const TABLE = /= dictionary\((\{.*\}|\{[\s\S]*?\n\})\);/g;
