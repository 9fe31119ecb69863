// What lies over the tiles: rings, routes, tags, and the variant's tokens.
import type { Id } from "../../../lib/protocol";
import { tint } from "../../common/colour";
import { Shape } from "../../common/emblem";
import { apart, centreOf, hexPath, type Point, RADIUS } from "../../common/hex";
import type { AnyView, Token } from "../variant";
import { sideOf } from "../words/names";
import type { Overlay, Route } from "./overlay";

const NOBODYS = "#ffc15c";

const GLYPHS: Record<Token["glyph"], string> = {
  closed: "M-3-.5H3V3.5H-3ZM-1.8-.5V-2a1.8 1.8 0 0 1 3.6 0V-.5",
  readiness: "M-3 0 0-3 3 0M-3 3.2 0 .2 3 3.2",
  person: "M0-3.6a1.7 1.7 0 1 0 .01 0ZM-3 3.2a3 2.6 0 0 1 6 0",
};

export const centreIn = ({ systems }: AnyView, id: Id) => centreOf(systems[id] ?? { q: 0, r: 0 });

const shift = ({ x, y }: Point, right = 0, down = 0) => `translate(${x + right} ${y + down})`;

function toward(from: Point, to: Point, length: number): Point {
  const share = length / (apart(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** It starts and ends short of the centres, so as not to hide what is there. */
function Arrow({ view, through, player = "" }: Route & { view: AnyView }) {
  const points = through.map((id) => centreIn(view, id));
  const [[first, second], [before, last]] = [points, points.slice(-2)];
  if (!first || !second || !before || !last) return null;
  const tip = toward(last, before, 34);
  const drawn = [toward(first, second, 22), ...points.slice(1, -1), tip];
  const line = `M${drawn.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  const angle = (Math.atan2(last.y - before.y, last.x - before.x) * 180) / Math.PI;
  return (
    <g class="tinted" style={tint(view.players[player]?.colour ?? NOBODYS)}>
      <path class="route-edge" d={line} />
      <path class="route-head" d="M-4-6 9 0-4 6Z" transform={`${shift(tip)} rotate(${angle})`} />
      <path class="route" d={line} />
    </g>
  );
}

function Tag({ view, id, text, player }: { view: AnyView; id: Id; text: string; player?: Id }) {
  const side = sideOf(view, player);
  const half = 3.4 * text.length + (side ? 12 : 6);
  return (
    <g
      class="tag tinted"
      style={tint(side?.colour ?? NOBODYS)}
      transform={shift(centreIn(view, id), 0, 36)}
    >
      <rect x={-half} y={-8} width={2 * half} height={16} rx={8} />
      <Shape of={side} x={9 - half} size={9} />
      <text x={side ? 6 : 0} y={4.4}>
        {text}
      </text>
    </g>
  );
}

/** Down a system's left edge. */
function Tokens({ view, tokens }: { view: AnyView; tokens: Token[] }) {
  const drawn = tokens.map((token, at) => {
    const peers = tokens.filter(({ system }) => system === token.system);
    const down = peers.indexOf(token) * Math.min(13.5, 54 / peers.length) - 26;
    return (
      <g
        key={at}
        class="token tinted"
        style={tint(view.players[token.player ?? ""]?.colour)}
        transform={shift(centreIn(view, token.system), -38, down)}
      >
        <circle r={6.4} />
        <path d={GLYPHS[token.glyph]} />
      </g>
    );
  });
  return <>{drawn}</>;
}

export function Marks(props: { view: AnyView; drawn: Overlay; battles: Id[]; tokens: Token[] }) {
  const { view, drawn, battles, tokens } = props;
  const rings = (name: string, ids: Id[] = []) =>
    ids.map((id) => <path key={id} class={name} d={hexPath(RADIUS - 2, centreIn(view, id))} />);
  return (
    <>
      {rings("ring-lit", drawn.lit)}
      {rings("ring-chosen", drawn.chosen)}
      {rings("ring-battle", battles)}
      <Tokens {...{ view, tokens }} />
      {battles.map((id) => (
        <g key={id} class="clash" transform={shift(centreIn(view, id), 36, -30)}>
          <circle r={9} />
          <path d="M-4.5-4.5 5 5M4.5-4.5-5 5M1.5 4.5 4.5 1.5M-1.5 4.5-4.5 1.5" />
        </g>
      ))}
      {drawn.routes?.map((route, at) => (
        <Arrow key={at} view={view} {...route} />
      ))}
      {Object.entries(drawn.tags ?? {}).map(([id, tag]) => (
        <Tag key={id} {...{ view, id }} {...tag} />
      ))}
    </>
  );
}
