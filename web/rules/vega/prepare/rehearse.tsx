// Bots play the draft many times. The runs go on, and their results stay, in the other steps.

import { useState } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { problemOf } from "../../../lib/api";
import { Heading } from "../../../lib/organiser/frame";
import type { Problem } from "../../../lib/protocol";
import { Store, useStore } from "../../../lib/store";
import { Button } from "../../../lib/ui/button";
import { Choice, DurationField } from "../../../lib/ui/fields";
import { Notice, ProblemNotice } from "../../../lib/ui/notice";
import type { Run } from "../tools";
import { editSettings } from "./draft";
import { lightened } from "./pictures/file";
import { Results } from "./results";
import { tally } from "./tally";
import { askServer } from "./tools";
import { t } from "./words";

const SIZES = [100, 400, 1000];
const BATCH = 20;

interface Rehearsal {
  file: VegaFile;
  wanted: number;
  runs: Run[];
  playing: boolean;
  problem?: Problem;
}

const rehearsal = new Store<Rehearsal | undefined>(undefined);

/** Ends as soon as anything else sets the store. Seeds are fixed, so that two drafts compare. */
async function rehearse(file: VegaFile, wanted: number): Promise<void> {
  let state: Rehearsal = { file, wanted, runs: [], playing: true };
  rehearsal.set(state);
  while (state.playing) {
    const seed = state.runs.length;
    const body = { file: lightened(file), seed, runs: Math.min(BATCH, wanted - seed) };
    const change = await askServer("POST /rulesets/vega/tools/rehearse", { body }).then(
      ({ runs }) => ({ runs: [...state.runs, ...runs], playing: seed + runs.length < wanted }),
      (error) => ({ problem: problemOf(error), playing: false }),
    );
    if (rehearsal.value !== state) return;
    state = { ...state, ...change };
    rehearsal.set(state);
  }
}

export function RehearseStep({ file, sound }: { file: VegaFile; sound?: boolean }) {
  const state = useStore(rehearsal);
  const [wanted, setWanted] = useState(state?.wanted ?? 400);
  const play = () => rehearse(file, wanted);
  const span = (name: "round_every_s" | "battle_s") => ({
    label: t(name),
    value: file.settings?.[name] ?? 0,
    onChange: (value = 0) => editSettings({ [name]: value }),
  });
  const stale = state && JSON.stringify(state.file) !== JSON.stringify(file);
  return (
    <div class="sheet rehearsal">
      <Heading title={t("rehearse")} how={t("rehearseHow")}>
        <div class="row rehearsal-controls">
          <Choice
            label={t("runs")}
            value={wanted}
            options={SIZES.map((value) => ({ value, label: value }))}
            onChange={setWanted}
          />
          {state?.playing ? (
            <Button icon="pause" onClick={() => rehearsal.set({ ...state, playing: false })}>
              {t("stop")}
            </Button>
          ) : (
            <Button kind="primary" icon="play" disabled={!sound} onClick={play}>
              {t("play")}
            </Button>
          )}
        </div>
      </Heading>
      {!file.settings?.season && (
        <div class="pace-settings">
          <DurationField {...span("battle_s")} />
          <DurationField {...span("round_every_s")} />
          <p class="muted rehearsal-pace">
            {t(file.settings?.battle_s ? "rehearsePace" : "rehearseNoPace")}
          </p>
        </div>
      )}
      {sound === false && <Notice tone="danger">{t("mendFirst")}</Notice>}
      {stale && <Notice tone="warn">{t("stale")}</Notice>}
      {!state && <Notice>{t("botsAre")}</Notice>}
      <ProblemNotice problem={state?.problem} />
      {state && (
        <label class="row muted progress">
          <progress value={state.runs.length} max={state.wanted} />
          {t("played", { n: state.runs.length, wanted: state.wanted })}
        </label>
      )}
      {!!state?.runs.length && (
        <Results tally={tally(state.file, state.runs)} settled={!state.playing} />
      )}
    </div>
  );
}
