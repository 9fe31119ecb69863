// The odds of an attack that is being planned.
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { OddsBar, percent, useOdds } from "../panels/odds";
import { count, sum } from "../units";
import type { OddsRequest, Stack } from "../view";
import type { Seat } from "./seat";
import type { Prospect } from "./view";

const t = dictionary({
  en: {
    caveat: "Exact odds of a battle to the end, without PDS fire or cards.",
  },
  fr: {
    caveat: "Chances exactes d’un combat mené à son terme, hors tirs de SDP et cartes.",
  },
  ru: {
    caveat: "Точные шансы в бою до конца, без огня ПКО и карт.",
  },
  de: {
    caveat: "Exakte Chancen einer Schlacht bis zum Ende, ohne PVS-Feuer und Karten.",
  },
});

/** The request for the odds, once `arriving` has joined the attacker. */
export function joined(battle: Prospect | undefined, arriving: Stack): OddsRequest | undefined {
  if (!battle) return undefined;
  const { attacker } = battle.odds;
  const units = sum([attacker.units, arriving.units]);
  const damaged = sum([attacker.damaged, arriving.damaged]);
  return count(units) > 0
    ? { ...battle.odds, attacker: { ...attacker, units, damaged } }
    : undefined;
}

/** For the space battle that `arriving` would fight in `system`: a tag for the map, and a bar. */
export function useForecast(
  { view, player }: Seat,
  system: Id,
  battle: Prospect | undefined,
  arriving: Stack,
) {
  const request = joined(battle, arriving);
  const { value, loading } = useOdds(request);
  return {
    tags:
      request && value && !loading ? { [system]: { player, text: percent(value.attacker) } } : {},
    forecast: request && (
      <div class="card stack forecast">
        <OddsBar {...{ view, request }} attacker={player} defender={battle?.defender} />
        <small class="muted">{t("caveat")}</small>
      </div>
    ),
  };
}
