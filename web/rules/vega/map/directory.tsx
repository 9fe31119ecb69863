// Turns its own pages: every army with its chip and table, alliance by alliance, then the map's key.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Emblem } from "../chart/emblem";
import { range } from "../chart/geometry";
import { Glyph, type GlyphName } from "../chart/icons";
import { afield, inOrder } from "../chart/model";
import { useSize } from "../chart/size";
import type { Feature, VegaView } from "../view";
import { term } from "../words";
import { Whereabouts } from "./turn";
import { t } from "./words";

const PAGE_MS = 8000;
const ROW_REM = 1.5;
const FEATURES: Feature[] = ["ct", "spaceport", "comms", "weather"];

interface Page {
  title: JSX.Element;
  rows: JSX.Element[];
}

function armyPages(view: VegaView): Page[] {
  const armies = afield(view.armies).sort((a, b) => a.name.localeCompare(b.name));
  return inOrder(view.alliances).map((alliance) => ({
    title: (
      <>
        <Emblem alliance={alliance} /> {alliance.name}
      </>
    ),
    rows: armies
      .filter((army) => army.alliance === alliance.id)
      .map(({ id }) => <Whereabouts key={id} view={view} id={id} />),
  }));
}

const sketch = (path: string) => (
  <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
    <path class="glyph-stroke" d={path} />
  </svg>
);

function keyPage(view: VegaView): Page {
  const zones = Object.values(view.zones);
  const glyph = (name: GlyphName) => <Glyph name={name} />;
  const entries: [JSX.Element, string | false][] = [
    [sketch("M12 2a10 10 0 1 0 10 10M10 9l2.5-2v10"), t("keyRing")],
    [glyph("px"), t("keyStock")],
    ...FEATURES.map((name): [JSX.Element, string | false] => [
      glyph(name),
      zones.some(({ features }) => features.includes(name)) && term(name),
    ]),
    [glyph("recovery"), zones.some(({ recovery }) => recovery) && t("keyRecovery")],
    [glyph("battle"), t("keyBattle")],
    [sketch("M1 4l5 1 6-2 5 2 6-1M1 20l6-1 5 2 6-2 5 1M9 9l6 6M15 9l-6 6"), t("keyWall")],
    [sketch("M4 15Q12 0 20 15M4 15a2 2 0 1 0 .1 0M20 15a2 2 0 1 0 .1 0"), t("keyLink")],
  ];
  const row = ([picture, text]: (typeof entries)[number]) => (
    <>
      <span class="key-picture">{picture}</span>
      <span class="one-line">{text}</span>
    </>
  );
  return { title: <>{t("key")}</>, rows: entries.filter(([, text]) => text).map(row) };
}

/** Cuts a page that is too long into even parts. */
function split({ title, rows }: Page, most: number): Page[] {
  const parts = Math.ceil(rows.length / most);
  const edge = (part: number) => Math.ceil((part * rows.length) / parts);
  return range(parts).map((part) => ({ title, rows: rows.slice(edge(part), edge(part + 1)) }));
}

export function Directory({ view }: { view: VegaView }) {
  const [ref, { height }] = useSize<HTMLElement>();
  const [turned, setTurned] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurned((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const most = Math.floor(height / rem / ROW_REM) - 1;
  const pages =
    most < 2 ? [] : [...armyPages(view), keyPage(view)].flatMap((page) => split(page, most));
  const shown = turned % pages.length;
  const page = pages[shown];
  return (
    <section class="directory" ref={ref} aria-label={t("directory")}>
      {page && (
        <>
          <h2 class="wall-label">
            <span class="one-line">{page.title}</span>
            <span>
              {shown + 1} / {pages.length}
            </span>
          </h2>
          <ul>
            {page.rows.map((row, index) => (
              <li class="wall-row" key={index}>
                {row}
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
