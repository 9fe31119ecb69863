// The pictures of docs/corrections.md.
import { launchBrowser, screenshot } from "../support/browser.mjs";
import { ROOT, startServer } from "../support/server.mjs";
import { carry, HALL_FILE, place, see } from "../support/tablet.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
try {
  const campaign = await server.create(HALL_FILE);
  await place(campaign, { b1: "1", r2: "2" });
  await campaign.do({ type: "adjust", alliance: "blue", by: 13, reason: "Best painted army" });
  await carry(campaign, "r1", 24);
  await place(campaign, { r1: "1" });
  await campaign.do({ type: "advance", seconds: 3000 });
  await campaign.do({ type: "result", zone: "1", vp: { red: 500, blue: 900 } });

  const viewport = { width: 1120, height: 800 };
  const desk = await browser.open(campaign.page("referee?tab=history", "referee"), { viewport });
  await desk.getByRole("button", { name: "Amend" }).first().click();
  await desk.locator(".side input").first().fill("800");
  await see(desk, "25 PP becomes 19");
  await screenshot(desk, `${ROOT}docs/images/correction.png`, {
    clip: await desk.locator("dialog").boundingBox(),
  });
} finally {
  await browser.close().finally(() => server.close());
}
