// All that pages know of each command beyond its schema. One that is missing here does not compile.
import type { VegaCommand } from "wire/vega";
import {
  correctionTraits,
  engineTraits,
  nothing,
  type Path,
  type TraitTable,
} from "../../lib/entry/traits";
import { dictionary } from "../../lib/i18n";
import type { Id } from "../../lib/protocol";
import type { Amounts, VegaView } from "./view";

const t = dictionary("vega.traits", {
  close_round: "Games that are due are ruled on, and every plan is played now.",
  finish: "The clock stops for good, and no more play can be entered.",
  disclose: "Every army’s [PX], gifts and shipments become public, on every screen.",
  retire: "The army leaves the campaign, and drops its [PX].",
  drop_column: "The column leaves the ranking, with all its marks.",
  cancel_battle: "The battle ends with no result, and the attackers go back.",
});

/** The settings that the view leaves out while they are 0. */
export const REWARDS = ["win_pp", "draw_pp", "zone_pp"] as const;

export const GROUPS = ["turns", "battles", "hand", "proxy", "clock", "event"] as const;

interface Listing {
  /** Where the desk's palette lists it. Corrections are made in the history. */
  group?: (typeof GROUPS)[number];
  /** While secrets are hidden, it is told by its name alone. */
  secret?: true;
  /** It has an opposite, which is simpler than a correction. */
  reversible?: true;
  /** Only a season has it. */
  season?: true;
}

type Subject = { type: string; army?: Id; zone?: Id; to?: Id; out_of_turn?: boolean };

const army = (id: Id | undefined, ...names: string[]) => names.map((name) => ["armies", id, name]);
const occupants = (place?: Id): Path => ["zones", place, "armies"];
const TURN = ["round", "turn"];
const CHOICES = ["choices", "armies"];

/** The zone of the battle that a command is about. */
export function battleZone(view: VegaView, { type, zone, army }: Subject): Id | undefined {
  const own = view.armies[army ?? ""];
  const lends = type === "recall" || (type === "ready" && !own?.engaged);
  return zone ?? own?.[lends ? "contingent" : "at"];
}

const battle =
  (...path: string[]) =>
  (command: Subject, view: VegaView): Path[] => [["battles", battleZone(view, command), ...path]];

/** All that the end of a battle may change. */
function aftermath(command: Subject, view: VegaView): Path[] {
  const zone = battleZone(view, command);
  const { commanders = {} } = view.battles[zone ?? ""] ?? {};
  const places = [zone, ...(view.zones[zone ?? ""]?.adjacent ?? [])];
  const everyone = Object.values(commanders).flat();
  return [
    ["battles", zone],
    ...places.map(occupants),
    ...everyone.flatMap((id) => army(id, "at", "px", "contingent")),
  ];
}

const travel = (view: VegaView, id?: Id, to?: Id): Path[] => [
  ...[["battles", to], occupants(to), occupants(view.armies[id ?? ""]?.at)],
  ...army(id, "at", "px", "plan", "played"),
];

/** As the turn passes, the server carries out plans. */
const passing = (view: VegaView): Path[] => [
  ...[TURN, CHOICES],
  ...Object.entries(view.armies).flatMap(([id, { plan }]) =>
    plan ? travel(view, id, plan.to) : [],
  ),
];

/** An attack ends the turn of either army. */
const journey = (command: Subject, view: VegaView): Path[] => [
  ...passing(view),
  ...travel(view, command.army, command.to),
];

/** One that is out of turn must not land in its army's turn, which it would not use up. */
const standing = (command: Subject): Path[] => [
  command.out_of_turn ? [...CHOICES, command.army, "out_of_turn"] : TURN,
  ...army(command.army, "at"),
];

const TURNS = { group: "turns", late: true } as const;
const BATTLES = { group: "battles", late: true } as const;
const HAND = { group: "hand", late: true } as const;

const FOR_PLAYERS = { group: "proxy", season: true } as const;

/** The PX tell whether another device has entered the same thing. */
const supplying = {
  ...TURNS,
  relies: (command: Subject) => [...standing(command), ...army(command.army, "px")],
  changes: (command: Subject) => [...army(command.army, "px"), ...army(command.to, "px")],
};

const closing = {
  ...BATTLES,
  relies: (command: Subject, view: VegaView) =>
    [battle("commanders"), battle("sheet", "revision")].flatMap((at) => at(command, view)),
  changes: aftermath,
};

const leaving = {
  ...BATTLES,
  relies: (command: Subject, view: VegaView) => [occupants(battleZone(view, command))],
  changes: aftermath,
};

const lending = {
  ...BATTLES,
  relies: (command: Subject) => army(command.army, "contingent"),
  changes: (command: Subject, view: VegaView) => [
    ...army(command.army, "contingent"),
    ...battle("commanders")(command, view),
  ],
};

/** A side's own sheet, which it replaces, and the `theirs` that it takes from the other's. */
function claims({ army, zone }: Subject, view: VegaView, theirs: string[]): Path[] {
  const side = view.armies[army ?? ""]?.alliance;
  const { attacker, defender } = view.battles[zone ?? ""] ?? {};
  const at = (who: Id | undefined, name: string) => ["battles", zone, "sheet", "claims", who, name];
  const other = side && (side === attacker ? defender : attacker);
  return [at(side, "revision"), ...theirs.map((name) => at(other, name))];
}

