// Orders about the PX that the army carries: take, give, ship and reveal.

import { useState } from "preact/hooks";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { Stepper } from "../../../lib/ui/fields";
import { Notice } from "../../../lib/ui/notice";
import { Glyph } from "../chart/icons";
import { SPACE } from "../chart/model";
import { ArmyLabel, dotted } from "../labels";
import type { Reveal } from "../view";
import { placeName, playerNote, term } from "../words";
import { commandName, field } from "../words/commands";
import { heading } from "../words/own";
import { OrderDialog } from "./order-dialog";
import { useChoice, Veil } from "./parts";
import { order, type Seat, type Seated, veiled } from "./seat";

const t = dictionary("vega.play.cargo", {
  amount: "[PX], out of {px}",
  risk: "One die is rolled. On a 1, the whole cargo goes to an enemy [in space]: there {n|is|are} {n} now.",
  safe: "No enemy is [in space]: nobody can intercept it.",
  revealHint: "Referees always can.",
  save: "Save",
});

/** Some of `most` PX, all at first, and their field. */
function useAmount(most = 0) {
  const [value, onChange] = useState<number | undefined>(most);
  const label = t("amount", { px: most });
  return [value, <Stepper key="px" min={1} max={most} {...{ label, value, onChange }} />] as const;
}

function ally({ view }: Seat, id: Id, value = id) {
  const note = dotted(playerNote(view, id), placeName(view, view.armies[id]?.at ?? SPACE));
  return { value, label: <ArmyLabel {...{ view, id, note }} /> };
}

export function TakeDialog({ seat }: Seated) {
  const [px, amount] = useAmount(seat.view.zones[seat.army.at]?.stock);
  const command = px ? order(seat, "take", { px }) : undefined;
  return (
    <OrderDialog {...{ seat, command }} type="take" confirm={commandName("take")}>
      {amount}
    </OrderDialog>
  );
}

export function GiveDialog({ seat }: Seated) {
  const [px, amount] = useAmount(seat.army.px);
  const allies = seat.me.give_to.map((id) => ally(seat, id));
  const [to, choice] = useChoice(field("to"), allies);
  const command = px && to && !veiled.value ? order(seat, "give", { to, px }) : undefined;
  return (
    <OrderDialog {...{ seat, command }} type="give" confirm={commandName("give")}>
      <Veil>{[amount, choice]}</Veil>
    </OrderDialog>
  );
}

export function ShipDialog({ seat }: Seated) {
  const { view, me, army } = seat;
  const [px, amount] = useAmount(army.px);
  const options = [
    ...me.ship_zones.map((zone) => {
      const label = [<Glyph key="ct" name="ct" />, ` ${heading("ct")} · ${placeName(view, zone)}`];
      return { value: `zone:${zone}`, label, target: { zone } };
    }),
    ...me.ship_to.map((to) => ({ ...ally(seat, to, `army:${to}`), target: { to } })),
  ];
  const [chosen, choice] = useChoice(field("to"), options);
  const target = options.find(({ value }) => value === chosen)?.target;
  const command =
    px && target && !veiled.value ? order(seat, "ship", { px, ...target }) : undefined;
  const n = me.interceptors.length;
  const kind = n > 0 ? "warn" : "primary";
  return (
    <OrderDialog {...{ seat, command, kind }} type="ship" confirm={commandName("ship")}>
      <Notice tone={n > 0 ? "warn" : "good"} icon="dice">
        {n > 0 ? t("risk", { n }) : t("safe")}
      </Notice>
      <Veil>{[amount, choice]}</Veil>
    </OrderDialog>
  );
}

export function RevealDialog({ seat }: Seated) {
  const audiences: Reveal[] = ["nobody", "alliance", "everyone"];
  const options = audiences.map((value) => ({ value, label: term(value) }));
  const [to, choice] = useChoice(t("revealHint"), options, seat.army.reveal);
  const command = to && to !== seat.army.reveal ? order(seat, "reveal", { to }) : undefined;
  return (
    <OrderDialog {...{ seat, command }} type="reveal" confirm={t("save")}>
      {choice}
    </OrderDialog>
  );
}
