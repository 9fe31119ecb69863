// Asks where the server is now, and opens a tab for it.
import { useState } from "preact/hooks";
import { originOf } from "../address";
import { dictionary } from "../i18n";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { TextField } from "./fields";
import { Notice } from "./notice";

const t = dictionary("lib.ui.new-address", {
  address: "Address",
  go: "Go there",
  wrong: "This is no address. It looks like 192.168.1.20:8080.",
  blocked: "The browser would not open a new tab. Allow pop-ups for this page.",
});

export function AddressDialog(props: {
  title: string;
  how: string;
  proposed?: string;
  go(origin: string, tab: Window): void;
  onClose(): void;
}) {
  const { title, onClose } = props;
  const [typed, setTyped] = useState(props.proposed?.replace("http://", "") ?? "");
  const [fault, setFault] = useState<"wrong" | "blocked">();
  const submit = () => {
    const origin = originOf(typed, location.port);
    const tab = origin && open();
    if (!tab) return setFault(origin ? "blocked" : "wrong");
    props.go(origin, tab);
    onClose();
  };
  const footer = (
    <Button type="submit" kind="primary">
      {t("go")}
    </Button>
  );
  return (
    <Dialog {...{ title, onClose, footer }} onSubmit={submit}>
      <p>{props.how}</p>
      <TextField
        required
        label={t("address")}
        inputMode="url"
        autocapitalize="none"
        value={typed}
        onChange={setTyped}
      />
      {fault && <Notice tone="danger">{t(fault)}</Notice>}
    </Dialog>
  );
}
