// One open battle: its sides, its age, its sheet, and the next thing to do about it.
import { useNow } from "../../../../lib/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Command, Id } from "../../../../lib/protocol";
import { countdown, duration } from "../../../../lib/time";
import { Button } from "../../../../lib/ui/button";
import { Icon } from "../../../../lib/ui/icon";
import { common } from "../../../../lib/ui/words";
import { Glyph } from "../../chart/icons";
import { ArmyLabel, shortPlace, TableBadge } from "../../labels";
import type { Battle, VegaView } from "../../view";
import { armyName, term } from "../../words";
import { commanders } from "../commands/choices";
import { merged } from "../commands/parts";
import type { AtDesk } from "../desk";
import { FormButton, TapButton } from "../entry/buttons";
import { Victor } from "../entry/outcome";
import { useWaiting } from "../entry/send";

const t = dictionary({
  en: {
    agreed: "Sheet agreed",
    submitted: "Sheet unanswered",
    disputed: "Sheet disputed",
    refusal: "May retreat for {time}",
    unbegun: "Not begun",
    queued: "Result in the outbox",
    recovered: "{army} recovers {px} PX",
    review: "Review",
    settle: "Settle",
    more: "{table} in detail",
  },
  fr: {
    agreed: "Feuille acceptée",
    submitted: "Feuille sans réponse",
    disputed: "Feuille contestée",
    refusal: "Repli : encore {time}",
    unbegun: "Pas commencée",
    queued: "Résultat en attente",
    recovered: "{army} récupère {px} PX",
    review: "Vérifier",
    settle: "Trancher",
    more: "{table} en détail",
  },
});

const SHEETS = {
  agreed: ["good", "check"],
  submitted: ["info", "clock"],
  disputed: ["danger", "alert"],
} as const;

type Props = AtDesk & { zone: Id; battle: Battle };

/** A zone's result, filled in from the players' sheet if there is one. */
export function resultOf(view: VegaView, zone: Id): Command {
  const { vp, recovered } = view.battles[zone]?.sheet ?? {};
  return merged({ type: "result", zone }, { vp, recovered });
}

function Stage({ desk, zone, battle }: Props) {
  const now = useNow(desk.campaign, 1000);
  const { sheet, phase, refuse_until_ms = 0, begun_ms, opened_ms } = battle;
  const queued = useWaiting(desk, { type: "result", zone });
  const [tone, icon] = queued ? (["warn", "send"] as const) : sheet ? SHEETS[sheet.status] : [];
  return (
    <p class="battle-stage">
      {icon && (
        <span class={`chip tone-${tone}`}>
          <Icon name={icon} /> {t(queued || !sheet ? "queued" : sheet.status)}
        </span>
      )}
      {!icon && phase === "pending" && (
        <span class="chip tone-warn">
          {refuse_until_ms > now
            ? t("refusal", { time: countdown(refuse_until_ms - now) })
            : t("unbegun")}
        </span>
      )}
      <span class="numeral battle-age">{duration(now - (begun_ms ?? opened_ms))}</span>
    </p>
  );
}

function Side({ desk: { view }, battle, side }: Props & { side: Id }) {
  const role = (id: Id) =>
    id in battle.armies ? battle.armies[id]?.spectator && term("spectator") : term("contingent");
  return (
    <div class="battle-side">
      <ul>
        {commanders(view, battle, side).map((id) => (
          <li key={id}>
            <ArmyLabel view={view} id={id} /> <small class="muted">{role(id)}</small>
          </li>
        ))}
      </ul>
      {battle.sheet && <b class="numeral">{battle.sheet.vp[side]}</b>}
    </div>
  );
}

function Claim({ desk: { view }, zone, battle }: Props) {
  return (
    <div class="battle-claim">
      <Victor view={view} command={resultOf(view, zone)} />
      {Object.entries(battle.sheet?.recovered ?? {}).map(([id, px]) => (
        <p key={id} class="muted">
          {t("recovered", { army: armyName(view, id), px })}
        </p>
      ))}
    </div>
  );
}

function Actions({ desk, zone, battle: { sheet, phase }, row }: Props & { row: number }) {
  const command = resultOf(desk.view, zone);
  if (useWaiting(desk, command)) return null;
  if (sheet?.status === "disputed") {
    return (
      <FormButton {...{ desk, command }} kind="danger">
        {t("settle")}
      </FormButton>
    );
  }
  if (!sheet) {
    return (
      <>
        {phase === "pending" && <TapButton {...{ desk, row }} command={{ type: "begin", zone }} />}
        {phase === "fighting" && <FormButton {...{ desk, command }} />}
      </>
    );
  }
  return (
    <>
      <FormButton {...{ desk, command }} icon="edit" label={t("review")} />
      <TapButton {...{ desk, command, row }} kind={sheet.status === "agreed" ? "primary" : "plain"}>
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
  return (
    <li class="battle" data-zone={zone} data-sheet={sheet?.status}>
      <Button
        kind="quiet"
        class="battle-table"
        label={t("more", { table: shortPlace(view, zone) })}
        onClick={() => desk.open({ kind: "zone", id: zone })}
      >
        <TableBadge view={view} id={zone} />
      </Button>
      <div class="battle-head">
        <h3>
          {view.zones[zone]?.name}{" "}
          {weather && weather !== "clear" && (
            <span role="img" aria-label={term(weather)} title={term(weather)}>
              <Glyph name={weather} />
            </span>
          )}
        </h3>
        <Stage {...props} />
      </div>
      <div class="battle-sides">
        <Side {...props} side={battle.attacker} />
        <Side {...props} side={battle.defender} />
      </div>
      {sheet && <Claim {...props} />}
      <div class="battle-actions">
        <Actions {...props} row={row} />
      </div>
    </li>
  );
}
