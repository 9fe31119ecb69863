// M3: a battle as it stands, and the troops that have landed.
import { tint } from "../../common/colour";
import { RichText } from "../../common/report-view";
import { UnitChips } from "../board/units";
import { CommandButton } from "../panels/command-button";
import { OddsBar } from "../panels/odds";
import { planetName, systemName } from "../words/names";
import type { AtMail } from "./seat";
import type { Battle, MailView } from "./view";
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
      {["bombardment", "ground_pds"].includes(view.stage) && (
        <small class="muted">{t("beforeFire")}</small>
      )}
      <div class="battle-sides">
        {side("attacker")}
        {side("defender")}
      </div>
    </section>
  );
}

/** They are on no planet yet. Those who are fighting are in the battle's card, which the GM cannot edit. */
export function Landed({ table }: AtMail) {
  const { view, gm } = table;
  const { landed = {}, battle } = view.action ?? {};
  const rows = Object.entries(landed)
    .filter(([planet]) => gm || planet !== battle?.planet)
    .map(([planet, troops]) => {
      const title = t("landed", { planet: planetName(view, planet) });
      return (
        <div key={planet} class="spread inset">
          <div>
            <p class="muted">{title}</p>
            <UnitChips {...troops} />
          </div>
          {gm && (
            <CommandButton
              compact
              table={table}
              icon="flag"
              subject={title}
              command={{ type: "set_units", planet, landed: true }}
              omit={["planet", "system", "player"]}
            />
          )}
        </div>
      );
    });
  return <>{rows}</>;
}
