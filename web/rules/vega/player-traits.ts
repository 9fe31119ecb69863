// The traits of the commands that players send, which are all that their phones load of traits.ts.
import type { VegaCommand, VegaPlayerType } from "wire/vega";
import { nothing, type Path, type TraitTable } from "../../lib/entry/traits";
import type { Id } from "../../lib/protocol";
import type { Amounts, VegaView } from "./view";

export const GROUPS = ["turns", "battles", "hand", "proxy", "clock", "event"] as const;

export interface Listing {
  /** Where the desk's palette lists it. Corrections are made in the history. */
  group?: (typeof GROUPS)[number];
  /** While secrets are hidden, it is told by its name alone. */
  secret?: true;
  /** It has an opposite, which is simpler than a correction. */
  reversible?: true;
  /** Only a season has it. */
  season?: true;
}

export type Subject = { type: string; army?: Id; zone?: Id; to?: Id; out_of_turn?: boolean };

export const army = (id: Id | undefined, ...names: string[]) =>
  names.map((name) => ["armies", id, name]);
export const occupants = (place?: Id): Path => ["zones", place, "armies"];
const TURN = ["round", "turn"];
export const CHOICES = ["choices", "armies"];

/** The zone of the battle that a command is about. */
export function battleZone(view: VegaView, { type, zone, army }: Subject): Id | undefined {
  const own = view.armies[army ?? ""];
  const lends = type === "recall" || (type === "ready" && !own?.engaged);
  return zone ?? own?.[lends ? "contingent" : "at"];
}

export const battle =
  (...path: string[]) =>
  (command: Subject, view: VegaView): Path[] => [["battles", battleZone(view, command), ...path]];

/** All that the end of a battle may change. */
export function aftermath(command: Subject, view: VegaView): Path[] {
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
export const passing = (view: VegaView): Path[] => [
  ...[TURN, CHOICES],
  ...Object.entries(view.armies).flatMap(([id, { plan }]) =>
    plan ? travel(view, id, plan.to) : [],
  ),
];

/** An attack ends the turn of either army. */
export const journey = (command: Subject, view: VegaView): Path[] => [
  ...passing(view),
  ...travel(view, command.army, command.to),
];

/** One that is out of turn must not land in its army's turn, which it would not use up. */
const standing = (command: Subject): Path[] => [
  command.out_of_turn ? [...CHOICES, command.army, "out_of_turn"] : TURN,
  ...army(command.army, "at"),
];

export const TURNS = { group: "turns", late: true } as const;
export const BATTLES = { group: "battles", late: true } as const;
const FOR_PLAYERS = { group: "proxy", season: true } as const;

/** The PX tell whether another device has entered the same thing. */
const supplying = {
  ...TURNS,
  relies: (command: Subject) => [...standing(command), ...army(command.army, "px")],
  changes: (command: Subject) => [...army(command.army, "px"), ...army(command.to, "px")],
};

const leaving = {
  ...BATTLES,
  relies: (command: Subject, view: VegaView) => [occupants(battleZone(view, command))],
  changes: aftermath,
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

export const playerTraits: Pick<TraitTable<VegaView, VegaCommand, Listing>, VegaPlayerType> = {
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
  retreat: { ...leaving, echo: "retreated" },
  extract: {
    ...leaving,
    relies: (command, view) => [...leaving.relies(command, view), ...army(command.army, "px")],
  },
  comms: { ...BATTLES, echo: "comms_used", relies: battle("comms_used") },
  ready: { ...BATTLES, echo: "ready", relies: battle("phase"), changes: battle() },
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
  reveal: { group: "proxy", echo: "revealed", relies: (command) => army(command.army, "reveal") },
  here: { group: "proxy", echo: "here", relies: nothing },
  ask: { ...wishing, echo: "asked" },
  offer: { ...wishing, echo: "offered" },
  unask: { ...wishing, echo: "unasked", relies: (command) => army(command.army, "asks", "away") },
  read: { group: "proxy", relies: nothing },
  call: { group: "proxy", relies: nothing },
  uncall: { group: "proxy", relies: nothing },
  report_game: { ...FOR_PLAYERS, group: "battles", late: true, relies: nothing },
  confirm_game: {
    ...FOR_PLAYERS,
    relies: ({ game }) => ["sides", "winner", "on"].map((name) => ["games", game, name]),
  },
  drop_game: { ...FOR_PLAYERS, relies: ({ game }) => [["games", game, "status"]] },
  story: { ...FOR_PLAYERS, relies: ({ game, army }) => [["games", game, "stories", army]] },
};
