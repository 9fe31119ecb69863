// Small pieces that several panels show.
import type { ComponentChildren } from "preact";
import { useNow } from "../../../lib/hooks";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { campaignTime, countdown } from "../../../lib/time";
import { Button } from "../../../lib/ui/button";
import { ArmyTag, Emblem } from "../chart/emblem";
import type { VegaView } from "../view";
import { allianceName, armyName } from "../words";
import { campaign, hasTurn, type Seated, veiled } from "./seat";

export const t = dictionary({
  en: {
    hidden: "Hidden, in case your opponent is looking.",
    show: "Show",
    dismiss: "Understood",
    now: "now {time}",
  },
  fr: {
    hidden: "Masqué, au cas où votre adversaire regarde.",
    show: "Afficher",
    dismiss: "Compris",
    now: "il est {time}",
  },
});

export function AllianceLabel({ view, id }: { view: VegaView; id: Id }) {
  return (
    <span class="play-named">
      <Emblem alliance={view.alliances[id]} /> <span>{allianceName(view, id)}</span>
    </span>
  );
}

export function ArmyLabel(props: { view: VegaView; id: Id; note?: ComponentChildren }) {
  const { view, id, note } = props;
  return (
    <span class="play-named">
      <ArmyTag view={view} id={id} />
      <span>
        {armyName(view, id)}
        {note && <small>{note}</small>}
      </span>
    </span>
  );
}

/** The time left until a moment of the campaign. */
export function Countdown({ until }: { until: number }) {
  return (
    <span class="numeral" role="timer">
      {countdown(until - useNow(campaign))}
    </span>
  );
}

export function TurnTimer({ seat }: Seated) {
  const until = seat.view.round.ends_ms;
  return hasTurn(seat) && until !== undefined ? <Countdown until={until} /> : null;
}

/** A dialog hides the status strip, so its title carries the turn's timer. */
export function TimedTitle({ seat, children }: Seated & { children: ComponentChildren }) {
  return (
    <span class="play-timed">
      <span>{children}</span> <TurnTimer seat={seat} />
    </span>
  );
}

function Now() {
  return <small>{t("now", { time: campaignTime(useNow(campaign, 5000)) })}</small>;
}

export function Veil({ children }: { children: ComponentChildren }) {
  if (!veiled.value) return <>{children}</>;
  return (
    <div class="play-veil">
      <p class="muted">{t("hidden")}</p>
      <Button icon="eye" onClick={() => veiled.set(false)}>
        {t("show")}
      </Button>
    </div>
  );
}

interface CardProps {
  title: string;
  icon?: ComponentChildren;
  /** It lists campaign times, and gives the present one to read them against. */
  dated?: boolean;
  class?: string;
  children: ComponentChildren;
}

export function Card({ title, icon, dated, class: look = "", children }: CardProps) {
  return (
    <section class={`card stack play-card ${look}`}>
      <h2 class="eyebrow play-timed">
        {icon} <span>{title}</span> {dated && <Now />}
      </h2>
      {children}
    </section>
  );
}
