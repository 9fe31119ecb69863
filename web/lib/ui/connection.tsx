// What a page shows of its link to the server.
import "./connection.css";
import type { ComponentChildren } from "preact";
import type { Campaign } from "../campaign";
import { dictionary } from "../i18n";
import type { View, You } from "../protocol";
import { refusalText } from "../refusals";
import { useStore } from "../store";
import { LinkButton } from "./button";
import { Icon } from "./icon";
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
});

/** Nothing while all is well. It takes its place in the flow: put it at the top of the page. */
export function ConnectionBanner<V extends View>({ campaign }: { campaign: Campaign<V> }) {
  const link = useStore(campaign.live.link);
  const storing = useStore(campaign.pong)?.storing ?? true;
  const trouble = link === "lost" ? "lost" : !storing && "notStoring";
  if (!trouble) return null;
  return (
    <div class="connection" role="alert" data-trouble={trouble}>
      <Icon name={trouble === "lost" ? "offline" : "alert"} />
      <p>
        <b>{t(trouble)}</b> <span>{t(`${trouble}More`)}</span>
      </p>
    </div>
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
  const problem = link === "refused" ? campaign.live.problem : undefined;
  if (problem || (view && needs && campaign.you.value?.role !== needs)) {
    return <NoAccess campaign={campaign} why={problem ? refusalText(problem) : t("wrongKey")} />;
  }
  if (view) return <>{children(view)}</>;
  return (
    <Splash title={t("connecting")}>
      {link === "lost" && <p>{refusalText({ code: "offline", detail: "" })}</p>}
    </Splash>
  );
}
