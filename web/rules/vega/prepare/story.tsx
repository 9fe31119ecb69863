// The story that is written beforehand. It stays folded away for whoever wants plain Vega III.

import { useState } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { useAnswer } from "../../../lib/hooks";
import { dictionary } from "../../../lib/i18n";
import { Panel } from "../../../lib/organiser/frame";
import type { Scheduled } from "../../../lib/protocol";
import { calendar } from "../../../lib/time";
import { TimetableEditor } from "../../../lib/timetable/editor";
import { Button } from "../../../lib/ui/button";
import {
  DurationField,
  LongTextField,
  NumberField,
  SelectField,
  TextField,
} from "../../../lib/ui/fields";
import { Notice } from "../../../lib/ui/notice";
import { presets } from "../referee/commands/later";
import { WEATHERS } from "../referee/commands/story-fields";
import { term } from "../words";
import { edit, editSettings } from "./draft";
import { dropObjectives, type Objective, tableName } from "./file";
import { EventZone } from "./hours";
import { lender } from "./lender";
import { offerUndo } from "./parts";
import { lightened } from "./pictures/file";
import { askServer } from "./tools";
import { t as words } from "./words";

const t = dictionary("vega.prepare.story", {
  story: "Tell a story",
  storyHow: "A timetable, objectives and the weather’s effects. Each [table]’s scenario is in Map.",
  timetableHow:
    "The server gives each command at its moment. One with a title counts down on the wall and the phones.",
  mendFirst: "The timetable opens once the other faults are mended.",
  objectivesHow:
    "They stand on the map from the start. Whoever holds the [table] at the deadline gains the [PP].",
  add: "Add an objective",
  remove: "Remove objective {n}",
  entriesGo: "{n} {n|entry|entries} of the timetable {n|goes|go} with it.",
  newTitle: "Objective {n}",
  weatherHow: "Your own words for each. They reach the phones of those who fight in it.",
});

const FIRST_DEADLINE_MS = 4 * 3_600_000;
const TYPING_MS = 300;

const orNone = <T,>(list: T[]) => (list.length > 0 ? list : undefined);

/** The desk's forms need a view, which only the server can make, and only of a sound file. */
function Timetable({ file }: { file: VegaFile }) {
  const { ruleset, name, alliances, planets, zones, armies, settings, pictures, columns } =
    lightened(file);
  const body = { ruleset, name, alliances, planets, zones, armies, settings, pictures, columns };
  const load = () => askServer("POST /preview", { body });
  const { value: view, problem } = useAnswer(load, [JSON.stringify(body)], TYPING_MS);
  return (
    <Panel title={words("timetable")} how={t("timetableHow")}>
      {problem?.faults && <Notice>{t("mendFirst")}</Notice>}
      {view && (
        <TimetableEditor
          view={view}
          game={lender}
          presets={presets()}
          entries={(file.timetable ?? []) as Scheduled[]}
          onChange={(entries) =>
            edit((next) => Object.assign(next, { timetable: orNone(entries) }))
          }
        />
      )}
      {!file.settings?.hours?.length && <EventZone file={file} />}
    </Panel>
  );
}

function removeObjective(place: number): void {
  let n = 0;
  edit((file) => {
    n = dropObjectives(file, (_, index) => index === place).length;
    file.objectives = orNone(file.objectives ?? []);
  });
  if (n > 0) offerUndo(t("entriesGo", { n }));
}

function Objectives({ file: { objectives = [], zones } }: { file: VegaFile }) {
  const set = (list: Objective[]) =>
    edit((next) => Object.assign(next, { objectives: orNone(list) }));
  const tables = zones.map(({ id }) => ({ value: id, label: tableName(id) }));
  const add = () => {
    const title = t("newTitle", { n: objectives.length + 1 });
    set([...objectives, { zone: zones[0]?.id ?? "", title, pp: 10, at_ms: FIRST_DEADLINE_MS }]);
  };
  const row = (objective: Objective, index: number) => {
    const change = (fields: Partial<Objective>) =>
      set(objectives.map((one) => (one === objective ? { ...one, ...fields } : one)));
    const { title, zone, pp, at_ms } = objective;
    return (
      <div key={index} class="objective-row">
        <TextField
          label={words("field.title")}
          value={title}
          onChange={(title) => change({ title })}
        />
        <SelectField
          label={words("table")}
          value={zone}
          options={tables}
          onChange={(zone) => change({ zone })}
        />
        <NumberField
          label={words("field.pp")}
          min={1}
          value={pp}
          onChange={(pp = 0) => change({ pp })}
        />
        <DurationField
          label={words("field.at_ms")}
          unit={calendar ? "day" : "hour"}
          value={at_ms / 1000}
          onChange={(seconds = 0) => change({ at_ms: seconds * 1000 })}
        />
        <Button
          kind="quiet"
          icon="trash"
          label={t("remove", { n: index + 1 })}
          onClick={() => removeObjective(index)}
        />
      </div>
    );
  };
  return (
    <Panel title={words("objectives")} how={t("objectivesHow")}>
      {objectives.map(row)}
      <div class="row">
        <Button icon="plus" disabled={zones.length === 0} onClick={add}>
          {t("add")}
        </Button>
      </div>
    </Panel>
  );
}

function Weathers({ file }: { file: VegaFile }) {
  const briefs = file.settings?.weather_briefs;
  return (
    <Panel title={words("weather_briefs")} how={t("weatherHow")}>
      <div class="panels">
        {WEATHERS.map((kind) => (
          <LongTextField
            key={kind}
            label={term(kind)}
            rows={2}
            value={briefs?.[kind] ?? ""}
            onChange={(text) =>
              editSettings({ weather_briefs: { ...briefs, [kind]: text || undefined } })
            }
          />
        ))}
      </div>
    </Panel>
  );
}

export const hasStory = ({ timetable = [], objectives = [], settings }: VegaFile) =>
  [...timetable, ...objectives, ...Object.keys(settings?.weather_briefs ?? {})].length > 0;

export function Story({ file }: { file: VegaFile }) {
  const [open, setOpen] = useState(hasStory(file));
  return (
    <details class="fold story" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>{t("story")}</b> <span class="muted">{t("storyHow")}</span>
      </summary>
      {open && (
        <div class="stack">
          <Timetable file={file} />
          <Objectives file={file} />
          <Weathers file={file} />
        </div>
      )}
    </details>
  );
}
