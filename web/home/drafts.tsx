// The drafts on the server, and those that only this browser holds.

import { useState } from "preact/hooks";
import { dictionary } from "../lib/i18n";
import { discardDraft, editorPage, type ListedDraft, newDraftPage } from "../lib/organiser/drafts";
import { WorkDialog } from "../lib/organiser/work-dialog";
import type { CampaignSummary } from "../lib/protocol";
import { dayAndTime } from "../lib/time";
import { Button, LinkButton } from "../lib/ui/button";
import { titleOf, usePages } from "./games";

const t = dictionary("home.drafts", {
  draft: "Draft",
  ofCampaign: "Changes not yet saved to the campaign",
  changed: "changed {date}",
  unsent: "This browser holds edits that the server lacks",
  unnamed: "With no name",
  open: "Go on preparing",
  reopen: "Back to the editor",
  next: "Next campaign",
  discard: "Discard the draft {name}",
  discardHow: "It goes for every organiser, with its players’ names. This cannot be undone.",
  campaignStays: "The campaign stays as it is.",
  discardNow: "Discard it",
});

/** For a campaign whose game has an editor. */
export function ReopenLink({ campaign }: { campaign: CampaignSummary }) {
  if (!campaign.unstarted) return null;
  return (
    <LinkButton icon="edit" href={`${editorPage(campaign)}&reopen`}>
      {t("reopen")}
    </LinkButton>
  );
}

export function SequelLink({ campaign }: { campaign: CampaignSummary }) {
  const { id, ruleset, finished } = campaign;
  if (!usePages(ruleset)?.includes("prepare") || !finished) return null;
  return (
    <LinkButton icon="arrow" href={newDraftPage(ruleset, { after: id })}>
      {t("next")}
    </LinkButton>
  );
}

function DraftRow(props: { draft: ListedDraft; made: boolean; refresh(): void }) {
  const { draft, made, refresh } = props;
  const { changed_wall_ms: changed } = draft;
  const [asking, setAsking] = useState(false);
  const name = draft.name || t("unnamed");
  const title = t("discard", { name });
  return (
    <li class="card row heading">
      <div class="stack tight">
        <h3>{name}</h3>
        <p class="row muted">
          <span class="chip tone-info">{t(made ? "ofCampaign" : "draft")}</span>
          {draft.unsent && <span class="chip tone-warn">{t("unsent")}</span>}
          {titleOf(draft)}
          {changed && ` · ${t("changed", { date: dayAndTime(changed, Date.now()) })}`}
        </p>
      </div>
      <div class="row">
        <LinkButton kind="primary" icon="edit" href={editorPage(draft)}>
          {t("open")}
        </LinkButton>
        <Button kind="quiet" icon="trash" label={title} onClick={() => setAsking(true)} />
      </div>
      {asking && (
        <WorkDialog
          title={title}
          action={t("discardNow")}
          kind="danger"
          work={() => discardDraft(draft.id).then(refresh)}
          onClose={() => setAsking(false)}
        >
          <p>
            {t("discardHow")} {made && t("campaignStays")}
          </p>
        </WorkDialog>
      )}
    </li>
  );
}

export function Drafts(props: {
  drafts: ListedDraft[];
  campaigns: CampaignSummary[];
  refresh(): void;
}) {
  const { drafts, campaigns, refresh } = props;
  if (drafts.length === 0) return null;
  return (
    <ul class="plain-list stack tight drafts">
      {drafts.map((draft) => (
        <DraftRow
          key={draft.id}
          made={campaigns.some(({ id }) => id === draft.id)}
          {...{ draft, refresh }}
        />
      ))}
    </ul>
  );
}
