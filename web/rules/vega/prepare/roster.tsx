// A roster from a file or the clipboard. The server reads it, and it is shown before it is taken.

import { useState } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { base64Of } from "../../../lib/files";
import { useAnswer } from "../../../lib/hooks";
import { FileButton } from "../../../lib/organiser/frame";
import type { Problem } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { Dialog } from "../../../lib/ui/dialog";
import { Field } from "../../../lib/ui/fields";
import { Notice, ProblemNotice } from "../../../lib/ui/notice";
import { Table } from "../../../lib/ui/table";
import { Emblem } from "../chart/emblem";
import type { Roster } from "../tools";
import { edit } from "./draft";
import { copyOf } from "./file";
import { takeRoster } from "./merge";
import { offerUndo, strength, tollTexts } from "./parts";
import { rosterWords } from "./roster-words";
import { askServer } from "./tools";
import { t } from "./words";

/** Just over what the server reads, so that it can still tell a workbook from a long list. */
const MOST_BYTES = 2 ** 20 + 1;
const TYPING_MS = 250;
const HEADINGS = ["player", "army", "alliance", "points"] as const;

async function read(source: Blob): Promise<Roster> {
  const base64 = await base64Of(source.slice(0, MOST_BYTES));
  return askServer("POST /rulesets/vega/tools/roster", { body: { base64 } });
}

function Refusal({ problem }: { problem?: Problem }) {
  const faults = problem?.faults;
  if (!faults) return <ProblemNotice problem={problem} />;
  return (
    <Notice tone="danger">
      <ul class="plain-list">
        {faults.map(({ place, code, detail, row, column, value = "" }) => (
          <li key={place + code + column}>
            {row && <b>{rosterWords("row", { row })} </b>}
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
      <div class="row">
        {alliances.map((alliance, index) => (
          <span key={alliance.id} class="chip">
            <Emblem alliance={{ ...alliance, index }} />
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
  const [source, setSource] = useState<string | File>("");
  const pasted = typeof source === "string";
  const answer = useAnswer(
    () => (source ? read(new Blob([source])) : undefined),
    [source],
    pasted ? TYPING_MS : 0,
  );
  const roster = answer.loading || answer.problem ? undefined : answer.value;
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
          value={pasted ? source : ""}
          onInput={(event) => setSource(event.currentTarget.value)}
        />
      </Field>
      <div class="row">
        <FileButton onFile={setSource}>{t("rosterFile")}</FileButton>
        {!pasted && <span class="muted">{source.name}</span>}
      </div>
      <Refusal problem={answer.problem} />
      {answer.value && <Preview file={file} roster={answer.value} />}
    </Dialog>
  );
}
