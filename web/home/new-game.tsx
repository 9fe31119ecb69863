// A campaign from a game's generator, or from the organiser's own file.
import { useState } from "preact/hooks";
import { Button } from "../lib/ui/button";
import { Dialog } from "../lib/ui/dialog";
import { TextField } from "../lib/ui/fields";
import { Notice, ProblemNotice } from "../lib/ui/notice";
import { type Schema, SchemaFields } from "../lib/ui/schema-form";
import { FileButton } from "./files";
import { type Kind, titleOf } from "./games";
import { type AnyFile, cardsPage, createCampaign, runTool } from "./organiser";
import { t } from "./words";
import { leaveFor, useWork } from "./work";

/** Fields of a generator that the page fills in, or leaves to it. */
const UNASKED = ["name", "seed", "variant"];

export const start = async (file: AnyFile) => leaveFor(cardsPage(await createCampaign(file)));

function labelOf(schema: Schema, name: string): string | undefined {
  const { minimum: min = 0, maximum: max = 0 } = schema.properties?.[name] ?? {};
  return t.find(`field_${name}`, { min, max });
}

export function NewMapDialog(props: { kind: Kind; schema: Schema; onClose(): void }) {
  const { kind, schema, onClose } = props;
  const [name, setName] = useState("");
  const [value, onChange] = useState({});
  const { run, busy, problem } = useWork();
  const create = async () => {
    const fields = { ...value, variant: kind.variant };
    const { file } = await runTool<{ file: AnyFile }>(kind.ruleset, "generate", fields);
    await start({ ...file, name: name.trim() });
  };
  const asked = Object.keys(schema.properties ?? {}).filter((field) => !UNASKED.includes(field));
  const fields = (required: boolean) => (
    <SchemaFields
      {...{ schema, value, onChange }}
      vocabulary={{ word: (field) => labelOf(schema, field), options: () => [] }}
      omit={[
        ...UNASKED,
        ...asked.filter((field) => !!schema.required?.includes(field) !== required),
      ]}
    />
  );
  const footer = (
    <Button type="submit" kind="primary" disabled={busy}>
      {t("create")}
    </Button>
  );
  return (
    <Dialog title={titleOf(kind)} {...{ onClose, footer }} onSubmit={() => run(create)}>
      <TextField
        required
        autofocus
        label={t("name")}
        maxLength={80}
        value={name}
        onChange={setName}
      />
      {fields(true)}
      <p class="muted">{t("optional")}</p>
      {fields(false)}
      <ProblemNotice problem={problem} />
    </Dialog>
  );
}

export function OwnFileDialog({ onClose }: { onClose(): void }) {
  const { run, busy, problem } = useWork();
  const [unreadable, setUnreadable] = useState(false);
  const open = async (file: File) => {
    const read = await file
      .text()
      .then(JSON.parse)
      .catch(() => undefined);
    setUnreadable(!read);
    if (read) await start(read);
  };
  return (
    <Dialog title={t("ownFile")} onClose={onClose}>
      <p>{t.rich("ownFileWhere", { command: <code>vega example</code> })}</p>
      <FileButton disabled={busy} onFile={(file) => run(() => open(file))}>
        {t("chooseFile")}
      </FileButton>
      {unreadable && <Notice tone="danger">{t("notJson")}</Notice>}
      <ProblemNotice problem={problem} />
    </Dialog>
  );
}
