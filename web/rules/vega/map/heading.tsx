// The campaign's name, its clock and its round, at the head of every scene.

import { useNow } from "../../../lib/hooks";
import { calendar, campaignTime, countdown, DAY, elapsed } from "../../../lib/time";
import { Icon } from "../../../lib/ui/icon";
import { roundName } from "../season/model";
import type { Live } from "./scene";
import { Snug } from "./snug";
import { t } from "./words";

/** Digits in cells of one width, so that a running figure does not tremble. */
export function Digits({ text }: { text: string }) {
  if (/[a-z]/.test(text)) return <>{text}</>;
  return (
    <span class="digits">
      {[...text].map((figure, place) => (
        <span key={place} data-colon={figure === ":"}>
          {figure}
        </span>
      ))}
    </span>
  );
}

function Elapsed({ campaign }: Pick<Live, "campaign">) {
  const now = useNow(campaign, 250);
  if (calendar) return <>{campaignTime(now, { weekday: "short", ...DAY })}</>;
  return (
    <>
      <small>T+</small>
      <Digits text={elapsed(now)} />
    </>
  );
}

/** Past its time, a round waits for the last turns or for a free army. */
function NextRound({ campaign, view }: Live) {
  const { next_ms = 0, awaits } = view.round;
  const left = next_ms - useNow(campaign, 250);
  if (left <= 0) return <span class="next-round">{t(`next.${awaits ?? "now"}`)}</span>;
  return (
    <span class="next-round">{t.rich("nextIn", { span: <Digits text={countdown(left)} /> })}</span>
  );
}

export function Clock({ campaign, view }: Live) {
  const { finished, clock, round } = view;
  const stopped = !finished && !clock.running && t(clock.now_ms ? "paused" : "notStarted");
  const numbered = view.settings.season ? roundName(view) : t("round", { n: round.number });
  return (
    <div class="wall-clock" data-stopped={!!stopped}>
      <p class="wall-time" role="timer">
        <Elapsed campaign={campaign} />
      </p>
      <p class="wall-state">
        <span>{finished ? t("over") : round.number > 0 && numbered}</span>
        {!finished && round.next_ms !== undefined && <NextRound campaign={campaign} view={view} />}
        {stopped && (
          <b>
            <Icon name="pause" />
            {stopped}
          </b>
        )}
      </p>
    </div>
  );
}

export function Titles({ name, title }: { name: string; title?: string }) {
  return (
    <div class="wall-titles">
      <h1 class="wall-name">
        <Snug text={name} />
      </h1>
      {title && (
        <h2 class="wall-title">
          <Snug text={title} />
        </h2>
      )}
    </div>
  );
}

export function Heading({ title, ...live }: Live & { title?: string }) {
  const truce = live.view.settings.truce && !live.view.finished;
  return (
    <header class="wall-heading" data-truce={truce}>
      <Titles name={live.view.name} title={title} />
      {truce && (
        <p class="wall-row wall-truce" role="status">
          <Icon name="flag" />
          <b>{t("truce")}</b>
          <Snug text={t("truceMore")} />
        </p>
      )}
      <Clock {...live} />
    </header>
  );
}
