import type { AtDesk, Task } from "./desk";
import { CommandDialog } from "./entry/command-dialog";
import { Palette } from "./entry/palette";
import { Dossier } from "./forces/dossier";
import { CorrectionDialog } from "./history";
import { Menu } from "./menu";

export function TaskDialog({ desk, task }: AtDesk & { task: Task }) {
  switch (task.kind) {
    case "command":
      return <CommandDialog desk={desk} {...task} />;
    case "correction":
      return <CorrectionDialog {...desk} {...task} onClose={() => desk.open()} />;
    case "palette":
      return <Palette desk={desk} />;
    case "menu":
      return <Menu desk={desk} />;
    default:
      return <Dossier desk={desk} {...task} />;
  }
}
