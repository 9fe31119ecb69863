// Whole campaigns: saved to a file, restored from one, or copied to practise on.
import { useState } from "preact/hooks";
import { apiBlob } from "../lib/api";
import { saveExport } from "../lib/files";
import type { CampaignSummary } from "../lib/protocol";
import { Button } from "../lib/ui/button";
import { Dialog } from "../lib/ui/dialog";
import { Choice } from "../lib/ui/fields";
import { Notice, ProblemNotice } from "../lib/ui/notice";
import { toast } from "../lib/ui/toast";
import { FileButton } from "./files";
import { useTool } from "./games";
import {
  type AnyFile,
  asOrganiser,
  cardsPage,
  createCampaign,
  fileOf,
  organiserKey,
  runTool,
} from "./organiser";
import { type Say, t } from "./words";
import { leaveFor, useWork } from "./work";

const TRANSFER_MS = 300_000;
const PRACTICE_SPEEDS = [6, 12, 30];
const NAME_KEPT = 60;

export function useImport(onDone: () => void) {
  const { run, busy, problem } = useWork();
  const restore = (file: File) =>
    run(async () => {
      const body = new Blob([file]);
      const { name } = await asOrganiser<CampaignSummary>("/import", {
        body,
        timeoutMs: TRANSFER_MS,
      });
      toast(t("imported", { name }));
      onDone();
    });
  const cause = problem && t.find(`import.${problem.code}`);
  return {
    button: (
      <FileButton onFile={restore} disabled={busy}>
        {t(busy ? "importing" : "import")}
      </FileButton>
    ),
    notice: cause ? (
      <Notice tone="danger">
        {cause}
        {problem.code === "invalid" && <small lang="en">{problem.detail}</small>}
      </Notice>
    ) : (
      <ProblemNotice problem={problem} />
    ),
  };
}

export function Export({ campaign, say }: { campaign: CampaignSummary; say: Say }) {
  const { run, busy, problem } = useWork();
  const save = async () => {
    const call = { key: organiserKey.value, timeoutMs: TRANSFER_MS };
    const file = await apiBlob(`/campaigns/${campaign.id}/export`, call);
    saveExport(campaign.name, file);
  };
  return (
    <section class="card stack">
      <h2>{say("safety")}</h2>
      <p class="muted">{say("exportHow")}</p>
      <ProblemNotice problem={problem} />
      <Button icon="download" disabled={busy} onClick={() => run(save)}>
        {t("export")}
      </Button>
    </section>
  );
}

export function PracticeDialog(props: { file(): Promise<AnyFile>; onClose(): void }) {
  const [speed, setSpeed] = useState(12);
  const { run, busy, problem } = useWork();
  const create = async () => {
    const real = await props.file();
    const { file } = await runTool<{ file: AnyFile }>(real.ruleset, "practice", {
      file: real,
      speed,
    });
    const name = t("practiceName", { name: [...real.name].slice(0, NAME_KEPT).join("") });
    await leaveFor(cardsPage(await createCampaign({ ...file, name })));
  };
  const footer = (
    <Button type="submit" kind="primary" disabled={busy}>
      {t("practiceCreate")}
    </Button>
  );
  return (
    <Dialog
      title={t("practice")}
      onClose={props.onClose}
      onSubmit={() => run(create)}
      footer={footer}
    >
      <p>{t("practiceHow")}</p>
      <Choice
        label={t("hourLasts")}
        value={speed}
        options={PRACTICE_SPEEDS.map((value) => ({ value, label: `${60 / value} min` }))}
        onChange={setSpeed}
      />
      <ProblemNotice problem={problem} />
    </Dialog>
  );
}

export function Practice({ campaign }: { campaign: CampaignSummary }) {
  const [open, setOpen] = useState(false);
  if (!useTool(campaign.ruleset, "practice")) return null;
  return (
    <section class="card stack">
      <h2>{t("training")}</h2>
      <p class="muted">{t("practiceHow")}</p>
      <Button icon="clock" onClick={() => setOpen(true)}>
        {t("practice")}
      </Button>
      {open && <PracticeDialog file={() => fileOf(campaign.id)} onClose={() => setOpen(false)} />}
    </section>
  );
}
