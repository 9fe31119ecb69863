// What things are called.

import { dictionary, listOf } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import type { Side } from "../../common/emblem";
import type { Strong } from "../../common/report";
import { unitList } from "../units";
import type { AnyView } from "../variant";
import { GM, type Place, type Planet, type Unit, type Units } from "../view";

export const unitName = dictionary({
  en: {
    infantry: "Infantry",
    shock_troop: "Shock troops",
    tank: "Tanks",
    carrier: "Carriers",
    fighter: "Fighters",
    destroyer: "Destroyers",
    cruiser: "Cruisers",
    dreadnought: "Dreadnoughts",
    war_sun: "War suns",
    flagship: "Flagship",
    pds: "PDS",
    mine: "Mines",
    dock: "Docks",
  },
  fr: {
    infantry: "Infanterie",
    shock_troop: "Troupes de choc",
    tank: "Chars",
    carrier: "Transporteurs",
    fighter: "Chasseurs",
    destroyer: "Destroyers",
    cruiser: "Croiseurs",
    dreadnought: "Cuirassés",
    war_sun: "Soleils de guerre",
    flagship: "Vaisseau amiral",
    pds: "SDP",
    mine: "Mines",
    dock: "Docks",
  },
  ru: {
    infantry: "Пехота",
    shock_troop: "Штурмовики",
    tank: "Танки",
    carrier: "Транспорты",
    fighter: "Истребители",
    destroyer: "Эсминцы",
    cruiser: "Крейсеры",
    dreadnought: "Дредноуты",
    war_sun: "Солнца войны",
    flagship: "Флагман",
    pds: "ПКО",
    mine: "Мины",
    dock: "Верфи",
  },
  de: {
    infantry: "Infanterie",
    shock_troop: "Stoßtruppen",
    tank: "Panzer",
    carrier: "Träger",
    fighter: "Jäger",
    destroyer: "Zerstörer",
    cruiser: "Kreuzer",
    dreadnought: "Schlachtschiffe",
    war_sun: "Kriegssonnen",
    flagship: "Flaggschiff",
    pds: "PVS",
    mine: "Minen",
    dock: "Werften",
  },
});

const counted = dictionary({
  en: {
    infantry: "{n} infantry",
    shock_troop: "{n} shock {n|troop|troops}",
    tank: "{n} {n|tank|tanks}",
    carrier: "{n} {n|carrier|carriers}",
    fighter: "{n} {n|fighter|fighters}",
    destroyer: "{n} {n|destroyer|destroyers}",
    cruiser: "{n} {n|cruiser|cruisers}",
    dreadnought: "{n} {n|dreadnought|dreadnoughts}",
    war_sun: "{n} war {n|sun|suns}",
    flagship: "{n} {n|flagship|flagships}",
    pds: "{n} PDS",
    mine: "{n} {n|mine|mines}",
    dock: "{n} {n|dock|docks}",
  },
  fr: {
    infantry: "{n} {n|infanterie|infanteries}",
    shock_troop: "{n} {n|troupe|troupes} de choc",
    tank: "{n} {n|char|chars}",
    carrier: "{n} {n|transporteur|transporteurs}",
    fighter: "{n} {n|chasseur|chasseurs}",
    destroyer: "{n} {n|destroyer|destroyers}",
    cruiser: "{n} {n|croiseur|croiseurs}",
    dreadnought: "{n} {n|cuirassé|cuirassés}",
    war_sun: "{n} {n|soleil|soleils} de guerre",
    flagship: "{n} {n|vaisseau amiral|vaisseaux amiraux}",
    pds: "{n} SDP",
    mine: "{n} {n|mine|mines}",
    dock: "{n} {n|dock|docks}",
  },
  ru: {
    infantry: "{n} {n|пехотинец|пехотинца|пехотинцев}",
    shock_troop: "{n} {n|штурмовик|штурмовика|штурмовиков}",
    tank: "{n} {n|танк|танка|танков}",
    carrier: "{n} {n|транспорт|транспорта|транспортов}",
    fighter: "{n} {n|истребитель|истребителя|истребителей}",
    destroyer: "{n} {n|эсминец|эсминца|эсминцев}",
    cruiser: "{n} {n|крейсер|крейсера|крейсеров}",
    dreadnought: "{n} {n|дредноут|дредноута|дредноутов}",
    war_sun: "{n} {n|солнце|солнца|солнц} войны",
    flagship: "{n} {n|флагман|флагмана|флагманов}",
    pds: "{n} ПКО",
    mine: "{n} {n|мина|мины|мин}",
    dock: "{n} {n|верфь|верфи|верфей}",
  },
  de: {
    infantry: "{n} Infanterie",
    shock_troop: "{n} {n|Stoßtrupp|Stoßtrupps}",
    tank: "{n} Panzer",
    carrier: "{n} Träger",
    fighter: "{n} Jäger",
    destroyer: "{n} Zerstörer",
    cruiser: "{n} Kreuzer",
    dreadnought: "{n} {n|Schlachtschiff|Schlachtschiffe}",
    war_sun: "{n} {n|Kriegssonne|Kriegssonnen}",
    flagship: "{n} {n|Flaggschiff|Flaggschiffe}",
    pds: "{n} PVS",
    mine: "{n} {n|Mine|Minen}",
    dock: "{n} {n|Werft|Werften}",
  },
});

