// The player, rather than the army: waiting for a game, asking for one, stepping out and coming back.

import { useAnswer, useNow } from "../../../lib/hooks";
import { duration } from "../../../lib/time";
import { Button } from "../../../lib/ui/button";
import { Icon } from "../../../lib/ui/icon";
import { Notice } from "../../../lib/ui/notice";
import { dotted, TableBadge } from "../labels";
import type { Me, Wish } from "../view";
import { armyName, linesOf, placeName, playerName } from "../words";
import { t } from "./hall-words";
import { orderName } from "./order-dialog";
import { Card, Figures } from "./parts";
import { campaign, can, EntryButton, order, type Seat, type Seated } from "./seat";

/** More would push the rest of the orders out of sight. The request for a game lists them all. */
const NEAREST = 3;
const ROLL = ["roll_call", "checked_in"];

type Opponent = Me["opponents"][number];

export const metText = ({ met }: Opponent) => !!met && t("met", { n: met });

/** Whether referees are counting heads: before the first round, and from a roll call to its check-in. */
function useRollCall(seat: Seat): boolean {
  const { view } = seat;
  const unanswered = can(seat, "here");
  const latest = linesOf(view).filter(({ event }) => ROLL.includes(event.type));
  const { value } = useAnswer(
    () => (unanswered ? campaign.ask("log", { type: ROLL.join(), limit: 1 }) : undefined),
    [unanswered, latest.pop()?.number],
  );
  return unanswered && (view.round.number === 0 || value?.lines[0]?.type === "roll_call");
}

export function PresenceCard({ seat }: Seated) {
  const { away, here } = seat.army;
  if (!useRollCall(seat) && !away) return null;
  return (
    <Card title={t(away ? "away" : "rollCall")} class="play-presence" tone="info">
      {away && <p role="status">{t(here ? "returning" : "awayWhy")}</p>}
      {can(seat, "here") && (
        <EntryButton
          campaign={campaign}
          command={order(seat, "here", {})}
          button={{ kind: "primary", icon: "user", class: "play-main" }}
        >
          {away ? t("back") : orderName("here")}
        </EntryButton>
      )}
    </Card>
  );
}

function wishText({ view }: Seat, { opponent, zone = "", points = 0, ...wish }: Wish): string {
  if (opponent) return t("askedFor", { player: playerName(view, opponent) });
  return t(`asked.${wish.for}`, { points, zone: placeName(view, zone) });
}

function Request({ seat }: Seated) {
  const { asks } = seat.army;
  if (!asks) return null;
  return (
    <div class="play-request" role="status">
      <Notice icon="send">
        <span>{wishText(seat, asks)}</span>
        {can(seat, "unask") && (
          <EntryButton tight campaign={campaign} command={order(seat, "unask", {})}>
            {orderName("unask")}
          </EntryButton>
        )}
      </Notice>
    </div>
  );
}

function Wait({ seat: { view, me, army }, since }: Seated & { since: number }) {
  const { waiting } = view.hall;
  const waited = duration(useNow(campaign, 5000) - since);
  const place = waiting.indexOf(me.army) + 1;
  return (
    <Figures
      figures={[
        [t("waited"), waited],
        [t("queue"), place, `/\u00a0${waiting.length}`],
        [t("games"), army.games],
      ]}
    />
  );
}

/** A tap leads to the move that attacks them, now or as a plan. */
function Near({ seat, opponent }: Seated & { opponent: Opponent }) {
  const { view } = seat;
  const { at: place = "", commander, name } = view.armies[opponent.army] ?? {};
  return (
    <button
      type="button"
      class="line play-destination"
      onClick={() => seat.start({ kind: "place", place })}
    >
      <TableBadge view={view} id={place} />
      <span>
        <b>{commander || armyName(view, opponent.army)}</b>
        <small>{dotted(commander && name, metText(opponent))}</small>
      </span>
      <Icon name="next" />
    </button>
  );
}

function Opponents({ seat }: Seated) {
  const { view, me, army } = seat;
  if (view.settings.truce || view.round.number === 0 || army.engaged) return null;
  const near = me.opponents.filter((opponent) => opponent.near).slice(0, NEAREST);
  if (near.length === 0) return <p class="muted">{t(me.opponents[0] ? "farOff" : "allBusy")}</p>;
  return (
    <div class="play-near">
      <h3 class="eyebrow">{t("near")}</h3>
      {near.map((opponent) => (
        <Near key={opponent.army} {...{ seat, opponent }} />
      ))}
    </div>
  );
}

export function HallCard({ seat }: Seated) {
  const { view, army } = seat;
  const since = army.waiting_since_ms;
  const waits = since !== undefined;
  const open = {
    ask: can(seat, "ask") && waits && !view.settings.truce,
    offer: can(seat, "offer"),
    break: can(seat, "ask") && army.asks?.for !== "break",
  };
  const kinds = (["ask", "offer", "break"] as const).filter((kind) => open[kind]);
  if (!waits && !army.asks && kinds.length === 0) return null;
  return (
    <Card title={t(waits ? "nextGame" : "requests")} class="play-hall">
      {waits && <Wait {...{ seat, since }} />}
      <Request seat={seat} />
      {waits && <Opponents seat={seat} />}
      <div class="row play-buttons">
        {kinds.map((kind) => (
          <Button key={kind} onClick={() => seat.start({ kind })}>
            {kind === "break" ? t(waits ? "stepOut" : "stepOutAfter") : orderName(kind)}
          </Button>
        ))}
      </div>
    </Card>
  );
}
