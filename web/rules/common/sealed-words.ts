// The words of sealed orders and their deadline.
import { dictionary } from "../../lib/i18n";
import type { GameEvent, Id } from "../../lib/protocol";
import type { SealedEvent } from "./sealed";

export const t = dictionary({
  en: {
    count: "Orders in: {n} of {all}",
    sent: "Sent",
    awaited: "Awaited",
    resolve: "Resolve now",
    missing: "No orders yet from: {names}.",
    allIn: "All orders are in.",
    schedule: "Deadline",
    deadline: "Resolve at",
    deadlineHint: "In this device’s time zone. Leave it empty for no deadline.",
    every: "Hours allowed for each later turn",
    whenAllIn: "Resolve as soon as all orders are in",
    past: "That moment has passed.",
    byHand: "Resolves when the game master says",
    onceIn: "Resolves once all orders are in",
    at: "Resolves {when}, in {left}",
    atOrIn: "Resolves {when}, in {left}, or once all orders are in",
    days: "{n} {n|day|days}",
    held: "After a correction, nothing resolves by itself until you resolve or set the deadline again.",
    orders_sent: "{name} sent {n} {n|order|orders}",
    orders_withdrawn: "{name} withdrew their orders",
    scheduled: "The deadline was changed",
  },
  fr: {
    count: "Ordres reçus : {n} sur {all}",
    sent: "Reçus",
    awaited: "Attendus",
    resolve: "Résoudre",
    missing: "Pas encore d’ordres de : {names}.",
    allIn: "Tous les ordres sont reçus.",
    schedule: "Échéance",
    deadline: "Résoudre le",
    deadlineHint: "Dans le fuseau de cet appareil. Laissez vide pour n’en fixer aucune.",
    every: "Heures accordées à chaque tour suivant",
    whenAllIn: "Résoudre dès que tous les ordres sont reçus",
    past: "Ce moment est passé.",
    byHand: "Résolution par le maître du jeu",
    onceIn: "Résolution dès que tous les ordres sont reçus",
    at: "Résolution {when}, dans {left}",
    atOrIn: "Résolution {when}, dans {left}, ou dès que tous les ordres sont reçus",
    days: "{n} {n|jour|jours}",
    held: "Après une correction, rien ne se résout tout seul avant que vous ne résolviez ou ne fixiez de nouveau l’échéance.",
    orders_sent: "{name} a envoyé {n} {n|ordre|ordres}",
    orders_withdrawn: "{name} a retiré ses ordres",
    scheduled: "L’échéance a été modifiée",
  },
  ru: {
    count: "Приказы сдали: {n} из {all}",
    sent: "Сданы",
    awaited: "Ждём",
    resolve: "Рассчитать ход",
    missing: "Ещё нет приказов от: {names}.",
    allIn: "Все приказы сданы.",
    schedule: "Срок",
    deadline: "Когда рассчитать",
    deadlineHint: "По часовому поясу этого устройства. Оставьте пустым, если срока нет.",
    every: "Часов на каждый следующий ход",
    whenAllIn: "Рассчитать, как только все сдадут приказы",
    past: "Этот момент уже прошёл.",
    byHand: "Ход рассчитывает ведущий",
    onceIn: "Расчёт, когда все сдадут приказы",
    at: "Расчёт: {when}, через {left}",
    atOrIn: "Расчёт: {when}, через {left}, или когда все сдадут приказы",
    days: "{n} {n|день|дня|дней}",
    held: "После исправления ход не рассчитается сам, пока вы не рассчитаете его или не назначите срок заново.",
    orders_sent: "{name}: сдано приказов — {n}",
    orders_withdrawn: "{name}: приказы отозваны",
    scheduled: "Срок изменён",
  },
  de: {
    count: "Befehle da: {n} von {all}",
    sent: "Gesendet",
    awaited: "Ausstehend",
    resolve: "Jetzt auswerten",
    missing: "Noch keine Befehle von: {names}.",
    allIn: "Alle Befehle sind da.",
    schedule: "Frist",
    deadline: "Auswerten am",
    deadlineHint: "In der Zeitzone dieses Geräts. Leer lassen für keine Frist.",
    every: "Stunden für jede weitere Runde",
    whenAllIn: "Auswerten, sobald alle Befehle da sind",
    past: "Dieser Zeitpunkt ist vorbei.",
    byHand: "Die Spielleitung wertet aus",
    onceIn: "Auswertung, sobald alle Befehle da sind",
    at: "Auswertung {when}, in {left}",
    atOrIn: "Auswertung {when}, in {left}, oder sobald alle Befehle da sind",
    days: "{n} {n|Tag|Tagen}",
    held: "Nach einer Korrektur wird nichts von selbst ausgewertet, bis du auswertest oder die Frist neu setzt.",
    orders_sent: "{name} hat {n} {n|Befehl|Befehle} gesendet",
    orders_withdrawn: "{name} hat die Befehle zurückgezogen",
    scheduled: "Die Frist wurde geändert",
  },
});

/** Undefined for any other event. */
export function sealedEventText(any: GameEvent, name: (id: Id) => string): string | undefined {
  const event = any as SealedEvent;
  if (event.type === "scheduled") return t(event.type);
  if (event.type !== "orders_sent" && event.type !== "orders_withdrawn") return undefined;
  const whose = name("race" in event ? event.race : event.player);
  if (event.type === "orders_withdrawn") return t(event.type, { name: whose });
  return t(event.type, { name: whose, n: event.count });
}
