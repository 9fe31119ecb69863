// What the history and the game master's forms need to know of Galaxy.
import type { GalaxyCommand } from "wire/galaxy";
import type { Change } from "../../../lib/history/game";
import { dictionary, signed } from "../../../lib/i18n";
import type { Command, Id } from "../../../lib/protocol";
import { LongTextField } from "../../../lib/ui/fields";
import { changesAmong, type Telling } from "../../common/describe";
import { Emblem } from "../../common/emblem";
import { Chart } from "../chart/chart";
import { Standings } from "../chart/standings";
import { presentOwners } from "../chart/turns";
import { PastOrders } from "../orders/orders";
import type { GalaxyView } from "../view";
import { commandName, word } from "../words";
import { eventText } from "../words/events";
import { ordersText } from "../words/orders";
import { options, raceIds, raceName, TRAITS, technology, term, trait } from "../words/terms";
import { RaceForm } from "./race-form";

const t = dictionary("galaxy.referee.telling", {
  ordersOf: "Orders of {race}: {orders}",
  narrativeHow: "It opens the public report. Everybody reads it.",
});

export function NarrativeField(props: { value: string; onChange(text: string): void }) {
  return <LongTextField {...props} label={term("narrative")} hint={t("narrativeHow")} />;
}

function commandText(view: GalaxyView, any: Command): string | undefined {
  const command = any as GalaxyCommand;
  if (command.type === "adjust")
    return `${raceName(view, command.race)} · ${signed(command.by)} ${term("r")}`;
  if (command.type !== "orders") return undefined;
  return t("ordersOf", {
    race: raceName(view, command.race),
    orders: ordersText(view, command.orders),
  });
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
    own(term("sectors"), race.sectors, true);
    own(term("r"), race.r);
    own(term("name"), race.name);
    own(term("colour"), race.colour);
    own(term("capital"), race.capital);
    own(term("talent"), race.talent && trait(race.talent));
    own(term("orders"), ordersText(view, view.sealed.seats?.[id]?.orders));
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
  kinds: ["race", "sector"],
  commandMarks: (view, { race }) => !!race && <Emblem of={view.races[race as Id]} />,
  playerName: raceName,
  forms: {
    orders: PastOrders,
    set_race: RaceForm,
    narrate: ({ command, onChange }) => (
      <NarrativeField
        value={`${command.text ?? ""}`}
        onChange={(text) => onChange({ ...command, text })}
      />
    ),
  },
  Past: ({ view }) => (
    <>
      <div class="past-board">
        <Chart view={view} />
      </div>
      <Standings view={view} />
    </>
  ),
  changes: changesAmong(facts),
  ...{ commandText, eventText, options, word },
};
