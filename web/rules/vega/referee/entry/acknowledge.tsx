// Says that an entry is stored and what the dice made of it, and offers to undo that very entry.

import { useLayoutEffect } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Command, LogLine } from "../../../../lib/protocol";
import { useStore } from "../../../../lib/store";
import { toast } from "../../../../lib/ui/toast";
import { textOf, traits } from "../../traits";
import type { VegaView } from "../../view";
import { eventText } from "../../words";
import { hasField, isDraft, type VegaDraft } from "../commands/editor";
import type { AtDesk, Desk } from "../desk";
import { game } from "../history/game";

const t = dictionary("vega.referee.entry.acknowledge", {
  undo: "Undo",
  reason: "Undone at once",
  unread: "{entry}. Its outcome is in the history.",
});

/** It is worded again if secrets are hidden while it shows. No `events` means none could be read. */
function Entered(props: AtDesk & { command: Command; events?: LogLine<VegaView>[] }) {
  const { campaign } = props.desk;
  const view = useStore(campaign.shown) ?? props.desk.view;
  const veiled = useStore(campaign.veil);
  const entry = veiled ? textOf(view, props.command, true) : game.commandText(view, props.command);
  if (!props.events) return t("unread", { entry });
  const told = props.events.find(({ type }) => type === (veiled ? "intercepted" : "shipped"));
  return told ? eventText(view, told) : entry;
}

const rolls = ({ type }: VegaDraft) => hasField(type, "roll");

async function acknowledge(desk: Desk, command: VegaDraft, seq: number): Promise<void> {
  const history = () => desk.campaign.ask("history", { type: command.type, limit: 20 });
  const events = rolls(command)
    ? (await history().catch(() => undefined))?.entries.find((entry) => entry.seq === seq)?.events
    : [];
  const smooth = events?.every(({ type }) => type !== "intercepted");
  const run = () =>
    desk.open({ kind: "correction", command: { type: "void", seq, reason: t("reason") } });
  toast(<Entered {...{ desk, command, events }} />, {
    tone: smooth ? "good" : "warn",
    action: { label: t("undo"), run },
  });
}

/** Of entries that waited together, only the last is told, and those that dice decided. */
export function useAcknowledgements(desk: Desk): void {
  const { stored, entries } = desk.campaign.outbox;
  const tell = () => {
    const { command, seq = 0, order = 0 } = stored.value ?? {};
    if (!command || !isDraft(command)) return;
    const { group, reversible } = traits[command.type];
    const last = !entries.value.some((each) => each.state === "waiting" && each.order > order);
    const told = (group && !reversible) || command.type === "timetable";
    if (told && (last || rolls(command))) void acknowledge(desk, command, seq);
  };
  useLayoutEffect(() => stored.listen(tell));
}
