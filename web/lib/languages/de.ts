// A page that imports this offers German. The history's words are in de-history.ts.
import { t as entry } from "../entry/words";
import { faultWords } from "../faults";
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
  unsaid: "(keine Angabe)",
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
  frozen: "Befehle der Spieler sind gerade gesperrt: Wende dich an die Spielleitung.",
  referee_only: "Das darf nur die Spielleitung.",
  not_yours: "Dieser Schlüssel gehört einem anderen Spieler.",
  at: "{place}: {text}",
  of: "{field} von {name}",
  item: "{field}, Nr. {n}",
});

faultWords.learn("de", {
  missing: "Dieses Feld muss ausgefüllt werden.",
  wrong_type: "Diese Art von Wert passt hier nicht.",
  not_a_number: "Das lässt sich nicht als eine Zahl lesen.",
  not_whole: "Es muss eine ganze Zahl sein.",
  two_readings: "Tausender oder Nachkommastellen? Schreib 1250 oder 1,25.",
  out_of_range: "Der Wert muss zwischen {min} und {max} liegen.",
  too_low: "Der Wert muss mindestens {min} sein.",
  too_high: "Der Wert darf höchstens {max} sein.",
  off_step: "Es muss ein Vielfaches von {step} sein.",
  odd: "Es muss eine gerade Zahl sein.",
  zero: "Der Wert darf nicht 0 sein.",
  bad_length: "Es müssen {min} bis {max} Zeichen sein.",
  over_length: "Der Text hat {n} Zeichen, erlaubt sind {max}.",
  bad_count: "Es müssen {min} bis {max} sein.",
  bad_text: "Der Text enthält ein Steuerzeichen.",
  bad_id: "Eine Kennung ist einfacher Text von 1 bis 40 Bytes.",
  bad_choice: "Dieser Wert gehört nicht zu den erlaubten.",
  bad_instant: "Datum und Uhrzeit müssen vollständig sein.",
  bad_colour: "Eine Farbe schreibt man wie #0072b2.",
  bad_hours: "Jeder Tag muss nach seiner Öffnung schließen und auf den Vortag folgen.",
  unknown_field: "Dieses Feld gibt es nicht.",
  unknown_id: "Das Genannte gibt es nicht.",
  duplicate_id: "Diese Kennung ist schon vergeben.",
  one_of: "Gib genau eine der Möglichkeiten an.",
  listed_twice: "Die Liste nennt einen Eintrag doppelt.",
  left_out: "In der Liste fehlt ein Eintrag.",
  too_many: "Für mehr ist kein Platz.",
  too_far: "Die Kampagnenzeit kann zehn Jahre nicht überschreiten.",
  in_the_past: "Dieser Zeitpunkt ist schon vorbei.",
  in_the_future: "Dieser Zeitpunkt ist noch nicht gekommen.",
  backwards: "Das Ende muss nach dem Anfang liegen.",
});

entry.learn("de", {
  unchecked: "Der Server kann das jetzt nicht prüfen. Es wartet im Postausgang.",
  again: "Ein solcher Eintrag wartet schon im Postausgang. Dieser käme hinzu.",
  queue: "In den Postausgang",
  sending: "Wird gesendet…",
  lookAgain: "Neu ansehen",
});
