import { useSubmit } from "../../../lib/hooks";
import type { Command } from "../../../lib/protocol";
import { Button, type ButtonKind } from "../../../lib/ui/button";
import type { IconName } from "../../../lib/ui/icon";
import { ProblemNotice } from "../../../lib/ui/notice";
import type { AtTable } from "../variant";

interface Props extends AtTable {
  /** Absent while there is nothing to send. */
  command?: Command;
  label: string;
  kind?: ButtonKind;
  icon?: IconName;
  onSent?(): void;
}

export function Act({ table, command, label, kind = "primary", icon, onSent }: Props) {
  const { submit, busy, problem } = useSubmit(table.campaign);
  const send = async ({ detail: clicks }: MouseEvent) => {
    // By a double click's second half, the next claim or step has its button under the pointer.
    if (clicks > 1 || !command) return;
    if (await submit(command, label)) onSent?.();
  };
  return (
    <>
      <Button {...{ kind, icon }} disabled={busy || !command} onClick={send}>
        {label}
      </Button>
      <ProblemNotice problem={problem} />
    </>
  );
}
