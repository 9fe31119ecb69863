// Draws the season example's map and emblems, beside its file: `node tests/example/draw.mjs [SEED]`.
import { readFileSync, writeFileSync } from "node:fs";
import { launchBrowser } from "../support/browser.mjs";

const SEED = Number(process.argv[2] ?? 3);
const at = (name) => new URL(`../../server/rules/vega/${name}`, import.meta.url);
const { zones, alliances } = JSON.parse(readFileSync(at("morvane.json")));
const save = (name, url) => writeFileSync(at(name), Buffer.from(url.split(",")[1], "base64"));

/** The painter needs a canvas, so it goes to the page with what it imports. */
function moduleUrl(name) {
  const code = readFileSync(new URL(name, import.meta.url), "utf8");
  const whole = code.replace(/\.\/\w+\.mjs/g, moduleUrl);
  return `data:text/javascript;base64,${Buffer.from(whole).toString("base64")}`;
}

const browser = await launchBrowser();
try {
  const page = await browser.open("about:blank");
  const painter = await page.evaluateHandle((url) => import(url), moduleUrl("paint.mjs"));
  const paint = (...call) => painter.evaluate((it, [name, ...given]) => it[name](...given), call);
  save("morvane.jpg", await paint("paintMap", zones, SEED));
  for (const alliance of alliances)
    save(`morvane-${alliance.id}.png`, await paint("paintEmblem", alliance));
} finally {
  await browser.close();
}
