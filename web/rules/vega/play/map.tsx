// The chart: whole on a tablet, and one planet at a time on a phone.
import { useNow } from "../../../lib/hooks";
import { dictionary } from "../../../lib/i18n";
import { Tabs } from "../../../lib/ui/tabs";
import { Chart } from "../chart/chart";
import { isVast } from "../chart/model";
import { usePlanetTabs } from "../chart/planet-tabs";
import type { VegaView } from "../view";
import { field } from "../words/commands";
import { campaign, can, type Seated, veiled } from "./seat";

const t = dictionary("vega.play.map", {
  planets: "[Planets]",
  move: "Tap a lit [zone] to go there.",
  plan: "Tap [a zone] to see it, or to plan a move.",
  look: "Tap [a zone] to see it.",
});

function withoutForecasts(view: VegaView): VegaView {
  const zones = Object.entries(view.zones).map(([id, { forecast: _, ...zone }]) => [id, zone]);
  return { ...view, zones: Object.fromEntries(zones) };
}

export function MapPanel({ seat, ...room }: Seated & { whole: boolean }) {
  const { view, me, army } = seat;
  const whole = room.whole && !isVast(view);
  const planets = usePlanetTabs(view, me.army);
  const hint = (["move", "plan"] as const).find((type) => can(seat, type)) ?? "look";
  return (
    <section class="play-map" aria-label={field("map")}>
      {!whole && <Tabs label={t("planets")} {...planets} />}
      <div class="play-chart">
        <Chart
          view={veiled.value ? withoutForecasts(view) : view}
          now={useNow(campaign, 5000)}
          planet={whole ? undefined : planets.value}
          marked={[me.army]}
          lit={hint === "move" ? me.moves : undefined}
          selected={army.plan && !veiled.value ? [army.plan.to] : undefined}
          onPick={(place) => seat.start({ kind: "place", place })}
        />
      </div>
      <p class="muted small">{t(hint)}</p>
    </section>
  );
}
