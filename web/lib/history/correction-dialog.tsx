// Every correction goes through this dialog: its form, its consequences, then the confirmation.
import "./correction.css";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { ignoreHeldEnter } from "../entry/dialog";
import { Refused } from "../entry/refused";
import { useEntry } from "../entry/use-entry";
import type { Command, Preview, View } from "../protocol";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { TextField } from "../ui/fields";
import { Icon } from "../ui/icon";
import { Notice } from "../ui/notice";
import { toast } from "../ui/toast";
import { common } from "../ui/words";
import { Conflicts } from "./conflicts";
import { Consequences } from "./consequences";
import { type Draft, useDraft } from "./draft";
import type { DialogProps, Scope } from "./game";
import { correctionLines, gameWord } from "./telling";
import { t } from "./words";

const REASON_LENGTH = 300;
const GLIMPSE_PX = 160;

interface Props<V extends View> extends DialogProps<V> {
  title: string;
  /** The correction, or undefined while there is none yet. */
  asked?: Command;
  /** What to say while there is none. */
  hint?: string;
  /** The reason given if the referee types none. */
  reason?: string;
  /** There is nothing to fill in, so Enter confirms. */
  ready?: boolean;
  onDone?(): void;
  children: ComponentChildren;
}

/** Whether the journal has grown, and changed the outcome, since `command` was first previewed. */
function useMovedOn(command: Command | undefined, preview: Preview | undefined): boolean {
  const about = JSON.stringify(command);
  const first = useRef<{ about: string; seq?: number; outcome: string }>();
  if (!preview) return false;
  const outcome = JSON.stringify([preview.patch, preview.cascaded], (name, value) =>
    name === "now_ms" ? undefined : value,
  );
  if (first.current?.about !== about) first.current = { about, seq: preview.seq, outcome };
  return first.current.seq !== preview.seq && first.current.outcome !== outcome;
}

/** On a phone the consequences lie under the form. Tells whether they had to be scrolled to. */
function bringIntoSight(section: HTMLElement | null): boolean {
  const body = section?.closest(".dialog-body");
  if (!section || !body) return false;
  const [{ top, height }, { bottom }] = [
    section.getBoundingClientRect(),
    body.getBoundingClientRect(),
  ];
  const scrolled = body.scrollTop;
  if (top + Math.min(height, GLIMPSE_PX) > bottom) section.scrollIntoView();
  return body.scrollTop > scrolled;
}

function Outcome<V extends View>(props: Scope<V> & { draft: Draft; hint?: string }) {
  const { command, preview, open, refused } = props.draft;
  const place = useRef<HTMLDivElement>(null);
  const unfilled = !!place.current?.closest("form")?.matches(":invalid");
  const body = () => {
    if (preview.value) return <Consequences {...props} preview={preview.value} />;
    if (open.length > 0 || refused) return null;
    if (!command) return <p class="muted">{props.hint ?? t("incomplete")}</p>;
    if (preview.loading) return <p class="muted">{t("working")}</p>;
    if (unfilled) return <p class="muted">{t("incomplete")}</p>;
    return <Refused campaign={props.campaign} problem={preview.problem} />;
  };
  return (
    <div class="stack" ref={place} aria-busy={preview.loading}>
      {body()}
      <Conflicts {...props} />
    </div>
  );
}

export function CorrectionDialog<V extends View>(props: Props<V>) {
  const { campaign, view, game, title, onClose, reason: usual = t("mistake") } = props;
  const [reason, setReason] = useState("");
  const draft = useDraft(props, props.asked);
  const consequences = useRef<HTMLElement>(null);
  const preview = draft.preview.value;
  const command = preview &&
    draft.command && { ...draft.command, reason: reason.trim() || usual, if_seq: preview.seq };
  const { send, busy, ready, refusal } = useEntry({
    campaign,
    command,
    // If it is refused later, the outbox is the only place left that says what it was.
    label: command && [title, ...correctionLines(props, { command })].join(" · "),
    onApplied: () => {
      toast(t("done"));
      props.onDone?.();
    },
    onSent: onClose,
  });
  const seen = !!preview?.taken_back?.length;
  const stale = refusal?.code === "stale";
  const movedOn = useMovedOn(draft.command, preview) || stale;

  const confirm = async () => {
    if (bringIntoSight(consequences.current) || !ready) return;
    await send();
    if (!campaign.ahead().some((entry) => entry.command.if_seq === command?.if_seq)) return;
    toast(t("waiting"), { tone: "warn" });
    props.onDone?.();
  };
  // Not `disabled`, which would take the focus away each time the preview is renewed.
  const footer = (
    <>
      {seen && (
        <p class="seen-warning">
          <Icon name="eye" /> {t("seenShort")}
        </p>
      )}
      <Button onClick={onClose}>{common("close")}</Button>
      <Button
        type="submit"
        kind={seen ? "warn" : "primary"}
        class="confirm-correction"
        icon="check"
        autofocus={props.ready}
        aria-disabled={!ready}
        onKeyDown={ignoreHeldEnter}
      >
        {common("confirm")}
      </Button>
    </>
  );
  return (
    <Dialog wide {...{ title, onClose, footer, busy }} onSubmit={confirm}>
      <div class="correction">
        <div class="stack">
          {props.children}
          <TextField
            label={t("reason")}
            hint={gameWord(props, "reasonHint")}
            placeholder={usual}
            maxLength={REASON_LENGTH}
            value={reason}
            onChange={setReason}
          />
        </div>
        <section
          ref={consequences}
          class="consequences stack"
          aria-label={t("consequences")}
          aria-live="polite"
        >
          <h3 class="eyebrow">{t("consequences")}</h3>
          {movedOn && <Notice tone="warn">{t("movedOn")}</Notice>}
          {!stale && <Refused campaign={campaign} problem={refusal} />}
          <Outcome {...{ campaign, view, game, draft }} hint={props.hint} />
        </section>
      </div>
    </Dialog>
  );
}
