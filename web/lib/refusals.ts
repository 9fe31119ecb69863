// Refusals in words: those of every game here, and each game's own through `addRefusals`.
import { dictionary } from "./i18n";
import type { Problem } from "./protocol";

export const t = dictionary({
  en: {
    offline: "The server cannot be reached.",
    invalid: "Something in this entry is not valid.",
    unauthorized: "This key is not valid here, or has been revoked.",
    forbidden: "This key is not allowed to do that.",
    not_found: "The server knows no such campaign or page.",
    key_reused: "This form has already been sent with other values.",
    already_here: "This campaign is on this server already.",
    too_large: "This is too large to send.",
    too_fast: "Too many requests. Wait a moment.",
    unavailable: "The server cannot store anything at the moment.",
    stale: "The game has moved on since this was entered.",
    finished: "The campaign is over.",
    not_finished: "The campaign is not over yet.",
    already_void: "That entry has already been voided.",
    indelible: "No correction can add, change or remove a roll of the dice.",
    unsound: "A fault in vega would leave the campaign inconsistent. Nothing was changed.",
    history_conflict: "Later entries would no longer be legal.",
  },
  fr: {
    offline: "Le serveur est injoignable.",
    invalid: "Un élément de cette saisie n’est pas valide.",
    unauthorized: "Cette clé n’est pas valide ici, ou a été révoquée.",
    forbidden: "Cette clé ne permet pas cette action.",
    not_found: "Le serveur ne connaît pas cette campagne ou cette page.",
    key_reused: "Ce formulaire a déjà été envoyé avec d’autres valeurs.",
    already_here: "Cette campagne est déjà sur ce serveur.",
    too_large: "L’envoi est trop volumineux.",
    too_fast: "Trop de requêtes. Patientez un instant.",
    unavailable: "Le serveur ne peut rien enregistrer pour le moment.",
    stale: "La partie a avancé depuis cette saisie.",
    finished: "La campagne est terminée.",
    not_finished: "La campagne n’est pas encore terminée.",
    already_void: "Cette saisie a déjà été annulée.",
    indelible: "Aucune correction ne peut ajouter, changer ou retirer un jet de dés.",
    unsound: "Un défaut de vega rendrait la campagne incohérente. Rien n’a été changé.",
    history_conflict: "Des saisies ultérieures ne seraient plus permises.",
  },
});

const finders = [t.find];

export function addRefusals(find: (code: string) => string | undefined): void {
  finders.unshift(find);
}

/** A code that no dictionary knows is told in the server's own English. */
export function refusalText({ code, detail }: Pick<Problem, "code" | "detail">): string {
  return finders.map((find) => find(code)).find(Boolean) ?? detail;
}
