// Turns its own pages: the battles, every army with its chip and table, then the map's key.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useNow } from "../../../lib/hooks";
import { duration } from "../../../lib/time";
import { Emblem } from "../chart/emblem";
import { range } from "../chart/geometry";
import { Glyph } from "../chart/icons";
import { afield, FEATURES, inOrder } from "../chart/model";
import { ems, tableNumber } from "../chart/names";
import { useSize } from "../chart/size";
import type { Battle, Feature, VegaView, Weather } from "../view";
import { planetName, term } from "../words";
import type { Live } from "./scene";
import { Snug } from "./snug";
import { Whereabouts } from "./turn";
import { t } from "./words";

const PAGE_MS = 8000;
/** The heights of a row of one line and of two, in rems. */
const [SHORT_ROW, TALL_ROW] = [1.65, 2.3];
const EMS_ON_A_LINE = 12;
const STORMS: Weather[] = ["acid_rain", "em_storm", "solar_bombardment"];

interface Page {
  title: string;
  mark?: JSX.Element;
  rowHeight: number;
  rows: JSX.Element[];
}

function Age({ campaign, battle }: Pick<Live, "campaign"> & { battle: Battle }) {
  const now = useNow(campaign, 5000);
  const text = battle.begun_ms === undefined ? t("soon") : duration(now - battle.begun_ms);
  return <span class="muted">{text}</span>;
}

function battlePage({ campaign, view }: Live): Page {
  const rows = inOrder(view.zones).flatMap((zone) => {
    const battle = view.battles[zone.id];
    if (!battle) return [];
    const storm = battle.weather !== "clear" && battle.weather;
    const table = tableNumber(zone.id, zone);
    const place = zone.name.includes(table) ? planetName(view, zone.planet) : zone.name;
    return (
      <>
        <span class="battle-table">{table}</span>
        <span class="wall-row battle-sides">
          <Emblem alliance={view.alliances[battle.attacker]} />
          <Glyph name={storm || "battle"} />
          <Emblem alliance={view.alliances[battle.defender]} />
        </span>
        <Snug text={storm ? term(storm) : place} />
        <Age campaign={campaign} battle={battle} />
      </>
    );
  });
  return { title: t("openBattles"), rowHeight: SHORT_ROW, rows };
}

function armyPages(view: VegaView): Page[] {
  const armies = afield(view.armies).sort((a, b) => a.name.localeCompare(b.name));
  return inOrder(view.alliances).map((alliance) => {
    const own = armies.filter((army) => army.alliance === alliance.id);
    return {
      title: alliance.name,
      mark: <Emblem alliance={alliance} />,
      rowHeight: own.some(({ name }) => ems(name) > EMS_ON_A_LINE) ? TALL_ROW : SHORT_ROW,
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

export function Directory({ campaign, view }: Live) {
  const [ref, { height }] = useSize<HTMLElement>();
  const [turned, setTurned] = useState(0);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const room = height / rem - SHORT_ROW;
  const whole = [battlePage({ campaign, view }), ...armyPages(view), keyPage(view)];
  const pages = room < TALL_ROW ? [] : whole.flatMap((page) => split(page, room));
  const shown = turned < pages.length ? turned : 0;
  useEffect(() => {
    const timer = setInterval(() => setTurned(shown + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [shown]);
  const page = pages[shown];
  return (
    <section class="directory" ref={ref} aria-label={t("directory")}>
      {page && (
        <>
          <h2 class="wall-row wall-label">
            {page.mark}
            <Snug text={page.title} />
            <span>
              p. {shown + 1} / {pages.length}
            </span>
          </h2>
          <ul key={shown} style={{ "--row": `${page.rowHeight}rem` }}>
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