const answering = {
  group: "proxy",
  relies: (command: Subject, view: VegaView) =>
    claims(command, view, ["vp", "concedes", "recovered_totals"]),
  changes: battle("sheet"),
} as const;

/** Those among whom a side splits its spoils, and the split that this one replaces. */
function splitting({ army, zone }: Subject, view: VegaView): Path[] {
  const side = view.armies[army ?? ""]?.alliance;
  return ["commanders", "splits"].map((name) => ["battles", zone, name, side]);
}

const wishing = {
  group: "proxy",
  relies: (command: Subject) => army(command.army, "asks"),
} as const;

/** It leaves out a commander, whose recovered PX may then be kept from the other side's sheet. */
function keepsShares(
  { zone = "", recovered = {} }: { zone?: Id; recovered?: Amounts },
  view: VegaView,
) {
  const unseen = Object.values(view.battles[zone]?.sheet?.claims ?? {}).flatMap(
    (claim) => claim.unseen ?? [],
  );
  return unseen.some((id) => !(id in recovered));
}

/** Each member of `at` that the command sets. */
const overwritten = (at: Path, command: object, members: string[]): Path[] =>
  members.filter((name) => name in command).map((name) => [...at, name]);

const ZONE_DETAILS = [
  "name",
  "yield",
  "recovery",
  "x",
  "y",
  "adjacent",
  "features",
  "planet",
  "brief",
  "closed",
];

const staking = ({ objective }: { objective?: Id }): Path[] =>
  ["zone", "title", "pp", "at_ms"].map((name) => ["objectives", objective, name]);

const marking = ({ column, army, alliance }: { column?: Id; army?: Id; alliance?: Id }): Path[] => [
  ["armies", army, "marks", column],
  ["alliances", alliance, "marks", column],
];

