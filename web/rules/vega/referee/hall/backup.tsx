// The file that the server keeps current on another disk, and this device's own copy.

import { apiBlob } from "../../../../lib/api";
import { saveExport } from "../../../../lib/files";
import { dictionary } from "../../../../lib/i18n";
import { CopyActions, CopyAge } from "../../../../lib/organiser/own-copy";
import { useWork } from "../../../../lib/organiser/work";
import { useStore } from "../../../../lib/store";
import { age } from "../../../../lib/time";
import { Button } from "../../../../lib/ui/button";
import { Icon } from "../../../../lib/ui/icon";
import { Notice, ProblemNotice } from "../../../../lib/ui/notice";
import type { AtDesk } from "../desk";
import { Card } from "../parts";

const t = dictionary("vega.referee.hall.backup", {
  title: "Backup",
  noneMore: "Start the server with {flag} to keep another on a USB stick.",
  never: "No backup written yet",
  written: "Backed up {age} ago",
  behind: "{n} {n|entry is|entries are} not in it.",
  failed: "The backup is failing.",
  lagging: "The backup is falling behind.",
  download: "Download a copy",
});

/** Longer than the server ever leaves a healthy backup unwritten. */
const LAGGING_MS = 10 * 60_000;

const ageText = (ms?: number) => (ms === undefined ? t("never") : t("written", { age: age(ms) }));

export function BackupStatus({ desk }: AtDesk) {
  const backup = useStore(desk.campaign.pong)?.backup;
  return (
    <>
      <CopyAge keeper={desk.keeper} />
      {backup && !backup.error && (
        <span>
          <Icon name="check" /> {ageText(backup.age_ms)}
        </span>
      )}
    </>
  );
}

export function BackupNotice({ desk }: AtDesk) {
  const { error, age_ms, behind = 0 } = useStore(desk.campaign.pong)?.backup ?? {};
  if (!error && !(behind > 0 && (age_ms ?? 0) > LAGGING_MS)) return null;
  return (
    <Notice tone={error ? "danger" : "warn"}>
      <b>{t(error ? "failed" : "lagging")}</b> {ageText(age_ms)}.{" "}
      {behind > 0 && age_ms !== undefined && t("behind", { n: behind })}
      {error && <small lang="en">{error}</small>}
    </Notice>
  );
}

export function Backup({ desk }: AtDesk) {
  const { id, key, pong } = desk.campaign;
  const { run, problem } = useWork();
  const download = async () =>
    saveExport(desk.view.name, await apiBlob("GET /campaigns/{id}/export", { id, key }));
  return (
    <Card title={t("title")} icon="download">
      <BackupNotice desk={desk} />
      <BackupStatus desk={desk} />
      {!useStore(pong)?.backup && (
        <p class="muted">{t.rich("noneMore", { flag: <kbd>--backup DIR</kbd> })}</p>
      )}
      <CopyActions keeper={desk.keeper} />
      {useStore(desk.keeper.failing) && (
        <Button onClick={() => run(download)}>{t("download")}</Button>
      )}
      <ProblemNotice problem={problem} />
    </Card>
  );
}
