// The two scenes that are only words: an announcement and the pause.
import { Heading } from "./heading";
import { Ranking } from "./ranking";
import type { SceneProps } from "./scene";
import { Horizon } from "./sky";
import { Snug } from "./snug";
import { t } from "./words";

function Notice({ text }: { text: string }) {
  return (
    <p class="wall-row wall-notice" role="status">
      <Snug text={text} least={0.2} />
    </p>
  );
}

export function AnnouncementScene({ campaign, view, text }: SceneProps) {
  return (
    <main class="scene scene-announcement">
      <Horizon planet={2} />
      <Heading campaign={campaign} view={view} title={t("announcement")} />
      <Notice text={text || view.name} />
    </main>
  );
}

export function PauseScene({ campaign, view, text }: SceneProps) {
  return (
    <main class="scene scene-pause">
      <Horizon planet={0} />
      <Heading campaign={campaign} view={view} />
      <h2 class="pause-word">{t("pause")}</h2>
      <Notice text={text || t(view.clock.running ? "pauseRunning" : "pauseStopped")} />
      <Ranking view={view} />
    </main>
  );
}
