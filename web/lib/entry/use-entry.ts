// One command on its way from a form to the server: preconditions, preview, sending and outcome.
import { useEffect, useRef, useState } from "preact/hooks";
import { isPassing, newKey } from "../api";
import type { Campaign, EventOf } from "../campaign";
import { type Answer, usePreview } from "../hooks";
import type { Outcome } from "../outbox";
import type { Command, Preview, Problem, View } from "../protocol";
import { useRedraw, useStore } from "../store";
import { type Pinned, pinNow, usePinned, withoutPreconditions } from "./seen";
import { commands } from "./traits";

export interface Entering<V extends View, C extends Command> {
  campaign: Campaign<V>;
  /** Absent while there is nothing to send. */
  command?: C;
  /** In its place meanwhile, so that what it relies on is pinned as its subject is chosen. */
  draft?: Command;
  /** The command in words, for the outbox, where the game's `text` will not do. */
  label?: string;
  /** Asks the server what it would do. With "first", it cannot be sent online before that is told. */
  preview?: boolean | "first";
  /** It stands on the page and follows the view, so what was seen is what is there at the tap. */
  live?: boolean;
  /** There is no room to show a refusal, which then stays in the outbox until it has been read. */
  tight?: boolean;
  /** Once it is stored, if that is prompt. */
  onApplied?(seq: number, command: C): void;
  /** Once it is stored or safe in the outbox, unless the form has gone by then. */
  onSent?(): void;
}

export interface EntryState<V extends View> {
  /** With its preconditions. */
  pinned?: Command;
  preview: Answer<Preview<EventOf<V>>>;
  offline: boolean;
  busy: boolean;
  ready: boolean;
  /** The preview's, or a prompt one of the command itself. A later one shows in the outbox. */
  refusal?: Problem;
  /** The very same command waits in the outbox. */
  queued: boolean;
  send(): Promise<void>;
  /** After a `stale`: takes what is now on the screen as seen. */
  lookAgain(): void;
}

/**
 * `value` as it was before `sent`. The view may show a command done before its answer comes, and
 * its form would then turn into the next one under the same finger.
 */
export function useAsSent<T>(value: T, sent: boolean): T {
  const kept = useRef(value);
  if (!sent) kept.current = value;
  return kept.current;
}

function post<V extends View>(campaign: Campaign<V>, pinned: Pinned, key: string, label?: string) {
  const { command } = pinned;
  return campaign.outbox.add({
    ...pinned,
    key,
    label: label ?? commands.text(campaign.view.value as V, withoutPreconditions(command)),
    typed_ms: commands.traits[command.type]?.timeless ? undefined : campaign.now(),
  });
}

/** For a command with no button or form of its own. A refusal stays in the outbox until read. */
export function sendNow<V extends View>(campaign: Campaign<V>, command: Command): Promise<Outcome> {
  return post(campaign, pinNow(campaign, campaign.view.value as V, command), newKey());
}

const gist = (command: Command) => JSON.stringify(withoutPreconditions(command));

/**
 * The idempotency key is made as the form opens, so two presses count once. It outlasts a refusal,
 * since a copy from another tab or an earlier try may still be applied.
 */
function useForm() {
  const [form] = useState(() => ({ key: newKey(), busy: false, open: true }));
  useEffect(
    () => () => {
      form.open = false;
    },
    [],
  );
  return form;
}

export function useEntry<V extends View, C extends Command>(props: Entering<V, C>): EntryState<V> {
  const { campaign, command } = props;
  const form = useForm();
  const { busy } = form;
  const [, redraw] = useRedraw();
  const [refused, setRefused] = useState<{ problem?: Problem; gist?: string }>({});
  const [seen, forget] = usePinned(campaign, command ?? props.draft, form.key, props.live);
  const pinned = useAsSent(command && seen, busy);
  const asked = usePreview(campaign, props.preview && !busy ? pinned?.command : undefined);
  const preview = useAsSent(asked, busy);
  const passing = !!preview.problem && isPassing(preview.problem);
  const offline = useStore(campaign.live.link) !== "live" || passing;
  // Behind entries that wait, the server's preview is of a state that this command will not meet.
  const unchecked = offline || !!pinned?.after?.length;
  const told = props.preview === "first" ? !!preview.value : !preview.problem;
  const ready = !!pinned && !busy && (unchecked || told);
  const problem = command && refused.gist === gist(command) ? refused.problem : undefined;

  const send = async () => {
    if (!ready || !command || form.busy) return;
    form.busy = true;
    redraw();
    const outcome = await post(campaign, pinned, form.key, props.label);
    if (outcome.state === "applied") props.onApplied?.(outcome.seq, command);
    const problem = outcome.state === "refused" ? outcome.problem : undefined;
    if (problem && form.open && !props.tight) campaign.outbox.remove(form.key);
    if (!problem || props.tight || problem.code === "key_reused") form.key = newKey();
    form.busy = false;
    setRefused({ problem, gist: gist(command) });
    if (!problem && form.open) props.onSent?.();
  };
  return {
    ...{ preview, offline, busy, ready, send },
    pinned: pinned?.command,
    refusal: busy ? undefined : unchecked ? problem : (preview.problem ?? problem),
    queued:
      !!command && !busy && campaign.ahead().some((each) => gist(each.command) === gist(command)),
    lookAgain: () => {
      forget();
      setRefused({});
    },
  };
}
