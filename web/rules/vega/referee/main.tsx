import { openCampaign } from "../../../lib/campaign";
import { mount } from "../../../lib/page";
import { Connected, ConnectionBanner } from "../../../lib/ui/connection";
import { OutboxTray } from "../../../lib/ui/outbox-tray";
import type { VegaView } from "../view";

const campaign = openCampaign<VegaView>();

mount(() => (
  <Connected campaign={campaign} needs="referee">
    {(view) => (
      <main>
        <ConnectionBanner campaign={campaign} />
        <OutboxTray campaign={campaign} />
        <h1>{view.name}</h1>
      </main>
    )}
  </Connected>
));
