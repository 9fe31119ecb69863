// A campaign from an example, from a game's generator, or from the organiser's own file.

import { useState } from "preact/hooks";
import { language } from "../lib/i18n";
import {
  asOrganiser,
  cardsPage,
  createCampaign,
  listCampaigns,
  TOOL_MS,
} from "../lib/organiser/calls";
import { FileButton } from "../lib/organiser/frame";
import { leaveFor, useWork } from "../lib/organiser/work";
import { WorkDialog } from "../lib/organiser/work-dialog";
import type { AnyFile } from "../lib/protocol";
import { Dialog } from "../lib/ui/dialog";
import { TextField } from "../lib/ui/fields";
import { Notice, ProblemNotice } from "../lib/ui/notice";
import { type Schema, SchemaFields } from "../lib/ui/schema-form";
import { type Kind, titleOf } from "./games";
import { t } from "./words";

/** Fields of a generator that the page asks for in its own way, or not at all. */
const UNASKED = ["name", "names", "seed", "variant"];
const NAME_LENGTH = 80;

export const start = async (file: AnyFile) => leaveFor(cardsPage(await createCampaign(file)));

/** Runs `next` once the organiser's key is known. */
export type WithKey = (next: () => void) => void;

/** A demonstration that is still going on is watched again, so that they do not pile up. */
export async function watchBots(file: AnyFile, speed: number): Promise<void> {
  const playing = (await listCampaigns()).find(
    ({ bots, finished, running, name }) => bots && running && !finished && name === file.name,
  );
  const settings = { ...file.settings, speed };
  await leaveFor(`/c/${playing?.id ?? (await createCampaign({ ...file, settings }, true))}/map`);
}

function labelOf(schema: Schema, name: string): string | undefined {
  if (schema.properties?.language?.enum?.includes(name))
    return new Intl.DisplayNames(language.value, { type: "language" }).of(name);
  const { minimum: min = 0, maximum: max = 0 } = schema.properties?.[name] ?? {};
  return t.find(`field_${name}`, { min, max });
}

const seats = (count: number) => Array.from({ length: count }, (_, at) => t("seat", { n: at + 1 }));

/** A box for each seat. One that is left empty keeps the seat's name. */
function Names(props: { count: number; names: string[]; onChange(names: string[]): void }) {
  const { count, names, onChange } = props;
  if (count === 0) return null;
  return (
    <fieldset class="field">
      <legend>{t("names")}</legend>
      <div class="field-pairs">
        {seats(count).map((seat, at) => (
          <input
            key={seat}
            class="input"
            aria-label={seat}
            placeholder={seat}
            maxLength={NAME_LENGTH}
            value={names[at] ?? ""}
            onInput={(event) =>
              onChange(Object.assign([...names], { [at]: event.currentTarget.value }))
            }
          />
        ))}
      </div>
    </fieldset>
  );
}

export function NewMapDialog(props: { kind: Kind; schema: Schema; onClose(): void }) {
  const { kind, schema, onClose } = props;
  const [name, setName] = useState("");
  const [names, setNames] = useState<string[]>([]);
  const [value, onChange] = useState<Record<string, unknown>>(
    schema.properties?.language?.enum?.includes(language.value) ? { language: language.value } : {},
  );
  const most = schema.properties?.names?.maxItems ?? 0;
  const count = Math.max(0, Math.min(most, Math.floor(Number(value.players ?? 0))));
  const vocabulary = { word: (field: string) => labelOf(schema, field), options: () => [] };
  const { required = [], properties = {} } = schema;
  const optional = Object.keys(properties).filter((field) => !required.includes(field));
  const fieldsBut = (others: string[]) => (
    <SchemaFields {...{ schema, value, onChange, vocabulary }} omit={[...UNASKED, ...others]} />
  );
  const create = async () => {
    const seated = seats(count).map((seat, at) => names[at]?.trim() || seat);
    const given = { name: name.trim(), variant: kind.variant, names: most ? seated : undefined };
    const body = { ...value, ...given };
    const call = { name: kind.ruleset, body, timeoutMs: TOOL_MS };
    await start((await asOrganiser("POST /rulesets/{name}/tools/generate", call)).file);
  };
  return (
    <WorkDialog title={titleOf(kind)} action={t("create")} work={create} onClose={onClose}>
      <TextField
        required
        autofocus
        label={t("name")}
        maxLength={NAME_LENGTH}
        value={name}
        onChange={setName}
      />
      {fieldsBut(optional)}
      <Names {...{ count, names }} onChange={setNames} />
      <p class="muted">{t("optional")}</p>
      <div class="field-pairs">{fieldsBut(required)}</div>
    </WorkDialog>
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
