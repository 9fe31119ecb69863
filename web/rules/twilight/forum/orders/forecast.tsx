// The exact odds of the battles that an order would bring about, as the board stands.

import type { Id } from "../../../../lib/protocol";
import { forceOf, OddsBar } from "../../panels/odds";
import { count } from "../../units";
import type { Force, Stack, Units } from "../../view";
import type { Activation } from "../order";
import type { ForumView } from "../view";
import { t } from "../words/orders";
import { LAZAX, sideNamed } from "../words/terms";
import type { Sheet } from "./draft";
import { gathered, kindsIn, readinessAt } from "./forces";

const fights = (view: ForumView, { units }: Stack) => count(kindsIn({ view }, "space", units)) > 0;

/** The odds tool knows no variant, so it is told of this one's bonuses. */
function spaceForce(view: ForumView, side: Id, stack: Stack, system: Id, brings?: boolean): Force {
  const force = forceOf(view, side, stack, { system });
  const bonus = side === LAZAX ? view.forum.bonuses.lazax : readinessAt(view, side, system, brings);
  return { ...force, modifier: (force.modifier ?? 0) + bonus };
}

const lossesOf = ({ others }: Sheet) =>
  others.flatMap((order) => (order.do === "losses" && order.order) || []);

function Forecast({ hint, ...props }: Parameters<typeof OddsBar>[0] & { hint?: string }) {
  const { view, request, attacker, defender } = props;
  const title = t(request.ground ? "groundOdds" : "spaceOdds");
  const stranger = sideNamed(view, view.players[attacker ?? ""] ? defender : attacker);
  return (
    <section class="battle-odds" aria-label={title}>
      <OddsBar {...props} stranger={stranger} />
      <small class="muted">
        {title}. {hint ?? t(request.ground ? "groundHint" : "spaceHint")}
      </small>
    </section>
  );
}

/** Against each fleet that is there, or against the `lazax`. */
export function SpaceOdds(props: { sheet: Sheet; system: Id; order: Activation; lazax?: Stack }) {
  const { sheet, system, order, lazax } = props;
  const { view, player } = sheet;
  const own = gathered(sheet, system, order);
  const brings = order.fleets?.some(({ readiness }) => readiness);
  const attacker = { ...spaceForce(view, player, own, system, brings), order: lossesOf(sheet) };
  const enemies = Object.entries(lazax ? { [LAZAX]: lazax } : (view.systems[system]?.space ?? {}));
  return (
    <>
      {enemies
        .filter(([side, stack]) => side !== player && fights(view, stack) && fights(view, own))
        .map(([side, stack]) => (
          <Forecast
            key={side}
            view={view}
            attacker={player}
            defender={side}
            hint={lazax && t("finalHint")}
            request={{ attacker, defender: spaceForce(view, side, stack, system) }}
          />
        ))}
    </>
  );
}

export function GroundOdds({ sheet, planet, units }: { sheet: Sheet; planet: Id; units?: Units }) {
  const { view, player } = sheet;
  const { owner, system, units: there, damaged } = view.planets[planet] ?? {};
  const [garrison, landing] = [kindsIn(sheet, "troops", there), kindsIn(sheet, "ground", units)];
  if (owner === player || count(garrison) === 0 || count(landing) === 0) return null;
  const place = { system, ground: true };
  const request = {
    ground: true,
    attacker: { ...forceOf(view, player, { units: landing }, place), order: lossesOf(sheet) },
    defender: forceOf(view, owner, { units: garrison, damaged }, place),
  };
  return <Forecast {...{ view, request }} attacker={player} defender={owner} />;
}

/** The Lazax against the fleet that now lies at their target. */
export function InvasionOdds(props: { view: ForumView; player: Id; system: Id; fleet: Units }) {
  const { view, player, system, fleet } = props;
  const own = view.systems[system]?.space?.[player];
  if (!own || !fights(view, own)) return null;
  const request = {
    attacker: spaceForce(view, LAZAX, { units: fleet }, system),
    defender: spaceForce(view, player, own, system),
  };
  return <Forecast {...{ view, request }} attacker={LAZAX} defender={player} />;
}
