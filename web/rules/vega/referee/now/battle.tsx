// One open battle: its sides, its age, its sheet, and the next thing to do about it.

import { useNow } from "../../../../lib/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { useStore } from "../../../../lib/store";
import { campaignTime, countdown, DAY, duration } from "../../../../lib/time";
import { Button } from "../../../../lib/ui/button";
import { Icon } from "../../../../lib/ui/icon";
import { common } from "../../../../lib/ui/words";
import { Glyph } from "../../chart/icons";
import { shortPlace, TableBadge } from "../../labels";
import type { Battle, VegaView } from "../../view";
import { term } from "../../words";
import { commandName, field } from "../../words/commands";
import type { VegaDraft } from "../commands/editor";
import type { AtDesk } from "../desk";
import { FormButton, TapButton } from "../entry/buttons";
import { PlayerLabel } from "../people/player";
import { t as season } from "../season/words";
import { Claims, closingOf, Victor } from "../sheets";

const t = dictionary("vega.referee.now.battle", {
  agreed: "Sheet agreed",
  submitted: "Sheet unanswered",
  disputed: "Sheet disputed",
  refusal: "May retreat for {time}",
  unbegun: "Not begun",
  queued: "Result in the outbox",
  left: "{time} left",
  overdue: "{time} over",
  ready: "Ready",
  oversized: "Oversized",
  held: "Result undone",
  review: "Review",
  settle: "Settle",
  more: "{table} in detail",
  scenario: "{table}, scenario and details",
});

const SHEETS = {
  agreed: ["good", "check"],
  submitted: ["info", "clock"],
  disputed: ["danger", "alert"],
  held: ["warn", "alert"],
  queued: ["warn", "send"],
} as const;

type Props = AtDesk & { zone: Id; battle: Battle };

/** A zone's result or concession, filled in from the players' sheet unless that is disputed. */
export function resultOf(view: VegaView, zone: Id): VegaDraft<"result" | "concede"> {
  return closingOf(view.battles[zone]?.sheet) ?? { type: "result", zone };
}

export function useQueued({ desk: { campaign }, zone }: AtDesk & { zone: Id }): boolean {
  useStore(campaign.outbox.entries);
  return campaign
    .ahead()
    .some(
      ({ command }) =>
        command.zone === zone && ["result", "concede", "cancel_battle"].includes(command.type),
    );
}

/** With a game length, how long until the table should be free, until a sheet is in. Otherwise, its age. */
function Time({ battle, now }: { battle: Battle; now: number }) {
  const { opened_ms, begun_ms = opened_ms, free_ms, play_by_ms, overdue } = battle;
  if (play_by_ms !== undefined) {
    return (
      <span class={overdue ? "chip tone-danger battle-age" : "muted small battle-age"}>
        {season(overdue ? "overdue" : "by", { date: campaignTime(play_by_ms, DAY) })}
      </span>
    );
  }
  if (battle.sheet && free_ms !== undefined) return null;
  if (free_ms !== undefined && free_ms <= now) {
    return (
      <span class="chip tone-danger battle-age">
        {t("overdue", { time: duration(now - free_ms) })}
      </span>
    );
  }
  const left = free_ms !== undefined && t("left", { time: duration(free_ms - now + 59_999) });
  return <span class="numeral muted battle-age">{left || duration(now - begun_ms)}</span>;
}

function Stage({ desk, zone, battle }: Props) {
  const now = useNow(desk.campaign, 1000);
  const { sheet, phase, refuse_until_ms = 0 } = battle;
  const queued = useQueued({ desk, zone });
  const state = queued ? "queued" : sheet?.held ? "held" : sheet?.status;
  return (
    <p class="line battle-stage">
      {state && (
        <span class={`chip tone-${SHEETS[state][0]}`}>
          <Icon name={SHEETS[state][1]} /> {t(state)}
        </span>
      )}
      {!state && phase === "pending" && !desk.view.settings.season && (
        <span class="chip tone-warn">
          {refuse_until_ms > now
            ? t("refusal", { time: countdown(refuse_until_ms - now) })
            : t("unbegun")}
        </span>
      )}
      <Time {...{ battle, now }} />
    </p>
  );
}

