// A race's reach and its orders, drawn on the map.
import type { Id } from "../../../lib/protocol";
import { apart, centreOf, hexPath, outlinePath, type Point, RADIUS } from "../../common/hex";
import { hexOf } from "../chart/chart";
import type { Order } from "../view";
import type { Draft } from "./draft";

/** Where in a cell each kind of order shows, and its sign. */
const BADGES: Partial<Record<Order["do"], Point & { sign?: string }>> = {
  expand: { x: 25, y: -24 },
  fortify: { x: 25, y: -24, sign: "M0-7 6-5V1Q5 5 0 7-5 5-6 1V-5Z" },
  spy: { x: -25, y: -24, sign: "M-8 0Q0-10 8 0 0 10-8 0M0-1V1" },
  cede: { x: -29, y: 12, sign: "M-6 0H6M1-5 6 0 1 5" },
};

/** From the race's nearest sector. */
function Arrow({ draft: { view, options }, sector }: { draft: Draft; sector: Id }) {
  const to = centreOf(hexOf(view, sector));
  const [from = to] = options.sectors.own
    .map((id) => centreOf(hexOf(view, id)))
    .sort((a, b) => apart(a, to) - apart(b, to));
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const tip = apart(from, to) - 20;
  const d = `M20-2L${tip - 16}-5v-7L${tip} 0l-16 12v-7L20 2Z`;
  return (
    <path class="order-arrow" d={d} transform={`translate(${from.x} ${from.y}) rotate(${angle})`} />
  );
}

function Marks({ draft }: { draft: Draft }) {
  const { view, options, orders } = draft;
  const wavesOn = (sector: Id) =>
    orders
      .filter((order) => order.do === "expand" && order.sector === sector)
      .reduce((sum, { waves = 1 }) => sum + waves, 0);
  const within = new Set([...options.sectors.own, ...options.sectors.reach]);
  const beyond = Object.keys(view.sectors).filter((id) => !within.has(id));
  const veil = beyond.map((id) => hexPath(RADIUS, centreOf(hexOf(view, id))));
  const marks = orders.map((order, index) => {
    const [badge, { sector }] = [BADGES[order.do], order];
    if (!badge || !sector) return null;
    const { x, y } = centreOf(hexOf(view, sector));
    return (
      <g key={index}>
        {order.do === "expand" && <Arrow {...{ draft, sector }} />}
        <g class="order-badge" transform={`translate(${x + badge.x} ${y + badge.y})`}>
          <circle r={13} />
          {badge.sign ? <path d={badge.sign} /> : <text y={7}>{wavesOn(sector)}</text>}
        </g>
      </g>
    );
  });
  return (
    <>
      <path class="beyond-reach" d={veil.join("")} />
      <path class="reach-edge" d={outlinePath([...within].map((id) => hexOf(view, id)))} />
      {marks}
    </>
  );
}

/** To spread on the Chart. */
export const draftOnChart = (draft: Draft) => ({ children: <Marks draft={draft} /> });
