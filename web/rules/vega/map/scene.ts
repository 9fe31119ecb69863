import type { Campaign } from "../../../lib/campaign";
import type { Display } from "../../../lib/protocol";
import type { VegaView } from "../view";

export interface Live {
  campaign: Campaign<VegaView>;
  view: VegaView;
}

export interface SceneProps extends Live {
  /** The words of an announcement or a pause. */
  text?: string;
}

/** What the desk last asked of this display, or else of all of them. */
export function displayOf(view: VegaView, name: string): Display {
  return view.displays[name] ?? view.displays["*"] ?? {};
}
