// The project's own source files, for the tests that read them as text.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { runInNewContext } from "node:vm";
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
export const TABLE = /= dictionary\("([\w.-]+)", (\{.*\}|\{[\s\S]*?\n\})\);/g;

/** Each `{path, id, english}` of the pages. */
export const dictionaries = () =>
  sources("web", /\.tsx?$/)
    .filter(({ path }) => path !== "web/lib/i18n.ts")
    .flatMap(({ path, text }) => {
      const tables = [...text.matchAll(TABLE)];
      assert.equal(tables.length, text.split("dictionary(").length - 1, `${path}: no plain table`);
      return tables.map(([, id, literal]) => ({
        path,
        id,
        english: runInNewContext(`(${literal})`, { rare: (texts) => texts }),
      }));
    });

/** The translations in an area of web/, such as "lib" or "rules/vega", by language. */
export const translationsIn = (area) =>
  Object.fromEntries(
    sources(`web/${area}/languages`, /\.json$/).map(({ path, text }) => [
      basename(path, ".json"),
      JSON.parse(text),
    ]),
  );

/** All the words of each language that a game's pages offer, as `learn` takes them. */
export function languagesOf(game) {
  const shared = translationsIn("lib");
  const own = Object.entries(translationsIn(`rules/${game}`));
  const over = (under = {}, words) => ({
    ...under,
    ...Object.fromEntries(
      Object.entries(words).map(([id, texts]) => [id, { ...under[id], ...texts }]),
    ),
  });
  return {
    en: {},
    ...Object.fromEntries(own.map(([code, words]) => [code, over(shared[code], words)])),
  };
}
