// The rulebook's names for things, and its refusals.
import { dictionary, language } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import type { Strong } from "../../common/report";
import type { GalaxyView, Trait } from "../view";

export const TRAITS: Trait[] = ["growth", "combat", "economy", "research", "espionage", "mobility"];

export const trait = dictionary("galaxy.words.terms.trait", {
  growth: "Growth",
  combat: "Combat",
  economy: "Economy",
  research: "Research",
  espionage: "Espionage",
  mobility: "Mobility",
});

export const technology = dictionary("galaxy.words.terms.technology", {
  growth: "Genetics",
  combat: "Weaponry",
  economy: "Industry",
  research: "Science",
  espionage: "Stealth",
  mobility: "Hyperdrives",
});

export const operation = dictionary("galaxy.words.terms.operation", {
  recon: "Reconnaissance",
  subversion: "Subversion",
  piracy: "Piracy",
  tech_theft: "Technology theft",
  sabotage: "Sabotage",
  smuggling: "Smuggling",
  uprising: "Uprising",
  surprise_attack: "Surprise attack",
  blockade: "Blockade",
  iron_curtain: "Iron curtain",
  crisis: "Crisis",
  secret_lab: "Secret laboratory",
});

export const term = dictionary("galaxy.words.terms.term", {
  map: "Map of the galaxy",
  turnN: "Turn {n}",
  sectorN: "Sector {id}",
  capitalOf: "Capital: {name}",
  turn: "Turn",
  race: "Race",
  sector: "Sector",
  sectors: "Sectors",
  nobody: "Empty space",
  independent: "Independent",
  fortified: "Fortified",
  defence: "Defence",
  name: "Name",
  colour: "Colour",
  talent: "Talent",
  capital: "Capital",
  technologies: "Technologies",
  trait: "Technology",
  operation: "Operation",
  waves: "Waves",
  peaceful: "Call off if somebody settles it first",
  duty: "Duty, in per cent",
  r: "R",
  by: "R to add, or below zero to take",
  target: "Target",
  to: "To",
  with: "With",
  owner: "Owner",
  open: "Open",
  winner: "Winner",
  narrative: "Narrative",
  text: "Text",
  orders: "Orders",
  order: "Order of play",
  luck: "Draws, from 0 to 1",
  do: "Order",
  reports: "Reports",
});

export const refusal = dictionary("galaxy.words.terms.refusal", {
  over_budget: "There is not enough R for this.",
  too_many_waves: "Growth does not allow so many waves.",
  out_of_reach: "It is out of reach.",
  needs_level: "This operation needs level 2 of its trait.",
  bad_target: "This cannot be done to that target.",
  race_out: "This race has no sector left.",
  no_race: "The race must be created first.",
  race_fixed: "After the first turn, only the game master can change a race.",
  taken: "Another race has that name or colour.",
  bad_name: "A name is one line, and not blank.",
  unresolved: "That turn has not been resolved.",
  sector_unchanged: "Give an owner, a fortification or a defence.",
});

/** Also for "independent", and for nobody. */
export function raceName(view: GalaxyView, id?: Id): string {
  return view.races[id ?? ""]?.name ?? term(id === "independent" ? id : "nobody");
}

export function named(view: GalaxyView, id?: Id): Strong {
  const { colour, index } = view.races[id ?? ""] ?? {};
  return { strong: raceName(view, id), colour, index };
}

export function raceIds({ races }: GalaxyView): Id[] {
  return Object.entries(races)
    .sort(([, a], [, b]) => a.index - b.index)
    .map(([id]) => id);
}

export const inOrder = (sectors: Id[]) =>
  [...sectors].sort(new Intl.Collator("en", { numeric: true }).compare);

export function percent(share: number, maximumFractionDigits = 0): string {
  return share.toLocaleString(language.value, { style: "percent", maximumFractionDigits });
}

/** The things of one kind (`x-of`). */
export const options = (view: GalaxyView, kind: string) =>
  kind === "race"
    ? raceIds(view).map((value) => ({ value, label: raceName(view, value) }))
    : inOrder(Object.keys(view.sectors)).map((value) => ({ value, label: value }));
