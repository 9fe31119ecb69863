// The forum variant's events, each in one sentence.

import { listOf } from "../../../../lib/i18n";
import type { GameEvent, Id } from "../../../../lib/protocol";
import { refusalText } from "../../../../lib/refusals";
import type { Rich } from "../../../common/report";
import { sealedEventText } from "../../../common/sealed-words";
import { count } from "../../units";
import type { AnyView } from "../../variant";
import type { Units } from "../../view";
import { commonValues } from "../../words/events";
import { planetName, playerName, systemName, unitCount, unitsText } from "../../words/names";
import type { ForumEvent } from "../event";
import { deedName } from "./deeds";
import { eventTexts } from "./event-texts";
import { phaseName, sideNamed, strategyName } from "./terms";

export type Of<Type> = Extract<ForumEvent, { type: Type }>;

/** The table's own calls are typed key by key; here the key comes from the event. */
const say = eventTexts.rich as (key: string, values: Record<string, Rich>) => Rich;

export function joined(parts: Rich[], by = ", "): Rich[] {
  return parts.filter(Boolean).flatMap((part, at) => (at === 0 ? [part] : [by, part]));
}

function noted(text: Rich, ...notes: Rich[]): Rich {
  return notes.some(Boolean) ? [text, " (", joined(notes), ")"] : text;
}

const goods = (n?: number) => !!n && eventTexts("goods", { n });
const counters = (n?: number) => !!n && eventTexts("counters", { n });
const die = (face?: number) =>
  !!face && eventTexts.rich("dice.face", { face: { strong: `${face}` } });

export function placeText(view: AnyView, { system, planet }: { system?: Id; planet?: Id }): string {
  return planet ? planetName(view, planet) : system ? systemName(view, system) : "";
}

export const forcesText = (units: Units, people: string[] = []) =>
  [...(count(units) || people.length === 0 ? [unitsText(units)] : []), ...people].join(", ");

