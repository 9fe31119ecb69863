// The galaxy: who holds what, and over it a race's reach and orders, or a turn's changes.
import "./chart.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Id } from "../../../lib/protocol";
import { tint } from "../../common/colour";
import { Shape } from "../../common/emblem";
import { apart, centreOf, type Hex, hexPath, outlinePath, RADIUS } from "../../common/hex";
import { HexMap } from "../../common/hex-map";
import type { GalaxyView, PublicReport } from "../view";
import { raceName, term } from "../words/terms";
import { Sky, Sun, World } from "./sky";
import { type Owners, presentOwners, sectorsOf } from "./turns";

const CELL = hexPath(RADIUS - 2);
const WALL = hexPath(RADIUS - 8);
const CROWN = "M-11 6V-6L-5.5-1 0-8 5.5-1 11-6V6Z";
const BROKEN_RING = "M-14-11A14 14 0 0 1 14-11M14-1A14 14 0 0 1-14-1";
const INDEPENDENT = "#8895a7";

export const hexOf = (view: GalaxyView, id: Id): Hex => view.sectors[id] ?? { q: 0, r: 0 };

interface CellProps {
  view: GalaxyView;
  id: Id;
  owner?: Id;
  fortified?: boolean;
}

function Face(props: CellProps) {
  const { view, id, owner, fortified } = props;
  const race = view.races[owner ?? ""];
  const capital = race?.capital === id;
  return (
    <g
      class={owner ? "sector sector-held tinted" : "sector"}
      style={owner && tint(race?.colour ?? INDEPENDENT)}
      data-owner={owner}
    >
      <path class="sector-cell" d={CELL} />
      {fortified && <path class="sector-wall" d={WALL} />}
      {fortified && <path class="sector-towers" d={WALL} />}
      {!owner && <Sun {...hexOf(view, id)} />}
      {owner && !race && <path class="sector-free" d={BROKEN_RING} />}
      {race && (
        <g transform={`translate(0 ${capital ? -3 : -7})`}>
          <World {...hexOf(view, id)} radius={capital ? 22 : 18} />
          {capital && <circle class="sector-seat" r={23} />}
          {capital && <path class="sector-crown" d={CROWN} transform="translate(0 -31)" />}
          <g class="sector-ink">
            <Shape of={race} size={capital ? 25 : 20} />
          </g>
        </g>
      )}
      <text class="hex-detail" y={capital ? 36 : 31}>
        {id}
      </text>
    </g>
  );
}

/** Of a thousand cells, only those that change are drawn again. */
function Cell(props: CellProps) {
  const { view, owner, fortified } = props;
  const { colour, capital } = view.races[owner ?? ""] ?? {};
  return useMemo(() => <Face {...props} />, [owner, fortified, colour, capital]);
}

/** A bright border, whose glow falls inward. */
function Territory({ view, race, held }: { view: GalaxyView; race: Id; held: Hex[] }) {
  const { index, colour } = view.races[race] ?? {};
  const border = outlinePath(held);
  return (
    <g class="territory tinted" style={tint(colour)} clip-path={`url(#land${index})`}>
      <clipPath id={`land${index}`}>
        <path d={held.map((hex) => hexPath(RADIUS, centreOf(hex))).join("")} />
      </clipPath>
      <path d={border} stroke-width={34} opacity={0.1} />
      <path d={border} stroke-width={18} opacity={0.18} />
      <path d={border} stroke-width={6} />
    </g>
  );
}

export function describeSector(view: GalaxyView, id: Id, owner?: Id): string {
  const { capital, fortified } = view.sectors[id] ?? {};
  const facts = [
    term("sectorN", { id }),
    raceName(view, owner),
    capital && term("capitalOf", { name: raceName(view, capital) }),
    fortified && term("fortified"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** A ring on each sector that changed hands, and a burst where that took force. */
export function ChangeMarks({
  view,
  changes,
}: { view: GalaxyView } & Pick<PublicReport, "changes">) {
  const marks = changes.map(({ sector, how, to }) => {
    const { x, y } = centreOf(hexOf(view, sector));
    return (
      <g key={`${sector} ${to}`} class="change" transform={`translate(${x} ${y})`}>
        <path class="change-flash" d={CELL} />
        <path class="change-ring" d={hexPath(RADIUS - 7)} />
        {["conquered", "uprising"].includes(how) && (
          <g class="change-fight" transform="translate(26 -24)">
            <circle r={13} />
            <path d="M-6-6 6 6M6-6-6 6M-7 2l5 5M7 2 2 7" />
          </g>
        )}
      </g>
    );
  });
  return <>{marks}</>;
}

interface Props {
  view: GalaxyView;
  /** Of an earlier moment, for which fortifications are not known. */
  owners?: Owners;
  selected?: Id;
  onSelect?(id?: Id): void;
  start?: Id[];
  children?: ComponentChildren;
}

export function Chart({ view, owners: past, children, ...rest }: Props) {
  const owners = past ?? presentOwners(view);
  const distances = Object.values(view.sectors).map((hex) => apart(centreOf(hex), { x: 0, y: 0 }));
  const territories = Object.keys(view.races).map((race) => (
    <Territory
      key={race}
      {...{ view, race }}
      held={sectorsOf(owners, race).map((id) => hexOf(view, id))}
    />
  ));
  return (
    <HexMap
      {...rest}
      label={term("map")}
      cells={view.sectors}
      describe={(id) => describeSector(view, id, owners[id])}
      draw={(id) => (
        <Cell
          {...{ view, id }}
          owner={owners[id]}
          fortified={!past && view.sectors[id]?.fortified}
        />
      )}
      under={<Sky radius={Math.max(...distances) + RADIUS} />}
      over={
        <>
          {territories}
          {children}
        </>
      }
    />
  );
}
