// The ranking, large, beside the curve of each alliance's PP.

import { useAnswer, useNow } from "../../../lib/hooks";
import { ProblemNotice } from "../../../lib/ui/notice";
import { PpChart } from "../chart/pp-chart";
import { loadPpHistory } from "../chart/pp-history";
import { Heading } from "./heading";
import { Laureates } from "./laureates";
import { useHistoryStamp } from "./log";
import { Ranking } from "./ranking";
import type { Live } from "./scene";
import { t } from "./words";

function Curves({ campaign, view }: Live) {
  const now = useNow(campaign, 5000);
  const { value, problem } = useAnswer(
    () => loadPpHistory(campaign, Object.keys(view.alliances)),
    [useHistoryStamp(view)],
  );
  if (!value) return <div>{problem && <ProblemNotice problem={problem} />}</div>;
  return <PpChart alliances={view.alliances} history={value} until_ms={now} />;
}

export function StandingsScene({ campaign, view }: Live) {
  return (
    <main class="scene scene-standings" data-columns={!!view.columns}>
      <Heading campaign={campaign} view={view} title={t("standings")} />
      <Ranking view={view} detailed />
      <Curves campaign={campaign} view={view} />
      <Laureates view={view} most={6} />
    </main>
  );
}
