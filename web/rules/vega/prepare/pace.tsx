// The server's named paces. One is shown as chosen for as long as the draft has its settings.
import { useAnswer } from "../../../lib/hooks";
import { duration } from "../../../lib/time";
import { ProblemNotice } from "../../../lib/ui/notice";
import type { Pace } from "../tools";
import { term } from "../words/terms";
import { editSettings } from "./draft";
import type { FileSettings } from "./file";
import { askServer } from "./tools";
import { t } from "./words";

function Offered({ pace, settings }: { pace: Pace; settings: FileSettings }) {
  const names = Object.keys(pace.settings) as (keyof Pace["settings"])[];
  const chosen = names.every((name) => settings[name] === pace.settings[name]);
  const round = duration(pace.settings.round_every_s * 1000);
  return (
    <button
      type="button"
      class="card stack tight offer pace"
      aria-pressed={chosen}
      onClick={() => editSettings(pace.settings)}
    >
      <strong>{term(pace.id)}</strong>
      <b>{pace.settings.round_every_s ? t("paceRound", { round }) : t("paceNoRound")}</b>
      <span class="muted">{t(`pace.${pace.id}.does`)}</span>
    </button>
  );
}

export function Paces({ settings }: { settings: FileSettings }) {
  const load = () => askServer("POST /rulesets/vega/aids/paces", { body: {} });
  const { value, problem } = useAnswer(load, []);
  return (
    <div class="offers">
      {value?.paces.map((pace) => (
        <Offered key={pace.id} {...{ pace, settings }} />
      ))}
      <ProblemNotice problem={problem} />
    </div>
  );
}
