// A battle or a volley laid out for reading: the page and the copied report both follow this.
import type { Rich } from "../../../common/report";
import { unitList } from "../../units";
import type { AnyView } from "../../variant";
import type { Units } from "../../view";
import { unitName, unitsText } from "../../words/names";
import type { Combatant, SideId, Volley } from "../event";
import { eventTexts } from "../words/event-texts";
import { battleOutcome, battleTitle, forcesText, type Of, volleyTitle } from "../words/events";
import { sideNamed, term } from "../words/terms";

export type Dice = Volley["dice"][number];

export interface Fight {
  title: Rich;
  forces: Rich[];
  /** Only the sides that rolled. */
  rounds: { name?: string; shots: { side: SideId; volley: Volley }[] }[];
  outcome?: Rich;
}

const ROLES = ["attacker", "defender"] as const;
type Role = (typeof ROLES)[number];

const unitWord = (unit: Dice["unit"]) => (unit === "mercenary" ? term(unit) : unitName(unit));

export function shooterName({ unit, name, target }: Dice): string {
  return [name ?? unitWord(unit), ...(target ? [unitWord(target)] : [])].join(" → ");
}

function harm(kind: "dice.lost" | "dice.damaged", units?: Units): string[] {
  return unitList(units).length > 0 ? [eventTexts(kind, { units: unitsText(units) })] : [];
}

export function effectText({ hits, lost, damaged, evasions = [] }: Volley): string {
  return [
    eventTexts("dice.hits", { n: hits }),
    ...harm("dice.damaged", damaged),
    ...evasions.map(({ dodged, name, face, needs }) =>
      eventTexts(dodged ? "dice.dodged" : "dice.struck", { name, face, needs }),
    ),
    ...harm("dice.lost", lost),
  ].join(" · ");
}

function forceLine(view: AnyView, { side, units, damaged, mercenaries }: Combatant): Rich {
  return [
    sideNamed(view, side),
    " · ",
    [forcesText(units, mercenaries), ...harm("dice.damaged", damaged)].join(" · "),
  ];
}

export function fightOf(view: AnyView, event: Of<"battle" | "volley">): Fight {
  if (event.type === "volley")
    return {
      title: volleyTitle(view, event),
      forces: [],
      rounds: [{ shots: [{ side: event.by, volley: event }] }],
    };
  const barrages = event.rounds.filter(({ barrage }) => barrage).length;
  // A barrage at a side with no fighters can hit nothing.
  const hasTarget = (role: Role) =>
    !!event[role === "attacker" ? "defender" : "attacker"].units.fighter;
  return {
    title: battleTitle(view, event),
    forces: [forceLine(view, event.attacker), forceLine(view, event.defender)],
    rounds: event.rounds.map((round, at) => ({
      name: round.barrage
        ? eventTexts("battle.barrage")
        : eventTexts("battle.round", { n: at + 1 - barrages }),
      shots: ROLES.filter((role) => !round.barrage || hasTarget(role))
        .map((role) => ({ side: event[role].side, volley: round[role] }))
        .filter(({ volley }) => volley?.dice?.length),
    })),
    outcome: battleOutcome(view, event),
  };
}
