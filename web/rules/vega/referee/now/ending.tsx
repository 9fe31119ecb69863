// After the finish: the ranking, and what is left to do.
import { dictionary } from "../../../../lib/i18n";
import type { AtDesk } from "../desk";
import { TapButton } from "../entry/buttons";
import { Alliances } from "../forces/lists";
import { Closing, PageLink } from "../hall/event";

const t = dictionary("vega.referee.now.ending", {
  title: "Final standings",
  finale: "Show the finale",
});

const FINALE = { type: "display", name: "*", scene: "finale" } as const;

export function Ending({ desk }: AtDesk) {
  return (
    <section class="stack" aria-label={t("title")}>
      <h2>{t("title")}</h2>
      <Alliances desk={desk} />
      <div class="row">
        <TapButton desk={desk} icon="podium" command={FINALE}>
          {t("finale")}
        </TapButton>
        <PageLink desk={desk} page="report" />
        <Closing desk={desk} />
      </div>
    </section>
  );
}
