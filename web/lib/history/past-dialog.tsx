// The campaign as it stood at any past moment, as corrections have left it.
import "./correction.css";
import { useRef, useState } from "preact/hooks";
import { useAnswer } from "../hooks";
import type { HistoryEntry, View } from "../protocol";
import { campaignTime } from "../time";
import { Dialog } from "../ui/dialog";
import { TextField } from "../ui/fields";
import { ProblemNotice } from "../ui/notice";
import { localMinute } from "../zone";
import { usePast } from "./command-editor";
import type { DialogProps } from "./game";
import { MomentField, type Typed, useReading } from "./moment-field";
import { entryLines } from "./telling";
import { t } from "./words";

const MINUTE = 60_000;

/** With `entry`, it opens just before that entry. */
export function PastDialog<V extends View>(props: DialogProps<V> & { entry?: HistoryEntry }) {
  const { campaign, view, game, entry } = props;
  // This device's reading of a running clock may be just ahead of the server's.
  const now = Math.max(view.clock.now_ms, campaign.now() - 1000 * view.clock.speed);
  const [chosen, choose] = useState<Typed>();
  const at = (at_ms: number): Typed => ({ timeOfDay: "", campaignTime: "", at_ms });
  const [opening] = useState(at(entry?.at_ms ?? now));
  const typed = chosen ?? opening;
  const reading = useReading(campaign, "timeOfDay", typed);
  // The last moment stays while another is being typed.
  const moment = useRef({ at_ms: now }).current;
  moment.at_ms = reading.at_ms ?? moment.at_ms;
  const before = !chosen && entry;
  const { value: past, problem, loading } = usePast(campaign, before || moment, 80);
  const shown = moment.at_ms;
  // The box follows the slider, so that both tell of the same moment.
  const { at_ms } = typed;
  const ask = () => (at_ms === undefined ? undefined : campaign.ask("clock", { at_ms }));
  const clock = useAnswer(ask, [at_ms], 80).value;
  const timeOfDay = localMinute((before || clock)?.wall_ms ?? Number.NaN);
  return (
    <Dialog wide title={t("pastTitle")} onClose={props.onClose}>
      <div class="past-controls">
        <output class="numeral">{campaignTime(shown)}</output>
        <TextField
          type="range"
          label={t("moment")}
          aria-valuetext={campaignTime(shown)}
          {...{ min: 0, max: Math.ceil(now / MINUTE) }}
          value={`${Math.ceil(shown / MINUTE)}`}
          onChange={(minutes) => choose(at(Math.min(now, Number(minutes) * MINUTE)))}
        />
        <MomentField
          label={t("goTo")}
          scale="timeOfDay"
          reading={{ future: reading.future }}
          value={at_ms === undefined ? typed : { ...typed, timeOfDay }}
          onChange={choose}
        />
      </div>
      {before && (
        <p>{t("justBefore", { seq: before.seq, text: entryLines(props, before)[0] ?? "" })}</p>
      )}
      <ProblemNotice problem={problem} />
      <div class="past" aria-busy={loading}>
        {past && <game.Past view={past} />}
      </div>
    </Dialog>
  );
}
