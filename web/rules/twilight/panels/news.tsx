// The GM's posts, and what has happened.

import type { GameEvent } from "../../../lib/protocol";
import { Icon } from "../../../lib/ui/icon";
import { RichText } from "../../common/report-view";
import type { AnyView, AtTable } from "../variant";
import { variantOf } from "../variants";
import type { Post } from "../view";
import { eventText } from "../words";
import { t } from "../words/screens";
import { CommandButton } from "./command-button";
import { OlderButton, useLog } from "./log";
import { Part } from "./part";
import { When } from "./when";

const isMinor = (view: AnyView, event: GameEvent) =>
  event.type.startsWith("clock_") || variantOf(view).isMinor?.(event) || !eventText(view, event);

/** Latest first. */
export function headlines(view: AnyView, count: number): GameEvent[] {
  return Object.values(view.log)
    .filter((event) => !isMinor(view, event))
    .slice(-count)
    .reverse();
}

export function Feed({ table, events }: AtTable & { events: GameEvent[] }) {
  return (
    <ol class="plain-list feed">
      {events.map((event, at) => (
        <li key={at}>
          <When table={table} ms={event.at_ms} />
          <p>
            {event.secret && (
              <span class="muted" role="img" aria-label={t("secret")} title={t("secret")}>
                <Icon name="lock" />{" "}
              </span>
            )}
            <RichText of={eventText(table.view, event)} />
          </p>
        </li>
      ))}
    </ol>
  );
}

export function News({ table }: AtTable) {
  const posts = useLog<GameEvent & Post>(table, "news", 3);
  const events = useLog(table, undefined, 60);
  return (
    <>
      {table.gm && <CommandButton table={table} icon="send" command={{ type: "post_news" }} />}
      {posts.lines.length > 0 && (
        <Part title={t("posts")}>
          {posts.lines.map(({ at_ms, title, text }, at) => (
            <article key={at} class="inset letter from-gm">
              <h3>{title}</h3>
              <When table={table} ms={at_ms} />
              <p class="prose">{text}</p>
            </article>
          ))}
          <OlderButton log={posts} />
        </Part>
      )}
      <Part title={t("events")}>
        <Feed table={table} events={events.lines.filter((line) => !isMinor(table.view, line))} />
        <OlderButton log={events} />
      </Part>
    </>
  );
}
