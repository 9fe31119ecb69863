// Every link and picture of the manual leads to a file, and to a heading if it names one.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/server.mjs";

const manual = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", "docker/README.md", ...manual.map((name) => `docs/${name}`)];

const prose = (page) => readFileSync(join(ROOT, page), "utf8").replace(/^```.*?^```/gms, "");

/** As GitHub makes them. */
const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const links = PAGES.flatMap((page) =>
  [...prose(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)].map(([, to, anchor]) => ({
    page,
    target: to ? join(dirname(page), to) : page,
    anchor,
  })),
);

test("no link of the manual is broken", () => {
  const leads = ({ target, anchor }) =>
    existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
  const broken = links.filter((link) => !leads(link));
  assert.deepEqual(broken, []);
});

test("every page and picture of the manual is linked to", () => {
  const pictures = readdirSync(join(ROOT, "docs/images")).map((name) => `docs/images/${name}`);
  const isLinked = (file) => links.some(({ page, target }) => target === file && page !== file);
  const orphans = [...PAGES.slice(1), ...pictures].filter((file) => !isLinked(file));
  assert.deepEqual(orphans, []);
});
