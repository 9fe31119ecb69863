// The opening hours, and the time zone in which they are typed.

import type { VegaFile } from "wire/vega";
import { Panel } from "../../../lib/organiser/frame";
import { deviceZone } from "../../../lib/time";
import { Button } from "../../../lib/ui/button";
import { TimeZoneField } from "../../../lib/ui/instant-field";
import { daysAfter, instantOf, localMinute, wallOf } from "../../../lib/zone";
import { edit, editSettings } from "./draft";
import type { FileSettings } from "./file";
import { offerUndo, WholeField } from "./parts";
import { t } from "./words";

type Opening = NonNullable<FileSettings["hours"]>[number];

const SATURDAY = 6;

/** The same hours on the next day; or at first, next Saturday's. */
function nextOpening(last?: Opening): Opening {
  const today = localMinute(Date.now()).slice(0, 10);
  const edge = (before: string | undefined, hour: string) =>
    before
      ? daysAfter(localMinute(Date.parse(before)), 1)
      : daysAfter(`${today}T${hour}`, SATURDAY - new Date(today).getUTCDay());
  return { opens: edge(last?.opens, "09:00"), closes: edge(last?.closes, "19:00") };
}

/** 09:00 was meant on the hall's clocks, so it stays 09:00, unless it was written for them already. */
function changeZone(file: VegaFile, time_zone?: string): void {
  const zone = time_zone ?? deviceZone();
  const moved = (instant: string) => {
    const wallMs = Date.parse(instant);
    const typed = wallOf(localMinute(wallMs), zone);
    const fits = instantOf(wallMs, zone).slice(-6) === instant.slice(-6);
    return fits || Number.isNaN(typed) ? instant : instantOf(typed, zone);
  };
  for (const opening of file.settings?.hours ?? [])
    Object.assign(opening, { opens: moved(opening.opens), closes: moved(opening.closes) });
  for (const entry of file.timetable ?? []) entry.at &&= moved(entry.at);
  const { season } = file.settings ?? {};
  if (season) season.deadlines &&= season.deadlines.map(moved);
  file.settings = { ...file.settings, time_zone };
}

export function EventZone({ file }: { file: VegaFile }) {
  const onChange = (zone?: string) => {
    edit((next) => changeZone(next, zone));
    const { hours, season } = file.settings ?? {};
    if (hours?.length || season?.deadlines || file.timetable?.some(({ at }) => at))
      offerUndo(t("rezoned", { zone: zone ?? deviceZone() }));
  };
  return <TimeZoneField value={file.settings?.time_zone} onChange={onChange} />;
}

export function Hours({ file }: { file: VegaFile }) {
  const { hours = [], time_zone } = file.settings ?? {};
  const edge = (opening: Opening, name: keyof Opening) => (
    <WholeField
      label={t(name)}
      type="datetime-local"
      value={localMinute(Date.parse(opening[name]))}
      faultOf={(typed) => (/^20\d\d-/.test(typed) && wallOf(typed) ? undefined : t("dateBad"))}
      onChange={(typed) => {
        const changed = { ...opening, [name]: instantOf(wallOf(typed)) };
        editSettings({ hours: hours.map((one) => (one === opening ? changed : one)) });
      }}
    />
  );
  const add = () =>
    editSettings({
      hours: [...hours, nextOpening(hours.at(-1))],
      time_zone: time_zone ?? (hours.length > 0 ? undefined : deviceZone()),
    });
  return (
    <Panel title={t("hours")} how={t("hoursHow")}>
      {hours.map((opening, index) => (
        <div key={index} class="opening">
          {edge(opening, "opens")}
          {edge(opening, "closes")}
          <Button
            kind="quiet"
            icon="trash"
            label={t("removeDay", { n: index + 1 })}
            onClick={() => editSettings({ hours: hours.filter((one) => one !== opening) })}
          />
        </div>
      ))}
      <Button icon="plus" onClick={add}>
        {t("addDay")}
      </Button>
      {hours.length > 0 && <EventZone file={file} />}
    </Panel>
  );
}
