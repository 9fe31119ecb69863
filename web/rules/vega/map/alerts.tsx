// What the hall must notice whatever the scene. It takes the ticker's place, and hides nothing else.
import { useEffect, useState } from "preact/hooks";
import { useStore } from "../../../lib/store";
import { useNewAddress } from "../../../lib/ui/connection";
import { Icon } from "../../../lib/ui/icon";
import { useCorrections } from "./log";
import type { Live } from "./scene";
import { Snug } from "./snug";
import { t } from "./words";

const CORRECTION_MS = 15_000;

function useJustCorrected({ view }: Live): boolean {
  const corrections = useCorrections(view);
  const [told, setTold] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setTold(corrections), CORRECTION_MS);
    return () => clearTimeout(timer);
  }, [corrections]);
  return told !== corrections;
}

export function Alert(live: Live) {
  const lost = useStore(live.campaign.live.link) === "lost";
  const storing = useStore(live.campaign.pong)?.storing ?? true;
  const corrected = useJustCorrected(live);
  const newAddress = useNewAddress(live.campaign, t("newAddressHow"));
  const kind = lost ? "lost" : !storing ? "notStoring" : corrected && "corrected";
  if (!kind) return null;
  return (
    <>
      <p class="wall-row wall-alert" role="alert" data-kind={kind}>
        <Icon name={lost ? "offline" : "alert"} />
        <b>{t(kind)}</b>
        <Snug text={t(`${kind}More`)} />
        {newAddress.button}
      </p>
      {newAddress.dialog}
    </>
  );
}
