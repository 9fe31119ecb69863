// The map's panel: whole on a tablet, and one planet at a time on a phone.
// What its two late parts share is imported here, or it would be a third.
import "../../../lib/ui/size";
import "../chart/routes";
import "../chart/words";
import { useEffect } from "preact/hooks";
import { dictionary } from "../../../lib/i18n";
import { later } from "../../../lib/later";
import { imageOf } from "../../../lib/pictures";
import { useStore } from "../../../lib/store";
import { Tabs } from "../../../lib/ui/tabs";
import { isVast } from "../chart/model";
import { usePlanetTabs } from "../chart/planet-tabs";
import type { VegaView } from "../view";
import { field } from "../words/commands";
import { can, type Seated } from "./seat";

const t = dictionary("vega.play.map", {
  planets: "[Planets]",
  move: "Tap a lit [zone] to go there.",
  plan: "Tap [a zone] to see it, or to plan a move.",
  look: "Tap [a zone] to see it.",
  coming: "The map is on its way…",
});

const chart = later(() => import("./chart"));
const pictureParts = later(() => import("./pictures"));

const hasPicture = (planets: VegaView["planets"]) =>
  Object.values(planets).some(({ picture }) => picture);

/** Once the orders are drawn, fetches the chart and then its pictures, while there is wifi. */
export function useMapAhead({ planets }: VegaView): void {
  const here = useStore(chart);
  useEffect(() => {
    chart.load();
    if (hasPicture(planets)) pictureParts.load();
    if (here) for (const { picture } of Object.values(planets)) imageOf(picture);
  }, [here, planets]);
}

export function MapPanel({ seat, ...room }: Seated & { whole: boolean }) {
  const { view, me } = seat;
  const whole = room.whole && !isVast(view);
  const planets = usePlanetTabs(view, me.army);
  const hint = (["move", "plan"] as const).find((type) => can(seat, type)) ?? "look";
  const SeatedChart = useStore(chart)?.SeatedChart;
  const pictures = useStore(pictureParts);
  return (
    <section class="play-map" aria-label={field("map")}>
      {!whole && planets.tabs.length > 1 && <Tabs label={t("planets")} {...planets} />}
      <div class="play-chart">
        {SeatedChart && (pictures || !hasPicture(view.planets)) ? (
          <SeatedChart {...{ seat, pictures }} planet={whole ? undefined : planets.value} />
        ) : (
          <p class="muted">{t("coming")}</p>
        )}
      </div>
      <p class="muted small">{t(hint)}</p>
    </section>
  );
}
