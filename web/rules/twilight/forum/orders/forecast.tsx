// The exact odds of a battle that the server foresees.
import { OddsBar } from "../../panels/odds";
import type { Matchup } from "../plan";
import type { ForumView } from "../view";
import { t } from "../words/orders";
import { sideNamed } from "../words/terms";

export function Forecast(props: { view: ForumView; battle?: Matchup; hint?: string }) {
  const { view, battle, hint } = props;
  if (!battle) return null;
  const { request, attacker, defender } = battle;
  const title = t(request.ground ? "groundOdds" : "spaceOdds");
  const stranger = sideNamed(view, view.players[attacker] ? defender : attacker);
  return (
    <section class="stack snug inset" aria-label={title}>
      <OddsBar {...{ view, stranger, ...battle }} />
      <small class="muted">
        {title}. {hint ?? t(request.ground ? "groundHint" : "spaceHint")}
      </small>
    </section>
  );
}
