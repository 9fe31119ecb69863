// Ids, seats, accounts and the end of the game.
#include "ruleset.h"

// Finding a name takes the longer the more there are, so the dice of an absurd battle go by
// position.
enum { MAX_NAMED_DICE = 4000 };

static const char *const kind_names[] = {"player", "system", "planet", "item", NULL};

static int count_of(const Game *game, int kind) {
  const int counts[] = {game->player_count, game->system_count, game->planet_count,
                        game->item_count};
  return counts[kind];
}

const char *tw_id(const Game *game, int kind, int index) {
  if (index == NONE) return NULL;
  switch (kind) {
  case A_PLAYER: return game->players[index].id;
  case A_SYSTEM: return game->systems[index].id;
  case A_PLANET: return game->planets[index].id;
  default: return game->items[index].id;
  }
}

int tw_index(const Game *game, int kind, const char *id) {
  for (int index = 0, count = id ? count_of(game, kind) : 0; index < count; index++)
    if (text_is(tw_id(game, kind, index), id)) return index;
  return NONE;
}

int tw_named(const Step *step, int kind, const char *field) {
  return tw_index(step->game, kind, get_text(step->command, field));
}

bool tw_exists(const void *data, const char *kind_name, const char *id) {
  const Game *game = data;
  int kind = text_index(kind_names, kind_name);
  int index = kind == NONE ? NONE : tw_index(game, kind, id);
  return index != NONE && (kind != A_PLANET || !game->planets[index].removed);
}

Value *tw_players(Arena *arena, const void *data) {
  const Game *game = data;
  Value *players = value_list(arena);
  EACH_PLAYER (player, game) push_text(players, game->players[player].id);
  return players;
}

void tw_put_id(Value *map, const char *key, const Game *game, int kind, int index) {
  put_text(map, key, tw_id(game, kind, index));
}

void tw_put_players(Value *map, const char *key, const Game *game, const bool *flags) {
  Value *list = NULL;
  EACH_PLAYER (player, game) {
    if (!flags[player]) continue;
    if (!list) list = put_list(map, key);
    push_text(list, game->players[player].id);
  }
}

int tw_seat_after(const Game *game, int player, int seats) {
  int count = game->player_count;
  for (int seat = 0; seat < count; seat++)
    if (game->seats[seat] == player) return game->seats[(seat + count + seats % count) % count];
  return game->seats[0];
}

int tw_viewer(const Game *game, Viewer viewer) {
  return viewer.role == ROLE_PLAYER ? tw_index(game, A_PLAYER, viewer.id) : NONE;
}

Value *tw_tell(Step *step, const char *type, int player) {
  Value *event = announce(step, type);
  tw_put_id(event, "player", step->game, A_PLAYER, player);
  return event;
}

Value *tw_whisper(Step *step, const char *type, int player) {
  Value *event = announce_secret(step, type);
  tw_put_id(event, "player", step->game, A_PLAYER, player);
  if (player != NONE) confide(event, tw_id(step->game, A_PLAYER, player));
  return event;
}

void tw_gain(int *account, int by) {
  *account = within(0, (int64_t)*account + by, MAX_AMOUNT);
}

int tw_roll(Step *step, int sides, const char *format, ...) {
  if (value_count(get(step->outcome, "named")) >= MAX_NAMED_DICE) return roll(step, sides);
  va_list arguments;
  va_start(arguments, format);
  const char *purpose = arena_vformat(step->arena, format, arguments), *name = purpose;
  va_end(arguments);
  for (int nth = 2; get(get(step->outcome, "named"), name); nth++)
    name = arena_format(step->arena, "%s #%d", purpose, nth);
  return roll_named(step, name, sides);
}

void tw_end(Step *step, int winner) {
  Game *game = step->game;
  game->over = true;
  game->winner = winner;
  tw_tell(step, "game_over", winner);
  if (game->variant->end)
    game->variant->end(step);
  else
    finish_campaign(step);
}

BotMove tw_bot_move(Arena *arena, const Game *game, const char *type, int player) {
  const char *id = tw_id(game, A_PLAYER, player);
  BotMove move = bot_move(command_new(arena, type), id);
  put_text(move.command, "player", id);
  return move;
}

const Member *tw_bot_any(const Value *choices, Dice dice) {
  return value_count(choices) ? &choices->members[dice_below(dice, choices->count)] : NULL;
}
