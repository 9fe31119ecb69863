// What players and the other referees have just done.
import { dictionary } from "../../../../lib/i18n";
import { campaignTime } from "../../../../lib/time";
import { eventText, linesOf } from "../../words";
import type { AtDesk } from "../desk";

const t = dictionary("vega.referee.now.latest", { title: "Latest" });

const SHOWN = 6;
const ROUTINE = ["ledger", "produced", "read", "called", "uncalled"];

export function Latest({ desk: { view } }: AtDesk) {
  const lines = linesOf(view).filter(({ event }) => !ROUTINE.includes(event.type));
  if (lines.length === 0) return null;
  return (
    <section class="latest" aria-label={t("title")}>
      <h2 class="eyebrow">{t("title")}</h2>
      {lines
        .slice(-SHOWN)
        .reverse()
        .map(({ number, event }) => (
          <p key={number} class="small">
            <span class="muted">{campaignTime(event.at_ms)}</span> {eventText(view, event)}
          </p>
        ))}
    </section>
  );
}
