// Sealed orders as the game master sees them: who has sent, when the round resolves, and the button.
import "./sealed-panel.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { EntryDialog } from "../../lib/entry/dialog";
import type { Command, Id, View } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import { Icon } from "../../lib/ui/icon";
import { Notice } from "../../lib/ui/notice";
import { type AtRound, Deadline, ScheduleDialog } from "./deadline";
import { t } from "./sealed-words";

interface PanelProps<V extends View> extends AtRound<V> {
  name(id: Id): string;
  mark?(id: Id): ComponentChildren;
  /** Makes each seat a button, to read or enter its orders. */
  onSeat?(id: Id): void;
  /** The game's `resolve` command, and the fields for it in its dialog. */
  resolve: Command;
  resolveFields?: ComponentChildren;
  /** Why nothing resolves by itself, in a game where more than a correction can cause that. */
  held?: string;
  onResolved?(): void;
}

/** A link may name a seat, whose orders are then opened once. */
let linkedSeat = new URLSearchParams(globalThis.location?.search).get("seat");

function Seats<V extends View>({ sealed, name, mark, onSeat }: PanelProps<V>) {
  useEffect(() => {
    if (linkedSeat && sealed.seats?.[linkedSeat]) onSeat?.(linkedSeat);
    linkedSeat = null;
  }, []);
  const Seat = onSeat ? "button" : "div";
  return (
    <ul class="stack plain-list">
      {Object.entries(sealed.seats ?? {}).map(([id, { sent }]) => (
        <li key={id}>
          <Seat class="line sealed-seat" onClick={() => onSeat?.(id)}>
            {mark?.(id)}
            <b>{name(id)}</b>
            <span class={sent ? "chip tone-good" : "chip tone-warn"}>
              <Icon name={sent ? "check" : "clock"} />
              {t(sent ? "sent" : "awaited")}
            </span>
          </Seat>
        </li>
      ))}
    </ul>
  );
}

export function SealedPanel<V extends View>(props: PanelProps<V>) {
  const { campaign, view, sealed, name } = props;
  const [scheduling, setScheduling] = useState(false);
  const [resolving, setResolving] = useState(false);
  const seats = Object.entries(sealed.seats ?? {});
  const missing = seats.filter(([, { sent }]) => !sent).map(([id]) => name(id));
  return (
    <section class="stack sealed">
      <h2>{t("count", { n: seats.length - missing.length, all: seats.length })}</h2>
      <Seats {...props} />
      {sealed.held ? (
        <Notice tone="warn">{props.held ?? t("held")}</Notice>
      ) : (
        <Deadline {...props} />
      )}
      <div class="row">
        <Button icon="clock" onClick={() => setScheduling(true)}>
          {t("schedule")}
        </Button>
        <Button kind="primary" icon="dice" onClick={() => setResolving(true)}>
          {t("resolve")}
        </Button>
      </div>
      {scheduling && (
        <ScheduleDialog {...{ campaign, view, sealed }} onClose={() => setScheduling(false)} />
      )}
      {resolving && (
        <EntryDialog
          campaign={campaign}
          title={t("resolve")}
          kind="primary"
          command={props.resolve}
          onClose={() => setResolving(false)}
          onSent={props.onResolved}
        >
          {missing.length > 0 ? (
            <Notice tone="warn">{t("missing", { names: missing.join(", ") })}</Notice>
          ) : (
            <Notice tone="good">{t("allIn")}</Notice>
          )}
          {props.resolveFields}
        </EntryDialog>
      )}
    </section>
  );
}
