// The board, with what the open form draws on it.
import "./board.css";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { useStore } from "../../../lib/store";
import { tint } from "../../common/colour";
import { Shape } from "../../common/emblem";
import { apart, centreOf, hexPath, type Point, RADIUS } from "../../common/hex";
import { HexMap } from "../../common/hex-map";
import type { AnyView } from "../variant";
import { planetsOf, playerName, sideOf, systemName, unitsText } from "../words/names";
import { Artwork } from "./globe";
import { type Overlay, overlay, selection } from "./overlay";
import { Tile } from "./tile";

const t = dictionary({
  en: {
    board: "The board",
  },
  fr: {
    board: "Le plateau",
  },
  ru: {
    board: "Игровое поле",
  },
  de: {
    board: "Das Spielfeld",
  },
});

function describe(view: AnyView, id: Id): string {
  const fleets = Object.entries(view.systems[id]?.space ?? {});
  return [
    systemName(view, id),
    ...planetsOf(view, id).map(([, { name, owner }]) => `${name} (${playerName(view, owner)})`),
    ...fleets.map(([owner, { units }]) => `${playerName(view, owner)} (${unitsText(units)})`),
  ].join(" · ");
}

/** It starts and ends short of the centres, so as not to hide what is there. */
function routePath(points: Point[]): string {
  const drawn = points.map((point, at) => {
    const other = at === 0 ? points[1] : at === points.length - 1 ? points[at - 1] : undefined;
    if (!other) return point;
    const share = (at === 0 ? 22 : 34) / (apart(point, other) || 1);
    return { x: point.x + (other.x - point.x) * share, y: point.y + (other.y - point.y) * share };
  });
  return `M${drawn.map(({ x, y }) => `${x} ${y}`).join("L")}`;
}

function Marks({ view, drawn, battles }: { view: AnyView; drawn: Overlay; battles: Id[] }) {
  const centre = (id: Id) => centreOf(view.systems[id] ?? { q: 0, r: 0 });
  const rings = (name: string, ids: Id[] = []) =>
    ids.map((id) => <path key={id} class={name} d={hexPath(RADIUS - 2, centre(id))} />);
  return (
    <>
      {rings("ring-lit", drawn.lit)}
      {rings("ring-chosen", drawn.chosen)}
      {rings("ring-battle", battles)}
      {battles.map((id) => (
        <g
          key={id}
          class="clash"
          transform={`translate(${centre(id).x + 36} ${centre(id).y - 30})`}
        >
          <circle r={9} />
          <path d="M-4.5-4.5 5 5M4.5-4.5-5 5M1.5 4.5 4.5 1.5M-1.5 4.5-4.5 1.5" />
        </g>
      ))}
      {drawn.routes?.map((route, at) => (
        <path key={at} class="route" d={routePath(route.map(centre))} marker-end="url(#arrow)" />
      ))}
      {Object.entries(drawn.tags ?? {}).map(([id, { text, player }]) => {
        const side = sideOf(view, player);
        const half = 3.4 * text.length + (side ? 12 : 6);
        return (
          <g
            key={id}
            class="tag tinted"
            style={tint(side?.colour ?? "#ffc15c")}
            transform={`translate(${centre(id).x} ${centre(id).y + 36})`}
          >
            <rect x={-half} y={-8} width={2 * half} height={16} rx={8} />
            <Shape of={side} x={9 - half} size={9} />
            <text x={side ? 6 : 0} y={4.4}>
              {text}
            </text>
          </g>
        );
      })}
    </>
  );
}

/** On a phone, the systems to zoom to: a few come with their neighbours. */
function closeUp({ systems }: AnyView, focus: Id[] = []): Id[] | undefined {
  if (focus.length === 0 || !matchMedia("(width < 36rem)").matches) return undefined;
  const centre = (id: Id) => centreOf(systems[id] ?? { q: 0, r: 0 });
  const isNear = (id: Id) => focus.some((each) => apart(centre(each), centre(id)) < 2 * RADIUS);
  return focus.length > 3 ? focus : Object.keys(systems).filter(isNear);
}

/** With `still`, it is a picture of another moment, which the page's forms leave alone. */
export function Board(props: { view: AnyView; battles?: Id[]; still?: boolean }) {
  const { view, battles = [], still } = props;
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
      describe={(id) => describe(view, id)}
      {...(still ? {} : { selected, onSelect })}
      under={<Artwork />}
      over={<Marks {...{ view, drawn, battles }} />}
    />
  );
}
