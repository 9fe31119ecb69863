// The dialog for each task.
import { useRef } from "preact/hooks";
import { useAsSent } from "../../../lib/entry/use-entry";
import { useStore } from "../../../lib/store";
import { CommsDialog, ExtractDialog, RetreatDialog } from "./battle";
import { GiveDialog, RevealDialog, ShipDialog, TakeDialog } from "./cargo";
import { Menu } from "./menu";
import { MessagesDialog } from "./messages";
import { Destinations, PlaceDialog } from "./move";
import { EndTurnDialog } from "./orders";
import { RedoDialog } from "./redo";
import { AskDialog, BreakDialog, OfferDialog } from "./requests";
import { AnswerDialog, ConcedeDialog, SubmitDialog } from "./score";
import { type AtBattle, campaign, type Seated, type Task } from "./seat";
import { SplitDialog } from "./split";

const PLAIN = {
  destinations: Destinations,
  take: TakeDialog,
  give: GiveDialog,
  ship: ShipDialog,
  end_turn: EndTurnDialog,
  reveal: RevealDialog,
  ask: AskDialog,
  break: BreakDialog,
  offer: OfferDialog,
  menu: Menu,
  messages: MessagesDialog,
};

const AT_BATTLE = {
  retreat: RetreatDialog,
  extract: ExtractDialog,
  comms: CommsDialog,
  submit: SubmitDialog,
  concede: ConcedeDialog,
  split: SplitDialog,
  agree: (props: AtBattle) => <AnswerDialog {...props} type="agree" />,
  dispute: (props: AtBattle) => <AnswerDialog {...props} type="dispute" />,
};

/** Whether an order given since the dialog opened is on its way. */
function useSent(): boolean {
  const entries = useStore(campaign.outbox.entries);
  const earlier = useRef(entries.map(({ key }) => key)).current;
  return entries.some(({ key, state }) => state === "waiting" && !earlier.includes(key));
}

export function TaskDialog({ task, ...props }: Seated & { task: Task }) {
  const seat = useAsSent(props.seat, useSent());
  // A form outlives its battle, so that it says why it can no longer be sent and does not vanish.
  const battle = useRef<AtBattle["battle"]>();
  if (task.kind === "place") return <PlaceDialog seat={seat} {...task} />;
  if (task.kind === "redo") return <RedoDialog seat={seat} command={task.command} />;
  if ("game" in task) return seat.season && <seat.season.GameDialog seat={seat} {...task} />;
  if (task.kind === "report_game")
    return seat.season && <seat.season.RecordDialog seat={seat} {...task} />;
  if (!("zone" in task)) {
    const Form = PLAIN[task.kind];
    return <Form seat={seat} />;
  }
  const Form = AT_BATTLE[task.kind];
  battle.current = seat.view.battles[task.zone] ?? battle.current;
  return battle.current ? <Form seat={seat} zone={task.zone} battle={battle.current} /> : null;
}
