// The list of campaigns, with the way to each one's pages.

import { useEffect } from "preact/hooks";
import { problemOf } from "../lib/api";
import { useAnswer } from "../lib/hooks";
import {
  asOrganiser,
  cardsPage,
  createdOn,
  keyedPage,
  listCampaigns,
} from "../lib/organiser/calls";
import { listDrafts } from "../lib/organiser/drafts";
import { Heading } from "../lib/organiser/frame";
import type { CampaignSummary } from "../lib/protocol";
import { refusalText } from "../lib/refusals";
import { useRedraw } from "../lib/store";
import { Button, LinkButton } from "../lib/ui/button";
import { Icon, type IconName } from "../lib/ui/icon";
import { ProblemNotice } from "../lib/ui/notice";
import { toast } from "../lib/ui/toast";
import { DeleteButton } from "./deletion";
import { Drafts, SequelLink } from "./drafts";
import { isInHall, titleOf, usePages } from "./games";
import { useImport } from "./transfer";
import { t, wordsFor } from "./words";

const REFRESH_MS = 10_000;

export function Standing({ campaign }: { campaign: CampaignSummary }) {
  const state = campaign.finished ? "finished" : campaign.running ? "running" : "stopped";
  const icon = ({ finished: "podium", running: "play", stopped: "pause" } as const)[state];
  return (
    <p class="row muted">
      <span class={state === "running" ? "chip tone-good" : "chip"}>
        <Icon name={icon} />
        {t(state)}
      </span>
      {campaign.bots && <span class="chip tone-info">{t("bots")}</span>}
      {titleOf(campaign)} · {createdOn(campaign)}
    </p>
  );
}

export function PageLinks(props: { campaign: CampaignSummary; organiser: boolean }) {
  const { campaign, organiser } = props;
  const { id } = campaign;
  const pages = usePages(campaign.ruleset);
  const link = (icon: IconName, label: string, href: string) => (
    <LinkButton {...{ icon, href }} newTab={organiser}>
      {label}
    </LinkButton>
  );
  if (!pages) return null;
  return (
    <>
      {link("map", t("map"), `/c/${id}/map`)}
      {organiser && link("screen", wordsFor(isInHall(pages))("desk"), keyedPage(id, "referee"))}
      {organiser && isInHall(pages) && link("print", t("print"), keyedPage(id, "print"))}
      {pages.includes("report") &&
        link("podium", t("report"), organiser ? keyedPage(id, "report") : `/c/${id}/report`)}
    </>
  );
}

function ShelfButton({ campaign, refresh }: { campaign: CampaignSummary; refresh(): void }) {
  const { id, name, put_away } = campaign;
  const move = () =>
    asOrganiser("PATCH /campaigns/{id}", { id, body: { put_away: !put_away } }).then(
      refresh,
      (error) => toast(refusalText(problemOf(error)), { tone: "danger" }),
    );
  return (
    <Button
      kind="quiet"
      icon={put_away ? "undo" : "eye-off"}
      label={t(put_away ? "bringBack" : "putAway", { name })}
      onClick={move}
    />
  );
}

function List(props: { campaigns: CampaignSummary[]; organiser: boolean; refresh(): void }) {
  const { campaigns, organiser, refresh } = props;
  if (campaigns.length === 0) return null;
  return (
    <ul class="plain-list stack tight campaigns">
      {campaigns.map((campaign) => (
        <li key={campaign.id} class="card row heading">
          <div class="stack tight">
            <h3>{campaign.name}</h3>
            <Standing campaign={campaign} />
          </div>
          <div class="row">
            <PageLinks campaign={campaign} organiser={organiser} />
            {organiser && <SequelLink campaign={campaign} />}
            {organiser && (
              <LinkButton kind="primary" icon="key" href={cardsPage(campaign.id)}>
                {t("manage")}
              </LinkButton>
            )}
            {organiser && <ShelfButton {...{ campaign, refresh }} />}
            {organiser && (
              <DeleteButton campaign={campaign} onDone={refresh}>
                <Standing campaign={campaign} />
              </DeleteButton>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Campaigns({ organiser }: { organiser: boolean }) {
  const [turn, refresh] = useRedraw();
  const { value: campaigns, problem } = useAnswer(listCampaigns, [turn]);
  const drafts =
    useAnswer(() => (organiser ? listDrafts() : undefined), [turn, organiser]).value ?? [];
  const current = campaigns?.filter(({ put_away }) => !put_away) ?? [];
  const shelved = campaigns?.filter(({ put_away }) => put_away) ?? [];
  const importing = useImport(refresh);
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <section class="stack">
      <Heading as="h2" title={t("campaigns")}>
        {organiser && importing.button}
      </Heading>
      {importing.notice}
      <ProblemNotice problem={problem} />
      <Drafts campaigns={campaigns ?? []} {...{ drafts, refresh }} />
      {campaigns?.length === 0 && drafts.length === 0 && <p class="muted">{t("none")}</p>}
      <List campaigns={current} {...{ organiser, refresh }} />
      {shelved.length > 0 && (
        <details class="shelf">
          <summary>{t("shelf", { n: shelved.length })}</summary>
          <List campaigns={shelved} {...{ organiser, refresh }} />
        </details>
      )}
    </section>
  );
}
