// Deleting a campaign, once its export has been offered and its name typed.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { eraseCopies } from "../lib/copies";
import { asOrganiser, TOOL_MS } from "../lib/organiser/calls";
import { forgetCards } from "../lib/organiser/cards";
import { forgetUnsent } from "../lib/organiser/drafts";
import { WorkDialog } from "../lib/organiser/work-dialog";
import type { CampaignSummary } from "../lib/protocol";
import { Button } from "../lib/ui/button";
import { TextField } from "../lib/ui/fields";
import { Notice } from "../lib/ui/notice";
import { toast } from "../lib/ui/toast";
import { ExportButton } from "./transfer";
import { t } from "./words";

/** Not every keyboard has the · or the ’ of a name. */
const { compare } = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

export function DeleteButton(props: {
  campaign: CampaignSummary;
  /** What tells it from another of the same name. */
  children: ComponentChildren;
  onDone(): void;
}) {
  const { campaign, onDone } = props;
  const { id, name } = campaign;
  const [typed, setTyped] = useState<string>();
  const work = async () => {
    await asOrganiser("DELETE /campaigns/{id}", { id, query: { name }, timeoutMs: TOOL_MS });
    forgetCards(id);
    forgetUnsent(id);
    void eraseCopies(id);
    toast(t("deleteDone", { name }));
    setTyped(undefined);
    onDone();
  };
  const title = t("delete", { name });
  return (
    <>
      <Button kind="quiet" icon="trash" label={title} onClick={() => setTyped("")} />
      {typed !== undefined && (
        <WorkDialog
          title={title}
          action={t("deleteNow")}
          kind="danger"
          work={typed && compare(typed, name) === 0 ? work : undefined}
          onClose={() => setTyped(undefined)}
        >
          {props.children}
          <Notice tone="warn">
            {campaign.running && !campaign.bots && <b>{t("deleteRunning")} </b>}
            {t("deleteWarning")}
          </Notice>
          <p>{t("deleteExport")}</p>
          <ExportButton campaign={campaign} />
          <TextField label={t("deleteName")} value={typed} onChange={setTyped} />
        </WorkDialog>
      )}
    </>
  );
}
