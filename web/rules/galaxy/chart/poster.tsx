// The public map as one turn left it, to post beside that turn's report.
import { type Poster, SavePoster } from "../../common/poster";
import type { GalaxyView } from "../view";
import { term } from "../words/terms";
import { ChangeMarks, Chart } from "./chart";
import { loadTurns, ownersAt, sectorsOf, type Turn } from "./turns";

function posterOf(view: GalaxyView, turns: Turn[], n: number): Poster {
  const owners = ownersAt(view, turns, n);
  const changes = turns.find(({ report }) => report.turn === n)?.report.changes ?? [];
  const sides = Object.entries(view.races)
    .map(([id, race]) => ({ ...race, held: sectorsOf(owners, id).length }))
    .sort((a, b) => b.held - a.held || a.index - b.index);
  return {
    name: view.name,
    moment: term("turnN", { n }),
    sides: sides.map((side) => ({ ...side, score: `${side.held}` })),
    map: (
      <Chart {...{ view, owners }}>
        <ChangeMarks {...{ view, changes }} />
      </Chart>
    ),
  };
}

export function SaveChart({ turn }: { turn: number }) {
  return (
    <SavePoster<GalaxyView>
      poster={async (view, keyless) => posterOf(view, await loadTurns(keyless, false), turn)}
    />
  );
}
