import type { Campaign } from "../../../lib/campaign";
import type { VegaView } from "../view";

export interface Live {
  campaign: Campaign<VegaView>;
  view: VegaView;
}

export interface SceneProps extends Live {
  /** The words of an announcement or a pause. */
  text?: string;
}
