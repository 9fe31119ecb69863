// The first tab: the forms of whatever is legal now, under where the game stands.

import type { FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import type { Id } from "../../../lib/protocol";
import { SelectField } from "../../../lib/ui/fields";
import { EntryButton } from "../commands";
import { CommandButton } from "../panels/command-button";
import { Feed, headlines } from "../panels/news";
import { GM } from "../view";
import { playerOptions } from "../words/names";
import { ChooseAction, offersAction } from "./action";
import { Losses, Retreat } from "./battle";
import { Land, MoveUnits } from "./moving";
import { Produce } from "./production";
import { RequestButton } from "./request";
import { RollForms } from "./roll-form";
import { Claim, PickStrategy, Redistribute, Score, Secondary } from "./round";
import { type AtMail, type Offered, type Seat, Step } from "./seat";
import { BidPosition, BidSpeaker, Discard, KeepRace, PickRace, PickSeat } from "./setup";
import { Order, Requests, Situation, Steps, Watching } from "./situation";
import type { Legal } from "./view";
import { mailCommands } from "./words/commands";
import { t } from "./words/screens";
import { stageHint } from "./words/stages";

const FORMS: { [Type in keyof Legal & string]?: FunctionComponent<Offered<Type>> } = {
  roll: RollForms,
  pick_seat: PickSeat,
  pick_race: PickRace,
  keep_race: KeepRace,
  bid_position: BidPosition,
  bid_speaker: BidSpeaker,
  discard_item: Discard,
  pick_strategy: PickStrategy,
  secondary: Secondary,
  move_units: MoveUnits,
  announce_retreat: Retreat,
  take_losses: Losses,
  land: Land,
  produce: Produce,
  claim: Claim,
  score: Score,
  redistribute: Redistribute,
};
const DRAW_ON_THE_MAP = ["bid_position", "activate", "transfer", "move_units", "announce_retreat"];

const hasForm = (type: string): type is keyof Legal => type in FORMS;

function formOf<Type extends keyof Legal>(seat: Seat, type: Type) {
  const Form: FunctionComponent<Offered<Type>> | undefined = FORMS[type];
  const offer = seat.legal[type];
  // A gift of goods changes the offer to build, but must not take the keyboard out of its box.
  const key = type === "roll" || type === "produce" ? type : `${type} ${JSON.stringify(offer)}`;
  return Form && offer && <Form key={key} {...{ seat, offer }} />;
}

function Forms({ seat }: { seat: Seat }) {
  const { legal, player } = seat;
  const forms = Object.keys(legal).map((type) => hasForm(type) && formOf(seat, type));
  if (!forms.some(Boolean) && !offersAction(legal)) return null;
  return (
    <Step key={player}>
      {forms}
      {offersAction(legal) && <ChooseAction seat={seat} />}
    </Step>
  );
}

function GmButtons({ table }: AtMail) {
  const { campaign, view } = table;
  const type = (["open_game", "proceed", "reveal_seed"] as const).find(
    (each) => view.legal?.[each],
  );
  return (
    <>
      {type && (
        <EntryButton
          key={view.stage}
          campaign={campaign}
          command={{ type }}
          button={{ kind: "primary" }}
        >
          {mailCommands(type)}
        </EntryButton>
      )}
      <div class="row">
        <RequestButton table={table} />
        <CommandButton table={table} command={{ type: "adjust" }} />
        {view.legal?.end_action && <CommandButton table={table} command={{ type: "end_action" }} />}
      </div>
    </>
  );
}

export function Turn({ table }: AtMail) {
  const { view, gm, me = GM } = table;
  const [chosen, choose] = useState<Id>("");
  const others = view.seats.filter((id) => Object.keys(view.legal_of?.[id] ?? {}).length > 0);
  const proxy = others.includes(chosen) ? chosen : "";
  const own: Seat = { ...table, player: me, legal: view.legal ?? {} };
  const acting = proxy ? { ...own, player: proxy, legal: view.legal_of?.[proxy] ?? {} } : own;
  const hint = view.waiting.includes(acting.player) && stageHint.find(view.stage);
  return (
    <>
      {!DRAW_ON_THE_MAP.some((type) => type in acting.legal) && <Watching view={view} />}
      <Steps view={view} />
      {hint && <p class="muted">{hint}</p>}
      {!own.legal.roll && <Situation table={table} />}
      <Forms seat={own} />
      {own.legal.roll && <Situation table={table} />}
      {gm && <GmButtons table={table} />}
      {others.length > 0 && (
        <SelectField
          label={t("actFor")}
          blank="—"
          options={playerOptions(view, others)}
          value={proxy}
          onChange={choose}
        />
      )}
      {proxy && <Forms seat={acting} />}
      <Requests table={table} />
      <Order view={view} />
      <Feed table={table} events={headlines(view, 5)} />
    </>
  );
}
