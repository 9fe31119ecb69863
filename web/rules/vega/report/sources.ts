// Where each alliance's PP came from, by its statement.
import { dictionary } from "../../../lib/i18n";
import { sum } from "../chart/geometry";
import type { Source } from "../score/tables";
import type { Chronicle } from "./chronicle";

const t = dictionary("vega.report.sources", {
  conversion: "Conversions",
  win: "For wins",
  draw: "For draws",
  zones: "For [zones]",
  objective: "Objectives",
  adjustment: "Adjustments",
});

const EARNED = ["win", "draw", "zones"] as const;
const CAUSES = ["conversion", ...EARNED, "objective", "adjustment"] as const;

/** Those that gave any. None in a campaign where no game and no zone has earned PP. */
export function sourcesOf({ ledger }: Chronicle): Source[] {
  const lines = ledger.filter(({ account }) => account.startsWith("alliance:"));
  const linesOf = (wanted: string) => lines.filter(({ cause }) => cause === wanted);
  if (!EARNED.some((cause) => linesOf(cause)[0])) return [];
  return CAUSES.filter((cause) => linesOf(cause)[0]).map((cause) => [
    t(cause),
    (id) => sum(linesOf(cause).map(({ account, by }) => (account === `alliance:${id}` ? by : 0))),
  ]);
}
