// Any command: its form, what it would do in words, and the confirmation.

import { AccountLabel } from "../../labels";
import { commandName } from "../../words/commands";
import { EntryDialog, hasField } from "../commands/editor";
import { OpenTables } from "./open-tables";
import "./entry.css";
import { useState } from "preact/hooks";
import { type EntryState, useAsSent } from "../../../../lib/entry/use-entry";
import { useAnswer } from "../../../../lib/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Command } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { Notice } from "../../../../lib/ui/notice";
import type { VegaView } from "../../view";
import { eventText } from "../../words";
import { CommandForm } from "../commands/command-form";
import { type Editor, isWhole, type VegaDraft } from "../commands/editor";
import { asShown } from "../commands/offers";
import type { AtDesk, Task } from "../desk";
import { refereeName } from "../hall/devices";
import { Victor } from "../sheets";
import { Cautions } from "./cautions";
import { Lead, Outcome, Typed } from "./outcome";

const t = dictionary("vega.referee.entry.command-dialog", {
  incomplete: "The outcome will be stated here before you confirm.",
  forestalled: "Entered by {name}: {what}",
  later: "Set for later",
  checking: "Working out what this would do…",
});

/** Tells whether the browser finds every field valid. Until then the server is not asked. */
function Fields(props: Omit<Editor, "offers"> & { busy: boolean; onValid(valid: boolean): void }) {
  const check = (inside: HTMLElement | null) =>
    // Fields take their values in the same pass as this reference.
    queueMicrotask(() => inside && props.onValid(!inside.querySelector(":invalid")));
  return (
    <div ref={check}>
      <CommandForm {...props} view={useAsSent(props.view, props.busy)} />
    </div>
  );
}

/** Who was there first, when a command's round or battle is over. */
function Forestalled({ desk: { campaign, view }, pinned }: AtDesk & { pinned: Command }) {
  const { if_round = view.round.number, if_battle } = pinned;
  const type = if_round === view.round.number ? "battle_ended" : "round";
  const query = type === "round" ? { type } : { about: `${pinned.zone ?? pinned.army}` };
  const load = () => campaign.ask("history", { ...query, limit: 20 });
  const told = (useAnswer(load, [type]).value?.entries ?? []).flatMap(({ by, events, voided_by }) =>
    events
      .filter((event) => !voided_by && event.type === type)
      .filter((event) => type === "round" || ("battle" in event && event.battle === if_battle))
      .map((event) => ({ by, event })),
  )[0];
  if (!told) return null;
  const what = eventText(view, told.event);
  return <Notice icon="user">{t("forestalled", { name: refereeName(told.by.id), what })}</Notice>;
}

function Title(props: { view: VegaView; command: Command; fixed: string[]; title?: string }) {
  const { view, command, fixed, title = commandName(command.type) } = props;
  const kind = (["zone", "army", "alliance"] as const).find((each) => fixed.includes(each));
  return (
    <span class="row slip-title">
      <span>{title}</span> {kind && <AccountLabel {...{ view, kind }} id={`${command[kind]}`} />}
    </span>
  );
}

type Telling = AtDesk & { command: VegaDraft; entry: EntryState<VegaView> };

/** Beside the button, so that no winner is ever scrolled out of sight. */
function Summary({ desk, command, entry: { refusal, pinned, preview, offline } }: Telling) {
  const { view } = desk;
  if (refusal?.code === "stale" && pinned) return <Forestalled {...{ desk, pinned }} />;
  if (command.type === "check_in") return <Cautions {...{ view, command }} />;
  if (refusal || !pinned || !hasField(command.type, "retreats")) return null;
  const end = preview.value?.events.find((event) => event.type === "battle_ended");
  if (end && !offline) return <Victor view={view} winner={end.winner} />;
  return <Lead {...{ view, command }} />;
}

/** What the command would do by the server's preview. Without one, its figures as typed. */
function Prospect({ desk, command, entry }: Telling) {
  const { preview, offline, pinned, refusal } = entry;
  const view = useAsSent(desk.view, entry.busy);
  const scored = hasField(command.type, "retreats");
  // The last preview of a battle may name the other winner.
  const told = offline || (scored && preview.loading) ? undefined : preview.value;
  return (
    <>
      {refusal?.code !== "stale" && <Cautions {...{ view, command }} />}
      {command.type === "finish" && <OpenTables desk={desk} />}
      {scored && !pinned && <p class="muted slip-wait">{t("incomplete")}</p>}
      {told ? <Outcome view={view} preview={told} /> : pinned && <Typed {...{ view, command }} />}
      {!told && preview.loading && !offline && <p class="muted">{t("checking")}</p>}
    </>
  );
}

/** What is entered goes on to the timetable's form. */
function Later({ desk, command }: AtDesk & { command: VegaDraft }) {
  const open = () => desk.open({ kind: "later", command });
  return (
    <Button kind="quiet" class="slip-later" icon="clock" label={t("later")} onClick={open}>
      <span class="desk-word">{t("later")}</span>
    </Button>
  );
}

export function CommandDialog(props: AtDesk & Extract<Task, { kind: "command" }>) {
  const { desk, fixed = [], title } = props;
  const { campaign, view } = desk;
  // It keeps the retreats and shares of the other verdict while a score is being retyped.
  const [draft, onChange] = useState(props.command);
  const [valid, onValid] = useState(false);
  const command = asShown(view, draft);
  // The check-in's list is its own outcome, and takes the whole width.
  const listing = command.type === "check_in";
  return (
    <EntryDialog
      campaign={campaign}
      title={<Title {...{ view, fixed, title }} command={{ ...props.command, type: draft.type }} />}
      command={valid && isWhole(command) ? command : undefined}
      draft={command}
      wide={hasField(command.type, "retreats") || listing}
      autofocus={command.type === "round" || (command.type === "pair" && isWhole(props.command))}
      onClose={() => desk.open(props.next)}
      aside={!view.finished && <Later {...{ desk, command }} />}
      outcome={listing ? undefined : (entry) => <Prospect {...{ desk, command, entry }} />}
      summary={(entry) => <Summary {...{ desk, command, entry }} />}
    >
      {({ busy }) => <Fields {...{ view, fixed, busy, onChange, onValid }} command={draft} />}
    </EntryDialog>
  );
}
