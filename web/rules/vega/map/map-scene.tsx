// The scene that stays up all day: the map, with standings and the turn beside it.
import { useNow } from "../../../lib/hooks";
import { Chart } from "../chart/chart";
import { clamp } from "../chart/geometry";
import { isVast } from "../chart/model";
import { Directory } from "./directory";
import { Effects } from "./effects";
import { Heading } from "./heading";
import { hasRoll } from "./lineup";
import { useFreshLines } from "./log";
import { Ranking } from "./ranking";
import { Roll } from "./roll";
import type { Live } from "./scene";
import { Turn } from "./turn";
import "./map-scene.css";

function LiveChart({ campaign, view }: Live) {
  // A ring has 120 steps, and nothing else on the map follows the clock.
  const step = (view.settings.period_s * 1000) / 120 / (view.clock.speed || 1);
  const now = useNow(campaign, clamp(step, 500, 10_000));
  const lines = useFreshLines(view);
  return (
    <Chart
      view={view}
      now={now}
      sparse={isVast(view)}
      marked={view.round.turn ? [view.round.turn] : []}
      overlay={(layout, arranged) => (
        <Effects view={view} layout={layout} arranged={arranged} lines={lines} />
      )}
    />
  );
}

export function MapScene({ campaign, view }: Live) {
  return (
    <main class="scene scene-map">
      <LiveChart campaign={campaign} view={view} />
      <div class="stack sidebar">
        <Heading campaign={campaign} view={view} />
        <Ranking view={view} />
        <Turn campaign={campaign} view={view} byPlayer={hasRoll(view)} />
        {hasRoll(view) && <Roll campaign={campaign} view={view} />}
        <Directory view={view} />
      </div>
    </main>
  );
}
