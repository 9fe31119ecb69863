// The commands that define, deal, move, play and score items.
#include "ruleset.h"

#define THE_ITEM {"item", FIELD_ID, "The item.", .of = "item"}

static bool run_define_item(Step *step) {
  Game *game = step->game;
  int index = tw_named(step, AN_ITEM, "item");
  if (index == NONE && game->item_count == MAX_ITEMS)
    return refuse(step, "no_room", "A game holds at most %d items.", MAX_ITEMS);
  Item *item =
      index == NONE ? tw_new_item(game, get_text(step->command, "item")) : &game->items[index];
  tw_read_item(step->home, item, step->command);
  bool known = item->open || tw_is_listed(item);
  tw_name_item((known ? tw_tell : tw_whisper)(step, "item_defined", NONE), item);
  return true;
}

const Command tw_define_item = {
    "define_item", "Adds a race, a technology or a card to its deck, or rewrites one.", "T1",
    .fields = (const Field[]){{"item", FIELD_ID, "A new or an existing id."}, ITEM_FIELDS, {0}},
    .run = run_define_item};

static void tell_moved(Step *step, const Item *item, int player, bool known) {
  const Game *game = step->game;
  Value *event = tw_name_item((known ? tw_tell : tw_whisper)(step, "item_moved", player), item);
  put_text(event, "to", tw_item_places[item->place]);
  if (!item->open) return;
  tw_put_id(event, "planet", game, A_PLANET, item->planet);
  tw_put_id(event, "system", game, A_SYSTEM, item->system);
}

static bool run_deal(Step *step) {
  Game *game = step->game;
  int kind = text_index(tw_item_kinds, get_text(step->command, "kind"));
  int player = tw_named(step, A_PLAYER, "player");
  for (int64_t count = get_int(step->command, "count", 1); count > 0; count--) {
    int item = player == NONE ? tw_draw(step, kind, NONE) : tw_deal(step, kind, player);
    if (item == NONE) return refuse(step, "deck_empty", "That deck has too few left.");
    if (player != NONE) continue;
    tw_place_item(game, item, ON_TABLE, NONE, true);
    tell_moved(step, &game->items[item], NONE, true);
  }
  return true;
}

static const Field deal_fields[] = {
    {"kind", FIELD_CHOICE, "Which deck.", .choices = tw_item_kinds},
    {"player", FIELD_ID, "To whom; or else face up onto the table.", true, .of = "player"},
    {"count", FIELD_INT, "How many (1).", true, .min = 1, .max = 10},
    {0}};

const Command tw_deal_items = {"deal", "Deals items at random, in secret where they are secret.",
                               "T1", .fields = deal_fields, .run = run_deal};

static bool run_move_item(Step *step) {
  Game *game = step->game;
  int index = tw_named(step, AN_ITEM, "item"), player = tw_named(step, A_PLAYER, "player");
  int place = text_index(tw_item_places, get_text(step->command, "to"));
  int planet = tw_named(step, A_PLANET, "planet"), system = tw_named(step, A_SYSTEM, "system");
  Item *item = &game->items[index];
  if (place == IN_HAND && player == NONE)
    return problem_fault(step->problem, "player", "missing", "Say whose hand it goes to.");
  if (system != NONE && (planet != NONE || place != ON_TABLE || item->kind != MARKER))
    return refuse(step, "wrong_place", "Only a marker lies in space, and then on no planet.");
  bool shown = place == ON_TABLE  ? planet == NONE && system == NONE
               : place == IN_HAND ? !tw_is_secret(item)
                                  : item->open;
  bool open = place != IN_DECK && get_bool(step->command, "open", shown);
  if (place == IN_HAND) {
    tw_give_item(step, index, player, open);
    return true;
  }
  bool known = open || item->open || item->kind == TECHNOLOGY;
  if (player == NONE || !item->gained_by[player]) player = item->holder;
  if (player != NONE && place == IN_DECK) item->gained_by[player] = false;
  tw_place_item(game, index, place, NONE, open);
  if (place == ON_TABLE) item->planet = planet;
  item->system = system;
  tell_moved(step, item, player, known);
  return true;
}

