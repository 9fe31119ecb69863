import { LANGUAGES, language, speak } from "../i18n";
import { theme as pageTheme } from "../page";
import { Button } from "./button";
import { Choice } from "./fields";
import { common } from "./words";

const offered = () => Object.keys(LANGUAGES);

/** Language and theme as labelled fields, for a menu. */
export function Preferences() {
  return (
    <>
      <Choice
        label={common("language")}
        value={language.value}
        options={offered().map((value) => ({ value, label: LANGUAGES[value] }))}
        onChange={speak}
      />
      <Choice
        label={common("theme")}
        value={pageTheme.value}
        options={(["dark", "light"] as const).map((value) => ({ value, label: common(value) }))}
        onChange={(value) => pageTheme.set(value)}
      />
    </>
  );
}

/** The same as buttons, for a header. */
export function PreferenceButtons({ theme = pageTheme }) {
  const others = offered().filter((code) => code !== language.value);
  const opposite = theme.value === "dark" ? "light" : "dark";
  return (
    <>
      {others.map((code) => (
        <Button key={code} kind="quiet" lang={code} onClick={() => speak(code)}>
          {LANGUAGES[code]}
        </Button>
      ))}
      <Button
        kind="quiet"
        icon={opposite === "dark" ? "moon" : "sun"}
        label={`${common("theme")} · ${common(opposite)}`}
        onClick={() => theme.set(opposite)}
      />
    </>
  );
}
