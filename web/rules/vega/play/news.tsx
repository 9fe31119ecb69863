// What has happened: to this army, secrets included, and in the campaign at large.
import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../../../lib/hooks";
import { capital, dictionary } from "../../../lib/i18n";
import { useStore } from "../../../lib/store";
import { campaignTime } from "../../../lib/time";
import { Button } from "../../../lib/ui/button";
import { Icon } from "../../../lib/ui/icon";
import { toast } from "../../../lib/ui/toast";
import { eventText, type LogEvent, lastCorrection, linesOf, term } from "../words";
import { Card } from "./parts";
import { campaign, fronts, type Seat, type Seated, veiled } from "./seat";

const t = dictionary("vega.play.news", {
  mine: "Your army’s log",
  bulletin: "From the referees",
  all: "In the campaign",
  you: "your army",
  nothing: "Nothing yet.",
  secret: "Secret",
  earlier: "Earlier ({n})",
});

const KEPT = 30;
/** Of the bulletin, which would otherwise bury the army's own log. */
const AT_FIRST = 4;
const ROUTINE = [
  "turn_ended",
  "planned",
  "unplanned",
  "here",
  "ready",
  "message",
  "called",
  "uncalled",
];
/** What is done to an army, or by dice, and that its commander could otherwise miss. */
const NOTABLE = [
  ...["gave", "shipped", "adjusted", "placed", "turn_timed_out", "plan_failed"],
  ...["reinforced", "recalled", "away", "back", "unasked", "changed_sides", "answered"],
];
/** What referees change of the rules, the map and the objectives. */
const CHANGES = [
  ...["settings_set", "zone_set", "zone_added"],
  ...["objective_set", "objective_changed", "objective_dropped", "objective_ended"],
];
const BULLETIN = ["message", ...CHANGES];

const attacks = (event: LogEvent, army: string) =>
  event.type === "battle_opened" && !!event.defenders?.includes(army);

const isNotable = (event: LogEvent, army: string) =>
  NOTABLE.includes(event.type) || "planned" in event || attacks(event, army);

/** A line of the log, in which this player's long name is only "your army". */
export function lineFor({ view, me, army }: Seat, event: LogEvent): string {
  const armies = Object.assign(Object.create(view.armies), {
    [me.army]: { ...army, title: t("you") },
  });
  return capital(eventText({ ...view, armies }, event, me.army));
}

function Line({ seat, event }: Seated & { event: LogEvent }) {
  return <>{useStore(veiled) && event.secret ? term("hidden") : lineFor(seat, event)}</>;
}

export function concerns(event: LogEvent, army: string): boolean {
  if (ROUTINE.includes(event.type)) return false;
  if (event.type === "battle_ended") return army in event.commanders;
  return !!event.secret || attacks(event, army) || ("army" in event && event.army === army);
}

export interface News {
  /** This army's latest lines, newest first. */
  events: LogEvent[];
  corrections: number;
  /** As it was when they were asked for. */
  seat: Seat;
}

/**
 * All that the page reads of its army's log comes from this one request, since a correction makes
 * every phone ask at once. It is made again only when something of the army's has changed.
 */
export function useNews(seat: Seat): News | undefined {
  const { view, me, army } = seat;
  const { value } = useAnswer(async () => {
    const { lines, corrections = 0 } = await campaign.ask("log", {
      about: me.army,
      limit: 4 * KEPT,
    });
    const events = lines.filter((event) => concerns(event, me.army)).reverse();
    return { events, corrections, seat };
  }, [
    JSON.stringify([army, view.calls, fronts(seat).map(({ battle }) => battle.sheet?.revision)]),
    linesOf(view)
      .filter(({ event }) => concerns(event, me.army))
      .pop()?.number,
    useStore(campaign.live.link) === "live",
    view.alliances[army.alliance]?.pp,
    view.round.turn === me.army,
    lastCorrection(view),
  ]);
  useAnnouncements(seat, value?.events, (event) => isNotable(event, me.army));
  return value;
}

export const latestOf = (news?: News) => news?.events.slice(0, KEPT) ?? [];

/**
 * Messages and changes, newest first, which the view's few lines would soon lose. They are fetched
 * as they come, to be there without the wifi, and again for `reading`, in case of a correction.
 */
export function useBulletin(seat: Seat, reading: boolean): LogEvent[] {
  const { view } = seat;
  const latest = linesOf(view).filter(({ event }) => BULLETIN.includes(event.type));
  const { value } = useAnswer(async () => {
    const { lines } = await campaign.ask("log", { type: BULLETIN.join(), limit: 4 * KEPT });
    return lines.reverse();
  }, [
    Object.keys(view.messages ?? {}).join(),
    latest.pop()?.number,
    useStore(campaign.live.link) === "live",
    reading,
  ]);
  useAnnouncements(seat, value, ({ type }) => CHANGES.includes(type));
  return value ?? [];
}

function useAnnouncements(
  seat: Seat,
  news: LogEvent[] | undefined,
  notable: (event: LogEvent) => boolean,
): void {
  const seen = useRef<string[]>();
  useEffect(() => {
    if (!news) return;
    const lines = news.map((event) => JSON.stringify(event));
    // A gift twice over, while the clock is paused, gives two lines that are the same.
    const fresh = news.filter((_, index) => {
      const earlier = seen.current?.indexOf(lines[index] ?? "");
      if (earlier !== undefined && earlier >= 0) seen.current?.splice(earlier, 1);
      return earlier === -1;
    });
    seen.current = lines;
    const latest = fresh.find((event) => notable(event) && !(event.secret && veiled.value));
    if (latest)
      toast(
        <span class="play-clamp">
          <Line seat={seat} event={latest} />
        </span>,
        { tone: "info", alone: true },
      );
  }, [news]);
}

/** `events` are the latest first. */
export function Log(props: Seated & { title: "bulletin" | "mine" | "all"; events: LogEvent[] }) {
  const { seat, title, events } = props;
  const [whole, setWhole] = useState(title !== "bulletin");
  const shown = whole ? events : events.slice(0, AT_FIRST);
  const n = events.length - shown.length;
  return (
    <Card title={t(title)} dated={title === "mine"}>
      {events.length === 0 && <p class="muted">{t("nothing")}</p>}
      <ol class="plain-list play-list play-log">
        {shown.map((event, index) => (
          <li key={index}>
            <span class="numeral muted">{campaignTime(event.at_ms)}</span>
            <span class="play-prose">
              <Line {...{ seat, event }} />
            </span>
            {event.secret && (
              <span class="muted" role="img" aria-label={t("secret")}>
                <Icon name="lock" />
              </span>
            )}
          </li>
        ))}
      </ol>
      {n > 0 && <Button onClick={() => setWhole(true)}>{t("earlier", { n })}</Button>}
    </Card>
  );
}
