// On a spare server: restoring the copy that a desk's browser has kept.
import { useEffect, useState } from "preact/hooks";
import { problemOf } from "../lib/api";
import { useAnswer } from "../lib/hooks";
import { dictionary } from "../lib/i18n";
import { asOrganiser, listCampaigns } from "../lib/organiser/calls";
import { Panel, TopBar } from "../lib/organiser/frame";
import { fileOf, type WholeCopy, wholeCopies } from "../lib/organiser/keeper";
import { askForParcel, type Parcel, tellRestored } from "../lib/organiser/spare";
import { useWork } from "../lib/organiser/work";
import { timeOfDay } from "../lib/time";
import { Button } from "../lib/ui/button";
import { Notice, ProblemNotice } from "../lib/ui/notice";
import { importFile } from "./transfer";

const t = dictionary("home.restore", {
  title: "A desk’s copy",
  waiting:
    "Waiting for the desk. If nothing comes, go back to its tab, save the copy, and import that file on the first page.",
  handed: "A desk hands over “{name}”, as it was at {time}.",
  held: "This browser has a copy of “{name}”, as it was at {time}. The campaign is not on this server.",
  restore: "Restore it here",
  behind:
    "The campaign is already here, without this copy’s last entries. A journal is never replaced: enter them again, or restore this copy on a server with another data folder.",
  goOn: "Go on without them",
});

const told = ({ name, taken_ms }: WholeCopy) => ({ name, time: timeOfDay(taken_ms, "long") });

/** Tells whether this server now has every entry of the copy. Another desk may have been first. */
async function restore({ copy, file }: Parcel): Promise<boolean> {
  await importFile(file).catch((error) => {
    if (problemOf(error).code !== "already_here") throw error;
  });
  const query = { rows: copy.rows, rows_hash: copy.rows_hash };
  return (await asOrganiser("GET /campaigns/{id}/copy", { id: copy.campaign, query })).from > 0;
}

function Restore({ text, work }: { text: string; work(): Promise<unknown> }) {
  const { run, busy, problem } = useWork();
  return (
    <>
      <p>{text}</p>
      <ProblemNotice problem={problem} />
      <Button kind="primary" icon="upload" disabled={busy} onClick={() => run(work)}>
        {t("restore")}
      </Button>
    </>
  );
}

/** The page that "Hand it to a spare server" opens. */
export function HandedCopy() {
  const [parcel, setParcel] = useState<Parcel>();
  const [behind, setBehind] = useState(false);
  useEffect(() => askForParcel(setParcel), []);
  const work = async () => parcel && ((await restore(parcel)) ? tellRestored() : setBehind(true));
  return (
    <>
      <TopBar />
      <main class="sheet">
        <Panel title={t("title")} how={parcel ? undefined : t("waiting")}>
          {parcel && !behind && <Restore text={t("handed", told(parcel.copy))} work={work} />}
          {behind && <Notice tone="danger">{t("behind")}</Notice>}
          {behind && <Button onClick={tellRestored}>{t("goOn")}</Button>}
        </Panel>
      </main>
    </>
  );
}

async function strayCopies(): Promise<WholeCopy[]> {
  const [copies, here] = [await wholeCopies().catch(() => []), await listCampaigns()];
  const latest = new Map(copies.map((copy) => [copy.campaign, copy]));
  return [...latest.values()].filter(({ campaign }) => !here.some(({ id }) => id === campaign));
}

/** For a spare that has taken the dead server's address, and so its browsers' storage. */
export function HeldCopies({ onRestored }: { onRestored(): void }) {
  const { value: copies = [] } = useAnswer(strayCopies, []);
  const work = async (copy: WholeCopy) =>
    restore({ copy, file: await fileOf(copy) }).then(onRestored);
  return copies.map((copy) => (
    <Panel key={copy.campaign} title={t("title")}>
      <Restore text={t("held", told(copy))} work={() => work(copy)} />
    </Panel>
  ));
}
