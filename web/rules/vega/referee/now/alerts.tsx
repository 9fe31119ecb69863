// Trouble that a referee should hear of without looking for it.

import { dictionary } from "../../../../lib/i18n";
import { CopyNotices } from "../../../../lib/organiser/own-copy";
import type { Clock, Device } from "../../../../lib/protocol";
import { preference, useStore } from "../../../../lib/store";
import { age, timeOfDay } from "../../../../lib/time";
import { MissedEntries } from "../../../../lib/timetable/timetable";
import { Button } from "../../../../lib/ui/button";
import { Notice } from "../../../../lib/ui/notice";
import { Emblem } from "../../chart/emblem";
import { ranked } from "../../chart/model";
import { scoreText, scoreUnit } from "../../score/figures";
import type { AtDesk, Desk } from "../desk";
import { FormButton, TapButton } from "../entry/buttons";
import { BackupNotice, BackupStatus } from "../hall/backup";
import { deviceName, isCrew, silentDevices } from "../hall/devices";
import { AddressAlert } from "../hall/network";
import { TruceButton } from "../hall/pace";
import { game } from "../history/game";
import { Prompt } from "../parts";

const t = dictionary("vega.referee.now.alerts", {
  title: "Needs attention",
  outage: "The clock stopped at {time}, and {gap} are unaccounted for.",
  jump: "The clock stopped at {time}: the server’s date has jumped back.",
  question: "Was play going on meanwhile?",
  counts: "Yes, count {gap}",
  lost: "No, resume",
  part: "Partly…",
  silent: "{device}: silent for {age}",
  ignore: "Ignore",
  others: "{n} {n|other device is|other devices are} silent",
  frozen: "Players’ orders are frozen.",
  truce: "Truce: no move opens a battle.",
  thaw: "Thaw",
  thawed: "Players’ orders thawed",
});

/** V1's question. */
function Outage({ desk, outage }: AtDesk & { outage: NonNullable<Clock["outage"]> }) {
  const [time, gap] = [timeOfDay(outage.since_wall_ms, "short"), age(outage.gap_ms)];
  const seconds = Math.round(outage.gap_ms / 1000) * desk.view.clock.speed;
  return (
    <Notice tone="danger" icon="clock">
      <p>
        {seconds > 0 ? t("outage", { time, gap }) : t("jump", { time })} <b>{t("question")}</b>
      </p>
      <div class="row">
        {seconds > 0 && (
          <TapButton desk={desk} command={{ type: "resume", seconds }}>
            {t("counts", { gap })}
          </TapButton>
        )}
        <TapButton desk={desk} command={{ type: "resume", seconds: 0 }}>
          {t("lost")}
        </TapButton>
        <FormButton desk={desk} command={{ type: "resume" }}>
          {t("part")}
        </FormButton>
      </div>
    </Notice>
  );
}

/** By device, the server's wall time at which its silence was waved aside. */
const ignored = preference<Record<string, number>>("desk.ignored", {});

function Score({ view }: Pick<Desk, "view">) {
  return (
    <span class="row alert-score">
      {ranked(view).map((alliance) => (
        <b key={alliance.id} class="numeral" title={alliance.name}>
          <Emblem alliance={alliance} /> <span class="visually-hidden">{alliance.name}</span>
          {scoreText(alliance)}
        </b>
      ))}
      {scoreUnit(view)}
    </span>
  );
}

function Silences({ desk }: AtDesk) {
  const { devices = [], wall_ms = 0 } = useStore(desk.campaign.pong) ?? {};
  const waved = useStore(ignored);
  // Between club nights, every device is silent.
  const silent = desk.view.settings.season ? [] : silentDevices(devices);
  const heeded = ({ device, silent_ms }: Device) => wall_ms - silent_ms > (waved[device] ?? 0);
  const missed = silent.filter((device) => isCrew(device) && heeded(device));
  const told = (device: Device) =>
    t("silent", { device: deviceName(desk.view, device), age: age(device.silent_ms) });
  const others = silent.filter((device) => !isCrew(device)).length;
  return (
    <>
      {missed.map((device) => (
        <Prompt key={device.device} tone="warn" icon="offline" text={told(device)}>
          <Button kind="quiet" onClick={() => ignored.set({ ...waved, [device.device]: wall_ms })}>
            {t("ignore")}
          </Button>
        </Prompt>
      ))}
      <p class="row alert-quiet muted small">
        <Score view={desk.view} />
        <BackupStatus desk={desk} />
        {others > 0 && <span>{t("others", { n: others })}</span>}
      </p>
    </>
  );
}

export function Alerts({ desk }: AtDesk) {
  const { clock, settings, finished } = desk.view;
  const thaw = { type: "settings", player_orders: true, reason: t("thawed") } as const;
  return (
    <section class="stack alerts" aria-label={t("title")}>
      {clock.outage && !finished && <Outage desk={desk} outage={clock.outage} />}
      <MissedEntries campaign={desk.campaign} view={desk.view} game={game} />
      <AddressAlert desk={desk} />
      <CopyNotices keeper={desk.keeper} />
      <BackupNotice desk={desk} />
      {!settings.player_orders && !finished && (
        <Prompt icon="lock" text={t("frozen")}>
          <TapButton desk={desk} kind="quiet" command={thaw}>
            {t("thaw")}
          </TapButton>
        </Prompt>
      )}
      {settings.truce && !finished && (
        <Prompt icon="flag" text={t("truce")}>
          <TruceButton desk={desk} kind="quiet" />
        </Prompt>
      )}
      <Silences desk={desk} />
    </section>
  );
}
