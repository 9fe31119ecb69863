// What bots do at a battle's table: refuse it or gather contingents, begin, play for about
// `battle_s` or an hour, fill in the sheet, and have the referee confirm it.
#include "bot.h"

enum { SET_UP_MINUTES = 6, COMMS_MINUTES = 15, SHORTEST_MINUTES = 40, SPREAD_MINUTES = 45 };
enum { CONTINGENT_POINTS = 250, MAX_CONTINGENTS = 2 };

static Value *zone_command(const Bot *bot, const char *type, const Zone *zone) {
  Value *command = command_new(bot->arena, type);
  put_text(command, "zone", zone->id);
  return command;
}

// A battle always has an army of each side.
static const Army *leader_of(const Game *game, const Zone *zone, int side) {
  const Army *army = game->armies;
  while (!stands_on(game, army, zone) || army->alliance != side) army++;
  return army;
}

static const Army *comms_user(const Game *game, const Zone *zone) {
  int side = side_among(zone, game->planets[zone->planet].comms_holders);
  return side == NONE || zone->battle.comms_army != NONE ? NULL : leader_of(game, zone, side);
}

int64_t longest_game_ms(const Bot *bot) {
  int64_t usual_ms = bot->game->settings.battle_s * 1000;
  return usual_ms ? usual_ms * 4 / 3 : minutes(bot, SHORTEST_MINUTES + SPREAD_MINUTES);
}

// From two thirds to four thirds of `battle_s`. Bots have no memory, so the battle seeds its own.
static int64_t game_ms(const Bot *bot, const Zone *zone) {
  const Battle *battle = &zone->battle;
  int64_t usual_s = bot->game->settings.battle_s;
  if (!usual_s) return minutes(bot, SHORTEST_MINUTES + battle->number * 17 % SPREAD_MINUTES);
  uint64_t seed = (battle->begun_ms * MAX_ZONES + zone_index(bot->game, zone)) ^ battle->number;
  return (usual_s * 2 / 3 + dice_below(dice_seeded(&seed), usual_s * 2 / 3 + 1)) * 1000;
}

int64_t table_due_ms(const Bot *bot, const Zone *zone) {
  const Battle *battle = &zone->battle;
  if (!battle->fighting) return battle->opened_ms + minutes(bot, SET_UP_MINUTES);
  int64_t length_ms = game_ms(bot, zone);
  if (comms_user(bot->game, zone))
    return battle->begun_ms + smaller(length_ms, minutes(bot, COMMS_MINUTES));
  const Sheet *sheet = &battle->sheets[LATEST];
  if (sheet->by != NONE) length_ms += minutes(bot, sheet->status == SUBMITTED ? 1 : 3);
  return battle->begun_ms + length_ms;
}

// A full purse is worth saving; with nowhere to go, only an empty one is given up.
static Value *try_refusing(const Bot *bot, const Army *defender) {
  int to = first_retreat(bot->game, defender);
  if (!may_refuse_alone(bot->game, defender)) return NULL;
  if (to == SPACE)
    return defender->px == 0 && one_in(bot, 12) ? army_command(bot->arena, "extract", defender)
                                                : NULL;
  if (!one_in(bot, defender->px >= 8 ? 2 : 10)) return NULL;
  Value *command = army_command(bot->arena, "retreat", defender);
  put_text(command, "to", place_id(bot->game, to));
  return command;
}

static Value *try_reinforcing(const Bot *bot, const Zone *zone) {
  const Game *game = bot->game;
  int lent = 0;
  EACH_ARMY (army, game) lent += army->contingent.zone == zone_index(game, zone);
  const Army *army = &game->armies[dice_below(bot->dice, game->army_count)];
  if (lent >= MAX_CONTINGENTS || !is_free(game, army) || army->contingent.zone != NONE ||
      !is_side(&zone->battle, army->alliance))
    return NULL;
  return reinforce_command(bot->arena, army, zone, CONTINGENT_POINTS);
}

// The attacker says so first, so that the defender may still refuse.
static BotMove get_ready(const Bot *bot, const Zone *zone) {
  const Army *army = leader_of(bot->game, zone, zone->battle.attacker);
  if (army->ready) army = leader_of(bot->game, zone, zone->battle.defender);
  return as_commander(bot, army, army_command(bot->arena, "ready", army));
}

