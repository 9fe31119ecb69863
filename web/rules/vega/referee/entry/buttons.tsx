// The two ways to a command: a button that opens its form, and one that gives it at once.
import type { ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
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

export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/** Shorter than anybody takes to read a button and reach for it. */
const SETTLE_MS = 400;

function useSettled(meaning: string): boolean {
  const [settled, settle] = useState<string | undefined>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => settle(meaning), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [meaning]);
  return settled === meaning;
}

/**
 * It lets pass a tap that was meant for what stood there before, such as the last army's turn: one
 * that comes as its command or its `row` in a list changes, the second of a double tap, or a key
 * held down.
 */
export function TapButton(props: Props & { row?: number }) {
  const { desk, command, row, ...rest } = props;
  const settled = useSettled(JSON.stringify([command, row]));
  const waiting = useWaiting(desk, command) || !settled;
  return (
    <Button
      {...rest}
      aria-disabled={waiting}
      onKeyDown={ignoreHeldEnter}
      onClick={(event) => !waiting && event.detail < 2 && sendNow(desk, command)}
    >
      {wordsOf(props)}
    </Button>
  );
}
