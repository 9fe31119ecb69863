// A turn as everybody reads it.
import { dictionary, signed } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import type { Block, Report, Rich } from "../../common/report";
import type { GalaxyView, PublicReport } from "../view";
import { handBlocks, type LogLine } from "./hand";
import { named, raceName, term } from "./terms";

const t = dictionary("galaxy.words.public-report", {
  title: "{name}: turn {n}",
  amended: "The game master has corrected this turn.",
  missing: "No orders came from {names}.",
  events: "What happened",
  quiet: "No sector changed hands.",
  colonised: "{to} colonised {sectors}",
  conquered: "{to} took {sectors} from {from}",
  subdued: "{to} conquered independent {sectors}",
  ceded: "{from} ceded {sectors} to {to}",
  uprising: "{sectors} rose against {from}",
  eliminated: "{race} has no sector left, and is out",
  wins: "{race} wins the galaxy!",
  standing: "In order of play. {n} {n|sector wins|sectors win}.",
});

type Change = PublicReport["changes"][number];

/** A line for each run of like changes. */
export function changeLines(view: GalaxyView, changes: Change[]): Rich[] {
  const runs: (Change & { sectors: Id[] })[] = [];
  for (const change of changes) {
    const last = runs.at(-1);
    const like = last?.how === change.how && last.from === change.from && last.to === change.to;
    if (like) last.sectors.push(change.sector);
    else runs.push({ ...change, sectors: [change.sector] });
  }
  return runs.map(({ how, from, to, sectors }) =>
    t.rich(from === "independent" ? "subdued" : how, {
      sectors: sectors.join(", "),
      from: named(view, from),
      to: named(view, to),
    }),
  );
}

export const winnerText = (view: GalaxyView, id: Id) => t.rich("wins", { race: named(view, id) });

export function turnLines(view: GalaxyView, { changes, eliminated, winner }: PublicReport): Rich[] {
  return [
    ...(changes.length > 0 ? changeLines(view, changes) : [t("quiet")]),
    ...eliminated.map((id) => t.rich("eliminated", { race: named(view, id) })),
    ...(winner ? [winnerText(view, winner)] : []),
  ];
}

export function publicReport(
  view: GalaxyView,
  report: PublicReport,
  narrative?: string,
  hand: LogLine[] = [],
): Report {
  const gain = (id: Id) =>
    report.changes.reduce((sum, { from, to }) => sum + Number(to === id) - Number(from === id), 0);
  const rows = report.order.map(({ race, rolls }) => [
    named(view, race),
    rolls.join(" → ") || "—",
    [
      { strong: `${report.sectors[race] ?? 0}` },
      gain(race) !== 0 && `\u00a0(${signed(gain(race))})`,
    ],
  ]);
  const names = report.missing?.map((id, at) => [at > 0 && ", ", { strong: raceName(view, id) }]);
  const blocks: Block[] = [
    ...(narrative ? [{ quote: narrative }] : []),
    ...handBlocks(view, hand),
    { heading: t("events") },
    ...(report.amended ? [{ text: t("amended") }] : []),
    { list: turnLines(view, report) },
    ...(names ? [{ text: t.rich("missing", { names }) }] : []),
    { heading: term("sectors") },
    { text: t("standing", { n: view.goal }) },
    { head: [term("race"), "d100", term("sectors")], rows },
  ];
  return { title: t("title", { name: view.name, n: report.turn }), blocks };
}
