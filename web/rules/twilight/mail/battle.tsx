// M3: a battle as it stands, retreats and losses.

import type { Id } from "../../../lib/protocol";
import { Choice } from "../../../lib/ui/fields";
import { tint } from "../../common/colour";
import { RichText } from "../../common/report-view";
import { useOverlay } from "../board/overlay";
import { UnitChips, UnitSteppers } from "../board/units";
import { OddsBar } from "../panels/odds";
import { count } from "../units";
import { planetName, systemName, systemOptions } from "../words/names";
import { Finish, type Offered, Send, useChoice } from "./seat";
import type { Battle, MailView } from "./view";
import { mailFields } from "./words/commands";
import { fighter, purposeName } from "./words/events";
import { t } from "./words/screens";

export function BattleCard({ view, battle }: { view: MailView; battle: Battle }) {
  const { planet, system, attacker, defender, odds } = battle;
  // The odds are those of a whole round: they mean nothing while its losses are being taken.
  const counting = view.stage.endsWith("_losses");
  const side = (name: "attacker" | "defender") => {
    const id = battle[name];
    const [hits, retreat] = [view.action?.hits?.[id], battle.retreats?.[id]];
    return (
      <div class="tinted" style={tint(view.players[id]?.colour)}>
        <span class={counting ? undefined : "visually-hidden"}>
          <RichText of={fighter(view, id)} />
        </span>
        <UnitChips {...odds[name]} />
        {hits && <b class="chip tone-danger">{t("owed", { n: hits })}</b>}
        {retreat && (
          <b class="chip tone-warn">{t("retreats", { system: systemName(view, retreat) })}</b>
        )}
      </div>
    );
  };
  return (
    <section class="stack part inset battle">
      <h2 class="eyebrow">
        {purposeName(planet ? "invasion" : "battle")} ·{" "}
        {planet ? planetName(view, planet) : systemName(view, system)} ·{" "}
        {t("round", { n: battle.round })}
      </h2>
      {!counting && <OddsBar {...{ view, attacker, defender }} request={odds} />}
      <div class="battle-sides">
        {side("attacker")}
        {side("defender")}
      </div>
    </section>
  );
}

export function Retreat({ seat, offer }: Offered<"announce_retreat">) {
  const { view } = seat;
  const [to, setTo] = useChoice<Id | undefined>(seat, "retreat", offer, undefined);
  const from = view.action?.battle?.system ?? "";
  const routes = to ? [{ through: [from, to] }] : [];
  useOverlay({ lit: offer.systems, chosen: [from], focus: [from], routes }, setTo);
  const options = systemOptions(view, offer.systems);
  return (
    <>
      {options.length > 0 && (
        <Choice list label={t("retreatTo")} options={options} value={to} onChange={setTo} />
      )}
      <Finish seat={seat} label={t("stay")} command={{ type: "announce_retreat" }}>
        <Send seat={seat} kind="warn" disabled={!to} command={{ type: "announce_retreat", to }} />
      </Finish>
    </>
  );
}

export function Losses({ seat, offer }: Offered<"take_losses">) {
  const [lose, setLose] = useChoice(seat, "lose", offer, offer.lose);
  const [damage, setDamage] = useChoice(seat, "damage", offer, offer.damage);
  const [n, hits] = [count(lose) + count(damage), offer.hits];
  return (
    <>
      {count(offer.armour) > 0 && (
        <div class="group">
          <h3>{mailFields("damage")}</h3>
          <UnitSteppers most={offer.armour} value={damage} onChange={setDamage} />
        </div>
      )}
      <div class="group">
        <h3>{mailFields("lose")}</h3>
        <UnitSteppers most={offer.units} value={lose} onChange={setLose} />
      </div>
      <Finish seat={seat} command={{ type: "take_losses", lose, damage }}>
        <p role="status">{t("placed", { n, hits })}</p>
      </Finish>
    </>
  );
}
