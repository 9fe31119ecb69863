// The odds of an attack that is being planned.

import type { Id } from "../../../lib/protocol";
import { OddsBar, percent, useOdds } from "../panels/odds";
import { count, sum } from "../units";
import type { OddsRequest, Stack } from "../view";
import type { Seat } from "./seat";
import type { Prospect } from "./view";
import { t } from "./words/screens";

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
      <div class="stack snug inset">
        <OddsBar {...{ view, request }} attacker={player} defender={battle?.defender} />
        <small class="muted">{t("caveat")}</small>
      </div>
    ),
  };
}
