// Choosing where to go: now, or as a plan for when the turn comes.

import { useState } from "preact/hooks";
import { dictionary, listOf } from "../../../lib/i18n";
import { Dialog } from "../../../lib/ui/dialog";
import { CheckField } from "../../../lib/ui/fields";
import { Icon } from "../../../lib/ui/icon";
import { Notice } from "../../../lib/ui/notice";
import { inOrder, SPACE } from "../chart/model";
import { TableBadge } from "../labels";
import type { Place } from "../view";
import { placeName, playerName, term } from "../words";
import { unit } from "../words/own";
import { useFinder } from "./finder";
import { OrderDialog, orderName } from "./order-dialog";
import { Figure, TimedTitle } from "./parts";
import { type AtPlace, enemiesAt, Marks, PlaceFacts } from "./place";
import { can, order, type Seat, type Seated } from "./seat";
import { Objectives } from "./story";

const t = dictionary("vega.play.move", {
  where: "Where to?",
  wherePlan: "Where to, when your turn comes?",
  stay: "Stay here",
  end: "End my turn on arrival",
  moveNow: "Move here",
  attack: "Go into battle",
  planNow: "Plan this move",
  stayNow: "Plan to stay",
  planned:
    "Secret until your turn, when it is carried out and ends the turn. If the armies there change, you are asked again.",
  stayed: "When your turn comes, it will pass without a move.",
  hostile: "Enemy armies are there: this means battle.",
});

/** A season plays its plans at a deadline, and has its own words for that. */
const ofPlans = ({ season }: Seat, key: "wherePlan" | "planned" | "stayed") =>
  season ? season.t(key) : t(key);

function Destination({ seat, place }: AtPlace) {
  const { view, army } = seat;
  const zone = view.zones[place];
  const foes = zone?.armies.filter((id) => view.armies[id]?.alliance !== army.alliance) ?? [];
  return (
    <button
      type="button"
      class="line play-destination"
      data-to={place}
      onClick={() => seat.start({ kind: "place", place })}
    >
      <TableBadge view={view} id={place} />
      <span>
        <b>{place === army.at ? t("stay") : (zone?.name ?? term("space"))}</b>
        {zone && <Marks brief {...{ seat, place }} />}
        <Objectives seat={seat} zone={place} />
        {enemiesAt(seat, place) > 0 && (
          <small>{listOf(foes.map((id) => playerName(view, id)))}</small>
        )}
      </span>
      {!!zone?.stock && <Figure unit={unit("px", zone.stock)}>{zone.stock}</Figure>}
      <Icon name="next" />
    </button>
  );
}

export function Destinations({ seat }: Seated) {
  const { view, me, army } = seat;
  const [wanted, finder] = useFinder(me.moves.length);
  const zones = inOrder(view.zones).filter(({ id }) => me.moves.includes(id) && wanted(view, id));
  const planets = inOrder(view.planets)
    .map((planet) => ({ ...planet, zones: zones.filter((zone) => zone.planet === planet.id) }))
    .filter((planet) => planet.zones.length > 0);
  const now = can(seat, "move");
  return (
    <Dialog
      title={<TimedTitle seat={seat}>{now ? t("where") : ofPlans(seat, "wherePlan")}</TimedTitle>}
      onClose={() => seat.start()}
    >
      {finder}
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
export function PlaceDialog({
  seat,
  place,
  ...first
}: AtPlace & { take?: boolean; end?: boolean }) {
  const [take, setTake] = useState(first.take ?? true);
  const [end, setEnd] = useState(first.end ?? true);
  const title = placeName(seat.view, place);
  const aim = intent(seat, place);
  const facts = <PlaceFacts asks {...{ seat, place }} />;
  if (!aim) {
    return (
      <Dialog title={title} onClose={() => seat.start()}>
        {facts}
      </Dialog>
    );
  }
  const hostile = enemiesAt(seat, place) > 0;
  const moving = aim === "move";
  const type = moving ? "move" : "plan";
  const command = moving
    ? order(seat, "move", { to: place, take, end_turn: end })
    : order(seat, "plan", { to: aim === "stay" ? aim : place, take });
  // The key gives a move and a plan each a form of its own, should the turn come while one is open.
  return (
    <OrderDialog
      key={type}
      {...{ seat, type, title, command }}
      confirm={t(moving && hostile ? "attack" : `${aim}Now`)}
      kind={moving && hostile ? "danger" : "primary"}
    >
      {facts}
      {!hostile && (
        <div>
          {place !== SPACE && (
            <CheckField label={orderName("take")} value={take} onChange={setTake} />
          )}
          {moving && <CheckField label={t("end")} value={end} onChange={setEnd} />}
        </div>
      )}
      {!moving && hostile && <Notice tone="danger">{t("hostile")}</Notice>}
      {!moving && (
        <Notice icon="lock">{ofPlans(seat, aim === "stay" ? "stayed" : "planned")}</Notice>
      )}
    </OrderDialog>
  );
}
