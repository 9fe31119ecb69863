// The scene for a break: whether collectors produce meanwhile, and the ranking.

import { inOrder } from "../chart/model";
import { Heading } from "./heading";
import { Ranking } from "./ranking";
import type { Live } from "./scene";
import { Horizon } from "./sky";
import { Snug } from "./snug";
import { t } from "./words";

export function PauseScene({ campaign, view }: Live) {
  return (
    <main class="scene scene-pause">
      <Horizon picture={inOrder(view.planets)[0]?.picture} />
      <Heading campaign={campaign} view={view} />
      <h2 class="pause-word">{t("pause")}</h2>
      <p class="wall-row wall-notice" role="status">
        <Snug text={t(view.clock.running ? "pauseRunning" : "pauseStopped")} least={0.2} />
      </p>
      <Ranking view={view} />
    </main>
  );
}
