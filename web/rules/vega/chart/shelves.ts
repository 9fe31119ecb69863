// Sets pictures in rows, as large as they will go, and leaves the round planets their share.
import { type Box, least, range, type Size, sum } from "./geometry";

const widthOf = (row: Size[]) => sum(row.map(({ width }) => width));
const heightOf = (row: Size[]) => Math.max(...row.map(({ height }) => height));

/** The rows, in reading order, that allow the largest scale. */
function shelve(sizes: Size[], box: Size) {
  const options = range(sizes.length).map((more) => {
    const edge = (row: number) => Math.floor((row * sizes.length) / (more + 1));
    const rows = range(more + 1).map((row) => sizes.slice(edge(row), edge(row + 1)));
    const [width, height] = [Math.max(...rows.map(widthOf)), sum(rows.map(heightOf))];
    return { rows, scale: Math.min(box.width / width, box.height / height) };
  });
  return least(options, ({ scale }) => -scale);
}

function boxesOf(sizes: Size[], box: Box): Box[] {
  const { rows, scale } = shelve(sizes, box);
  let bottom = box.y + (box.height - sum(rows.map(heightOf)) * scale) / 2;
  return rows.flatMap((row) => {
    const middle = bottom + (heightOf(row) * scale) / 2;
    let right = box.x + (box.width - widthOf(row) * scale) / 2;
    bottom += heightOf(row) * scale;
    return row.map((size) => {
      const [width, height] = [size.width * scale, size.height * scale];
      right += width;
      return { x: right - width, y: middle - height / 2, width, height };
    });
  });
}

/** The ways to cut a box in two, side by side or one above the other. */
function cuts(box: Box) {
  return range(39).flatMap((step) => {
    const [width, height] = [(box.width * (step + 1)) / 40, (box.height * (step + 1)) / 40];
    return [
      { own: { ...box, width }, rest: { ...box, x: box.x + width, width: box.width - width } },
      { own: { ...box, height }, rest: { ...box, y: box.y + height, height: box.height - height } },
    ];
  });
}

/** A box for each picture, and the `rest` for the planets. Sizes are in proportion to each other. */
export function share(pictures: Size[], planets: Size[], sky: Box): { boxes: Box[]; rest: Box } {
  if (!planets.length) return { boxes: boxesOf(pictures, sky), rest: sky };
  const { own, rest } = least(
    cuts(sky),
    (cut) => -Math.min(shelve(pictures, cut.own).scale, shelve(planets, cut.rest).scale),
  );
  return { boxes: boxesOf(pictures, own), rest };
}
