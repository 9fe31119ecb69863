// What the history and the game master's forms need to know of Galaxy.
import type { Change } from "../../../lib/history/game";
import { dictionary, signed } from "../../../lib/i18n";
import type { Command, Id } from "../../../lib/protocol";
import { LongTextField } from "../../../lib/ui/fields";
import { changesAmong, type Telling } from "../../common/describe";
import { Emblem } from "../../common/emblem";
import { plainText } from "../../common/report";
import { Chart } from "../chart/chart";
import { Standings } from "../chart/standings";
import { presentOwners } from "../chart/turns";
import type { GalaxyCommand, GalaxyView, RaceChange, Trait } from "../view";
import { eventText } from "../words/events";
import { deed, orderText } from "../words/orders";
import {
  operation,
  raceIds,
  raceName,
  raceOptions,
  sectorOptions,
  TRAITS,
  technology,
  term,
  trait,
} from "../words/terms";
import { RaceForm } from "./race-form";

export const commandName = dictionary("galaxy.referee.telling.commandName", {
  create_race: "Create a race",
  narrate: "Write the narrative",
  adjust: "Adjust R",
  set_race: "Change the race",
  set_sector: "Change the sector",
  set_border: "Change a border",
});

const t = dictionary("galaxy.referee.telling.t", {
  ordersOf: "Orders of {race}: {orders}",
  narrativeHow: "It opens the public report. Everybody reads it.",
});

export function NarrativeField(props: { value: string; onChange(text: string): void }) {
  return <LongTextField {...props} label={term("narrative")} hint={t("narrativeHow")} />;
}

function raceChangeText(view: GalaxyView, change: RaceChange & { race: Id }): string {
  const { race, name, colour, talent, capital, technologies, research } = change;
  const studied = (each: Trait) => {
    const [level, points] = [technologies?.[each], research?.[each]];
    const figures = [level, points === undefined ? undefined : `(+${points})`];
    const given = figures.filter((figure) => figure !== undefined);
    return given.length > 0 && [technology(each), ...given].join(" ");
  };
  const parts = [
    name && `${term("name")} ${name}`,
    colour && term("colour"),
    talent && `${term("talent")} ${trait(talent)}`,
    capital && `${term("capital")} ${capital}`,
    ...TRAITS.map(studied),
  ];
  return [commandName("set_race"), raceName(view, race), ...parts].filter(Boolean).join(" · ");
}

function commandText(view: GalaxyView, any: Command): string | undefined {
  const command = any as GalaxyCommand;
  if (command.type === "adjust") return `${raceName(view, command.race)} · ${signed(command.by)} R`;
  if (command.type === "set_race") return raceChangeText(view, command);
  if (command.type === "narrate") return commandName(command.type);
  if (command.type !== "orders") return undefined;
  const orders = (command.orders ?? []).map((order) => plainText(orderText(view, order)));
  return t("ordersOf", { race: raceName(view, command.race), orders: orders.join("; ") || "—" });
}

/** Everything that a correction may change, as text under a key that names it. */
function facts(view: GalaxyView): Record<string, Change> {
  const all: Record<string, Change> = {};
  const note = (key: string, subject: string, value: unknown, more?: Partial<Change>) => {
    all[key] = { subject, text: `${value ?? "—"}`, ...more };
  };
  note("winner", term("winner"), view.winner && raceName(view, view.winner), { major: true });
  note("turn", term("turn"), view.turn, { major: true });
  for (const [id, race] of Object.entries(view.races)) {
    const own = (label: string, value: unknown, major = false) =>
      note(`${id} ${label}`, `${race.name} · ${label}`, value, {
        major,
        mark: <Emblem of={race} />,
      });
    const seat = view.sealed.seats?.[id];
    own(term("sectors"), race.sectors, true);
    own("R", race.r);
    own(term("name"), race.name);
    own(term("colour"), race.colour);
    own(term("capital"), race.capital);
    own(term("talent"), race.talent && trait(race.talent));
    own(term("orders"), seat?.orders?.map((order) => plainText(orderText(view, order))).join("; "));
    for (const name of TRAITS)
      own(technology(name), `${race.technologies?.[name]} (+${race.research?.[name]})`);
    for (const to of raceIds(view))
      note(
        `${id} to ${to}`,
        `${race.name} → ${raceName(view, to)} · ${term("duty")}`,
        race.borders?.[to],
      );
  }
  for (const [id, owner] of Object.entries(presentOwners(view))) {
    const fortified = view.sectors[id]?.fortified ? ` (${term("fortified")})` : "";
    note(`sector.${id}`, term("sectorN", { id }), raceName(view, owner) + fortified);
  }
  return all;
}

export const TELLING: Telling<GalaxyView> = {
  commandName: commandName.find,
  word: (name) => term.find(name) ?? trait.find(name) ?? operation.find(name) ?? deed.find(name),
  options: (view, kind) => (kind === "race" ? raceOptions(view) : sectorOptions(view)),
  kinds: ["race", "sector"],
  lateTypes: ["orders", "withdraw", "adjust", "set_sector", "set_race", "set_border"],
  echoes: {
    orders: "orders_sent",
    withdraw: "orders_withdrawn",
    set_race: "race_set",
    schedule: "scheduled",
  },
  commandMarks: (view, { race }) => !!race && <Emblem of={view.races[race as Id]} />,
  playerName: raceName,
  forms: {
    set_race: RaceForm,
    narrate: ({ command, onChange }) => (
      <NarrativeField
        value={`${command.text ?? ""}`}
        onChange={(text) => onChange({ ...command, text })}
      />
    ),
  },
  Past: ({ view }) => (
    <div class="stack">
      <div class="past-chart">
        <Chart view={view} />
      </div>
      <Standings view={view} />
    </div>
  ),
  changes: changesAmong(facts),
  ...{ commandText, eventText },
};
