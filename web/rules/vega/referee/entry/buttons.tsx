// The two ways to a command: a button that opens its form, and one that gives it at once.
import type { ComponentProps } from "preact";
import type { Command } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { blankCommand, commandName } from "../commands";
import type { AtDesk, Desk } from "../desk";
import { sendNow, useWaiting } from "./send";

type Props = AtDesk & Omit<ComponentProps<typeof Button>, "command"> & { command: Command };

/** The army or the table that `command` names is settled, and the form does not ask for it. */
export function openForm(desk: Desk, command: Command): void {
  const fixed = ["army", "zone", "alliance"].filter((name) => command[name]);
  const blank = command.army ? {} : blankCommand(desk.view, command.type);
  desk.open({ kind: "command", command: { ...blank, ...command }, fixed });
}

const wordsOf = ({ children, label, command }: Props) =>
  children ?? (label ? undefined : commandName(command.type));

export function FormButton(props: Props) {
  const { desk, command, ...rest } = props;
  return (
    <Button {...rest} onClick={() => openForm(desk, command)}>
      {wordsOf(props)}
    </Button>
  );
}

/**
 * The second tap of a double one, or a key held down, would land on whatever has taken this
 * button's place: the next army's turn, or the next sheet.
 */
export function TapButton(props: Props) {
  const { desk, command, ...rest } = props;
  const waiting = useWaiting(desk, command);
  return (
    <Button
      {...rest}
      aria-disabled={waiting}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      onClick={(event) => !waiting && event.detail < 2 && sendNow(desk, command)}
    >
      {wordsOf(props)}
    </Button>
  );
}