static const Field move_item_fields[] = {
    THE_ITEM,
    {"to", FIELD_CHOICE, "Where it goes.", .choices = tw_item_places},
    {"player", FIELD_ID, "Whose hand; or, with the deck, who loses a technology.", true,
     .of = "player"},
    {"open", FIELD_BOOL, "Whether everybody sees it; by default, as suits its kind.", true},
    {"planet", FIELD_ID, "With the table: the planet that it lies on.", true, .of = "planet"},
    {"system", FIELD_ID, "Or, for a marker, the system in whose space it lies.", true,
     .of = "system"},
    {0}};

const Command tw_move_item = {"move_item", "Gives, reveals, places or discards one item.", "T1",
                              .fields = move_item_fields, .run = run_move_item};

static bool run_show(Step *step) {
  Game *game = step->game;
  int player = tw_named(step, A_PLAYER, "player");
  int item = tw_named(step, AN_ITEM, "item"), system = tw_named(step, A_SYSTEM, "system");
  if ((item == NONE) == (system == NONE))
    return problem_fault(step->problem, "item", "item_or_system",
                         "Name either an item or a system.");
  Value *event = tw_whisper(step, "shown", player);
  tw_put_id(event, "system", game, A_SYSTEM, system);
  if (item != NONE) tw_name_item(event, &game->items[item]);
  (item == NONE ? game->systems[system].seen_by : game->items[item].seen_by)[player] = true;
  return true;
}

static const Field show_fields[] = {{"player", FIELD_ID, "Who may look.", .of = "player"},
                                    {"item", FIELD_ID, "A hidden item.", true, .of = "item"},
                                    {"system", FIELD_ID, "Or a system.", true, .of = "system"},
                                    {0}};

const Command tw_show = {"show", "Lets one player look at a hidden item or a face-down system.",
                         "T1", .fields = show_fields, .run = run_show};

static bool run_score(Step *step) {
  const Game *game = step->game;
  int player = tw_named(step, A_PLAYER, "player"), item = tw_named(step, AN_ITEM, "item");
  if (!tw_holds_home(game, player))
    return refuse(step, "home_lost", "%s must hold every home planet to score.",
                  game->players[player].name);
  if (!tw_may_score(game, player, item))
    return refuse(step, "cannot_score",
                  "It must be an objective on the table or in that hand, and not scored before.");
  tw_score(step, player, item);
  return true;
}

const Command tw_score_objective = {"score", "Gives a player the VP of an objective.", "M3",
                                    .fields = (const Field[]){THE_PLAYER, THE_ITEM, {0}},
                                    .run = run_score};

// One answer for all that the player does not hold, wherever it is.
static int held_item(Step *step, bool (*fits)(const Item *item)) {
  const Game *game = step->game;
  int item = tw_named(step, AN_ITEM, "item");
  if (tw_holds_item(game, tw_named(step, A_PLAYER, "player"), item) && fits(&game->items[item]))
    return item;
  refuse(step, "not_in_hand", "That is not a card in this player's hand.");
  return NONE;
}

static bool run_play_item(Step *step) {
  int item = held_item(step, tw_is_card);
  if (item != NONE) tw_play(step, item, get_text(step->command, "note"));
  return item != NONE;
}

static const Field play_fields[] = {
    THE_PLAYER, THE_ITEM, {"note", FIELD_TEXT, "On what.", true, .max = REASON_LENGTH}, {0}};

const Command tw_play_item = {"play_item",
                              "Plays a card face up, for the GM to resolve.",
                              "T1",
                              .actor = "player",
                              .fields = play_fields,
                              .run = run_play_item};

static bool can_discard(const Item *item) {
  return tw_is_card(item) || item->kind == SECRET_OBJECTIVE;
}

static bool run_discard_item(Step *step) {
  const Game *game = step->game;
  int item = held_item(step, can_discard);
  if (item == NONE) return false;
  const Item *card = &game->items[item];
  if (!tw_is_card(card) && tw_hand_size(game, card->holder, card->kind) == 1)
    return refuse(step, "last_objective", "A player keeps one secret objective.");
  tw_discard(step, item);
  return true;
}

const Command tw_discard_item = {"discard_item",
                                 "Discards a card or a spare objective, unseen.",
                                 "M3",
                                 .actor = "player",
                                 .fields = (const Field[]){THE_PLAYER, THE_ITEM, {0}},
                                 .run = run_discard_item};
