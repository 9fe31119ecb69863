// The controls that every form is made of, typed in key by key, and the browser's Back button.
import assert from "node:assert/strict";
import test from "node:test";
import { launchBrowser } from "../support/browser.mjs";
import { startServer, until } from "../support/server.mjs";
import { gone, HALL_FILE, see, tap } from "../support/tablet.mjs";
import { bundle } from "../support/web-modules.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
const scene = (play) => () => play().finally(browser.closePages);

const BENCH = bundle(`
  import { h, render } from "preact";
  import { useState } from "preact/hooks";
  import { learn } from "./lib/i18n";
  import de from "./lib/languages/de.json";
  import fr from "./lib/languages/fr.json";
  import { Dialog } from "./lib/ui/dialog";
  import * as fields from "./lib/ui/fields";
  import { SchemaFields } from "./lib/ui/schema-form";

  const code = navigator.language.slice(0, 2);
  learn(code, { de, fr }[code] ?? {});
  const vocabulary = { word: (name) => name, options: () => [{ value: "a", label: h("b", {}, "A") }] };
  function Form({ control, start, atLeast, ...props }) {
    const [value, set] = useState(start);
    const onChange = (next) => set(atLeast === undefined ? next : Math.max(atLeast, next ?? 0));
    const onSubmit = () => window.sent.push(JSON.stringify({ value }));
    const footer = h("button", {}, "Send");
    const field = h(fields[control] ?? SchemaFields, { label: "Box", value, onChange, vocabulary, ...props });
    return h(Dialog, { title: "Form", onSubmit, footer, onClose() {} }, field);
  }
  function Steps({ name }) {
    const [next, open] = useState();
    const close = () => open(undefined);
    const button = (text, run) => h("button", { type: "button", onClick: run }, text);
    return [
      button("Open " + name, () => open("first")),
      next && h(Dialog, { key: next, title: name + " " + next, onClose: close },
        button("Replace " + name, () => open("second")), h(Steps, { name: "inner" })),
    ];
  }
  window.show = (props) => {
    window.sent = [];
    render(h(props ? Form : Steps, { key: JSON.stringify(props), name: "outer", ...props }), document.body);
  };
`);

