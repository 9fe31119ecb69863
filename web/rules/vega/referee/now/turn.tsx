// V3: whose turn it is, and what that army can do.

import { commandName } from "../../words/commands";
import { hasField } from "../commands/editor";
import { ordersOf } from "../commands/offers";
import "./turn.css";
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { useStore } from "../../../../lib/store";
import { Button } from "../../../../lib/ui/button";
import { Icon } from "../../../../lib/ui/icon";
import { tint } from "../../../common/colour";
import { ArmyTag } from "../../chart/emblem";
import { shortPlace } from "../../labels";
import { armyName } from "../../words";
import type { AtDesk } from "../desk";
import { FormButton, TapButton } from "../entry/buttons";
import { Countdown } from "../facts";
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
});

function Silence({ desk, id }: AtDesk & { id: Id }) {
  const own = (useStore(desk.campaign.pong)?.devices ?? []).filter(
    (device) => device.role === "player" && device.id === id,
  );
  if (own.length === 0 || !own.every(isSilent)) return null;
  return <span class="chip tone-warn">{t("silent")}</span>;
}

function Acting({ desk, id }: AtDesk & { id: Id }) {
  const { view } = desk;
  const { number, order, next, moved, ends_ms } = view.round;
  const { at = "", px, commander, plan } = view.armies[id] ?? {};
  return (
    <>
      <div class="turn-who">
        <p class="turn-place">
          <span class="eyebrow">
            {t("place", { number, n: order.indexOf(id) + 1, total: order.length })}
          </span>
          {next && <span class="muted">{t("next", { army: armyName(view, next) })}</span>}
        </p>
        <h2>
          <ArmyTag view={view} id={id} /> <span>{armyName(view, id)}</span>
        </h2>
        <p class="turn-facts">
          <span class="muted">
            {[shortPlace(view, at), px !== undefined && `${px}\u00a0PX`, commander]
              .filter(Boolean)
              .join(" · ")}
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
        {ordersOf(view, id)
          .filter(({ type }) => hasField(type, "px"))
          .map((command) => (
            <FormButton key={command.type} {...{ desk, command }} />
          ))}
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
      <h2 class="turn-who">
        {finished ? t("finished") : round.number ? t("over", round) : t("none")}
      </h2>
      {!finished && (
        <FormButton desk={desk} kind="primary" icon="dice" command={{ type: "round" }} />
      )}
    </>
  );
}

export function Turn({ desk }: AtDesk) {
  const { round, armies, alliances, finished } = desk.view;
  const id = finished ? undefined : round.turn;
  const colour = alliances[armies[id ?? ""]?.alliance ?? ""]?.colour;
  return (
    <section class="turn tinted" style={tint(colour)} aria-label={t("turn")}>
      {id ? <Acting desk={desk} id={id} /> : <Idle desk={desk} />}
    </section>
  );
}
