// The timetable's next public entries, for anybody.
import "./sealed-panel.css";
import type { Campaign } from "../../lib/campaign";
import { countdowns } from "../../lib/countdowns";
import { useNow } from "../../lib/hooks";
import type { View } from "../../lib/protocol";
import { countdown, dayAndTime } from "../../lib/time";
import { Icon } from "../../lib/ui/icon";

const SHOWN = 3;
const TWO_DAYS_MS = 2 * 86_400_000;

export function Countdowns<V extends View>({ campaign, view }: { campaign: Campaign<V>; view: V }) {
  useNow(campaign, 1000);
  const now = campaign.wallNow();
  const lines = countdowns(campaign, view)
    .slice(0, SHOWN)
    .map(({ title, leftMs }, index) => (
      <p key={index} class="deadline">
        <Icon name="flag" />
        <span>
          {title} ·{" "}
          <b>{leftMs > TWO_DAYS_MS ? dayAndTime(now + leftMs + 1000, now) : countdown(leftMs)}</b>
        </span>
      </p>
    ));
  return <>{lines}</>;
}
