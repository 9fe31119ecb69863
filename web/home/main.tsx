// The first page: the way in for players, the campaigns, and all that an organiser does with them.
import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../lib/hooks";
import { signEverybodyOut } from "../lib/keys";
import { refereeKey } from "../lib/organiser/calls";
import { OrganiserOnly, SignIn, TopBar, useServer } from "../lib/organiser/frame";
import type { Entry } from "../lib/outbox";
import { mount } from "../lib/page";
import type { Id } from "../lib/protocol";
import { namesUnder, recall, useRedraw } from "../lib/store";
import { Button, LinkButton } from "../lib/ui/button";
import { Notice, ProblemNotice } from "../lib/ui/notice";
import { Farewell } from "../lib/ui/sign-out";
import { Beginnings } from "./beginnings";
import { Campaigns } from "./campaigns";
import { HallPage } from "./hall";
import { HandedCopy, HeldCopies } from "./restore";
import { t } from "./words";
import "./home.css";

function SignOut() {
  const entries = namesUnder("outbox.").flatMap((name) => recall<Entry>(name) ?? []);
  return (
    <Farewell
      label={t("signOut")}
      how={t("signOutWarning")}
      entries={entries}
      leave={signEverybodyOut}
    />
  );
}

function Welcome() {
  const { value: server, problem } = useServer();
  const [pending, setPending] = useState<{ next?(): void }>();
  const [turn, refresh] = useRedraw();
  const organiser = server?.organiser ?? false;
  const withKey = (next: () => void) => (organiser ? next() : setPending({ next }));
  const signedIn = () => {
    setPending(undefined);
    pending?.next?.();
  };
  document.title = "vega";
  return (
    <>
      <TopBar />
      <main class="sheet">
        <div class="row hero">
          <div>
            <h1>{t("title")}</h1>
            <p class="muted">{t("lead")}</p>
          </div>
          <LinkButton kind={organiser ? "plain" : "primary"} icon="user" href="/join">
            {t("join")}
          </LinkButton>
        </div>
        <ProblemNotice problem={problem} />
        {server?.wrongLink && <Notice tone="danger">{t("wrongLink")}</Notice>}
        {organiser && <HeldCopies key={`copies ${turn}`} onRestored={refresh} />}
        {server && <Campaigns key={turn} organiser={organiser} />}
        {server && <Beginnings withKey={withKey} />}
        {server && (
          <footer class="row heading">
            <span class="muted">vega {server.version}</span>
            {organiser ? (
              <SignOut />
            ) : (
              <Button icon="key" onClick={() => setPending({})}>
                {t("iAmOrganiser")}
              </Button>
            )}
          </footer>
        )}
        {pending && <SignIn onClose={() => setPending(undefined)} onDone={signedIn} />}
      </main>
    </>
  );
}

/** The far end of `keyedPage`. */
function Opening({ campaign, page }: { campaign: Id; page: string }) {
  const { value: key, problem } = useAnswer(() => refereeKey(campaign), []);
  useEffect(() => {
    const query = new URLSearchParams(location.search);
    for (const name of ["campaign", "open"]) query.delete(name);
    if (key) location.replace(`/c/${campaign}/${page}${`${query}` && `?${query}`}#${key}`);
  }, [key]);
  return (
    <main class="sheet">
      <ProblemNotice problem={problem} />
    </main>
  );
}

function Home() {
  const query = new URLSearchParams(location.search);
  const [campaign, page] = ["campaign", "open"].map(
    (name) => query.get(name)?.match(/^[\w-]+$/)?.[0],
  );
  if (query.has("spare")) return <OrganiserOnly>{() => <HandedCopy />}</OrganiserOnly>;
  if (!campaign) return <Welcome />;
  return (
    <OrganiserOnly>
      {() => (page ? <Opening {...{ campaign, page }} /> : <HallPage id={campaign} />)}
    </OrganiserOnly>
  );
}

mount(Home);
