// What the first page and the games' editors share: the top bar, and asking for the organiser's key.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Answer, useAnswer } from "../hooks";
import type { ServerInfo } from "../protocol";
import { useStore } from "../store";
import { TextField } from "../ui/fields";
import { Icon, type IconName } from "../ui/icon";
import { Notice, ProblemNotice } from "../ui/notice";
import { PreferenceButtons } from "../ui/preferences";
import { asOrganiser, organiserKey, signIn } from "./calls";
import { t } from "./words";
import { WorkDialog } from "./work-dialog";
import "./frame.css";

/** A key in the address is tried once, and taken out of sight. */
export function useServer(): Answer<ServerInfo & { wrongLink: boolean }> {
  const key = useStore(organiserKey);
  const [linked, setLinked] = useState(location.hash.slice(1));
  useEffect(() => {
    const follow = () => setLinked(location.hash.slice(1));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return useAnswer(async () => {
    const wrongLink = !!location.hash && !(await signIn(location.hash.slice(1)));
    history.replaceState(null, "", location.pathname + location.search);
    return { ...(await asOrganiser("GET /server")), wrongLink };
  }, [key, linked]);
}

export function TopBar({ children }: { children?: ComponentChildren }) {
  return (
    <header class="row top-bar">
      <a class="line wordmark" href="/" aria-label={t("home")}>
        <Icon name="star" />
        vega
      </a>
      {children}
      <div class="row top-bar-end">
        <PreferenceButtons />
      </div>
    </header>
  );
}

export function SignIn({ onClose, onDone }: { onClose(): void; onDone?(): void }) {
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(false);
  const submit = async () => {
    const right = await signIn(typed);
    setWrong(!right);
    if (right) onDone?.();
  };
  return (
    <WorkDialog title={t("organiser")} action={t("signIn")} work={submit} onClose={onClose}>
      <p>{t("keyWhere")}</p>
      <TextField
        label={t("key")}
        hint={t.rich("keyLost", { command: <code>vega organiser-key</code> })}
        type="password"
        value={typed}
        onChange={setTyped}
        required
        autofocus
      />
      {wrong && <Notice tone="danger">{t("wrongKey")}</Notice>}
    </WorkDialog>
  );
}

/** Shows its children to the organiser, and asks anyone else for the key. */
export function OrganiserOnly(props: { children(server: ServerInfo): ComponentChildren }) {
  const { value: server, problem } = useServer();
  if (server?.organiser) return <>{props.children(server)}</>;
  return (
    <>
      <TopBar />
      <main class="sheet">
        <ProblemNotice problem={problem} />
        {server && <SignIn onClose={() => location.assign("/")} />}
      </main>
    </>
  );
}

type Titled = { title: string; how?: string; children?: ComponentChildren };

/** Its children are its buttons. */
export function Heading({
  as: Tag = "h1",
  title,
  how,
  children,
}: Titled & { as?: "h1" | "h2" | "h3" }) {
  return (
    <div class="row heading">
      <div>
        <Tag>{title}</Tag>
        {how && <p class="muted">{how}</p>}
      </div>
      {children}
    </div>
  );
}

export function Panel({ title, how, children }: Titled) {
  return (
    <section class="card stack panel">
      <h2>{title}</h2>
      {how && <p class="muted">{how}</p>}
      {children}
    </section>
  );
}

/** One of the ways to begin: a link, or else a button. */
export function Offer(props: {
  icon: IconName;
  title: string;
  text: string;
  href?: string;
  disabled?: boolean;
  onClick?(): void;
}) {
  const { icon, title, text, ...press } = props;
  const Tag = press.href ? "a" : "button";
  return (
    <Tag class="card stack tight offer" {...press}>
      <Icon name={icon} />
      <strong>{title}</strong>
      <span class="muted">{text}</span>
    </Tag>
  );
}

/** A button that asks for a file. */
export function FileButton(props: {
  onFile(file: File): void;
  accept?: string;
  disabled?: boolean;
  children: ComponentChildren;
}) {
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const [file] = input.files ?? [];
    if (file) props.onFile(file);
    // The same file, once mended, must be taken again.
    input.value = "";
  };
  return (
    <label class="button file-button">
      <Icon name="upload" />
      {props.children}
      <input
        type="file"
        class="visually-hidden"
        accept={props.accept}
        disabled={props.disabled}
        onChange={take}
      />
    </label>
  );
}
