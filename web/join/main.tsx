// /join: the short code on a card opens its owner's page.
import { useState } from "preact/hooks";
import { api } from "../lib/api";
import { dictionary } from "../lib/i18n";
import { lastPage } from "../lib/last-page";
import { cardLink } from "../lib/organiser/cards";
import { useWork } from "../lib/organiser/work";
import { mount } from "../lib/page";
import { Button, LinkButton } from "../lib/ui/button";
import { TextField } from "../lib/ui/fields";
import { Icon } from "../lib/ui/icon";
import { Notice, ProblemNotice } from "../lib/ui/notice";
import { PreferenceButtons } from "../lib/ui/preferences";
import "./join.css";

const t = dictionary("join.page", {
  title: "Join the campaign",
  how: "Scan the QR code on your card with the camera, or type the short code printed beside it.",
  code: "Code on your card",
  join: "Join",
  unknown: "No card has this code. Check it, or ask a referee for a new card.",
  back: "Back to my last page",
});

async function join(code: string): Promise<void> {
  const joined = await api("POST /join", { body: { code } });
  location.replace(cardLink("", joined.campaign, joined));
}

function Join() {
  const [code, setCode] = useState("");
  const { run, busy, problem } = useWork();
  const last = lastPage();
  document.title = t("title");
  const submit = (event: Event) => {
    event.preventDefault();
    run(() => join(code.trim().toUpperCase()));
  };
  const unknown = problem && [400, 401, 404].includes(problem.status);
  return (
    <main class="join">
      <form class="stack" onSubmit={submit}>
        <Icon name="star" />
        <h1>{t("title")}</h1>
        <p class="muted">{t("how")}</p>
        <TextField
          label={t("code")}
          value={code}
          onChange={setCode}
          required
          autofocus
          maxLength={40}
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
        />
        {unknown ? (
          <Notice tone="danger">{t("unknown")}</Notice>
        ) : (
          <ProblemNotice problem={problem} />
        )}
        <Button type="submit" kind="primary" disabled={busy}>
          {t("join")}
        </Button>
        {last && <LinkButton href={last}>{t("back")}</LinkButton>}
      </form>
      <div class="row">
        <PreferenceButtons />
      </div>
    </main>
  );
}

mount(Join);
