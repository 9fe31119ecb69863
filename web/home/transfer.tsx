// Whole campaigns: saved to a file, restored from one, or copied to practise on.
import { useState } from "preact/hooks";
import { api, apiBlob } from "../lib/api";
import { saveExport } from "../lib/files";
import { asOrganiser, organiserKey, refereeKey } from "../lib/organiser/calls";
import { FileButton, Panel } from "../lib/organiser/frame";
import { PracticeDialog } from "../lib/organiser/practice";
import { t as shared } from "../lib/organiser/words";
import { useWork } from "../lib/organiser/work";
import type { CampaignSummary } from "../lib/protocol";
import { Button } from "../lib/ui/button";
import { Notice, ProblemNotice } from "../lib/ui/notice";
import { toast } from "../lib/ui/toast";
import { useTool } from "./games";
import { type Say, t } from "./words";

const TRANSFER_MS = 300_000;

export const importFile = (file: Blob) =>
  asOrganiser("POST /import", { body: new Blob([file]), timeoutMs: TRANSFER_MS });

export function useImport(onDone: () => void) {
  const { run, busy, problem } = useWork();
  const restore = (file: File) =>
    run(async () => {
      const { name } = await importFile(file);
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

export function ExportButton({ campaign }: { campaign: CampaignSummary }) {
  const { run, busy, problem } = useWork();
  const save = async () => {
    const call = { id: campaign.id, key: organiserKey.value, timeoutMs: TRANSFER_MS };
    const file = await apiBlob("GET /campaigns/{id}/export", call);
    saveExport(campaign.name, file);
  };
  return (
    <>
      <ProblemNotice problem={problem} />
      <Button icon="download" disabled={busy} onClick={() => run(save)}>
        {t("export")}
      </Button>
    </>
  );
}

export function Export({ campaign, say }: { campaign: CampaignSummary; say: Say }) {
  return (
    <Panel title={say("safety")} how={say("exportHow")}>
      <ExportButton campaign={campaign} />
    </Panel>
  );
}

export function Practice({ campaign }: { campaign: CampaignSummary }) {
  const [open, setOpen] = useState(false);
  if (!useTool(campaign.ruleset, "practice")) return null;
  const { id } = campaign;
  const file = async () => api("GET /campaigns/{id}/file", { id, key: await refereeKey(id) });
  return (
    <Panel title={t("training")} how={shared("practiceHow")}>
      <Button icon="clock" onClick={() => setOpen(true)}>
        {shared("practice")}
      </Button>
      {open && <PracticeDialog file={file} onClose={() => setOpen(false)} />}
    </Panel>
  );
}
