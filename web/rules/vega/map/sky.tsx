// Scenery. It is drawn once and never moves.
import { imageOf, type Picture, useArrivals } from "../../../lib/pictures";
import { parse } from "../../common/colour";
import { dice, range } from "../chart/geometry";
import { airOf, useSurface } from "../chart/surface";

const roll = dice(3);
const FIELDS = [
  { count: 420, width: 1.1, opacity: 0.35 },
  { count: 110, width: 1.8, opacity: 0.5 },
  { count: 22, width: 2.8, opacity: 0.7 },
].map(({ count, width, opacity }) => {
  const dots = range(count).map(
    () => `M${(roll() * 1920).toFixed()} ${(roll() * 1080).toFixed()}h0`,
  );
  return <path key={count} d={dots.join("")} stroke-width={width} opacity={opacity} />;
});

export function Stars() {
  return (
    <svg
      class="wall-stars"
      viewBox="0 0 1920 1080"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {FIELDS}
    </svg>
  );
}

/** The first world, or its picture, rising in a corner of the scene. */
export function Horizon({ picture }: { picture?: Picture }) {
  useArrivals();
  const painted = useSurface(0, innerHeight / 2);
  const surface = imageOf(picture)?.src ?? painted;
  const style = {
    "--air": parse(airOf(0)).join(),
    backgroundImage: surface && `url(${surface})`,
  };
  return <div class="wall-horizon" style={style} />;
}
