// The first tab: where the game stands, and the forms of whatever is legal now.
import type { FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import { dictionary, listOf } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { SelectField } from "../../../lib/ui/fields";
import { useOverlay } from "../board/overlay";
import { Who } from "../board/units";
import { Act } from "../panels/act";
import { CommandButton } from "../panels/command-button";
import { ItemCard } from "../panels/items";
import { Feed, headlines } from "../panels/news";
import { GM } from "../view";
import { fieldNames } from "../words/commands";
import { playerName } from "../words/names";
import { ChooseAction, offersAction } from "./action";
import { BattleCard, Losses, Retreat } from "./battle";
import { RequestButton } from "./dice";
import { Land, MoveUnits } from "./moving";
import { Produce } from "./production";
import { RequestCard, RollForms } from "./rolls";
import { Claim, PickStrategy, Redistribute, Score, Secondary, TurnOrder } from "./round";
import type { AtMail, Offered, Seat } from "./seat";
import {
  BidPosition,
  BidSpeaker,
  Discard,
  flagTags,
  KeepRace,
  PickRace,
  PickSeat,
  SetupState,
} from "./setup";
import { type Legal, type MailView, STAGES, type Stage } from "./view";
import { mailCommands } from "./words/commands";
import { stageHint, stageName } from "./words/stages";

const t = dictionary({
  en: {
    steps: "Step {n} of {all}",
    actFor: "Act for a player",
    followers: "Secondary ability used by {players}",
  },
  fr: {
    steps: "Étape {n} sur {all}",
    actFor: "Agir pour un joueur",
    followers: "Capacité secondaire utilisée par {players}",
  },
  ru: {
    steps: "Шаг {n} из {all}",
    actFor: "Действовать за игрока",
    followers: "Вторичную способность применяют: {players}",
  },
  de: {
    steps: "Schritt {n} von {all}",
    actFor: "Für einen Spieler handeln",
    followers: "Sekundärfähigkeit genutzt von {players}",
  },
});

const FORMS: { [Type in keyof Legal]: FunctionComponent<Offered<Type>> } = {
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

/** A form starts afresh when its offer changes, and at no other move of the game. */
function Forms({ seat }: { seat: Seat }) {
  const { legal, player } = seat;
  const forms = Object.entries(legal).map(([type, offer]) => {
    const Form = FORMS[type as keyof Legal] as
      | FunctionComponent<{ seat: Seat; offer: unknown }>
      | undefined;
    const key = `${player} ${type} ${type === "roll" ? "" : JSON.stringify(offer)}`;
    return Form && <Form key={key} {...{ seat, offer }} />;
  });
  if (!forms.some(Boolean) && !offersAction(legal)) return null;
  return (
    <section class="stack step">
      {forms}
      {offersAction(legal) && <ChooseAction key={player} seat={seat} />}
    </section>
  );
}

function stepsOf({ phase, action }: MailView): readonly Stage[] {
  if (phase !== "action") return STAGES[phase];
  if (!action?.systems) return [];
  const all = STAGES.action.slice(STAGES.action.indexOf("movement"));
  return all.filter(
    (stage) => action.kind === "tactical" || /^(movement|pds|landing|production)/.test(stage),
  );
}

function Steps({ view }: { view: MailView }) {
  const steps = stepsOf(view);
  const at = steps.indexOf(view.stage);
  if (steps.length < 3) return null;
  return (
    <div class="steps" role="img" aria-label={t("steps", { n: at + 1, all: steps.length })}>
      {steps.map((stage, index) => (
        <i key={stage} title={stageName(stage)} data-step={Math.sign(index - at)} />
      ))}
    </div>
  );
}

/** The flags of the auction and the systems of the action, while no form draws on the map. */
function Watching({ view }: { view: MailView }) {
  const systems = view.action?.systems;
  useOverlay({ chosen: systems, focus: systems, tags: flagTags(view) });
  return null;
}

function Situation({ view }: { view: MailView }) {
  const { item, followers, battle } = view.action ?? {};
  const players = listOf(followers?.map((id) => playerName(view, id)) ?? []);
  return (
    <>
      {item && (
        <ItemCard view={view} id={item}>
          {players && t("followers", { players })}
        </ItemCard>
      )}
      {battle && <BattleCard {...{ view, battle }} />}
      {Object.entries(view.upkeep ?? {}).map(([id, above]) => (
        <p key={id}>
          <Who {...{ view, id }} /> · {fieldNames("fleet_limit")} 8 + {above}
        </p>
      ))}
    </>
  );
}

/** The open requests, and the latest one while its dice are what everybody is looking at. */
function Requests({ table }: AtMail) {
  const { stage, dice } = table.view;
  const requests = Object.entries(dice.requests);
  const fresh = /_losses|seat_pick/.test(stage);
  const shown = requests.filter(
    ([, { open }], at) => open || (fresh && at === requests.length - 1),
  );
  return (
    <>
      {shown.map(([number, request]) => (
        <RequestCard key={number} {...{ table, number, request }} />
      ))}
    </>
  );
}

function Order({ view }: { view: MailView }) {
  if (view.phase === "end") return null;
  return view.phase === "setup" ? <SetupState view={view} /> : <TurnOrder view={view} />;
}

export function Spotlight({ table }: AtMail) {
  const { view } = table;
  return (
    <>
      <Watching view={view} />
      <Steps view={view} />
      <Situation view={view} />
      <Requests table={table} />
      {!view.turns && <Order view={view} />}
    </>
  );
}

function GmButtons({ table }: AtMail) {
  const { legal = {}, stage } = table.view;
  const press = (type: "open_game" | "proceed" | "reveal_seed") =>
    legal[type] && (
      <Act
        key={`${type} ${stage}`}
        table={table}
        label={mailCommands(type)}
        command={{ type, if_stage: stage }}
      />
    );
  return (
    <>
      {(["open_game", "proceed", "reveal_seed"] as const).map(press)}
      <div class="row">
        <RequestButton table={table} />
        <CommandButton table={table} command={{ type: "adjust" }} />
        {legal.end_action && (
          <CommandButton
            table={table}
            label={mailCommands("end_action")}
            command={{ type: "end_action" }}
          />
        )}
      </div>
    </>
  );
}

export function Turn({ table }: AtMail) {
  const { view, gm, me = GM } = table;
  const [chosen, choose] = useState<Id>("");
  const others = view.seats.filter((id) => Object.keys(view.legal_of?.[id] ?? {}).length > 0);
  const proxy = others.includes(chosen) ? chosen : "";
  const own: Seat = { table, view, player: me, legal: view.legal ?? {} };
  const acting = proxy ? { ...own, player: proxy, legal: view.legal_of?.[proxy] ?? {} } : own;
  const hint = view.waiting.includes(acting.player) && stageHint.find(view.stage);
  return (
    <>
      {!DRAW_ON_THE_MAP.some((type) => type in acting.legal) && <Watching view={view} />}
      <Steps view={view} />
      {hint && <p class="muted">{hint}</p>}
      {!own.legal.roll && <Situation view={view} />}
      <Forms seat={own} />
      {own.legal.roll && <Situation view={view} />}
      {gm && <GmButtons table={table} />}
      {others.length > 0 && (
        <SelectField
          label={t("actFor")}
          blank="—"
          options={others.map((value) => ({ value, label: playerName(view, value) }))}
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
