// Plays a scenario: JSON Lines, of which the first is {about, campaign?, settings?}. Each further
// line may hold, in the order in which they act:
//   as        who acts and looks: a player's id or "public"; the referee by default
//   do        a command to send, or `preview`, one to preview; a `seq` in it names a label
//   refused   the code that must come back
//   get       a route to read, such as "statement?account=army:r1"
//   answer    dotted paths in what the above answered; null means absent
//   until     dotted paths that the view must come to show, once the server has acted by itself
//   see       dotted paths in the view
//   label     a name for the command's row, or with no command for the journal's last
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { until } from "../support/server.mjs";

export function readScenario(path) {
  const lines = readFileSync(path, "utf8").trimEnd().split("\n");
  const [header, ...steps] = lines.map((line) => JSON.parse(line));
  const file = JSON.parse(readFileSync(join(dirname(path), header.campaign ?? "campaign.json")));
  if (header.settings) file.settings = { ...file.settings, ...header.settings };
  return { about: header.about, file, steps };
}

const lookUp = (value, path) => path.split(".").reduce((part, key) => part?.[key], value) ?? null;

/** What `value` holds at each of the paths that `wanted` names. */
function pick(value, wanted) {
  return Object.fromEntries(Object.keys(wanted).map((path) => [path, lookUp(value, path)]));
}

function withRows(command, labels) {
  return JSON.parse(JSON.stringify(command), (key, value) => {
    if (key !== "seq" || typeof value !== "string") return value;
    assert.ok(labels.has(value), `there is no label "${value}"`);
    return labels.get(value);
  });
}

async function act(campaign, step, who, labels) {
  if (step.get) return campaign.get(step.get, who);
  if (!step.do && !step.preview) return undefined;
  const command = withRows(step.do ?? step.preview, labels);
  const { status, body } = await (step.do
    ? campaign.send(command, who)
    : campaign.preview(command, who));
  const outcome = status === 200 ? undefined : body.code;
  assert.equal(outcome, step.refused, `answered ${status} ${JSON.stringify(body)}`);
  return body;
}

async function playStep(campaign, step, labels) {
  const who = step.as ?? "referee";
  const answer = await act(campaign, step, who, labels);
  const look = async (wanted) => pick(await campaign.view(who), wanted);
  if (step.answer) assert.deepEqual(pick(answer, step.answer), step.answer);
  if (step.until) {
    const shown = async () => isDeepStrictEqual(await look(step.until), step.until);
    await until(shown, JSON.stringify(step.until), 20_000);
  }
  if (step.see) assert.deepEqual(await look(step.see), step.see);
  if (step.label) labels.set(step.label, (step.do ? answer : await campaign.view()).seq);
}

export async function play(campaign, steps) {
  const labels = new Map();
  for (const [index, step] of steps.entries()) {
    await playStep(campaign, step, labels).catch((error) => {
      throw new Error(`line ${index + 2}: ${error.message}`);
    });
  }
}
