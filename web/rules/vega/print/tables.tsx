// The sheet that lies on each gaming table all weekend. Everybody reads it: it holds no yield.
import "./tables.css";
import { useMemo } from "preact/hooks";
import type { Id } from "../../../lib/protocol";
import { Chart } from "../chart/chart";
import { Glyph, type GlyphName } from "../chart/icons";
import { type ChartView, inOrder } from "../chart/model";
import { tableNumber } from "../chart/names";
import { PlaceLabel } from "../labels";
import type { VegaView, Zone } from "../view";
import { placeName, planetName, term } from "../words";
import { field } from "../words/commands";
import { Blanks, periodText, Sheet } from "./parts";
import { Passages, passagesOf } from "./scenario";
import { t } from "./words";

const MAP_SIZE = { width: 520, height: 560 };

/** The map before play. It is built from what may be shown, so that no secret can slip in. */
function bareMap(view: VegaView): ChartView {
  const zones = inOrder(view.zones).map(({ id, index, name, planet, adjacent, features, x, y }) => [
    id,
    { index, name, planet, adjacent, features, x, y, stock: 0 },
  ]);
  const planets = inOrder(view.planets).map(({ id, index, name, picture }) => [
    id,
    { index, name, picture },
  ]);
  return {
    ...{ alliances: {}, armies: {}, battles: {}, settings: view.settings },
    zones: Object.fromEntries(zones),
    planets: Object.fromEntries(planets),
  };
}

function Facts({ view, zone }: { view: VegaView; zone: Zone }) {
  const { features, recovery, adjacent } = zone;
  const particular = (glyph: GlyphName, name: string, text: string) => (
    <div key={glyph} class="particular">
      <h3>
        <Glyph name={glyph} /> {name}
      </h3>
      <p>{text}</p>
    </div>
  );
  return (
    <div class={features.length + adjacent.length / 4 > 3 ? "table-facts crowded" : "table-facts"}>
      <div class="table-yield">
        <h3>{field("yield")}</h3>
        <p>
          <span class="write-here" /> {t("every", { period: periodText(view.settings) })}
        </p>
        <p class="muted">{t("yieldHow")}</p>
      </div>
      {features.map((name) => particular(name, term(name), t(name)))}
      {!!recovery && particular("recovery", t("recoveryName"), t("recovery", { n: recovery }))}
      <div>
        <h3>{t("neighbours")}</h3>
        <p class="row table-neighbours">
          {adjacent.map((id) => (
            <PlaceLabel key={id} view={view} id={id} />
          ))}
          {adjacent.length === 0 && t("noNeighbours")}
        </p>
      </div>
    </div>
  );
}

function TableSheet({
  view,
  map,
  zone,
}: {
  view: VegaView;
  map: ChartView;
  zone: Zone & { id: Id };
}) {
  const { first, spare, rest } = passagesOf(view, zone);
  const rows = first.length ? Math.floor(spare / 2) - 1 : 7;
  const number = tableNumber(zone.id, zone);
  return (
    <>
      <Sheet class="table-sheet">
        <p class="clip sheet-campaign">{view.name}</p>
        <header class="line">
          <span class="table-number numeral">{number}</span>
          <div>
            <p class="eyebrow table-planet">
              {t("planet", { name: planetName(view, zone.planet) })}
            </p>
            <h2 class={zone.name.length > 36 ? "long" : undefined}>{zone.name}</h2>
          </div>
        </header>
        <Facts view={view} zone={zone} />
        <Chart view={map} planet={zone.planet} selected={[zone.id]} size={MAP_SIZE} />
        <div class="table-notes">
          <Passages passages={first} />
          {rows > 1 && (
            <>
              <p class="eyebrow">{t("notes")}</p>
              <Blanks columns={[t("time"), field("army"), t("happened"), t("stock")]} rows={rows} />
            </>
          )}
        </div>
      </Sheet>
      {rest.length > 0 && (
        <Sheet flowing class="table-overleaf">
          <p class="clip sheet-campaign">{view.name}</p>
          <h2>{placeName(view, zone.id)}</h2>
          <Passages passages={rest} />
        </Sheet>
      )}
    </>
  );
}

export function TableSheets({ view, only }: { view: VegaView; only?: Id }) {
  const bare = bareMap(view);
  const map = useMemo(() => bare, [JSON.stringify(bare)]);
  const zones = inOrder(view.zones).filter(({ id }) => !only || id === only);
  return zones.map((zone) => <TableSheet key={zone.id} {...{ view, map, zone }} />);
}
