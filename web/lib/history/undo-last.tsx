import { useEffect, useState } from "preact/hooks";
import { problemOf } from "../api";
import type { HistoryEntry, View } from "../protocol";
import { refusalText } from "../refusals";
import { Button } from "../ui/button";
import { toast } from "../ui/toast";
import { VoidDialog } from "./entry-dialogs";
import type { Scope } from "./game";
import { t } from "./words";

/** The entry is fixed at the tap, so that one that arrives meanwhile is not undone in its place. */
export function UndoLastButton<V extends View>(props: Scope<V> & { compact?: boolean }) {
  const [entry, setEntry] = useState<HistoryEntry>();
  const { campaign } = props;
  // Another tab may hide secrets while the whole entry shows here.
  useEffect(() => campaign.veil.listen(() => setEntry(undefined)), [campaign]);
  const open = async () => {
    try {
      const { last } = await campaign.ask("history", { limit: 1, ...campaign.edition() });
      if (last) setEntry(last);
      else toast(t("nothingToUndo"), { tone: "info" });
    } catch (error) {
      toast(refusalText(problemOf(error)), { tone: "danger" });
    }
  };
  return (
    <>
      <Button icon="undo" label={props.compact ? t("undoLast") : undefined} onClick={open}>
        {!props.compact && t("undoLast")}
      </Button>
      {entry && <VoidDialog {...props} entry={entry} onClose={() => setEntry(undefined)} />}
    </>
  );
}
