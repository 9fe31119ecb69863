// What just happened, latest first: in as many columns as fit. Nothing scrolls.
import { useRef } from "preact/hooks";
import { dated } from "../../../lib/i18n";
import { campaignTime } from "../../../lib/time";
import { Emblem } from "../chart/emblem";
import { shorten } from "../chart/names";
import { shortPlace } from "../labels";
import type { VegaView } from "../view";
import { eventText, type Line, type LogEvent, linesOf } from "../words";
import { actorOf } from "./log";
import { Snug } from "./snug";
import { t } from "./words";

/** The map, the banner and the clock show these by themselves, and they would drown the rest. */
const ROUTINE = [
  "ledger",
  "took",
  "produced",
  "message",
  "hours_set",
  "clock_started",
  "clock_paused",
  "revealed",
  "here",
  "ready",
  "unasked",
];

const BRIEF_EMS = 14;
const AFTER_A_MOVE = ["claimed", "battle_opened", "battle_joined"];

/** A move gives way to what it led to, and a retreat to the defeat that caused it. */
function isNews({ event }: Line, index: number, lines: Line[]): boolean {
  if (event.type === "moved") return !AFTER_A_MOVE.includes(lines[index + 1]?.event.type ?? "");
  if (event.type === "settings_set")
    return Object.keys(event.set ?? {}).some((name) => name !== "truce");
  if (event.type !== "retreated") return !ROUTINE.includes(event.type);
  const isDefeat = ({ event: end }: Line) =>
    end.type === "battle_ended" && end.zone === event.from && end.at_ms === event.at_ms;
  return !lines.slice(0, index).some(isDefeat);
}

/** An hour's production can fill the view's short log: older news is kept, unless corrected. */
function useNews(view: VegaView): Line[] {
  const kept = useRef<Line[]>([]);
  const lines = linesOf(view);
  const corrected = lines.some(({ event }) => event.type === "corrected");
  const older = corrected
    ? []
    : kept.current.filter(({ number }) => number < (lines[0]?.number ?? 0));
  kept.current = [...older, ...lines.filter(isNews)].slice(-4);
  return [...kept.current].reverse();
}

/** The ticker knows zones as the map does: by their tables alone, unless they are on a picture. */
function byTable(view: VegaView): VegaView {
  const zones = Object.entries(view.zones).map(([id, zone]) => {
    if (view.planets[zone.planet]?.picture) return [id, zone];
    const name = shortPlace(view, id).replace(" ", "\u00a0");
    return [id, { ...zone, name }];
  });
  return { ...view, zones: Object.fromEntries(zones) };
}

/** A brief is read on a phone or on paper: the ticker gives its first words. */
function abridged(event: LogEvent): LogEvent {
  if (!("set" in event) || !event.set) return event;
  const set = { ...event.set };
  if (set.brief) set.brief = shorten(set.brief, BRIEF_EMS);
  const weathers = Object.entries(set.weather_briefs ?? {});
  const cut = weathers.map(([kind, text]) => [kind, shorten(text, BRIEF_EMS / weathers.length)]);
  return { ...event, set: { ...set, weather_briefs: Object.fromEntries(cut) } };
}

export function Ticker({ view }: { view: VegaView }) {
  const named = byTable(view);
  const lines = useNews(view);
  return (
    <ol class="ticker" data-dated={dated.value} aria-label={t("news")}>
      {lines.map(({ number, event }) => {
        const actor = actorOf(view, event);
        return (
          <li key={number} class="wall-row" data-type={event.type}>
            <span class="ticker-stamp">
              {actor && <Emblem alliance={actor} />}
              <time>{campaignTime(event.at_ms)}</time>
            </span>
            <Snug text={eventText(named, abridged(event))} least={0.6} />
          </li>
        );
      })}
    </ol>
  );
}
