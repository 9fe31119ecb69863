// The battle's sheet: all that the two sides need to know at the table.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { Choice } from "../../../lib/ui/fields";
import { tint } from "../../common/colour";
import { Glyph, type GlyphName } from "../chart/icons";
import { COMMS_USES, type CommsUse } from "../view";
import { allianceName, armyName, placeName, term } from "../words";
import { t } from "./battle-words";
import { OrderDialog, orderName } from "./order-dialog";
import { AllianceLabel, ArmyLabel, Card, Countdown } from "./parts";
import { ScoreSection } from "./score";
import { type AtBattle, can, order, type Seated } from "./seat";

function Side({ seat: { view }, battle, side }: AtBattle & { side: "attacker" | "defender" }) {
  const ours = ([id]: [Id, unknown]) => view.armies[id]?.alliance === battle[side];
  const points = (points = 0) => t("points", { points });
  const armies = Object.entries(battle.armies)
    .filter(ours)
    .map(([id, { spectator }]) => {
      const army = view.armies[id];
      return { id, note: [army?.commander, spectator ? term("spectator") : points(army?.points)] };
    });
  const contingents = Object.entries(battle.contingents)
    .filter(ours)
    .map(([id, lent]) => ({ id, note: [term("contingent"), points(lent)] }));
  return (
    <div class="play-side tinted" style={tint(view.alliances[battle[side]]?.colour)}>
      <h3>
        <AllianceLabel view={view} id={battle[side]} /> <span class="eyebrow">{term(side)}</span>
      </h3>
      <ul class="play-list">
        {[...armies, ...contingents].map(({ id, note }) => (
          <li key={`${id} ${note}`}>
            <ArmyLabel {...{ view, id }} note={note.filter(Boolean).join(" · ")} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Condition(props: {
  glyph: GlyphName;
  note?: string | false;
  children: ComponentChildren;
}) {
  return (
    <li class="play-named">
      <Glyph name={props.glyph} />
      <span>
        {props.children}
        {props.note && <small>{props.note}</small>}
      </span>
    </li>
  );
}

function Conditions({ seat: { view }, zone, battle }: AtBattle) {
  const { weather, sheltered, comms, comms_used: used } = battle;
  const { stock = 0, recovery } = view.zones[zone] ?? {};
  const alliance = (id: Id) => ({ alliance: allianceName(view, id) });
  const commsNote = used
    ? t("commsUsed", { army: armyName(view, used.army), use: term(used.use).toLowerCase() })
    : comms && t("commsRight", alliance(comms));
  return (
    <ul class="play-list play-conditions">
      {weather && (
        <Condition
          glyph={weather}
          note={
            weather !== "clear" &&
            (sheltered ? t("sheltered", alliance(sheltered)) : t("noShelter"))
          }
        >
          {term(weather)}
        </Condition>
      )}
      {commsNote && (
        <Condition glyph="comms" note={commsNote}>
          {term("comms")}
        </Condition>
      )}
      {!!recovery && <Condition glyph="recovery">{t("recovery", { px: recovery })}</Condition>}
      <Condition glyph="px">{t("atStake", { px: stock })}</Condition>
    </ul>
  );
}

function Losses({ seat }: Seated) {
  return (
    <details class="play-losses">
      <summary>{t("stakes")}</summary>
      {seat.view.settings.losses.map(({ up_to, percent }) => (
        <p key={up_to}>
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
      icon={<Glyph name="battle" />}
      title={t("battle", { phase: term(battle.phase) })}
    >
      <p class="play-title">{placeName(seat.view, zone)}</p>
      <div class="play-halves">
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
  const [to, setTo] = useState(zones.length === 1 ? zones[0] : undefined);
  const options = zones.map((value) => ({ value, label: placeName(seat.view, value) }));
  return (
    <OrderDialog
      seat={seat}
      type="retreat"
      kind="warn"
      command={to ? order(seat, "retreat", { to }) : undefined}
    >
      <Choice list label={t("retreatTo")} value={to} onChange={setTo} options={options} />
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
  const [use, setUse] = useState<CommsUse>();
  return (
    <OrderDialog
      seat={seat}
      title={term("comms")}
      type="comms"
      confirm={t("use")}
      command={use && order(seat, "comms", { use })}
    >
      <Choice
        list
        label={t("commsOnce")}
        value={use}
        onChange={setUse}
        options={COMMS_USES.map((value) => ({ value, label: term(value) }))}
      />
    </OrderDialog>
  );
}
