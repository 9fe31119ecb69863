// The last look at the draft, and making a campaign of it.

import { useState } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { saveFile } from "../../../lib/files";
import { cardsPage, createCampaign, createdOn, listCampaigns } from "../../../lib/organiser/calls";
import { Heading } from "../../../lib/organiser/frame";
import { PracticeDialog } from "../../../lib/organiser/practice";
import { t as shared } from "../../../lib/organiser/words";
import { leaveFor, useWork } from "../../../lib/organiser/work";
import { WorkDialog } from "../../../lib/organiser/work-dialog";
import type { CampaignSummary } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { TextField } from "../../../lib/ui/fields";
import { Notice, ProblemNotice } from "../../../lib/ui/notice";
import { fromFile } from "../chart/model";
import { Survey } from "../survey/survey";
import { edit } from "./draft";
import { sizesOf } from "./file";
import { t } from "./words";

export function download(file: VegaFile): void {
  saveFile(file.name, "json", new Blob([`${JSON.stringify(file, null, 2)}\n`]));
}

export function CreateStep({ file, sound }: { file: VegaFile; sound?: boolean }) {
  const [practising, setPractising] = useState(false);
  const { run, busy, problem } = useWork();
  const create = async () => leaveFor(cardsPage(await createCampaign(file)));
  const [twin, setTwin] = useState<CampaignSummary>();
  // The server is asked, since the first press may have been in another tab, or lost its answer.
  const createOnce = async () => {
    const made = (await listCampaigns()).find(({ name, bots }) => name === file.name && !bots);
    if (made) setTwin(made);
    else await create();
  };
  const sizes = sizesOf(file);
  return (
    <div class="map-step">
      <Survey view={fromFile(file)}>
        {() => (
          <div class="card stack survey-panel">
            <Heading title={t("ready")} how={`${t("mapSize", sizes)}, ${t("forcesSize", sizes)}`} />
            <TextField
              label={t("campaignName")}
              value={file.name}
              onChange={(name) => edit((next) => Object.assign(next, { name }))}
            />
            <Notice tone={sound === false ? "danger" : "info"}>
              {t(sound === false ? "mendFirst" : "createHow")}
            </Notice>
            <ProblemNotice problem={problem} />
            <Button
              kind="primary"
              icon="flag"
              disabled={!sound || busy}
              onClick={() => run(createOnce)}
            >
              {t("create")}
            </Button>
            <Button icon="clock" disabled={!sound} onClick={() => setPractising(true)}>
              {shared("practice")}
            </Button>
            <Button icon="download" onClick={() => download(file)}>
              {t("download")}
            </Button>
            <small class="muted">{t("downloadHow")}</small>
          </div>
        )}
      </Survey>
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
      {practising && (
        <PracticeDialog file={async () => file} onClose={() => setPractising(false)} />
      )}
    </div>
  );
}
