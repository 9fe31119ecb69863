// What just happened, latest first: as many whole lines as fit. Nothing scrolls.
import { campaignTime } from "../../../lib/time";
import { Emblem } from "../chart/emblem";
import type { VegaView } from "../view";
import { eventText } from "../words";
import { actorOf, type Line, linesOf } from "./log";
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

export function Ticker({ view }: { view: VegaView }) {
  const lines = linesOf(view).filter(isNews).slice(-6).reverse();
  return (
    <ol class="ticker" aria-label={t("news")}>
      {lines.map(({ number, event }) => {
        const actor = actorOf(view, event);
        return (
          <li key={number} data-type={event.type}>
            <time>{campaignTime(event.at_ms)}</time>
            {actor && <Emblem alliance={actor} />}
            <span class="one-line">{eventText(view, event)}</span>
          </li>
        );
      })}
    </ol>
  );
}
