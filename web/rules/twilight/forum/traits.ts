// The forum's rows in Twilight's table of traits.
import type { TwilightCommand } from "wire/twilight";
import { nothing, type TraitTable } from "../../../lib/entry/traits";
import { sealedPreconditions, sealedTraits } from "../../common/sealed-traits";
import type { AnyView } from "../variant";

export const forumTraits = {
  ...sealedTraits,
  resolve: {
    ...sealedTraits.resolve,
    relies: () => [...sealedTraits.resolve.relies(), ["forum", "paused"], ["forum", "discards"]],
  },
  set_forum_rules: { relies: () => [["rules"]], changes: nothing },
  redirect_lazax: {
    relies: ({ from }) => [
      ["forum", "invasions", from, "system"],
      ["forum", "invasions", from, "planet"],
    ],
    changes: nothing,
  },
  post_person: {
    relies: ({ item }) => [
      ...["holder", "system", "planet"].map((name) => ["items", item, name]),
      ["forum", "prisoners", item],
    ],
  },
} satisfies Partial<TraitTable<AnyView, TwilightCommand>>;

export const forumPreconditions = {
  ...sealedPreconditions,
  if_done: () => ["forum", "paused", "done"],
};
