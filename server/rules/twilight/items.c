// Named items: who holds them, who knows them, and how they are dealt and scored.
#include "rules.h"

// clang-format off
const char *const tw_item_kinds[] = {
  "race", "technology", "strategy", "action_card", "political_card", "public_objective",
  "secret_objective", "preliminary_objective", "racial_objective", "marker", "leader",
  "representative", "mercenary", "agreement", "other", NULL};
// clang-format on
const char *const tw_item_places[] = {"deck", "hand", "table", "discard", "out", NULL};

int tw_trait(const Item *item, const char *name, int fallback) {
  return within(-MAX_AMOUNT, get_int(get(item->details, "traits"), name, fallback), MAX_AMOUNT);
}

bool tw_is_objective(const Item *item) {
  return item->kind >= PUBLIC_OBJECTIVE && item->kind <= RACIAL_OBJECTIVE;
}

bool tw_is_listed(const Item *item) {
  return item->kind <= STRATEGY && item->place != OUT_OF_GAME;
}

bool tw_is_card(const Item *item) {
  return item->kind == ACTION_CARD || item->kind == POLITICAL_CARD || item->kind == OTHER_ITEM;
}

bool tw_is_secret(const Item *item) {
  return item->kind == RACE || item->kind == MARKER || tw_is_card(item) ||
         (tw_is_objective(item) && item->kind != PUBLIC_OBJECTIVE);
}

Value *tw_name_item(Value *event, const Item *item) {
  put_text(event, "item", item->id);
  put_text(event, "name", item->name);
  put_text(event, "kind", tw_item_kinds[item->kind]);
  return event;
}

bool tw_floats_in(const Item *item, int system) {
  return item->kind == MARKER && !item->open && system != NONE && item->system == system;
}

bool tw_holds_item(const Game *game, int player, int item) {
  return item != NONE && player != NONE && game->items[item].holder == player;
}

int tw_hand_size(const Game *game, int player, int kind) {
  int count = 0;
  EACH_ITEM (item, game)
    count += game->items[item].holder == player && game->items[item].kind == kind;
  return count;
}

int tw_held(const Game *game, int player, int kind) {
  EACH_ITEM (item, game)
    if (game->items[item].holder == player && game->items[item].kind == kind) return item;
  return NONE;
}

bool tw_knows_item(const Game *game, int player, int item) {
  const Item *thing = &game->items[item];
  return thing->open || (player != NONE && (thing->holder == player || thing->seen_by[player]));
}

void tw_place_item(Game *game, int item, int place, int holder, bool open) {
  Item *moved = &game->items[item];
  moved->place = place;
  moved->holder = place == IN_HAND ? holder : NONE;
  moved->open = open;
  moved->system = moved->planet = NONE;
  memset(moved->seen_by, 0, sizeof moved->seen_by);
}

static int pile(const Game *game, int kind, int place, int player, int items[MAX_ITEMS]) {
  int count = 0;
  EACH_ITEM (item, game) {
    const Item *card = &game->items[item];
    if (card->kind == kind && card->place == place && (player == NONE || !card->gained_by[player]))
      items[count++] = item;
  }
  return count;
}

// Names a draw in the step's outcome by what it was for, so that other draws may come and go.
static const char *draw_key(const Step *step, int kind, int player) {
  for (int nth = 1;; nth++) {
    const char *key = arena_format(step->arena, "%s %d %d", tw_item_kinds[kind], player, nth);
    if (!get(step->outcome, key)) return key;
  }
}

int tw_draw(Step *step, int kind, int player) {
  Game *game = step->game;
  int deck[MAX_ITEMS], count = pile(game, kind, IN_DECK, player, deck), drawn = NONE;
  if (!count) {
    count = pile(game, kind, DISCARDED, player, deck);
    for (int i = 0; i < count; i++) tw_place_item(game, deck[i], IN_DECK, NONE, false);
  }
  if (!count) return NONE;
  const char *key = draw_key(step, kind, player);
  int before = tw_index(game, AN_ITEM, get_text(step->recorded, key));
  // The die is drawn even if it is not used, so that those after it keep their places.
  drawn = deck[roll(step, count) - 1];
  for (int i = 0; i < count; i++)
    if (deck[i] == before) drawn = before;
  put_text(step->outcome, key, game->items[drawn].id);
  return drawn;
}

void tw_apply_item(Game *game, int player, int item) {
  tw_change_values(game->players[player].changes, get(game->items[item].details, "changes"));
}

Value *tw_give_item(Step *step, int item, int player, bool open) {
  Game *game = step->game;
  Item *given = &game->items[item];
  if (given->kind == TECHNOLOGY)
    given->gained_by[player] = open = true;
  else
    tw_place_item(game, item, IN_HAND, player, open);
  if (open && given->kind <= TECHNOLOGY) tw_apply_item(game, player, item);
  return tw_name_item((open ? tw_tell : tw_whisper)(step, "item_given", player), given);
}

int tw_deal(Step *step, int kind, int player) {
  const Game *game = step->game;
  int item = tw_draw(step, kind, player);
  if (item != NONE) tw_give_item(step, item, player, !tw_is_secret(&game->items[item]));
  return item;
}

void tw_discard(Step *step, int item) {
  Game *game = step->game;
  const Item *card = &game->items[item];
  tw_name_item((card->open ? tw_tell : tw_whisper)(step, "item_discarded", card->holder), card);
  tw_place_item(game, item, DISCARDED, NONE, card->open);
}

void tw_play(Step *step, int item, const char *note) {
  Game *game = step->game;
  const Item *card = &game->items[item];
  put_text(tw_name_item(tw_tell(step, "item_played", card->holder), card), "note", note);
  tw_place_item(game, item, tw_is_card(card) ? DISCARDED : IN_HAND, card->holder, true);
}

bool tw_may_score(const Game *game, int player, int item) {
  const Item *objective = &game->items[item];
  bool on_offer = objective->holder == player || (objective->place == ON_TABLE && objective->open &&
                                                  objective->kind == PUBLIC_OBJECTIVE);
  return tw_is_objective(objective) && on_offer && !objective->gained_by[player] &&
         tw_holds_home(game, player);
}

void tw_score(Step *step, int player, int item) {
  Game *game = step->game;
  Item *objective = &game->items[item];
  tw_place_item(game, item, ON_TABLE, NONE, true);
  objective->gained_by[player] = true;
  tw_gain(&game->players[player].vp, objective->value);
  put_int(tw_name_item(tw_tell(step, "scored", player), objective), "vp", objective->value);
  if (game->variant->scored) game->variant->scored(step, player, item);
}
