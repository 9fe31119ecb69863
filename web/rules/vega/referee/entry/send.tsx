// Commands that go at a single tap.
import { dictionary } from "../../../../lib/i18n";
import type { Command } from "../../../../lib/protocol";
import { useStore } from "../../../../lib/store";
import { toast } from "../../../../lib/ui/toast";
import { preconditions } from "../commands/catalogue";
import type { AtDesk, Desk } from "../desk";
import { commandText } from "../history/command-text";
import { useVeiled } from "../veil";

const t = dictionary({
  en: { undo: "Undo", reason: "Undone at once" },
  fr: { undo: "Annuler", reason: "Annulé aussitôt" },
});

/** These have an opposite, which is simpler than a correction. */
const REVERSIBLE = ["start", "pause", "display"];

/** It is worded again if secrets are hidden while it shows. */
function Entered({ desk, command }: AtDesk & { command: Command }) {
  useVeiled();
  return <>{commandText(desk.view, command)}</>;
}

/** Says that it is done, and offers to undo that very entry, whatever others enter meanwhile. */
export function acknowledge(desk: Desk, command: Command, seq: number): void {
  if (REVERSIBLE.includes(command.type)) return;
  const run = () =>
    desk.open({ kind: "correction", command: { type: "void", seq, reason: t("reason") } });
  toast(<Entered {...{ desk, command }} />, { action: { label: t("undo"), run } });
}

/** No form stays open to show a refusal: it stays in the outbox until it has been read. */
export async function sendNow(desk: Desk, command: Command): Promise<void> {
  const label = commandText(desk.view, command);
  const pinned = { ...command, ...preconditions(desk.view, command) };
  const outcome = await desk.campaign.send(pinned, label);
  if (outcome.state === "applied") acknowledge(desk, command, outcome.seq);
}

/** Whether such a command is in the outbox already, which the view cannot show yet. */
export function useWaiting({ campaign }: Desk, like: Command): boolean {
  const alike = (command: Command) =>
    ["type", "army", "zone", "name"].every((name) => command[name] === like[name]);
  return useStore(campaign.outbox.entries).some(
    ({ state, command }) => state === "waiting" && alike(command),
  );
}
