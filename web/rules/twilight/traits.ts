// What each of Twilight's commands counts on. A command that is missing here does not compile.
import type { TwilightCommand } from "wire/twilight";
import {
  correctionTraits,
  engineTraits,
  nothing,
  type Path,
  type TraitTable,
} from "../../lib/entry/traits";
import type { Id } from "../../lib/protocol";
import { forumTraits } from "./forum/traits";
import type { AnyView } from "./variant";
import { SYSTEM_FLAGS } from "./view";
import { warnings } from "./words/changes";

const under = (place: Path, ...names: string[]): Path[] => names.map((name) => [...place, name]);

/** These tell one step of the game from the next, in either variant. */
const MOMENT: Path[] = [
  ["round"],
  ["stage"],
  ["sealed", "round"],
  ...under(["action"], "player", "item", "systems"),
  ...under(["action", "battle"], "planet", "round"),
];

/** Forms are filled in from the view, which knows nothing of what waits in the outbox. */
function fromView<C>(relies: (command: C, view: AnyView) => Path[]) {
  return { relies, changes: nothing };
}

const whereabouts = (item?: Id) => under(["items", item], "place", "holder", "open", "planet");

/** What the server offers a player, in their own view or in the GM's. */
const offer = (view: AnyView, player: Id | undefined, ...path: string[]): Path =>
  "legal_of" in view ? ["legal_of", player, ...path] : ["legal", ...path];

type Turn = { type: string; player?: Id };

/** By mail, an answer to what the server has offered. */
const answer = (...more: Path[]) =>
  fromView(({ type, player }: Turn, view) => [...MOMENT, offer(view, player, type), ...more]);

/** Nobody else acts during a turn, so the whole board is no false alarm. */
const action = answer(["turns"], ["systems"]);

/** The GM's step by mail. */
const step = (...more: Path[]) => fromView(() => [...MOMENT, ...more]);

export const traits: TraitTable<AnyView, TwilightCommand> = {
  ...engineTraits,
  ...correctionTraits,
  ...forumTraits,

  generate_board: {
    ...fromView(() => [["systems"], ["planets"]]),
    grave: () => warnings("generate_board"),
  },
  set_system: fromView(({ system }) =>
    under(["systems", system], "q", "r", "name", "wormhole", ...SYSTEM_FLAGS),
  ),
  set_planet: fromView(({ planet = "", owner = "nobody", removed }, view) => [
    ...under(["planets", planet], "name", "system", "resources", "influence"),
    ...under(["planets", planet], "owner", "exhausted", "station"),
    ...(removed || owner !== (view.planets[planet]?.owner ?? "nobody")
      ? [["planets", planet, "units"]]
      : []),
  ]),
  set_units: fromView(({ planet, system, player, landed }) => {
    if (landed) return [["action", "landed", planet]];
    return planet
      ? under(["planets", planet], "owner", "units", "damaged")
      : [["systems", system, "space", player]];
  }),
  set_activation: { relies: ({ system }) => [["systems", system, "activated"]] },
  set_values: { relies: ({ player }) => [player ? ["players", player, "units"] : ["units"]] },
  adjust: { relies: ({ player, account }) => [["players", player, account]] },
  set_player: fromView(({ player }) => under(["players", player], "name", "colour")),
  set_table: fromView(() => [["speaker"], ["reversed"], ["goal"]]),
  define_item: fromView(({ item }) =>
    under(
      ["items", item],
      "name",
      "kind",
      "value",
      "text",
      "traits",
      "units",
      "changes",
      "options",
    ),
  ),
  deal: { relies: ({ player, kind }) => [player ? ["players", player, "hand", kind] : ["round"]] },
  move_item: { relies: ({ item }) => whereabouts(item) },
  show: fromView(({ item, system }) => [...whereabouts(item), ["systems", system, "face_down"]]),
  score: { relies: ({ player }) => [["players", player, "vp"]] },
  play_item: fromView(({ item }) => [...MOMENT, ["items", item, "holder"]]),
  discard_item: {
    relies: ({ player, item }) => [
      ["items", item, "holder"],
      ["players", player, "hand"],
    ],
  },
  give_goods: fromView(() => [["round"]]),
  add_modifier: fromView(({ lasts, player }) => {
    if (lasts === "roll") return [...MOMENT, ["dice", "tally", player]];
    return lasts === "game" ? [] : lasts === "round" ? [["round"]] : MOMENT;
  }),
  drop_modifier: { relies: ({ modifier }) => [["modifiers", `${modifier}`]] },
  post_news: { relies: nothing },
  message: { relies: nothing },
  write_notes: { relies: ({ player }) => [["players", player, "notes"]] },
  end_game: {
    ...fromView((_: object, { seats }) => [["over"], ...seats.map((id) => ["players", id, "vp"])]),
    grave: () => warnings("end_game"),
  },

  open_game: { ...step(["systems"]), grave: () => warnings("open_game") },
  reveal_seed: { ...step(["winner"]), grave: () => warnings("reveal_seed") },
  set_mail_rules: fromView(() => [["rules"]]),
  proceed: step(),
  end_action: step(["waiting"]),
  request_roll: step(),
  withdraw_request: fromView(({ request }) =>
    under(["dice", "requests", `${request}`], "open", "rolls"),
  ),
  roll: fromView(({ request, player }) => [
    ["dice", "requests", `${request}`, "open"],
    ["dice", "requests", `${request}`, "dice", player],
    ["dice", "requests", `${request}`, "rolls", player],
  ]),
  pick_seat: answer(),
  pick_race: answer(),
  keep_race: answer(),
  bid_position: answer(["setup", "flags"]),
  bid_speaker: answer(["setup", "speaker_bid"]),
  pick_strategy: answer(),
  play_strategy: action,
  card_action: action,
  pass: action,
  activate: action,
  transfer: action,
  secondary: answer(),
  move_units: answer(["systems"]),
  announce_retreat: answer(["action", "battle", "odds"]),
  take_losses: answer(),
  land: fromView(({ player, planets = {} }, view) => [
    ...MOMENT,
    offer(view, player, "land"),
    ...Object.keys(planets).flatMap((id) => under(["planets", id], "owner", "units")),
  ]),
  // A gift of goods changes the offer, but not the bill.
  produce: fromView(({ player }, view) => [
    ...MOMENT,
    ...under(offer(view, player, "produce"), "systems", "planets"),
    ["players", player, "units"],
  ]),
  claim: answer(),
  redistribute: answer(),
};
