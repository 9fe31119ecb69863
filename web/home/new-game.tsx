// A campaign from a game's generator, or from the organiser's own file.
import { useState } from "preact/hooks";
import { Button } from "../lib/ui/button";
import { Dialog } from "../lib/ui/dialog";
import { Notice, ProblemNotice } from "../lib/ui/notice";
import { type Schema, SchemaFields } from "../lib/ui/schema-form";
import { FileButton } from "./files";
import { type AnyFile, cardsPage, createCampaign, runTool } from "./organiser";
import { t } from "./words";
import { leaveFor, useWork } from "./work";

const start = async (file: AnyFile) => leaveFor(cardsPage(await createCampaign(file)));

export function NewMapDialog(props: { ruleset: string; schema: Schema; onClose(): void }) {
  const { ruleset, schema, onClose } = props;
  const [value, onChange] = useState({});
  const { run, busy, problem } = useWork();
  const create = async () => {
    await start((await runTool<{ file: AnyFile }>(ruleset, "generate", value)).file);
  };
  const word = (name: string) => {
    const { minimum: min = 0, maximum: max = 0 } = schema.properties?.[name] ?? {};
    const label = t.find(`field_${name}`, { min, max });
    return !label || schema.required?.includes(name) ? label : t("optional", { label });
  };
  const footer = (
    <Button type="submit" kind="primary" disabled={busy}>
      {t("create")}
    </Button>
  );
  return (
    <Dialog title={t("newMap")} {...{ onClose, footer }} onSubmit={() => run(create)}>
      <SchemaFields
        {...{ schema, value, onChange }}
        vocabulary={{ word, options: () => [] }}
        omit={["seed"]}
      />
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
