// A race's own report: every figure with its sum, and every roll with its chance.
import { dictionary, language, signed } from "../../../lib/i18n";
import type { Block, Report, Rich } from "../../common/report";
import type { Contest, GalaxyView, Intelligence, PrivateReport, ReportLine } from "../view";
import { handBlocks, type LogLine } from "./hand";
import { operationText, orderText } from "./orders";
import { inOrder, named, percent, refusal, TRAITS, technology, term } from "./terms";

const t = dictionary("galaxy.words.private-report", {
  title: "{name}: secret report, turn {n}",
  balance: "You began with {before} R and end with {after} R.",
  noOrders: "You sent no orders.",
  step1: "Spending",
  step2: "Espionage",
  step3: "Expansion and war",
  step4: "Income and trade",
  step5: "Technology",
  success: "success",
  failure: "failure",
  lost: "lost",
  held: "held",
  below: "Chance {strength} ÷ ({strength} + {defence}) = {chance}. The draw, {draw}, was below it.",
  above:
    "Chance {strength} ÷ ({strength} + {defence}) = {chance}. The draw, {draw}, was not below it.",
  certain: "{strength} against {defence} leaves nothing to chance.",
  curtain: "Your iron curtain stopped it.",
  stopped: "It came to nothing, with no draw.",
  dropped: "{order}: dropped, and not paid for. {why}",
  opened: "{race} opened its border to you, with a duty of {duty}.",
  closed: "{race} closed its border to you.",
  operation: "{what}: {result}. Strength: espionage {level} × {spent} R ÷ 2.",
  inVain: "There was nothing left to take.",
  intelligence: "It has {r} R. Technologies: {technologies}. Fortified: {fortified}.",
  operation_off: "{what}: called off, since the sector had risen.",
  spy_caught:
    "You caught spies of {race}: {what}. Your defence: espionage {level} + counter-espionage {counter}.",
  suffered: "Unknown spies struck you: {what}.",
  ceded: "{from} ceded {sector} to {to}.",
  cede_out_of_reach: "{sector} was not ceded: {race} cannot reach it.",
  cede_lost: "{sector} was lost before it could go to {race}.",
  colonised: "You colonised {sector} with {n} {n|wave|waves}.",
  waves_off: "{n} {n|wave|waves} on {sector} did not go: {why}.",
  off_crisis: "a crisis struck, and nothing is refunded",
  off_iron_curtain: "your own iron curtain was down",
  off_surprise_failed: "the surprise attack failed",
  off_out_of_reach: "it was no longer in reach",
  off_peaceful: "somebody settled it first",
  off_own: "it was yours by then",
  attack:
    "Your attack on {sector} ({race}): {result}. Strength: {n} {n|wave|waves} × combat {level}{more}.",
  defence: "{race} attacked {sector}: {result}. Your defence: combat {level}{more}.",
  capital: "capital",
  fortified: "fortification",
  subversion: "subversion",
  short: "unexplained losses",
  income: "Income: ({n} {n|sector|sectors}{more}) × {each} R.",
  income_lost: "Income lost: {what}.",
  loot: "Loot: {what}.",
  lab: "{what}: {n} research {n|point|points}.",
  trade:
    "Trade with {race}: {traded} R of the {ordered} ordered, with {limit} left of your limit, less {paid} R of duty at {duty}.",
  smuggled:
    "Smuggling with {race}: {traded} R of the {ordered} ordered, with {limit} left of your limit, and no duty.",
  trade_closed: "No trade with {race}: its border is closed.",
  trade_out_of_reach: "No trade with {race}: it is out of reach.",
  duty: "Duty from {race}: {duty} of {traded} R, rounded down.",
  gift_delivered: "Your {r} R reached {race}.",
  gift_returned: "Your gift came back: {race} is out of reach.",
  gift_received: "A gift from {race}.",
  trophy: "Trophy from {race}: {what}, level {level}.",
  stolen: "Stolen from {race}: {what}, level {level}.",
  research: "{what}: {spent} R ÷ 2 × {rate} = {n} {n|point|points}.",
  labs: "Secret laboratories add {n}.",
  risen: "It reaches level {level}.",
  toward: "{points} of {next} toward level {level}.",
});

type Line<Kind> = Extract<ReportLine, { kind: Kind }>;

const sentences = (...parts: Rich[]): Rich =>
  parts.filter(Boolean).map((part, at) => [at > 0 && " ", part]);
const resultOf = ({ success }: Contest) => ({ strong: t(success ? "success" : "failure") });

function modifier(name: "capital" | "fortified" | "subversion" | "short", by: number): string {
  return by ? ` ${by < 0 ? "−" : "+"} ${t(name)} ${Math.abs(by)}` : "";
}

function roll(contest: Contest): string {
  const { strength, defence, chance, draw, success } = contest;
  if (draw === undefined && !success) return t("stopped");
  if (draw === undefined) return t("certain", { strength, defence });
  // A close call gets the digits that it takes to show which side it fell on.
  const digits = Math.abs(draw - chance) < 0.002 ? 4 : 1;
  const drawn = (draw * 100).toLocaleString(language.value, { maximumFractionDigits: digits });
  return t(success ? "below" : "above", {
    strength,
    defence,
    chance: percent(chance, digits),
    draw: drawn,
  });
}

