// When a round of sealed orders resolves: the line that says so, and the dialog that sets it.
import "./sealed-panel.css";
import { useState } from "preact/hooks";
import type { Campaign } from "../../lib/campaign";
import { bind } from "../../lib/entry/bind";
import { EntryDialog } from "../../lib/entry/dialog";
import { useNow } from "../../lib/hooks";
import type { View } from "../../lib/protocol";
import { countdown, DAY_MS, dayAndTime } from "../../lib/time";
import { CheckField, DurationField } from "../../lib/ui/fields";
import { Icon } from "../../lib/ui/icon";
import { InstantField } from "../../lib/ui/instant-field";
import { Notice } from "../../lib/ui/notice";
import { instantOf } from "../../lib/zone";
import type { Sealed } from "./sealed";
import { t } from "./sealed-words";

export interface AtRound<V extends View> {
  campaign: Campaign<V>;
  view: V;
  sealed: Sealed;
}

function wallAt<V extends View>({ campaign, view }: AtRound<V>, ms: number): number {
  const wall = campaign.wallNow() + (ms - campaign.now()) / view.clock.speed;
  return Math.round(wall / 10_000) * 10_000;
}

function deadlineText<V extends View>(round: AtRound<V>, now: number) {
  const { deadline_ms, last_call_ms, patient, when_all_in, held } = round.sealed;
  const { speed, running } = round.view.clock;
  if (held) return t("onHold");
  if (!deadline_ms) return t(when_all_in ? "onceIn" : "byHand");
  const passed = now >= deadline_ms;
  if (passed && patient) return t("overdue");
  const until = passed ? (last_call_ms ?? deadline_ms) : deadline_ms;
  const real = (until - now) / speed;
  const when = dayAndTime(wallAt(round, until), round.campaign.wallNow());
  const left = real > 2 * DAY_MS ? t("days", { n: Math.floor(real / DAY_MS) }) : countdown(real);
  const usual = when_all_in ? "atOrIn" : "at";
  const key = !running ? "paused" : until === last_call_ms ? "grace" : usual;
  return t.rich(key, { when, left: <b>{left}</b> });
}

/** When the round resolves, in one line, for anybody. */
export function Deadline<V extends View>(props: AtRound<V>) {
  const now = useNow(props.campaign, 1000);
  return (
    <p class="deadline">
      <Icon name={props.view.clock.running ? "clock" : "pause"} />
      <span>{deadlineText(props, now)}</span>
    </p>
  );
}

export function ScheduleDialog<V extends View>(props: AtRound<V> & { onClose(): void }) {
  const { campaign, view, sealed, onClose } = props;
  const { speed } = view.clock;
  const standing = () => ({
    when: sealed.deadline_ms ? instantOf(wallAt(props, sealed.deadline_ms)) : "",
    seconds: sealed.every_s && sealed.every_s / speed,
    when_all_in: !!sealed.when_all_in,
    grace: sealed.grace_s && sealed.grace_s / speed,
    patient: !!sealed.patient,
  });
  const [draft, setDraft] = useState<ReturnType<typeof standing> & { deadline_ms?: number }>(
    standing,
  );
  const { when, seconds = 0, grace = 0, when_all_in = false, patient = false, deadline_ms } = draft;
  const field = bind(draft, setDraft);
  const ahead = (moment: string) => Date.parse(moment) - campaign.wallNow();
  const setWhen = (next = "") =>
    field.set({
      when: next,
      deadline_ms: next ? Math.round(campaign.now() + ahead(next) * speed) : 0,
    });
  const passed = !!deadline_ms && ahead(when) <= 0;
  const [every_s, grace_s] = [seconds, grace].map((real) => Math.round(real * speed));
  const waiting = (grace_s || patient || sealed.grace_s || sealed.patient) && { grace_s, patient };
  return (
    <EntryDialog
      {...{ campaign, onClose }}
      title={t("schedule")}
      draft={{ type: "schedule" }}
      command={
        passed ? undefined : { type: "schedule", deadline_ms, every_s, when_all_in, ...waiting }
      }
      onLookAgain={() => setDraft(standing())}
    >
      <InstantField
        label={t("deadline")}
        hint={t("deadlineHint")}
        value={when}
        onChange={setWhen}
      />
      {passed && <Notice tone="warn">{t("past")}</Notice>}
      <CheckField label={t("patient")} {...field.flag("patient")} />
      {!patient && <DurationField label={t("graceFor")} unit="hour" {...field.number("grace")} />}
      <DurationField label={t("every")} unit="hour" {...field.number("seconds")} />
      <CheckField label={t("whenAllIn")} {...field.flag("when_all_in")} />
    </EntryDialog>
  );
}
