// A game played at a distance runs on while its server is down. Only a wrong date stops its clock.
import type { Campaign } from "../../lib/campaign";
import { EntryButton } from "../../lib/entry/button";
import { dictionary } from "../../lib/i18n";
import type { View } from "../../lib/protocol";
import { Notice } from "../../lib/ui/notice";

const t = dictionary("common.outage", {
  jumped:
    "The server’s date has jumped, so the clock has stopped. Check the date before you resume.",
  resume: "Resume where it stopped",
});

export function OutageNotice<V extends View>(props: { campaign: Campaign<V>; view: V }) {
  const { campaign, view } = props;
  if (!view.clock.outage || view.finished) return null;
  return (
    <Notice tone="danger" icon="clock">
      <div class="spread">
        <span>{t("jumped")}</span>
        <EntryButton tight campaign={campaign} command={{ type: "resume", seconds: 0 }}>
          {t("resume")}
        </EntryButton>
      </div>
    </Notice>
  );
}