export const traits: TraitTable<VegaView, VegaCommand, Listing> = {
  result: closing,
  begin: {
    ...BATTLES,
    relies: (command, view) => [...battle("phase")(command, view), occupants(command.zone)],
    changes: battle("phase"),
  },
  ready: { ...BATTLES, echo: "ready", relies: battle("phase"), changes: battle() },
  pair: {
    ...BATTLES,
    relies: ({ attacker, defender, zone }, view) => [
      ...[attacker, defender].flatMap((id) => army(id, "at")),
      occupants(zone ?? view.armies[defender ?? ""]?.at),
    ],
    changes: ({ type, attacker, defender, zone }, view) =>
      [attacker, defender].flatMap((army) =>
        journey({ type, army, to: zone ?? view.armies[defender ?? ""]?.at }, view),
      ),
  },
  reinforce: { ...lending, echo: "reinforced" },
  recall: lending,
  retreat: { ...leaving, echo: "retreated" },
  extract: {
    ...leaving,
    relies: (command, view) => [...leaving.relies(command, view), ...army(command.army, "px")],
  },
  comms: { ...BATTLES, echo: "comms_used", relies: battle("comms_used") },
  concede: closing,

  round: {
    ...TURNS,
    relies: nothing,
    changes: (_, view) => [
      ["round"],
      ...passing(view),
      ...view.round.order.flatMap((id) => army(id, "played")),
    ],
  },
  move: {
    ...TURNS,
    echo: "moved",
    relies: (command) => [...standing(command), occupants(command.to)],
    changes: journey,
  },
  take: { ...supplying, echo: "took" },
  give: { ...supplying, echo: "gave", secret: true },
  ship: {
    ...supplying,
    secret: true,
    relies: (command) => [...supplying.relies(command), ["me", "interceptors"]],
  },
  end_turn: {
    ...TURNS,
    echo: "turn_ended",
    relies: () => [TURN],
    changes: (command, view) => [...passing(view), ...army(command.army, "played")],
  },

  adjust: {
    ...HAND,
    echo: "adjusted",
    secret: true,
    relies: (command) => [
      ...army(command.army, "px"),
      ["zones", command.zone, "stock"],
      ["alliances", command.alliance, "pp"],
    ],
  },
  place: {
    ...HAND,
    echo: "placed",
    relies: (command) => [...army(command.army, "at"), occupants(command.to)],
    changes: journey,
  },
  set_zone: {
    ...HAND,
    relies: (command) => [
      ...overwritten(["zones", command.zone], command, ZONE_DETAILS),
      ...(command.owner || command.unclaim || "next_in_s" in command
        ? [["zones", command.zone, "owner"]]
        : []),
    ],
  },
  add_zone: { ...HAND, relies: nothing },
  set_army: {
    ...HAND,
    relies: (command) =>
      overwritten(["armies", command.army], command, ["name", "commander", "points", "alliance"]),
  },
  cancel_battle: { ...closing, ...HAND, grave: () => t("cancel_battle") },
  enlist: { ...HAND, relies: nothing },
  retire: {
    ...HAND,
    grave: () => t("retire"),
    relies: (command) => army(command.army, "at", "px"),
    changes: journey,
  },
  away: {
    ...HAND,
    echo: "away",
    relies: (command) => army(command.army, "away", "at"),
    changes: (command, view) => [...journey(command, view), ...army(command.army, "away")],
  },
  back: { ...HAND, echo: "back", relies: (command) => army(command.army, "away", "retired") },

  message: { group: "event", echo: "message", secret: true, relies: nothing },
  take_down: { group: "event", relies: nothing },
  objective: { group: "event", late: true, relies: nothing },
  set_objective: { group: "event", late: true, relies: staking },
  drop_objective: { group: "event", late: true, relies: staking },
  award: { group: "event", late: true, relies: marking },
  add_column: { group: "event", late: true, echo: "column_added", relies: () => [["columns"]] },
  set_column: {
    group: "event",
    relies: (command) =>
      overwritten(["columns", command.column], command, ["name", "weight", "max", "mean"]),
  },
  drop_column: {
    group: "event",
    echo: "column_dropped",
    grave: () => t("drop_column"),
    relies: ({ column }) => [["columns", column]],
  },
  answer: { group: "proxy", relies: ({ army }) => [["calls", army, "since_ms"]] },
  call: { group: "proxy", relies: nothing },
  uncall: { group: "proxy", relies: nothing },
  read: { group: "proxy", relies: nothing },

  here: { group: "proxy", echo: "here", relies: nothing },
  ask: { ...wishing, echo: "asked" },
  offer: { ...wishing, echo: "offered" },
  unask: { ...wishing, echo: "unasked", relies: (command) => army(command.army, "asks", "away") },
  plan: {
    group: "proxy",
    echo: "planned",
    secret: true,
    relies: (command) => [...army(command.army, "at", "plan", "played"), occupants(command.to)],
    changes: (command) => army(command.army, "plan"),
  },
  unplan: {
    group: "proxy",
    echo: "unplanned",
    secret: true,
    relies: (command) => army(command.army, "plan"),
  },
  reveal: { group: "proxy", echo: "revealed", relies: (command) => army(command.army, "reveal") },
  submit: {
    ...answering,
    echo: "sheet_submitted",
    relies: (command, view) =>
      command.weights && !command.vp && !command.concedes
        ? splitting(command, view)
        : claims(command, view, keepsShares(command, view) ? ["recovered_totals"] : []),
    changes: (command, view) => [
      ...battle("sheet")(command, view),
      ...(command.weights ? battle("splits")(command, view) : []),
    ],
  },
  agree: { ...answering, echo: "sheet_agreed" },
  dispute: { ...answering, echo: "sheet_disputed" },

  close_round: {
    group: "turns",
    season: true,
    echo: "round_closed",
    grave: () => t("close_round"),
    relies: nothing,
    changes: () => [["round"], ["battles"], ["armies"], ["zones"], CHOICES],
  },
  put_off: { group: "turns", season: true, relies: () => [["round", "deadline_ms"]] },
  unplayed: { ...closing, season: true },
  extend: { group: "battles", season: true, relies: battle("play_by_ms") },
  set_season: {
    group: "event",
    season: true,
    relies: (command, view) =>
      overwritten(["settings", "season"], command, Object.keys(view.settings.season ?? {})),
  },
  report_game: { ...FOR_PLAYERS, group: "battles", late: true, relies: nothing },
  confirm_game: {
    ...FOR_PLAYERS,
    relies: ({ game }) => ["sides", "winner", "on"].map((name) => ["games", game, name]),
  },
  drop_game: { ...FOR_PLAYERS, relies: ({ game }) => [["games", game, "status"]] },
  story: { ...FOR_PLAYERS, relies: ({ game, army }) => [["games", game, "stories", army]] },

  start: { ...engineTraits.start, group: "clock", reversible: true },
  pause: { ...engineTraits.pause, group: "clock", reversible: true },
  advance: { ...engineTraits.advance, group: "clock" },
  hours: { ...engineTraits.hours, group: "clock" },
  resume: { ...engineTraits.resume, group: "clock" },
  time_zone: { ...engineTraits.time_zone, group: "clock" },
  timetable: { ...engineTraits.timetable, secret: true },
  schedule: { ...engineTraits.timetable, secret: true },

  settings: {
    group: "event",
    relies: (command, view) =>
      overwritten(["settings"], command, [...new Set([...Object.keys(view.settings), ...REWARDS])]),
  },
  roll_call: { group: "event", echo: "roll_call", relies: nothing },
  check_in: {
    group: "event",
    echo: "checked_in",
    // Whoever says that they are here meanwhile must not be sent away. A command names 200 places at most.
    relies: ({ present = [] }, view) =>
      Object.keys(view.armies)
        .filter((id) => !present.includes(id))
        .slice(0, 200)
        .flatMap((id) => army(id, "here")),
  },
  display: { ...engineTraits.display, group: "event", reversible: true },
  finish: { group: "event", echo: "finished", grave: () => t("finish"), relies: nothing },
  disclose: { ...engineTraits.disclose, group: "event", grave: () => t("disclose") },
  ...correctionTraits,
};
