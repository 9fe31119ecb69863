// The forum variant's events, each in one sentence.

import type { GameEvent, Id } from "../../../../lib/protocol";
import { refusalText } from "../../../../lib/refusals";
import type { Rich } from "../../../common/report";
import { sealedEventText } from "../../../common/sealed-words";
import { count } from "../../units";
import type { AnyView } from "../../variant";
import type { Units } from "../../view";
import { joined, type Line, lineIn, noted } from "../../words/events";
import { placeText, playerName, systemName, unitCount, unitsText } from "../../words/names";
import type { ForumEvent } from "../event";
import { deedName } from "./deeds";
import { eventTexts } from "./event-texts";
import { phaseName, sideNamed, strategyName, term } from "./terms";

export type Of<Type> = Extract<ForumEvent, { type: Type }>;

const goods = (n?: number) => !!n && eventTexts("goods", { n });
const counters = (n?: number) => !!n && eventTexts("counters", { n });
const die = (face?: number) =>
  !!face && eventTexts.rich("dice.face", { face: { strong: `${face}` } });

export const forcesText = (units: Units, people: string[] = []) =>
  [...(count(units) || people.length === 0 ? [unitsText(units)] : []), ...people].join(", ");

/** What has no place happens in the Lazax's own system, which is off the board. */
function lineOf(view: AnyView, event: ForumEvent): Line {
  const line = lineIn(eventTexts, view, event);
  const beyond = "system" in event || "planet" in event ? {} : { place: eventTexts("beyond") };
  return (variety, values) => line(variety, { ...beyond, ...values });
}

export function battleTitle(view: AnyView, event: Of<"battle">): Rich {
  return lineOf(view, event)(event.planet && "ground", {
    attacker: sideNamed(view, event.attacker.side),
    defender: sideNamed(view, event.defender.side),
  });
}

export function battleOutcome(view: AnyView, { attacker, defender, winner }: Of<"battle">): Rich {
  const victor = [attacker, defender].find(({ side }) => side === winner);
  if (!victor) return eventTexts("battle.drawn");
  return eventTexts.rich("battle.won", {
    side: sideNamed(view, winner),
    units: unitsText(victor.left),
  });
}

export function volleyTitle(view: AnyView, event: Of<"volley">): Rich {
  const [by, at] = [sideNamed(view, event.by), sideNamed(view, event.at)];
  return lineOf(view, event)("", { cause: eventTexts(`volley.${event.cause}`), by, at });
}

function tally(view: AnyView, votes: Record<Id, number> = {}): Rich {
  const total = Object.values(votes).reduce((all, n) => all + n, 0);
  return noted(
    { strong: `${total}` },
    ...Object.entries(votes).map(([id, n]) => [sideNamed(view, id), ` ${n}`]),
  );
}

function voteSentence(view: AnyView, event: Of<"voted">, line: Line): Rich {
  const { tallies, passed, undecided, tie, law } = event;
  const [ayes, noes] = [tally(view, event.ayes), tally(view, event.noes)];
  const counts = tallies?.map(({ option, votes }) => [option, " — ", tally(view, votes)]) ?? [
    line("sides", { ayes, noes }),
  ];
  const result = line(undecided ? "undecided" : passed && (tallies ? "chosen" : "passed"));
  return joined(
    [result, joined(counts, "; "), tie && !undecided && line("tie"), law && line("law")],
    ". ",
  );
}

const sides = (view: AnyView, ids: Id[] = []) => joined(ids.map((id) => sideNamed(view, id)));

