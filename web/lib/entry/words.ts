import { dictionary } from "../i18n";

export const t = dictionary("lib.entry.words", {
  unchecked: "The server cannot check this now. It will wait in the outbox.",
  again: "The same entry is in the outbox already. This would be a second one.",
  queue: "Put in the outbox",
  sending: "Sending…",
  lookAgain: "Look again",
});
