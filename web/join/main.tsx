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
import "../lib/languages/de";
import "../lib/languages/ru";
import "./join.css";

const t = dictionary({
  en: {
    title: "Join the campaign",
    how: "Scan the QR code on your card with the camera, or type the short code printed beside it.",
    code: "Code on your card",
    join: "Join",
    unknown: "No card has this code. Check it, or ask a referee for a new card.",
    back: "Back to my last page",
  },
  fr: {
    title: "Rejoindre la campagne",
    how: "Scannez le QR code de votre carte avec l’appareil photo, ou tapez le code court imprimé à côté.",
    code: "Code de votre carte",
    join: "Rejoindre",
    unknown:
      "Aucune carte ne porte ce code. Vérifiez-le, ou demandez une nouvelle carte à un arbitre.",
    back: "Revenir à ma dernière page",
  },
  ru: {
    title: "Войти в кампанию",
    how: "Наведите камеру на QR-код своей карточки или введите короткий код рядом с ним.",
    code: "Код с карточки",
    join: "Войти",
    unknown: "Карточки с таким кодом нет. Проверьте его или попросите у ведущего новую.",
    back: "Вернуться на мою страницу",
  },
  de: {
    title: "Der Kampagne beitreten",
    how: "Scanne den QR-Code deiner Karte mit der Kamera oder gib den kurzen Code daneben ein.",
    code: "Code auf deiner Karte",
    join: "Beitreten",
    unknown: "Keine Karte hat diesen Code. Prüfe ihn oder bitte die Spielleitung um eine neue.",
    back: "Zurück zu meiner letzten Seite",
  },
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
