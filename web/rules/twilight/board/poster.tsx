// The public board as it stands, to post beside a report.
import { type Poster, SavePoster } from "../../common/poster";
import { moment } from "../panels/waiting";
import type { AnyView } from "../variant";
import { fieldNames } from "../words/commands";
import { sideOf } from "../words/names";
import { Board } from "./board";

function posterOf(view: AnyView): Poster {
  const players = Object.entries(view.players)
    .map(([id, player]) => ({ index: 0, ...player, ...sideOf(view, id) }))
    .sort((a, b) => b.vp - a.vp || a.index - b.index);
  return {
    name: view.name,
    moment: moment(view),
    sides: players.map((player) => ({ ...player, score: `${player.vp} ${fieldNames("vp")}` })),
    map: <Board view={view} still />,
  };
}

export function SaveBoard() {
  return <SavePoster poster={posterOf} />;
}
