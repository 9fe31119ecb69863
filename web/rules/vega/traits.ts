// All that pages know of each command beyond its schema. One that is missing here does not compile.
// The palette lists them in this order.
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
import { textBy } from "./commands";
import {
  aftermath,
  army,
  BATTLES,
  battle,
  CHOICES,
  journey,
  type Listing,
  occupants,
  passing,
  playerTraits as players,
  type Subject,
  TURNS,
} from "./player-traits";
import type { VegaView } from "./view";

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

const HAND = { group: "hand", late: true } as const;

const closing = {
  ...BATTLES,
  relies: (command: Subject, view: VegaView) =>
    [battle("commanders"), battle("sheet", "revision")].flatMap((at) => at(command, view)),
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
  ready: players.ready,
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
  retreat: players.retreat,
  extract: players.extract,
  comms: players.comms,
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
  move: players.move,
  take: players.take,
  give: players.give,
  ship: players.ship,
  end_turn: players.end_turn,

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
  call: players.call,
  uncall: players.uncall,
  read: players.read,

  here: players.here,
  ask: players.ask,
  offer: players.offer,
  unask: players.unask,
  plan: players.plan,
  unplan: players.unplan,
  reveal: players.reveal,
  submit: players.submit,
  agree: players.agree,
  dispute: players.dispute,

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
  report_game: players.report_game,
  confirm_game: players.confirm_game,
  drop_game: players.drop_game,
  story: players.story,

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

/** Any command in words. */
export const textOf = textBy(traits);
