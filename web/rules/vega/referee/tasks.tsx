import type { AtDesk, Task } from "./desk";
import { CommandDialog } from "./entry/command-dialog";
import { Palette } from "./entry/palette";
import { Dossier } from "./forces/dossier";
import { Menu } from "./menu";

export function TaskDialog({ desk, task }: AtDesk & { task: Task }) {
  switch (task.kind) {
    case "command":
    case "correction":
      return <CommandDialog desk={desk} {...task} />;
    case "palette":
      return <Palette desk={desk} />;
    case "menu":
      return <Menu desk={desk} />;
    default:
      return <Dossier desk={desk} {...task} />;
  }
}
