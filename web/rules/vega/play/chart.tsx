// The chart itself, which comes after the orders: they can be given without it.
import "./main";
import { useNow } from "../../../lib/hooks";
import type { Id } from "../../../lib/protocol";
import { Chart } from "../chart/chart";
import { Closer } from "../chart/closer";
import type { VegaView } from "../view";
import { campaign, can, type Seated, veiled } from "./seat";

function withoutForecasts(view: VegaView): VegaView {
  const zones = Object.entries(view.zones).map(([id, { forecast: _, ...zone }]) => [id, zone]);
  return { ...view, zones: Object.fromEntries(zones) };
}

export function SeatedChart({ seat, planet }: Seated & { planet?: Id }) {
  const { view, me, army } = seat;
  return (
    <Closer view={view} planet={planet} on={army.at}>
      <Chart
        view={veiled.value ? withoutForecasts(view) : view}
        now={useNow(campaign, 5000)}
        planet={planet}
        marked={[me.army]}
        lit={can(seat, "move") ? me.moves : undefined}
        selected={army.plan && !veiled.value ? [army.plan.to] : undefined}
        onPick={(place) => seat.start({ kind: "place", place })}
      />
    </Closer>
  );
}
