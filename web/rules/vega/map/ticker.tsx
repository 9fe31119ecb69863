// What just happened, latest first: as many whole lines as fit. Nothing scrolls.
import { useRef } from "preact/hooks";
import { campaignTime } from "../../../lib/time";
import { Emblem } from "../chart/emblem";
import { tableNumber } from "../chart/names";
import type { VegaView } from "../view";
import { eventText, term } from "../words";
import { actorOf, type Line, linesOf } from "./log";
import { Snug } from "./snug";
import { t } from "./words";

/** The map shows these by itself, and they would drown the rest. */
const ROUTINE = ["ledger", "took", "produced", "settings_set", "hours_set", "revealed"];

/** A move gives way to what it led to. */
function isNews({ event }: Line, index: number, lines: Line[]): boolean {
  const after = lines[index + 1]?.event.type;
  const eclipsed =
    event.type === "moved" && (after === "battle_opened" || after === "battle_joined");
  return !eclipsed && !ROUTINE.includes(event.type);
}

/** An hour's production can fill the view's short log: older news is kept, unless corrected. */
function useNews(view: VegaView): Line[] {
  const kept = useRef<Line[]>([]);
  const lines = linesOf(view);
  const corrected = lines.some(({ event }) => event.type === "corrected");
  const older = corrected
    ? []
    : kept.current.filter(({ number }) => number < (lines[0]?.number ?? 0));
  kept.current = [...older, ...lines.filter(isNews)].slice(-6);
  return [...kept.current].reverse();
}

/** The map knows zones by their tables alone, and so does the ticker. */
function byTable(view: VegaView): VegaView {
  const zones = Object.entries(view.zones).map(([id, zone]) => {
    const name = term("table", { number: tableNumber(id, zone) });
    return [id, { ...zone, name }];
  });
  return { ...view, zones: Object.fromEntries(zones) };
}

export function Ticker({ view }: { view: VegaView }) {
  const named = byTable(view);
  const lines = useNews(view);
  return (
    <ol class="ticker" aria-label={t("news")}>
      {lines.map(({ number, event }) => {
        const actor = actorOf(view, event);
        return (
          <li key={number} data-type={event.type}>
            <time>{campaignTime(event.at_ms)}</time>
            {actor && <Emblem alliance={actor} />}
            <Snug text={eventText(named, event)} />
          </li>
        );
      })}
    </ol>
  );
}
