// Leaving a device to somebody else.
import { useState } from "preact/hooks";
import type { Campaign } from "../campaign";
import { dictionary } from "../i18n";
import { signOut } from "../keys";
import type { Entry } from "../outbox";
import { useStore } from "../store";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { Notice } from "./notice";
import { common } from "./words";

const t = dictionary("lib.ui.sign-out", {
  signOut: "Sign out on this device",
  how: "This device will forget your key, and its drafts for this campaign. Your card or link still works: open it to come back.",
  unsent: "Entries not sent yet: {n}. They will be lost, unless you wait for the connection.",
  anyway: "Sign out and lose them",
});

/** Asks first, and says how many of `entries` would be lost. */
export function Farewell(props: { label: string; how: string; entries: Entry[]; leave(): void }) {
  const [asked, setAsked] = useState(false);
  const n = props.entries.filter(({ state }) => state === "waiting").length;
  const close = () => setAsked(false);
  const footer = (
    <>
      <Button onClick={close}>{common("cancel")}</Button>
      <Button kind="danger" onClick={props.leave}>
        {n > 0 ? t("anyway") : common("confirm")}
      </Button>
    </>
  );
  return (
    <>
      <Button icon="key" onClick={() => setAsked(true)}>
        {props.label}
      </Button>
      {asked && (
        <Dialog title={props.label} onClose={close} footer={footer}>
          <p>{props.how}</p>
          {n > 0 && <Notice tone="danger">{t("unsent", { n })}</Notice>}
        </Dialog>
      )}
    </>
  );
}

/** For the menu of any page that a card opens. */
export function SignOut({ campaign }: { campaign: Pick<Campaign, "id" | "key" | "outbox"> }) {
  const { id, key, outbox } = campaign;
  const entries = useStore(outbox.entries);
  if (!key) return null;
  const leave = () => {
    for (const entry of entries) outbox.remove(entry.key);
    void signOut(id, key);
  };
  return <Farewell label={t("signOut")} how={t("how")} {...{ entries, leave }} />;
}
