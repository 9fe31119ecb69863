// In place of the editor, once the server no longer has the draft.

import { useEffect } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { dictionary } from "../../../lib/i18n";
import { cardsPage } from "../../../lib/organiser/calls";
import { forgetUnsent } from "../../../lib/organiser/drafts";
import { Heading } from "../../../lib/organiser/frame";
import { leaveFor, useWork } from "../../../lib/organiser/work";
import type { CampaignSummary } from "../../../lib/protocol";
import { Button, LinkButton } from "../../../lib/ui/button";
import { Notice, ProblemNotice } from "../../../lib/ui/notice";
import { fileOf } from "./campaign";
import { shared } from "./draft";
import { download } from "./file";
import { setInAddress } from "./place";
import { t as words } from "./words";

const t = dictionary("vega.prepare.gone", {
  made: "This draft has become a campaign",
  madeHow: "“{name}” can come back to the editor until its clock is started.",
  startedHow: "“{name}” has started, so it is now changed at the desk.",
  discarded: "This draft is no longer on the server",
  discardedHow: "It was discarded, or deleted with its campaign.",
  unsent: "Your last edits had not reached the server. This browser still holds them.",
  open: "Open the campaign",
  reopen: "Back to the editor",
  keep: "Keep the draft after all",
  forget: "Discard my edits",
});

export function Gone(props: { file?: VegaFile; campaign?: CampaignSummary; unsent?: boolean }) {
  const { file, campaign, unsent } = props;
  const { run, busy, problem } = useWork();
  const revivable = campaign ? campaign.unstarted : file;
  const revive = () => run(async () => shared.revive(campaign && (await fileOf(campaign.id))));
  const forget = () => {
    forgetUnsent(shared.id);
    return leaveFor("/");
  };
  useEffect(() => {
    if (new URLSearchParams(location.search).has("reopen") && campaign?.unstarted) void revive();
    setInAddress("reopen");
  }, []);
  const how = campaign
    ? t(campaign.unstarted ? "madeHow" : "startedHow", campaign)
    : t("discardedHow");
  return (
    <div class="sheet">
      <Heading title={t(campaign ? "made" : "discarded")} how={how} />
      {unsent && <Notice tone="warn">{t("unsent")}</Notice>}
      <ProblemNotice problem={problem} />
      <div class="row">
        {campaign && (
          <LinkButton kind="primary" icon="key" href={cardsPage(campaign.id)}>
            {t("open")}
          </LinkButton>
        )}
        {revivable && (
          <Button icon="edit" disabled={busy} onClick={revive}>
            {t(campaign ? "reopen" : "keep")}
          </Button>
        )}
        {file && (
          <Button icon="download" onClick={() => download(file)}>
            {words("download")}
          </Button>
        )}
        {unsent && (
          <Button icon="trash" onClick={forget}>
            {t("forget")}
          </Button>
        )}
      </div>
    </div>
  );
}
