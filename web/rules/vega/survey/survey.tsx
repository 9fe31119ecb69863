// The map beside the panel that edits it: in the editor before the event, and on the desk in play.
import "./survey.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Id } from "../../../lib/protocol";
import { Chart } from "../chart/chart";
import type { ChartView } from "../chart/model";

/** The chosen zone's borders. While `linking`, a tap on the map opens or closes one. */
export interface Bordering {
  linking: boolean;
  onLink(): void;
  onBorder(other: Id): void;
}

interface Props {
  /** With the edits made so far. */
  view: ChartView;
  chosen?: Id;
  /** Without it, the map is only looked at. */
  onChoose?(zone?: Id): void;
  onBorder?(other: Id): void;
  children(bordering: Bordering): ComponentChildren;
}

export function Survey({ view, chosen, onChoose, onBorder = () => {}, children }: Props) {
  const [linkingFrom, link] = useState<Id>();
  const linking = chosen !== undefined && linkingFrom === chosen;
  const planet = view.zones[chosen ?? ""]?.planet;
  const lit = Object.keys(view.zones).filter((id) => view.zones[id]?.planet === planet);
  const pick = (id: Id) => {
    if (linking && id !== chosen) return onBorder(id);
    link(undefined);
    if (!linking) onChoose?.(id !== chosen && id in view.zones ? id : undefined);
  };
  const onLink = () => link(linking ? undefined : chosen);
  return (
    <div class="survey">
      <div class="survey-chart">
        <Chart
          view={view}
          selected={chosen === undefined ? undefined : [chosen]}
          lit={linking ? lit : undefined}
          onPick={linking || onChoose ? pick : undefined}
        />
      </div>
      {children({ linking, onLink, onBorder })}
    </div>
  );
}
