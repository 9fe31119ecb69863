// The rulebook's names for things, and its refusals.
import "../../../lib/languages/ru";
import { dictionary, language } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { addRefusals } from "../../../lib/refusals";
import type { Strong } from "../../common/report";
import type { GalaxyView, Trait } from "../view";

export const TRAITS: Trait[] = ["growth", "combat", "economy", "research", "espionage", "mobility"];

export const trait = dictionary({
  en: {
    growth: "Growth",
    combat: "Combat",
    economy: "Economy",
    research: "Research",
    espionage: "Espionage",
    mobility: "Mobility",
  },
  fr: {
    growth: "Croissance",
    combat: "Combat",
    economy: "Économie",
    research: "Recherche",
    espionage: "Espionnage",
    mobility: "Mobilité",
  },
  ru: {
    growth: "Рост",
    combat: "Бой",
    economy: "Экономика",
    research: "Исследования",
    espionage: "Шпионаж",
    mobility: "Мобильность",
  },
});

export const technology = dictionary({
  en: {
    growth: "Genetics",
    combat: "Weaponry",
    economy: "Industry",
    research: "Science",
    espionage: "Stealth",
    mobility: "Hyperdrives",
  },
  fr: {
    growth: "Génétique",
    combat: "Armement",
    economy: "Industrie",
    research: "Science",
    espionage: "Furtivité",
    mobility: "Hyperpropulsion",
  },
  ru: {
    growth: "Генетика",
    combat: "Вооружение",
    economy: "Промышленность",
    research: "Наука",
    espionage: "Маскировка",
    mobility: "Гипердвигатели",
  },
});

export const operation = dictionary({
  en: {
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
  },
  fr: {
    recon: "Reconnaissance",
    subversion: "Subversion",
    piracy: "Piraterie",
    tech_theft: "Vol de technologie",
    sabotage: "Sabotage",
    smuggling: "Contrebande",
    uprising: "Soulèvement",
    surprise_attack: "Attaque surprise",
    blockade: "Blocus",
    iron_curtain: "Rideau de fer",
    crisis: "Crise",
    secret_lab: "Laboratoire secret",
  },
  ru: {
    recon: "Разведка",
    subversion: "Диверсия",
    piracy: "Пиратство",
    tech_theft: "Кража технологии",
    sabotage: "Саботаж",
    smuggling: "Контрабанда",
    uprising: "Восстание",
    surprise_attack: "Внезапная атака",
    blockade: "Блокада",
    iron_curtain: "Железный занавес",
    crisis: "Кризис",
    secret_lab: "Тайная лаборатория",
  },
});

export const term = dictionary({
  en: {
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
  },
  fr: {
    map: "Carte de la galaxie",
    turnN: "Tour {n}",
    sectorN: "Secteur {id}",
    capitalOf: "Capitale : {name}",
    turn: "Tour",
    race: "Race",
    sector: "Secteur",
    sectors: "Secteurs",
    nobody: "Espace vide",
    independent: "Indépendant",
    fortified: "Fortifié",
    defence: "Défense",
    name: "Nom",
    colour: "Couleur",
    talent: "Talent",
    capital: "Capitale",
    technologies: "Technologies",
    trait: "Technologie",
    operation: "Opération",
    waves: "Vagues",
    peaceful: "Renoncer si quelqu’un s’y installe avant",
    duty: "Taxe, en pour cent",
    r: "R",
    by: "R à ajouter, ou en négatif à retirer",
    target: "Cible",
    to: "Pour",
    with: "Avec",
    owner: "Propriétaire",
    open: "Ouverte",
    winner: "Vainqueur",
    narrative: "Récit",
    text: "Texte",
    orders: "Ordres",
    order: "Ordre de jeu",
    luck: "Tirages, de 0 à 1",
    do: "Ordre",
    reports: "Rapports",
  },
  ru: {
    map: "Карта галактики",
    turnN: "Ход {n}",
    sectorN: "Сектор {id}",
    capitalOf: "Столица: {name}",
    turn: "Ход",
    race: "Раса",
    sector: "Сектор",
    sectors: "Секторы",
    nobody: "Пустой космос",
    independent: "Независимый",
    fortified: "Укреплён",
    defence: "Защита",
    name: "Название",
    colour: "Цвет",
    talent: "Талант",
    capital: "Столица",
    technologies: "Технологии",
    trait: "Технология",
    operation: "Операция",
    waves: "Волны",
    peaceful: "Отозвать, если сектор займут раньше",
    duty: "Пошлина в процентах",
    r: "R",
    by: "Сколько R добавить (с минусом — отнять)",
    target: "Цель",
    to: "Кому",
    with: "С кем",
    owner: "Владелец",
    open: "Открыта",
    winner: "Победитель",
    narrative: "Хроника",
    text: "Текст",
    orders: "Приказы",
    order: "Очерёдность",
    luck: "Жребии, от 0 до 1",
    do: "Приказ",
    reports: "Отчёты",
  },
});

export const refusal = dictionary({
  en: {
    over_budget: "There is not enough R for this.",
    too_many_waves: "Growth does not allow so many waves.",
    out_of_reach: "It is out of reach.",
    needs_level: "This operation needs level 2 of its trait.",
    bad_target: "This cannot be done to that target.",
    race_out: "This race has no sector left.",
    no_race: "The race must be created first.",
    race_fixed: "After the first turn, only the game master can change a race.",
    taken: "Another race has that name or colour.",
  },
  fr: {
    over_budget: "Il n’y a pas assez de R pour cela.",
    too_many_waves: "La croissance ne permet pas autant de vagues.",
    out_of_reach: "C’est hors de portée.",
    needs_level: "Cette opération exige le niveau 2 de son trait.",
    bad_target: "Cette cible ne s’y prête pas.",
    race_out: "Cette race n’a plus aucun secteur.",
    no_race: "Il faut d’abord créer la race.",
    race_fixed: "Après le premier tour, seul le maître du jeu peut modifier une race.",
    taken: "Une autre race a déjà ce nom ou cette couleur.",
  },
  ru: {
    over_budget: "На это не хватает R.",
    too_many_waves: "Рост не позволяет столько волн.",
    out_of_reach: "Это вне досягаемости.",
    needs_level: "Для этой операции нужен 2-й уровень её характеристики.",
    bad_target: "С этой целью так поступить нельзя.",
    race_out: "У этой расы не осталось секторов.",
    no_race: "Сначала нужно создать расу.",
    race_fixed: "После первого хода расу может изменить только ведущий.",
    taken: "Такое название или цвет уже у другой расы.",
  },
});

addRefusals(refusal.find);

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

export const raceOptions = (view: GalaxyView) =>
  raceIds(view).map((value) => ({ value, label: raceName(view, value) }));

export const sectorOptions = (view: GalaxyView) =>
  inOrder(Object.keys(view.sectors)).map((value) => ({ value, label: value }));
