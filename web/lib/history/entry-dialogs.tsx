// Corrections that start from an entry.
import { useState } from "preact/hooks";
import { withoutPreconditions } from "../entry/seen";
import { useAnswer } from "../hooks";
import type { Command, HistoryEntry, View } from "../protocol";
import { CommandEditor, usePast } from "./command-editor";
import { CorrectionDialog } from "./correction-dialog";
import { Entry } from "./entry";
import { fitted } from "./fit";
import { Sentences } from "./folded";
import type { DialogProps } from "./game";
import { PAGE } from "./search";
import { correctionLines, partsOf, targetOf } from "./telling";
import { t } from "./words";

export type EntryDialogProps<V extends View> = DialogProps<V> & { entry: HistoryEntry };

export function AmendDialog<V extends View>(props: EntryDialogProps<V>) {
  const { campaign, game, entry } = props;
  const past = usePast(campaign, entry);
  const entered = withoutPreconditions(entry.command);
  const [command, setCommand] = useState(entered);
  const changed = JSON.stringify(command) !== JSON.stringify(entered);
  const amendment = {
    type: "amend",
    ...targetOf(entry),
    command: fitted(game, past.value, command),
  };
  return (
    <CorrectionDialog
      {...props}
      title={t("amendTitle")}
      hint={t("unchanged")}
      asked={changed && past.value ? amendment : undefined}
    >
      <Entry {...props} brief />
      <CommandEditor {...props} past={past} command={command} onChange={setCommand} />
    </CorrectionDialog>
  );
}

/** Voids an entry, which undoes it if it is a correction. */
export function VoidDialog<V extends View>(props: EntryDialogProps<V>) {
  const { entry } = props;
  const title = t(entry.correction ? "undoTitle" : "voidTitle");
  return (
    <CorrectionDialog {...props} ready title={title} asked={{ type: "void", ...targetOf(entry) }}>
      <Entry {...props} />
    </CorrectionDialog>
  );
}

/** Brings a voided entry back, by undoing the correction that voided it. */
export function RestoreDialog<V extends View>(props: EntryDialogProps<V>) {
  const seq = props.entry.voided_by ?? 0;
  return (
    <CorrectionDialog {...props} ready title={t("restoreTitle")} asked={{ type: "void", seq }}>
      <Entry {...props} />
      <p class="muted">{t("restoreHow", { seq })}</p>
    </CorrectionDialog>
  );
}

/** A correction made elsewhere, such as the backdating of an entry that waited in the outbox. */
export function ReadyDialog<V extends View>(
  props: DialogProps<V> & { command: Command; onDone?(): void },
) {
  const { campaign, command } = props;
  const load = () => campaign.ask("history", { limit: PAGE, ...campaign.edition() });
  const { value } = useAnswer(load, [campaign.veil.value]);
  const [first] = partsOf(command);
  const entry = value?.entries.find(({ seq, part }) => seq === first?.seq && !part);
  return (
    <CorrectionDialog
      {...props}
      ready
      title={t(command.type === "void" ? "voidTitle" : "correction")}
      reason={command.reason as string | undefined}
      asked={command}
    >
      {entry && <Entry {...props} entry={entry} />}
      <Sentences lines={correctionLines(props, { command })} most={PAGE} />
    </CorrectionDialog>
  );
}
