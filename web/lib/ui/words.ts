// Words that the components share, and that pages may use too.
import { dictionary } from "../i18n";

export const common = dictionary({
  en: {
    cancel: "Cancel",
    close: "Close",
    confirm: "Confirm",
    loading: "Loading…",
    less: "Less",
    more: "More",
    language: "Language",
    theme: "Theme",
    dark: "Dark",
    light: "Light",
    rule: "Rule\u00a0{rule}",
  },
  fr: {
    cancel: "Annuler",
    close: "Fermer",
    confirm: "Confirmer",
    loading: "Chargement…",
    less: "Moins",
    more: "Plus",
    language: "Langue",
    theme: "Thème",
    dark: "Sombre",
    light: "Clair",
    rule: "Règle\u00a0{rule}",
  },
});
