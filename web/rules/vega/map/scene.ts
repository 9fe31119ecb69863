import type { Campaign } from "../../../lib/campaign";
import type { VegaView } from "../view";

export interface Live {
  campaign: Campaign<VegaView>;
  view: VegaView;
}
