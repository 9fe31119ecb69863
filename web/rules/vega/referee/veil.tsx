// V14: players stand at the desk to point at a move or hand in a score, and read over a shoulder.
import type { ComponentChildren } from "preact";
import { dictionary } from "../../../lib/i18n";
import type { Id, Problem } from "../../../lib/protocol";
import { preference, useStore } from "../../../lib/store";
import { Button } from "../../../lib/ui/button";
import { CheckField } from "../../../lib/ui/fields";
import type { Army, VegaView, Zone } from "../view";

const t = dictionary({
  en: {
    hide: "Hide secrets",
    hint: "PX, plans, forecasts and unclaimed yields, for when players can see this screen.",
    hidden: "Hidden",
    why: "Hidden, in case a player is looking.",
    show: "Show secrets",
  },
  fr: {
    hide: "Masquer les secrets",
    hint: "PX, plans, prévisions et rendements inconnus, quand des joueurs voient cet écran.",
    hidden: "Masqué",
    why: "Masqué, au cas où un joueur regarde.",
    show: "Afficher les secrets",
  },
});

export const veiled = preference("desk.veiled", false);

export const useVeiled = () => useStore(veiled);

export const hiddenText = () => t("hidden");

/** A figure that the veil may have taken out of the view. */
export const figure = (amount?: number) => amount ?? "••";

const each = <T,>(record: Record<Id, T>, change: (item: T) => T) =>
  Object.fromEntries(Object.entries(record).map(([id, item]) => [id, change(item)]));

/** A forecast leaves its key behind, by which a round's form knows where weather is rolled. */
function publicZone(zone: Zone): Zone {
  const known = { ...zone, yield: zone.owner ? zone.yield : undefined };
  return zone.forecast ? { ...known, forecast: undefined } : known;
}

function publicArmy(army: Army): Army {
  return { ...army, px: army.reveal === "everyone" ? army.px : undefined, plan: undefined };
}

/** The whole desk is drawn from this, so that no part of it can forget to hide a secret. */
export function throughVeil(view: VegaView): VegaView {
  if (!veiled.value) return view;
  return {
    ...view,
    zones: each(view.zones, publicZone),
    armies: each(view.armies, publicArmy),
    log: Object.fromEntries(Object.entries(view.log).filter(([, event]) => !event.secret)),
  };
}

/** The server's own words for a refusal may give the figure that falls short. */
export const withoutFigures = (problem?: Problem) =>
  veiled.value && problem && problem.code !== "invalid" ? { ...problem, detail: "" } : problem;

/** For what is read from the server apart from the view, and is secrets through and through. */
export function Veil({ children }: { children: ComponentChildren }) {
  if (!useVeiled()) return <>{children}</>;
  return (
    <div class="desk-curtain">
      <p class="muted">{t("why")}</p>
      <Button icon="eye" onClick={() => veiled.set(false)}>
        {t("show")}
      </Button>
    </div>
  );
}

export function VeilField() {
  return (
    <CheckField
      label={t("hide")}
      hint={t("hint")}
      value={useVeiled()}
      onChange={(on) => veiled.set(on)}
    />
  );
}

export function VeilButton() {
  const on = useVeiled();
  return (
    <Button
      class="desk-veil"
      icon={on ? "eye-off" : "eye"}
      label={t("hide")}
      aria-pressed={on}
      onClick={() => veiled.set(!on)}
    />
  );
}
