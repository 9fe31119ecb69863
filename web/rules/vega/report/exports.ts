// The report's tables, for spreadsheets.

import type { Id } from "../../../lib/protocol";
import { calendar, dateOf, elapsed } from "../../../lib/time";
import { localMinute } from "../../../lib/zone";
import { inOrder, ranked, zonesOf } from "../chart/model";
import { numberOf } from "../chart/names";
import { columnsOf } from "../score/figures";
import { pooledText, t as scoring } from "../score/words";
import { dayOf, gamesIn, type Listed, playersOf, venueOf, verdictOf } from "../season/model";
import type { Alliance, Army, VegaView } from "../view";
import { waitWord } from "../waits";
import {
  accountName,
  allianceName,
  armyName,
  ledgerText,
  planetName,
  term,
  unitOf,
} from "../words";
import { field } from "../words/commands";
import { heading } from "../words/own";
import {
  allianceScore,
  type Battle,
  type Chronicle,
  figuresOf,
  produced,
  wasFought,
} from "./chronicle";
import type { Cell } from "./csv";
import { sourcesOf } from "./sources";
import { t } from "./words";

type Column<T> = [heading: string, cell: (item: T) => Cell];

/** A moment as spreadsheets read it. */
const stamp = (ms: number) => (calendar ? localMinute(dateOf(ms)).replace("T", " ") : elapsed(ms));

function table<T>(items: T[], columns: Column<T>[]): Cell[][] {
  const rows = items.map((item) => columns.map(([, cell]) => cell(item)));
  return [columns.map(([heading]) => heading), ...rows];
}

/** Columns named after the figures that they hold. */
function figures<Name extends string>(...names: Name[]): Column<Record<Name, number>>[] {
  return names.map((name) => [t.find(name) ?? name, (item) => item[name]]);
}

const sideOf = ({ commanders }: Battle, side: Id) =>
  Object.keys(commanders).filter((id) => commanders[id] === side);

export const armiesOn = (view: VegaView, battle: Battle, side: Id) =>
  sideOf(battle, side).map((id) => armyName(view, id));

const playersOn = ({ armies }: VegaView, battle: Battle, side: Id) =>
  sideOf(battle, side).map((id) => armies[id]?.commander);

/** Each column's mark, then what it is worth, then the score. */
function allianceMarks(view: VegaView): Column<Alliance>[] {
  const columns = columnsOf(view).flatMap(({ id, ...column }): Column<Alliance>[] => [
    [column.name, ({ marks }) => marks?.[id]],
    [`${column.name} (${pooledText(column)})`, ({ worth }) => worth?.[id]],
  ]);
  return view.columns ? [...columns, [scoring("score"), ({ score }) => score]] : [];
}

function playerMarks(view: VegaView): Column<Army>[] {
  const columns = columnsOf(view, "army").map(
    ({ id, name }): Column<Army> => [name, ({ marks }) => marks?.[id]],
  );
  if (columns.length === 0) return [];
  return [...columns, [scoring("score"), ({ score }) => score], [t("rank"), ({ rank }) => rank]];
}

function ranking(chronicle: Chronicle) {
  const { view } = chronicle;
  const rows = ranked(view).map((each) => ({ ...each, ...allianceScore(chronicle, each.id) }));
  return table(rows, [
    [t("rank"), ({ rank }) => rank],
    [field("alliance"), ({ name }) => name],
    [heading("pp"), ({ pp }) => pp],
    [t("tablesHeld"), ({ id }) => zonesOf(view, id)],
    ...figures("won", "drawn", "lost"),
    ...sourcesOf(chronicle).map(([name, pp]): Column<{ id: Id }> => [name, ({ id }) => pp(id)]),
    ...allianceMarks(view),
  ]);
}

const waitColumns = (): Column<Army>[] => [
  [waitWord("idle"), ({ figures }) => figures && elapsed(figures.idle_ms)],
  [waitWord("longest"), ({ figures }) => figures && elapsed(figures.longest_wait_ms)],
  [waitWord("rematches"), ({ figures }) => figures?.rematches],
];

