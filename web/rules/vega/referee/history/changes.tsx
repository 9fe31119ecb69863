// What differs between two views, in words: "Blue: 25 PP becomes 19".

import type { Change } from "../../../../lib/history/game";
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { duration } from "../../../../lib/time";
import { momentText } from "../../../../lib/timetable/words";
import { ArmyTag, Emblem } from "../../chart/emblem";
import { inOrder } from "../../chart/model";
import { numberOf } from "../../chart/names";
import { dotted, TableBadge } from "../../labels";
import { decimal } from "../../score/figures";
import { marksText } from "../../score/players";
import type { Army, VegaView, Zone } from "../../view";
import { allianceName, armyName, placeName, planetName, term } from "../../words";
import { commandName, field } from "../../words/commands";
import { changesText } from "../../words/spelled";

const t = dictionary("vega.referee.history.changes", {
  pp: "{from} [PP] becomes {to}",
  px: "{from} [PX] becomes {to}",
  rank: "rank {from} becomes {to}",
  score: "score {from} becomes {to}",
  marks: "marks: {to} instead of {from}",
  columns: "Columns",
  at: "position: {to} instead of {from}",
  enlisted: "is in the campaign",
  gone: "is no longer in the campaign",
  name: "named {to} instead of {from}",
  commander: "led by {to} instead of {from}",
  points: "{from} points becomes {to}",
  reveal: "shows its [PX] to: {to}",
  contingent: "contingent: {to} instead of {from}",
  plan: "planned move: {to} instead of {from}",
  owner: "held by {to} instead of {from}",
  stock: "stock of {from} [PX] becomes {to}",
  yield: "yield of {from} becomes {to}",
  recovery: "{from} [PX] to recover becomes {to}",
  next: "next production in {to} instead of {from}",
  forecast: "forecast: {to} instead of {from}",
  adjacent: "neighbours: {to} instead of {from}",
  features: "installations: {to} instead of {from}",
  planet: "on {to} instead of {from}",
  service: "{to} instead of {from}",
  inService: "in service",
  closed: "out of service",
  brief: "its scenario changes",
  added: "is on the map",
  removed: "is no longer on the map",
  objectives: "Objectives",
  messages: "Messages",
  battle: "battle: {to} instead of {from}",
  sides: "{attacker} against {defender} ({phase})",
  details: "the battle’s contingents, spectators, weather or sheet change",
  nobody: "nobody",
  none: "none",
  round: "round {from} becomes {to}",
  order: "the order of the armies changes",
  turn: "the turn is with {to} instead of {from}",
  moved: "{army} has moved this turn",
  unmoved: "{army} may move again",
  differ: "they change",
  banner: "the wall’s banner changes",
  timeZone: "{to} instead of {from}",
  comes: "gains {entry}",
  goes: "loses {entry}",
});

type Views = [before: VegaView, after: VegaView];

/** A fact as the sentence of the same name tells it. Undefined where it does not apply. */
type Facts<T> = Record<string, (item: T, view: VegaView, id: Id) => string | number | undefined>;

const placeOrNone = (view: VegaView, id?: Id) => (id ? placeName(view, id) : t("none"));

const ARMY_FACTS: Facts<Army> = {
  px: ({ px }) => px,
  at: ({ at }, view) => placeName(view, at),
  contingent: ({ contingent }, view) => placeOrNone(view, contingent),
  plan: ({ plan, at }, view) => placeOrNone(view, plan?.to === "stay" ? at : plan?.to),
  reveal: ({ reveal }) => term(reveal).toLowerCase(),
  name: ({ name }) => name,
  commander: ({ commander }) => commander,
  points: ({ points }) => points,
  marks: (army, view) => marksText(view, army) || t("none"),
};

function battleFact(view: VegaView, id: Id): string {
  const battle = view.battles[id];
  if (!battle) return t("none");
  return t("sides", {
    attacker: allianceName(view, battle.attacker),
    defender: allianceName(view, battle.defender),
    phase: term(battle.phase).toLowerCase(),
  });
}

const ZONE_FACTS: Facts<Zone> = {
  owner: ({ owner }, view) => (owner ? allianceName(view, owner) : t("nobody")),
  battle: (_, view, id) => battleFact(view, id),
  stock: ({ stock }) => stock,
  next: (zone, { clock }) =>
    (zone.yield && zone.next_ms && duration(zone.next_ms - clock.now_ms)) || undefined,
  yield: (zone) => zone.yield,
  recovery: ({ recovery = 0 }) => recovery,
  forecast: ({ forecast }) => forecast && term(forecast).toLowerCase(),
  name: ({ name }) => name,
  features: ({ features }) => features.map((feature) => term(feature)).join(", ") || t("none"),
  planet: ({ planet }, view) => planetName(view, planet),
  service: ({ closed }) => t(closed ? "closed" : "inService"),
  brief: ({ brief = "" }) => brief,
  adjacent: ({ adjacent }, view) =>
    adjacent.map((id) => numberOf(view, id)).join(", ") || t("none"),
};

function differences<T>(
  views: Views,
  pick: (view: VegaView) => Record<Id, T>,
  id: Id,
  facts: Facts<T>,
) {
  return Object.entries(facts).flatMap(([name, fact]) => {
    const [from, to] = views.map((view) => {
      const item = pick(view)[id];
      return item && fact(item, view, id);
    });
    if (from === to || from === undefined || to === undefined) return [];
    return t.find(name, { from, to } as Record<string, string>) ?? [];
  });
}

