// The players' own ranking, which only columns give.
import { EMPTY } from "../../../lib/patch";
import type { Id } from "../../../lib/protocol";
import { ArmyTag } from "../chart/emblem";
import { inOrder } from "../chart/model";
import { dotted } from "../labels";
import type { Army, VegaView } from "../view";
import { playerName } from "../words";
import { columnsOf, decimal } from "./figures";

const UNRANKED = Number.MAX_SAFE_INTEGER;

/** Marks go to people, so the player's name comes first. */
export function PlayerLabel({ view, id, note }: { view: VegaView; id: Id; note: string }) {
  return (
    <span class="label">
      <ArmyTag {...{ view, id }} />
      <span>
        {playerName(view, id)}
        <small>{note}</small>
      </span>
    </span>
  );
}

/** Those with a rank or a mark, the best first. */
export const rankedPlayers = ({ armies }: VegaView) =>
  inOrder(armies)
    .filter(({ rank, marks }) => rank || marks)
    .sort((a, b) => (a.rank ?? UNRANKED) - (b.rank ?? UNRANKED));

/** "Painting 8 · Fair play 4" */
export const marksText = (view: VegaView, { marks = EMPTY }: Army) =>
  dotted(
    ...columnsOf(view).map(({ id, name }) => id in marks && `${name}\u00a0${decimal(marks[id])}`),
  );
