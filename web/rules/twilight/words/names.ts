// What things are called.

import { dictionary, listOf } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import type { Side } from "../../common/emblem";
import type { Strong } from "../../common/report";
import { unitList, unitValues } from "../units";
import type { AnyView } from "../variant";
import { GM, type Place, type Planet, type Unit, type Units } from "../view";

export const unitName = dictionary("twilight.words.names.unitName", {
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
});

const counted = dictionary("twilight.words.names.counted", {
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
});

export const kindName = dictionary("twilight.words.names.kindName", {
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
});

const t = dictionary("twilight.words.names.t", {
  gm: "GM",
  neutral: "Neutral",
  nothing: "nothing",
  system: "System\u00a0{id}",
  each: "{cost} each",
  batch: "{per} for {cost}",
  inSpace: "{system}, in space",
});

/** The number never ends a line. */
export const unitCount = (unit: Unit, n: number) => counted(unit, { n }).replace(" ", "\u00a0");

export function unitsText(units?: Units): string {
  return listOf(unitList(units).map(([unit, n]) => unitCount(unit, n))) || t("nothing");
}

export function priceText(view: AnyView, player: Id, unit: Unit): string {
  const { per, cost } = unitValues(view, player)[unit];
  return t(per > 1 ? "batch" : "each", { per, cost });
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

/** The same, where it goes without saying that a system means its space. */
export const placeText = (view: AnyView, { planet, system }: Place) =>
  planet ? planetName(view, planet) : system ? systemName(view, system) : "";

export function optionsOf<T extends string>(ids: readonly T[], name: (id: T) => string) {
  return ids.map((value) => ({ value, label: name(value) }));
}

export const playerOptions = (view: AnyView, ids = Object.keys(view.players)) =>
  optionsOf(ids, (id) => playerName(view, id));

export const systemOptions = (view: AnyView, ids = Object.keys(view.systems)) =>
  optionsOf(ids, (id) => systemName(view, id));
