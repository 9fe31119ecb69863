// Orders about the PX that the army carries: take, give, ship and reveal.
import { useState } from "preact/hooks";
import { dictionary } from "../../../lib/i18n";
import { Choice, Stepper } from "../../../lib/ui/fields";
import { Notice } from "../../../lib/ui/notice";
import { Glyph } from "../chart/icons";
import { SPACE } from "../chart/model";
import type { Reveal } from "../view";
import { placeName, term } from "../words";
import { commandName } from "../words/commands";
import { OrderDialog } from "./order-dialog";
import { ArmyLabel, Veil } from "./parts";
import { order, type Seated, veiled } from "./seat";

const t = dictionary({
  en: {
    amount: "PX, out of {px}",
    to: "To",
    risk: "One die is rolled. On a 1, the whole cargo goes to an enemy in space: there {n|is|are} {n} now.",
    safe: "No enemy is in space: nobody can intercept it.",
    revealHint: "Referees always can.",
    save: "Save",
  },
  fr: {
    amount: "PX, sur {px}",
    to: "Destinataire",
    risk: "Un dé est lancé. Sur un 1, toute la cargaison va à un ennemi dans l’espace : il y en a {n}.",
    safe: "Aucun ennemi dans l’espace : personne ne peut l’intercepter.",
    revealHint: "Les arbitres les voient toujours.",
    save: "Enregistrer",
  },
});

/** A field for some of `most` PX, all at first, and their number. */
function useAmount(most = 0) {
  const [typed, setTyped] = useState<number | undefined>(most);
  const field = (
    <Stepper
      label={t("amount", { px: most })}
      min={1}
      max={most}
      value={typed}
      onChange={setTyped}
    />
  );
  return [typed, field] as const;
}

function allyOption({ seat: { view } }: Seated, id: string) {
  return <ArmyLabel view={view} id={id} note={placeName(view, view.armies[id]?.at ?? SPACE)} />;
}

export function TakeDialog({ seat }: Seated) {
  const [px, amount] = useAmount(seat.view.zones[seat.army.at]?.stock);
  return (
    <OrderDialog
      seat={seat}
      type="take"
      confirm={commandName("take")}
      command={px ? order(seat, "take", { px }) : undefined}
    >
      {amount}
    </OrderDialog>
  );
}

export function GiveDialog({ seat }: Seated) {
  const allies = seat.me.give_to;
  const [to, setTo] = useState(allies.length === 1 ? allies[0] : undefined);
  const [px, amount] = useAmount(seat.army.px);
  const command = px && to && !veiled.value ? order(seat, "give", { to, px }) : undefined;
  const options = allies.map((value) => ({ value, label: allyOption({ seat }, value) }));
  return (
    <OrderDialog {...{ seat, command }} type="give" confirm={commandName("give")}>
      <Veil>
        {amount}
        <Choice list label={t("to")} value={to} onChange={setTo} options={options} />
      </Veil>
    </OrderDialog>
  );
}

export function ShipDialog({ seat }: Seated) {
  const { view, me, army } = seat;
  const [chosen, setChosen] = useState<string>();
  const [px, amount] = useAmount(army.px);
  const options = [
    ...me.ship_zones.map((zone) => ({
      value: `zone:${zone}`,
      target: { zone },
      label: (
        <>
          <Glyph name="ct" /> CT · {placeName(view, zone)}
        </>
      ),
    })),
    ...me.ship_to.map((to) => ({
      value: `army:${to}`,
      target: { to },
      label: allyOption({ seat }, to),
    })),
  ];
  const target = options.find(({ value }) => value === chosen)?.target;
  const command =
    px && target && !veiled.value ? order(seat, "ship", { px, ...target }) : undefined;
  const n = me.interceptors.length;
  return (
    <OrderDialog
      {...{ seat, command }}
      type="ship"
      confirm={commandName("ship")}
      kind={n > 0 ? "warn" : "primary"}
    >
      <Notice tone={n > 0 ? "warn" : "good"} icon="dice">
        {n > 0 ? t("risk", { n }) : t("safe")}
      </Notice>
      <Veil>
        {amount}
        <Choice list label={t("to")} value={chosen} onChange={setChosen} options={options} />
      </Veil>
    </OrderDialog>
  );
}

export function RevealDialog({ seat }: Seated) {
  const [to, setTo] = useState(seat.army.reveal);
  const audiences: Reveal[] = ["nobody", "alliance", "everyone"];
  const command = to === seat.army.reveal ? undefined : order(seat, "reveal", { to });
  return (
    <OrderDialog {...{ seat, command }} type="reveal" confirm={t("save")}>
      <Choice
        list
        label={t("revealHint")}
        value={to}
        onChange={setTo}
        options={audiences.map((value) => ({ value, label: term(value) }))}
      />
    </OrderDialog>
  );
}
