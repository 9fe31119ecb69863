// V3: whose turn it is, and what that army can do.

import { useNow } from "../../../../lib/hooks";
import { countdown } from "../../../../lib/time";
import { dotted, sideTint } from "../../labels";
import { commandName } from "../../words/commands";
import { hasField } from "../commands/editor";
import { Countdown } from "../parts";
import { Week } from "../season/week";
import "./turn.css";
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { useStore } from "../../../../lib/store";
import { Button } from "../../../../lib/ui/button";
import { Icon } from "../../../../lib/ui/icon";
import { ArmyTag } from "../../chart/emblem";
import { shortPlace } from "../../labels";
import { armyName, playerNote } from "../../words";
import { ordersOf } from "../commands/offers";
import type { AtDesk } from "../desk";
import { FormButton, FormButtons, TapButton } from "../entry/buttons";
import { isSilent } from "../hall/devices";

const t = dictionary("vega.referee.now.turn", {
  turn: "Whose turn",
  place: "Round {number} · {n} of {total}",
  next: "then {army}",
  none: "No round has been drawn yet",
  over: "Round {number} is over",
  finished: "The campaign is over",
  held: "Plan held back",
  silent: "Device silent",
  moved: "Has moved",
  ahead: "Counting the outbox",
  undrawn: "Round {number} will be drawn once the server answers",
  due: "Round {number} in {time}",
  turns: "Round {number} after these turns",
  armies: "Round {number} once an army is free",
  now: "Round {number} is due",
});

/** V16: when the server will draw the next round. Unless `brief`, a late one says what it awaits. */
export function NextRound({ desk, brief }: AtDesk & { brief?: boolean }) {
  const now = useNow(desk.campaign);
  const { number, next_ms, awaits } = desk.view.round;
  if (next_ms === undefined || desk.view.finished) return null;
  const late = (!brief && awaits) || "now";
  return (
    <span class={brief ? "desk-next" : "chip clip turn-next"}>
      {t(next_ms > now ? "due" : late, { number: number + 1, time: countdown(next_ms - now) })}
    </span>
  );
}

function Silence({ desk, id }: AtDesk & { id: Id }) {
  const own = (useStore(desk.campaign.pong)?.devices ?? []).filter(
    (device) => device.role === "player" && device.id === id,
  );
  if (own.length === 0 || !own.every(isSilent)) return null;
  return <span class="chip tone-warn">{t("silent")}</span>;
}

export function Who({ desk: { view }, id }: AtDesk & { id: Id }) {
  return (
    <h2 class="line">
      <ArmyTag view={view} id={id} /> <span class="clip">{armyName(view, id)}</span>
    </h2>
  );
}

function Acting({ desk, id }: AtDesk & { id: Id }) {
  const { view } = desk;
  const { number, order, next, moved, ends_ms } = view.round;
  const { at = "", px, plan } = view.armies[id] ?? {};
  const supplies = ordersOf(view, id).filter(({ type }) => hasField(type, "px"));
  return (
    <>
      <div class="turn-who">
        <p class="line small">
          <span class="eyebrow">
            {t("place", { number, n: order.indexOf(id) + 1, total: order.length })}
          </span>
          {next && <span class="muted clip">{t("next", { army: armyName(view, next) })}</span>}
        </p>
        <Who {...{ desk, id }} />
        <p class="line small">
          <span class="muted clip">
            {dotted(
              shortPlace(view, at),
              px !== undefined && `${px}\u00a0PX`,
              playerNote(view, id),
            )}
          </span>
          {ends_ms !== undefined && (
            <span class="chip tone-info">
              <Icon name="clock" /> <Countdown desk={desk} to={ends_ms} />
            </span>
          )}
          {desk.ahead && <span class="chip tone-warn">{t("ahead")}</span>}
          {moved && <span class="chip tone-good">{t("moved")}</span>}
          {plan?.held && <span class="chip tone-warn">{t("held")}</span>}
          <Silence desk={desk} id={id} />
        </p>
      </div>
      <div class="row turn-actions">
        {!moved && (
          <Button kind="primary" icon="arrow" onClick={() => desk.hold(id)}>
            {commandName("move")}
          </Button>
        )}
        <FormButtons desk={desk} commands={supplies} />
        <TapButton
          desk={desk}
          kind={moved ? "primary" : "plain"}
          command={{ type: "end_turn", army: id }}
        />
      </div>
    </>
  );
}

function Idle({ desk }: AtDesk) {
  const { round, finished } = desk.view;
  if (desk.ahead && round.number && round.order.length === 0) {
    return <h2 class="turn-who">{t("undrawn", round)}</h2>;
  }
  return (
    <>
      <div class="turn-who">
        <h2>{finished ? t("finished") : round.number ? t("over", round) : t("none")}</h2>
        <NextRound desk={desk} />
      </div>
      {!finished && (
        <FormButton
          desk={desk}
          kind={round.next_ms === undefined ? "primary" : "plain"}
          icon="dice"
          command={{ type: "round" }}
        />
      )}
    </>
  );
}

export function Turn({ desk }: AtDesk) {
  const { round, armies, finished } = desk.view;
  if (desk.view.settings.season) return <Week desk={desk} />;
  const id = finished ? undefined : round.turn;
  const style = sideTint(desk.view, armies[id ?? ""]?.alliance);
  return (
    <section class="row turn tinted" style={style} aria-label={t("turn")}>
      {id ? <Acting desk={desk} id={id} /> : <Idle desk={desk} />}
    </section>
  );
}