export function intelligenceText({ r, technologies, fortified }: Intelligence): string {
  const known = TRAITS.filter((name) => technologies[name] > 0);
  return t("intelligence", {
    r,
    technologies:
      known.map((name) => `${technology(name)} ${technologies[name]}`).join(", ") || "—",
    fortified: inOrder(fortified).join(", ") || "—",
  });
}

function ownOperation(view: GalaxyView, line: Line<"operation">): Rich {
  return sentences(
    t.rich("operation", { ...line, what: operationText(view, line), result: resultOf(line) }),
    roll(line),
    line.in_vain && t("inVain"),
    line.intelligence && intelligenceText(line.intelligence),
  );
}

function fight(view: GalaxyView, line: Line<"attack" | "defence">): Rich {
  const shared = { sector: { strong: line.sector }, level: line.level };
  if (line.kind === "attack") {
    const race = named(view, line.defender ?? "independent");
    const more = modifier("short", -(line.short ?? line.sabotage));
    return sentences(
      t.rich("attack", { ...shared, race, more, n: line.waves, result: resultOf(line) }),
      roll(line),
    );
  }
  const more = [
    modifier("capital", line.capital),
    modifier("fortified", line.fortified),
    modifier("subversion", -line.subversion),
  ];
  const result = { strong: t(line.success ? "lost" : "held") };
  return sentences(
    t.rich("defence", { ...shared, race: named(view, line.attacker), more, result }),
    line.curtain ? t("curtain") : roll(line),
  );
}

function research(line: Line<"research">): Rich {
  const { level, points, next_level: next } = line;
  return sentences(
    t.rich("research", { ...line, what: { strong: technology(line.trait) }, n: line.bought }),
    line.from_labs > 0 && t("labs", { n: line.from_labs }),
    line.levels_gained > 0 && { strong: t("risen", { level }) },
    next !== undefined && t("toward", { points, next, level: level + 1 }),
  );
}

/** The members that name the other race, in the lines that have only one. */
type Party = Partial<Record<"host" | "by" | "with" | "from" | "to", string>>;

function lineText(view: GalaxyView, line: ReportLine): Rich {
  const { host, by, with: partner, from, to }: Party & Pick<ReportLine, "kind"> = line;
  const race = named(view, host ?? by ?? partner ?? from ?? to);
  const sector = "sector" in line && { strong: line.sector };
  const what = "operation" in line && operationText(view, line);
  const duty = percent((("duty" in line && line.duty) || 0) / 100);
  switch (line.kind) {
    case "paid":
      return orderText(view, line.order);
    case "dropped":
      return t.rich("dropped", { order: orderText(view, line.order), why: refusal(line.why) });
    case "border":
      return t.rich(line.open ? "opened" : "closed", { race, duty });
    case "operation":
      return ownOperation(view, line);
    case "spy_caught":
      return sentences(t.rich(line.kind, { ...line, race, what }), roll(line));
    case "ceded":
      return t.rich(line.kind, { sector, from: race, to: named(view, to) });
    case "cede_failed":
      return t.rich(`cede_${line.why}`, { sector, race });
    case "colonised":
      return t.rich(line.kind, { sector, n: line.waves });
    case "waves_off":
      return t.rich(line.kind, { sector, n: line.waves, why: t(`off_${line.why}`) });
    case "attack":
    case "defence":
      return fight(view, line);
    case "income":
      return t(line.kind, { ...line, n: line.sectors, more: modifier("capital", line.capital) });
    case "loot":
      return t.rich(line.points === undefined ? "loot" : "lab", { what, n: line.points });
    case "trade":
      return t.rich(line.smuggled ? "smuggled" : "trade", {
        ...line,
        race,
        paid: line.duty_paid,
        duty,
      });
    case "trade_failed":
      return t.rich(`trade_${line.why}`, { race });
    case "duty":
      return t.rich(line.kind, { ...line, race, duty });
    case "gift_delivered":
      return t.rich(line.kind, { race, r: line.amount });
    case "trophy":
    case "stolen":
      return t.rich(line.kind, { ...line, race, what: { strong: technology(line.trait) } });
    case "research":
      return research(line);
    default:
      return t.rich(line.kind, { race, what });
  }
}

/** `hand` is what the game master did since the turn before. */
export function privateReport(
  view: GalaxyView,
  report: PrivateReport,
  hand: LogLine[] = [],
): Report {
  const steps = ([1, 2, 3, 4, 5] as const).map((step) => ({
    head: [t(`step${step}`), term("r")],
    rows: report.lines
      .filter((line) => line.step === step)
      .map((line) => [lineText(view, line), line.r ? { strong: signed(line.r) } : ""]),
  }));
  const [before, after] = [report.r_before, report.r_after].map((r) => ({ strong: `${r}` }));
  const blocks: Block[] = [
    ...handBlocks(view, hand, report.race),
    { text: sentences(!report.orders && t("noOrders"), t.rich("balance", { before, after })) },
    ...steps.filter(({ rows }) => rows.length > 0),
  ];
  return { title: t("title", { name: named(view, report.race).strong, n: report.turn }), blocks };
}
