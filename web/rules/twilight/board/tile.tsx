// One system on the board: planets above, fleets below, command counters at the top.
import { useMemo } from "preact/hooks";
import type { Id } from "../../../lib/protocol";
import { tint } from "../../common/colour";
import { Shape } from "../../common/emblem";
import { hexPath, type Point, RADIUS } from "../../common/hex";
import { unitList } from "../units";
import type { AnyView } from "../variant";
import type { Planet, Stack, System, Unit } from "../view";
import { planetsOf, sideOf } from "../words/names";
import { Globe, hash, Sky } from "./globe";
import { SILHOUETTES } from "./units";

const TILE = hexPath(RADIUS - 1.2);
const INNER = hexPath(RADIUS - 2.2);
const KINDS_IN_A_ROW = 4;

interface PlateProps {
  view: AnyView;
  owner?: Id;
  kinds: [Unit, number][];
  damaged?: Stack["damaged"];
  y: number;
  height: number;
  room: number;
  marked?: boolean;
}

/** A row of silhouettes and numbers in the owner's colour, shrunk to fit its `room`. */
function Plate({ view, owner, kinds, damaged, y, height, room, marked }: PlateProps) {
  if (kinds.length === 0) return null;
  const side = sideOf(view, owner);
  let width = marked ? 14 : 2;
  const placed = kinds.map(([unit, n]) => {
    const x = width;
    width += 12.5 + 5.5 * `${n}`.length;
    return { unit, n, x };
  });
  width += 1;
  const scale = Math.min(height / 14, room / width);
  return (
    <g
      class="plate tinted"
      style={tint(side?.colour)}
      transform={`translate(${(-width * scale) / 2} ${y}) scale(${scale})`}
    >
      <rect y={-7} width={width} height={14} rx={3.5} />
      {marked && <path class="plate-flag" d="M12-7V7H3.5Q0 7 0 3.5V-3.5Q0-7 3.5-7Z" />}
      <g class="plate-ink">{marked && <Shape of={side} x={6.2} size={8} />}</g>
      {placed.map(({ unit, n, x }) => (
        <g key={unit} class={damaged?.[unit] ? "plate-unit plate-damaged" : "plate-unit"}>
          <path d={SILHOUETTES[unit]} transform={`translate(${x + 5.5} 0) scale(.52)`} />
          {damaged?.[unit] && <path class="plate-crack" d={`M${x + 10}-6l-5 5 3 2-6 5`} />}
          <text x={x + 11.5} y={3.9}>
            {n}
          </text>
        </g>
      ))}
    </g>
  );
}

function World(props: Point & { view: AnyView; id: Id; planet: Planet; scale: number }) {
  const { view, id, planet, x, y, scale } = props;
  const side = sideOf(view, planet.owner);
  const alone = planetsOf(view, planet.system).length === 1;
  return (
    <g
      class="world tinted"
      style={tint(side?.colour)}
      transform={`translate(${x} ${y}) scale(${scale})`}
    >
      <g class={planet.exhausted && "world-spent"}>
        <Globe seed={id} station={planet.station} />
      </g>
      {side && <circle class="world-ring" r={13.6} stroke-dasharray={planet.exhausted && "3 2"} />}
      <text class="world-name hex-detail" font-size={Math.min(6.8, 76 / planet.name.length)}>
        <textPath href="#world-arc" startOffset="50%">
          {planet.name}
        </textPath>
      </text>
      <g class="world-yield hex-detail">
        <rect x={-9.5} y={-4.8} width={19} height={9.6} rx={4.8} />
        <text y={3}>
          <tspan class="resources">{planet.resources}</tspan>
          <tspan> · </tspan>
          <tspan class="influence">{planet.influence}</tspan>
        </text>
      </g>
      {(side || view.markers?.[id]) && (
        <g class="world-badge" transform="translate(12.5 4.5)">
          <circle r={4.4} />
          {side ? <Shape of={side} size={5.4} /> : <text y={2.4}>?</text>}
        </g>
      )}
      <Plate
        {...{ view, owner: planet.owner, damaged: planet.damaged }}
        kinds={unitList(planet.units)}
        y={15}
        height={alone ? 9 : 10}
        room={alone ? 52 : 37.5}
      />
    </g>
  );
}

function Fleets({ view, id, low }: { view: AnyView; id: Id; low: boolean }) {
  const fleets = Object.entries(view.systems[id]?.space ?? {});
  const rows = fleets.flatMap(([owner, { units, damaged }]) => {
    const kinds = unitList(units).reverse();
    const split = fleets.length === 1 && kinds.length > KINDS_IN_A_ROW;
    const cut = split ? Math.ceil(kinds.length / 2) : kinds.length;
    const parts = split ? [kinds.slice(0, cut), kinds.slice(cut)] : [kinds];
    return parts.map((part, at) => ({ owner, damaged, kinds: part, marked: at === 0 }));
  });
  const height = low ? Math.min(14, 24 / rows.length) : Math.min(16, 48 / rows.length);
  const top = low ? 10 : (-rows.length * (height + 1)) / 2;
  return (
    <>
      {rows.map((row, at) => {
        const y = top + (at + 0.5) * (height + 1);
        const room = Math.min(80, 3.4 * (RADIUS - Math.abs(y) - height / 2) + 8);
        return <Plate key={at} {...{ view, y, height, room }} {...row} />;
      })}
    </>
  );
}

