// What the forum variant calls its phases and strategies, and the parts of its orders.
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import type { Strong } from "../../../common/report";
import type { AnyView } from "../../variant";
import { named } from "../../words/names";

export const LAZAX = "lazax";
const LAZAX_COLOUR = "#c77dff";

export const phaseName = dictionary("twilight.forum.words.terms.phaseName", {
  strategy: "Strategies",
  council: "Council",
  movement: "Movement",
  production: "Production",
  trade: "Trade",
  end: "End of turn",
  final: "Final battle",
});

export const phaseTask = dictionary("twilight.forum.words.terms.phaseTask", {
  strategy: "Rank the strategies",
  council: "Use the strategies",
  movement: "Move the fleets",
  production: "Build and research",
  trade: "Treaties, vote and objectives",
  end: "Scrap units, change limits",
  final: "Face the Lazax",
  paused: "Stopped between two activations",
  due: "All orders are in",
});

export const strategyName = dictionary("twilight.forum.words.terms.strategyName", {
  leadership: "Leadership",
  diplomacy: "Diplomacy",
  assembly: "Assembly",
  production: "Production",
  trade: "Trade",
  war: "War",
  technology: "Technology",
  espionage: "Espionage",
  imperial: "Imperial",
  bureaucracy: "Bureaucracy",
});

export const strategyEffect = dictionary("twilight.forum.words.terms.strategyEffect", {
  leadership: "3 command counters at once.",
  diplomacy: "Annex a colony for free, or close two systems.",
  assembly: "Speaker, +3 votes, a bill of yours to the vote.",
  production: "A larger build with no counter, or a free dock.",
  trade: "Head of the guild, 4 goods, a mercenary.",
  war: "In one system: +1 move, fleet limit and combat.",
  technology: "Research for 3 less, with no counter.",
  espionage: "Look at three hidden things, or steal a technology for free.",
  imperial: "Two objectives, 1 VP for the throne world, fleet limit +2.",
  bureaucracy: "Two cards, the choice of objective, a revival or a hire.",
});

/** The fields and choices of orders and commands, beside those that both variants share. */
export const term = dictionary("twilight.forum.words.terms.term", {
  lazax: "Lazax",
  place: "Place",
  between: "Treaty",
  captor: "Captor",
  route: "Route",
  fleets: "Fleets",
  strategies: "Wishes",
  do: "Order",
  orders: "Orders",
  people: "Leaders and mercenaries",
  activations: "Activations",
  skip: "Cancel the next activation",
  granted: "Objectives that are met",
  pay: "Planets to exhaust",
  site: "Planet for the new dock",
  strategy: "With the Production strategy",
  aye: "For",
  no: "Against",
  every: "All of them",
  lift: "Lift",
  load: "Load",
  land: "Land",
  raze: "Raze the marker",
  scout: "Scout the other planets",
  bombard: "Bombard with",
  readiness: "Readiness token",
  mines_of: "Whose mines go off",
  unknown: "The richest planet found",
  order: "Hits are taken by",
  cargo: "Cargo with no room is lost",
  mercenary: "Mercenaries",
  empty_carrier: "Empty carriers",
  loaded_carrier: "Loaded carriers",
  aboard: "The leaders’ ship",
  option: "Option",
});

/** A player, the Lazax or neutral troops. */
export function sideNamed(view: AnyView, id?: Id): Strong {
  if (id === LAZAX) return { strong: term("lazax"), colour: LAZAX_COLOUR };
  return named(view, id === "nobody" ? undefined : id);
}
