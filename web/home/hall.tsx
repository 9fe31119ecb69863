import { hallOrigin, hallOrigins } from "../lib/address";
import { useAnswer } from "../lib/hooks";
import { keyedPage, listCampaigns, listHolders } from "../lib/organiser/calls";
import { cardLink, type Holder } from "../lib/organiser/cards";
import { Panel, TopBar } from "../lib/organiser/frame";
import type { Id, ServerInfo } from "../lib/protocol";
import { useRedraw } from "../lib/store";
import { LinkButton } from "../lib/ui/button";
import { CopyButton } from "../lib/ui/copy";
import { Notice, ProblemNotice } from "../lib/ui/notice";
import { PageLinks, Standing } from "./campaigns";
import type { Hall } from "./cards";
import { isInHall, usePages } from "./games";
import { Roll } from "./roll";
import { Export, Practice } from "./transfer";
import { t, wordsFor } from "./words";

function Addresses({ hall: { address, campaign } }: { hall: Hall }) {
  const cards = keyedPage(campaign, "print", { sheets: "cards" });
  return (
    <Panel title={t("hall")}>
      {!hallOrigin(address) && <Notice tone="warn">{t("noNetwork")}</Notice>}
      <dl class="addresses">
        <dt>{t("playersGo")}</dt>
        <dd>{address}/join</dd>
        <dt>{t("projectorGoes")}</dt>
        <dd>{`${address}/c/${campaign}/map`}</dd>
      </dl>
      <LinkButton kind="primary" icon="print" href={cards} newTab>
        {t("printCards")}
      </LinkButton>
    </Panel>
  );
}

function Links({ hall, holders }: { hall: Hall; holders: Holder[] }) {
  const lines = holders.flatMap(({ role, name, shown }) =>
    role === "player" && shown ? `${name}: ${cardLink(hall.address, hall.campaign, shown)}\n` : [],
  );
  return (
    <Panel title={t("links")} how={t("linksHow")}>
      {!hallOrigin(hall.address) && <Notice tone="warn">{t("noReach")}</Notice>}
      <dl class="addresses">
        <dt>{t("anyoneGoes")}</dt>
        <dd>{`${hall.address}/c/${hall.campaign}/map`}</dd>
      </dl>
      {lines.length > 0 && <CopyButton text={() => lines.join("")}>{t("copyLinks")}</CopyButton>}
    </Panel>
  );
}

export function HallPage({ id, server }: { id: Id; server: ServerInfo }) {
  const [turn, refresh] = useRedraw();
  const { value, problem } = useAnswer(
    () => Promise.all([listCampaigns(), listHolders(id)]),
    [turn],
  );
  const [campaigns, holders = []] = value ?? [];
  const campaign = campaigns?.find((other) => other.id === id);
  const pages = usePages(campaign?.ruleset);
  const hall = {
    inHall: isInHall(pages),
    say: wordsFor(isInHall(pages)),
    campaign: id,
    address: hallOrigins(location.origin, server.addresses)[0] ?? location.origin,
    refresh,
  };
  document.title = campaign?.name ?? "vega";
  return (
    <>
      <TopBar />
      <main class="sheet">
        <ProblemNotice problem={problem} />
        {campaign && pages && (
          <>
            <div class="row heading">
              <div class="stack tight">
                <h1>{campaign.name}</h1>
                <Standing campaign={campaign} />
              </div>
              <div class="row">
                <PageLinks campaign={campaign} organiser />
              </div>
            </div>
            <div class="chores">
              {hall.inHall ? <Addresses hall={hall} /> : <Links {...{ hall, holders }} />}
              <Practice campaign={campaign} />
              <Export campaign={campaign} say={hall.say} />
            </div>
            <Roll hall={hall} holders={holders} />
          </>
        )}
      </main>
    </>
  );
}
