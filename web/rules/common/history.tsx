// What every page that enters commands has: a dialog for any of them, and the history to mend them.
import { useMemo, useState } from "preact/hooks";
import type { Campaign } from "../../lib/campaign";
import { ReadyDialog } from "../../lib/history/entry-dialogs";
import type { Scope } from "../../lib/history/game";
import { HistoryPanel } from "../../lib/history/history";
import { t } from "../../lib/history/words";
import type { Entry } from "../../lib/outbox";
import type { Command, View } from "../../lib/protocol";
import { CommandDialog, type Entering } from "./command-dialog";
import { describe, type Telling } from "./describe";
import type { Section } from "./frame";

export { UndoLastButton } from "../../lib/history/undo-last";

export type Enter = (command: Command, omit?: string[], subject?: string) => void;

/** Call it once, at the top of a page: draw its `dialogs`, and give `onBackdate` to a GM's `Frame`. */
export function useCommands<V extends View>(campaign: Campaign<V>, view: V, telling: Telling<V>) {
  const scope = { campaign, view, game: useMemo(() => describe(telling), []) };
  const [entering, setEntering] = useState<Entering>();
  const [backdating, setBackdating] = useState<{ command: Command; onDone(): void }>();
  const enter: Enter = (command, omit, subject) => setEntering({ command, omit, subject });
  const onBackdate = (command: Command, { key }: Entry) =>
    setBackdating({ command, onDone: () => campaign.outbox.remove(key) });
  const dialogs = (
    <>
      {entering && (
        <CommandDialog {...scope} {...entering} onClose={() => setEntering(undefined)} />
      )}
      {backdating && (
        <ReadyDialog {...scope} {...backdating} onClose={() => setBackdating(undefined)} />
      )}
    </>
  );
  return { scope, enter, onBackdate, dialogs };
}

export function historySection<V extends View>(scope: Scope<V>): Section<"history"> {
  const panel = <HistoryPanel {...scope} />;
  return { value: "history", label: t("history"), icon: "history", panel };
}
