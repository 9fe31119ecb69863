// Words for the commands, their fields and their refusals.
import { dictionary } from "../../../lib/i18n";
import { addRefusals } from "../../../lib/refusals";
import { engineFields } from "../../common/engine-words";
import { deed } from "./orders";
import { operation, refusal, term, trait } from "./terms";

addRefusals(refusal.find);

export const commandName = dictionary("galaxy.words.commandName", {
  create_race: "Create a race",
  narrate: "Write the narrative",
  adjust: "Adjust R",
  set_race: "Change the race",
  set_sector: "Change the sector",
  set_border: "Change a border",
});

export const word = (name: string) =>
  [term, trait, operation, deed, engineFields].map(({ find }) => find(name)).find(Boolean);
