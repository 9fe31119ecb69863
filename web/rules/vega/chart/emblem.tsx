// The marks of alliances and armies.
import type { Id } from "../../../lib/protocol";
import { tint } from "../../common/colour";
import { type Side, Emblem as SideEmblem } from "../../common/emblem";
import type { ChartView } from "./model";
import { armyTags } from "./names";
import "./emblem.css";

export function Emblem({ alliance }: { alliance?: Side }) {
  return <SideEmblem of={alliance} />;
}

/** The army's chip as it stands on the map. */
export function ArmyTag({ view, id }: { view: Pick<ChartView, "alliances" | "armies">; id: Id }) {
  const alliance = view.alliances[view.armies[id]?.alliance ?? ""];
  return (
    <span class="army-tag tinted" style={tint(alliance?.colour)} aria-hidden="true">
      <Emblem alliance={alliance} />
      {armyTags(view.armies)[id]}
    </span>
  );
}
