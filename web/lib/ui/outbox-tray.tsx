// The outbox, in sight whenever it holds something that the server has not simply taken.
import "./connection.css";
import { useEffect, useState } from "preact/hooks";
import { backdated, type Campaign } from "../campaign";
import { Refused, withoutDetail } from "../entry/refused";
import { withoutPreconditions } from "../entry/seen";
import { commands } from "../entry/traits";
import { t as entryWords } from "../entry/words";
import { dictionary } from "../i18n";
import { type Entry, HELD } from "../outbox";
import type { Command, View } from "../protocol";
import { useStore } from "../store";
import { campaignTime } from "../time";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { Icon } from "./icon";
import { Notice } from "./notice";

export const t = dictionary("lib.ui.outbox-tray", {
  title: "Outbox",
  waiting: "{n} waiting to be sent",
  refused: "{n} refused",
  late: "{n} arrived late",
  arrived: "{n} not withdrawn",
  fragile: "Keep this page open: this browser cannot save what waits.",
  arrivedState: "It arrived before it could be withdrawn, and was applied.",
  waitingState: "It will be sent by itself. If you withdraw it, check that it has not arrived.",
  lateState: "Applied, but later than it was typed.",
  heldState: "Not sent: it counted on an earlier entry, which was refused or withdrawn.",
  release: "Send it all the same",
  withdraw: "Withdraw",
  dismiss: "Understood",
  backdate: "Enter it ((at|on)) {time}",
  reason: "Typed ((at|on)) {time}, while the connection was lost",
});

const STATES = ["refused", "arrived", "waiting", "late"] as const;
const SETTLE_MS = 600;

interface Props<V extends View> {
  campaign: Campaign<V>;
  /** For referees: takes the correction that would put a late entry at its own time. */
  onBackdate?(correction: Command, entry: Entry): void;
  /** Opens the form of a stale entry again, which then leaves the outbox. */
  onLookAgain?(entry: Entry): void;
  /** Secrets are hidden, on a page whose campaign has no veil of its own. */
  veiled?: boolean;
}

/** `key_reused` means that the form was applied with other values: entering it would double it. */
function canBackdate<V extends View>(campaign: Campaign<V>, entry: Entry): boolean {
  if (entry.state !== "refused") return entry.state === "late";
  return entry.problem?.code !== "key_reused" && campaign.isLate(entry);
}

function Item<V extends View>(props: Props<V> & { entry: Entry }) {
  const { campaign, onBackdate, onLookAgain, entry } = props;
  const time = campaignTime(entry.typed_ms ?? 0);
  const { outbox } = campaign;
  const held = entry.problem?.code === HELD.code;
  const backdate = () => onBackdate?.(backdated(entry, t("reason", { time })), entry);
  return (
    <li class="stack" data-state={entry.state}>
      <p>
        <b>{entry.label}</b> {entry.typed_ms !== undefined && <span class="muted">{time}</span>}
      </p>
      {entry.state !== "refused" && <p class="muted">{t(`${entry.state}State`)}</p>}
      {held ? (
        <Notice tone="warn">{t("heldState")}</Notice>
      ) : (
        <Refused {...{ campaign }} command={entry.command} problem={entry.problem} />
      )}
      <div class="row">
        {onBackdate && canBackdate(campaign, entry) && (
          <Button kind="primary" icon="history" onClick={backdate}>
            {t("backdate", { time })}
          </Button>
        )}
        {onLookAgain && entry.problem?.code === "stale" && (
          <Button kind="primary" onClick={() => onLookAgain(entry)}>
            {entryWords("lookAgain")}
          </Button>
        )}
        {held && <Button onClick={() => outbox.release(entry.key)}>{t("release")}</Button>}
        {entry.state === "waiting" ? (
          <Button onClick={() => outbox.withdraw(entry.key)}>{t("withdraw")}</Button>
        ) : (
          <Button onClick={() => outbox.remove(entry.key)}>{t("dismiss")}</Button>
        )}
      </div>
    </li>
  );
}

function useEntries<V extends View>({ campaign, veiled }: Props<V>): Entry[] {
  const entries = useStore(campaign.outbox.entries);
  const view = useStore(campaign.shown);
  if (!(useStore(campaign.veil) || veiled) || !view) return entries;
  return entries.map((entry) => ({
    ...entry,
    label: commands.text(view, withoutPreconditions(entry.command), true),
    problem: withoutDetail(entry.problem),
  }));
}

/** A bar in the flow, like the connection banner, that opens the list. */
export function OutboxTray<V extends View>(props: Props<V>) {
  const entries = useEntries(props);
  const fragile = useStore(props.campaign.outbox.fragile);
  const [stage, setStage] = useState<"hidden" | "bar" | "open">("hidden");
  const empty = entries.length === 0;
  // A command that goes straight through must not make the page jump.
  useEffect(() => {
    if (empty) return setStage("hidden");
    const timer = setTimeout(() => setStage("bar"), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [empty]);
  if (empty || stage === "hidden") return null;
  const counts = STATES.map((state) => ({
    state,
    n: entries.filter((entry) => entry.state === state).length,
  })).filter(({ n }) => n > 0);
  const tone = counts[0]?.state === "refused" ? "danger" : "warn";
  const lookAgain = (entry: Entry) => {
    setStage("bar");
    props.campaign.outbox.remove(entry.key);
    props.onLookAgain?.(entry);
  };
  return (
    <div role="status">
      <button type="button" class={`outbox-bar tone-${tone}`} onClick={() => setStage("open")}>
        <Icon name={tone === "danger" ? "alert" : "send"} />
        <b>{counts.map(({ state, n }) => t(state, { n })).join(" · ")}</b>
        <span>{entries.find(({ state }) => state === counts[0]?.state)?.label}</span>
        <Icon name="next" />
      </button>
      {fragile && <Notice tone="danger">{t("fragile")}</Notice>}
      {stage === "open" && (
        <Dialog title={t("title")} onClose={() => setStage("bar")}>
          <ol class="outbox-list">
            {entries.map((entry) => (
              <Item
                key={entry.key}
                entry={entry}
                {...props}
                onLookAgain={props.onLookAgain && lookAgain}
              />
            ))}
          </ol>
        </Dialog>
      )}
    </div>
  );
}
