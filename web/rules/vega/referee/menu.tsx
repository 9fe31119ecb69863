// This device: whose name its entries bear, its language and theme, and its keys.

import { useState } from "preact/hooks";
import { dictionary } from "../../../lib/i18n";
import { AwakeField } from "../../../lib/ui/awake";
import { Button } from "../../../lib/ui/button";
import { Dialog } from "../../../lib/ui/dialog";
import { TextField } from "../../../lib/ui/fields";
import { Preferences } from "../../../lib/ui/preferences";
import { SignOut } from "../../../lib/ui/sign-out";
import { common } from "../../../lib/ui/words";
import type { AtDesk } from "./desk";
import { refereeName } from "./hall/devices";
import { TakeName } from "./hall/referees";
import type { Fact } from "./parts";
import { Facts } from "./parts";
import { VeilField } from "./veil";

const t = dictionary("vega.referee.menu", {
  signed: "{campaign}. Your entries are signed {name}.",
  device: "Name of this device",
  deviceHint: "The other referees see it if this device goes silent.",
  keys: "Keyboard",
  digits: "[A table]’s number, then Enter: its result",
  slash: "Any command, army or [table]",
  escape: "Close, or put the army back",
});

const KEYS = Object.entries({ "0–9": "digits", "/": "slash", Esc: "escape" } as const);

export function Menu({ desk }: AtDesk) {
  const { deviceName, you } = desk.campaign;
  const [device, setDevice] = useState(deviceName.value);
  const name = refereeName(you.value?.id);
  // A new name reconnects the device, so it is taken once and not at every letter.
  const close = () => {
    deviceName.set(device.trim());
    desk.open();
  };
  const keys = KEYS.map(([key, use]): Fact => [<kbd key={key}>{key}</kbd>, t(use)]);
  const footer = <Button onClick={close}>{common("close")}</Button>;
  return (
    <Dialog title={name} onClose={close} footer={footer}>
      <p>{t.rich("signed", { campaign: desk.view.name, name: <b>{name}</b> })}</p>
      <TakeName desk={desk} />
      <TextField
        label={t("device")}
        hint={t("deviceHint")}
        maxLength={30}
        value={device}
        onChange={setDevice}
      />
      <VeilField />
      <AwakeField />
      <Preferences />
      <Facts label={t("keys")} facts={keys} />
      <SignOut campaign={desk.campaign} />
    </Dialog>
  );
}
