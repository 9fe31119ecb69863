// A desk's timetable: what waits, what was missed, and the dialog that sets or changes an entry.
import { useState } from "preact/hooks";
import type { Campaign } from "../campaign";
import { msUntil } from "../countdowns";
import { EntryButton } from "../entry/button";
import { EntryDialog } from "../entry/dialog";
import { useNow } from "../hooks";
import type { Command, TimetableEntry, View } from "../protocol";
import { refusalText } from "../refusals";
import { useStore } from "../store";
import { countdown } from "../time";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { type Lending, useEntryForm } from "./form";
import { Row } from "./row";
import { momentText, t, timetableText } from "./words";

export type { Preset } from "./form";

/** `view` is the one that is shown, so that the veil holds. */
type Props<V extends View> = Lending<V> & { campaign: Campaign<V> };

/** With a `command` it offers that one alone. With an `entry`, what it sets replaces that one. */
export function LaterDialog<V extends View>(
  props: Props<V> & { command?: Command; entry?: TimetableEntry; onClose(): void },
) {
  const { campaign, view, game, entry, command = entry?.command, onClose } = props;
  const { fields, entries } = useEntryForm(props, command && { ...entry, command }, campaign);
  const [anew, setAnew] = useState(false);
  const gone = !!entry && !campaign.view.value?.timetable?.some(({ id }) => id === entry.id);
  const change = { type: "timetable", drop: entry && !anew ? [entry.id] : undefined, add: entries };
  const tell = (inner: Command) => game.commandText(view, inner);
  const subject = props.command && game.commandName(props.command.type);
  return (
    <EntryDialog
      wide
      {...{ campaign, onClose }}
      title={[t(entry ? "changeTitle" : "add"), subject].filter(Boolean).join(" · ")}
      command={change}
      label={timetableText(change, tell)}
      onLookAgain={() => setAnew(gone)}
      summary={({ busy }) => gone && !busy && <Notice>{t(anew ? "anew" : "gone")}</Notice>}
    >
      {fields}
    </EntryDialog>
  );
}

function DropButton<V extends View>(props: Props<V> & { entry: TimetableEntry; place: number }) {
  const { campaign, entry, place } = props;
  return (
    <EntryButton
      tight
      {...{ campaign, place }}
      command={{ type: "timetable", drop: [entry.id] }}
      label={`${t("drop")} · ${momentText(entry)}`}
      button={entry.missed ? undefined : { icon: "trash", label: t("drop") }}
    >
      {entry.missed && t("gotIt")}
    </EntryButton>
  );
}

function Left<V extends View>({ campaign, view, entry }: Props<V> & { entry: TimetableEntry }) {
  useNow(campaign, 1000);
  const leftMs = msUntil(campaign, view, entry);
  if (view.finished || leftMs > 86_400_000) return null;
  return <small class="muted">{t("left", { time: countdown(leftMs) })}</small>;
}

function whatOf<V extends View>({ view, game }: Props<V>, { command, refusal }: TimetableEntry) {
  if (!command) return <span class="muted">{t("hidden")}</span>;
  return (
    <>
      <span>{game.commandText(view, command)}</span>
      {refusal && <small>{refusalText(refusal, view)}</small>}
    </>
  );
}

export function Timetable<V extends View>(props: Props<V>) {
  const { campaign, view } = props;
  const [open, setOpen] = useState<{ entry?: TimetableEntry }>();
  const veiled = useStore(campaign.veil);
  const left = (entry: TimetableEntry) => Math.round(msUntil(campaign, view, entry) / 1000);
  const entries = [...(view.timetable ?? [])].sort((a, b) => left(a) - left(b));
  const rows = entries.map((entry, place) => (
    <Row
      key={entry.id}
      entry={entry}
      text={whatOf(props, entry)}
      status={
        entry.missed ? (
          <span>
            <span class="chip tone-warn">{t("missed")}</span>
          </span>
        ) : (
          <Left {...props} entry={entry} />
        )
      }
    >
      {entry.command && !view.finished && (
        <Button
          icon="edit"
          label={t(entry.missed ? "again" : "change")}
          onClick={() => setOpen({ entry })}
        />
      )}
      <DropButton {...props} {...{ entry, place }} />
    </Row>
  ));
  return (
    <section class="card stack">
      <div class="spread">
        <h2>{t("timetable")}</h2>
        {!view.finished && (
          <Button icon="plus" onClick={() => setOpen({})}>
            {t("add")}
          </Button>
        )}
      </div>
      {rows.length > 0 && <ol class="timetable-list">{rows}</ol>}
      {(veiled || rows.length === 0) && <p class="muted">{t(veiled ? "untitled" : "empty")}</p>}
      {open && <LaterDialog {...props} {...open} onClose={() => setOpen(undefined)} />}
    </section>
  );
}

/** Each stays, on every desk, until one referee has read it. */
export function MissedEntries<V extends View>(props: Props<V>) {
  const missed = (props.view.timetable ?? []).filter((entry) => entry.missed);
  return (
    <>
      {missed.map((entry, place) => (
        <Notice key={entry.id} tone="warn">
          <div class="spread">
            <div class="timetable-what">
              <b>
                {[entry.title, t("missedAt", { when: momentText(entry) })]
                  .filter(Boolean)
                  .join(" · ")}
              </b>
              {whatOf(props, entry)}
            </div>
            <div class="timetable-actions">
              <DropButton {...props} {...{ entry, place }} />
            </div>
          </div>
        </Notice>
      ))}
    </>
  );
}
