// What is known of a zone, or of space.
import { dictionary } from "../../../lib/i18n";
import { Glyph } from "../chart/icons";
import { afield, SPACE } from "../chart/model";
import type { Place, VegaView, Zone } from "../view";
import { term } from "../words";
import { AllianceLabel, ArmyLabel, Countdown } from "./parts";
import { type Seat, type Seated, veiled } from "./seat";

const t = dictionary({
  en: {
    unclaimed: "Unclaimed",
    stock: "Stock",
    yield: "Yield",
    next: "Production",
    recovery: "{px} PX to recover in battle",
    forecast: "Forecast: {weather}",
    battle: "Battle",
    carries: "carries {px} PX",
    inSpace: "From space you can land on any zone. Armies here may intercept enemy shipments.",
  },
  fr: {
    unclaimed: "Zone libre",
    stock: "Stock",
    yield: "Rendement",
    next: "Production",
    recovery: "{px} PX à récupérer en bataille",
    forecast: "Prévision : {weather}",
    battle: "Bataille",
    carries: "transporte {px} PX",
    inSpace:
      "Depuis l’espace, on atterrit sur n’importe quelle zone, et on peut intercepter les expéditions ennemies.",
  },
});

const armiesAt = (view: VegaView, place: Place) =>
  afield(view.armies).filter(({ at }) => at === place);

/** Those with whom a move there would mean battle. */
export function enemiesAt({ view, army }: Seat, place: Place): number {
  if (place === SPACE) return 0;
  return armiesAt(view, place).filter(({ alliance }) => alliance !== army.alliance).length;
}

export function Owner({ view, zone }: { view: VegaView; zone: Zone }) {
  return zone.owner ? <AllianceLabel view={view} id={zone.owner} /> : t("unclaimed");
}

function Figures({ seat, zone }: Seated & { zone: Zone }) {
  const produces = zone.yield !== 0 && !seat.view.finished;
  return (
    <dl class="play-figures">
      <div>
        <dt>{t("stock")}</dt>
        <dd class="numeral">
          {zone.stock} <small>PX</small>
        </dd>
      </div>
      <div>
        <dt>{t("yield")}</dt>
        <dd class="numeral">
          {zone.yield ?? "?"} {!!zone.bonus && `+ ${zone.bonus}`} <small>PX</small>
        </dd>
      </div>
      <div>
        <dt>{t("next")}</dt>
        <dd class="numeral">
          {produces && zone.next_ms !== undefined ? <Countdown until={zone.next_ms} /> : "—"}
        </dd>
      </div>
    </dl>
  );
}

function Marks({ view, zone, fought }: { view: VegaView; zone: Zone; fought: boolean }) {
  return (
    <div class="row">
      <span class="chip">
        <Owner {...{ view, zone }} />
      </span>
      {fought && (
        <span class="chip tone-danger">
          <Glyph name="battle" /> {t("battle")}
        </span>
      )}
      {zone.features.map((feature) => (
        <span key={feature} class="chip tone-info">
          <Glyph name={feature} /> {term(feature)}
        </span>
      ))}
      {!!zone.recovery && (
        <span class="chip">
          <Glyph name="recovery" /> {t("recovery", { px: zone.recovery })}
        </span>
      )}
      {zone.forecast && !veiled.value && (
        <span class="chip">
          <Glyph name={zone.forecast} /> {t("forecast", { weather: term(zone.forecast) })}
        </span>
      )}
    </div>
  );
}

export function PlaceFacts({ seat, place }: Seated & { place: Place }) {
  const { view } = seat;
  const zone = view.zones[place];
  if (!zone) return <p class="muted">{t("inSpace")}</p>;
  return (
    <>
      <Marks {...{ view, zone }} fought={!!view.battles[place]} />
      <Figures {...{ seat, zone }} />
    </>
  );
}

/** The other armies there, with the PX of those that have revealed them. */
export function Occupants({ seat: { view, me }, place }: Seated & { place: Place }) {
  const others = armiesAt(view, place).filter(({ id }) => id !== me.army);
  if (others.length === 0) return null;
  return (
    <ul class="play-list">
      {others.map(({ id, commander, px }) => {
        const carried = px !== undefined && !veiled.value && t("carries", { px });
        return (
          <li key={id}>
            <ArmyLabel {...{ view, id }} note={[commander, carried].filter(Boolean).join(" · ")} />
          </li>
        );
      })}
    </ul>
  );
}
