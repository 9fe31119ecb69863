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

function Handout({ hall, holders }: { hall: Hall; holders: Holder[] }) {
  const { address, campaign, inHall } = hall;
  const cards = keyedPage(campaign, "print", { sheets: "cards" });
  const links = holders.flatMap(({ role, name, shown }) =>
    role === "player" && shown ? `${name}: ${cardLink(address, campaign, shown)}\n` : [],
  );
  return (
    <Panel title={hall.say("hall")} how={inHall ? undefined : t("linksHow")}>
      {!hallOrigin(address) && <Notice tone="warn">{hall.say("noNetwork")}</Notice>}
      <dl class="addresses">
        {inHall && <dt>{t("playersGo")}</dt>}
        {inHall && <dd>{address}/join</dd>}
        <dt>{hall.say("projectorGoes")}</dt>
        <dd>{`${address}/c/${campaign}/map`}</dd>
      </dl>
      {inHall ? (
        <LinkButton kind="primary" icon="print" href={cards} newTab>
          {t("printCards")}
        </LinkButton>
      ) : (
        links.length > 0 && <CopyButton text={() => links.join("")}>{t("copyLinks")}</CopyButton>
      )}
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
              <Handout {...{ hall, holders }} />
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
