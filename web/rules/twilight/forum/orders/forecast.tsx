// The exact odds of the battles that an order would bring about, as the board stands.
import type { Id } from "../../../../lib/protocol";
import { forceOf, OddsBar } from "../../panels/odds";
import { count, only, SHIPS } from "../../units";
import type { Force, Stack, Units } from "../../view";
import type { Activation } from "../order";
import type { ForumView } from "../view";
import { t } from "../words/orders";
import { LAZAX } from "../words/terms";
import type { Sheet } from "./draft";
import { gathered } from "./forces";

// The odds tool knows no variant, so it is told of the bonuses of F1 and F5.
const READINESS_BONUS = 1;
const LAZAX_BONUS = 2;

const fights = ({ units }: Stack) => count(only([...SHIPS, "fighter"], units)) > 0;

function spaceForce(view: ForumView, side: Id, stack: Stack, system: Id, brings?: boolean): Force {
  const force = forceOf(view, side, stack, { system });
  const { readiness, strategies } = view.forum;
  const ready = brings || (readiness === system && strategies.war.holder === side);
  const bonus = side === LAZAX ? LAZAX_BONUS : ready ? READINESS_BONUS : 0;
  return { ...force, modifier: (force.modifier ?? 0) + bonus };
}

const lossesOf = ({ others }: Sheet) =>
  others.flatMap((order) => (order.do === "losses" && order.order) || []);

function Forecast(props: Parameters<typeof OddsBar>[0]) {
  const { ground } = props.request;
  return (
    <section class="battle-odds" aria-label={t(ground ? "groundOdds" : "spaceOdds")}>
      <OddsBar {...props} />
      <small class="muted">
        {t(ground ? "groundOdds" : "spaceOdds")}. {t(ground ? "groundHint" : "spaceHint")}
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
        .filter(([side, stack]) => side !== player && fights(stack) && fights(own))
        .map(([side, stack]) => (
          <Forecast
            key={side}
            view={view}
            attacker={player}
            defender={side}
            request={{ attacker, defender: spaceForce(view, side, stack, system) }}
          />
        ))}
    </>
  );
}

export function GroundOdds({ sheet, planet, units }: { sheet: Sheet; planet: Id; units?: Units }) {
  const { view, player } = sheet;
  const { owner, system, ...there } = view.planets[planet] ?? {};
  const garrison = only(["infantry", "shock_troop", "tank"], (there as Partial<Stack>).units);
  const landing = only(["infantry", "shock_troop", "tank", "fighter"], units);
  if (owner === player || count(garrison) === 0 || count(landing) === 0) return null;
  const place = { system, ground: true };
  const request = {
    ground: true,
    attacker: { ...forceOf(view, player, { units: landing }, place), order: lossesOf(sheet) },
    defender: forceOf(view, owner, { ...there, units: garrison }, place),
  };
  return <Forecast {...{ view, request }} attacker={player} defender={owner} />;
}

/** The Lazax against the fleet that now lies at their target. */
export function InvasionOdds(props: { view: ForumView; player: Id; system: Id; fleet: Units }) {
  const { view, player, system, fleet } = props;
  const own = view.systems[system]?.space?.[player];
  if (!own || !fights(own)) return null;
  const request = {
    attacker: spaceForce(view, LAZAX, { units: fleet }, system),
    defender: spaceForce(view, player, own, system),
  };
  return <Forecast {...{ view, request }} defender={player} />;
}
