// Every game's answers together: the types from which the OpenAPI document's schemas are made.
import type { Answers, ClientMessage, IfSeen, LogLine, Problem } from "./lib/protocol";
import type { GalaxyView, OrdersProblem } from "./rules/galaxy/view";
import type { ForumOrdersProblem } from "./rules/twilight/forum/plan";
import type { ForumView } from "./rules/twilight/forum/view";
import type { MailView } from "./rules/twilight/mail/view";
import type { TwilightToolAnswers } from "./rules/twilight/tools";
import type { VegaToolAnswers } from "./rules/vega/tools";
import type { VegaView } from "./rules/vega/view";

/** `ruleset` and `variant` tell which. What is secret or does not exist is absent. */
export type View = VegaView | GalaxyView | MailView | ForumView;

export interface Published {
  routes: Answers<View> & VegaToolAnswers & TwilightToolAnswers;
  /** What no answer leads to. */
  others: [ClientMessage, IfSeen, Problem, OrdersProblem, ForumOrdersProblem, LogLine<View>];
}
