// The two scenes that are only words: an announcement and the pause.
import { useLayoutEffect } from "preact/hooks";
import { useSize } from "../chart/size";
import { Heading } from "./heading";
import { Ranking } from "./ranking";
import type { SceneProps } from "./scene";
import { Horizon } from "./sky";
import { t } from "./words";

/** Text as large as its box allows, up to `most` rems. */
function Fitted({ text, most }: { text: string; most: number }) {
  const [ref, size] = useSize<HTMLDivElement>();
  useLayoutEffect(() => {
    const shrink = () => {
      const words = ref.current?.firstElementChild as HTMLElement | undefined;
      for (let rems = most; words && rems > 0.5; rems *= 0.93) {
        words.style.fontSize = `${rems}rem`;
        // A word is broken only when the text has become small.
        words.style.overflowWrap = rems < 3 ? "anywhere" : "normal";
        if (words.offsetHeight <= size.height && words.scrollWidth <= size.width) return;
      }
    };
    shrink();
    document.fonts.ready.then(shrink);
  }, [text, size]);
  return (
    <div class="fitted" ref={ref}>
      <p role="status">{text}</p>
    </div>
  );
}

export function AnnouncementScene({ campaign, view, text }: SceneProps) {
  return (
    <main class="scene scene-announcement">
      <Horizon planet={2} />
      <Heading campaign={campaign} view={view} title={t("announcement")} />
      <Fitted text={text || view.name} most={9} />
    </main>
  );
}

export function PauseScene({ campaign, view, text }: SceneProps) {
  return (
    <main class="scene scene-pause">
      <Horizon planet={0} />
      <Heading campaign={campaign} view={view} />
      <h2 class="pause-word">{t("pause")}</h2>
      <Fitted
        text={text || t(view.clock.running ? "pauseRunning" : "pauseStopped")}
        most={text ? 4.4 : 2.6}
      />
      <Ranking view={view} />
    </main>
  );
}
