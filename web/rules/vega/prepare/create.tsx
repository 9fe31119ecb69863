// The last look at the draft, and making a campaign of it.

import { useState } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { problemOf } from "../../../lib/api";
import { cardsPage, createdOn, listCampaigns } from "../../../lib/organiser/calls";
import { holdCards } from "../../../lib/organiser/cards";
import { Heading } from "../../../lib/organiser/frame";
import { PracticeDialog } from "../../../lib/organiser/practice";
import { t as organiserWords } from "../../../lib/organiser/words";
import { leaveFor, useWork } from "../../../lib/organiser/work";
import { WorkDialog } from "../../../lib/organiser/work-dialog";
import type { CampaignSummary } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { TextField } from "../../../lib/ui/fields";
import { Notice, ProblemNotice } from "../../../lib/ui/notice";
import { Survey } from "../survey/survey";
import { edit, shared } from "./draft";
import { download, sizesOf } from "./file";
import { useChartView } from "./pictures/drawn";
import { SaveCampaign } from "./save";
import { askServer } from "./tools";
import { t } from "./words";

/** The campaign takes the draft's id, so there is one, whoever presses and however often. */
async function create(): Promise<unknown> {
  await shared.sync();
  const { id, version } = shared;
  if (shared.standing.value.gone) return;
  try {
    const made = await askServer("POST /drafts/{draft}/campaign", { draft: id, body: { version } });
    holdCards(id, made.cards);
  } catch (error) {
    const { code } = problemOf(error);
    if (code === "stale" || code === "not_found") return create();
    if (code !== "already_here") throw error;
  }
  return leaveFor(cardsPage(id));
}

function CreateCampaign({ file, sound }: { file: VegaFile; sound?: boolean }) {
  const { run, busy, problem } = useWork();
  const [twin, setTwin] = useState<CampaignSummary>();
  const createOnce = async () => {
    const made = (await listCampaigns()).find(({ name, bots }) => name === file.name && !bots);
    if (made && made.id !== shared.id) setTwin(made);
    else await create();
  };
  return (
    <>
      {sound !== false && <Notice>{t("createHow")}</Notice>}
      <ProblemNotice problem={problem} />
      <Button kind="primary" icon="flag" disabled={!sound || busy} onClick={() => run(createOnce)}>
        {t("create")}
      </Button>
      {twin && (
        <WorkDialog
          title={t("exists")}
          action={t("createAnother")}
          kind="warn"
          work={create}
          onClose={() => setTwin(undefined)}
        >
          <p>{t("existsHow", { name: twin.name, date: createdOn(twin) })}</p>
          <a class="button" href={cardsPage(twin.id)}>
            {t("openExisting")}
          </a>
        </WorkDialog>
      )}
    </>
  );
}

/** `campaign` is the one that the draft came from. */
export function CreateStep(props: { file: VegaFile; sound?: boolean; campaign?: CampaignSummary }) {
  const { file, sound, campaign } = props;
  const [practising, setPractising] = useState(false);
  const sizes = sizesOf(file);
  const view = useChartView(file);
  return (
    <div class="map-step">
      <Survey view={view}>
        {() => (
          <div class="card stack survey-panel">
            <Heading title={t("ready")} how={`${t("mapSize", sizes)}, ${t("forcesSize", sizes)}`} />
            <TextField
              label={t("campaignName")}
              value={file.name}
              onChange={(name) => edit((next) => Object.assign(next, { name }))}
            />
            {sound === false && <Notice tone="danger">{t("mendFirst")}</Notice>}
            {campaign ? (
              <SaveCampaign {...{ file, sound }} unstarted={campaign.unstarted} />
            ) : (
              <CreateCampaign {...{ file, sound }} />
            )}
            <Button icon="clock" disabled={!sound} onClick={() => setPractising(true)}>
              {organiserWords("practice")}
            </Button>
            <Button icon="download" onClick={() => download(file)}>
              {t("download")}
            </Button>
            <small class="muted">{t("downloadHow")}</small>
          </div>
        )}
      </Survey>
      {practising && (
        <PracticeDialog file={async () => file} onClose={() => setPractising(false)} />
      )}
    </div>
  );
}
