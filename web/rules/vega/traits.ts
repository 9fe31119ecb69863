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

const t = dictionary({
  en: {
    finish: "The clock stops for good, and no more play can be entered.",
    disclose: "Every army’s PX, gifts and shipments become public, on every screen.",
    retire: "The army leaves the campaign, and drops its PX.",
    cancel_battle: "The battle ends with no result, and the attackers go back.",
  },
  fr: {
    finish: "L’horloge s’arrête pour de bon, et plus aucun coup ne peut être saisi.",
    disclose:
      "Les PX, dons et expéditions de chaque armée deviennent publics, sur tous les écrans.",
    retire: "L’armée quitte la campagne, et abandonne ses PX.",
    cancel_battle: "La bataille se termine sans résultat, et les attaquants repartent.",
  },
});

export interface Listing {
  /** Where the desk's palette lists it. Corrections are made in the history. */
  group?: "turns" | "battles" | "hand" | "proxy" | "clock" | "event";
  /** While secrets are hidden, it is told by its name alone. */
  secret?: true;
  /** It has an opposite, which is simpler than a correction. */
  reversible?: true;
}

type Subject = { type: string; army?: Id; zone?: Id; to?: Id; out_of_turn?: boolean };

const army = (id: Id | undefined, ...names: string[]) => names.map((name) => ["armies", id, name]);
const occupants = (place?: Id): Path => ["zones", place, "armies"];
const TURN = ["round", "turn"];

/** The zone of the battle that a command is about. */
export function battleZone(view: VegaView, { type, zone, army }: Subject): Id | undefined {
  return zone ?? view.armies[army ?? ""]?.[type === "recall" ? "contingent" : "at"];
}

const battle =
  (...names: string[]) =>
  (command: Subject, view: VegaView): Path[] =>
    names.map((name) => ["battles", battleZone(view, command), name]);

/** The battle as a whole, and where its armies stand. */
function field(command: Subject, view: VegaView): Path[] {
  const zone = battleZone(view, command);
  const present = Object.keys(view.battles[zone ?? ""]?.armies ?? {});
  return [["battles", zone], occupants(zone), ...present.flatMap((id) => army(id, "at", "px"))];
}

const standing = (command: Subject): Path[] => [
  ...(command.out_of_turn ? [] : [TURN]),
  ...army(command.army, "at"),
];

/** The PX tell whether another device has entered the same thing. */
const supplying = {
  group: "turns",
  relies: (command: Subject) => [...standing(command), ...army(command.army, "px")],
  changes: (command: Subject) => [...army(command.army, "px"), ...army(command.to, "px")],
} as const;

const journey = ({ army: id, to }: Subject, view: VegaView): Path[] => [
  ...army(id, "at", "px", "plan"),
  occupants(view.armies[id ?? ""]?.at),
  occupants(to),
  ["battles", to],
];

const closing = {
  group: "battles",
  relies: (command: Subject, view: VegaView): Path[] => [
    ...battle("commanders")(command, view),
    ["battles", command.zone, "sheet", "revision"],
  ],
  changes: field,
} as const;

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
  relies: (command: Subject, view: VegaView) => claims(command, view, ["vp", "recovered_totals"]),
  changes: battle("sheet"),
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

export const traits: TraitTable<VegaView, VegaCommand, Listing> = {
  round: { group: "turns", relies: nothing, changes: () => [["round"]] },
  move: {
    group: "turns",
    relies: (command) => [...standing(command), occupants(command.to)],
    changes: (command, view) => [
      ...(command.out_of_turn ? [] : [TURN, ...army(command.army, "played")]),
      ...journey(command, view),
    ],
  },
  take: supplying,
  give: { ...supplying, secret: true },
  ship: {
    ...supplying,
    secret: true,
    relies: (command) => [...supplying.relies(command), ["me", "interceptors"]],
  },
  end_turn: {
    group: "turns",
    relies: () => [TURN],
    changes: (command) => [TURN, ...army(command.army, "played")],
  },

  result: closing,
  begin: {
    group: "battles",
    relies: (command, view) => [...battle("phase")(command, view), occupants(command.zone)],
    changes: battle("phase"),
  },
  reinforce: {
    group: "battles",
    relies: (command) => army(command.army, "contingent"),
    changes: (command, view) => [
      ...army(command.army, "contingent"),
      ...battle("commanders")(command, view),
    ],
  },
  recall: { group: "battles", relies: nothing, changes: battle("commanders") },
  retreat: {
    group: "battles",
    relies: (command, view) => [occupants(battleZone(view, command))],
    changes: (command, view) => [...field(command, view), occupants(command.to)],
  },
  extract: {
    group: "battles",
    relies: (command, view) => [occupants(battleZone(view, command)), ...army(command.army, "px")],
    changes: field,
  },
  comms: { group: "battles", relies: battle("comms_used") },
  concede: closing,

  adjust: {
    group: "hand",
    secret: true,
    relies: (command) => [
      ...army(command.army, "px"),
      ["zones", command.zone, "stock"],
      ["alliances", command.alliance, "pp"],
    ],
  },
  place: {
    group: "hand",
    relies: (command) => [...army(command.army, "at"), occupants(command.to)],
    changes: journey,
  },
  set_zone: {
    group: "hand",
    relies: (command) => [
      ...overwritten(["zones", command.zone], command, ["name", "yield", "recovery", "adjacent"]),
      ...(command.owner || command.unclaim || "next_in_s" in command
        ? [["zones", command.zone, "owner"]]
        : []),
    ],
  },
  set_army: {
    group: "hand",
    relies: (command) =>
      overwritten(["armies", command.army], command, ["name", "commander", "points"]),
  },
  cancel_battle: { ...closing, group: "hand", grave: () => t("cancel_battle") },
  enlist: { group: "hand", relies: nothing },
  retire: {
    group: "hand",
    grave: () => t("retire"),
    relies: (command) => army(command.army, "at", "px"),
    changes: (command, view) => [TURN, ...journey(command, view)],
  },

  plan: {
    group: "proxy",
    secret: true,
    relies: (command) => [...army(command.army, "at", "plan", "played"), occupants(command.to)],
    changes: (command) => army(command.army, "plan"),
  },
  unplan: { group: "proxy", secret: true, relies: (command) => army(command.army, "plan") },
  reveal: { group: "proxy", relies: (command) => army(command.army, "reveal") },
  submit: {
    ...answering,
    relies: (command, view) =>
      claims(command, view, keepsShares(command, view) ? ["recovered_totals"] : []),
  },
  agree: answering,
  dispute: answering,

  start: { ...engineTraits.start, group: "clock", reversible: true },
  pause: { ...engineTraits.pause, group: "clock", reversible: true },
  advance: { ...engineTraits.advance, group: "clock" },
  hours: { ...engineTraits.hours, group: "clock" },
  resume: { ...engineTraits.resume, group: "clock" },

  settings: {
    group: "event",
    relies: (command, view) => overwritten(["settings"], command, Object.keys(view.settings)),
  },
  display: { ...engineTraits.display, group: "event", reversible: true },
  finish: { group: "event", grave: () => t("finish"), relies: nothing },
  disclose: { ...engineTraits.disclose, group: "event", grave: () => t("disclose") },
  ...correctionTraits,
};
