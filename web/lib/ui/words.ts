// Words that the components share, and that pages may use too.
import { dictionary } from "../i18n";

export const common = dictionary("lib.ui.words", {
  cancel: "Cancel",
  close: "Close",
  confirm: "Confirm",
  loading: "Loading…",
  less: "Less",
  more: "More",
  language: "Language",
  awaitedLanguage: "{name}: the page will change as soon as the connection is back.",
  theme: "Theme",
  dark: "Dark",
  light: "Light",
  rule: "Rule\u00a0{rule}",
});
