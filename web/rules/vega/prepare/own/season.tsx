// A season: dated rounds, played on club nights.

import "./season.css";
import type { VegaFile } from "wire/vega";
import { dictionary } from "../../../../lib/i18n";
import { Panel } from "../../../../lib/organiser/frame";
import { DATED, DAY_MS, deviceZone, wallFormat } from "../../../../lib/time";
import { Button } from "../../../../lib/ui/button";
import { CheckField, NumberField, SelectField } from "../../../../lib/ui/fields";
import { InstantField } from "../../../../lib/ui/instant-field";
import { daysAfter, localMinute } from "../../../../lib/zone";
import { edit, editSettings } from "../draft";
import type { FileSettings } from "../file";
import { EventZone } from "../hours";
import { offerUndo } from "../parts";
import type { OwnProps } from "./own";

const t = dictionary("vega.prepare.own.season", {
  title: "A season",
  on: "Play over weeks, on club nights",
  onHow:
    "Everybody plans in secret, and the plans are played at each deadline, even while the server is off. The battles that open are that round’s games.",
  cleared: "The hall’s hours and pace have been cleared: a season has none.",
  first: "First deadline",
  firstHow: "Left empty, rounds count from the start.",
  rounds: "Rounds",
  roundsHow: "One more follows, for the last games.",
  every: "A round lasts",
  weeks: "{n} {n|week|weeks}",
  days: "{n} {n|day|days}",
  play: "Time to play a game",
  playRounds: "{n} {n|round|rounds}",
  unplayed: "A game not played by then",
  draw: "Is a draw",
  defender: "Goes to the defender",
  attacker: "Goes to the attacker",
  cancel: "Is called off",
  referee: "Waits for a referee",
  dates: "Deadlines. Tap one to leave it out, for a holiday.",
  leaveOut: "Leave out {date}",
});

type Season = NonNullable<FileSettings["season"]>;

const DAY_S = DAY_MS / 1000;
const DEFAULTS = { rounds: 12, round_s: 7 * DAY_S, play_rounds: 1, unplayed: "draw" } as const;
const RULINGS = ["draw", "defender", "attacker", "cancel", "referee"] as const;
/** Dates beyond the last round's, for rounds that are put off. */
const SPARE = 4;
const MOST_DATES = 60;
/** What a weekend's figures would spoil. Without them, production follows the rounds. */
const OF_A_HALL = [
  ...(["hours", "round_every_s", "turn_s", "battle_s", "wait_s", "refuse_s"] as const),
  ...(["period_s", "sheets_close", "speed"] as const),
];

/** As many dates as its rounds need, each at the hour of the one before by the club's clocks. */
function withDates(season: Season): Season {
  const { rounds, round_s, deadlines = [] } = { ...DEFAULTS, ...season };
  const count = Math.min(MOST_DATES, rounds + 1 + SPARE);
  const dates = deadlines.slice(0, count);
  while (dates.length > 0 && dates.length < count)
    dates.push(daysAfter(localMinute(Date.parse(dates.at(-1) ?? "")), round_s / DAY_S));
  return { ...season, deadlines: dates.length > 0 ? dates : undefined };
}

function begin(file: VegaFile): void {
  const settings = { time_zone: deviceZone(), ...file.settings };
  const first = daysAfter(`${localMinute(Date.now()).slice(0, 10)}T20:00`, 7);
  const hadHall = OF_A_HALL.some((name) => settings[name]);
  for (const name of OF_A_HALL) delete settings[name];
  const season = withDates({ deadlines: [first] });
  edit((next) => Object.assign(next, { settings: { ...settings, season } }));
  if (hadHall) offerUndo(t("cleared"));
}

function Dates({ season, set }: { season: Season; set(changes: Season): void }) {
  const { rounds, deadlines = [] } = { ...DEFAULTS, ...season };
  if (deadlines.length === 0) return null;
  return (
    <fieldset class="field">
      <legend>{t("dates")}</legend>
      <div class="row season-dates">
        {deadlines.slice(0, rounds + 1).map((instant) => {
          const date = wallFormat(DATED).format(Date.parse(instant) || 0);
          return (
            <Button
              key={instant}
              label={t("leaveOut", { date })}
              onClick={() => set({ deadlines: deadlines.filter((each) => each !== instant) })}
            >
              {date}
            </Button>
          );
        })}
      </div>
    </fieldset>
  );
}

/** A choice among `usual` figures, and whatever other the file has. */
const among = (usual: number[], value: number, name: (n: number) => string) => ({
  value: `${value}`,
  options: [...new Set([...usual, value])].map((n) => ({ value: `${n}`, label: name(n) })),
});

function lengthName(seconds: number): string {
  const days = seconds / DAY_S;
  return days % 7 ? t("days", { n: Number(days.toFixed(2)) }) : t("weeks", { n: days / 7 });
}

function Questions({ file, season }: { file: VegaFile; season: Season }) {
  const { rounds, round_s, play_rounds, unplayed, deadlines = [] } = { ...DEFAULTS, ...season };
  const set = (changes: Season) => editSettings({ season: withDates({ ...season, ...changes }) });
  const weeks = [1, 2, 3, 4].map((n) => n * DEFAULTS.round_s);
  return (
    <>
      <div class="pace-settings">
        <InstantField
          label={t("first")}
          hint={t("firstHow")}
          value={deadlines[0]}
          onChange={(first) => set({ deadlines: first ? [first] : [] })}
        />
        <SelectField
          label={t("every")}
          {...among(weeks, round_s, lengthName)}
          onChange={(chosen) => set({ round_s: Number(chosen), deadlines: deadlines.slice(0, 1) })}
        />
        <NumberField
          label={t("rounds")}
          hint={t("roundsHow")}
          min={1}
          value={rounds}
          onChange={(typed = 1) => set({ rounds: typed })}
        />
        <SelectField
          label={t("play")}
          {...among([1, 2, 3], play_rounds, (n) => t("playRounds", { n }))}
          onChange={(chosen) => set({ play_rounds: Number(chosen) })}
        />
        <SelectField
          label={t("unplayed")}
          value={unplayed}
          options={RULINGS.map((value) => ({ value, label: t(value) }))}
          onChange={(chosen) => set({ unplayed: chosen })}
        />
        <EventZone file={file} />
      </div>
      <Dates {...{ season, set }} />
    </>
  );
}

export function OwnSeason({ file }: OwnProps) {
  const season = file.settings?.season;
  return (
    <Panel title={t("title")}>
      <CheckField
        label={t("on")}
        hint={t("onHow")}
        value={!!season}
        onChange={(on) => (on ? begin(file) : editSettings({ season: undefined }))}
      />
      {season && <Questions {...{ file, season }} />}
    </Panel>
  );
}
