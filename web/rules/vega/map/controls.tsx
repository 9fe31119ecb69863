// The few settings of a display. They show while the mouse moves or a key reaches them.
import { useEffect, useState } from "preact/hooks";
import type { Store } from "../../../lib/store";
import { AwakeField } from "../../../lib/ui/awake";
import { Button } from "../../../lib/ui/button";
import { PreferenceButtons } from "../../../lib/ui/preferences";
import { t } from "./words";

const SHOWN_MS = 3000;

function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

/** Whether someone is at the machine. The F key is heard here too. */
export function useAttended(): boolean {
  const [attended, setAttended] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    const stir = ({ key, ctrlKey, metaKey, target }: Partial<KeyboardEvent>) => {
      const typed = ctrlKey || metaKey || target instanceof HTMLInputElement;
      if (key === "f" && !typed) toggleFullScreen();
      setAttended(true);
      clearTimeout(timer);
      timer = setTimeout(() => setAttended(false), SHOWN_MS);
    };
    const kinds = ["pointermove", "pointerdown", "keydown"];
    for (const kind of kinds) addEventListener(kind, stir);
    return () => {
      for (const kind of kinds) removeEventListener(kind, stir);
    };
  }, []);
  return attended;
}

/** The name lives in the address, so that it outlasts a reload and can be bookmarked. */
function rename(event: SubmitEvent): void {
  event.preventDefault();
  const typed = new FormData(event.currentTarget as HTMLFormElement).get("display");
  location.search = `${new URLSearchParams({ display: `${typed}`.trim() })}`;
}

interface Props {
  name: string;
  theme: Store<"dark" | "light">;
  shown: boolean;
}

export function Controls({ name, theme, shown }: Props) {
  const [typing, setTyping] = useState(false);
  return (
    <form
      class="card row wall-controls"
      aria-label={t("controls")}
      data-shown={shown}
      data-typing={typing}
      onSubmit={rename}
    >
      <input
        name="display"
        class="input"
        defaultValue={name}
        maxLength={40}
        onFocus={() => setTyping(true)}
        onBlur={() => setTyping(false)}
        aria-label={t("name")}
        placeholder={t("name")}
      />
      <AwakeField />
      <PreferenceButtons theme={theme} />
      <Button kind="primary" icon="screen" onClick={toggleFullScreen}>
        {t("fullScreen")}
      </Button>
    </form>
  );
}
