// Choosing where to go: now, or as a plan for when the turn comes.
import { useState } from "preact/hooks";
import { dictionary } from "../../../lib/i18n";
import { Dialog } from "../../../lib/ui/dialog";
import { CheckField } from "../../../lib/ui/fields";
import { Icon } from "../../../lib/ui/icon";
import { Notice } from "../../../lib/ui/notice";
import { Glyph } from "../chart/icons";
import { inOrder, SPACE } from "../chart/model";
import { tableNumber } from "../chart/names";
import type { Place } from "../view";
import { placeName, term } from "../words";
import { OrderDialog, orderName } from "./order-dialog";
import { TimedTitle } from "./parts";
import { enemiesAt, Occupants, Owner, PlaceFacts } from "./place";
import { can, order, type Seat, type Seated } from "./seat";

const t = dictionary({
  en: {
    where: "Where to?",
    wherePlan: "Where to, when your turn comes?",
    enemies: "{n} {n|enemy|enemies}",
    stay: "Stay here",
    end: "End my turn on arrival",
    go: "Move here",
    attack: "Go into battle",
    plan: "Plan this move",
    planStay: "Plan to stay",
    planned:
      "Secret until your turn, when it is carried out and ends the turn. If the armies there change, you are asked again.",
    stayed: "When your turn comes, it will pass without a move.",
    hostile: "Enemy armies are there: this means battle.",
  },
  fr: {
    where: "Où aller ?",
    wherePlan: "Où aller, à votre tour ?",
    enemies: "{n} {n|ennemi|ennemis}",
    stay: "Rester ici",
    end: "Finir mon tour à l’arrivée",
    go: "Y aller",
    attack: "Aller au combat",
    plan: "Prévoir ce déplacement",
    planStay: "Prévoir de rester",
    planned:
      "Secret jusqu’à votre tour : il s’exécute alors et termine le tour. Si les armées sur place changent, vous déciderez.",
    stayed: "Quand votre tour viendra, il passera sans déplacement.",
    hostile: "Des armées ennemies s’y trouvent : ce sera la bataille.",
  },
});

function Destination({ seat, place }: Seated & { place: Place }) {
  const { view, army } = seat;
  const zone = view.zones[place];
  const enemies = enemiesAt(seat, place);
  return (
    <button
      type="button"
      class="play-destination"
      data-to={place}
      onClick={() => seat.start({ kind: "place", place })}
    >
      <span class="play-table numeral">
        {zone ? tableNumber(place, zone) : <Glyph name="space" />}
      </span>
      <span>
        <b>{place === army.at ? t("stay") : (zone?.name ?? term("space"))}</b>
        {zone && (
          <small class="row">
            <Owner {...{ view, zone }} />
            {zone.features.map((feature) => (
              <span key={feature} class="play-accent">
                <Glyph name={feature} /> {feature === "ct" ? "CT" : term(feature)}
              </span>
            ))}
            {enemies > 0 && (
              <span class="play-danger">
                <Glyph name="battle" /> {t("enemies", { n: enemies })}
              </span>
            )}
          </small>
        )}
      </span>
      {!!zone?.stock && (
        <span class="numeral">
          {zone.stock} <small>PX</small>
        </span>
      )}
      <Icon name="next" />
    </button>
  );
}

export function Destinations({ seat }: Seated) {
  const { view, me, army } = seat;
  const zones = inOrder(view.zones).filter(({ id }) => me.moves.includes(id));
  const planets = inOrder(view.planets)
    .map((planet) => ({ ...planet, zones: zones.filter((zone) => zone.planet === planet.id) }))
    .filter((planet) => planet.zones.length > 0);
  const now = can(seat, "move");
  return (
    <Dialog
      title={<TimedTitle seat={seat}>{t(now ? "where" : "wherePlan")}</TimedTitle>}
      onClose={() => seat.start()}
    >
      {!now && <Destination seat={seat} place={army.at} />}
      {planets.map((planet) => (
        <section key={planet.id}>
          <h3 class="eyebrow">{planet.name}</h3>
          {planet.zones.map(({ id }) => (
            <Destination key={id} seat={seat} place={id} />
          ))}
        </section>
      ))}
      {me.moves.includes(SPACE) && <Destination seat={seat} place={SPACE} />}
    </Dialog>
  );
}

/** What a tap on this place can lead to. */
function intent(seat: Seat, place: Place): "move" | "plan" | "stay" | undefined {
  const reached = seat.me.moves.includes(place);
  if (can(seat, "move")) return reached ? "move" : undefined;
  if (!can(seat, "plan")) return undefined;
  if (place === seat.army.at) return "stay";
  return reached ? "plan" : undefined;
}

/** A place, and the order to go there if one can be given. */
export function PlaceDialog({ seat, place }: Seated & { place: Place }) {
  const [take, setTake] = useState(true);
  const [end, setEnd] = useState(true);
  const title = placeName(seat.view, place);
  const aim = intent(seat, place);
  const facts = (
    <>
      <PlaceFacts {...{ seat, place }} />
      <Occupants {...{ seat, place }} />
    </>
  );
  if (!aim) {
    return (
      <Dialog title={title} onClose={() => seat.start()}>
        {facts}
      </Dialog>
    );
  }
  const hostile = enemiesAt(seat, place) > 0;
  const taking = place !== SPACE && !hostile && (
    <CheckField label={orderName("take")} value={take} onChange={setTake} />
  );
  // The keys give a move and a plan each a form of its own, should the turn come while one is open.
  if (aim === "move") {
    return (
      <OrderDialog
        key="move"
        type="move"
        {...{ seat, title }}
        command={order(seat, "move", { to: place, take, end_turn: end })}
        confirm={t(hostile ? "attack" : "go")}
        kind={hostile ? "danger" : "primary"}
      >
        {facts}
        {!hostile && (
          <div>
            {taking}
            <CheckField label={t("end")} value={end} onChange={setEnd} />
          </div>
        )}
      </OrderDialog>
    );
  }
  return (
    <OrderDialog
      key="plan"
      type="plan"
      {...{ seat, title }}
      command={order(seat, "plan", { to: aim === "stay" ? "stay" : place, take })}
      confirm={t(aim === "stay" ? "planStay" : "plan")}
    >
      {facts}
      {taking}
      {hostile && <Notice tone="danger">{t("hostile")}</Notice>}
      <Notice icon="lock">{t(aim === "stay" ? "stayed" : "planned")}</Notice>
    </OrderDialog>
  );
}
