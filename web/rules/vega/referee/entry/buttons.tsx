// The two ways to a command: a button that opens its form, and one that gives it at once.

import type { ComponentProps } from "preact";
import type { VegaCommand } from "wire/vega";
import { Button } from "../../../../lib/ui/button";
import { ACCOUNTS } from "../../labels";
import { commandName } from "../../words/commands";
import { begun } from "../commands/command-form";
import type { VegaDraft } from "../commands/editor";
import { allBut, EntryButton } from "../commands/editor";
import type { AtDesk, Desk } from "../desk";

type Props<C> = AtDesk & Omit<ComponentProps<typeof Button>, "command"> & { command: C };

/** The army, table or column that `command` names is settled, and the form does not ask for it. */
export function openForm(desk: Desk, command: VegaDraft): void {
  const fixed = [...ACCOUNTS, "column"].filter((name) => name in command);
  desk.open({ kind: "command", command: begun(desk.view, command), fixed });
}

const wordsOf = ({ children, label, command }: Props<VegaDraft>) =>
  children ?? (label ? undefined : commandName(command.type));

export function FormButton(props: Props<VegaDraft>) {
  const { desk, command, ...rest } = props;
  return (
    <Button {...rest} onClick={() => openForm(desk, command)}>
      {wordsOf(props)}
    </Button>
  );
}

/** Opens a form of its own `title`, which asks for some of a command's `fields` alone. */
export function PartButton(
  props: AtDesk & { command: VegaDraft; title: string; fields: string[] },
) {
  const { desk, command, title } = props;
  const fixed = allBut(command.type, props.fields);
  return (
    <Button onClick={() => desk.open({ kind: "command", command, fixed, title })}>{title}</Button>
  );
}

/** Among several, a battle's result stands out. */
export function FormButtons({ desk, commands }: AtDesk & { commands: VegaDraft[] }) {
  return commands.map((command) => (
    <FormButton
      key={command.type}
      {...{ desk, command }}
      kind={command.type === "result" ? "primary" : "plain"}
    />
  ));
}

/** `row` is its place in a list. A refusal stays in the outbox until it has been read. */
export function TapButton(props: Props<VegaCommand> & { row?: number }) {
  const { desk, command, row, ...button } = props;
  return (
    <EntryButton tight campaign={desk.campaign} {...{ command, button }} place={[command, row]}>
      {wordsOf(props)}
    </EntryButton>
  );
}
