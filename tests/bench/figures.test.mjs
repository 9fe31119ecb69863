import assert from "node:assert/strict";
import test from "node:test";
import { markdown, ms, Report } from "./figures.mjs";

test("several runs give each figure's median and range, and how many met the target", () => {
  const runs = [9, 1200, 80].map((took) => {
    const report = new Report();
    report.target("1,000 watchers", "under 100 ms", ms(took), took < 100);
    report.target("", "under 10 ms", ms(took), took < 10);
    report.detail("Times", ["Server", "Bytes"], [["vega", 132]]);
    return report;
  });
  assert.deepEqual(markdown([runs]).split("\n").slice(2), [
    "| 1,000 watchers | under 100 ms | 80.0 (9.00–1,200) ms | met in 2 of 3 |",
    "|  | under 10 ms | 80.0 (9.00–1,200) ms | **missed** in 2 of 3 |",
    ...["", "### Times", "", "| Server | Bytes |", "| --- | --- |", "| vega | 132 |"],
  ]);
});
