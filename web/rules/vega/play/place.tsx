// What is known of a zone, or of space.

import { dictionary } from "../../../lib/i18n";
import { Glyph, type GlyphName } from "../chart/icons";
import { afield } from "../chart/model";
import { AllianceLabel, ArmyLabel, dotted } from "../labels";
import type { Place, Zone } from "../view";
import { playerNote, term } from "../words";
import { field } from "../words/commands";
import { heading, unit } from "../words/own";
import { Countdown, Figures } from "./parts";
import { type Seat, type Seated, veiled } from "./seat";
import { Objectives, Scenario } from "./story";

const t = dictionary("vega.play.place", {
  unclaimed: "Unclaimed",
  stock: "Stock",
  next: "Production",
  recovery: "{px} [PX] to recover in battle",
  forecast: "Forecast: {weather}",
  battle: "Battle",
  enemies: "{n} {n|enemy|enemies}",
  carries: "carries {px} [PX]",
  inSpace:
    "[From space] you can [space:land on>reach] any [zone]. Armies here may intercept enemy shipments.",
});

export type AtPlace = Seated & { place: Place };

/** How many a move there would mean battle with. An id may be any word, even "constructor". */
export const enemiesAt = ({ me }: Seat, place: Place) =>
  new Map(Object.entries(me.enemies)).get(place) ?? 0;

function Production({ seat, zone }: Seated & { zone: Zone }) {
  const next = zone.yield !== 0 && !seat.view.finished ? zone.next_ms : undefined;
  return (
    <Figures
      figures={[
        [t("stock"), zone.stock, unit("px", zone.stock)],
        [
          field("yield"),
          `${zone.yield ?? "?"}${zone.bonus ? ` + ${zone.bonus}` : ""}`,
          unit("px", zone.bonus ? undefined : zone.yield),
        ],
        [t("next"), next === undefined ? "—" : <Countdown key="next" until={next} />],
      ]}
    />
  );
}

/** With `brief`, only what bears on the choice of a destination. */
export function Marks({ seat, place, brief }: AtPlace & { brief?: boolean }) {
  const { view } = seat;
  const { owner, features = [], recovery, forecast, closed } = view.zones[place] ?? {};
  const n = enemiesAt(seat, place);
  const mark = (glyph: GlyphName, text: string, tone = "") => (
    <span class={`chip ${tone}`}>
      <Glyph name={glyph} /> {text}
    </span>
  );
  const weather = !brief && !veiled.value && forecast;
  return (
    <span class="row">
      {closed && <span class="chip tone-warn">{field("closed")}</span>}
      <span class="chip">{owner ? <AllianceLabel view={view} id={owner} /> : t("unclaimed")}</span>
      {features.map((name) =>
        mark(name, brief && name === "ct" ? heading("ct") : term(name), "tone-info"),
      )}
      {brief && n > 0 && mark("battle", t("enemies", { n }), "tone-danger")}
      {!brief && view.battles[place] && mark("battle", t("battle"), "tone-danger")}
      {!brief && !!recovery && mark("recovery", t("recovery", { px: recovery }))}
      {weather && mark(weather, t("forecast", { weather: term(weather) }))}
    </span>
  );
}

/** In space there may be dozens of armies, which only one who `asks` is shown. */
export function PlaceFacts({ seat, place, asks }: AtPlace & { asks?: boolean }) {
  const zone = seat.view.zones[place];
  return (
    <>
      {zone ? <Marks {...{ seat, place }} /> : <p class="muted">{t("inSpace")}</p>}
      <Objectives seat={seat} zone={place} />
      {zone && <Production {...{ seat, zone }} />}
      <Scenario seat={seat} zone={place} />
      {(zone || asks) && <Occupants {...{ seat, place }} />}
    </>
  );
}

/** The other armies there, with the PX of those that have revealed them. */
function Occupants({ seat: { view, me }, place }: AtPlace) {
  const others = afield(view.armies).filter(({ id, at }) => at === place && id !== me.army);
  if (others.length === 0) return null;
  return (
    <ul class="plain-list play-list">
      {others.map(({ id, px }) => {
        const carried = px !== undefined && !veiled.value && t("carries", { px });
        return (
          <li key={id}>
            <ArmyLabel {...{ view, id }} note={dotted(playerNote(view, id), carried)} />
          </li>
        );
      })}
    </ul>
  );
}