function warSentence(view: AnyView, event: ForumEvent, line: Line): Rich {
  const [side, system] = [(id?: Id) => sideNamed(view, id), (id: Id) => systemName(view, id)];
  switch (event.type) {
    case "activation":
      return joined([line(event.do !== "activate" && event.do), counters(event.counters)], " · ");
    case "activation_skipped":
      return joined([line(), ...(event.systems ?? []).map(system)], " · ");
    case "jumped":
      return line("", { from: system(event.from), to: system(event.to) });
    case "fleet_moved": {
      const route = [event.from, ...event.route].map(system).join(" → ");
      const text = line("", { route, units: forcesText(event.units, event.people) });
      return noted(text, event.stopped && eventTexts(`stopped.${event.stopped}`));
    }
    case "volley":
      return noted(volleyTitle(view, event), eventTexts("dice.hits", { n: event.hits }));
    case "battle":
      return [battleTitle(view, event), ". ", battleOutcome(view, event)];
    case "units_lost":
      return event.cause === "scrapped" ? line(event.cause) : noted(line(), line(event.cause));
    case "troops_lifted":
      return line("", { units: forcesText(event.units, event.people) });
    case "troops_landed":
      return line("", { side: side(event.side), units: forcesText(event.units, event.people) });
    case "marker_found":
      return noted(
        line(event.system && "drifting"),
        !!event.infantry && unitCount("infantry", event.infantry),
      );
    case "razed":
      return noted(
        line(),
        die(event.face),
        event.cards > 0 && line("cards", { n: event.cards }),
        event.outrage && line("outrage"),
      );
    case "leader_fate":
      return noted(
        line(event.fate !== "killed" && event.fate, { captor: side(event.captor) }),
        die(event.face),
      );
    case "lazax_rolled":
      return line(event.face <= event.vp && "come", { face: { strong: `${event.face}` } });
    default:
      return undefined;
  }
}

function peaceSentence(view: AnyView, event: ForumEvent, line: Line): Rich {
  switch (event.type) {
    case "resolved":
      return line(event.missing && "missing", {
        phase: phaseName(event.phase),
        players: sides(view, event.missing),
      });
    case "resolution_paused":
      return line("", { n: event.done });
    case "phase_opened":
      return line("", { n: event.next_turn, phase: phaseName(event.next) });
    case "order_failed": {
      const why = refusalText({ code: event.code, detail: event.code });
      return line(event.partly && "partly", { n: event.order + 1, deed: deedName(event.do), why });
    }
    case "strategy_taken":
      return noted(
        line("", { strategy: { strong: strategyName(event.strategy) } }),
        counters(event.counters),
        goods(event.goods),
      );
    case "built":
    case "researched": {
      const free =
        event.type === "built" && !!event.planet && event.price === 0 && count(event.units) === 1;
      return noted(
        line(free && "free"),
        !!event.goods && eventTexts("inGoods", { n: event.goods }),
      );
    }
    case "treaty_paid":
      return line("", {
        from: sideNamed(view, event.from),
        goods: eventTexts("goods", { n: event.goods }),
      });
    case "treaty_signed":
      return line("", { players: sides(view, event.players) });
    case "treaty_ended": {
      const why = event.cause === "dead" ? eventTexts("units_lost.dead") : line(event.cause);
      return noted(
        line("", { players: sides(view, event.players) }),
        why,
        !!event.goods && line("paid", { goods: goods(event.goods) }),
      );
    }
    case "mercenary_hired":
    case "revived":
      return joined([line(), placeText(view, event)], " · ");
    case "mercenary_left":
      return line(event.dismissed && "dismissed");
    case "leader_handed":
      return line("", { to: sideNamed(view, event.to) });
    case "person_posted":
      return line(event.captor && "captor", { captor: sideNamed(view, event.captor) });
    case "voted":
      return voteSentence(view, event, line);
    case "tie_broken": {
      const choice = event.option ?? term(event.passed ? "aye" : "no");
      return joined(
        [line(!event.player && "lapsed", { choice }), event.law && eventTexts("voted.law")],
        ". ",
      );
    }
    case "limit_changed":
      if (!event.unit) return line("", { n: event.limit });
      return line("unit", { units: unitCount(event.unit, event.limit) });
    default:
      return line();
  }
}

export function forumEventText(view: AnyView, any: GameEvent): Rich {
  if (!eventTexts.find(any.type)) return sealedEventText(any, (id) => playerName(view, id));
  const event = any as ForumEvent;
  const line = lineOf(view, event);
  return warSentence(view, event, line) ?? peaceSentence(view, event, line);
}
