// The forum's rows in Twilight's table of traits.
import type { TwilightCommand } from "wire/twilight";
import { nothing, type TraitTable } from "../../../lib/entry/traits";
import type { ForumView } from "./view";

export const forumTraits = {
  orders: { relies: nothing },
  withdraw: { relies: nothing },
  resolve: { relies: nothing },
  schedule: { relies: nothing },
  redirect_lazax: { relies: nothing },
  post_person: { relies: nothing },
} satisfies Partial<TraitTable<ForumView, TwilightCommand>>;

export const forumPreconditions = {
  if_round: () => ["sealed", "round"],
  if_done: () => ["forum", "paused", "done"],
};
