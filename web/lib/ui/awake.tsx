// Keeps a screen from sleeping. Over plain HTTP that takes a silent video, which takes a tap.
import NoSleep from "nosleep.js";
import { dictionary } from "../i18n";
import { preference, useStore } from "../store";
import { CheckField } from "./fields";

const t = dictionary("lib.ui.awake", { awake: "Keep this screen awake" });

const wanted = preference("awake", false);
let lock: NoSleep | undefined;

function follow(): void {
  if (wanted.value) lock ??= new NoSleep();
  if (!wanted.value) lock?.disable();
  // If the browser wants a tap first, the next one tries again.
  else if (!lock?.isEnabled) lock?.enable().catch(() => undefined);
}

wanted.listen(follow);
for (const type of ["click", "keydown"]) addEventListener(type, follow);
follow();

export function AwakeField() {
  return (
    <CheckField label={t("awake")} value={useStore(wanted)} onChange={(on) => wanted.set(on)} />
  );
}