const differ = ([before, after]: Views, pick: (view: VegaView) => unknown) =>
  JSON.stringify(pick(before)) !== JSON.stringify(pick(after));

const change = (about: Omit<Change, "text">, texts: (string | false)[]): Change[] => {
  const text = dotted(...texts);
  return text ? [{ ...about, text }] : [];
};

function allianceChanges(views: Views): Change[] {
  return inOrder(views[1].alliances).flatMap((alliance) =>
    change(
      { subject: alliance.name, mark: <Emblem alliance={alliance} />, major: true },
      differences(views, (view) => view.alliances, alliance.id, {
        pp: ({ pp }) => pp,
        score: ({ score, pp }, view) => (view.columns ? decimal(score ?? pp) : undefined),
        rank: ({ rank }) => rank,
      }),
    ),
  );
}

function armyChanges(views: Views): Change[] {
  const [before, after] = views;
  return inOrder({ ...before.armies, ...after.armies }).flatMap(({ id, name }) => {
    const [was, is] = views.map(({ armies }) => !!armies[id] && !armies[id].retired);
    const mark = <ArmyTag view={after.armies[id] ? after : before} id={id} />;
    return change({ subject: name, mark }, [
      was !== is && t(is ? "enlisted" : "gone"),
      ...differences(views, (view) => view.armies, id, ARMY_FACTS),
    ]);
  });
}

function battleDetails({ battles }: VegaView, id: Id) {
  const { armies = {}, contingents, weather, comms_used, sheet } = battles[id] ?? {};
  const spectators = Object.keys(armies).filter((army) => armies[army]?.spectator);
  return [spectators.sort(), contingents, weather, comms_used, sheet];
}

function zoneChanges(views: Views): Change[] {
  const [before, after] = views;
  return inOrder({ ...before.zones, ...after.zones }).flatMap(({ id, name }) =>
    change(
      { subject: name, mark: <TableBadge view={after.zones[id] ? after : before} id={id} /> },
      [
        differ(views, ({ zones }) => id in zones) && t(id in after.zones ? "added" : "removed"),
        ...differences(views, (view) => view.zones, id, ZONE_FACTS),
        !differ(views, (view) => battleFact(view, id)) &&
          differ(views, (view) => battleDetails(view, id)) &&
          t("details"),
      ],
    ),
  );
}

function roundChanges(views: Views): Change[] {
  const [{ round: was }, { round: is }] = views;
  const [from = "", to = ""] = views.map((view) =>
    view.round.turn ? armyName(view, view.round.turn) : t("nobody"),
  );
  return change({ subject: field("initiative") }, [
    was.number !== is.number && t("round", { from: was.number, to: is.number }),
    differ(views, ({ round }) => round.order) && t("order"),
    was.turn !== is.turn && t("turn", { from, to }),
    was.turn === is.turn &&
      was.moved !== is.moved &&
      t(is.moved ? "moved" : "unmoved", { army: to }),
  ]);
}

function settingsChanges(views: Views): Change[] {
  const [{ settings: was }, { settings: is }] = views;
  const set = Object.entries(is).filter(([name]) =>
    differ(views, ({ settings }) => settings[name as keyof typeof is]),
  );
  return change({ subject: commandName("settings") }, [
    changesText(views[1], Object.fromEntries(set), was) ||
      (differ(views, (view) => view.settings) && t("differ")),
  ]);
}

function timetableChanges(views: Views): Change[] {
  const [was = [], is = []] = views.map(({ timetable = [] }) =>
    timetable.map((entry) => {
      const what = entry.title ?? commandName(entry.command?.type ?? "timetable");
      return { key: JSON.stringify({ ...entry, id: 0 }), entry: `${what} (${momentText(entry)})` };
    }),
  );
  const beyond = (list: typeof was, other: typeof was) =>
    list.filter(({ key }) => !other.some((each) => each.key === key));
  return change({ subject: commandName("timetable") }, [
    ...beyond(was, is).map((lost) => t("goes", lost)),
    ...beyond(is, was).map((gained) => t("comes", gained)),
  ]);
}

export function changes(...views: Views): Change[] {
  return [
    ...allianceChanges(views),
    ...armyChanges(views),
    ...zoneChanges(views),
    ...roundChanges(views),
    ...settingsChanges(views),
    ...change({ subject: t("objectives") }, [
      differ(views, (view) => view.objectives) && t("differ"),
    ]),
    ...change({ subject: t("columns") }, [differ(views, (view) => view.columns) && t("differ")]),
    ...change({ subject: t("messages") }, [
      differ(views, ({ messages = {} }) => inOrder(messages).map(({ text }) => text)) &&
        t("differ"),
      differ(views, ({ banner }) => banner?.text) && t("banner"),
    ]),
    ...timetableChanges(views),
    ...change({ subject: commandName("hours") }, [
      differ(views, (view) => view.clock.hours) && t("differ"),
    ]),
    ...change(
      { subject: commandName("time_zone") },
      differences(views, ({ clock }) => ({ clock }), "clock", {
        timeZone: ({ time_zone }) => time_zone ?? t("none"),
      }),
    ),
  ];
}