function commanders(chronicle: Chronicle) {
  const { view, commanders } = chronicle;
  return table(commanders, [
    [field("army"), ({ id }) => armyName(view, id)],
    [field("commander"), ({ commander }) => commander],
    [field("alliance"), ({ alliance }) => allianceName(view, alliance)],
    ...figures("points", ...figuresOf(chronicle)),
    [t("status"), ({ retired, away }) => (retired ? term("retired") : away && term("away"))],
    [waitWord("games"), ({ games }) => games],
    ...(view.hall.figures && !view.settings.season ? waitColumns() : []),
    ...playerMarks(view),
  ]);
}

function battles({ view, secrets, battles }: Chronicle) {
  const sideName = (id?: Id) => id && allianceName(view, id);
  return table(battles, [
    [t(calendar ? "date" : "time"), ({ at_ms }) => stamp(at_ms)],
    [field("zone"), ({ zone }) => numberOf(view, zone)],
    [field("name"), ({ zone }) => view.zones[zone]?.name],
    [term("attacker"), ({ attacker }) => sideName(attacker)],
    [term("defender"), ({ defender }) => sideName(defender)],
    [t("attackerVp"), ({ vp, attacker }) => vp?.[attacker]],
    [t("defenderVp"), ({ vp, defender }) => vp?.[defender]],
    [t("outcome"), ({ how }) => t(how)],
    [t("winner"), (each) => (wasFought(each) ? sideName(each.winner) : undefined)],
    [t("margin"), ({ margin }) => margin],
    [t("attackers"), (battle) => armiesOn(view, battle, battle.attacker).join(" / ")],
    [t("defenders"), (battle) => armiesOn(view, battle, battle.defender).join(" / ")],
    ...(secrets ? figures("spoils") : []),
    [t("attackingPlayers"), (battle) => playersOn(view, battle, battle.attacker).join(" / ")],
    [t("defendingPlayers"), (battle) => playersOn(view, battle, battle.defender).join(" / ")],
  ]);
}

/** All of a season's, on the map or off it. */
function games({ view }: Chronicle) {
  const side = (index: 0 | 1): Column<Listed>[] => [
    [field("commander"), ({ sides }) => playersOf(view, sides[index])],
    [field("alliance"), ({ sides }) => allianceName(view, sides[index].alliance)],
    [term("vp"), ({ sides }) => sides[index].vp],
    [
      t("told"),
      ({ sides, stories }) => sides[index].armies.flatMap((id) => stories?.[id] ?? []).join("\n"),
    ],
  ];
  const over = gamesIn(view).filter(({ status }) => status === "played" || status === "unplayed");
  return table(over, [
    [t("round"), ({ round }) => round],
    [t("date"), ({ on, at_ms }) => on ?? dayOf(at_ms)],
    [field("zone"), (game) => venueOf(view, game)],
    [t("outcome"), (game) => verdictOf(view, game)],
    ...side(0),
    ...side(1).map(([what, cell]): Column<Listed> => [t("ofOpponent", { what }), cell]),
  ]);
}

function tables(chronicle: Chronicle) {
  const { view, battles, tenures } = chronicle;
  const fought = battles.filter(wasFought);
  return table(inOrder(view.zones), [
    [field("zone"), ({ id }) => numberOf(view, id)],
    [field("name"), ({ name }) => name],
    [t("planet"), ({ planet }) => planetName(view, planet)],
    [t("owner"), ({ owner }) => owner && allianceName(view, owner)],
    [field("yield"), (zone) => zone.yield],
    [t("stock"), ({ stock }) => stock],
    [t("produced"), ({ id }) => produced(chronicle, id)],
    [t("battles"), ({ id }) => fought.filter(({ zone }) => zone === id).length],
    [t("captures"), ({ id }) => Math.max(0, (tenures[id]?.length ?? 0) - 1)],
  ]);
}

function ledger({ view, ledger, commanders }: Chronicle) {
  const players = new Map(commanders.map(({ id, commander }) => [`army:${id}`, commander]));
  return table(ledger, [
    [t(calendar ? "date" : "time"), ({ at_ms }) => stamp(at_ms)],
    [t("account"), ({ account }) => accountName(view, account)],
    [t("unit"), ({ account }) => unitOf(account)],
    [field("by"), ({ by }) => by],
    [t("balance"), ({ balance }) => balance],
    [t("cause"), (line) => ledgerText(view, line)],
    [t("rule"), ({ rule }) => rule],
    [field("commander"), ({ account }) => players.get(account)],
  ]);
}

export const EXPORTS = { ranking, commanders, battles, games, tables, ledger };
