// The list of campaigns, with the way to each one's pages.
import { useEffect, useState } from "preact/hooks";
import { api } from "../lib/api";
import { useAnswer } from "../lib/hooks";
import { language } from "../lib/i18n";
import type { CampaignSummary, Id } from "../lib/protocol";
import { preference, useStore } from "../lib/store";
import { Button } from "../lib/ui/button";
import { Icon, type IconName } from "../lib/ui/icon";
import { ProblemNotice } from "../lib/ui/notice";
import { usePages } from "./games";
import { cardsPage, keyedPage } from "./organiser";
import { useImport } from "./transfer";
import { t } from "./words";

const REFRESH_MS = 10_000;

/** A server deletes nothing, so trials and practices are folded away by this browser. */
const putAway = preference<Id[]>("put-away", []);

export async function listCampaigns(): Promise<CampaignSummary[]> {
  return (await api<{ campaigns: CampaignSummary[] }>("/campaigns")).campaigns;
}

export function createdOn({ created_wall_ms }: CampaignSummary): string {
  const style = { dateStyle: "medium", timeStyle: "short", hourCycle: "h23" } as const;
  return new Intl.DateTimeFormat(language.value, style).format(created_wall_ms);
}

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
      {createdOn(campaign)}
    </p>
  );
}

export function PageLinks({
  campaign,
  organiser,
}: {
  campaign: CampaignSummary;
  organiser: boolean;
}) {
  const { id, ruleset } = campaign;
  const pages = usePages(ruleset);
  const link = (icon: IconName, label: string, href: string) => (
    <a class="button" href={href} target={organiser ? "_blank" : undefined} rel="noreferrer">
      <Icon name={icon} />
      {label}
    </a>
  );
  if (!pages) return null;
  return (
    <>
      {link("map", t("map"), `/c/${id}/map`)}
      {organiser && link("screen", t("desk"), keyedPage(id, "referee"))}
      {organiser && pages.includes("print") && link("print", t("print"), keyedPage(id, "print"))}
      {pages.includes("report") && link("podium", t("report"), `/c/${id}/report`)}
    </>
  );
}

function ShelfButton({ campaign: { id, name } }: { campaign: CampaignSummary }) {
  const away = useStore(putAway);
  const there = away.includes(id);
  return (
    <Button
      kind="quiet"
      icon={there ? "undo" : "eye-off"}
      label={t(there ? "bringBack" : "putAway", { name })}
      onClick={() => putAway.set(there ? away.filter((other) => other !== id) : [...away, id])}
    />
  );
}

function List({ campaigns, organiser }: { campaigns?: CampaignSummary[]; organiser: boolean }) {
  if (!campaigns?.length) return null;
  return (
    <ul class="plain-list stack campaigns">
      {campaigns.map((campaign) => (
        <li key={campaign.id} class="card row heading">
          <div class="stack">
            <h3>{campaign.name}</h3>
            <Standing campaign={campaign} />
          </div>
          <div class="row">
            <PageLinks campaign={campaign} organiser={organiser} />
            {organiser && (
              <a class="button button-primary" href={cardsPage(campaign.id)}>
                <Icon name="key" />
                {t("manage")}
              </a>
            )}
            {organiser && <ShelfButton campaign={campaign} />}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Campaigns({ organiser }: { organiser: boolean }) {
  const [turn, setTurn] = useState(0);
  const refresh = () => setTurn((last) => last + 1);
  const { value: campaigns, problem } = useAnswer(listCampaigns, [turn]);
  const away = useStore(putAway);
  const shelved = campaigns?.filter(({ id }) => away.includes(id)) ?? [];
  const importing = useImport(refresh);
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <section class="stack">
      <div class="row heading">
        <h2>{t("campaigns")}</h2>
        {organiser && importing.button}
      </div>
      {importing.notice}
      <ProblemNotice problem={problem} />
      {campaigns?.length === 0 && <p class="muted">{t("none")}</p>}
      <List campaigns={campaigns?.filter(({ id }) => !away.includes(id))} organiser={organiser} />
      {shelved.length > 0 && (
        <details class="shelf">
          <summary>{t("shelf", { n: shelved.length })}</summary>
          <List campaigns={shelved} organiser={organiser} />
        </details>
      )}
    </section>
  );
}
