// A page that imports this offers German. The history's words are in de-history.ts.
import { t as entry } from "../entry/words";
import { offerLanguage } from "../i18n";
import { t as refusals } from "../refusals";
import { t as connection } from "../ui/connection";
import { t as outbox } from "../ui/outbox-tray";
import { t as form } from "../ui/schema-form";
import { common } from "../ui/words";

offerLanguage("de", "Deutsch");

common.learn("de", {
  cancel: "Abbrechen",
  close: "Schließen",
  confirm: "Bestätigen",
  loading: "Wird geladen…",
  less: "Weniger",
  more: "Mehr",
  language: "Sprache",
  theme: "Darstellung",
  dark: "Dunkel",
  light: "Hell",
  rule: "Regel\u00a0{rule}",
});

connection.learn("de", {
  connecting: "Verbindung wird aufgebaut…",
  lost: "Verbindung verloren",
  lostMore: "Diese Anzeige ist veraltet. Sie verbindet sich von selbst: nicht neu laden.",
  notStoring: "Der Server kann nichts speichern",
  notStoringMore: "Die Einträge warten so lange auf diesem Gerät.",
  refused: "Kein Zugang",
  wrongKey:
    "Diese Seite braucht einen anderen Schlüssel. Scanne deine Karte oder gib ihren Code ein.",
  kept: "{n} {n|Eintrag wartet|Einträge warten} auf diesem Gerät. Gesendet wird, sobald du hier deine neue Karte öffnest.",
  join: "Code eingeben",
});

outbox.learn("de", {
  title: "Postausgang",
  waiting: "{n} {n|wartet|warten} auf den Versand",
  refused: "{n} abgelehnt",
  late: "{n} verspätet angekommen",
  arrived: "{n} nicht zurückgezogen",
  fragile: "Lass diese Seite offen: Dieser Browser kann das Wartende nicht speichern.",
  arrivedState: "Es kam an, bevor es zurückgezogen werden konnte, und wurde übernommen.",
  waitingState:
    "Wird von selbst gesendet. Wenn du es zurückziehst, prüfe, ob es nicht schon angekommen ist.",
  lateState: "Übernommen, aber später als eingegeben.",
  heldState:
    "Nicht gesendet: Der Eintrag baute auf einem früheren auf, der abgelehnt oder zurückgezogen wurde.",
  release: "Trotzdem senden",
  withdraw: "Zurückziehen",
  dismiss: "Verstanden",
  backdate: "Für {time} eintragen",
  reason: "Um {time} eingegeben, als die Verbindung fehlte",
});

form.learn("de", {
  yes: "Ja",
  no: "Nein",
  add: "Hinzufügen",
  remove: "Entfernen",
});

refusals.learn("de", {
  offline: "Der Server ist nicht erreichbar.",
  invalid: "Etwas an diesem Eintrag ist ungültig.",
  unauthorized: "Dieser Schlüssel gilt hier nicht oder wurde widerrufen.",
  forbidden: "Dieser Schlüssel darf das nicht.",
  not_found: "Der Server kennt diese Kampagne oder Seite nicht.",
  key_reused: "Dieses Formular wurde schon mit anderen Werten gesendet.",
  already_here: "Diese Kampagne liegt schon auf diesem Server.",
  too_large: "Das ist zu groß zum Senden.",
  too_fast: "Zu viele Anfragen. Warte einen Moment.",
  unavailable: "Der Server kann gerade nichts speichern.",
  stale: "Das Spiel ist seit dieser Eingabe weitergegangen.",
  finished: "Die Kampagne ist beendet.",
  not_finished: "Die Kampagne ist noch nicht beendet.",
  already_void: "Dieser Eintrag ist schon gestrichen.",
  indelible: "Keine Korrektur kann einen Wurf hinzufügen, ändern oder entfernen.",
  unsound: "Ein Fehler in vega würde die Kampagne widersprüchlich machen. Nichts wurde geändert.",
  history_conflict: "Spätere Einträge wären nicht mehr zulässig.",
});

entry.learn("de", {
  unchecked: "Der Server kann das jetzt nicht prüfen. Es wartet im Postausgang.",
  again: "Ein solcher Eintrag wartet schon im Postausgang. Dieser käme hinzu.",
  queue: "In den Postausgang",
  sending: "Wird gesendet…",
  lookAgain: "Neu ansehen",
});
