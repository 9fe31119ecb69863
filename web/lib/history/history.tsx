// The referees' history: every entry in words, and the way to mend each.
import "./history.css";
import type { FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import { withoutPreconditions } from "../entry/seen";
import type { HistoryEntry, Id, View } from "../protocol";
import { calendar } from "../time";
import { Button } from "../ui/button";
import type { IconName } from "../ui/icon";
import { ProblemNotice } from "../ui/notice";
import { useSize } from "../ui/size";
import { common } from "../ui/words";
import { Entry } from "./entry";
import { AmendDialog, type EntryDialogProps, RestoreDialog, VoidDialog } from "./entry-dialogs";
import { Filters } from "./filters";
import type { DialogProps, Scope } from "./game";
import { LateDialog } from "./late-dialog";
import { NightDialog } from "./night-dialog";
import { PastDialog } from "./past-dialog";
import { type Filter, NO_FILTER, PAGE, useEntries } from "./search";
import { gameWord, keyOf } from "./telling";
import { t } from "./words";

const NARROW_PX = 704;

type Open<V extends View> = (dialog: FunctionComponent<DialogProps<V>>) => void;

function Actions<V extends View>({ entry, open }: { entry: HistoryEntry; open: Open<V> }) {
  const bare = Object.keys(withoutPreconditions(entry.command)).length === 1;
  const opens = (Chosen: FunctionComponent<EntryDialogProps<V>>) => () =>
    open((props) => <Chosen {...props} entry={entry} />);
  const action = (name: "amend" | "void" | "undo" | "restore", icon: IconName, run: () => void) => (
    <Button icon={icon} onClick={run}>
      {t(name)}
    </Button>
  );
  if (entry.voided_by) return action("restore", "undo", opens(RestoreDialog));
  if (entry.correction) return action("undo", "undo", opens(VoidDialog));
  return (
    <>
      <Button kind="quiet" icon="eye" label={t("before")} onClick={opens(PastDialog)} />
      {!bare && action("amend", "edit", opens(AmendDialog))}
      {action("void", "trash", opens(VoidDialog))}
    </>
  );
}

function startingFilter<V extends View>({ view, game }: Scope<V>, id?: Id): Filter {
  const subjects = game.subjects(view);
  const place = subjects.findIndex(({ options }) => options.some(({ value }) => value === id));
  return { ...NO_FILTER, about: subjects.map((_, index) => (index === place && id) || "") };
}

/** With `about`, it starts filtered on that id. */
export function HistoryPanel<V extends View>({ about, ...scope }: Scope<V> & { about?: Id }) {
  const [filter, setFilter] = useState(() => startingFilter(scope, about));
  const [count, setCount] = useState(PAGE);
  const [opened, setOpened] = useState<{ Dialog: FunctionComponent<DialogProps<V>> }>();
  const open: Open<V> = (Dialog) => setOpened({ Dialog });
  const { entries, total, loading, problem } = useEntries(scope, filter, count);
  const filtered = [filter.text, filter.type, filter.by, ...filter.about].some(Boolean);
  const refilter = (next: Filter) => {
    setFilter(next);
    setCount(PAGE);
  };
  const status = total > 0 ? t("count", { n: total }) : t(filtered ? "none" : "empty");
  const [ref, { width }] = useSize<HTMLElement>();
  return (
    <section
      ref={ref}
      class={`history stack ${width <= NARROW_PX ? "history-narrow" : ""}`}
      aria-label={t("history")}
    >
      <div class="history-tools">
        <Button icon="plus" onClick={() => open(LateDialog)}>
          {t("late")}
        </Button>
        {!calendar && (
          <Button icon="moon" onClick={() => open(NightDialog)}>
            {gameWord(scope, "night")}
          </Button>
        )}
        <Button icon="history" onClick={() => open(PastDialog)}>
          {t("past")}
        </Button>
      </div>
      <Filters {...scope} filter={filter} onChange={refilter} />
      <ProblemNotice problem={problem} />
      <div class="history-count">
        <p class="eyebrow">{loading ? common("loading") : status}</p>
        {filtered && (
          <Button kind="quiet" icon="close" onClick={() => refilter(NO_FILTER)}>
            {t("clear")}
          </Button>
        )}
      </div>
      <ol class="journal-entries">
        {entries.map((entry) => (
          <li key={keyOf(entry)} data-seq={entry.seq}>
            <Entry {...scope} entry={entry}>
              <Actions entry={entry} open={open} />
            </Entry>
          </li>
        ))}
      </ol>
      {total > count && <Button onClick={() => setCount(count + 2 * PAGE)}>{t("older")}</Button>}
      {opened && <opened.Dialog {...scope} onClose={() => setOpened(undefined)} />}
    </section>
  );
}
