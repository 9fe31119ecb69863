// The odds of an attack that is being planned.
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { forceOf, OddsBar, percent, useOdds } from "../panels/odds";
import { count, sum } from "../units";
import type { Stack } from "../view";
import type { Seat } from "./seat";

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

/** For the space battle that `arriving` would fight in `system`: a tag for the map, and a bar. */
export function useForecast({ view, player }: Seat, system: Id, arriving: Stack) {
  const space = view.systems[system]?.space ?? {};
  const [defender, enemy] =
    Object.entries(space).find(
      ([id, { units }]) => id !== player && count({ ...units, mine: 0 }),
    ) ?? [];
  const own = {
    units: sum([arriving.units, space[player]?.units]),
    damaged: sum([arriving.damaged, space[player]?.damaged]),
  };
  const fights = enemy && count(own.units) > 0;
  const request = fights
    ? {
        attacker: forceOf(view, player, own, { system }),
        defender: forceOf(view, defender, enemy, { system }),
      }
    : undefined;
  const { value, loading } = useOdds(request);
  return {
    tags:
      request && value && !loading ? { [system]: { player, text: percent(value.attacker) } } : {},
    forecast: request && (
      <div class="card stack forecast">
        <OddsBar {...{ view, request, defender }} attacker={player} />
        <small class="muted">{t("caveat")}</small>
      </div>
    ),
  };
}
