// A table's scenario and its planet's weather, in the organiser's words.
import { sum } from "../chart/geometry";
import { Glyph } from "../chart/icons";
import type { VegaView, Weather, Zone } from "../view";
import { term } from "../words";
import { field } from "../words/commands";

const WEATHERS: Weather[] = ["clear", "acid_rain", "em_storm", "solar_bombardment"];
/** What a table's sheet has room for, in place of its notes. A line holds more of most texts. */
const [LINES, LETTERS_ON_A_LINE] = [15, 100];

export interface Passage {
  weather?: Weather;
  text: string;
}

const linesOf = ({ text }: Passage) =>
  1 + sum(text.split("\n").map((line) => Math.ceil((line.length || 1) / LETTERS_ON_A_LINE)));

/** Those that fit on the sheet, the lines that they leave, and those for a second one. */
export function passagesOf({ planets, settings }: VegaView, { brief, planet }: Zone) {
  const weathers = planets[planet]?.weather ? WEATHERS : [];
  const all: Passage[] = [
    ...(brief ? [{ text: brief }] : []),
    ...weathers.flatMap((weather) => {
      const text = settings.weather_briefs?.[weather];
      return text ? { weather, text } : [];
    }),
  ];
  const fits = (passages: Passage[]) => sum(passages.map(linesOf)) <= LINES;
  const first = [all, all.filter(({ weather }) => !weather)].find(fits) ?? [];
  return { first, spare: LINES - sum(first.map(linesOf)), rest: all.slice(first.length) };
}

export function Passages({ passages }: { passages: Passage[] }) {
  return passages.map(({ weather, text }) => (
    <div key={weather ?? ""} class="table-passage">
      <h3>
        {weather && <Glyph name={weather} />} {weather ? term(weather) : field("brief")}
      </h3>
      <p>{text}</p>
    </div>
  ));
}