function Side({ desk: { view }, battle, side }: Props & { side: Id }) {
  const role = (id: Id) =>
    id in battle.armies ? battle.armies[id]?.spectator && term("spectator") : term("contingent");
  return (
    <div class="line battle-side">
      <ul>
        {battle.commanders[side]?.map((id) => (
          <li key={id} class="line">
            <PlayerLabel view={view} id={id} /> <small class="muted">{role(id)}</small>
            {battle.phase === "pending" && battle.ready?.includes(id) && (
              <span class="chip tone-good">{t("ready")}</span>
            )}
            {battle.oversized?.includes(id) && <span class="chip tone-warn">{t("oversized")}</span>}
          </li>
        ))}
      </ul>
      {battle.sheet?.status === "agreed" && !battle.sheet.concedes && (
        <b class="numeral">{battle.sheet.vp[side]}</b>
      )}
    </div>
  );
}

/** Only a sheet that both sides agree on, and that no referee has undone, is confirmed with one tap. */
function Actions(props: Props & { row: number }) {
  const { desk, zone, battle, row } = props;
  const [status, result] = [battle.sheet?.status, closingOf(battle.sheet)];
  const form = { desk, command: resultOf(desk.view, zone) };
  if (useQueued(props)) return null;
  if (status === "disputed")
    return (
      <FormButton {...form} kind="danger">
        {t("settle")}
      </FormButton>
    );
  if (status === "submitted" || battle.sheet?.held)
    return <FormButton {...form}>{t("review")}</FormButton>;
  if (!result && battle.overdue) {
    return (
      <>
        <FormButton {...form} icon="edit" label={commandName("result")} />
        <FormButton desk={desk} kind="warn" command={{ type: "unplayed", zone }}>
          {season("rule")}
        </FormButton>
      </>
    );
  }
  if (!result && (battle.phase === "fighting" || desk.view.settings.season))
    return <FormButton {...form} />;
  if (!result) return <TapButton {...{ desk, row }} command={{ type: "begin", zone }} />;
  return (
    <>
      <FormButton {...form} icon="edit" label={t("review")} />
      <TapButton {...{ desk, row }} command={result} kind="primary">
        {common("confirm")}
      </TapButton>
    </>
  );
}

export function BattleCard({ desk, zone, row }: AtDesk & { zone: Id; row: number }) {
  const { view } = desk;
  const battle = view.battles[zone];
  if (!battle) return null;
  const props = { desk, zone, battle };
  const { weather, sheet } = battle;
  const briefed = view.zones[zone]?.brief || (weather && view.settings.weather_briefs?.[weather]);
  const { recovered, weights } = closingOf(sheet) ?? {};
  return (
    <li class="battle" data-zone={zone} data-sheet={sheet?.status}>
      <Button
        kind="quiet"
        class="battle-table"
        label={t(briefed ? "scenario" : "more", { table: shortPlace(view, zone) })}
        onClick={() => desk.open({ kind: "zone", id: zone })}
      >
        <TableBadge view={view} id={zone} /> {briefed && <small>{field("brief")}</small>}
      </Button>
      <div class="spread battle-head">
        <h3 class="clip">
          {view.zones[zone]?.name}{" "}
          {weather && weather !== "clear" && (
            <span role="img" aria-label={term(weather)} title={term(weather)}>
              <Glyph name={weather} />
            </span>
          )}
        </h3>
        <Stage {...props} />
      </div>
      <div class="battle-sides small clip-labels">
        <Side {...props} side={battle.attacker} />
        <Side {...props} side={battle.defender} />
      </div>
      {sheet && (
        <div class="battle-claim">
          <Claims {...{ view, zone }} />
          {sheet.status === "agreed" && (
            <Victor
              {...{ view, recovered, weights }}
              winner={sheet.winner}
              concedes={sheet.concedes}
            />
          )}
        </div>
      )}
      <div class="line battle-actions">
        <Actions {...props} row={row} />
      </div>
    </li>
  );
}
