// The GM's hand on the players: accounts, names, unit values, the table and the end. Also gifts of
// goods.
#include "ruleset.h"

static const char *const accounts[] = {"goods",       "vp", "counters", "strategy_counters",
                                       "fleet_limit", NULL};

static bool run_adjust(Step *step) {
  Game *game = step->game;
  int index = tw_named(step, A_PLAYER, "player"), by = (int)get_int(step->command, "by", 0);
  Player *player = &game->players[index];
  const char *name = get_text(step->command, "account");
  int *all[] = {&player->goods, &player->vp, &player->counters, &player->strategy_counters,
                &player->fleet_limit};
  int *account = all[text_index(accounts, name)];
  if (!by) return problem_fault(step->problem, "by", "zero", "It must not be 0.");
  if (*account + by < 0)
    return refuse(step, "not_enough", "%s has only %d.", player->name, *account);
  tw_gain(account, by);
  Value *event = tw_tell(step, "adjusted", index);
  put_text(event, "what", name);
  put_int(event, "by", by);
  put_text(event, "reason", get_text(step->command, "reason"));
  return true;
}

static const Field adjust_fields[] = {
    {"player", FIELD_ID, "Whose.", .of = "player"},
    {"account", FIELD_CHOICE, "What.", .choices = accounts},
    {"by", FIELD_INT, "How much more, or less.", .min = -999, .max = 999},
    WHY,
    {0}};

const Command tw_adjust = {"adjust", "Changes a player's goods, VP, counters or fleet limit.", "T1",
                           .fields = adjust_fields, .run = run_adjust};

static bool run_set_player(Step *step) {
  Game *game = step->game;
  int index = tw_named(step, A_PLAYER, "player");
  Player *player = &game->players[index];
  const char *name = get_text(step->command, "name"), *colour = get_text(step->command, "colour");
  if (name) text_set(player->name, sizeof player->name, name);
  if (colour) text_set(player->colour, sizeof player->colour, colour);
  tw_tell(step, "player_set", index);
  return true;
}

static const Field set_player_fields[] = {
    {"player", FIELD_ID, "Whom.", .of = "player"},
    {"name", FIELD_TEXT, "Their name.", true, .min = 1, .max = NAME_LENGTH},
    {"colour", FIELD_COLOUR, "As #rrggbb.", true},
    {0}};

const Command tw_set_player = {
    "set_player",         "Changes a player's name or colour.", "T1",
    .after_finish = true, .fields = set_player_fields,          .run = run_set_player};

static bool run_give_goods(Step *step) {
  Game *game = step->game;
  int from = tw_named(step, A_PLAYER, "player"), to = tw_named(step, A_PLAYER, "to");
  int goods = (int)get_int(step->command, "goods", 0);
  if (from == to)
    return problem_fault(step->problem, "to", "oneself", "It must be another player.");
  if (!game->round) return refuse(step, "not_begun", "Goods change hands once the set-up is over.");
  if (game->players[from].goods < goods)
    return refuse(step, "not_enough", "%s has only %d.", game->players[from].name,
                  game->players[from].goods);
  tw_gain(&game->players[from].goods, -goods);
  tw_gain(&game->players[to].goods, goods);
  Value *event = tw_tell(step, "goods_given", from);
  tw_put_id(event, "to", game, A_PLAYER, to);
  put_int(event, "goods", goods);
  return true;
}

static const Field give_goods_fields[] = {
    THE_PLAYER,
    {"to", FIELD_ID, "Who receives them.", .of = "player"},
    {"goods", FIELD_INT, "How many.", .min = 1, .max = MAX_AMOUNT},
    {0}};

const Command tw_give_goods = {"give_goods",
                               "Gives trade goods to another player.",
                               "T1",
                               .actor = "player",
                               .fields = give_goods_fields,
                               .run = run_give_goods};

static bool run_set_values(Step *step) {
  Game *game = step->game;
  int player = tw_named(step, A_PLAYER, "player");
  UnitValues *values = player == NONE ? game->units : game->players[player].changes;
  if (get_bool(step->command, "reset", false)) {
    if (player == NONE)
      tw_restore_values(game);
    else
      tw_unchange_values(values);
  }
  tw_change_values(values, get(step->command, "changes"));
  Value *event = tw_tell(step, "values_set", player);
  put(event, "changes", get(step->command, "changes"));
  put_text(event, "reason", get_text(step->command, "reason"));
  return true;
}

static const Field set_values_fields[] = {
    {"player", FIELD_ID, "For this player; or else for all.", true, .of = "player"},
    {"changes", FIELD_RECORD, "The new values, by unit.", .fields = tw_changes_fields},
    {"reset", FIELD_BOOL, "First drop the player's changes, or restore T1's values.", true},
    WHY,
    {0}};

const Command tw_set_values = {"set_values", "Changes the values of units.", "T1",
                               .fields = set_values_fields, .run = run_set_values};

static bool run_set_table(Step *step) {
  Game *game = step->game;
  if (get(step->command, "speaker")) game->speaker = tw_named(step, A_PLAYER, "speaker");
  game->reversed = get_bool(step->command, "reversed", game->reversed);
  game->goal = (int)get_int(step->command, "goal", game->goal);
  Value *event = announce(step, "table_set");
  FOR_EACH (field, step->command)
    if (!text_is(field->key, "type")) put(event, field->key, field->value);
  return true;
}

static const Field set_table_fields[] = {
    {"speaker", FIELD_ID, "The new speaker.", true, .of = "player"},
    {"reversed", FIELD_BOOL, "Picks and secondary abilities go counter-clockwise.", true},
    {"goal", FIELD_INT, "The VP that win.", true, .min = 1, .max = MAX_STAT},
    {0}};

const Command tw_set_table = {"set_table", "Names the speaker, the direction of picks or the goal.",
                              "M3", .fields = set_table_fields, .run = run_set_table};

bool tw_set_rules(Step *step) {
  tw_read_rules(step->home, step->game, step->command);
  Value *rules = put_map(announce(step, "rules_set"), "rules");
  FOR_EACH (field, step->command)
    if (!text_is(field->key, "type")) put(rules, field->key, field->value);
  return true;
}

static bool run_end_game(Step *step) {
  const Game *game = step->game;
  if (game->over) return refuse(step, "stale", "The game is over already.");
  tw_end(step, tw_named(step, A_PLAYER, "winner"));
  return true;
}

const Command tw_end_game = {
    "end_game", "Ends the game, with or without a winner.", "T1",
    .fields = (const Field[]){{"winner", FIELD_ID, "Who has won.", true, .of = "player"}, {0}},
    .run = run_end_game};
