// The chart: whole on a tablet, and one planet at a time on a phone.
import { useEffect, useState } from "preact/hooks";
import { useNow } from "../../../lib/hooks";
import { dictionary } from "../../../lib/i18n";
import { Tabs } from "../../../lib/ui/tabs";
import { Chart } from "../chart/chart";
import { inOrder } from "../chart/model";
import { can, type Seated, veiled } from "./seat";

const t = dictionary({
  en: {
    map: "Map",
    planets: "Planets",
    move: "Tap a lit zone to go there.",
    plan: "Tap a zone to see it, or to plan a move.",
    look: "Tap a zone to see it.",
  },
  fr: {
    map: "Carte",
    planets: "Planètes",
    move: "Touchez une zone éclairée pour y aller.",
    plan: "Touchez une zone pour la voir ou prévoir d’y aller.",
    look: "Touchez une zone pour la voir.",
  },
});

export function MapPanel({ seat, whole }: Seated & { whole: boolean }) {
  const { view, me, army } = seat;
  const planets = inOrder(view.planets).map(({ id, name }) => ({ value: id, label: name }));
  const home = view.zones[army.at]?.planet;
  const [planet, setPlanet] = useState(home ?? planets[0]?.value ?? "");
  useEffect(() => {
    if (home) setPlanet(home);
  }, [home]);
  const hint = (["move", "plan"] as const).find((type) => can(seat, type)) ?? "look";
  return (
    <section class="play-map" aria-label={t("map")}>
      {!whole && <Tabs label={t("planets")} tabs={planets} value={planet} onChange={setPlanet} />}
      <div class="play-chart">
        <Chart
          view={view}
          now={useNow(seat.campaign, 5000)}
          planet={whole ? undefined : planet}
          marked={[me.army]}
          lit={hint === "move" ? me.moves : undefined}
          selected={army.plan && !veiled.value ? [army.plan.to] : undefined}
          onPick={(place) => seat.start({ kind: "place", place })}
        />
      </div>
      <p class="muted">{t(hint)}</p>
    </section>
  );
}
