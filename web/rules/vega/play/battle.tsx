// The battle's sheet: all that the two sides need to know at the table.

import { listOf } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { Glyph } from "../chart/icons";
import { AllianceLabel, ArmyLabel, dotted, sideTint, TableBadge } from "../labels";
import { COMMS_USES } from "../view";
import { allianceName, armyName, placeName, playerName, playerNote, term } from "../words";
import { t } from "./battle-words";
import { OrderDialog, orderName } from "./order-dialog";
import { Card, Countdown, Fact, useChoice } from "./parts";
import { ScoreSection } from "./score";
import {
  type AtBattle,
  campaign,
  can,
  EntryButton,
  foesAt,
  order,
  type Seated,
  watches,
} from "./seat";
import { SplitSection } from "./split";
import { Objectives, Scenario } from "./story";

function Side({ seat: { view }, battle, side }: AtBattle & { side: "attacker" | "defender" }) {
  const ours = ([id]: [Id, unknown]) => view.armies[id]?.alliance === battle[side];
  const points = (points = 0) => t("points", { points });
  const armies = Object.entries(battle.armies)
    .filter(ours)
    .map(([id, { spectator }]) => {
      const army = view.armies[id];
      return {
        id,
        note: dotted(playerNote(view, id), spectator ? term("spectator") : points(army?.points)),
      };
    });
  const contingents = Object.entries(battle.contingents)
    .filter(ours)
    .map(([id, lent]) => ({
      id,
      note: dotted(playerNote(view, id), term("contingent"), points(lent)),
    }));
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
        <Fact
          glyph={weather}
          note={weather !== "clear" && shelter}
          brief={view.settings.weather_briefs?.[weather]}
        >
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

export function Refusal({ seat, zone, battle }: AtBattle) {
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

/** `ready` names no table: it is for the army's own battle, or else for its contingent's. */
export function Readiness({ seat, zone, battle }: AtBattle) {
  const { view, army } = seat;
  if (battle.phase !== "pending") return null;
  const players = (battle.ready ?? []).map((id) => playerName(view, id));
  const asked = can(seat, "ready") && (zone === army.at || !army.engaged);
  return (
    <>
      {asked && (
        <EntryButton
          campaign={campaign}
          command={order(seat, "ready", {})}
          button={{ kind: "primary", icon: "dice", class: "play-main" }}
        >
          {orderName("ready")}
        </EntryButton>
      )}
      {(asked || players[0]) && (
        <p class="muted small" role="status">
          {players[0] && t("ready", { players: listOf(players) })} {t("begins")}
        </p>
      )}
    </>
  );
}

export function Venue({ seat, zone, battle }: AtBattle) {
  const foes = foesAt(seat, battle).map((id) => playerName(seat.view, id));
  return (
    <div class="line play-venue">
      <TableBadge view={seat.view} id={zone} />
      <div>
        <p class="play-title">{placeName(seat.view, zone)}</p>
        <p>
          {watches(seat, battle)
            ? term("spectator")
            : t.rich("against", { players: <b>{listOf(foes)}</b> })}
        </p>
      </div>
    </div>
  );
}

export const Sides = (props: AtBattle) =>
  (["attacker", "defender"] as const).map((side) => <Side key={side} {...props} side={side} />);

export function Circumstances(props: AtBattle) {
  const { seat, zone } = props;
  const present = zone === seat.army.at;
  return (
    <>
      <Conditions {...props} />
      {present && can(seat, "comms") && (
        <Button onClick={() => seat.start({ kind: "comms", zone })}>
          <Glyph name="comms" /> {orderName("comms")}
        </Button>
      )}
      <Objectives {...props} />
      <Scenario open {...props} />
    </>
  );
}

export function Defeat({ seat, zone }: AtBattle) {
  const present = zone === seat.army.at;
  return (
    <>
      {can(seat, "submit") && (
        <Button icon="flag" onClick={() => seat.start({ kind: "concede", zone })}>
          {t("giveUp")}
        </Button>
      )}
      {present && <Losses seat={seat} />}
    </>
  );
}

export function BattleCard(props: AtBattle) {
  const { battle } = props;
  // Before the game a player looks for the opponent; during it, for the conditions and the score.
  const underWay = battle.phase === "fighting" || !!battle.sheet;
  const sides = <Sides {...props} />;
  const conditions = <Circumstances {...props} />;
  return (
    <Card
      class="play-battle play-wide"
      tone="danger"
      icon={<Glyph name="battle" />}
      title={t("battle", { phase: term(battle.phase) })}
    >
      <Venue {...props} />
      <div class="auto-grid play-halves">
        <div class="stack">
          <Readiness {...props} />
          {underWay ? <ScoreSection {...props} /> : <Refusal {...props} />}
          {underWay && <SplitSection {...props} />}
          {underWay ? conditions : sides}
        </div>
        <div class="stack">
          {underWay ? sides : conditions}
          {underWay ? <Refusal {...props} /> : <ScoreSection {...props} />}
          <Defeat {...props} />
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
