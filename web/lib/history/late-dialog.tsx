// A sheet that arrives an hour late is entered at the time when it happened.
import { useRef, useState } from "preact/hooks";
import type { View } from "../protocol";
import { CommandEditor, usePast } from "./command-editor";
import { CorrectionDialog } from "./correction-dialog";
import { fitted } from "./fit";
import type { DialogProps } from "./game";
import { MomentField, type Scale, ScaleField, typedAt, useReading } from "./moment-field";
import { lateTypes } from "./telling";
import { t } from "./words";

export function LateDialog<V extends View>(props: DialogProps<V>) {
  const { campaign, view, game } = props;
  const [scale, setScale] = useState<Scale>("timeOfDay");
  const [typed, setTyped] = useState(() => typedAt(campaign.now(), campaign.wallNow()));
  const [command, setCommand] = useState(() =>
    game.blankCommand(view, lateTypes(game, view)[0] ?? ""),
  );
  const reading = useReading(campaign, scale, { ...typed, at_ms: undefined }, true);
  const { at_ms } = reading;
  // The form stays while the time is being retyped.
  const moment = useRef<{ at_ms: number }>();
  if (at_ms !== undefined) moment.current = { at_ms };
  const past = usePast(campaign, moment.current);
  const insert = { type: "insert", at_ms, command: fitted(game, past.value, command) };
  return (
    <CorrectionDialog
      {...props}
      title={t("late")}
      reason={t("lateReason")}
      asked={at_ms !== undefined && past.value && !past.loading ? insert : undefined}
    >
      <ScaleField value={scale} onChange={setScale} />
      <MomentField label={t("when")} {...{ scale, reading }} value={typed} onChange={setTyped} />
      <CommandEditor
        {...props}
        label={t("what")}
        past={past}
        command={command}
        onChange={setCommand}
      />
    </CorrectionDialog>
  );
}
