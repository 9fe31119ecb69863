// Every line of the log as a sentence.

import { signed } from "../../../lib/i18n";
import { numberText } from "../../../lib/numbers";
import type { EngineEvent, Id } from "../../../lib/protocol";
import { campaignTime, duration } from "../../../lib/time";
import type { LedgerLine, VegaEvent, VegaView } from "../view";
import { eventTexts as t } from "./event-texts";
import { accountName, ledgerText, unitOf } from "./ledger";
import { amount } from "./own";
import { changesText } from "./spelled";
import { allianceName, armyName, type Named, placeName, planetName, term } from "./terms";

export type LogEvent = VegaEvent | EngineEvent;
type Happening = Exclude<LogEvent, LedgerLine>;
type Fields = Record<string, string>;

export interface Line {
  number: number;
  event: LogEvent;
}

/** The view's log, oldest first. */
export function linesOf({ log }: VegaView): Line[] {
  return Object.entries(log)
    .map(([number, event]) => ({ number: Number(number), event }))
    .sort((a, b) => a.number - b.number);
}

/** What tells an event's sentences apart. One with no text of its own falls back on the type's. */
function variantOf(event: Happening, reader: Id): string | false | undefined {
  switch (event.type) {
    case "moved":
    case "retreated":
      return event.to === "space" ? "space" : event.from === "space" && "landed";
    case "claimed":
      return event.from && "from";
    case "converted":
      return event.army && "army";
    case "battle_opened":
      return event.defenders?.includes(reader) && "defender";
    case "sheet_submitted":
      return event.status;
    case "battle_joined":
      return event.spectator && "spectator";
    case "battle_begun":
      return event.weather && "weather";
    case "battle_ended":
      return event.how;
    case "unplayed":
      return event.ruling;
    case "plan_failed":
      return event.why;
    case "game_played":
      return !event.winner && "draw";
    case "story":
      return event.removed && "removed";
    case "asked":
      return event.opponent ? "opponent" : event.for;
    case "reinforced":
    case "offered":
      return event.oversized && "oversized";
    case "message":
      return event.army ? "army" : event.alliance && "alliance";
    case "objective_ended":
      return event.alliance && "alliance";
    case "earned":
      return event.for;
    case "zone_set":
      return event.lost_by && "lost_by";
    case "revealed":
      return event.to;
    case "shipped":
      return event.interceptor && "intercepted";
    default:
      return undefined;
  }
}

/** The event's fields, with ids turned into names. */
function namedFields(view: Named, event: Happening): Fields {
  const army = (id: string) => armyName(view, id);
  const alliance = (id: string) => allianceName(view, id);
  const place = (id: string) => (id === "stay" ? term("stay") : placeName(view, id));
  const word = (name: string) => term.find(name)?.toLowerCase() ?? name;
  const namers: Record<string, (id: string) => string> = {
    ...{
      army,
      interceptor: army,
      opponent: army,
      alliance,
      attacker: alliance,
      defender: alliance,
    },
    ...{
      winner: alliance,
      lost_by: alliance,
      zone: place,
      from: place,
      to: place,
      weather: word,
      use: word,
    },
    planet: (id) => planetName(view, id),
  };
  const fields = Object.entries(event).filter(([, value]) => typeof value !== "object");
  return Object.fromEntries(fields.map(([name, value]) => [name, namers[name]?.(value) ?? value]));
}

/** What a sentence needs that is not simply a field. */
function derivedFields(view: Named, event: Happening, reader: Id): Partial<Fields> {
  switch (event.type) {
    case "clock_advanced":
      return {
        span: event.seconds < 60 ? `${event.seconds}\u00a0s` : duration(event.seconds * 1000),
      };
    case "claimed":
      return { loser: event.from && allianceName(view, event.from) };
    case "battle_opened":
      return { reader: armyName(view, reader) };
    case "intercepted":
      return { army: armyName(view, event.by) };
    case "battle_ended":
      return {
        loser: allianceName(view, event[event.winner === event.attacker ? "defender" : "attacker"]),
      };
    case "game_played":
      return {
        winner: event.winner && armyName(view, event.winner),
        loser: armyName(view, event.winner === event.army ? event.opponent : event.army),
      };
    case "objective_set":
    case "objective_changed":
      return { due: campaignTime(event.due_ms) };
    case "earned": {
      const gain = ([id, pp]: [Id, number]) => `${allianceName(view, id)} +${amount("pp", pp)}`;
      return { gains: Object.entries(event.gains).map(gain).join(", ") };
    }
    case "column_added":
      return { weight: numberText(event.weight) };
    case "gave":
      return { receiver: armyName(view, event.to) };
    case "shipped":
      return { receiver: event.to ? armyName(view, event.to) : placeName(view, event.zone ?? "") };
    case "adjusted": {
      const kind = event.army ? "army" : event.zone ? "zone" : "alliance";
      const account = `${kind}:${event[kind]}`;
      return {
        account: accountName(view, account),
        by: `${signed(event.by)}\u00a0${unitOf(account, event.by)}`,
      };
    }
    default:
      return {};
  }
}

/** `reader` is the army whose log it is, if any. */
export function eventText(view: Named, event: LogEvent, reader: Id = ""): string {
  if (event.type === "ledger") {
    const change = `${signed(event.by)} ${unitOf(event.account, event.by)}`;
    return `${accountName(view, event.account)} ${change} · ${ledgerText(view, event)}`;
  }
  const values = { ...namedFields(view, event), ...derivedFields(view, event, reader) } as Fields;
  let text =
    t.find(`${event.type}.${variantOf(event, reader)}`, values) ??
    t.find(event.type, values) ??
    event.type;
  if ("set" in event && event.set) {
    text = t("spelled", { text, changes: changesText(view, event.set, event.was) });
  }
  if ("out_of_turn" in event) text = t("outOfTurn", { text });
  return values.reason ? t("because", { text, reason: values.reason }) : text;
}
