// Battle modifiers: how the GM applies a card or an ability to a player's dice.
#include "ruleset.h"

const char *const tw_theatres[] = {"space", "ground", "pds", NULL};
const char *const tw_durations[] = {"roll", "battle", "round", "game", NULL};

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
