// The chart itself, which comes after the orders: they can be given without it.
import "./main";
import { useNow } from "../../../lib/hooks";
import type { Id } from "../../../lib/protocol";
import { Drawing } from "../chart/drawing";
import { outline } from "../chart/layout";
import type { VegaView } from "../view";
import { campaign, can, type Seated, veiled } from "./seat";

function withoutForecasts(view: VegaView): VegaView {
  const zones = Object.entries(view.zones).map(([id, { forecast: _, ...zone }]) => [id, zone]);
  return { ...view, zones: Object.fromEntries(zones) };
}

interface Props extends Seated {
  planet?: Id;
  pictures?: typeof import("./pictures");
}

export function SeatedChart({ seat, planet, pictures }: Props) {
  const { view, me, army } = seat;
  const drawing = (
    <Drawing
      pictured={pictures?.pictured}
      view={veiled.value ? withoutForecasts(view) : view}
      now={useNow(campaign, 5000)}
      planet={planet}
      marked={[me.army]}
      lit={can(seat, "move") ? me.moves : undefined}
      selected={army.plan && !veiled.value ? [army.plan.to] : undefined}
      onPick={(place) => seat.start({ kind: "place", place })}
    />
  );
  if (!pictures) return drawing;
  return (
    <pictures.Closer {...{ view, planet }} plans={outline(view, planet).planets} on={army.at}>
      {drawing}
    </pictures.Closer>
  );
}
