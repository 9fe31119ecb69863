// What a player may ask of the referees: a game, a break, or to lend a contingent.

import { useState } from "preact/hooks";
import { listOf } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { NumberField } from "../../../lib/ui/fields";
import { ArmyLabel, dotted, PlaceLabel } from "../labels";
import { playerName, playerNote } from "../words";
import { useFinder } from "./finder";
import { metText } from "./hall";
import { t } from "./hall-words";
import { OrderDialog } from "./order-dialog";
import { useChoice } from "./parts";
import { order, type Seat, type Seated } from "./seat";

/** No id is empty. */
const ANYONE = "";

export function AskDialog({ seat }: Seated) {
  const { view, me } = seat;
  // A list that changed with the hall would move under the finger. The server refuses a late choice.
  const [opponents] = useState(me.opponents);
  const options = opponents.map((opponent) => {
    const id = opponent.army;
    const keen = view.armies[id]?.asks?.opponent === me.army && t("wantsYou");
    const note = dotted(playerNote(view, id), keen, metText(opponent));
    return { value: id, label: <ArmyLabel {...{ view, id, note }} /> };
  });
  const anyone = { value: ANYONE, label: t("anyone") };
  const [opponent, choice] = useChoice(t("against"), [anyone, ...options], ANYONE);
  const command = order(seat, "ask", { for: "game", ...(opponent && { opponent }) });
  return (
    <OrderDialog {...{ seat, command }} type="ask" confirm={t("send")}>
      <p>{t("askWhy")}</p>
      {options.length > 0 && choice}
    </OrderDialog>
  );
}

export function BreakDialog({ seat }: Seated) {
  const command = order(seat, "ask", { for: "break" });
  return (
    <OrderDialog {...{ seat, command }} type="ask" title={t("stepOut")} confirm={t("send")}>
      <p>{t("breakWhy")}</p>
    </OrderDialog>
  );
}

function battleOption({ view, army }: Seat, zone: Id) {
  const allies = view.battles[zone]?.commanders[army.alliance] ?? [];
  const label = (
    <span class="play-option">
      <PlaceLabel view={view} id={zone} />
      <small>{listOf(allies.map((id) => playerName(view, id)))}</small>
    </span>
  );
  return { value: zone, label };
}

export function OfferDialog({ seat }: Seated) {
  const [points, setPoints] = useState<number | undefined>(undefined);
  const [zones] = useState(seat.me.lend_to);
  const options = zones.map((zone) => battleOption(seat, zone));
  const [wanted, finder] = useFinder(zones.length);
  const [zone, choice] = useChoice(t("battle"), options, undefined, (id) => wanted(seat.view, id));
  const command = zone && points ? order(seat, "offer", { zone, points }) : undefined;
  return (
    <OrderDialog {...{ seat, command }} type="offer" confirm={t("send")}>
      <NumberField
        label={t("points", { points: seat.army.points })}
        hint={t("offerWhy")}
        min={1}
        value={points}
        onChange={setPoints}
      />
      {finder}
      {choice}
    </OrderDialog>
  );
}
