import { useEffect } from "preact/hooks";
import { useAnswer } from "../lib/hooks";
import {
  asOrganiser,
  issueCard,
  keyedPage,
  listCampaigns,
  listHolders,
} from "../lib/organiser/calls";
import { cardLink, type Holder } from "../lib/organiser/cards";
import { Panel, TopBar } from "../lib/organiser/frame";
import { useCardOrigin } from "../lib/organiser/venue";
import { useWork } from "../lib/organiser/work";
import type { Id } from "../lib/protocol";
import { useRedraw } from "../lib/store";
import { Button, LinkButton } from "../lib/ui/button";
import { CopyButton } from "../lib/ui/copy";
import { ProblemNotice } from "../lib/ui/notice";
import { PageLinks, Standing } from "./campaigns";
import type { Hall } from "./cards";
import { ReopenLink, SequelLink } from "./drafts";
import { isInHall, usePages } from "./games";
import { Roll } from "./roll";
import { Export, Practice } from "./transfer";
import { ChangeVenue, VenueWarning } from "./venue";
import { t, wordsFor } from "./words";

/** Cards are issued and replaced on other devices too, and players come late. */
const FOLLOW_MS = 2000;

/** So that the links which are copied leave nobody out. */
function MoreLinks({ hall, holders }: { hall: Hall; holders: Holder[] }) {
  const { run, busy, problem } = useWork();
  const missing = holders.filter(({ role, shown }) => role === "player" && !shown);
  const issue = async () => {
    for (const { role, id } of missing) await issueCard(hall.campaign, { role, id });
  };
  if (missing.length === 0) return null;
  return (
    <>
      <ProblemNotice problem={problem} />
      <Button icon="key" disabled={busy} onClick={() => run(() => issue().finally(hall.refresh))}>
        {t("issueLinks", { n: missing.length })}
      </Button>
    </>
  );
}

function Handout({ hall, holders }: { hall: Hall; holders: Holder[] }) {
  const { address = location.origin, campaign, inHall, venue } = hall;
  const cards = keyedPage(campaign, "print", { sheets: "cards" });
  const links = holders.flatMap(({ role, name, shown }) =>
    role === "player" && shown ? `${name}: ${cardLink(address, campaign, shown)}\n` : [],
  );
  return (
    <Panel title={hall.say("hall")} how={inHall ? undefined : t("linksHow")}>
      <dl class="addresses">
        {inHall && <dt>{t("playersGo")}</dt>}
        {inHall && <dd>{address}/join</dd>}
        <dt>{hall.say("projectorGoes")}</dt>
        <dd>{`${address}/c/${campaign}/map`}</dd>
        {inHall && venue.wifi && <dt>{t("wifi")}</dt>}
        {inHall && venue.wifi && <dd>{venue.wifi.name}</dd>}
      </dl>
      <ChangeVenue hall={hall} />
      {!inHall && <MoreLinks {...{ hall, holders }} />}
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

export function HallPage({ id }: { id: Id }) {
  const [turn, refresh] = useRedraw();
  const { value, problem, loading } = useAnswer(
    () => Promise.all([listCampaigns(), listHolders(id), asOrganiser("GET /venue")]),
    [turn],
  );
  useEffect(() => {
    if (loading || problem) return;
    const timer = setTimeout(refresh, FOLLOW_MS);
    return () => clearTimeout(timer);
  }, [value, loading]);
  const [campaigns, holders = [], venue = { addresses: [] }] = value ?? [];
  const campaign = campaigns?.find((other) => other.id === id);
  const pages = usePages(campaign?.ruleset);
  const hall = {
    inHall: isInHall(pages),
    say: wordsFor(isInHall(pages)),
    campaign: id,
    venue,
    address: useCardOrigin(value && venue),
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
                {pages.includes("prepare") && <ReopenLink campaign={campaign} />}
                <SequelLink campaign={campaign} />
              </div>
            </div>
            <VenueWarning hall={hall} />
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
