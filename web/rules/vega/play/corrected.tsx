// A correction can change an army's PX, its place or its side's PP while the phone is in a pocket.
import { useEffect } from "preact/hooks";
import { fingerprint } from "../../../lib/fingerprint";
import { useAnswer } from "../../../lib/hooks";
import { dictionary } from "../../../lib/i18n";
import type { Lines } from "../../../lib/protocol";
import { preference, useStore } from "../../../lib/store";
import { Button } from "../../../lib/ui/button";
import { Notice } from "../../../lib/ui/notice";
import { type LogEvent, lastCorrection } from "../words";
import type { Seat, Seated } from "./seat";

const t = dictionary({
  en: {
    corrected: "A referee has corrected an earlier entry. Check your position, your PX and the PP.",
    dismiss: "Understood",
  },
  fr: {
    corrected: "Un arbitre a corrigé une saisie passée. Vérifiez votre position, vos PX et les PP.",
    dismiss: "Compris",
  },
});

interface Sighting {
  holder: string;
  corrections: string;
  stake: string;
  unread?: boolean;
}

/** It outlives the page, which a sleeping phone may discard. The next card's takes its place. */
const last = preference<Sighting | undefined>("corrected", undefined);

/** The whole log is asked, since a correction soon leaves the view's latest lines. */
function useSighting({ campaign, view, army }: Seat, holder: string): Sighting | undefined {
  // It is stored, so it is mixed with the key, without which nobody can work the PX out.
  const stake = fingerprint([campaign.key, army.px, army.at, view.alliances[army.alliance]?.pp]);
  const load = async () => {
    const latest = await campaign.ask<Lines<LogEvent>>("log", { type: "corrected", limit: 1 });
    return { holder, corrections: fingerprint(latest), stake };
  };
  return useAnswer(load, [stake, lastCorrection(view)]).value;
}

export function Corrected({ seat }: Seated) {
  const holder = `${seat.campaign.id} ${seat.me.army}`;
  const now = useSighting(seat, holder);
  useEffect(() => {
    if (!now) return;
    const before = last.value?.holder === holder ? last.value : now;
    const touched = before.corrections !== now.corrections && before.stake !== now.stake;
    last.set({ ...now, unread: before.unread || touched });
  }, [now]);
  const seen = useStore(last);
  if (seen?.holder !== holder || !seen.unread) return null;
  return (
    <div class="play-corrected" role="status">
      <Notice icon="history">
        <span>{t("corrected")}</span>
        <Button onClick={() => last.set({ ...seen, unread: false })}>{t("dismiss")}</Button>
      </Notice>
    </div>
  );
}
