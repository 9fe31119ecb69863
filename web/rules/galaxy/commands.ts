// The ways to enter Galaxy's commands, and what each one counts on.
import { type GalaxyCommand, schemas } from "wire/galaxy";
import { defineCommands } from "../../lib/entry";
import { correctionTraits, engineTraits, nothing, type TraitTable } from "../../lib/entry/traits";
import { dictionary } from "../../lib/i18n";
import { describe } from "../common/describe";
import { sealedChanged, sealedPreconditions, sealedTraits } from "../common/sealed-traits";
import { describeSector } from "./chart/chart";
import { holderOf } from "./chart/turns";
import { TELLING } from "./referee/telling";
import type { GalaxyView } from "./view";
import { word } from "./words";
import { raceName } from "./words/terms";

const t = dictionary("galaxy.commands", {
  finish: "No more turns can be played.",
  disclose: "Every race’s secrets and reports become public.",
  r: "{race} now has {r} R.",
  borders: "That border of {race} has changed.",
  race: "{race} has been changed meanwhile.",
});

const traits: TraitTable<GalaxyView, GalaxyCommand> = {
  ...engineTraits,
  ...correctionTraits,
  orders: { ...sealedTraits.orders, late: true, echo: "orders_sent" },
  withdraw: { ...sealedTraits.withdraw, late: true, echo: "orders_withdrawn" },
  resolve: sealedTraits.resolve,
  schedule: { ...sealedTraits.schedule, echo: "scheduled" },
  create_race: {
    // The colour that a new race stands in with changes when another takes it.
    relies: ({ race = "" }, { races }) =>
      ["name", "talent", races[race]?.created ? "colour" : undefined].map((part) => [
        "races",
        race,
        part,
      ]),
  },
  narrate: { relies: nothing, echo: "narrated" },
  adjust: { relies: ({ race }) => [["races", race, "r"]], late: true },
  set_sector: { relies: ({ sector }) => [["sectors", sector]], late: true },
  set_race: {
    relies: ({ type: _, reason: __, race, technologies, research, ...identity }) => [
      ...Object.keys(identity).map((part) => ["races", race, part]),
      ...Object.keys({ ...technologies, ...research }).flatMap((trait) =>
        ["technologies", "research"].map((part) => ["races", race, part, trait]),
      ),
    ],
    late: true,
    echo: "race_set",
  },
  set_border: { relies: ({ race, to }) => [["races", race, "borders", to]], late: true },
  finish: { relies: () => [["sealed", "round"]], grave: () => t("finish") },
  disclose: { ...engineTraits.disclose, grave: () => t("disclose") },
};

function changed(view: GalaxyView, path: string[]): string | undefined {
  const [top, id = "", part] = path;
  const values = { race: raceName(view, id), r: view.races[id]?.r ?? 0 };
  if (top === "races") return t(part === "r" || part === "borders" ? part : "race", values);
  if (top === "sectors") return `${describeSector(view, id, holderOf(view.sectors[id]))}.`;
  return sealedChanged(view.sealed, path, (seat) => raceName(view, seat));
}

export const { EntryButton } = defineCommands<GalaxyView, GalaxyCommand>({
  ...{ schemas, traits, changed },
  preconditions: sealedPreconditions,
  text: describe(TELLING).commandText,
  label: word,
  nameOf: (view, kind, id) => (kind === "race" ? raceName(view, id) : id),
});
