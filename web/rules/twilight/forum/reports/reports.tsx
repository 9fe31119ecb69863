// The reports on the page, with every die, and the buttons that copy them for the forum.
import "./reports.css";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { Id } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { Choice, SelectField } from "../../../../lib/ui/fields";
import { Icon } from "../../../../lib/ui/icon";
import { ProblemNotice } from "../../../../lib/ui/notice";
import { CopyReport, RichText } from "../../../common/report-view";
import { useOverlay } from "../../board/overlay";
import { OlderButton, useLog } from "../../panels/log";
import type { AnyView, AtTable, Table } from "../../variant";
import { playerOptions } from "../../words/names";
import type { ForumEvent } from "../event";
import type { ForumView } from "../view";
import { t } from "../words/screens";
import { sideNamed } from "../words/terms";
import {
  type Bulletin,
  bulletinName,
  bulletinsOf,
  type Entry,
  EVERYTHING,
  editionName,
  entriesOf,
  PUBLIC,
  reportOf,
} from "./bulletin";
import { type Dice, effectText, type Fight, shooterName } from "./dice";

const FIRST_LINES = 200;

function DiceRow({ dice }: { dice: Dice }) {
  return (
    <span class="fight-dice">
      <small>
        {shooterName(dice)} {dice.hits_on}+
      </small>
      {dice.faces.map((face, at) =>
        face >= dice.hits_on ? <mark key={at}>{face}</mark> : <span key={at}>{face}</span>,
      )}
    </span>
  );
}

function FightView({ view, fight }: { view: AnyView; fight: Fight }) {
  return (
    <section class="fight">
      <h4>
        <RichText of={fight.title} />
      </h4>
      {fight.forces.map((force, at) => (
        <p key={at}>
          <RichText of={force} />
        </p>
      ))}
      {fight.rounds.map(({ name, shots }, round) => (
        <Fragment key={round}>
          {name && shots.length > 0 && <p class="eyebrow">{name}</p>}
          {shots.map(({ side, volley }) => (
            <div key={side} class="fight-shot">
              {name && <RichText of={sideNamed(view, side)} />}
              {volley.dice.map((dice, at) => (
                <DiceRow key={at} dice={dice} />
              ))}
              <small class={volley.hits > 0 ? "fight-effect" : "muted"}>{effectText(volley)}</small>
            </div>
          ))}
        </Fragment>
      ))}
      {fight.outcome && (
        <p class="fight-outcome">
          <RichText of={fight.outcome} />
        </p>
      )}
    </section>
  );
}

function EntryView({ view, entry }: { view: AnyView; entry: Entry }) {
  if ("fight" in entry) return <FightView view={view} fight={entry.fight} />;
  const Tag = "heading" in entry ? "h3" : "p";
  return (
    <Tag class={entry.secret && "bulletin-secret"}>
      {entry.secret && <Icon name="lock" />}
      <RichText of={"heading" in entry ? entry.heading : entry.line} />
    </Tag>
  );
}

function Edition({ view, bulletin, reader }: { view: AnyView; bulletin: Bulletin; reader: Id }) {
  const entries = entriesOf(view, bulletin, reader);
  return (
    <article class="bulletin">
      <h2>{editionName(view, bulletin, reader)}</h2>
      <CopyReport report={reportOf(view, bulletin, reader)} />
      {entries.map((entry, at) => (
        <EntryView key={at} {...{ view, entry }} />
      ))}
      {entries.length === 0 && <p class="muted">{t("quiet")}</p>}
    </article>
  );
}

/** Oldest first. One whose beginning may be among the lines not yet read is left out. */
function useBulletins(table: Table<ForumView>) {
  const log = useLog(table, undefined, FIRST_LINES);
  const all = bulletinsOf([...log.lines].reverse());
  const isCut = log.older && all[0]?.events[0]?.type !== "resolved";
  return { log, bulletins: isCut ? all.slice(1) : all };
}

/** The flights and the battles of a report, on the map. */
function Trails({ bulletin }: { bulletin: Bulletin }) {
  const events = bulletin.events as ForumEvent[];
  useOverlay({
    routes: events.flatMap((event) =>
      event.type === "fleet_moved" && event.route.length > 0 ? [[event.from, ...event.route]] : [],
    ),
    chosen: [
      ...new Set(events.flatMap((event) => (event.type === "battle" ? [event.system] : []))),
    ],
  });
  return null;
}

/** The public edition, which is what the GM posts after each press. */
export function LatestReport({ table }: AtTable<ForumView>) {
  const { log, bulletins } = useBulletins(table);
  const [bulletin] = bulletins.slice(-1);
  if (!bulletin) return <OlderButton log={log} />;
  return <Edition view={table.view} bulletin={bulletin} reader={PUBLIC} />;
}

function ReaderField({
  table,
  ...field
}: AtTable<ForumView> & { value: Id; onChange(reader: Id): void }) {
  const { view, me, gm } = table;
  const open = { value: PUBLIC, label: t("public") };
  if (me)
    return (
      <Choice label={t("reader")} options={[open, { value: me, label: t("mine") }]} {...field} />
    );
  const options = [open, ...playerOptions(view), { value: EVERYTHING, label: t("everything") }];
  return gm ? <SelectField label={t("reader")} options={options} {...field} /> : null;
}

export function Reports({ table }: AtTable<ForumView>) {
  const { log, bulletins } = useBulletins(table);
  const [chosen, choose] = useState<string>();
  const [reader, setReader] = useState(table.me ?? PUBLIC);
  const options = bulletins.map((each) => ({
    value: `${each.turn} ${each.phase}`,
    label: bulletinName(each),
  }));
  const found = options.findIndex(({ value }) => value === chosen);
  const at = found < 0 ? options.length - 1 : found;
  const bulletin = bulletins[at];
  if (!bulletin)
    return log.older || log.problem ? <OlderButton log={log} /> : <p class="muted">{t("none")}</p>;
  const go = (key?: string) => {
    choose(key);
    if (key === options[0]?.value) log.older?.();
  };
  return (
    <>
      <div class="bulletin-picker">
        <Button
          icon="back"
          label={t("previous")}
          disabled={at === 0 && !log.older}
          onClick={() => go(options[Math.max(0, at - 1)]?.value)}
        />
        <SelectField
          label={t("report")}
          options={[...options].reverse()}
          value={options[at]?.value ?? ""}
          onChange={go}
        />
        <Button
          icon="next"
          label={t("following")}
          disabled={at === options.length - 1}
          onClick={() => go(options[at + 1]?.value)}
        />
      </div>
      <ReaderField table={table} value={reader} onChange={setReader} />
      <ProblemNotice problem={log.problem} />
      <Trails bulletin={bulletin} />
      <Edition view={table.view} {...{ bulletin, reader }} />
    </>
  );
}
