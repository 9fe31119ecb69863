// A correction can change an army's PX, its place or its side's PP while the phone is in a pocket.
import { useEffect } from "preact/hooks";
import { useKept } from "../../../lib/entry/bind";
import { fingerprint } from "../../../lib/fingerprint";
import { useAnswer } from "../../../lib/hooks";
import { dictionary } from "../../../lib/i18n";
import { Button } from "../../../lib/ui/button";
import { Notice } from "../../../lib/ui/notice";
import { lastCorrection } from "../words";
import { t as parts } from "./parts";
import { campaign, type Seat, type Seated } from "./seat";

const t = dictionary("vega.play.corrected", {
  corrected: "A referee has corrected an earlier entry. Check your position, your PX and the PP.",
});

interface Sighting {
  corrections: string;
  stake: string;
  unread?: boolean;
}

/** The whole log is asked, since a correction soon leaves the view's latest lines. */
function useSighting({ view, army }: Seat): Sighting | undefined {
  // It is stored, so it is mixed with the key, without which nobody can work the PX out.
  const stake = fingerprint([campaign.key, army.px, army.at, view.alliances[army.alliance]?.pp]);
  const load = async () => {
    const latest = await campaign.ask("log", { type: "corrected", limit: 1 });
    return { corrections: fingerprint(latest), stake };
  };
  return useAnswer(load, [stake, lastCorrection(view)]).value;
}

export function Corrected({ seat }: Seated) {
  const now = useSighting(seat);
  // It outlives the page, which a sleeping phone may discard.
  const [seen, keep] = useKept<Sighting>(campaign, `corrected.${seat.me.army}`);
  useEffect(() => {
    if (!now) return;
    const before = seen ?? now;
    const touched = before.corrections !== now.corrections && before.stake !== now.stake;
    keep({ ...now, unread: before.unread || touched });
  }, [now]);
  if (!seen?.unread) return null;
  return (
    <div class="play-corrected" role="status">
      <Notice icon="history">
        <span>{t("corrected")}</span>
        <Button onClick={() => keep({ ...seen, unread: false })}>{parts("dismiss")}</Button>
      </Notice>
    </div>
  );
}
