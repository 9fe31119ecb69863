// V17: an objective's moment. It is campaign time, which one may give as a time of day.
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Campaign } from "../../../../lib/campaign";
import { faultWords } from "../../../../lib/faults";
import { dictionary } from "../../../../lib/i18n";
import { calendar, campaignTime, duration } from "../../../../lib/time";
import { runBy, runsAhead, whenRun } from "../../../../lib/timetable/running";
import { CampaignTimeField, InstantField } from "../../../../lib/ui/instant-field";
import { instantOf } from "../../../../lib/zone";
import type { VegaView } from "../../view";
import { bound, type Editor } from "./editor";

const t = dictionary("vega.referee.commands.deadline", {
  campaign: "Deadline, in campaign time",
  date: "Deadline",
  now: "It is {now}.",
  ahead: "That is after {time} more of play.",
  day: "Or as a time of day",
  dayHint: "Planned breaks and closed hours are allowed for. Any other pause puts it off.",
});

/** A form's view has the time of its last change alone, and lacks the breaks if it is veiled. */
type Timed = Pick<Campaign<VegaView>, "now" | "wallNow" | "view">;
export const Clocks = createContext<Timed | undefined>(undefined);

const MINUTE = 60_000;

export function Deadline(props: Editor<"objective" | "set_objective">) {
  const { speed, now_ms } = props.view.clock;
  const clocks = useContext(Clocks);
  const now = clocks?.now() ?? now_ms;
  const { value, onChange } = bound(props).number("at_ms");
  // A date that is being typed passes through others, which must not empty its box.
  const [typed, setTyped] = useState<{ instant?: string; at_ms?: number }>();
  const hint =
    value !== undefined && value > now
      ? t("ahead", { time: duration(value - now + MINUTE / 2) })
      : t("now", { now: campaignTime(now) });
  const label = t(calendar ? "date" : "campaign");
  const box = <CampaignTimeField required {...{ label, value, onChange, hint }} />;
  if (!clocks || calendar) return box;
  const runs = () => runsAhead(clocks.view.value ?? props.view, clocks.wallNow());
  if (runs().length === 0) return box;
  const due = value && whenRun(runs(), (value - now) / speed);
  const wall = due && Math.round(due / MINUTE) * MINUTE;
  const instant =
    typed && typed.at_ms === value ? typed.instant : wall ? instantOf(wall) : undefined;
  const atTimeOfDay = (next?: string) => {
    const ahead = runBy(runs(), Date.parse(next ?? "")) * speed;
    const at_ms = ahead > 0 ? Math.round(clocks.now() + ahead) : undefined;
    setTyped({ instant: next, at_ms });
    onChange(at_ms);
  };
  return (
    <>
      {box}
      <InstantField
        label={t("day")}
        hint={t("dayHint")}
        value={instant}
        fault={instant && value === undefined ? faultWords("in_the_past") : undefined}
        onChange={atTimeOfDay}
      />
    </>
  );
}
