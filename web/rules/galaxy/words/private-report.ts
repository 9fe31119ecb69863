// A race's own report: every figure with its sum, and every roll with its chance.
import { dictionary, language, signed } from "../../../lib/i18n";
import type { Block, Report, Rich } from "../../common/report";
import type { Contest, GalaxyView, Intelligence, PrivateReport, ReportLine } from "../view";
import { operationText, orderText } from "./orders";
import { inOrder, named, percent, refusal, TRAITS, technology } from "./terms";

const t = dictionary({
  en: {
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
    below:
      "Chance {strength} ÷ ({strength} + {defence}) = {chance}. The draw, {draw}, was below it.",
    above:
      "Chance {strength} ÷ ({strength} + {defence}) = {chance}. The draw, {draw}, was not below it.",
    certain: "{strength} against {defence} leaves nothing to chance.",
    curtain: "An iron curtain stopped it.",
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
    sabotage: "sabotage",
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
  },
  fr: {
    title: "{name} : rapport secret, tour {n}",
    balance: "Vous aviez {before} R, vous en avez {after}.",
    noOrders: "Vous n’avez pas envoyé d’ordres.",
    step1: "Dépenses",
    step2: "Espionnage",
    step3: "Expansion et guerre",
    step4: "Revenus et commerce",
    step5: "Technologie",
    success: "réussite",
    failure: "échec",
    lost: "perdu",
    held: "tenu",
    below:
      "Chance {strength} ÷ ({strength} + {defence}) = {chance}. Le tirage, {draw}, est en dessous.",
    above:
      "Chance {strength} ÷ ({strength} + {defence}) = {chance}. Le tirage, {draw}, n’est pas en dessous.",
    certain: "{strength} contre {defence} ne laisse rien au hasard.",
    curtain: "Un rideau de fer l’a arrêtée.",
    dropped: "{order} : abandonné, sans frais. {why}",
    opened: "{race} vous ouvre sa frontière, avec une taxe de {duty}.",
    closed: "{race} vous ferme sa frontière.",
    operation: "{what} : {result}. Force : espionnage {level} × {spent} R ÷ 2.",
    inVain: "Il n’y avait plus rien à prendre.",
    intelligence: "Elle a {r} R. Technologies : {technologies}. Fortifiés : {fortified}.",
    operation_off: "{what} : sans objet, le secteur s’était soulevé.",
    spy_caught:
      "Vous avez pris des espions de {race} : {what}. Votre défense : espionnage {level} + contre-espionnage {counter}.",
    suffered: "Des espions inconnus vous ont frappé : {what}.",
    ceded: "{from} cède {sector} à {to}.",
    cede_out_of_reach: "{sector} n’a pas été cédé : il est hors de portée de {race}.",
    cede_lost: "{sector} a été perdu avant de passer à {race}.",
    colonised: "Vous colonisez {sector} avec {n} {n|vague|vagues}.",
    waves_off:
      "{n} {n|vague|vagues} sur {sector} {n|n’est pas partie|ne sont pas parties} : {why}.",
    off_crisis: "une crise a frappé, sans remboursement",
    off_iron_curtain: "votre rideau de fer était baissé",
    off_surprise_failed: "l’attaque surprise a échoué",
    off_out_of_reach: "il n’était plus à portée",
    off_peaceful: "quelqu’un s’y est installé avant",
    off_own: "il était déjà à vous",
    attack:
      "Votre attaque sur {sector} ({race}) : {result}. Force : {n} {n|vague|vagues} × combat {level}{more}.",
    defence: "{race} attaque {sector} : {result}. Votre défense : combat {level}{more}.",
    capital: "capitale",
    fortified: "fortification",
    subversion: "subversion",
    sabotage: "sabotage",
    income: "Revenu : ({n} {n|secteur|secteurs}{more}) × {each} R.",
    income_lost: "Revenu perdu : {what}.",
    loot: "Butin : {what}.",
    lab: "{what} : {n} {n|point|points} de recherche.",
    trade:
      "Commerce avec {race} : {traded} R sur {ordered} demandés, pour un plafond restant de {limit}, moins {paid} R de taxe à {duty}.",
    smuggled:
      "Contrebande avec {race} : {traded} R sur {ordered} demandés, pour un plafond restant de {limit}, sans taxe.",
    trade_closed: "Pas de commerce avec {race} : sa frontière est fermée.",
    trade_out_of_reach: "Pas de commerce avec {race} : elle est hors de portée.",
    duty: "Taxe versée par {race} : {duty} de {traded} R, arrondi à l’inférieur.",
    gift_delivered: "Vos {r} R sont parvenus à {race}.",
    gift_returned: "Votre don est revenu : {race} est hors de portée.",
    gift_received: "Un don de {race}.",
    trophy: "Trophée pris à {race} : {what}, niveau {level}.",
    stolen: "Volé à {race} : {what}, niveau {level}.",
    research: "{what} : {spent} R ÷ 2 × {rate} = {n} {n|point|points}.",
    labs: "Les laboratoires secrets en ajoutent {n}.",
    risen: "Niveau {level} atteint.",
    toward: "{points} sur {next} vers le niveau {level}.",
  },
  ru: {
    title: "{name}: секретный отчёт, ход {n}",
    balance: "В начале хода было {before} R, в конце — {after} R.",
    noOrders: "Вы не сдали приказов.",
    step1: "Расходы",
    step2: "Шпионаж",
    step3: "Экспансия и война",
    step4: "Доходы и торговля",
    step5: "Технологии",
    success: "успех",
    failure: "неудача",
    lost: "потерян",
    held: "удержан",
    below: "Шанс {strength} ÷ ({strength} + {defence}) = {chance}. Жребий {draw} оказался ниже.",
    above: "Шанс {strength} ÷ ({strength} + {defence}) = {chance}. Жребий {draw} оказался не ниже.",
    certain: "{strength} против {defence}: жребий не нужен.",
    curtain: "Атаку остановил железный занавес.",
    dropped: "{order}: снят без оплаты. {why}",
    opened: "{race} открывает вам границу, пошлина {duty}.",
    closed: "{race} закрывает для вас границу.",
    operation: "{what}: {result}. Сила: шпионаж {level} × {spent} R ÷ 2.",
    inVain: "Но брать было уже нечего.",
    intelligence: "У неё {r} R. Технологии: {technologies}. Укреплены: {fortified}.",
    operation_off: "{what}: отменено, сектор уже восстал.",
    spy_caught:
      "Пойманы шпионы расы {race}: {what}. Ваша защита: шпионаж {level} + контрразведка {counter}.",
    suffered: "Против вас сработали неизвестные шпионы: {what}.",
    ceded: "{from} уступает {sector} расе {to}.",
    cede_out_of_reach: "{sector} не передан: он вне досягаемости расы {race}.",
    cede_lost: "{sector} потерян раньше, чем перешёл к расе {race}.",
    colonised: "Вы колонизировали {sector}: {n} {n|волна|волны|волн}.",
    waves_off: "{n} {n|волна|волны|волн} на {sector} не {n|вышла|вышли}: {why}.",
    off_crisis: "кризис, затраты не возвращаются",
    off_iron_curtain: "опущен ваш железный занавес",
    off_surprise_failed: "внезапная атака сорвалась",
    off_out_of_reach: "сектор стал недосягаем",
    off_peaceful: "сектор заняли раньше",
    off_own: "сектор уже стал вашим",
    attack:
      "Ваша атака на {sector} ({race}): {result}. Сила: {n} {n|волна|волны|волн} × бой {level}{more}.",
    defence: "{race} атакует {sector}: {result}. Ваша защита: бой {level}{more}.",
    capital: "столица",
    fortified: "укрепление",
    subversion: "диверсия",
    sabotage: "саботаж",
    income: "Доход: ({n} {n|сектор|сектора|секторов}{more}) × {each} R.",
    income_lost: "Потерян доход: {what}.",
    loot: "Добыча: {what}.",
    lab: "{what}: {n} {n|очко|очка|очков} исследований.",
    trade:
      "Торговля с расой {race}: {traded} R из заказанных {ordered} при остатке лимита {limit}, минус {paid} R пошлины ({duty}).",
    smuggled:
      "Контрабанда с расой {race}: {traded} R из заказанных {ordered} при остатке лимита {limit}, без пошлины.",
    trade_closed: "Торговли с расой {race} не было: граница закрыта.",
    trade_out_of_reach: "Торговли с расой {race} не было: она вне досягаемости.",
    duty: "Пошлина с расы {race}: {duty} от {traded} R с округлением вниз.",
    gift_delivered: "Ваши {r} R доставлены расе {race}.",
    gift_returned: "Дар вернулся: раса {race} вне досягаемости.",
    gift_received: "Дар от расы {race}.",
    trophy: "Трофей от расы {race}: {what}, уровень {level}.",
    stolen: "Украдено у расы {race}: {what}, уровень {level}.",
    research: "{what}: {spent} R ÷ 2 × {rate} = {n} {n|очко|очка|очков}.",
    labs: "Тайные лаборатории дают ещё {n}.",
    risen: "Достигнут уровень {level}.",
    toward: "До уровня {level}: {points} из {next}.",
  },
});

