// The board, with what the open form draws on it.
import { t } from "../words/screens";
import "./board.css";
import type { Id } from "../../../lib/protocol";
import { useStore } from "../../../lib/store";
import { apart, RADIUS } from "../../common/hex";
import { HexMap } from "../../common/hex-map";
import type { AnyView, Token } from "../variant";
import { variantOf } from "../variants";
import { planetsOf, playerName, systemName, unitsText } from "../words/names";
import { Artwork } from "./globe";
import { centreIn, Marks } from "./marks";
import { overlay, selection } from "./overlay";
import { Tile } from "./tile";

function describe(view: AnyView, id: Id, tokens: Token[]): string {
  const fleets = Object.entries(view.systems[id]?.space ?? {});
  return [
    systemName(view, id),
    ...planetsOf(view, id).map(([, { name, owner }]) => `${name} (${playerName(view, owner)})`),
    ...fleets.map(([owner, { units }]) => `${playerName(view, owner)} (${unitsText(units)})`),
    ...tokens.filter(({ system }) => system === id).map(({ label }) => label),
  ].join(" · ");
}

/** On a phone, the systems to zoom to: a few come with their neighbours. */
function closeUp(view: AnyView, focus: Id[] = []): Id[] | undefined {
  if (focus.length === 0 || !matchMedia("(max-width: 35.999rem)").matches) return undefined;
  const centre = (id: Id) => centreIn(view, id);
  const isNear = (id: Id) => focus.some((each) => apart(centre(each), centre(id)) < 2 * RADIUS);
  return focus.length > 3 ? focus : Object.keys(view.systems).filter(isNear);
}

/** With `still`, it is a picture of another moment, which the page's forms leave alone. */
export function Board(props: { view: AnyView; still?: boolean }) {
  const { view, still } = props;
  const variant = variantOf(view);
  const [battles, tokens] = [variant.battles(view), variant.tokens?.(view) ?? []];
  const [live, selected] = [useStore(overlay), useStore(selection)];
  const drawn = still ? {} : live;
  const isOffered = (id: Id) => !drawn.lit || drawn.lit.includes(id);
  const onSelect = (id?: Id) => {
    const taken = id && drawn.onTap && isOffered(id);
    if (taken) drawn.onTap?.(id);
    selection.set(taken ? undefined : id);
  };
  const start = closeUp(view, drawn.focus);
  return (
    <HexMap
      key={start?.join()}
      start={start}
      label={t("board")}
      cells={view.systems}
      draw={(id) => <Tile {...{ view, id }} dim={!isOffered(id) && !drawn.chosen?.includes(id)} />}
      describe={(id) => describe(view, id, tokens)}
      {...(still ? {} : { selected, onSelect })}
      under={<Artwork />}
      over={<Marks {...{ view, drawn, battles, tokens }} />}
    />
  );
}
