// A correction can change an army's PX, its place or its side's PP while the phone is in a pocket.
import { useEffect, useRef, useState } from "preact/hooks";
import { dictionary } from "../../../lib/i18n";
import { Button } from "../../../lib/ui/button";
import { Notice } from "../../../lib/ui/notice";
import { useCorrections } from "../map/log";
import type { Seated } from "./seat";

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

export function Corrected({ seat: { view, army } }: Seated) {
  const corrections = useCorrections(view);
  const stake = JSON.stringify([army.px, army.at, view.alliances[army.alliance]?.pp]);
  const last = useRef({ corrections, stake });
  const [shown, show] = useState(false);
  useEffect(() => {
    if (corrections !== last.current.corrections && stake !== last.current.stake) show(true);
    last.current = { corrections, stake };
  }, [corrections, stake]);
  if (!shown) return null;
  return (
    <div class="play-corrected" role="status">
      <Notice icon="history">
        <span>{t("corrected")}</span>
        <Button onClick={() => show(false)}>{t("dismiss")}</Button>
      </Notice>
    </div>
  );
}
