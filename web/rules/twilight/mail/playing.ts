// The mail variant's forms.
import type { Playing } from "../variant";
import { changes } from "../words/changes";
import { RequestForm } from "./request";
import { DiceForms } from "./roll-form";
import { Turn } from "./turn";
import type { MailView } from "./view";

function changed(view: MailView, [top, id, part]: string[]): string | undefined {
  if (top === "dice") return changes("dice");
  if (top === "legal" || top === "legal_of" || top === "setup") return changes("offer");
  if (id === "landed") return changes("forces");
  return id === "battle" && part === "odds" && view.action?.battle ? changes("forces") : undefined;
}

export const mail: Playing<MailView> = {
  Turn,
  changed,
  atop: { dice: DiceForms },
  forms: { request_roll: RequestForm },
};
