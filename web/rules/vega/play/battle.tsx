// The battle's sheet: all that the two sides need to know at the table.

import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { Glyph } from "../chart/icons";
import { AllianceLabel, ArmyLabel, dotted, sideTint } from "../labels";
import { COMMS_USES } from "../view";
import { allianceName, armyName, placeName, term } from "../words";
import { t } from "./battle-words";
import { OrderDialog, orderName } from "./order-dialog";
import { Card, Countdown, Fact, useChoice } from "./parts";
import { ScoreSection } from "./score";
import { type AtBattle, can, order, type Seated } from "./seat";

function Side({ seat: { view }, battle, side }: AtBattle & { side: "attacker" | "defender" }) {
  const ours = ([id]: [Id, unknown]) => view.armies[id]?.alliance === battle[side];
  const points = (points = 0) => t("points", { points });
  const armies = Object.entries(battle.armies)
    .filter(ours)
    .map(([id, { spectator }]) => {
      const army = view.armies[id];
      return {
        id,
        note: dotted(army?.commander, spectator ? term("spectator") : points(army?.points)),
      };
    });
  const contingents = Object.entries(battle.contingents)
    .filter(ours)
    .map(([id, lent]) => ({ id, note: dotted(term("contingent"), points(lent)) }));
  return (
    <div class="play-side tinted" style={sideTint(view, battle[side])}>
      <h3 class="spread">
        <AllianceLabel view={view} id={battle[side]} /> <span class="eyebrow">{term(side)}</span>
      </h3>
      <ul class="plain-list play-list">
        {[...armies, ...contingents].map(({ id, note }) => (
          <li key={`${id} ${note}`}>
            <ArmyLabel {...{ view, id, note }} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Conditions({ seat: { view }, zone, battle }: AtBattle) {
  const { weather, sheltered, comms, comms_used: used } = battle;
  const { stock = 0, recovery } = view.zones[zone] ?? {};
  const alliance = (id: Id) => ({ alliance: allianceName(view, id) });
  const shelter = sheltered ? t("sheltered", alliance(sheltered)) : t("noShelter");
  const commsNote = used
    ? t("commsUsed", { army: armyName(view, used.army), use: term(used.use).toLowerCase() })
    : comms && t("commsRight", alliance(comms));
  return (
    <ul class="plain-list play-list inset play-conditions">
      {weather && (
        <Fact glyph={weather} note={weather !== "clear" && shelter}>
          {term(weather)}
        </Fact>
      )}
      {commsNote && (
        <Fact glyph="comms" note={commsNote}>
          {term("comms")}
        </Fact>
      )}
      {!!recovery && <Fact glyph="recovery">{t("recovery", { px: recovery })}</Fact>}
      <Fact glyph="px">{t("atStake", { px: stock })}</Fact>
    </ul>
  );
}

function Losses({ seat }: Seated) {
  return (
    <details class="play-losses">
      <summary>{t("stakes")}</summary>
      {seat.view.settings.losses.map(({ up_to, percent }) => (
        <p key={up_to} class="spread">
          <span>{up_to === undefined ? t("marginAbove") : t("marginUpTo", { margin: up_to })}</span>
          <b>{t("percent", { percent })}</b>
        </p>
      ))}
    </details>
  );
}

function Refusal({ seat, zone, battle }: AtBattle) {
  const kind = (["retreat", "extract"] as const).find((type) => can(seat, type));
  if (!kind || zone !== seat.army.at) return null;
  const until = battle.refuse_until_ms;
  return (
    <>
      {until !== undefined && <p>{t.rich("refuse", { time: <Countdown until={until} /> })}</p>}
      <Button icon="undo" onClick={() => seat.start({ kind, zone })}>
        {orderName(kind)}
      </Button>
    </>
  );
}

export function BattleCard(props: AtBattle) {
  const { seat, zone, battle } = props;
  const present = zone === seat.army.at;
  // Before the game a player looks for the opponent; during it, for the conditions and the score.
  const underWay = battle.phase === "fighting" || !!battle.sheet;
  const sides = (["attacker", "defender"] as const).map((side) => (
    <Side key={side} {...props} side={side} />
  ));
  const conditions = (
    <>
      <Conditions {...props} />
      {present && can(seat, "comms") && (
        <Button onClick={() => seat.start({ kind: "comms", zone })}>
          <Glyph name="comms" /> {orderName("comms")}
        </Button>
      )}
    </>
  );
  return (
    <Card
      class="play-battle play-wide"
      tone="danger"
      icon={<Glyph name="battle" />}
      title={t("battle", { phase: term(battle.phase) })}
    >
      <p class="play-title">{placeName(seat.view, zone)}</p>
      <div class="auto-grid play-halves">
        <div class="stack">
          {underWay ? <ScoreSection {...props} /> : <Refusal {...props} />}
          {underWay ? conditions : sides}
        </div>
        <div class="stack">
          {underWay ? sides : conditions}
          {underWay ? <Refusal {...props} /> : <ScoreSection {...props} />}
          {present && <Losses seat={seat} />}
        </div>
      </div>
    </Card>
  );
}

export function RetreatDialog({ seat, battle }: AtBattle) {
  const zones = battle.armies[seat.me.army]?.retreats ?? [];
  const options = zones.map((value) => ({ value, label: placeName(seat.view, value) }));
  const [to, choice] = useChoice(t("retreatTo"), options);
  const command = to ? order(seat, "retreat", { to }) : undefined;
  return (
    <OrderDialog {...{ seat, command }} type="retreat" kind="warn">
      {choice}
    </OrderDialog>
  );
}

export function ExtractDialog({ seat }: Seated) {
  return (
    <OrderDialog seat={seat} type="extract" kind="danger" command={order(seat, "extract", {})}>
      <p>{t("extractWhy")}</p>
    </OrderDialog>
  );
}

export function CommsDialog({ seat }: Seated) {
  const options = COMMS_USES.map((value) => ({ value, label: term(value) }));
  const [use, choice] = useChoice(t("commsOnce"), options);
  const command = use && order(seat, "comms", { use });
  return (
    <OrderDialog {...{ seat, command }} type="comms" title={term("comms")} confirm={t("use")}>
      {choice}
    </OrderDialog>
  );
}
