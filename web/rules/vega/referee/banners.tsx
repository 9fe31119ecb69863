import type { Entry } from "../../../lib/outbox";
import { ConnectionBanner } from "../../../lib/ui/connection";
import { OutboxTray } from "../../../lib/ui/outbox-tray";
import type { AtDesk } from "./desk";
import { commandText } from "./history/command-text";
import { useVeiled, withoutFigures } from "./veil";

/** The link to the server and the outbox, whose late entries are offered their own time. */
export function Banners({ desk: { campaign, view, open } }: AtDesk) {
  // An entry may have been worded before secrets were hidden.
  const withoutSecrets = (entry: Entry) => ({
    ...entry,
    label: commandText(view, entry.command),
    problem: withoutFigures(entry.problem),
  });
  const veiled = useVeiled();
  return (
    <div class="desk-banners">
      <ConnectionBanner campaign={campaign} />
      <OutboxTray
        campaign={campaign}
        shown={veiled ? withoutSecrets : undefined}
        onBackdate={(command, { key }) =>
          open({ kind: "correction", command, onDone: () => campaign.outbox.remove(key) })
        }
      />
    </div>
  );
}
