// What is done with the report: saved, printed, exported.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { problemOf } from "../../../lib/api";
import { saveFile } from "../../../lib/files";
import { language } from "../../../lib/i18n";
import { refusalText } from "../../../lib/refusals";
import { Button } from "../../../lib/ui/button";
import { Dialog } from "../../../lib/ui/dialog";
import { Choice } from "../../../lib/ui/fields";
import { PreferenceButtons } from "../../../lib/ui/preferences";
import { toast } from "../../../lib/ui/toast";
import { printWhenDrawn, whenDrawn } from "../print/drawn";
import type { Chronicle } from "./chronicle";
import { csv, type Separator } from "./csv";
import { EXPORTS } from "./exports";
import { standalone } from "./standalone";
import type { Told } from "./summary";
import { t } from "./words";

/** A file that holds secrets says so in its name. */
function save({ view, secrets }: Chronicle, what: string, kind: "html" | "csv", text: string) {
  const words = [view.name, what, secrets && !view.disclosed ? "secret" : ""].join(" ");
  saveFile(words, kind, new Blob([text], { type: `text/${kind};charset=utf-8` }));
}

async function saveReport(chronicle: Chronicle): Promise<void> {
  const report = document.querySelector(".report") as Element;
  try {
    await whenDrawn();
    save(chronicle, t("title"), "html", await standalone(report));
  } catch (error) {
    toast(refusalText(problemOf(error)), { tone: "danger" });
  }
}

function ExportDialog({ chronicle, onClose }: Told & { onClose(): void }) {
  const [separator, setSeparator] = useState<Separator>(language.value === "fr" ? ";" : ",");
  const names = (Object.keys(EXPORTS) as (keyof typeof EXPORTS)[]).filter(
    (name) => name !== "games" || chronicle.view.settings.season,
  );
  const take = (name: keyof typeof EXPORTS) =>
    save(chronicle, t(name), "csv", csv(EXPORTS[name](chronicle), separator));
  return (
    <Dialog title={t("exports")} onClose={onClose}>
      <p class="muted">{t("exportsHow")}</p>
      <Choice
        label={t("separator")}
        value={separator}
        options={[
          { value: ",", label: t("comma") },
          { value: ";", label: t("semicolon") },
        ]}
        onChange={setSeparator}
      />
      <div class="field-pairs">
        {names.map((name) => (
          <Button key={name} icon="download" onClick={() => take(name)}>
            {t(name)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export function Toolbar(props: { chronicle?: Chronicle; children: ComponentChildren }) {
  const { chronicle } = props;
  const [exporting, setExporting] = useState(false);
  const download = () => chronicle && saveReport(chronicle);
  const disabled = !chronicle;
  return (
    <header class="row report-toolbar">
      <Button kind="primary" icon="download" disabled={disabled} onClick={download}>
        {t("download")}
      </Button>
      <Button icon="list" disabled={disabled} onClick={() => setExporting(true)}>
        {t("exports")}
      </Button>
      <Button icon="print" label={t("print")} disabled={disabled} onClick={printWhenDrawn} />
      {props.children}
      <span class="line report-preferences">
        <PreferenceButtons />
      </span>
      {exporting && chronicle && (
        <ExportDialog chronicle={chronicle} onClose={() => setExporting(false)} />
      )}
    </header>
  );
}
