// The copy that a referee's browser keeps: its age, and what to do with it when the server is gone.
import { useState } from "preact/hooks";
import { saveExport } from "../files";
import { movedTo } from "../handover";
import { useNow } from "../hooks";
import { dictionary } from "../i18n";
import type { View } from "../protocol";
import { useStore } from "../store";
import { age, timeOfDay } from "../time";
import { Button } from "../ui/button";
import { useCutOff } from "../ui/connection";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { AddressDialog } from "../ui/new-address";
import { Notice } from "../ui/notice";
import { fileOf, type Keeper, type WholeCopy } from "./keeper";
import { handToSpare } from "./spare";
import { ConfirmButton } from "./work-dialog";

const t = dictionary("lib.organiser.own-copy", {
  kept: "Copy on this device: {age} old",
  none: "No copy on this device yet",
  failing: "This browser cannot keep a copy: its storage is full or forbidden.",
  short:
    "Entries stored since this copy was taken: {n}. On the spare, read the end of the history, and enter again those that it lacks.",
  save: "Save the copy",
  hand: "Hand it to a spare server",
  handHow:
    "Start vega on another computer, and type its address. It opens in a new tab and asks for its own organiser’s key. This page then goes on there, with what waits to be sent.",
  dead: "Is the server gone for good?",
  deadHow:
    "This device has a copy of the campaign. Do not close or reload this page before you have saved it or handed it over.",
  ahead:
    "The server lacks entries that this device copied at {time}. Save that copy, to restore it or to see what must be entered again.",
  discard: "Discard it",
  discardHow: "Unless you have saved it, the entries that only this copy holds are lost.",
});

/** Two rounds have been missed. */
const STALE_MS = 10_000;
const DEVICE = { now: Date.now };

type Props<V extends View> = { keeper: Keeper<V> };

function Save({ copy }: { copy: WholeCopy }) {
  const save = async () => saveExport(copy.name, await fileOf(copy), copy.taken_ms);
  return (
    <Button icon="download" onClick={save}>
      {t("save")}
    </Button>
  );
}

export function CopyAge<V extends View>({ keeper }: Props<V>) {
  const copy = useStore(keeper.copies).at(-1);
  const ms = Math.max(0, useNow(DEVICE, 1000) - (copy?.taken_ms ?? 0));
  return (
    <span>
      <Icon name={ms > STALE_MS ? "alert" : "check"} />{" "}
      {copy ? t("kept", { age: age(ms) }) : t("none")}
    </span>
  );
}

/** The page hears of an entry at once, and the copy up to a round later. */
function Shortfall<V extends View>({ keeper, copy }: Props<V> & { copy: WholeCopy }) {
  const n = (useStore(keeper.campaign.view)?.seq ?? 0) + 1 - copy.rows;
  const lost = useStore(keeper.campaign.live.link) === "lost";
  return lost && n > 0 ? <Notice tone="warn">{t("short", { n })}</Notice> : null;
}

export function CopyActions<V extends View>({ keeper }: Props<V>) {
  const copy = useStore(keeper.copies).at(-1);
  const [asking, setAsking] = useState(false);
  if (!copy) return null;
  return (
    <>
      <Shortfall {...{ keeper, copy }} />
      <div class="stack tight">
        <Save copy={copy} />
        <Button icon="send" onClick={() => setAsking(true)}>
          {t("hand")}
        </Button>
      </div>
      {asking && (
        <AddressDialog
          title={t("hand")}
          how={t("handHow")}
          go={(origin, tab) => handToSpare(keeper.campaign, copy, origin, tab)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function CopyMenu<V extends View>({ keeper }: Props<V>) {
  return (
    <>
      <CopyAge keeper={keeper} />
      <CopyActions keeper={keeper} />
    </>
  );
}

/** One line, since the desk goes on working and the wifi is mostly all that is wrong. */
function Rescue<V extends View>({ keeper }: Props<V>) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="download" onClick={() => setOpen(true)}>
        {t("dead")}
      </Button>
      {open && (
        <Dialog title={t("dead")} onClose={() => setOpen(false)}>
          <p>{t("deadHow")}</p>
          <CopyMenu keeper={keeper} />
        </Dialog>
      )}
    </>
  );
}

/** Nothing while all is well. */
export function CopyNotices<V extends View>({ keeper }: Props<V>) {
  const copies = useStore(keeper.copies);
  const [cutOff, moved] = [useCutOff(keeper.campaign), useStore(movedTo)];
  // A page that has gone on elsewhere keeps only those that the server there falls short of.
  const ahead = cutOff && moved ? copies : copies.slice(0, -1);
  return (
    <>
      {useStore(keeper.failing) && <Notice tone="warn">{t("failing")}</Notice>}
      {cutOff && !moved && copies[0] && <Rescue keeper={keeper} />}
      {ahead.map((copy) => (
        <Notice key={copy.line} tone="danger">
          <div class="stack tight">
            <p>{t("ahead", { time: timeOfDay(copy.taken_ms, "short") })}</p>
            <div class="row">
              <Save copy={copy} />
              <ConfirmButton
                label={t("discard")}
                how={t("discardHow")}
                work={() => keeper.discard(copy)}
              />
            </div>
          </div>
        </Notice>
      ))}
    </>
  );
}
