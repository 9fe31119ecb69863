// The last look at the draft, and making a campaign of it.
import { useState } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { saveFile } from "../../../lib/files";
import { cardsPage, createCampaign } from "../../../lib/organiser/calls";
import { PracticeDialog } from "../../../lib/organiser/practice";
import { leaveFor, useWork } from "../../../lib/organiser/work";
import { Button } from "../../../lib/ui/button";
import { TextField } from "../../../lib/ui/fields";
import { Notice, ProblemNotice } from "../../../lib/ui/notice";
import { Chart } from "../chart/chart";
import { fromFile } from "../chart/model";
import { edit } from "./draft";
import { t } from "./words";

export function download(file: VegaFile): void {
  saveFile(file.name, "json", new Blob([`${JSON.stringify(file, null, 2)}\n`]));
}

export function CreateStep({ file, sound }: { file: VegaFile; sound?: boolean }) {
  const [practising, setPractising] = useState(false);
  const { run, busy, problem } = useWork();
  const create = async () => leaveFor(cardsPage(await createCampaign(file)));
  const sizes = {
    tables: file.zones.length,
    planets: file.planets.length,
    armies: file.armies.length,
    alliances: file.alliances.length,
  };
  return (
    <div class="map-step">
      <div class="map-chart">
        <Chart view={fromFile(file)} />
      </div>
      <div class="card stack map-panel">
        <div>
          <h1>{t("ready")}</h1>
          <p class="muted">
            {t("mapSize", sizes)}, {t("forcesSize", sizes)}
          </p>
        </div>
        <TextField
          label={t("campaignName")}
          value={file.name}
          onChange={(name) => edit((next) => Object.assign(next, { name }))}
        />
        {sound === false ? (
          <Notice tone="danger">{t("mendFirst")}</Notice>
        ) : (
          <Notice>{t("createHow")}</Notice>
        )}
        <ProblemNotice problem={problem} />
        <Button kind="primary" icon="flag" disabled={!sound || busy} onClick={() => run(create)}>
          {t("create")}
        </Button>
        <Button icon="clock" disabled={!sound} onClick={() => setPractising(true)}>
          {t("practice")}
        </Button>
        <Button icon="download" onClick={() => download(file)}>
          {t("download")}
        </Button>
        <small class="muted">{t("downloadHow")}</small>
      </div>
      {practising && (
        <PracticeDialog file={async () => file} onClose={() => setPractising(false)} />
      )}
    </div>
  );
}