export function battleTitle(view: AnyView, event: Of<"battle">): Rich {
  return eventTexts.rich(event.planet ? "battle.ground" : "battle", {
    place: placeText(view, event),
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
  return eventTexts.rich("volley", {
    cause: eventTexts(`volley.${event.cause}`),
    place: placeText(view, event),
    by,
    at,
  });
}

function tally(view: AnyView, votes: Record<Id, number> = {}): Rich {
  const total = Object.values(votes).reduce((all, n) => all + n, 0);
  return noted(
    { strong: `${total}` },
    ...Object.entries(votes).map(([id, n]) => [sideNamed(view, id), ` ${n}`]),
  );
}

/** Words for the fields that mean the same in all of this variant's events. */
function valuesOf(view: AnyView, event: ForumEvent): Record<string, Rich> {
  const any = event as { [list in "systems" | "planets" | "players"]?: Id[] } & {
    units?: Units;
    system?: Id;
  };
  return {
    ...(event as object),
    ...commonValues(view, event),
    place: placeText(view, any),
    units: unitsText(any.units),
    systems: listOf((any.systems ?? []).map((id) => systemName(view, id))),
    planets: listOf((any.planets ?? []).map((id) => planetName(view, id))),
    players: joined((any.players ?? []).map((id) => sideNamed(view, id))),
  };
}

type Line = (values?: Record<string, Rich>, variety?: string | false) => Rich;

function warSentence(view: AnyView, event: ForumEvent, line: Line): Rich {
  const system = (id: Id) => systemName(view, id);
  switch (event.type) {
    case "activation": {
      const variety = event.do !== "activate" && event.do;
      return joined([line({}, variety), counters(event.counters)], " · ");
    }
    case "activation_skipped":
      return joined([line(), ...(event.systems ?? []).map(system)], " · ");
    case "jumped":
      return line({ from: system(event.from), to: system(event.to) });
    case "fleet_moved": {
      const route = [event.from, ...event.route].map(system).join(" → ");
      const text = line({ route, units: forcesText(event.units, event.people) });
      return noted(text, event.stopped && eventTexts(`stopped.${event.stopped}`));
    }
    case "volley":
      return noted(volleyTitle(view, event), eventTexts("dice.hits", { n: event.hits }));
    case "battle":
      return [battleTitle(view, event), ". ", battleOutcome(view, event)];
    case "units_lost":
      if (event.cause === "scrapped") return line({}, event.cause);
      return noted(line(), eventTexts(`units_lost.${event.cause}`));
    case "troops_lifted":
      return line({ units: forcesText(event.units, event.people) });
    case "troops_landed":
      return line({
        side: sideNamed(view, event.side),
        units: forcesText(event.units, event.people),
      });
    case "marker_found":
      return noted(line(), !!event.infantry && unitCount("infantry", event.infantry));
    case "razed":
      return noted(
        line(),
        die(event.face),
        event.cards > 0 && eventTexts("razed.cards", { n: event.cards }),
        event.outrage && eventTexts("razed.outrage"),
      );
    case "leader_fate":
      return noted(
        line({ captor: sideNamed(view, event.captor) }, event.fate !== "killed" && event.fate),
        die(event.face),
      );
    case "lazax_rolled":
      return line({ face: { strong: `${event.face}` } }, event.face <= event.vp && "come");
    default:
      return undefined;
  }
}

function peaceSentence(view: AnyView, event: ForumEvent, line: Line): Rich {
  switch (event.type) {
    case "resolved": {
      const players = joined((event.missing ?? []).map((id) => sideNamed(view, id)));
      return line({ phase: phaseName(event.phase), players }, players.length > 0 && "missing");
    }
    case "resolution_paused":
      return line({ n: event.done });
    case "phase_opened":
      return line({ n: event.next_turn, phase: phaseName(event.next) });
    case "order_failed": {
      const why = refusalText({ code: event.code, detail: event.code });
      return line({ n: event.order + 1, deed: deedName(event.do), why }, event.partly && "partly");
    }
    case "strategy_taken":
      return noted(
        line({ strategy: { strong: strategyName(event.strategy) } }),
        counters(event.counters),
        goods(event.goods),
      );
    case "built":
    case "researched": {
      const free =
        event.type === "built" && !!event.planet && event.price === 0 && count(event.units) === 1;
      return noted(
        line({}, free && "free"),
        !!event.goods && eventTexts("inGoods", { n: event.goods }),
      );
    }
    case "treaty_paid":
      return line({
        from: sideNamed(view, event.from),
        goods: eventTexts("goods", { n: event.goods }),
      });
    case "treaty_ended":
      return noted(
        line(),
        event.cause === "dead" ? eventTexts("units_lost.dead") : line({}, event.cause),
      );
    case "mercenary_hired":
    case "revived":
      return joined([line(), placeText(view, event)], " · ");
    case "mercenary_left":
      return line({}, event.dismissed && "dismissed");
    case "leader_handed":
      return line({ to: sideNamed(view, event.to) });
    case "person_posted":
      return line({ captor: sideNamed(view, event.captor) }, !!event.captor && "captor");
    case "voted": {
      const text = line(
        { ayes: tally(view, event.ayes), noes: tally(view, event.noes) },
        event.passed && "passed",
      );
      return joined(
        [text, event.tie && eventTexts("voted.tie"), event.law && eventTexts("voted.law")],
        ". ",
      );
    }
    case "limit_changed":
      if (!event.unit) return line({ n: event.limit });
      return line({ units: unitCount(event.unit, event.limit) }, "unit");
    default:
      return line();
  }
}

export function forumEventText(view: AnyView, any: GameEvent): Rich {
  if (!eventTexts.find(any.type)) return sealedEventText(any, (id) => playerName(view, id));
  const event = any as ForumEvent;
  const line: Line = (values, variety) =>
    say(variety ? `${event.type}.${variety}` : event.type, { ...valuesOf(view, event), ...values });
  return warSentence(view, event, line) ?? peaceSentence(view, event, line);
}
