// A correction can change an army's PX, its place or its side's PP while the phone is in a pocket.
import { useEffect } from "preact/hooks";
import { useKept } from "../../../lib/entry/bind";
import { fingerprint } from "../../../lib/fingerprint";
import { dictionary } from "../../../lib/i18n";
import { Button } from "../../../lib/ui/button";
import { Notice } from "../../../lib/ui/notice";
import type { News } from "./news";
import { t as parts } from "./parts";
import { campaign, type Seated } from "./seat";

const t = dictionary("vega.play.corrected", {
  corrected:
    "A referee has corrected an earlier entry. Check your position, your [PX] and the [PP].",
});

interface Sighting {
  corrections: number;
  stake: string;
  unread?: boolean;
}

function sighting({ corrections, seat: { view, army } }: News): Sighting {
  // It is stored, so it is mixed with the key, without which nobody can work the PX out.
  const stake = fingerprint([campaign.key, army.px, army.at, view.alliances[army.alliance]?.pp]);
  return { corrections, stake };
}

export function Corrected({ seat, news }: Seated & { news?: News }) {
  // It outlives the page, which a sleeping phone may discard.
  const [seen, keep] = useKept<Sighting>(campaign, `corrected.${seat.me.army}`);
  useEffect(() => {
    if (!news) return;
    const now = sighting(news);
    const before = seen ?? now;
    const touched = before.corrections < now.corrections && before.stake !== now.stake;
    keep({ ...now, unread: before.unread || touched });
  }, [news]);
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
