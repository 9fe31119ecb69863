// The last step for a campaign that came back to the editor: what becomes of its cards and entries.

import { useEffect, useRef, useState } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { problemOf } from "../../../lib/api";
import { useAnswer } from "../../../lib/hooks";
import { dictionary } from "../../../lib/i18n";
import { cardsPage, issueCard, refereeKey } from "../../../lib/organiser/calls";
import { same } from "../../../lib/organiser/three-way";
import { leaveFor, useWork } from "../../../lib/organiser/work";
import type { Conflict, HistoryEntry, Id } from "../../../lib/protocol";
import { refusalText } from "../../../lib/refusals";
import { useRedraw } from "../../../lib/store";
import { Button } from "../../../lib/ui/button";
import { CheckField } from "../../../lib/ui/fields";
import { Notice, ProblemNotice } from "../../../lib/ui/notice";
import { inOrder } from "../chart/model";
import type { VegaView } from "../view";
import { amendmentOf, entriesOf, keyOf, latecomerOf } from "./campaign";
import { draft, shared } from "./draft";
import type { Army } from "./file";
import { lender } from "./lender";
import { askServer } from "./tools";

const t = dictionary("vega.prepare.save", {
  how: "The campaign keeps its address and its cards, and its open pages follow.",
  started: "The clock has been started, so this campaign is now changed at the desk.",
  leaving: "{n|This card stops|These cards stop} working: {names}.",
  joining: "{n|A new card is|New cards are} made, for you to print: {names}.",
  passing: "The card of {was} now stands for {name}. Replace it if that is somebody else.",
  entries: "{n} {n|entry|entries} made since it was created",
  entriesHow:
    "Those that are ticked are entered again on top of this draft, so what they set prevails over it.",
  conflicts:
    "{n|This entry no longer holds|These entries no longer hold}. Save again to strike {n|it|them} out.",
  moved: "Another organiser has just changed the draft. Look again, then save.",
  save: "Save the campaign",
});

interface Standing {
  view: VegaView;
  entries: HistoryEntry[];
  /** Latecomers from before this moment were put into the draft. */
  reopened: number;
}

async function standingOf(id: Id): Promise<Standing> {
  const view = await askServer("GET /campaigns/{id}/view", { id, key: await refereeKey(id) });
  await shared.sync();
  const { created_wall_ms } = await askServer("GET /drafts/{draft}", { draft: id });
  return { view, entries: await entriesOf(id), reopened: created_wall_ms };
}

const person = ({ commander, name }: Pick<Army, "commander" | "name">) => commander || name;
const listed = (armies: Pick<Army, "commander" | "name">[]) => ({
  n: armies.length,
  names: armies.map(person).join(", "),
});

/** `choices` says, by key, which entries the organiser keeps or not. */
function planOf(
  { view, entries, reopened }: Standing,
  file: VegaFile,
  choices: Map<string, boolean>,
) {
  const inFile = (id: Id) => file.armies.some((army) => army.id === id);
  const isAbsorbed = (entry: HistoryEntry) => {
    const late = latecomerOf(entry);
    return !!late && (entry.wall_ms < reopened || inFile(late.id));
  };
  const open = entries.filter((entry) => !isAbsorbed(entry));
  const kept = open.filter((entry) => choices.get(keyOf(entry)) !== false);
  const leaving = inOrder(view.armies).filter(
    ({ id }) => !inFile(id) && !kept.some((entry) => latecomerOf(entry)?.id === id),
  );
  const gone = leaving.map(({ id }) => id);
  const changes = entries.flatMap((entry) =>
    kept.includes(entry) ? amendmentOf(entry, gone) : { seq: entry.seq, part: entry.part },
  );
  return { open, kept, leaving, changes };
}

function Cards(props: {
  view: VegaView;
  file: VegaFile;
  leaving: Pick<Army, "commander" | "name">[];
}) {
  const { view, file, leaving } = props;
  const joining = file.armies.filter(({ id }) => !view.armies[id]);
  const passing = file.armies.flatMap(({ id, commander: name }) => {
    const was = view.armies[id]?.commander;
    return was && name && was !== name ? t("passing", { was, name }) : [];
  });
  return (
    <>
      {leaving.length > 0 && <Notice tone="warn">{t("leaving", listed(leaving))}</Notice>}
      {passing.length > 0 && <Notice tone="warn">{passing.join(" ")}</Notice>}
      {joining.length > 0 && <Notice icon="key">{t("joining", listed(joining))}</Notice>}
    </>
  );
}

