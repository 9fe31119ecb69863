import type { Variant } from "../variant";
import type { MailView } from "../view";

export const mail: Variant<MailView> = {
  waiting: (view) => ({ phase: view.phase, who: view.waiting, what: view.stage }),
  Turn: () => null,
  eventText: () => undefined,
  commandName: () => undefined,
  word: () => undefined,
};