type Line<Kind> = Extract<ReportLine, { kind: Kind }>;

const sentences = (...parts: Rich[]): Rich =>
  parts.filter(Boolean).map((part, at) => [at > 0 && " ", part]);
const resultOf = ({ success }: Contest) => ({ strong: t(success ? "success" : "failure") });

function modifier(name: "capital" | "fortified" | "subversion" | "sabotage", by: number): string {
  return by ? ` ${by < 0 ? "−" : "+"} ${t(name)} ${Math.abs(by)}` : "";
}

function roll(contest: Contest & { curtain?: true }): string {
  const { strength, defence, chance, draw, success } = contest;
  if (contest.curtain) return t("curtain");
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
    const more = modifier("sabotage", -line.sabotage);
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
    roll(line),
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

function lineText(view: GalaxyView, line: ReportLine): Rich {
  const race = (id: string) => named(view, id);
  const sector = "sector" in line && { strong: line.sector };
  const what = "operation" in line && operationText(view, line);
  const duty = percent((("duty" in line && line.duty) || 0) / 100);
  switch (line.kind) {
    case "paid":
      return orderText(view, line.order);
    case "dropped":
      return t.rich("dropped", { order: orderText(view, line.order), why: refusal(line.why) });
    case "border":
      return t.rich(line.open ? "opened" : "closed", { race: race(line.host), duty });
    case "operation":
      return ownOperation(view, line);
    case "spy_caught":
      return sentences(t.rich(line.kind, { ...line, race: race(line.by), what }), roll(line));
    case "operation_off":
    case "suffered":
    case "income_lost":
      return t.rich(line.kind, { what });
    case "ceded":
      return t.rich(line.kind, { sector, from: race(line.from), to: race(line.to) });
    case "cede_failed":
      return t.rich(`cede_${line.why}`, { sector, race: race(line.to) });
    case "colonised":
      return t.rich(line.kind, { sector, n: line.waves });
    case "waves_off":
      return t.rich(line.kind, { sector, n: line.waves, why: t(`off_${line.why}`) });
    case "attack":
    case "defence":
      return fight(view, line);
    case "income":
      return t(line.kind, {
        n: line.sectors,
        each: line.each,
        more: modifier("capital", line.capital),
      });
    case "loot":
      return t.rich(line.points === undefined ? "loot" : "lab", { what, n: line.points });
    case "trade":
      return t.rich(line.smuggled ? "smuggled" : "trade", {
        ...line,
        race: race(line.with),
        paid: line.duty_paid,
        duty,
      });
    case "trade_failed":
      return t.rich(`trade_${line.why}`, { race: race(line.with) });
    case "duty":
      return t.rich(line.kind, { race: race(line.from), traded: line.traded, duty });
    case "gift_delivered":
      return t.rich(line.kind, { race: race(line.to), r: line.amount });
    case "gift_returned":
      return t.rich(line.kind, { race: race(line.to) });
    case "gift_received":
      return t.rich(line.kind, { race: race(line.from) });
    case "trophy":
    case "stolen":
      return t.rich(line.kind, {
        race: race(line.from),
        what: { strong: technology(line.trait) },
        level: line.level,
      });
    case "research":
      return research(line);
  }
}

export function privateReport(view: GalaxyView, report: PrivateReport): Report {
  const steps = ([1, 2, 3, 4, 5] as const).map((step) => ({
    head: [t(`step${step}`), "R"],
    rows: report.lines
      .filter((line) => line.step === step)
      .map((line) => [lineText(view, line), line.r ? { strong: signed(line.r) } : ""]),
  }));
  const [before, after] = [report.r_before, report.r_after].map((r) => ({ strong: `${r}` }));
  const blocks: Block[] = [
    { text: sentences(!report.orders && t("noOrders"), t.rich("balance", { before, after })) },
    ...steps.filter(({ rows }) => rows.length > 0),
  ];
  return { title: t("title", { name: named(view, report.race).strong, n: report.turn }), blocks };
}
