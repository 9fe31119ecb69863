// Turns its own pages: every army with its chip and table, then the map's key.
import { Fragment, type JSX } from "preact";
import { Emblem } from "../chart/emblem";
import { range } from "../chart/geometry";
import { Glyph } from "../chart/icons";
import { afield, FEATURES, inOrder } from "../chart/model";
import { ems } from "../chart/names";
import type { Feature, VegaView, Weather } from "../view";
import { armyName, term } from "../words";
import { folio, usePage, useRoom } from "./pages";
import { Snug } from "./snug";
import { Whereabouts } from "./turn";
import { t } from "./words";

/** The heights of a row of one line and of two, in rems. */
const [SHORT_ROW, TALL_ROW] = [1.65, 2.3];
const LEAST_ROOM = 4;
const EMS_ON_A_LINE = 12;
const STORMS: Weather[] = ["acid_rain", "em_storm", "solar_bombardment"];

interface Page {
  title: string;
  mark?: JSX.Element;
  rowHeight: number;
  rows: JSX.Element[];
}

function armyPages(view: VegaView): Page[] {
  const armies = afield(view.armies).sort((a, b) => a.name.localeCompare(b.name));
  return inOrder(view.alliances).map((alliance) => {
    const own = armies.filter((army) => army.alliance === alliance.id);
    return {
      title: alliance.name,
      mark: <Emblem alliance={alliance} />,
      rowHeight: own.some(({ id }) => ems(armyName(view, id)) > EMS_ON_A_LINE)
        ? TALL_ROW
        : SHORT_ROW,
      rows: own.map(({ id }) => <Whereabouts key={id} view={view} id={id} />),
    };
  });
}

const sketch = (path: string) => (
  <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
    <path class="glyph-stroke" d={path} />
  </svg>
);

function keyPage(view: VegaView): Page {
  const zones = Object.values(view.zones);
  const row = (picture: JSX.Element, text: string) => (
    <>
      <span class="key-picture">{picture}</span>
      <Snug text={text} />
    </>
  );
  const named = (name: Feature | Weather) => row(<Glyph name={name} />, term(name));
  const weathers = Object.values(view.battles).map(({ weather }) => weather);
  const rows = [
    row(sketch("M12 2a10 10 0 1 0 10 10M10 9l2.5-2v10"), t("keyRing")),
    row(<Glyph name="px" />, t("keyStock")),
    ...FEATURES.filter((name) => zones.some(({ features }) => features.includes(name))).map(named),
    ...(zones.some(({ recovery }) => recovery)
      ? [row(<Glyph name="recovery" />, t("keyRecovery"))]
      : []),
    ...(view.objectives ? [row(<Glyph name="objective" />, t("keyObjective"))] : []),
    ...(zones.some(({ closed }) => closed) ? [row(<Glyph name="closed" />, t("keyClosed"))] : []),
    row(<Glyph name="battle" />, t("keyBattle")),
    row(sketch("M3 11l8-8M3 21 21 3M13 21l8-8"), t("keyHatched")),
    ...STORMS.filter((name) => weathers.includes(name)).map(named),
    row(sketch("M1 4l5 1 6-2 5 2 6-1M1 20l6-1 5 2 6-2 5 1M9 9l6 6M15 9l-6 6"), t("keyWall")),
    row(sketch("M4 15Q12 0 20 15M4 15a2 2 0 1 0 .1 0M20 15a2 2 0 1 0 .1 0"), t("keyLink")),
  ];
  return { title: t("key"), rowHeight: SHORT_ROW, rows };
}

/** Cuts a page into even parts, each at most `room` rems high. */
function split({ rows, ...page }: Page, room: number): Page[] {
  const parts = Math.ceil(rows.length / Math.floor(room / page.rowHeight));
  const edge = (part: number) => Math.ceil((part * rows.length) / parts);
  return range(parts).map((part) => ({ ...page, rows: rows.slice(edge(part), edge(part + 1)) }));
}

const heightOf = ({ rows, rowHeight }: Page) => SHORT_ROW + rows.length * rowHeight;

/** Short lists share a page, which is at most `room` rems high. */
function gather(lists: Page[], room: number): Page[][] {
  const pages: Page[][] = [];
  let left = 0;
  for (const list of lists) {
    if (heightOf(list) > left) {
      pages.push([]);
      left = room;
    }
    pages.at(-1)?.push(list);
    left -= heightOf(list);
  }
  return pages;
}

export function Directory({ view }: { view: VegaView }) {
  const [ref, height] = useRoom<HTMLElement>();
  const room = height - SHORT_ROW;
  const lists = room < LEAST_ROOM ? [] : [...armyPages(view), keyPage(view)];
  const parts = lists.flatMap((list) => split(list, room));
  const pages = view.settings.season ? gather(parts, height) : parts.map((part) => [part]);
  const shown = usePage(pages.length);
  const page = pages[shown] ?? [];
  const tracks = page.map((list) => `auto minmax(0, ${heightOf(list) - SHORT_ROW}fr)`).join(" ");
  return (
    <section
      class="directory"
      ref={ref}
      style={{ gridTemplateRows: tracks }}
      aria-label={t("directory")}
    >
      {page.map(({ mark, title, rows, rowHeight }, place) => (
        <Fragment key={place}>
          <h2 class="wall-row wall-label">
            {mark}
            <Snug text={title} />
            {place === 0 && <span>{folio(shown, pages.length)}</span>}
          </h2>
          <ul key={shown} style={{ "--row": `${rowHeight}rem` }}>
            {rows.map((row, index) => (
              <li class="wall-row" key={index}>
                {row}
              </li>
            ))}
          </ul>
        </Fragment>
      ))}
    </section>
  );
}
