// "The clock ran all night": the longest lull is proposed, and taken off the clock.
import { useState } from "preact/hooks";
import { useAnswer } from "../hooks";
import type { Lull, View } from "../protocol";
import { duration } from "../time";
import { Dialog } from "../ui/dialog";
import { Notice, ProblemNotice } from "../ui/notice";
import { common } from "../ui/words";
import { CorrectionDialog } from "./correction-dialog";
import type { DialogProps } from "./game";
import { MomentField, type Scale, ScaleField, typedAt, useReading } from "./moment-field";
import { gameWord } from "./telling";
import { t } from "./words";

function Night<V extends View>(props: DialogProps<V> & { lull: Lull }) {
  const { campaign, lull } = props;
  const [scale, setScale] = useState<Scale>("timeOfDay");
  const [from, setFrom] = useState(() => typedAt(lull.from_ms, lull.from_wall_ms));
  const [to, setTo] = useState(() => typedAt(lull.to_ms, lull.to_wall_ms));
  const start = useReading(campaign, scale, from);
  const end = useReading(campaign, scale, to);
  const span = (end.at_ms ?? Number.NaN) - (start.at_ms ?? Number.NaN);
  return (
    <CorrectionDialog
      {...props}
      title={gameWord(props, "night")}
      reason={gameWord(props, "night")}
      hint={span <= 0 ? t("backwards") : undefined}
      asked={span > 0 ? { type: "skip", from_ms: start.at_ms, to_ms: end.at_ms } : undefined}
    >
      <p>{t("nightHow")}</p>
      <Notice icon="moon">{t("lull", { span: duration(lull.to_ms - lull.from_ms) })}</Notice>
      <ScaleField value={scale} onChange={setScale} />
      <div class="moments">
        <MomentField
          label={t("from")}
          scale={scale}
          reading={start}
          value={from}
          onChange={setFrom}
        />
        <MomentField label={t("to")} scale={scale} reading={end} value={to} onChange={setTo} />
      </div>
      {span > 0 && <b>{t("span", { span: duration(span) })}</b>}
    </CorrectionDialog>
  );
}

export function NightDialog<V extends View>(props: DialogProps<V>) {
  const { value: lull, problem } = useAnswer(() => props.campaign.ask("lull"), []);
  if (lull) return <Night {...props} lull={lull} />;
  return (
    <Dialog title={gameWord(props, "night")} onClose={props.onClose}>
      {problem ? <ProblemNotice problem={problem} /> : <p class="muted">{common("loading")}</p>}
    </Dialog>
  );
}
