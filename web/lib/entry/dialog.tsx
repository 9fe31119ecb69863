// A command's form in a dialog: its fields, what it would do, and the confirmation.
import "./slip.css";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Command, View } from "../protocol";
import { Button, type ButtonKind } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Notice } from "../ui/notice";
import { common } from "../ui/words";
import { Refused } from "./refused";
import { commands } from "./traits";
import { type Entering, type EntryState, useEntry } from "./use-entry";
import { t } from "./words";

export interface DialogProps<V extends View, C extends Command> extends Entering<V, C> {
  title: ComponentChildren;
  /** The words and the look of the button that sends. */
  confirm?: string;
  kind?: ButtonKind;
  /** The keyboard starts on that button. */
  autofocus?: boolean;
  /** The outcome stands beside the fields. */
  wide?: boolean;
  onClose(): void;
  /** After a `stale`, for a form whose fields were filled in from the view: fill them in anew. */
  onLookAgain?(): void;
  /** What it would do, from `entry.preview`. */
  outcome?(entry: EntryState<V>): ComponentChildren;
  /** What must stay in sight beside the buttons. */
  summary?(entry: EntryState<V>): ComponentChildren;
  /** Another way out of the form, which stands before its buttons. */
  aside?: ComponentChildren;
  children?: ComponentChildren | ((entry: EntryState<V>) => ComponentChildren);
}

export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/** The last outcome stays while the next is on its way: the sheet would jump under the finger. */
function useSteady<V extends View>(entry: EntryState<V>): EntryState<V> {
  const last = useRef(entry.preview.value);
  if (!entry.preview.loading || entry.offline) last.current = entry.preview.value;
  return { ...entry, preview: { ...entry.preview, value: last.current } };
}

export function EntryDialog<V extends View, C extends Command>(props: DialogProps<V, C>) {
  const { campaign, title, wide, onClose, onSent, autofocus, children } = props;
  const sent = () => {
    onClose();
    onSent?.();
  };
  const entry = useEntry({ preview: !!props.outcome, ...props, onSent: sent });
  const { busy, offline } = entry;
  const warning = commands.traits[(props.command ?? props.draft)?.type ?? ""]?.grave?.();
  const lookAgain = () => {
    entry.lookAgain();
    props.onLookAgain?.();
  };
  // The button is never `disabled`: the keyboard must reach it before the form is checked.
  const footer = (
    <>
      <div class="stack slip-foot">
        <Refused {...{ campaign }} command={entry.pinned} problem={entry.refusal}>
          <Button onClick={lookAgain}>{t("lookAgain")}</Button>
        </Refused>
        {props.summary?.(entry)}
      </div>
      {!busy && props.aside}
      <Button onClick={onClose}>{common(busy ? "close" : "cancel")}</Button>
      <Button
        type="submit"
        kind={props.kind ?? (warning ? "danger" : "primary")}
        aria-disabled={!entry.ready}
        autofocus={autofocus}
        onKeyDown={ignoreHeldEnter}
      >
        {busy ? t("sending") : (props.confirm ?? (offline ? t("queue") : common("confirm")))}
      </Button>
    </>
  );
  const steady = useSteady(entry);
  return (
    <Dialog {...{ title, footer, busy, wide, onClose }} onSubmit={entry.send}>
      <div class={wide && props.outcome ? "slip slip-wide" : "slip"}>
        <div class="stack slip-fields">
          {typeof children === "function" ? children(entry) : children}
        </div>
        <div
          class="stack slip-outcome"
          aria-live="polite"
          aria-busy={entry.preview.loading && !offline}
        >
          {warning && <Notice tone="warn">{warning}</Notice>}
          {props.outcome?.(steady)}
          {offline && (
            <Notice tone="warn" icon="offline">
              {t("unchecked")}
            </Notice>
          )}
          {entry.queued && <Notice tone="warn">{t("again")}</Notice>}
        </div>
      </div>
    </Dialog>
  );
}