async function openBench(locale) {
  const page = await browser.open(`${server.url}/join`, { locale });
  const body = `<!doctype html><meta charset="utf-8"><body><script src="/bench.js"></script>`;
  await page.route("**/bench?*", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.route("**/bench.js", (route) => route.fulfill({ body: BENCH }));
  await page.goto(new URL("/bench?tab=a#key", page.url()).href);
  return page;
}

const show = (page, props) => page.evaluate((given) => window.show(given), props);

/** Gives `{value}` as it was sent, or `{fault}` as it is told at the field. */
async function send(page) {
  await tap(page, "Send");
  const sent = await page.evaluate(() => window.sent.pop());
  return sent ? JSON.parse(sent) : { fault: await page.getByRole("alert").first().innerText() };
}

async function typeIn(page, props, keys) {
  await show(page, props);
  const box = page.getByRole("spinbutton");
  await box.fill("");
  await box.pressSequentially(keys, { delay: 20 });
  assert.equal(await box.inputValue(), keys, "the box keeps what was typed");
  return send(page);
}

const WHOLE = { control: "NumberField", min: 0, max: 5000 };
const MINUTES = { control: "DurationField", max: 3600 };
const TYPED = {
  "en-GB": [
    [WHOLE, "1 250", { value: 1250 }],
    [WHOLE, "1,250", { value: 1250 }],
    [WHOLE, "12 50", { fault: "This cannot be read as one number." }],
    [WHOLE, "1e3", { fault: "This cannot be read as one number." }],
    [WHOLE, "5001", { fault: "It must be at most 5,000." }],
    [{ control: "NumberField" }, "−7", { value: -7 }],
    [{ control: "Stepper", min: 2, step: 2 }, "3", { fault: "It must be a multiple of 2." }],
    [{ control: "Stepper", min: 5, atLeast: 5 }, "12", { value: 12 }],
    [MINUTES, "1,5", { value: 90 }],
    [MINUTES, "1,250", { fault: "Thousands or decimals? Write it as 1250 or as 1.25." }],
  ],
  "fr-FR": [
    [WHOLE, "1\u202f250", { value: 1250 }],
    [WHOLE, "1,5", { fault: "Il faut un nombre entier." }],
    [WHOLE, "1,000", { fault: "Il faut un nombre entier." }],
    [{ ...WHOLE, required: true }, "", { fault: "Ce champ doit être rempli." }],
    [MINUTES, "1,5", { value: 90 }],
    [MINUTES, "1.05", { value: 63 }],
    [MINUTES, "61", { fault: "Il faut au plus 60." }],
  ],
  "de-DE": [[WHOLE, "1.250", { value: 1250 }]],
};

for (const [locale, cases] of Object.entries(TYPED)) {
  await test(
    `a number box sends what was typed, or says why not, in ${locale}`,
    scene(async () => {
      const page = await openBench(locale);
      for (const [props, keys, outcome] of cases) {
        assert.deepEqual(await typeIn(page, props, keys), outcome, keys);
      }
    }),
  );
}

await test(
  "a box stays empty after Backspace, steps within its bounds, and shows what it holds",
  scene(async () => {
    const page = await openBench("fr-FR");
    const box = page.getByRole("spinbutton");
    await show(page, { control: "Stepper", start: 7, atLeast: 0, max: 46 });
    await box.focus();
    await box.press("Backspace");
    assert.equal(await box.inputValue(), "");
    assert.equal(await box.getAttribute("inputmode"), "numeric");
    await box.pressSequentially("45");
    assert.equal(await box.inputValue(), "45");
    await tap(page, "Plus");
    await box.press("ArrowUp");
    assert.equal(await box.inputValue(), "46");
    assert.deepEqual(await send(page), { value: 46 });

    await show(page, { ...MINUTES, start: 100 });
    assert.equal(await box.inputValue(), "1,67");
    assert.deepEqual(await send(page), { value: 100 });

    await show(page, { control: "TextField", start: "", maxLength: 3 });
    await page.getByLabel("Box").fill("abcde");
    assert.deepEqual(await send(page), { fault: "Le texte a 5 caractères, pour 3 permis." });
  }),
);

await test(
  "a form made from a schema sends what it shows",
  scene(async () => {
    const page = await openBench("en-GB");
    const schemaOf = async (game, type) =>
      (await server.must("GET", `/rulesets/${game}`)).commands.find(({ name }) => name === type)
        .schema;
    const sentBy = async (game, start, fill) => {
      await show(page, { schema: await schemaOf(game, start.type), start });
      assert.doesNotMatch(await page.locator("dialog").innerText(), /\bif_/);
      await fill?.();
      return (await send(page)).value;
    };
    const hours = await sentBy("vega", { type: "hours" });
    assert.deepEqual(hours, { type: "hours", hours: [] });

    const border = await sentBy("galaxy", { type: "set_border", reason: "War" }, async () => {
      for (const list of await page.getByRole("combobox").all()) await list.selectOption("a");
    });
    assert.equal(border.open, false);

    const army = { type: "set_army", army: "a", reason: "Gone" };
    const clear = () => page.getByLabel("commander").fill("");
    assert.deepEqual(await sentBy("vega", { ...army, commander: "Ana" }, clear), {
      ...army,
      commander: "",
    });
    assert.deepEqual(await sentBy("vega", army, clear), army);

    const timer = () => page.getByLabel("turn_s").fill("1,5");
    assert.equal((await sentBy("vega", { type: "settings", reason: "Late" }, timer)).turn_s, 90);
    assert.deepEqual(await sentBy("vega", { type: "end_turn", army: "a" }), {
      type: "end_turn",
      army: "a",
    });
  }),
);

const back = (page) => page.evaluate(() => history.back());
const leaves = async (page, path) => {
  await back(page);
  await page.waitForURL((url) => url.pathname === path);
};

await test(
  "Back closes dialogs one by one, and only then leaves",
  scene(async () => {
    const page = await openBench("en-GB");
    const titles = () => page.locator("dialog h2").allInnerTexts();
    const backTo = async (expected) => {
      await back(page);
      await until(async () => `${await titles()}` === `${expected}`);
    };
    await show(page);
    await tap(page, "Open outer");
    await page.keyboard.press("Escape");
    await page.evaluate(() => history.replaceState(null, "", "?tab=b#key"));
    for (const name of ["Open outer", "Replace outer", "Open inner"]) await tap(page, name);
    assert.deepEqual(await titles(), ["outer second", "inner first"]);
    await backTo(["outer second"]);
    await backTo([]);
    assert.match(page.url(), /\/bench\?tab=b#key$/);

    for (const name of ["Open outer", "Open inner"]) await tap(page, name);
    await page.keyboard.press("Escape");
    await backTo([]);
    await leaves(page, "/join");
  }),
);

await test(
  "at the desk, Back keeps the key, even after a reload with a dialog open",
  scene(async () => {
    const campaign = await server.create(HALL_FILE);
    const desk = await browser.open(`${server.url}/join`);
    const address = new URL(campaign.page("referee?tab=history", "referee"));
    address.host = new URL(desk.url()).host;
    await desk.goto(address.href);
    await tap(desk, "Look back");
    await desk.reload();
    await tap(desk, "Look back");
    await see(desk, "T+0:00", "dialog");
    await back(desk);
    await gone(desk, "dialog");
    assert.equal(desk.url(), address.href);
    await leaves(desk, "/join");
  }),
);

await browser.close();
await server.close();
