// Every order is confirmed in words, which come from the server's preview of it.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { isPassing } from "../../../lib/api";
import { usePreview, useSubmit } from "../../../lib/hooks";
import { dictionary } from "../../../lib/i18n";
import type { Command } from "../../../lib/protocol";
import { useStore } from "../../../lib/store";
import { Button, type ButtonKind } from "../../../lib/ui/button";
import { Dialog } from "../../../lib/ui/dialog";
import { Notice, ProblemNotice } from "../../../lib/ui/notice";
import { common } from "../../../lib/ui/words";
import { type Consequence, consequences } from "./consequences";
import { TimedTitle } from "./parts";
import { type Seated, useQueued } from "./seat";

const t = dictionary({
  en: {
    unchecked: "The server cannot be asked now. The order will wait in the outbox.",
    sending: "Sending…",
    again: "An order like this is in the outbox already. This would be a second one.",
  },
  fr: {
    unchecked: "Le serveur ne répond pas. L’ordre attendra dans la boîte d’envoi.",
    sending: "Envoi…",
    again: "Un ordre semblable attend déjà dans la boîte d’envoi. Celui-ci s’y ajouterait.",
  },
});

interface Props extends Seated {
  /** It stands for `label` and `confirm` too, where they are left out. */
  title: string;
  /** Undefined while the form is incomplete. */
  command?: Command;
  /** The order in words, for the outbox. It stays on the screen, so it tells no secret. */
  label?: string;
  confirm?: string;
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
  const { seat, title, label = title, confirm = title, kind = "primary", children } = props;
  const command = usePinned(props);
  const preview = usePreview(seat.campaign, command);
  const { submit, busy, problem } = useSubmit(seat.campaign);
  const offline =
    useStore(seat.campaign.live.link) !== "live" ||
    (!!preview.problem && isPassing(preview.problem));
  const queued = useQueued(seat, command?.type);
  const ready = command && !busy && (offline || preview.value);
  // The last words stay while the next are on their way: the sheet would jump under the finger.
  const told = useRef<Consequence[]>([]);
  if (offline || !(busy || preview.loading)) {
    told.current = command && preview.value ? consequences(seat, command, preview.value) : [];
  }
  const close = () => seat.start();
  const send = async () => ready && (await submit(command, label)) && close();
  const footer = (
    <>
      <Button onClick={close}>{common(busy ? "close" : "cancel")}</Button>
      <Button type="submit" kind={kind} disabled={!ready}>
        {busy ? t("sending") : confirm}
      </Button>
    </>
  );
  return (
    <Dialog
      title={<TimedTitle seat={seat}>{title}</TimedTitle>}
      {...{ footer, busy }}
      onClose={close}
      onSubmit={send}
    >
      {children}
      <div
        class="stack play-consequences"
        aria-live="polite"
        aria-busy={preview.loading && !offline}
      >
        {told.current.map(([tone, text]) => (
          <Notice key={tone} tone={tone}>
            {text}
          </Notice>
        ))}
        {offline && (
          <Notice tone="warn" icon="offline">
            {t("unchecked")}
          </Notice>
        )}
        {queued && !busy && <Notice tone="warn">{t("again")}</Notice>}
        {!busy && <ProblemNotice problem={offline ? problem : (preview.problem ?? problem)} />}
      </div>
    </Dialog>
  );
}
