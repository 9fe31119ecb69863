// Fetched only for a club that has words of its own. Their grammar is among the rare texts.
import "./main";
import { fluent } from "../../../lib/i18n";
import { followWords } from "../words/adopt";
import { campaign } from "./early";

if (fluent.value) followWords(campaign.view);
else fluent.listen(() => followWords(campaign.view));
