// When a round of sealed orders resolves: the line that says so, and the dialog that sets it.
import "./sealed-panel.css";
import { useState } from "preact/hooks";
import type { Campaign } from "../../lib/campaign";
import { useNow } from "../../lib/hooks";
import type { View } from "../../lib/protocol";
import { countdown, dayAndTime, localMinute } from "../../lib/time";
import { CheckField, NumberField, TextField } from "../../lib/ui/fields";
import { Icon } from "../../lib/ui/icon";
import { Notice } from "../../lib/ui/notice";
import type { Schedule, Sealed } from "./sealed";
import { t } from "./sealed-words";
import { SendDialog } from "./send-dialog";

const DAY_MS = 86_400_000;

export interface AtRound<V extends View> {
  campaign: Campaign<V>;
  view: V;
  sealed: Sealed;
}

function wallAt<V extends View>({ campaign, view }: AtRound<V>, ms: number): number {
  const wall = campaign.wallNow() + (ms - campaign.now()) / view.clock.speed;
  return Math.round(wall / 10_000) * 10_000;
}

/** When the round resolves, in one line, for anybody. */
export function Deadline<V extends View>(props: AtRound<V>) {
  const { deadline_ms, when_all_in, held } = props.sealed;
  const now = useNow(props.campaign, 1000);
  const timed = (ms: number) => {
    const real = (ms - now) / props.view.clock.speed;
    const when = dayAndTime(wallAt(props, ms), props.campaign.wallNow());
    const left = real > 2 * DAY_MS ? t("days", { n: Math.floor(real / DAY_MS) }) : countdown(real);
    return t.rich(when_all_in ? "atOrIn" : "at", { when, left: <b>{left}</b> });
  };
  const untimed = when_all_in && !held ? "onceIn" : "byHand";
  return (
    <p class="deadline">
      <Icon name="clock" />
      <span>{deadline_ms && !held ? timed(deadline_ms) : t(untimed)}</span>
    </p>
  );
}

export function ScheduleDialog<V extends View>(props: AtRound<V> & { onClose(): void }) {
  const { campaign, view, sealed, onClose } = props;
  const { speed } = view.clock;
  const [first] = useState(
    sealed.deadline_ms ? localMinute(wallAt(props, sealed.deadline_ms)) : "",
  );
  const [when, setWhen] = useState(first);
  const [hours, setHours] = useState(sealed.every_s && sealed.every_s / 3600 / speed);
  const [when_all_in, setAllIn] = useState(!!sealed.when_all_in);
  const ahead = new Date(when).getTime() - campaign.wallNow();
  const deadline_ms = when ? Math.round(campaign.now() + ahead * speed) : 0;
  const schedule: Schedule = {
    deadline_ms: when === first ? undefined : deadline_ms,
    every_s: Math.round((hours ?? 0) * 3600 * speed),
    when_all_in,
  };
  const passed = when !== first && ahead <= 0;
  return (
    <SendDialog
      {...{ campaign, onClose }}
      title={t("schedule")}
      command={passed ? undefined : { type: "schedule", ...schedule }}
    >
      <TextField
        type="datetime-local"
        label={t("deadline")}
        hint={t("deadlineHint")}
        value={when}
        onChange={setWhen}
      />
      {passed && <Notice tone="warn">{t("past")}</Notice>}
      <NumberField label={t("every")} min={0} step="any" value={hours} onChange={setHours} />
      <CheckField label={t("whenAllIn")} value={when_all_in} onChange={setAllIn} />
    </SendDialog>
  );
}
