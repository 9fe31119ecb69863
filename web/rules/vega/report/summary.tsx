// The top of the report: who won, the campaign in figures, and the honours.

import type { ComponentChildren } from "preact";
import { listOf } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { campaignTime, duration } from "../../../lib/time";
import { tint } from "../../common/colour";
import { Emblem } from "../chart/emblem";
import { afield, inOrder, ranked, zonesOf } from "../chart/model";
import { AllianceLabel, ArmyLabel, dotted, PlaceLabel } from "../labels";
import { scoreOf, scoreText, scoreUnit, shareOf } from "../score/figures";
import type { VegaView } from "../view";
import { placeName, playerName, playerNote, term } from "../words";
import { type Currency, unit } from "../words/own";
import { allianceScore, type Chronicle, produced, wasFought } from "./chronicle";
import { t } from "./words";

export interface Told {
  chronicle: Chronicle;
}

const MOST_NAMED = 3;

export function CommanderLabel({ view, id }: { view: VegaView; id: Id }) {
  const { retired } = view.armies[id] ?? {};
  return (
    <ArmyLabel {...{ view, id }} note={dotted(playerNote(view, id), retired && t("retired"))} />
  );
}

export function Heading({ chronicle }: Told) {
  const { view, battles } = chronicle;
  const armies = afield(view.armies).length;
  const first = ranked(view).filter(({ rank }) => rank === 1);
  const names = listOf(first.map(({ name }) => name));
  const verdict = view.finished ? (first.length > 1 ? "shared" : "wins") : "leads";
  const fought = battles.filter(wasFought).length + chronicle.offMap.length;
  const figures = [
    [duration(view.clock.now_ms), t("hoursPlayed")],
    [view.round.number, t("rounds", { n: view.round.number })],
    [armies, t("armies", { n: armies })],
    [fought, t("fought", { n: fought })],
  ];
  return (
    <header class="report-heading tinted" style={tint(first[1] ? "" : first[0]?.colour)}>
      <p class="eyebrow">
        {view.finished ? t("final") : t("interim", { at: campaignTime(view.clock.now_ms) })}
      </p>
      <h1>{view.name}</h1>
      {(view.finished || first.some(scoreOf)) && (
        <p class="report-verdict">{t(verdict, { names })}</p>
      )}
      <ul class="row report-figures">
        {figures.map(([figure, label]) => (
          <li key={label}>
            <span class="numeral">{figure}</span> {label}
          </li>
        ))}
        <li>{t.rich("allProduced", { n: <span class="numeral">{produced(chronicle)}</span> })}</li>
      </ul>
    </header>
  );
}

export function Ranking({ chronicle }: Told) {
  const { view } = chronicle;
  const alliances = ranked(view);
  return (
    <ol class="plain-list stack report-ranking">
      {alliances.map((alliance) => (
        <li key={alliance.id} class="tinted" style={tint(alliance.colour)}>
          <span class="report-rank numeral">{alliance.rank}</span>
          <Emblem alliance={alliance} />
          <div>
            <h3>{alliance.name}</h3>
            <p class="muted">
              {t("holds", { n: zonesOf(view, alliance.id) })} ·{" "}
              {t("score", { ...allianceScore(chronicle, alliance.id) })}
            </p>
          </div>
          <span class="report-pp numeral">
            {scoreText(alliance)} <small>{scoreUnit(view, alliance)}</small>
          </span>
          <span class="report-bar" style={{ width: `${100 * shareOf(view, alliance)}%` }} />
        </li>
      ))}
    </ol>
  );
}

function Honour<T>(props: {
  title: string;
  among: T[];
  figure(item: T): number;
  unit?: string | ((n: number) => string);
  children(item: T): ComponentChildren;
}) {
  const best = props.among.reduce((best, item) => Math.max(best, props.figure(item)), 0);
  if (best === 0) return null;
  const holders = props.among.filter((item) => props.figure(item) === best);
  const more = holders.length > MOST_NAMED + 1 ? holders.length - MOST_NAMED : 0;
  return (
    <li class="card">
      <h3 class="eyebrow">{props.title}</h3>
      <span class="numeral">
        {best} <small>{typeof props.unit === "function" ? props.unit(best) : props.unit}</small>
      </span>
      {holders.slice(0, holders.length - more).map((item, index) => (
        <p key={index}>{props.children(item)}</p>
      ))}
      {more > 0 && <p class="muted">{t("others", { n: more })}</p>}
    </li>
  );
}

export function Honours({ chronicle: { view, commanders, battles } }: Told) {
  const fought = battles.filter(wasFought);
  const personal = (
    title: string,
    name: "won" | "converted" | "picked" | "spoils",
    of?: Currency,
  ) => (
    <Honour
      among={commanders}
      figure={(each) => each[name]}
      title={title}
      unit={of && ((n) => unit(of, n))}
    >
      {({ id }) => <CommanderLabel view={view} id={id} />}
    </Honour>
  );
  return (
    <ul class="plain-list report-honours">
      {personal(t("mostWins"), "won")}
      {personal(t("mostConverted"), "converted", "pp")}
      {personal(t("mostPicked"), "picked", "px")}
      {personal(t("mostSpoils"), "spoils", "px")}
      <Honour
        title={t("widest")}
        among={fought.filter(({ how }) => how === "result")}
        figure={({ margin = 0 }) => margin}
        unit={term("vp")}
      >
        {({ winner = "", zone, at_ms, commanders: sides }) => (
          <>
            <AllianceLabel view={view} id={winner} />
            <small>
              {dotted(...commanders.map(({ id }) => sides[id] === winner && playerName(view, id)))}
            </small>
            <small>
              {placeName(view, zone)} · {campaignTime(at_ms)}
            </small>
          </>
        )}
      </Honour>
      <Honour
        title={t("contested")}
        unit={(n) => t("fought", { n })}
        among={inOrder(view.zones)}
        figure={({ id }) => fought.filter(({ zone }) => zone === id).length}
      >
        {({ id }) => <PlaceLabel view={view} id={id} />}
      </Honour>
    </ul>
  );
}
