// A campaign of 37 territories on a picture.
import { png } from "./pictures.mjs";
import { HALL_FILE } from "./tablet.mjs";

/** A PNG in base64. `paint` gives the RGBA of a place, from 0 to 1 each way. */
export function painted(width, height, paint) {
  const pixels = Array.from({ length: width * height }, (_, at) =>
    paint((at % width) / width, at / width / height),
  );
  return png(width, height, Buffer.from(pixels.flat())).toString("base64");
}

const ring = (colour) => (x, y) => [
  ...colour,
  Math.abs(Math.hypot(x - 0.5, y - 0.5) - 0.33) < 0.12 ? 255 : 0,
];

/** The first two alliances have their own emblems, a black ring and a white one. */
export function picturedCampaign(map = painted(300, 200, (x, y) => [x * 255, 160, y * 255, 255])) {
  const places = Array.from({ length: 37 }, (_, index) => {
    const [radius, angle] = [Math.sqrt((index + 0.5) / 37), index * 2.4];
    return {
      x: Math.round(500 + 440 * radius * Math.cos(angle)),
      y: Math.round(500 + 430 * radius * Math.sin(angle)),
    };
  });
  const apart = (a, b) => Math.hypot((a.x - b.x) * 1.5, a.y - b.y);
  const { alliances, armies } = HALL_FILE;
  return {
    ruleset: "vega",
    name: "The Marches",
    pictures: {
      map,
      dark: painted(32, 32, ring([0, 0, 0])),
      pale: painted(32, 32, ring([255, 255, 255])),
    },
    alliances: alliances.map((each, index) => ({ ...each, emblem: ["dark", "pale"][index] })),
    planets: [{ id: "marches", name: "The Marches", picture: "map" }],
    zones: places.map((place, index) => ({
      id: `${index + 1}`,
      name: `Territory ${index + 1}`,
      planet: "marches",
      yield: 1 + (index % 5),
      adjacent: places.flatMap((other, at) =>
        at !== index && apart(place, other) < 205 ? `${at + 1}` : [],
      ),
      features: [["ct"], [], [], ["spaceport"], [], [], []][index % 7],
      ...place,
    })),
    armies: armies.slice(0, 18).map(({ at: _, ...army }, index) => ({
      ...army,
      alliance: alliances[index % alliances.length].id,
    })),
  };
}
