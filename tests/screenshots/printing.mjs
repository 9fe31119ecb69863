// The pictures of docs/printing.md.
import { launchBrowser, screenshot } from "../support/browser.mjs";
import { ROOT, startServer } from "../support/server.mjs";
import { HALL_FILE, tap } from "../support/tablet.mjs";

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
const drawn = () => !document.querySelector(".qr[aria-busy=true], .chart-world:not(:has(image))");

/** Runs in the page: the first side of each kind, in a row. */
function layOutSamples() {
  const kinds = [".key-cards", ".table-sheet", ".result-slips", ".snapshot"];
  const samples = kinds.map((kind) => document.querySelector(kind).parentElement);
  for (const sample of samples) Object.assign(sample.style, { height: "278mm", overflow: "clip" });
  const papers = document.querySelector(".papers");
  papers.replaceChildren(...samples);
  Object.assign(papers.style, { zoom: 0.485, gridTemplateColumns: "repeat(4, 210mm)" });
  document.body.replaceChildren(papers);
}

try {
  const campaign = await server.midGame(HALL_FILE, { hours: 9 });
  const address = campaign.page("print?address=192.168.1.10:8080", "referee");
  const print = await browser.open(address, { viewport: { width: 1600, height: 534 } });
  await tap(print, "Issue 36 cards");
  await print.locator(".key-card").nth(35).waitFor();
  await print.waitForFunction(drawn);
  await print.evaluate(layOutSamples);
  await screenshot(print, `${ROOT}docs/images/print.jpg`, { quality: 85 });

  const over = await server.midGame(HALL_FILE, { hours: 48 });
  const report = await browser.open(over.page("report"), {
    viewport: { width: 1100, height: 1320 },
  });
  await report.locator(".report").waitFor();
  await screenshot(report, `${ROOT}docs/images/report.jpg`, { quality: 80 });
} finally {
  await browser.close().finally(() => server.close());
}
