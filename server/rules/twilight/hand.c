// The GM's hand on the players: accounts, unit values, modifiers and the end. Also gifts of goods.
#include "ruleset.h"

const char *const tw_theatres[] = {"space", "ground", "pds", NULL};
const char *const tw_durations[] = {"roll", "battle", "round", "game", NULL};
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
  if (!by) return problem_invalid(step->problem, "by", "It must not be 0.");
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

static bool run_give_goods(Step *step) {
  Game *game = step->game;
  int from = tw_named(step, A_PLAYER, "player"), to = tw_named(step, A_PLAYER, "to");
  int goods = (int)get_int(step->command, "goods", 0);
  if (from == to) return problem_invalid(step->problem, "to", "It must be another player.");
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
    {"reversed", FIELD_BOOL, "Strategies are picked counter-clockwise.", true},
    {"goal", FIELD_INT, "The VP that win.", true, .min = 1, .max = MAX_STAT},
    {0}};

const Command tw_set_table = {"set_table", "Names the speaker, the direction of picks or the goal.",
                              "M3", .fields = set_table_fields, .run = run_set_table};

void tw_put_modifier(Value *map, const Game *game, const Modifier *modifier) {
  tw_put_id(map, "player", game, A_PLAYER, modifier->player);
  put_int(map, "by", modifier->by);
  if (modifier->unit != NONE) put_text(map, "unit", tw_unit_names[modifier->unit]);
  if (modifier->theatre != NONE) put_text(map, "theatre", tw_theatres[modifier->theatre]);
  tw_put_id(map, "system", game, A_SYSTEM, modifier->system);
  put_text(map, "lasts", tw_durations[modifier->lasts]);
  put_text(map, "reason", modifier->reason);
}

static int chosen(const Step *step, const char *field, const char *const *words) {
  const char *word = get_text(step->command, field);
  return word ? text_index(words, word) : NONE;
}

static bool run_add_modifier(Step *step) {
  Game *game = step->game;
  if (game->modifier_count == MAX_MODIFIERS)
    return refuse(step, "no_room", "At most %d modifiers hold at once.", MAX_MODIFIERS);
  Modifier *modifier = &game->modifiers[game->modifier_count++];
  *modifier = (Modifier){++game->modifiers_made,
                         tw_named(step, A_PLAYER, "player"),
                         (int)get_int(step->command, "by", 0),
                         chosen(step, "unit", tw_unit_names),
                         chosen(step, "theatre", tw_theatres),
                         tw_named(step, A_SYSTEM, "system"),
                         chosen(step, "lasts", tw_durations)};
  text_set(modifier->reason, sizeof modifier->reason, get_text(step->command, "reason"));
  tw_put_modifier(announce(step, "modifier_added"), game, modifier);
  return true;
}

static const Field add_modifier_fields[] = {
    {"player", FIELD_ID, "Whose dice.", .of = "player"},
    {"by", FIELD_INT, "Added to each.", .min = -D10, .max = D10},
    {"unit", FIELD_CHOICE, "Only this kind's.", true, .choices = tw_unit_names},
    {"theatre", FIELD_CHOICE, "Only in space, on the ground or for PDS.", true,
     .choices = tw_theatres},
    {"system", FIELD_ID, "Only in this system.", true, .of = "system"},
    {"lasts", FIELD_CHOICE, "For the next roll or battle, the round or the game.",
     .choices = tw_durations},
    {"reason", FIELD_TEXT, "The card or ability.", .min = 1, .max = NAME_LENGTH},
    {0}};

const Command tw_add_modifier = {"add_modifier", "Adds a battle modifier to a player's dice.", "T1",
                                 .fields = add_modifier_fields, .run = run_add_modifier};

static void remove_modifier(Game *game, int index) {
  Modifier *modifier = &game->modifiers[index];
  memmove(modifier, modifier + 1, (--game->modifier_count - index) * sizeof *modifier);
}

void tw_expire_modifiers(Game *game, int lasts, int player) {
  for (int i = game->modifier_count - 1; i >= 0; i--)
    if (game->modifiers[i].lasts <= lasts &&
        (player == NONE || game->modifiers[i].player == player))
      remove_modifier(game, i);
}

bool tw_modifies(const Modifier *modifier, int player, int theatre, int system) {
  return modifier->player == player &&
         (modifier->theatre == NONE || modifier->theatre == theatre) &&
         (modifier->system == NONE || modifier->system == system);
}

void tw_spend_modifiers(Game *game, int lasts, int player, int theatre, int system) {
  for (int i = game->modifier_count - 1; i >= 0; i--)
    if (game->modifiers[i].lasts <= lasts &&
        tw_modifies(&game->modifiers[i], player, theatre, system))
      remove_modifier(game, i);
}

static bool run_drop_modifier(Step *step) {
  Game *game = step->game;
  for (int i = 0; i < game->modifier_count; i++) {
    if (game->modifiers[i].number != get_int(step->command, "modifier", 0)) continue;
    tw_put_modifier(announce(step, "modifier_dropped"), game, &game->modifiers[i]);
    remove_modifier(game, i);
    return true;
  }
  return refuse(step, "stale", "No such modifier holds any more.");
}

const Command tw_drop_modifier = {
    "drop_modifier", "Ends a battle modifier.", "T1",
    .fields =
        (const Field[]){{"modifier", FIELD_INT, "Its number.", .min = 1, .max = MAX_AMOUNT}, {0}},
    .run = run_drop_modifier};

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
