// What Twilight's own tools answer. They need no key.
import type { Odds } from "./view";

export interface TwilightToolAnswers {
  "POST /rulesets/twilight/aids/odds": Odds;
  /** What follows from a seed, to hold against the dice bot's commitment and rolls. */
  "POST /rulesets/twilight/aids/check_roll": { commitment: string; faces: number[] };
}
