import { LANGUAGES, type Language, language } from "../i18n";
import { theme } from "../page";
import { Button } from "./button";
import { Choice } from "./fields";
import { common } from "./words";

const languages = Object.keys(LANGUAGES) as Language[];

/** Language and theme as labelled fields, for a menu. */
export function Preferences() {
  return (
    <>
      <Choice
        label={common("language")}
        value={language.value}
        options={languages.map((value) => ({ value, label: LANGUAGES[value] }))}
        onChange={(value) => language.set(value)}
      />
      <Choice
        label={common("theme")}
        value={theme.value}
        options={(["dark", "light"] as const).map((value) => ({ value, label: common(value) }))}
        onChange={(value) => theme.set(value)}
      />
    </>
  );
}

/** The same as two buttons, for a header. */
export function PreferenceButtons() {
  const other = languages[(languages.indexOf(language.value) + 1) % languages.length] as Language;
  const opposite = theme.value === "dark" ? "light" : "dark";
  return (
    <>
      <Button kind="quiet" lang={other} onClick={() => language.set(other)}>
        {LANGUAGES[other]}
      </Button>
      <Button
        kind="quiet"
        icon={opposite === "dark" ? "moon" : "sun"}
        label={`${common("theme")} · ${common(opposite)}`}
        onClick={() => theme.set(opposite)}
      />
    </>
  );
}
