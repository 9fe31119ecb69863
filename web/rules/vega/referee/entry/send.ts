// Commands on their way out: their words, and those that go at a single tap.
import { dictionary } from "../../../../lib/i18n";
import type { Command } from "../../../../lib/protocol";
import { useStore } from "../../../../lib/store";
import { toast } from "../../../../lib/ui/toast";
import type { Amounts, VegaView } from "../../view";
import { allianceName, armyName, placeName } from "../../words";
import { commandName } from "../commands";
import { preconditions } from "../commands/catalogue";
import type { Desk } from "../desk";

const t = dictionary({
  en: { undo: "Undo", reason: "Undone at once" },
  fr: { undo: "Annuler", reason: "Annulé aussitôt" },
});

/** These have an opposite, which is simpler than a correction. */
const REVERSIBLE = ["start", "pause", "display"];

/** "Result · Mines (table 3) · Red 1200 – Blue 800" */
export function commandLabel(view: VegaView, command: Command): string {
  const { type, army, zone, to, px } = command as Record<string, string>;
  const scores = Object.entries((command.vp ?? {}) as Amounts);
  const parts = [
    commandName(type ?? ""),
    army && view.armies[army]?.name,
    zone && placeName(view, zone),
    to && ["move", "place", "retreat"].includes(command.type) && placeName(view, to),
    to && ["give", "ship"].includes(command.type) && armyName(view, to),
    px && `${px} PX`,
    scores.map(([side, vp]) => `${allianceName(view, side)} ${vp}`).join(" – "),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Says that it is done, and offers to undo that very entry, whatever others enter meanwhile. */
export function acknowledge(desk: Desk, command: Command, label: string, seq: number): void {
  if (REVERSIBLE.includes(command.type)) return;
  const run = () =>
    desk.open({ kind: "correction", command: { type: "void", seq, reason: t("reason") } });
  toast(label, { action: { label: t("undo"), run } });
}

/** No form stays open to show a refusal: it stays in the outbox until it has been read. */
export async function sendNow(desk: Desk, command: Command): Promise<void> {
  const label = commandLabel(desk.view, command);
  const pinned = { ...command, ...preconditions(desk.view, command) };
  const outcome = await desk.campaign.send(pinned, label);
  if (outcome.state === "applied") acknowledge(desk, command, label, outcome.seq);
}

/** Whether such a command is in the outbox already, which the view cannot show yet. */
export function useWaiting({ campaign }: Desk, like: Command): boolean {
  const alike = (command: Command) =>
    ["type", "army", "zone", "name"].every((name) => command[name] === like[name]);
  return useStore(campaign.outbox.entries).some(
    ({ state, command }) => state === "waiting" && alike(command),
  );
}
