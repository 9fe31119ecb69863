// /vega-prepare: from nothing to a campaign, in six steps.

import { useEffect } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { isPassing } from "../../../lib/api";
import { useAnswer } from "../../../lib/hooks";
import { listCampaigns } from "../../../lib/organiser/calls";
import { OrganiserOnly, TopBar } from "../../../lib/organiser/frame";
import { mount } from "../../../lib/page";
import type { CampaignSummary } from "../../../lib/protocol";
import { refusalText } from "../../../lib/refusals";
import { useStore } from "../../../lib/store";
import { setCalendar, setTimeZone } from "../../../lib/time";
import { Button } from "../../../lib/ui/button";
import { Icon, type IconName } from "../../../lib/ui/icon";
import { Notice, ProblemNotice } from "../../../lib/ui/notice";
import { Tabs } from "../../../lib/ui/tabs";
import { followWords } from "../words/adopt";
import { verdictOn, whereToMend } from "./check";
import { CreateStep } from "./create";
import { Disputes } from "./disputes";
import { draft, future, past, redo, shared, undo, wanted } from "./draft";
import { download } from "./file";
import { Findings } from "./findings";
import { ForcesStep } from "./forces";
import { Gone } from "./gone";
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

/** Silent for as long as edits reach the server. */
function Trouble() {
  const { problem, unsent, unheld } = useStore(shared.standing);
  if (!problem) return null;
  const fate = unheld ? "notKept" : isPassing(problem) ? "sentLater" : "keptHere";
  return (
    <Notice tone="warn">
      {refusalText(problem)} {unsent && t(fate)}
    </Notice>
  );
}

function Editor({ file, campaign }: { file: VegaFile; campaign?: CampaignSummary }) {
  const current = useStore(step);
  const { unsent, problem } = useStore(shared.standing);
  const nameOf = (name: Step) => t(campaign && name === "create" ? "step.save" : `step.${name}`);
  const load = async () => ({ file, verdict: await verdictOn(file) });
  const checked = useAnswer(load, [file], CHECK_DELAY_MS);
  const verdict = checked.value?.verdict;
  const sound = checked.value?.file === file ? verdict?.faults.length === 0 : undefined;
  const next = STEPS[STEPS.indexOf(current) + 1];
  const tabs = STEPS.map((value) => ({
    value,
    label: nameOf(value),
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
        {current === "create" && <CreateStep {...{ file, sound, campaign }} />}
      </main>
      <div class="stack tight troubles" role="status">
        <Trouble />
        <Disputes file={file} />
      </div>
      <footer class="line">
        <div class="findings" role="status" aria-busy={checked.loading}>
          {!problem && <ProblemNotice problem={checked.problem} />}
          {checked.value && <Findings {...checked.value} />}
        </div>
        <small class="muted saving">{t(unsent ? "saving" : "saved")}</small>
        {next && (
          <Button kind="primary" onClick={() => goTo(next)}>
            {t("next", { step: nameOf(next) })}
            <Icon name="arrow" />
          </Button>
        )}
      </footer>
    </div>
  );
}

function Prepare() {
  const file = useStore(draft);
  const { gone, unsent, problem } = useStore(shared.standing);
  useEffect(() => {
    if (wanted) shared.open();
  }, []);
  const listed = useAnswer(listCampaigns, [gone, useStore(step) === "create"]);
  const campaign = listed.value?.find(({ id }) => id === shared.id);
  document.title = t("title");
  setTimeZone(file?.settings?.time_zone);
  setCalendar(file?.settings?.season && { now_ms: 0, running: false, speed: 1, dates: [] });
  if (file && !gone) return <Editor {...{ file, campaign }} />;
  return (
    <>
      <TopBar />
      <main>
        {gone && listed.value && !listed.loading && <Gone {...{ file, campaign, unsent }} />}
        {!gone && !wanted && <StartStep />}
        <ProblemNotice problem={problem ?? listed.problem} />
      </main>
    </>
  );
}

followWords(draft);
mount(() => <OrganiserOnly>{() => <Prepare />}</OrganiserOnly>);
