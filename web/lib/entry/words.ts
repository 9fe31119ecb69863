import { dictionary } from "../i18n";

export const t = dictionary({
  en: {
    unchecked: "The server cannot check this now. It will wait in the outbox.",
    again: "The same entry is in the outbox already. This would be a second one.",
    queue: "Put in the outbox",
    sending: "Sending…",
    lookAgain: "Look again",
  },
  fr: {
    unchecked:
      "Le serveur ne peut pas vérifier pour l’instant. L’envoi attendra dans la boîte d’envoi.",
    again: "Le même envoi attend déjà dans la boîte d’envoi. Celui-ci s’y ajouterait.",
    queue: "Mettre en attente",
    sending: "Envoi…",
    lookAgain: "Revoir",
  },
});
