// The pages hold no export, word or style that nothing uses. It goes by names alone, so it may miss
// one that shares its name with something else.
import assert from "node:assert/strict";
import { test } from "node:test";
import { captures, dictionaries, sources, TABLE } from "../support/sources.mjs";

const CODE = sources("web", /\.tsx?$/);

/** Whether the code has `name`, whole or made by a template such as `tone-${tone}`. */
function mentionsIn(text) {
  const whole = new Set(text.match(/[\w-]+/g));
  const starts = captures(text, /[`\s]([\w-]{2,})\$\{/g);
  const ends = captures(text, /`\$\{[^}`]*\}([\w-]{2,})`/g);
  return (name) =>
    whole.has(name) ||
    starts.some((start) => name.startsWith(start)) ||
    ends.some((end) => name.endsWith(end));
}

test("everything that is exported is used", () => {
  const uses = new Map();
  for (const { text } of [...CODE, ...sources("tests", /\.mjs$/)]) {
    for (const name of text.match(/\w+/g) ?? []) uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  const unused = CODE.flatMap(({ path, text }) =>
    captures(text, /^export (?:async )?(?:const|function|class) (\w+)/gm)
      .filter((name) => uses.get(name) === 1)
      .map((name) => `${path} ${name}`),
  );
  assert.deepEqual(unused, []);
});

test("every word is asked for by a page, or named by the server", () => {
  const speaking = CODE.filter(({ path }) => path !== "web/lib/i18n.ts");
  const pages = speaking.map(({ text }) => text.replace(TABLE, ""));
  const server = ["server", "include"].flatMap((folder) => sources(folder, /\.(c|h|json)$/));
  const named = server.flatMap(({ text }) => captures(text, /("[\w.-]+")/g));
  const mentioned = mentionsIn([...pages, ...named].join("\n"));
  const unused = dictionaries().flatMap(({ path, english }) =>
    Object.keys(english)
      .filter((key) => !key.split(".").every(mentioned))
      .map((key) => `${path} ${key}`),
  );
  assert.deepEqual(unused, []);
});

test("every class in a style sheet is given to something", () => {
  const mentioned = mentionsIn(CODE.map(({ text }) => text).join("\n"));
  const unused = sources("web", /\.css$/).flatMap(({ path, text }) => {
    const selectors = captures(text.replace(/\/\*[\s\S]*?\*\//g, ""), /([^{};]+)\{/g).join();
    return [...new Set(captures(selectors, /\.([a-z][\w-]*)/g))]
      .filter((name) => !mentioned(name))
      .map((name) => `${path} .${name}`);
  });
  assert.deepEqual(unused, []);
});
