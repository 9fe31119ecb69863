// The first panel: what this army can do now, and where it stands.

import type { ComponentChildren } from "preact";
import { dictionary } from "../../../lib/i18n";
import { Button } from "../../../lib/ui/button";
import { Icon, type IconName } from "../../../lib/ui/icon";
import { Notice } from "../../../lib/ui/notice";
import type { Plan } from "../view";
import { placeName, planetName } from "../words";
import { Aftermath, type Report } from "./aftermath";
import { BattleCard } from "./battle";
import { CallReferee } from "./call";
import { HallCard, PresenceCard } from "./hall";
import type { News } from "./news";
import { OrderDialog, orderName } from "./order-dialog";
import { Card, t as parts, Veil } from "./parts";
import { enemiesAt, PlaceFacts } from "./place";
import { campaign, can, EntryButton, fronts, hasTurn, order, type Seated } from "./seat";
import { Ranking } from "./standings";
import { ComingCard } from "./story";

const t = dictionary("vega.play.orders", {
  turn: "Your orders",
  unmoved: "You have not moved this turn.",
  nextTurn: "Your next turn",
  planWhy: "Choose your move now. It stays secret and is played for you when your turn comes.",
  planned: "Planned, in secret",
  stay: "Stay here",
  enemies: "Enemy armies are there now.",
  leaveStock: "Leaving the stock where it is",
  review: "See {place}",
  occupants_changed: "Your planned move was not made: the armies at your destination have changed.",
  illegal: "Your planned move is no longer possible. Choose another.",
  truce: "Your planned move was not made: it would open a battle during the truce.",
  corrected: "A referee has corrected the history. Your planned move was not made: choose again.",
  frozen: "Orders go through the referees for now.",
  truceWhy: "Truce: no move may start a battle. Bring your [PX] to [a CT] of your alliance.",
  position: "Your position",
});

const ACTIONS = [
  ["take", "download"],
  ["give", "swap"],
  ["ship", "send"],
] as const satisfies [string, IconName][];

function HeldPlan({ seat, plan: { held, to } }: Seated & { plan: Plan }) {
  if (!held) return null;
  return (
    <>
      <Notice tone="warn">{t(held)}</Notice>
      {seat.me.moves.includes(to) && (
        <Button onClick={() => seat.start({ kind: "place", place: to })}>
          {t("review", { place: placeName(seat.view, to) })}
        </Button>
      )}
    </>
  );
}

export function Supplies({ seat }: Seated) {
  return ACTIONS.filter(([kind]) => can(seat, kind)).map(([kind, icon]) => (
    <Button key={kind} icon={icon} onClick={() => seat.start({ kind })}>
      {orderName(kind)}
    </Button>
  ));
}

function TurnCard({ seat }: Seated) {
  const moving = can(seat, "move");
  return (
    <Card title={t("turn")} class="play-turn" tone="warn">
      {moving && seat.army.plan && <HeldPlan seat={seat} plan={seat.army.plan} />}
      {moving && (
        <Button
          kind="primary"
          class="play-main"
          icon="arrow"
          onClick={() => seat.start({ kind: "destinations" })}
        >
          {orderName("move")}
        </Button>
      )}
      <div class="row play-buttons">
        <Supplies seat={seat} />
        <Button
          kind={moving ? "plain" : "primary"}
          icon="check"
          onClick={() => seat.start({ kind: "end_turn" })}
        >
          {orderName("end_turn")}
        </Button>
      </div>
    </Card>
  );
}

type Filled = Seated & { children?: ComponentChildren };

export function PlanCard(props: Filled & { title?: string; why?: string }) {
  const { seat, title = t("nextTurn"), why = t("planWhy"), children } = props;
  const { plan } = seat.army;
  const choose = () => seat.start({ kind: "destinations" });
  if (!plan) {
    return (
      <Card title={title}>
        {children}
        <p class="muted">{why}</p>
        <Button kind="primary" class="play-main" icon="clock" onClick={choose}>
          {orderName("plan")}
        </Button>
      </Card>
    );
  }
  return (
    <Card icon={<Icon name="lock" />} title={t("planned")} class="play-plan" tone="info">
      <Veil>
        <p class="play-title">
          <Icon name={plan.to === "stay" ? "flag" : "arrow"} />{" "}
          {plan.to === "stay" ? t("stay") : placeName(seat.view, plan.to)}
        </p>
        {enemiesAt(seat, plan.to) > 0 && <Notice tone="warn">{t("enemies")}</Notice>}
        {!plan.take && <p class="muted">{t("leaveStock")}</p>}
        <div class="row play-buttons">
          {can(seat, "plan") && <Button onClick={choose}>{parts("change")}</Button>}
          {can(seat, "unplan") && (
            <EntryButton tight campaign={campaign} command={order(seat, "unplan", {})}>
              {orderName("unplan")}
            </EntryButton>
          )}
        </div>
      </Veil>
      {children}
    </Card>
  );
}

export function PositionCard({ seat, children }: Filled) {
  const { view, army } = seat;
  const planet = view.zones[army.at]?.planet;
  return (
    <Card title={t("position") + (planet ? ` · ${planetName(view, planet)}` : "")}>
      <p class="play-title">{placeName(view, army.at)}</p>
      <PlaceFacts seat={seat} place={army.at} />
      {children}
    </Card>
  );
}

export function Orders({ seat, reports, news }: Seated & { reports: Report[]; news?: News }) {
  const { view, army, season } = seat;
  const ended = reports.map((report) => <Aftermath key={report.name} seat={seat} {...report} />);
  const ranking = view.finished && <Ranking key="ranking" seat={seat} />;
  const call = !season && <CallReferee key="call" seat={seat} />;
  const games = season && <season.GamesCard key="games" seat={seat} />;
  const coming = <ComingCard key="coming" seat={seat} />;
  if (army.retired || view.finished) return [ended, ranking, call, games];
  if (army.away) return [<PresenceCard key="presence" seat={seat} />, ended, call, coming];
  const frozen = !view.settings.player_orders;
  const playing = hasTurn(seat) && can(seat, "end_turn");
  const notices = (
    <>
      {frozen && <Notice icon="lock">{t("frozen")}</Notice>}
      {frozen && call}
      {view.settings.truce && <Notice icon="flag">{t("truceWhy")}</Notice>}
    </>
  );
  if (season)
    return (
      <>
        {notices}
        <season.Week {...{ seat, news, ended }} />
        {coming}
      </>
    );
  return (
    <>
      {notices}
      {playing && <TurnCard seat={seat} />}
      {fronts(seat).map((front) => (
        <BattleCard key={front.zone} seat={seat} {...front} />
      ))}
      <PresenceCard seat={seat} />
      {ended}
      {!playing && (can(seat, "plan") || army.plan) && <PlanCard seat={seat} />}
      {!frozen && call}
      <HallCard seat={seat} />
      {coming}
      {!army.engaged && <PositionCard seat={seat} />}
    </>
  );
}

export function EndTurnDialog({ seat }: Seated) {
  return (
    <OrderDialog seat={seat} type="end_turn" command={order(seat, "end_turn", {})}>
      {can(seat, "move") && <Notice tone="warn">{t("unmoved")}</Notice>}
    </OrderDialog>
  );
}
