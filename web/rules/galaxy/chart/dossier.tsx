// A race's secrets: its traits and what they give, its borders, and what its spies know.
import "./dossier.css";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { RichText } from "../../common/report-view";
import type { GalaxyView, Race, RaceSecrets, Trait } from "../view";
import { intelligenceText } from "../words/private-report";
import { named, percent, raceIds, TRAITS, technology, term, trait } from "../words/terms";

const t = dictionary("galaxy.chart.dossier", {
  growth: "{waves} {waves|wave|waves} a turn",
  combat: "Attack {attack} a wave, defence {defence}",
  economy: "Income {income} R, trade up to {trade_limit} R",
  research: "{research_points} points for 2 R",
  espionage: "Strength {spy_strength} for 2 R, defence {counter_espionage}",
  mobility: "Reach of {reach} {reach|hex|hexes}",
  progress: "{name} {level}: {points} of {next} for the next",
  complete: "{name} {level}: complete",
  relations: "Other races",
  ours: "Our border: {state}.",
  theirs: "Theirs: {state}.",
  open: "open, duty {duty}",
  closed: "closed",
  known: "Reconnaissance of turn {n}: {what}",
});

type Known = Race & RaceSecrets;

const isKnown = (race?: Race): race is Known => !!race?.traits;

function TraitCard({ race, name }: { race: Known; name: Trait }) {
  const [points, next = 0] = [race.research[name], race.next_level[name]];
  const figures = { name: technology(name), level: race.technologies[name], points, next };
  return (
    <li class="card" style={{ "--share": `${next ? points / next : 1}` }}>
      <b class="numeral">{race.traits[name]}</b>
      <h3>
        {trait(name)} {race.talent === name && <span class="chip tone-info">{term("talent")}</span>}
      </h3>
      <p>{t(name, race.effects)}</p>
      <small class="muted">{t(next ? "progress" : "complete", figures)}</small>
    </li>
  );
}

function Relation({ view, race, other }: { view: GalaxyView; race: Known; other: Id }) {
  const border = (duty?: number) => ({
    state: duty === undefined ? t("closed") : t("open", { duty: percent(duty / 100) }),
  });
  const known = race.intelligence[other];
  return (
    <li class="card">
      <RichText of={named(view, other)} />
      <p class="muted">
        {t("ours", border(race.borders[other]))} {t("theirs", border(race.hosts[other]))}
      </p>
      {known && <p>{t("known", { n: known.turn, what: intelligenceText(known) })}</p>}
    </li>
  );
}

export function Dossier({ view, id }: { view: GalaxyView; id: Id }) {
  const race = view.races[id];
  if (!isKnown(race)) return null;
  const others = raceIds(view).filter((other) => other !== id && !view.races[other]?.out);
  return (
    <>
      <ul class="auto-grid plain-list traits">
        {TRAITS.map((name) => (
          <TraitCard key={name} {...{ race, name }} />
        ))}
      </ul>
      <h2 class="eyebrow">{t("relations")}</h2>
      <ul class="auto-grid plain-list relations">
        {others.map((other) => (
          <Relation key={other} {...{ view, race, other }} />
        ))}
      </ul>
    </>
  );
}
