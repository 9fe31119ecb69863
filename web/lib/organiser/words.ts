import { dictionary } from "../i18n";

export const t = dictionary("lib.organiser.words", {
  home: "vega: first page",
  organiser: "For the organiser",
  key: "Organiser’s key",
  keyWhere:
    "When vega first started, it printed a link that ends in your key. Open that link, or paste it here.",
  keyLost: "Lost it? On the server, {command} makes a new one.",
  wrongKey: "This is not the organiser’s key.",
  signIn: "Continue",
  practice: "Make a practice copy",
  practiceHow:
    "A separate campaign on a fast clock, with its own cards. The real one keeps its secrets.",
  practiceName: "Practice · {name}",
  practiceCreate: "Create the copy",
  hourLasts: "An hour of the campaign lasts",
});
