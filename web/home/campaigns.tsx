// The list of campaigns, with the way to each one's pages.
import { useEffect, useState } from "preact/hooks";
import { api } from "../lib/api";
import { useAnswer } from "../lib/hooks";
import { language } from "../lib/i18n";
import type { CampaignSummary } from "../lib/protocol";
import { Icon, type IconName } from "../lib/ui/icon";
import { ProblemNotice } from "../lib/ui/notice";
import { usePages } from "./games";
import { cardsPage, keyedPage } from "./organiser";
import { useImport } from "./transfer";
import { t } from "./words";

const REFRESH_MS = 10_000;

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

export function Campaigns({ organiser }: { organiser: boolean }) {
  const [turn, setTurn] = useState(0);
  const refresh = () => setTurn((last) => last + 1);
  const { value: campaigns, problem } = useAnswer(listCampaigns, [turn]);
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
      {!!campaigns?.length && (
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
              </div>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
