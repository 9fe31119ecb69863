// One entry of the history, in words.
import "./entry.css";
import type { ComponentChildren } from "preact";
import type { Command, HistoryEntry, View } from "../protocol";
import { calendar, campaignTime, dayAndTime } from "../time";
import type { Scope } from "./game";
import { entryLines, senderName } from "./telling";
import { t } from "./words";

const MOST_LINES = 3;

/** What comes before the first colon of `text` names the kind of entry, and stands out. */
export function Title<V extends View>(props: Scope<V> & { command: Command; text: string }) {
  const { view, game, command, text } = props;
  const end = text.indexOf(": ") + 1 || text.length;
  return (
    <p class="journal-entry-title">
      {game.commandMarks(view, command)}{" "}
      <span>
        <b>{text.slice(0, end)}</b>
        {text.slice(end)}
      </span>
    </p>
  );
}

function Marks({ entry }: { entry: HistoryEntry }) {
  const { correction, inserted, amended_by, voided_by } = entry;
  return (
    <>
      {correction && <span class="chip tone-info">{t("correction")}</span>}
      {inserted && <span class="chip tone-info">{t("inserted")}</span>}
      {amended_by && <span class="chip tone-warn">{t("amendedBy", { seq: amended_by })}</span>}
      {voided_by && (
        <span class="chip tone-danger">
          {t(correction ? "undoneBy" : "voidedBy", { seq: voided_by })}
        </span>
      )}
    </>
  );
}

/** `children` are its buttons. `brief` leaves out what came of it. */
export function Entry<V extends View>(
  props: Scope<V> & { entry: HistoryEntry; brief?: boolean; children?: ComponentChildren },
) {
  const { view, game, entry } = props;
  const [title = "", ...lines] = entryLines(props, entry);
  const more = lines.length - MOST_LINES;
  const reason = entry.command.reason as string | undefined;
  return (
    <div class="journal-entry" data-void={!!entry.voided_by} data-correction={!!entry.correction}>
      <p class="journal-entry-time">
        <span class="numeral">
          {calendar
            ? campaignTime(entry.at_ms)
            : dayAndTime(entry.wall_ms, props.campaign.wallNow())}
        </span>
        {!calendar && <span>{campaignTime(entry.at_ms)}</span>}
      </p>
      <div class="journal-entry-words">
        <Title {...props} command={entry.command} text={title} />
        {lines.length > 0 && !props.brief && (
          <p class="journal-entry-lines">
            {lines.slice(0, MOST_LINES).join(" · ")}
            {more > 0 && ` · ${t("moreLines", { n: more })}`}
          </p>
        )}
        {entry.original && <p>{t("was", { text: game.commandText(view, entry.original) })}</p>}
        {reason && <p>{t("because", { reason })}</p>}
        <p class="journal-entry-marks">
          <span>
            {t("number", entry)} · {senderName(props, entry.by)}
          </span>
          <Marks entry={entry} />
        </p>
      </div>
      {props.children && <div class="journal-entry-actions">{props.children}</div>}
    </div>
  );
}
