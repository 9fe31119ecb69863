import { ConnectionBanner } from "../../../lib/ui/connection";
import { OutboxTray } from "../../../lib/ui/outbox-tray";
import type { AtDesk } from "./desk";

/** The link to the server and the outbox, whose late entries are offered their own time. */
export function Banners({ desk: { campaign, open } }: AtDesk) {
  return (
    <div class="desk-banners">
      <ConnectionBanner campaign={campaign} />
      <OutboxTray
        campaign={campaign}
        onBackdate={(command, { key }) =>
          open({ kind: "correction", command, onDone: () => campaign.outbox.remove(key) })
        }
      />
    </div>
  );
}
