// Orders in words.
import { dictionary } from "../../../lib/i18n";
import type { Rich } from "../../common/report";
import type { GalaxyView, Order } from "../view";
import { named, operation, percent, technology } from "./terms";

export const deed = dictionary({
  en: {
    expand: "Waves",
    fortify: "Fortify",
    research: "Research",
    counter_espionage: "Counter-espionage",
    spy: "Spy",
    open_border: "Open a border",
    close_border: "Close a border",
    trade: "Trade",
    send: "Send R",
    cede: "Cede",
  },
  fr: {
    expand: "Vagues",
    fortify: "Fortifier",
    research: "Recherche",
    counter_espionage: "Contre-espionnage",
    spy: "Espionner",
    open_border: "Ouvrir une frontière",
    close_border: "Fermer une frontière",
    trade: "Commercer",
    send: "Envoyer des R",
    cede: "Céder",
  },
  ru: {
    expand: "Волны",
    fortify: "Укрепить",
    research: "Исследовать",
    counter_espionage: "Контрразведка",
    spy: "Шпионить",
    open_border: "Открыть границу",
    close_border: "Закрыть границу",
    trade: "Торговать",
    send: "Передать R",
    cede: "Уступить",
  },
});

const t = dictionary({
  en: {
    expand: "{n} {n|wave|waves} on {sector}",
    peaceful: "{n} peaceful {n|wave|waves} on {sector}",
    fortify: "Fortify {sector}",
    research: "Research: {what}",
    open_border: "Open the border to {race}, with a duty of {duty}",
    close_border: "Close the border to {race}",
    trade: "Trade for {r} R with {race}",
    send: "Send {r} R to {race}",
    cede: "Cede {sector} to {race}",
  },
  fr: {
    expand: "{n} {n|vague|vagues} sur {sector}",
    peaceful: "{n} {n|vague pacifique|vagues pacifiques} sur {sector}",
    fortify: "Fortifier {sector}",
    research: "Recherche : {what}",
    open_border: "Ouvrir la frontière à {race}, avec une taxe de {duty}",
    close_border: "Fermer la frontière à {race}",
    trade: "Commercer pour {r} R avec {race}",
    send: "Envoyer {r} R à {race}",
    cede: "Céder {sector} à {race}",
  },
  ru: {
    expand: "{n} {n|волна|волны|волн} на {sector}",
    peaceful: "{n} {n|мирная волна|мирные волны|мирных волн} на {sector}",
    fortify: "Укрепить {sector}",
    research: "Исследования: {what}",
    open_border: "Открыть границу для расы {race}, пошлина {duty}",
    close_border: "Закрыть границу для расы {race}",
    trade: "Торговать на {r} R с расой {race}",
    send: "Передать {r} R расе {race}",
    cede: "Уступить {sector} расе {race}",
  },
});

type Spying = Pick<Extract<Order, { do: "spy" }>, "operation" | "target" | "sector" | "trait">;

export function operationText(view: GalaxyView, spying: Spying): Rich {
  const { target, sector, trait } = spying;
  const aims = [
    target && named(view, target),
    sector && { strong: sector },
    trait && technology(trait),
  ];
  return [operation(spying.operation), aims.map((aim) => aim && [" · ", aim])];
}

export function orderText(view: GalaxyView, order: Order): Rich {
  const sector = "sector" in order && { strong: order.sector };
  const race = "to" in order && named(view, order.to);
  switch (order.do) {
    case "expand":
      return t.rich(order.peaceful ? "peaceful" : "expand", { n: order.waves ?? 1, sector });
    case "research":
      return t.rich("research", { what: { strong: technology(order.trait) } });
    case "counter_espionage":
      return deed(order.do);
    case "spy":
      return operationText(view, order);
    case "open_border":
      return t.rich(order.do, { race, duty: percent((order.duty ?? 0) / 100) });
    case "trade":
      return t.rich(order.do, { r: order.r, race: named(view, order.with) });
    case "send":
      return t.rich(order.do, { r: order.r, race });
    default:
      return t.rich(order.do, { sector, race });
  }
}
