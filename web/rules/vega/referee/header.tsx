// What stays in sight on every tab: the clock, the way to any command, and who is refereeing.

import { UndoLastButton } from "../../../lib/history/undo-last";
import { useNow } from "../../../lib/hooks";
import { dictionary } from "../../../lib/i18n";
import { calendar, campaignTime, countdown, DAY } from "../../../lib/time";
import { Button } from "../../../lib/ui/button";
import type { VegaView } from "../view";
import { commandName } from "../words/commands";
import type { AtDesk } from "./desk";
import { FormButton, TapButton } from "./entry/buttons";
import { refereeName } from "./hall/devices";
import { game } from "./history/game";
import { NextRound } from "./now/turn";
import { VeilButton } from "./veil";

const t = dictionary("vega.referee.header", {
  running: "Running",
  paused: "Paused",
  closed: "Closed",
  finished: "Finished",
  commands: "Commands",
  menu: "{name} · name, language and help",
});

function stateOf({ finished, clock }: VegaView) {
  if (finished) return "finished";
  return clock.running ? "running" : clock.closed ? "closed" : "paused";
}

function Reading({ desk }: AtDesk) {
  const now = useNow(desk.campaign);
  if (calendar) return <b class="numeral">{campaignTime(now, { weekday: "short", ...DAY })}</b>;
  const time = countdown(now - (now % 1000));
  return <b class="numeral">T+{now < 3_600_000 ? `0:${time.padStart(5, "0")}` : time}</b>;
}

/** Starting the clock would answer an outage's question unread, so that is asked instead. */
function Switch({ desk }: AtDesk) {
  const { running, outage } = desk.view.clock;
  const look = {
    desk,
    kind: running ? "plain" : "warn",
    icon: running ? "pause" : "play",
  } as const;
  const type = running ? "pause" : "start";
  if (!outage) return <TapButton {...look} command={{ type }} label={commandName(type)} />;
  return <FormButton {...look} command={{ type: "resume" }} label={commandName("resume")} />;
}

export function Clock({ desk }: AtDesk) {
  const state = stateOf(desk.view);
  // A countdown to the next round says as well that the clock runs.
  const counting = state === "running" && desk.view.round.next_ms !== undefined;
  return (
    <div class="line desk-clock" data-state={state}>
      {state !== "finished" && <Switch desk={desk} />}
      <p>
        <Reading desk={desk} />{" "}
        {counting ? <NextRound brief desk={desk} /> : <span class="eyebrow">{t(state)}</span>}
      </p>
    </div>
  );
}

export function Tools({ desk }: AtDesk) {
  const name = refereeName(desk.campaign.you.value?.id);
  return (
    <div class="line desk-tools">
      <VeilButton />
      <UndoLastButton compact campaign={desk.campaign} view={desk.view} game={game} />
      <Button icon="search" label={t("commands")} onClick={() => desk.open({ kind: "palette" })}>
        <span class="desk-word">
          {t("commands")} <kbd class="desk-slash" />
        </span>
      </Button>
      <Button
        kind="quiet"
        icon="user"
        label={t("menu", { name })}
        onClick={() => desk.open({ kind: "menu" })}
      >
        <span class="desk-word desk-name clip">{name}</span>
      </Button>
    </div>
  );
}
