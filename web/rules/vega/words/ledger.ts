// A statement's lines: the cause in words, and the sum behind the figure.

import { dictionary } from "../../../lib/i18n";
import type { LedgerLine } from "../view";
import { unit } from "./own";
import { allianceName, armyName, columnName, type Named, placeName } from "./terms";

const t = dictionary("vega.words.ledger", {
  production: "Production of the [PX:CPX>collector]",
  pickup: "Stock picked up",
  gift: "Gift received",
  "gift.out": "Gift made",
  shipment: "Shipment received",
  "shipment.out": "Shipment sent",
  interception: "Enemy shipment intercepted",
  "interception.out": "Shipment lost to an interception",
  conversion: "[PX] converted into [PP]",
  recovery: "Recovered in battle",
  loss: "Lost in a defeat",
  extraction: "Taken from an extracted enemy",
  "extraction.out": "Left behind in an extraction",
  spoils: "Share of the spoils",
  "spoils.out": "Taken as spoils",
  adjustment: "Referee’s adjustment",
  objective: "Objective held",
  retirement: "An army left the campaign",
  win: "Game won",
  draw: "Game drawn",
  zones: "[Zones] held",
  mark: "Mark",
  dropped: "Column removed",
  held: "round {round}: {zones} × {each} [PP]",
  marked: "{mark} instead of {replaces}",
  unmarked: "{replaces} removed",
  yield: "yield {yield}",
  yieldAndBonus: "yield {yield} + [planet] bonus {bonus}",
  times: "({sum}) × {times} productions",
  share: "margin of {margin} VP: {percent}% of {carried} [PX]",
  roundedDown: "{sum}, rounded down",
  atLeastOne: "{sum}, but at least 1",
  spoilsSum: "stock of {stock} + the enemy’s losses",
  split: "{sum}, split evenly among {among}",
  agreed: "{sum}, shared as agreed",
  oneForOne: "1 [PX#1] = 1 [PP#1]",
});

export const unitOf = (account: string, figure?: number) =>
  account.startsWith("column:") ? "" : unit(account.startsWith("alliance:") ? "pp" : "px", figure);

export function accountName(view: Named, account: string): string {
  const id = account.slice(account.indexOf(":") + 1);
  if (account.startsWith("column:")) return columnName(view, id);
  if (account.startsWith("army:")) return armyName(view, id);
  return account.startsWith("zone:") ? placeName(view, id) : allianceName(view, id);
}

export function causeText({ cause, by }: LedgerLine): string {
  return (by < 0 && t.find(`${cause}.out`)) || t(cause);
}

/** The other party, the place and the referee's reason, as far as the reader may know them. */
export function circumstances(view: Named, line: LedgerLine): string[] {
  const { account, army, alliance, zone, title, reason } = line;
  return [
    army && account !== `army:${army}` && armyName(view, army),
    zone && account !== `zone:${zone}` && placeName(view, zone),
    alliance && allianceName(view, alliance),
    (!account.startsWith("column:") || title !== accountName(view, account)) && title,
    reason,
  ].filter((part): part is string => !!part);
}

export function arithmeticText(line: LedgerLine): string | undefined {
  const { bonus, times = 1, carried, percent, margin = 0 } = line;
  if (line.yield !== undefined) {
    const sum = bonus
      ? t("yieldAndBonus", { yield: line.yield, bonus })
      : t("yield", { yield: line.yield });
    return times > 1 ? t("times", { sum, times }) : sum;
  }
  if (carried !== undefined && percent !== undefined) {
    const sum = t("share", { margin, percent, carried });
    const excess = Math.abs(line.by) * 100 - carried * percent;
    return excess === 0 ? sum : t(excess < 0 ? "roundedDown" : "atLeastOne", { sum });
  }
  const { round = 0, zones, each = 0, mark, replaces } = line;
  if (zones) return t("held", { round, zones, each });
  if (replaces !== undefined) {
    return mark === undefined ? t("unmarked", { replaces }) : t("marked", { mark, replaces });
  }
  if (line.among !== undefined) {
    const sum = t("spoilsSum", { stock: line.stock ?? 0 });
    if (line.among === 1) return sum;
    return line.agreed ? t("agreed", { sum }) : t("split", { sum, among: line.among });
  }
  return line.cause === "conversion" ? t("oneForOne") : undefined;
}

export function ledgerText(view: Named, line: LedgerLine): string {
  return [causeText(line), ...circumstances(view, line), arithmeticText(line)]
    .filter(Boolean)
    .join(" · ");
}
