// /vega-prepare: from nothing to a campaign, in six steps.

import type { VegaFile } from "wire/vega";
import { useAnswer } from "../../../lib/hooks";
import { OrganiserOnly, TopBar } from "../../../lib/organiser/frame";
import { mount } from "../../../lib/page";
import { useStore } from "../../../lib/store";
import { Button } from "../../../lib/ui/button";
import { Icon, type IconName } from "../../../lib/ui/icon";
import { Notice, ProblemNotice } from "../../../lib/ui/notice";
import { Tabs } from "../../../lib/ui/tabs";
import { verdictOn, whereToMend } from "./check";
import { CreateStep, download } from "./create";
import { draft, future, kept, past, redo, undo } from "./draft";
import { Findings } from "./findings";
import { ForcesStep } from "./forces";
import { MapStep } from "./map";
import { STEPS, type Step, step } from "./place";
import { RehearseStep } from "./rehearse";
import { RulesStep } from "./rules";
import { StartStep } from "./start";
import { t } from "./words";
import "../referee/refusals";
import "./prepare.css";

const CHECK_DELAY_MS = 200;

const goTo = (to: Step) => step.set(to);

function Editor({ file }: { file: VegaFile }) {
  const current = useStore(step);
  const saved = useStore(kept);
  const load = async () => ({ file, verdict: await verdictOn(file) });
  const checked = useAnswer(load, [file], CHECK_DELAY_MS);
  const verdict = checked.value?.verdict;
  const sound = checked.value?.file === file ? verdict?.faults.length === 0 : undefined;
  const next = STEPS[STEPS.indexOf(current) + 1];
  const tabs = STEPS.map((value) => ({
    value,
    label: t(`step.${value}`),
    badge: verdict?.faults.filter((fault) => whereToMend(fault).step === value).length,
  }));
  const tool = (
    name: "undo" | "redo" | "download",
    icon: IconName,
    onClick: () => void,
    disabled = false,
  ) => <Button kind="quiet" class={name} label={t(name)} {...{ icon, onClick, disabled }} />;
  return (
    <div class="editor">
      <TopBar>
        <Tabs class="steps" label={t("steps")} tabs={tabs} value={current} onChange={goTo} />
        <div class="row tools">
          {tool("undo", "undo", undo, !past.length)}
          {tool("redo", "undo", redo, !future.length)}
          {tool("download", "download", () => download(file))}
        </div>
      </TopBar>
      <main key={current}>
        {current === "start" && <StartStep file={file} />}
        {current === "map" && <MapStep file={file} />}
        {current === "forces" && verdict && <ForcesStep file={file} colours={verdict.colours} />}
        {current === "rules" && verdict && <RulesStep file={file} defaults={verdict.defaults} />}
        {current === "rehearse" && <RehearseStep file={file} sound={sound} />}
        {current === "create" && <CreateStep file={file} sound={sound} />}
      </main>
      <footer class="line">
        <div class="findings" role="status" aria-busy={checked.loading}>
          {!saved && <Notice tone="warn">{t("notKept")}</Notice>}
          <ProblemNotice problem={checked.problem} />
          {checked.value && <Findings {...checked.value} />}
        </div>
        {next && (
          <Button kind="primary" onClick={() => goTo(next)}>
            {t("next", { step: t(`step.${next}`) })}
            <Icon name="arrow" />
          </Button>
        )}
      </footer>
    </div>
  );
}

function Prepare() {
  const file = useStore(draft);
  document.title = t("title");
  if (file) return <Editor file={file} />;
  return (
    <>
      <TopBar />
      <main>
        <StartStep />
      </main>
    </>
  );
}

mount(() => <OrganiserOnly>{() => <Prepare />}</OrganiserOnly>);
