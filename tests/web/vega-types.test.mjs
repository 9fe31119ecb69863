// The mistakes that a page could make with Vega III's commands do not compile.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { ROOT } from "../support/server.mjs";

const PREAMBLE = `
import type { VegaCommand } from "wire/vega";
import type { Campaign } from "../../web/lib/campaign";
import { bind } from "../../web/lib/entry/bind";
import type { Draft, Of, TraitTable } from "../../web/lib/entry/traits";
import { sendNow } from "../../web/rules/vega/referee/commands/editor";
import { traits } from "../../web/rules/vega/traits";
import type { VegaView } from "../../web/rules/vega/view";
declare const campaign: Campaign<VegaView>;
declare const gift: Draft<Of<VegaCommand, "give">>;
const { retreat, ...others } = traits;
`.trim();

// Each is right, then wrong.
const PAIRS = {
  "a misspelt command": ["move", "mvoe"].map(
    (type) => `sendNow(campaign, { type: "${type}", army: "r1", to: "7" });`,
  ),
  "a misspelt field": ["take", "taek"].map(
    (name) => `sendNow(campaign, { type: "move", army: "r1", to: "7", ${name}: false });`,
  ),
  "a missing field": [', to: "7"', ""].map(
    (to) => `sendNow(campaign, { type: "move", army: "r1"${to} });`,
  ),
  "a box bound to another command's field": ["px", "points"].map(
    (name) => `bind(gift, () => {}).number("${name}");`,
  ),
  "a command that the table lacks": ["{ ...others, retreat }", "others"].map(
    (table) => `(${table}) satisfies TraitTable<VegaView, VegaCommand>;`,
  ),
};

test("a wrong command, field or table does not compile, and the right one does", () => {
  const folder = join(ROOT, "build/type-test");
  const lines = [...PREAMBLE.split("\n"), ...Object.values(PAIRS).flat()];
  const project = {
    extends: "../../web/tsconfig.json",
    include: ["*.ts", "../../web/**/*.d.ts"],
    exclude: ["../../web/node_modules"],
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "mistakes.ts"), lines.join("\n"));
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(project));
  const tsc = join(ROOT, "web/node_modules/.bin/tsc");
  const { stdout } = spawnSync(tsc, ["--project", folder], { encoding: "utf8" });
  const faulty = stdout
    .split("\n")
    .filter((line) => /^\S/.test(line))
    .map((line) => lines[/mistakes\.ts\((\d+)/.exec(line)?.[1] - 1] ?? line);
  assert.deepEqual(
    faulty,
    Object.values(PAIRS).map(([, wrong]) => wrong),
  );
});
