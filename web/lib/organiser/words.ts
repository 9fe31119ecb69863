import { dictionary } from "../i18n";

export const t = dictionary({
  en: {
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
  },
  fr: {
    home: "vega : page d’accueil",
    organiser: "Réservé à l’organisateur",
    key: "Clé de l’organisateur",
    keyWhere:
      "À son premier démarrage, vega a affiché un lien qui se termine par votre clé. Ouvrez ce lien, ou collez-le ici.",
    keyLost: "Perdue ? Sur le serveur, {command} en crée une nouvelle.",
    wrongKey: "Ce n’est pas la clé de l’organisateur.",
    signIn: "Continuer",
    practice: "Créer un entraînement",
    practiceHow:
      "Une campagne à part, à l’horloge accélérée, avec ses propres cartes. La vraie garde ses secrets.",
    practiceName: "Entraînement · {name}",
    practiceCreate: "Créer la copie",
    hourLasts: "Une heure de campagne dure",
  },
});
