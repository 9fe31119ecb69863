// Where a draft comes from: the sample, a generated map, an earlier campaign or a file.

import { useEffect, useState } from "preact/hooks";
import type { VegaFile, VegaTools } from "wire/vega";
import { useAnswer } from "../../../lib/hooks";
import { editorPage, listDrafts } from "../../../lib/organiser/drafts";
import { FileButton, Heading, Offer } from "../../../lib/organiser/frame";
import { useWork } from "../../../lib/organiser/work";
import { WorkDialog } from "../../../lib/organiser/work-dialog";
import type { Fault } from "../../../lib/protocol";
import { faultText } from "../../../lib/refusals";
import { deviceZone } from "../../../lib/time";
import { LinkButton } from "../../../lib/ui/button";
import { Stepper } from "../../../lib/ui/fields";
import type { IconName } from "../../../lib/ui/icon";
import { Notice, ProblemNotice } from "../../../lib/ui/notice";
import { draft, replace } from "./draft";
import { RULESET } from "./file";
import { offerUndo } from "./parts";
import { chosenZone, setInAddress, step } from "./place";
import { Sequel } from "./sequel";
import { askServer } from "./tools";
import { readUpload } from "./upload";
import { t } from "./words";

const SAMPLE = "vega-iii";
const USUAL_HALL = { tables: 20, planets: 5, alliances: 3 };
/** For these, the server's English also says which value is wrong, or which would do. */
const PARTICULAR = ["not_json", "unknown_id", "unknown_field", "wrong_type", "bad_choice"];

function begin(file: VegaFile): void {
  const replacing = draft.value;
  (document.activeElement as HTMLElement | null)?.blur();
  replace(file);
  chosenZone.set(undefined);
  step.set("map");
  if (replacing) offerUndo(t("replaced"));
}

/** An uploaded file is left as it is: its hours may be of another zone. */
const inThisZone = (file: VegaFile): VegaFile => ({
  ...file,
  settings: { time_zone: deviceZone(), ...file.settings },
});

function Generate({ onClose }: { onClose(): void }) {
  const [size, setSize] = useState<Partial<VegaTools["generate"]>>(USUAL_HALL);
  const generate = async () =>
    begin(
      inThisZone(
        (await askServer("POST /rulesets/{name}/tools/generate", { name: RULESET, body: size }))
          .file,
      ),
    );
  const count = (name: keyof typeof USUAL_HALL, min: number, max?: number) => (
    <Stepper
      label={t(name === "tables" ? "zones" : name)}
      value={size[name]}
      onChange={(value) => setSize({ ...size, [name]: value })}
      {...{ min, max }}
      required
    />
  );
  return (
    <WorkDialog title={t("generate")} action={t("generateNow")} work={generate} onClose={onClose}>
      {count("tables", 1, 1000)}
      {count("planets", 1, size.tables)}
      {count("alliances", 2, 16)}
    </WorkDialog>
  );
}

function Unreadable({ faults }: { faults: Fault[] }) {
  return (
    <Notice tone="danger">
      {t("unreadable")}
      <ul>
        {faults.map((fault) => (
          <li key={fault.place + fault.code}>
            <code>{fault.place}</code> {faultText(fault)}
            {PARTICULAR.includes(fault.code) && <small lang="en">{fault.detail}</small>}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

function OtherDrafts() {
  const drafts = useAnswer(listDrafts, []).value?.filter(({ ruleset }) => ruleset === RULESET);
  if (!drafts?.length) return null;
  return (
    <section class="stack tight">
      <h2>{t("goOn")}</h2>
      <div class="row">
        {drafts.map((other) => (
          <LinkButton key={other.id} icon="edit" href={editorPage(other)}>
            {other.name || other.id}
          </LinkButton>
        ))}
      </div>
    </section>
  );
}

/** The first page says what to start from. It is heeded once, so that a reload replaces no work. */
function takeFromAddress(name: "after" | "example"): string | undefined {
  const value = new URLSearchParams(location.search).get(name) ?? undefined;
  setInAddress(name);
  return value;
}

export function StartStep({ file }: { file?: VegaFile }) {
  const [after] = useState(() => takeFromAddress("after"));
  const [open, setOpen] = useState<"generate" | "earlier" | undefined>(
    after ? "earlier" : undefined,
  );
  const [faults, setFaults] = useState<Fault[]>();
  const { run, busy, problem } = useWork();
  const close = () => setOpen(undefined);
  // An example's note is about the example.
  const copy = (name: string) =>
    run(async () =>
      begin(
        inThisZone({ ...(await askServer("GET /examples/{name}", { name })), about: undefined }),
      ),
    );
  useEffect(() => {
    const example = takeFromAddress("example");
    if (example) void copy(example);
  }, []);
  const upload = async (upload: File) => {
    const read = await readUpload(upload);
    if (Array.isArray(read)) setFaults(read);
    else begin(read);
  };
  const offer = (icon: IconName, way: "sample" | "generate" | "earlier", onClick: () => void) => (
    <Offer title={t(way)} text={t(`${way}How`)} disabled={busy} {...{ icon, onClick }} />
  );
  return (
    <div class="sheet">
      <Heading title={t("title")} how={t("startHow")} />
      {file && <Notice>{t("haveDraft", { name: file.name })}</Notice>}
      <div class="offers">
        {offer("flag", "sample", () => copy(SAMPLE))}
        {offer("dice", "generate", () => setOpen("generate"))}
        {offer("history", "earlier", () => setOpen("earlier"))}
      </div>
      <div class="row">
        <FileButton onFile={(chosen) => run(() => upload(chosen))}>{t("upload")}</FileButton>
      </div>
      {faults && <Unreadable faults={faults} />}
      <ProblemNotice problem={problem} />
      {!file && <OtherDrafts />}
      {open === "generate" && <Generate onClose={close} />}
      {open === "earlier" && (
        <Sequel after={after} begin={(next) => begin(inThisZone(next))} onClose={close} />
      )}
    </div>
  );
}