function Counters({ view, players = [] }: { view: AnyView; players?: Id[] }) {
  const step = Math.min(10, 30 / players.length);
  return (
    <>
      {players.map((player, at) => (
        <g
          key={player}
          class="counter tinted"
          style={tint(view.players[player]?.colour)}
          transform={`translate(${(at - (players.length - 1) / 2) * step} -41)`}
        >
          <path d={hexPath(5.6)} />
          <Shape of={sideOf(view, player)} size={5.8} />
        </g>
      ))}
    </>
  );
}

function Wormhole({ name, alone, y }: { name: string; alone: boolean; y: number }) {
  return (
    <g
      class="wormhole"
      style={{ "--hue": `${170 + (hash(name) % 5) * 38}` }}
      transform={alone ? `translate(0 ${y}) scale(1.25)` : "translate(-22 30) scale(.56)"}
    >
      <circle r={15} />
      {[0, 60, 120, 180, 240, 300].map((angle) => (
        <path key={angle} d="M0-6.5C6-9 13-5 14.5 3" transform={`rotate(${angle})`} />
      ))}
      <text y={3.6}>{[...name][0]}</text>
    </g>
  );
}

/** Whose colour the tile takes: its fleet's, or else that of the owner of all that is held. */
function holderOf({ space = {} }: System, planets: [Id, Planet][]): Id | undefined {
  const owners = new Set(planets.flatMap(([, { owner }]) => owner ?? []));
  const [first, second] = [Object.keys(space), [...owners]].find((ids) => ids.length > 0) ?? [];
  return second ? undefined : first;
}

interface Props {
  view: AnyView;
  id: Id;
  dim?: boolean;
}

function Drawing({ view, id, dim }: Props) {
  const system = view.systems[id];
  if (!system) return null;
  const planets = planetsOf(view, id);
  const home = Object.values(view.players).find((player) => player.home === id);
  const holder = view.players[holderOf(system, planets) ?? ""] ?? home;
  // Planets move up to make room for a fleet.
  const y = system.space ? -10.5 : -2;
  const scale =
    [system.space ? 1.08 : 1.5, system.space ? 0.95 : 1.03, 0.72][planets.length - 1] ??
    2.2 / planets.length;
  const low = planets.length > 0 || !!system.wormhole;
  return (
    <g class={dim ? "tile tile-dim" : "tile"}>
      <path class="tile-ground" d={TILE} />
      <Sky seed={`${system.q} ${system.r}`} />
      {holder && <path class="tile-held tinted" style={tint(holder.colour)} d={TILE} />}
      {(home || system.start || system.centre) && (
        <path
          class={`tile-rim tinted ${system.centre ? "tile-centre" : ""}`}
          style={tint(home?.colour)}
          stroke-dasharray={home || system.centre ? undefined : "4 3"}
          d={INNER}
        />
      )}
      {system.blocked && <use href="#nova" />}
      {system.face_down && <path class="tile-back" d={TILE} />}
      {system.face_down && !low && (
        <text class="tile-unknown" y={10}>
          ?
        </text>
      )}
      <g class={system.face_down && "tile-peek"}>
        {system.wormhole && <Wormhole name={system.wormhole} alone={planets.length === 0} y={y} />}
        {planets.map(([key, planet], at) => {
          const x = (at - (planets.length - 1) / 2) * 38.5 * scale;
          return <World key={key} id={key} {...{ view, planet, x, y, scale }} />;
        })}
      </g>
      <text class="tile-id hex-detail" y={43}>
        {id.slice(0, 5)}
      </text>
      <Fleets {...{ view, id, low }} />
      {system.markers && (
        <g class="world-badge" style={tint()} transform="translate(24 -31) scale(1.3)">
          <circle r={4.4} />
          <text y={2.4}>?</text>
        </g>
      )}
      <Counters view={view} players={system.activated} />
    </g>
  );
}

/** Most moves change no system, and a patch keeps the objects that it leaves alone. */
export function Tile(props: Props) {
  const { view, id, dim } = props;
  const sides = Object.values(view.players).map(({ colour, home }) => `${colour} ${home}`);
  const inputs = [view.systems[id], view.planets, view.markers, sides.join(), dim];
  return useMemo(() => <Drawing {...props} />, inputs);
}
