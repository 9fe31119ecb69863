// The round's order of play; before the first round, the armies as they were enrolled.
import { useContainer } from "../../../lib/ui/size";
import { tint } from "../../common/colour";
import { afield } from "../chart/model";
import { Heading } from "./heading";
import type { Live } from "./scene";
import { Turn, Whereabouts } from "./turn";
import { t } from "./words";

/** A longer order is shown a page at a time, following the turn. */
const PAGE = 60;

export function InitiativeScene({ campaign, view }: Live) {
  const { number, turn, next } = view.round;
  const order = number ? view.round.order : afield(view.armies).map(({ id }) => id);
  const current = turn === undefined ? -1 : order.indexOf(turn);
  const first = Math.floor(Math.max(0, current) / PAGE) * PAGE;
  const shown = order.slice(first, first + PAGE).filter((id) => !view.armies[id]?.retired);
  const columns = Math.max(1, Math.ceil(Math.sqrt(shown.length / 5)));
  const [ref, units] = useContainer<HTMLOListElement>();
  const style = {
    ...units,
    "--columns": `${columns}`,
    "--rows": `${Math.ceil(shown.length / columns) || 1}`,
  };
  const stateOf = (id: string) =>
    id === turn ? "turn" : id === next ? "next" : order.indexOf(id) < current ? "done" : "waiting";
  return (
    <main class="scene scene-initiative">
      <Heading campaign={campaign} view={view} title={t("initiative")} />
      <Turn campaign={campaign} view={view} />
      <ol ref={ref} class="order" style={style}>
        {shown.map((id) => (
          <li
            key={id}
            class="wall-row tinted"
            data-state={stateOf(id)}
            style={tint(view.alliances[view.armies[id]?.alliance ?? ""]?.colour)}
          >
            {number > 0 && <span class="order-place">{order.indexOf(id) + 1}</span>}
            <Whereabouts view={view} id={id} />
          </li>
        ))}
      </ol>
    </main>
  );
}
