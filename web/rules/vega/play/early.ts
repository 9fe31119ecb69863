// Runs while the rest of the page is still on its way, so that the view and the words come meanwhile.
import { openCampaign } from "../../../lib/campaign";
import { listOf, loadBestLanguage } from "../../../lib/i18n";
import type { VegaView } from "../view";

export const campaign = openCampaign<VegaView>();
void loadBestLanguage();
// The first use of Intl loads the browser's locale data, which would hold up the first drawing.
listOf([]);
