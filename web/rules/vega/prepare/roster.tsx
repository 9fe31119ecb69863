// A roster from a file or the clipboard. The server reads it, and it is shown before it is taken.

import { useState } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { problemOf } from "../../../lib/api";
import { base64Of } from "../../../lib/files";
import { useAnswer } from "../../../lib/hooks";
import { FileButton } from "../../../lib/organiser/frame";
import type { Problem } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { Dialog } from "../../../lib/ui/dialog";
import { Choice, Field } from "../../../lib/ui/fields";
import { Notice, ProblemNotice } from "../../../lib/ui/notice";
import { Table } from "../../../lib/ui/table";
import type { Roster, RosterColumns } from "../tools";
import { type Choices, Columns, columnsAsked } from "./columns";
import { edit } from "./draft";
import { copyOf } from "./file";
import { takeRoster } from "./merge";
import { offerUndo, strength, tollTexts } from "./parts";
import { DraftEmblem } from "./pictures/emblem";
import { rosterWords } from "./roster-words";
import { askServer } from "./tools";
import { t } from "./words";
import { type Sheet, sheetsOf } from "./workbook";

/** Just over what the server reads, so that it can still tell a workbook from a long list. */
const MOST_BYTES = 2 ** 20 + 1;
const TYPING_MS = 250;
const HEADINGS = ["player", "army", "alliance", "points"] as const;

interface Reading {
  survey?: RosterColumns;
  roster?: Roster;
  problem?: Problem;
}

/** The columns are still offered when the rows are refused, since another choice may mend that. */
async function read(sheet: Blob, choices: Choices, file: VegaFile): Promise<Reading> {
  const { headings, default_points, encoding } = choices;
  const given = { base64: await base64Of(sheet.slice(0, MOST_BYTES)), headings, encoding };
  const survey = await askServer("POST /rulesets/vega/tools/roster_columns", { body: given });
  const own = choices.alliance ?? survey.read.alliance;
  const deal = own ? [] : file.alliances.map(({ name }) => name).filter(Boolean);
  const body = { ...given, ...columnsAsked(survey, choices), default_points, deal };
  return askServer("POST /rulesets/vega/tools/roster", { body }).then(
    (roster) => ({ survey, roster }),
    (error) => ({ survey, problem: problemOf(error) }),
  );
}

function Refusal({ problem }: { problem?: Problem }) {
  const faults = problem?.faults;
  if (!faults) return <ProblemNotice problem={problem} />;
  return (
    <Notice tone="danger">
      <ul class="plain-list">
        {faults.map(({ place, code, detail, row, column, value = "" }) => (
          <li key={place + code + column}>
            {!!row && <b>{rosterWords("row", { row })} </b>}
            {rosterWords.find(code, { value, column: column ? t(column) : "" }) ?? detail}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

/** The draft as it would be, and all that it would lose. */
function Preview({ file, roster }: { file: VegaFile; roster: Roster }) {
  const after = copyOf(file);
  takeRoster(after, roster);
  const { alliances, armies } = after;
  const names = new Map(alliances.map(({ id, name }) => [id, name]));
  const renamed = file.alliances.flatMap(({ id, name }) => {
    const heir = names.get(id) ?? name;
    return heir === name ? [] : t("renamed", { name, heir });
  });
  const changes = [...renamed, ...tollTexts(file, after)];
  return (
    <>
      {changes.length > 0 && (
        <Notice tone="warn">
          <ul class="plain-list">
            {changes.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </Notice>
      )}
      {roster.dealt && <Notice>{rosterWords("dealt", { n: roster.dealt.length })}</Notice>}
      <div class="row">
        {alliances.map((alliance, index) => (
          <span key={alliance.id} class="chip">
            <DraftEmblem of={{ ...alliance, index }} />
            <b>{alliance.name}</b> {strength(armies, alliance)}
          </span>
        ))}
      </div>
      <Table
        class="preview"
        rows={armies}
        columns={[
          [t("player"), (army) => army.commander],
          [t("army"), (army) => army.name],
          [t("alliance"), (army) => names.get(army.alliance)],
          [t("points"), (army) => army.points],
        ]}
      />
    </>
  );
}

export function RosterDialog({ file, onClose }: { file: VegaFile; onClose(): void }) {
  const [source, setSource] = useState<{ pasted?: string; name?: string; sheets: Sheet[] }>();
  const [page, setPage] = useState(0);
  const [choices, setChoices] = useState<Choices>({});
  const sheet = source?.sheets[page];
  const load = () => (sheet ? read(sheet.contents, choices, file) : undefined);
  const answer = useAnswer(load, [sheet, choices], TYPING_MS);
  const { survey, roster: shown, problem = answer.problem } = answer.value ?? {};
  const roster = answer.loading || answer.problem ? undefined : shown;
  const turnTo = (index: number) => {
    setPage(index);
    setChoices({ default_points: choices.default_points });
  };
  const paste = (pasted: string) => {
    if (!pasted || !source?.pasted) turnTo(0);
    setSource({ pasted, sheets: pasted ? [{ name: "", contents: new Blob([pasted]) }] : [] });
  };
  // What the library cannot open goes to the server, which says what it is.
  const open = async (given: File) => {
    const whole = [{ name: "", contents: given }];
    const sheets = /\.xlsx$/i.test(given.name) ? await sheetsOf(given).catch(() => whole) : whole;
    setSource({ name: given.name, sheets });
    turnTo(0);
  };
  const take = () => {
    if (!roster) return;
    edit((next) => takeRoster(next, roster));
    offerUndo(t("rosterTaken", { n: roster.armies.length }));
    onClose();
  };
  const footer = (
    <Button type="submit" kind="primary" disabled={!roster}>
      {roster ? t("rosterTake", { n: roster.armies.length }) : t("roster")}
    </Button>
  );
  return (
    <Dialog title={t("roster")} onClose={onClose} onSubmit={take} footer={footer} wide>
      <Field id="pasted" label={t("paste")}>
        <textarea
          id="pasted"
          class="input"
          rows={3}
          wrap="off"
          spellcheck={false}
          placeholder={HEADINGS.map((heading) => t(heading)).join("\t")}
          value={source?.pasted ?? ""}
          onInput={(event) => paste(event.currentTarget.value)}
        />
      </Field>
      <div class="row">
        <FileButton onFile={open}>{t("rosterFile")}</FileButton>
        <span class="muted">{source?.name}</span>
      </div>
      {source && source.sheets.length > 1 && (
        <Choice
          label={rosterWords("sheet")}
          value={page}
          options={source.sheets.map(({ name }, value) => ({ value, label: name }))}
          onChange={turnTo}
        />
      )}
      {sheet && (
        <Columns
          {...{ survey, choices }}
          encoded={sheet.contents instanceof File}
          onChange={setChoices}
        />
      )}
      <Refusal problem={problem} />
      {shown && <Preview file={file} roster={shown} />}
    </Dialog>
  );
}
