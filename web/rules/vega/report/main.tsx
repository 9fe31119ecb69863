// /c/{id}/report: the campaign told whole. A referee's key offers its secrets too.

import { useState } from "preact/hooks";
import { openCampaign } from "../../../lib/campaign";
import { lastCorrection } from "../../../lib/history/stamp";
import { useAnswer } from "../../../lib/hooks";
import { mount, theme } from "../../../lib/page";
import { Connected, ConnectionBanner } from "../../../lib/ui/connection";
import { CheckField } from "../../../lib/ui/fields";
import { ProblemNotice } from "../../../lib/ui/notice";
import { common } from "../../../lib/ui/words";
import type { VegaView } from "../view";
import { followWords } from "../words/adopt";
import { STORY } from "./chronicle";
import { loadChronicle } from "./load";
import { Report } from "./report";
import { Toolbar } from "./toolbar";
import { t } from "./words";

const campaign = openCampaign<VegaView>({ unlisted: true });
followWords(campaign.view);
const RETOLD_ON = [
  "battle_ended",
  "claimed",
  "round",
  "enlisted",
  "game_played",
  "story",
  ...STORY,
];

/** Changes when the public should read the report again, which is not at every move. */
function edition(view: VegaView): string {
  const { alliances, columns, finished, disclosed, log } = view;
  const lines = Object.keys(log).filter((number) => RETOLD_ON.includes(log[number]?.type ?? ""));
  const pp = Object.values(alliances).map(({ pp, marks }) => [pp, marks]);
  const marks = Object.values(view.armies).map((army) => army.marks);
  return JSON.stringify([
    pp,
    columns,
    marks,
    finished,
    disclosed,
    lines.pop(),
    lastCorrection(view),
  ]);
}

function ReportPage({ view }: { view: VegaView }) {
  // Off at first: the likeliest use of the report is to hand it to the players.
  const [wanted, setWanted] = useState(false);
  const offered = campaign.you.value?.role === "referee" && !view.disclosed;
  const secrets = offered && wanted;
  const { value, problem } = useAnswer(
    () => loadChronicle(campaign, secrets),
    [secrets, edition(view), secrets && view.seq],
  );
  const chronicle = value?.secrets === (secrets || !!view.disclosed) ? value : undefined;
  document.title = `${view.name} · ${t("title")}`;
  return (
    <>
      <ConnectionBanner campaign={campaign} />
      <Toolbar chronicle={chronicle}>
        {offered && <CheckField label={t("withSecrets")} value={wanted} onChange={setWanted} />}
      </Toolbar>
      {chronicle ? (
        <Report chronicle={chronicle} />
      ) : (
        <main class="report-waiting">
          {problem ? <ProblemNotice problem={problem} /> : common("loading")}
        </main>
      )}
    </>
  );
}

// Paper is white, whatever the screen's theme.
addEventListener("beforeprint", () => {
  document.documentElement.dataset.theme = "light";
});
addEventListener("afterprint", () => {
  document.documentElement.dataset.theme = theme.value;
});

mount(() => <Connected campaign={campaign}>{(view) => <ReportPage view={view} />}</Connected>);
