// The one test of every game's forms: each command is entered as a person would, must be sent as it
// was shown, and is then held on its way while the campaign changes under it.
import assert from "node:assert/strict";
import { test } from "node:test";

const CORRECTIONS = ["void", "amend", "insert", "skip", "correct"];
const REFUSAL = ".notice.tone-danger";

const withoutPreconditions = (command) =>
  Object.fromEntries(Object.entries(command).filter(([name]) => !name.startsWith("if_")));

/** Runs `enter`, and gives the command that it sends, which goes no further until `release`. */
async function held(page, enter) {
  let caught;
  const catching = new Promise((resolve) => {
    caught = resolve;
  });
  const isCommand = (url) => url.pathname.endsWith("/commands") && !url.searchParams.has("preview");
  await page.route(isCommand, caught, { times: 1 });
  const [request] = await Promise.all([
    page.waitForRequest((each) => isCommand(new URL(each.url()))),
    enter(page),
  ]);
  const route = await catching;
  const release = async () => {
    await route.continue();
    return request.response();
  };
  return { body: request.postDataJSON(), key: request.headers().authorization.slice(7), release };
}

/** A prompt refusal shows in its form, and a slow one in the outbox. Reads it, and puts it away. */
async function readRefusal(page) {
  const bar = page.locator(".outbox-bar.tone-danger");
  await page.locator(REFUSAL).or(bar).first().waitFor();
  const inOutbox = (await page.locator(REFUSAL).count()) === 0;
  if (inOutbox) await bar.dispatchEvent("click");
  const words = await page.locator(REFUSAL).last().innerText();
  if (inOutbox) await page.locator(".outbox-list [data-state=refused] button").last().click();
  while ((await page.locator("dialog[open]").count()) > 0) await page.keyboard.press("Escape");
  return words;
}

async function acrossChange(campaign, page, { body, key, release }, step) {
  const send = (query = "") =>
    campaign.server.must("POST", `${campaign.path}/commands${query}`, { body, key });
  await send("?preview=1");
  const rows = [];
  for (const command of [await step.across()].flat()) rows.unshift(await campaign.do(command));
  assert.equal((await (await release()).json()).code, "stale");
  assert.match(await readRefusal(page), step.says);
  if (step.stays) return;
  for (const seq of rows) await campaign.do({ type: "void", seq, reason: "As it was" });
  await send();
}

/**
 * Declares a test for each step, and one that no command of `ruleset` is missing bar those that
 * `elsewhere` accepts. Steps run in order, and each has:
 * - `sends`: the command, less its preconditions, or a function of what was sent that gives it;
 *   `type`, if it is a function.
 * - `enter(page)`, which fills in the form and presses its button; `before()`, which sets the scene
 *   and waits for the page to show it; and `page()` and `campaign()`, if they are not the usual.
 * - `across()`, which gives the referee's command or commands that must make it stale, and `says`,
 *   what the page must then say. These are voided and the command is applied after all, unless the
 *   change `stays`. A command that counts on nothing has `free` instead: the reason.
 */
export function everyForm({ ruleset, elsewhere = () => false, steps, ...usual }) {
  const typeOf = (step) => step.type ?? step.sends.type;
  test(`every command of ${ruleset} is entered below`, async () => {
    const { commands } = await usual.campaign().server.must("GET", `/rulesets/${ruleset}`);
    const missing = commands
      .filter((command) => command.who !== "system" && !CORRECTIONS.includes(command.name))
      .filter((command) => !elsewhere(command))
      .filter(({ name }) => !steps.some((step) => typeOf(step) === name));
    assert.deepEqual(
      missing.map(({ name }) => name),
      [],
    );
  });
  for (const step of steps) {
    const outcome = step.across ? "is stale across a change" : `is free: ${step.free}`;
    test(`${typeOf(step)} is sent as shown, and ${outcome}`, async () => {
      assert.ok(step.across ? step.says : step.free, "a step has `across` and `says`, or `free`");
      await step.before?.();
      const [page, campaign] = [
        await (step.page ?? usual.page)(),
        (step.campaign ?? usual.campaign)(),
      ];
      const sent = await held(page, step.enter);
      const shown = typeof step.sends === "function" ? step.sends(sent.body) : step.sends;
      assert.deepEqual(withoutPreconditions(sent.body), shown);
      if (step.across) await acrossChange(campaign, page, sent, step);
      else assert.equal((await sent.release()).status(), 200);
      await page.locator("dialog [type=submit]").waitFor({ state: "detached" });
    });
  }
}

/** Only a season has these, and its own tests enter them. */
export const SEASON_COMMANDS = `close_round put_off unplayed extend set_season report_game
  confirm_game drop_game story`.split(/\s+/);