static BotMove set_up(const Bot *bot, const Zone *zone) {
  const Army *defender = leader_of(bot->game, zone, zone->battle.defender);
  bool decided = leader_of(bot->game, zone, zone->battle.attacker)->ready;
  Value *command = decided ? NULL : try_refusing(bot, defender);
  if (command) return as_commander(bot, defender, command);
  if (is_paced(bot)) return get_ready(bot, zone);
  command = try_reinforcing(bot, zone);
  return as_referee(command ? command : zone_command(bot, "begin", zone));
}

static int64_t mean_points(const Game *game, const Zone *zone, int side) {
  int64_t points = 0;
  EACH_ARMY_ON (army, game, zone) {
    if (army->alliance == side && !army->spectator) points += army->points;
  }
  return 1 + points / larger(1, count_fighters(game, zone, side));
}

// Between equal armies luck counts for most, then numbers and shelter; all that is scaled by the
// armies' points. Scores are round, so that draws happen.
static int64_t score_game(const Bot *bot, const Zone *zone, int side) {
  const Game *game = bot->game;
  int64_t vp = 50 * dice_below(bot->dice, 30) + 200 * count_fighters(game, zone, side);
  int64_t own = mean_points(game, zone, side);
  int64_t theirs = mean_points(game, zone, other_side(&zone->battle, side));
  vp = vp * 2 * own / (own + theirs) / 50 * 50;
  EACH_ARMY (army, game) {
    if (army->alliance == side && army->contingent.zone == zone_index(game, zone)) vp += 100;
  }
  return zone->battle.sheltered == side && zone->battle.weather != CLEAR ? vp + 150 : vp;
}

static BotMove submit_sheet(const Bot *bot, const Zone *zone) {
  const Battle *battle = &zone->battle;
  const Army *attacker = leader_of(bot->game, zone, battle->attacker);
  const Army *defender = leader_of(bot->game, zone, battle->defender);
  Value *command = zone_command(bot, "submit", zone);
  put_text(command, "army", attacker->id);
  Sheet sheet = {.concedes = NONE, .attacker_vp = score_game(bot, zone, battle->attacker)};
  sheet.defender_vp = score_game(bot, zone, battle->defender);
  put(command, "vp", sheet_vp(bot->arena, bot->game, zone, &sheet));
  if (zone->recovery) {
    int64_t first = dice_below(bot->dice, zone->recovery + 1);
    Value *recovered = put_map(command, "recovered");
    put_int(recovered, attacker->id, first);
    put_int(recovered, defender->id, zone->recovery - first);
  }
  return as_commander(bot, attacker, command);
}

static BotMove answer_sheet(const Bot *bot, const Zone *zone) {
  int author = bot->game->armies[zone->battle.sheets[LATEST].by].alliance;
  const Army *army = leader_of(bot->game, zone, other_side(&zone->battle, author));
  Value *command = zone_command(bot, one_in(bot, 10) ? "dispute" : "agree", zone);
  put_text(command, "army", army->id);
  return as_commander(bot, army, command);
}

static BotMove confirm_sheet(const Bot *bot, const Zone *zone) {
  const Game *game = bot->game;
  Table table = table_at(bot->arena, game, zone);
  Value *command = command_new(bot->arena, confirmed_by(&zone->battle.sheets[LATEST]));
  put_confirmation(command, &table, LATEST);
  int64_t left = zone->recovery;
  EACH_COMMANDER (army, &table) {
    int64_t px = smaller(due_share(&table, LATEST, army), left);
    if (px) put_int(value_branch(command, "recovered"), army->id, px);
    left -= px;
  }
  return as_referee(command);
}

static BotMove give_up(const Bot *bot, const Zone *zone) {
  Value *command = zone_command(bot, "concede", zone);
  int side = one_in(bot, 2) ? zone->battle.attacker : zone->battle.defender;
  put_text(command, "alliance", alliance_id(bot->game, side));
  put_int(command, "scored", 50 * dice_below(bot->dice, 20));
  return as_referee(command);
}

BotMove play_table(const Bot *bot, const Zone *zone) {
  const Sheet *sheet = &zone->battle.sheets[LATEST];
  if (!zone->battle.fighting) return set_up(bot, zone);
  const Army *user = comms_user(bot->game, zone);
  if (user) {
    Value *command = army_command(bot->arena, "comms", user);
    put_text(command, "use", comms_uses[dice_below(bot->dice, 4)]);
    return as_commander(bot, user, command);
  }
  if (sheet->by == NONE) return one_in(bot, 15) ? give_up(bot, zone) : submit_sheet(bot, zone);
  return sheet->status == SUBMITTED ? answer_sheet(bot, zone) : confirm_sheet(bot, zone);
}
