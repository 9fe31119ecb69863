// Every order is confirmed in words, which come from the server's preview of it.

import type { ComponentChildren } from "preact";
import type { DialogProps } from "../../../lib/entry/dialog";
import { dictionary, type KeyOf } from "../../../lib/i18n";
import type { Preview } from "../../../lib/protocol";
import { Notice, type Tone } from "../../../lib/ui/notice";
import type { VegaEvent, VegaView } from "../view";
import { commandText } from "../words/command-text";
import { consequences } from "./consequences";
import { TimedTitle } from "./parts";
import { campaign, EntryDialog, type Order, type Seat, type Seated } from "./seat";

export const orderName = dictionary("vega.play.order-dialog", {
  move: "Move",
  take: "Pick up the stock",
  give: "Give [PX]",
  ship: "Ship [PX]",
  end_turn: "End my turn",
  plan: "Plan my move",
  unplan: "Drop the plan",
  reveal: "Who can see my [PX]?",
  retreat: "Retreat",
  extract: "Extract [to space]",
  comms: "Re-roll or jam a die",
  submit: "Enter the score",
  agree: "I agree",
  dispute: "I dispute it",
  ready: "Ready to begin",
  here: "I am here",
  ask: "Ask for a game",
  offer: "Offer a contingent",
  unask: "Withdraw",
  call: "Call a referee",
  uncall: "Take back the call",
  report_game: "Record a game",
  confirm_game: "Yes, confirm it",
  drop_game: "I dispute it",
  story: "Tell its story",
  again: "Send it again",
});

/** A player need not be told their own army's name. */
export const orderText = ({ view }: Seat, command: Order) =>
  commandText(view, command, (field) => field !== "army");

interface Props extends Seated, Pick<DialogProps<VegaView, Order>, "command" | "confirm" | "kind"> {
  /** Its name stands for `title` and `confirm`, where they are left out. */
  type: KeyOf<typeof orderName>;
  title?: string;
  /** What it would do, where the order has words of its own for that. */
  foretell?(preview: Preview<VegaEvent>): string;
  children?: ComponentChildren;
}

export function OrderDialog(props: Props) {
  const { seat, type, command, title = orderName(type), confirm = orderName(type) } = props;
  const label = command && orderText(seat, command);
  const told = (command: Order, preview: Preview<VegaEvent>): [Tone, string][] =>
    props.foretell ? [["info", props.foretell(preview)]] : consequences(seat, command, preview);
  return (
    <EntryDialog
      {...{ command, label, confirm, campaign, kind: props.kind }}
      title={<TimedTitle seat={seat}>{title}</TimedTitle>}
      preview="first"
      onClose={() => seat.start()}
      // By then the view may have put another form in this one's place.
      onApplied={() => seat.start()}
      outcome={({ preview: { value } }) =>
        (command && value ? told(command, value) : []).map(([tone, text]) => (
          <Notice key={tone} tone={tone}>
            {text}
          </Notice>
        ))
      }
    >
      {props.children}
    </EntryDialog>
  );
}