function Conflicts({ view, conflicts }: { view: VegaView; conflicts: Conflict[] }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: "center" });
  }, [conflicts]);
  if (conflicts.length === 0) return null;
  return (
    <div ref={box}>
      <Notice tone="danger">
        {t("conflicts", { n: conflicts.length })}
        <ul>
          {conflicts.map((conflict) => (
            <li key={keyOf(conflict)}>
              {lender.commandText(view, conflict.command)}{" "}
              <small>{refusalText(conflict, view)}</small>
            </li>
          ))}
        </ul>
      </Notice>
    </div>
  );
}

/** A player who was there already, and whose card was revoked, gets no other. */
async function issueMissing(id: Id, before: VegaFile): Promise<void> {
  const { keys, players } = await askServer("GET /campaigns/{id}/keys", { id });
  for (const { id: player } of players) {
    const stays = before.armies.some((army) => army.id === player);
    const own = keys.filter((card) => card.role === "player" && card.id === player);
    if (!own.some(({ revoked }) => stays || !revoked))
      await issueCard(id, { role: "player", id: player });
  }
}

/** Each step can be made again, so that a save which breaks off is ended by the next. */
async function save(id: Id, file: VegaFile, changes: object[]): Promise<unknown> {
  const { version } = shared;
  const now = await askServer("GET /campaigns/{id}/file", { id, key: await refereeKey(id) });
  if (changes.length > 0 || !same(file, now))
    await askServer("PUT /campaigns/{id}/file", { id, body: { file, changes } });
  await issueMissing(id, now);
  // A draft that somebody has edited meanwhile stays.
  await askServer("DELETE /drafts/{draft}", { draft: id, query: { version } }).catch(problemOf);
  return leaveFor(cardsPage(id));
}

export function SaveCampaign(props: { file: VegaFile; sound?: boolean; unstarted?: boolean }) {
  const { file, sound, unstarted } = props;
  const { id } = shared;
  const [turn, refresh] = useRedraw();
  const { value: standing, problem: unread, loading } = useAnswer(() => standingOf(id), [turn]);
  const [choices, setChoices] = useState(new Map<string, boolean>());
  const [conflicts, setConflicts] = useState<Conflict[]>([]);
  const [moved, setMoved] = useState(false);
  const { run, busy, problem } = useWork();
  if (!unstarted) return <Notice tone="warn">{t("started")}</Notice>;
  if (!standing) return <ProblemNotice problem={unread} />;
  const { view } = standing;
  const struck = conflicts.map((conflict) => [keyOf(conflict), false] as const);
  const { open, kept, leaving, changes } = planOf(standing, file, new Map([...struck, ...choices]));
  const press = async () => {
    await shared.sync();
    if (shared.standing.value.gone) return;
    setMoved(draft.value !== file);
    if (draft.value !== file) return;
    await save(id, file, changes).catch((error) => {
      const { code, conflicts: found = [] } = problemOf(error);
      refresh();
      if (code !== "history_conflict") throw error;
      setConflicts([...conflicts.filter((old) => !choices.get(keyOf(old))), ...found]);
      setChoices(new Map([...choices].filter(([, keep]) => !keep)));
    });
  };
  return (
    <>
      <Notice>{t("how")}</Notice>
      <Cards {...{ view, file, leaving }} />
      {open.length > 0 && (
        <details class="fold kept-entries" open={open.some(({ aside }) => !aside)}>
          <summary>{t("entries", { n: open.length })}</summary>
          <small class="muted">{t("entriesHow")}</small>
          {open.map((entry) => (
            <CheckField
              key={keyOf(entry)}
              label={lender.commandText(view, entry.command)}
              value={kept.includes(entry)}
              onChange={(keep) => setChoices(new Map(choices).set(keyOf(entry), keep))}
            />
          ))}
        </details>
      )}
      <Conflicts {...{ view, conflicts }} />
      {moved && <Notice tone="warn">{t("moved")}</Notice>}
      <ProblemNotice problem={problem} />
      <Button
        kind="primary"
        icon="flag"
        disabled={!sound || busy || loading}
        onClick={() => run(press)}
      >
        {t("save")}
      </Button>
    </>
  );
}