export const kindName = dictionary({
  en: {
    race: "Race",
    technology: "Technology",
    strategy: "Strategy",
    action_card: "Action card",
    political_card: "Political card",
    public_objective: "Public objective",
    secret_objective: "Secret objective",
    preliminary_objective: "Preliminary objective",
    racial_objective: "Racial objective",
    marker: "Marker",
    leader: "Leader",
    representative: "Representative",
    mercenary: "Mercenary",
    agreement: "Trade agreement",
    other: "Other",
  },
  fr: {
    race: "Race",
    technology: "Technologie",
    strategy: "Stratégie",
    action_card: "Carte d’action",
    political_card: "Carte politique",
    public_objective: "Objectif public",
    secret_objective: "Objectif secret",
    preliminary_objective: "Objectif préliminaire",
    racial_objective: "Objectif racial",
    marker: "Marqueur",
    leader: "Chef",
    representative: "Représentant",
    mercenary: "Mercenaire",
    agreement: "Accord commercial",
    other: "Autre",
  },
  ru: {
    race: "Раса",
    technology: "Технология",
    strategy: "Стратегия",
    action_card: "Карта действия",
    political_card: "Карта политики",
    public_objective: "Общая цель",
    secret_objective: "Секретная цель",
    preliminary_objective: "Предварительная цель",
    racial_objective: "Расовая цель",
    marker: "Жетон",
    leader: "Лидер",
    representative: "Представитель",
    mercenary: "Наёмник",
    agreement: "Торговое соглашение",
    other: "Другое",
  },
  de: {
    race: "Volk",
    technology: "Technologie",
    strategy: "Strategie",
    action_card: "Aktionskarte",
    political_card: "Politikkarte",
    public_objective: "Öffentliches Ziel",
    secret_objective: "Geheimes Ziel",
    preliminary_objective: "Vorläufiges Ziel",
    racial_objective: "Volksziel",
    marker: "Marker",
    leader: "Anführer",
    representative: "Abgeordneter",
    mercenary: "Söldner",
    agreement: "Handelsabkommen",
    other: "Sonstiges",
  },
});

const t = dictionary({
  en: {
    gm: "GM",
    neutral: "Neutral",
    nothing: "nothing",
    system: "System\u00a0{id}",
    inSpace: "{system}, in space",
  },
  fr: {
    gm: "MJ",
    neutral: "Neutre",
    nothing: "rien",
    system: "Système\u00a0{id}",
    inSpace: "{system}, dans l’espace",
  },
  ru: {
    gm: "Ведущий",
    neutral: "Нейтралы",
    nothing: "ничего",
    system: "Система\u00a0{id}",
    inSpace: "{system}, в космосе",
  },
  de: {
    gm: "SL",
    neutral: "Neutral",
    nothing: "nichts",
    system: "System\u00a0{id}",
    inSpace: "{system}, im Weltraum",
  },
});

/** The number never ends a line. */
export const unitCount = (unit: Unit, n: number) => counted(unit, { n }).replace(" ", "\u00a0");

export function unitsText(units?: Units): string {
  return listOf(unitList(units).map(([unit, n]) => unitCount(unit, n))) || t("nothing");
}

export function playerName(view: AnyView, id?: Id): string {
  if (!id) return t("neutral");
  return view.players[id]?.name ?? (id === GM ? t("gm") : id);
}

/** An emblem follows the ids' order, which no change of seats disturbs. */
export function sideOf(view: AnyView, id?: Id): Side | undefined {
  const player = id && view.players[id];
  if (!player) return undefined;
  return { index: Object.keys(view.players).sort().indexOf(id), colour: player.colour };
}

/** A player in a line of news or a report. */
export function named(view: AnyView, id?: Id): Strong {
  return { strong: playerName(view, id), ...sideOf(view, id) };
}

export function planetsOf(view: AnyView, system: Id): [Id, Planet][] {
  return Object.entries(view.planets).filter(([, planet]) => planet.system === system);
}

export function systemName(view: AnyView, id: Id): string {
  const name = view.systems[id]?.name || planetsOf(view, id)[0]?.[1].name;
  return name ? `${name}\u00a0(${id})` : t("system", { id });
}

/** In alphabetical order. */
export const namedOptions = (things: Record<Id, { name: string }>) =>
  Object.entries(things)
    .map(([value, { name }]) => ({ value, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));

export const planetName = (view: AnyView, id: Id) => view.planets[id]?.name ?? id;
export const itemName = (view: AnyView, id: Id) => view.items[id]?.name ?? id;

export function placeName(view: AnyView, { planet, system = "" }: Place): string {
  return planet ? planetName(view, planet) : t("inSpace", { system: systemName(view, system) });
}

export function playerOptions(view: AnyView): { value: Id; label: string }[] {
  return Object.entries(view.players).map(([value, { name }]) => ({ value, label: name }));
}
