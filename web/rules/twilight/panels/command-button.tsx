import type { Command } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import type { IconName } from "../../../lib/ui/icon";
import type { AtTable } from "../variant";
import { commandNames } from "../words/commands";

interface Props extends AtTable {
  command: Command;
  /** The fields not to show. By default, those that are filled in. */
  omit?: string[];
  /** By default, the command's name. */
  label?: string;
  icon?: IconName;
  /** Shows the icon alone. */
  compact?: boolean;
}

/** Opens a command's form. */
export function CommandButton({ table, command, omit, icon, compact, label }: Props) {
  const name = label ?? commandNames.find(command.type);
  const open = () => table.enter(command, omit ?? Object.keys(command));
  if (compact) return <Button kind="quiet" icon={icon} label={name} onClick={open} />;
  return (
    <Button icon={icon} onClick={open}>
      {name}
    </Button>
  );
}
