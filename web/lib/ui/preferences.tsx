import { useState } from "preact/hooks";
import { LANGUAGES, language, speak } from "../i18n";
import { theme as pageTheme } from "../page";
import { Button } from "./button";
import { Choice } from "./fields";
import { toast } from "./toast";
import { common } from "./words";

const offered = () => Object.keys(LANGUAGES);
const awaiting = (code: string) => common("awaitedLanguage", { name: LANGUAGES[code] ?? code });

export async function speakOrTell(code: string): Promise<void> {
  if (!(await speak(code))) toast(awaiting(code), { tone: "warn", alone: true });
}

/** Language and theme as labelled fields, for a menu. */
export function Preferences() {
  const [awaited, setAwaited] = useState<string | undefined>(undefined);
  return (
    <>
      <Choice
        label={common("language")}
        value={awaited ?? language.value}
        hint={awaited && awaited !== language.value ? awaiting(awaited) : undefined}
        options={offered().map((value) => ({ value, label: LANGUAGES[value] }))}
        onChange={async (code) => setAwaited((await speak(code)) ? undefined : code)}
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
        <Button key={code} kind="quiet" lang={code} onClick={() => speakOrTell(code)}>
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
