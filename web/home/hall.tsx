// One campaign, for its organiser: the addresses to give out, and everybody's cards.
import { useState } from "preact/hooks";
import { hallOrigin, hallOrigins } from "../lib/address";
import { useAnswer } from "../lib/hooks";
import type { Id, ServerInfo } from "../lib/protocol";
import { useRedraw } from "../lib/store";
import { Button, LinkButton } from "../lib/ui/button";
import { CopyButton } from "../lib/ui/copy";
import { CheckField, TextField } from "../lib/ui/fields";
import { Notice, ProblemNotice } from "../lib/ui/notice";
import { listCampaigns, PageLinks, Standing } from "./campaigns";
import { CardDialog, CardTile, type Hall, linkOf } from "./cards";
import { TopBar } from "./frame";
import { isInHall, usePages } from "./games";
import { type Holder, listHolders } from "./holders";
import { issueCard, keyedPage } from "./organiser";
import { Export, Practice } from "./transfer";
import { t, wordsFor } from "./words";
import { useWork } from "./work";

function Addresses({ hall: { address, campaign } }: { hall: Hall }) {
  return (
    <section class="card stack">
      <h2>{t("hall")}</h2>
      {!hallOrigin(address) && <Notice tone="warn">{t("noNetwork")}</Notice>}
      <dl class="addresses">
        <dt>{t("playersGo")}</dt>
        <dd>{address}/join</dd>
        <dt>{t("projectorGoes")}</dt>
        <dd>{`${address}/c/${campaign}/map`}</dd>
      </dl>
      <LinkButton
        kind="primary"
        icon="print"
        href={keyedPage(campaign, "print", { sheets: "cards" })}
        newTab
      >
        {t("printCards")}
      </LinkButton>
    </section>
  );
}

function Links({ hall, holders }: { hall: Hall; holders: Holder[] }) {
  const lines = holders.flatMap(({ role, name, shown }) =>
    role === "player" && shown ? `${name}: ${linkOf(hall, shown)}\n` : [],
  );
  return (
    <section class="card stack">
      <h2>{t("links")}</h2>
      {!hallOrigin(hall.address) && <Notice tone="warn">{t("noReach")}</Notice>}
      <p class="muted">{t("linksHow")}</p>
      <dl class="addresses">
        <dt>{t("anyoneGoes")}</dt>
        <dd>{`${hall.address}/c/${hall.campaign}/map`}</dd>
      </dl>
      {lines.length > 0 && <CopyButton text={() => lines.join("")}>{t("copyLinks")}</CopyButton>}
    </section>
  );
}

function NewReferee({ hall, holders }: { hall: Hall; holders: Holder[] }) {
  const [typed, setTyped] = useState("");
  const { run, busy, problem } = useWork();
  const id = typed.trim();
  const taken = holders.some((holder) => holder.id === id && holder.valid.length > 0);
  const add = (event: Event) => {
    event.preventDefault();
    run(async () => {
      await issueCard(hall.campaign, { role: "referee", id });
      setTyped("");
      hall.refresh();
    });
  };
  return (
    <form class="row new-referee" onSubmit={add}>
      <TextField label={hall.say("refereeName")} value={typed} onChange={setTyped} maxLength={80} />
      <Button type="submit" icon="plus" disabled={busy || taken || !id}>
        {hall.say("addReferee")}
      </Button>
      {taken && <Notice>{hall.say("refereeTaken")}</Notice>}
      <ProblemNotice problem={problem} />
    </form>
  );
}

function Cards({ hall, holders }: { hall: Hall; holders: Holder[] }) {
  const [open, setOpen] = useState(false);
  const [chosen, setChosen] = useState<Holder>();
  const current = holders.find(({ role, id }) => role === chosen?.role && id === chosen.id);
  const referees = holders.filter(({ role }) => role === "referee");
  const tiles = (some: Holder[]) => (
    <div class="tiles">
      {some.map((holder) => (
        <CardTile key={holder.id} {...{ hall, holder, open }} onClick={() => setChosen(holder)} />
      ))}
    </div>
  );
  return (
    <>
      <section class="stack">
        <div class="row heading">
          <div>
            <h2>{hall.say("referees")}</h2>
            <p class="muted">{hall.say("refereesWhy")}</p>
          </div>
          <CheckField label={t("showCodes")} value={open} onChange={setOpen} />
        </div>
        {tiles(referees)}
        <NewReferee hall={hall} holders={referees} />
      </section>
      <section class="stack">
        <div>
          <h2>{t("players")}</h2>
          <p class="muted">{hall.say("playersHow")}</p>
        </div>
        {tiles(holders.filter(({ role }) => role === "player"))}
      </section>
      {current && <CardDialog hall={hall} holder={current} onClose={() => setChosen(undefined)} />}
    </>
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
              <div class="stack campaign-title">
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
            <Cards hall={hall} holders={holders} />
          </>
        )}
      </main>
    </>
  );
}
