// What a page shows of its link to the server.
import "./connection.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Campaign } from "../campaign";
import { handOver, movedTo, takeOver } from "../handover";
import { dictionary } from "../i18n";
import type { View, You } from "../protocol";
import { refusalText } from "../refusals";
import { useStore } from "../store";
import { Button, LinkButton } from "./button";
import { Icon } from "./icon";
import { AddressDialog } from "./new-address";
import { PreferenceButtons } from "./preferences";

export const t = dictionary("lib.ui.connection", {
  connecting: "Connecting…",
  lost: "Connection lost",
  lostMore: "This screen is out of date. It reconnects by itself: do not reload.",
  notStoring: "The server cannot store entries",
  notStoringMore: "They wait on this device until it can.",
  refused: "No access",
  wrongKey: "This page needs another key. Scan your card, or type its code.",
  kept: "{n} {n|entry waits|entries wait} on this device, and will be sent once you open your new card here.",
  join: "Type a code",
  newAddress: "New address",
  newAddressHow:
    "If the server has moved, try its name, or type the address that the referees give. It opens in a new tab, with your key and what waits to be sent. If that fails, come back to this one.",
  moved: "This page goes on in another tab",
  movedMore: "You can close this one.",
});

/** Poor wifi is mostly back sooner. */
const CUT_OFF_MS = 5000;

/** A splash any sooner would only flash, and its font would share the wifi with the view. */
const SPLASH_AFTER_MS = 1000;

/** Whether it has been `so` for `ms`. */
function useLasting(so: boolean, ms: number): boolean {
  const [long, setLong] = useState(false);
  useEffect(() => {
    if (!so) return setLong(false);
    const timer = setTimeout(() => setLong(true), ms);
    return () => clearTimeout(timer);
  }, [so]);
  return so && long;
}

export const useCutOff = <V extends View>(campaign: Campaign<V>) =>
  useLasting(useStore(campaign.live.link) === "lost", CUT_OFF_MS);

/** The way to a server that has moved, once the page is cut off: a button, and its dialog. */
export function useNewAddress<V extends View>(campaign: Campaign<V>, how = t("newAddressHow")) {
  const { named } = useStore(campaign.pong) ?? {};
  const cutOff = useCutOff(campaign);
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    setAsking(false);
    movedTo.set(undefined);
  }, [cutOff]);
  const dialog = cutOff && asking && (
    <AddressDialog
      title={t("newAddress")}
      how={how}
      proposed={named === location.origin ? undefined : named}
      go={(origin, tab) => handOver(campaign, origin, tab)}
      onClose={() => setAsking(false)}
    />
  );
  const button = cutOff && <Button onClick={() => setAsking(true)}>{t("newAddress")}</Button>;
  return { button, dialog };
}

/** Nothing while all is well. It takes its place in the flow: put it at the top of the page. */
export function ConnectionBanner<V extends View>({ campaign }: { campaign: Campaign<V> }) {
  const link = useStore(campaign.live.link);
  const { storing = true } = useStore(campaign.pong) ?? {};
  const newAddress = useNewAddress(campaign);
  // A tab that has been given a further entry must not be closed.
  const waiting = useStore(campaign.outbox.entries).some(({ state }) => state === "waiting");
  const moved = useStore(movedTo) && !waiting;
  const trouble = link === "lost" ? (moved ? "moved" : "lost") : !storing && "notStoring";
  if (!trouble) return null;
  return (
    <>
      <div class="connection" role="alert" data-trouble={trouble}>
        <Icon name={trouble === "lost" ? "offline" : "alert"} />
        <p>
          <b>{t(trouble)}</b> <span>{t(`${trouble}More`)}</span>
        </p>
        {newAddress.button}
      </div>
      {newAddress.dialog}
    </>
  );
}

function Splash({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <main class="splash">
      <Icon name="star" />
      <h1>{title}</h1>
      {children}
    </main>
  );
}

function NoAccess<V extends View>({ campaign, why }: { campaign: Campaign<V>; why: string }) {
  const n = useStore(campaign.outbox.entries).filter(({ state }) => state === "waiting").length;
  return (
    <Splash title={t("refused")}>
      <p role="alert">{why}</p>
      {n > 0 && <p>{t("kept", { n })}</p>}
      <LinkButton kind="primary" href="/join">
        {t("join")}
      </LinkButton>
      <div class="row">
        <PreferenceButtons />
      </div>
    </Splash>
  );
}

interface GateProps<V extends View> {
  campaign: Campaign<V>;
  /** Whose key the page needs, if any. */
  needs?: You["role"];
  children(view: V): ComponentChildren;
}

/** Draws the page with each new view, or says why there is none: no link yet, a revoked key. */
export function Connected<V extends View>({ campaign, needs, children }: GateProps<V>) {
  const view = useStore(campaign.view);
  const link = useStore(campaign.live.link);
  const slow = useLasting(!view, SPLASH_AFTER_MS);
  useLayoutEffect(() => takeOver(campaign), []);
  const problem = link === "refused" ? campaign.live.problem : undefined;
  if (problem || (view && needs && campaign.you.value?.role !== needs)) {
    return <NoAccess campaign={campaign} why={problem ? refusalText(problem) : t("wrongKey")} />;
  }
  if (view) return <>{children(view)}</>;
  if (!slow && link !== "lost") return null;
  return (
    <Splash title={t("connecting")}>
      {link === "lost" && <p>{refusalText({ code: "offline", detail: "" })}</p>}
    </Splash>
  );
}
