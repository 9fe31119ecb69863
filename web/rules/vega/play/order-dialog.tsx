// Every order is confirmed in words, which come from the server's preview of it.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isPassing } from "../../../lib/api";
import { usePreview, useSubmit } from "../../../lib/hooks";
import { dictionary } from "../../../lib/i18n";
import { applyPatch } from "../../../lib/patch";
import type { Command, Preview } from "../../../lib/protocol";
import { useStore } from "../../../lib/store";
import { Button, type ButtonKind } from "../../../lib/ui/button";
import { Dialog } from "../../../lib/ui/dialog";
import { Notice, ProblemNotice, type Tone } from "../../../lib/ui/notice";
import { common } from "../../../lib/ui/words";
import type { VegaEvent, VegaView } from "../view";
import { allianceName, placeName, planetName } from "../words";
import { hasTurn, type Seat, type Seated, secret } from "./seat";

const t = dictionary({
  en: {
    claimed: "You plant your alliance’s CPX.",
    captured: "You take this zone from {alliance}.",
    planet: "Your alliance will hold all of {planet}.",
    took: "You pick up {px} PX.",
    converted: "{pp} PX become PP for your alliance, for good.",
    opened: "You start a battle against {alliance}.",
    joined: "You join the battle.",
    spectator: "You join the battle as a spectator: you share in victory or defeat.",
    yielded: "{alliance} will take {zone} and its stock.",
    loseAll: "You will lose all {px} PX.",
    carry: "You will carry {px} PX.",
    turnEnds: "Your turn will end.",
    unchecked: "The server cannot be asked now. The order will wait in the outbox.",
  },
  fr: {
    claimed: "Vous plantez le CPX de votre alliance.",
    captured: "Vous prenez cette zone à {alliance}.",
    planet: "Votre alliance tiendra toute la planète {planet}.",
    took: "Vous ramassez {px} PX.",
    converted: "Conversion définitive de {pp} PX en PP pour votre alliance.",
    opened: "Vous engagez une bataille contre {alliance}.",
    joined: "Vous rejoignez la bataille.",
    spectator: "Vous rejoignez la bataille en spectateur : victoire ou défaite seront les vôtres.",
    yielded: "Vous laissez {zone} et son stock à {alliance}.",
    loseAll: "Vous perdrez tous vos PX : {px} PX.",
    carry: "Vous transporterez {px} PX.",
    turnEnds: "Votre tour prendra fin.",
    unchecked: "Le serveur ne répond pas. L’ordre attendra dans la boîte d’envoi.",
  },
});

type Consequence = [Tone, string];

function consequenceOf({ view, me, army }: Seat, event: VegaEvent): Consequence | undefined {
  const alliance = (id: string) => allianceName(view, id);
  switch (event.type) {
    case "claimed":
      if (event.alliance !== army.alliance) {
        return [
          "warn",
          t("yielded", { alliance: alliance(event.alliance), zone: placeName(view, event.zone) }),
        ];
      }
      return [
        "good",
        event.from ? t("captured", { alliance: alliance(event.from) }) : t("claimed"),
      ];
    case "planet_held":
      if (event.alliance !== army.alliance) return undefined;
      return ["good", t("planet", { planet: planetName(view, event.planet) })];
    case "took":
      return event.army === me.army ? ["good", t("took", { px: event.px })] : undefined;
    case "converted":
      return event.alliance === army.alliance
        ? ["good", t("converted", { pp: secret(event.pp) })]
        : undefined;
    case "battle_opened":
      return ["danger", t("opened", { alliance: alliance(event.defender) })];
    case "battle_joined":
      return ["danger", t(event.spectator ? "spectator" : "joined")];
    default:
      return undefined;
  }
}

function consequences(seat: Seat, command: Command, preview: Preview<VegaEvent>): Consequence[] {
  const after = applyPatch<VegaView>(seat.view, preview.patch);
  const [had, left] = [seat.army.px ?? 0, after.armies[seat.me.army]?.px ?? 0];
  const all = preview.events.map((event) => consequenceOf(seat, event));
  if (command.type === "extract" && had > 0 && left === 0) {
    all.unshift(["danger", t("loseAll", { px: secret(had) })]);
  } else if (left !== had) {
    all.push(["info", t("carry", { px: secret(left) })]);
  }
  if (hasTurn(seat) && after.round.turn !== seat.me.army) all.push(["info", t("turnEnds")]);
  return all.filter((each) => each !== undefined);
}

interface Props extends Seated {
  title: ComponentChildren;
  /** Undefined while the form is incomplete. */
  command?: Command;
  /** The order in words, for the outbox. It stays on the screen, so it tells no secret. */
  label: string;
  confirm: string;
  kind?: ButtonKind;
  /** The battle that the order is about. */
  zone?: string;
  children?: ComponentChildren;
}

const TURN_ORDERS = ["move", "take", "give", "ship", "end_turn"];

/** Ties an order to the round or the battle in which its form opened: sent late, it is stale. */
function usePinned({ seat: { view }, zone, command }: Props): Command | undefined {
  const [pin] = useState({ round: view.round.number, battle: view.battles[zone ?? ""]?.number });
  if (!command) return undefined;
  if (zone) return { ...command, if_battle: pin.battle };
  return TURN_ORDERS.includes(command.type) ? { ...command, if_round: pin.round } : command;
}

export function OrderDialog(props: Props) {
  const { seat, title, label, confirm, kind = "primary", children } = props;
  const command = usePinned(props);
  const preview = usePreview(seat.campaign, command);
  const { submit, busy, problem } = useSubmit(seat.campaign);
  const offline =
    useStore(seat.campaign.live.link) !== "live" ||
    (!!preview.problem && isPassing(preview.problem));
  const ready = command && !busy && (offline || preview.value);
  const close = () => seat.start();
  const send = async () => ready && (await submit(command, label)) && close();
  const footer = (
    <>
      <Button onClick={close}>{common("cancel")}</Button>
      <Button type="submit" kind={kind} disabled={!ready}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog {...{ title, footer }} onClose={close} onSubmit={send}>
      {children}
      <div class="stack play-consequences" aria-live="polite">
        {command &&
          preview.value &&
          consequences(seat, command, preview.value).map(([tone, text]) => (
            <Notice key={text} tone={tone}>
              {text}
            </Notice>
          ))}
        {offline && (
          <Notice tone="warn" icon="offline">
            {t("unchecked")}
          </Notice>
        )}
        {!busy && <ProblemNotice problem={offline ? problem : (preview.problem ?? problem)} />}
      </div>
    </Dialog>
  );
}
