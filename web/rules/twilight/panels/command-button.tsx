import type { TwilightCommand } from "wire/twilight";
import type { Draft } from "../../../lib/entry/traits";
import { Button } from "../../../lib/ui/button";
import type { IconName } from "../../../lib/ui/icon";
import type { AtTable } from "../variant";
import { commandName } from "../words";

interface Props extends AtTable {
  command: Draft<TwilightCommand>;
  /** The fields not to show. By default, those that are filled in. */
  omit?: string[];
  /** By default, the command's name. */
  label?: string;
  /** What it is about, for the title. */
  subject?: string;
  icon?: IconName;
  /** Shows the icon alone. */
  compact?: boolean;
}

/** Opens a command's form. */
export function CommandButton({ table, command, omit, icon, compact, label, subject }: Props) {
  const name = label ?? commandName(table.view, command.type);
  const open = () => table.enter(command, omit ?? Object.keys(command), subject);
  if (compact) return <Button kind="quiet" icon={icon} label={name} onClick={open} />;
  return (
    <Button icon={icon} onClick={open}>
      {name}
    </Button>
  );
}
