// The forum variant, as the ruleset sees it.
#include "variant.h"
#include "vega/summons.h"

#include "forum.h"

enum { DEFAULT_GOAL = 14 };

// clang-format off
#define RULES_FIELDS \
  {"early_wishes", FIELD_BOOL, \
   "Wishes go with the trade phase's orders, and only turn 1 has a strategy phase (false).", true}, \
  {"annex_influence", FIELD_INT, "What annexing costs, with 1 CC (4).", true, .max = MAX_STAT}, \
  {"steal_influence", FIELD_INT, "What stealing costs, with 1 CC (8).", true, .max = MAX_STAT}
// clang-format on

const Field tw_forum_fields[] = {
    {"speaker", FIELD_ID, "The first speaker (the first player).", true},
    SEALED_SETTINGS,
    RULES_FIELDS,
    {0}};

static bool run_set_rules(Step *step) {
  bool early = forum_wishes_early(step->game);
  if (forum_of(step->game)->phase == TRADING &&
      get_bool(step->command, "early_wishes", early) != early)
    return refuse(step, "wrong_phase",
                  "The trade phase's orders are being written. Change it in another phase.");
  return tw_set_rules(step);
}

const Command forum_set_rules = {"set_forum_rules", "Changes the settings of a game on a forum.",
                                 "F1", .fields = (const Field[]){RULES_FIELDS, {0}},
                                 .run = run_set_rules};

#define TO(what) REFERENCE, .kind = (what)
#define EACH_TO(what) ARRAY, ITEM(int, TO(what))

static const Slot treaty_slots[] = {
    SLOT(Treaty, players, ARRAY, ITEM(int, TO(A_PLAYER), .required = true)),
    SLOT(Treaty, agreements, ARRAY, ITEM(int, TO(AN_ITEM), .required = true)),
    {0}};

static const Slot invasion_slots[] = {
    SLOT(Invasion, system, TO(A_SYSTEM)), SLOT(Invasion, planet, TO(A_PLANET)), {0}};

static const Slot race_slots[] = {SLOT(Race, dead, FLAG),
                                  SLOT(Race, silenced, FLAG),
                                  SLOT(Race, invasion, PART, .slots = invasion_slots),
                                  SLOT(Race, raised, ARRAY, ITEM(int, NUMBER, .max = 4)),
                                  {0}};

static const Slot slots[] = {
    SLOT(Forum, sealed, PART, .slots = sealed_slots),
    SLOT(Forum, phase, WORD, .words = forum_phases, .required = true),
    SLOT(Forum, after_final, WORD, .words = forum_phases, .required = true),
    SLOT(Forum, holders, EACH_TO(A_PLAYER)),
    SLOT(Forum, bonus, ARRAY, ITEM(int, NUMBER, .max = MAX_AMOUNT)),
    SLOT(Forum, closed, EACH_TO(A_SYSTEM)),
    SLOT(Forum, closed_before, EACH_TO(A_SYSTEM)),
    SLOT(Forum, readiness, TO(A_SYSTEM)),
    SLOT(Forum, readiness_moved, FLAG),
    SLOT(Forum, guild_head, TO(A_PLAYER)),
    SLOT(Forum, bill, TO(AN_ITEM)),
    SLOT(Forum, tied, ARRAY, ITEM(bool, FLAG)),
    SLOT(Forum, wished, FLAG),
    SLOT(Forum, wishes, ARRAY, ITEM(const Value *, TREE)),
    SLOT(Forum, done, NUMBER, .max = (int64_t)MAX_PLAYERS * MAX_ORDERS),
    SLOT(Forum, halted_for, TO(A_PLAYER)),
    SLOT(Forum, halted, ARRAY, ITEM(Stack, CUSTOM, STACK_SLOT)),
    SLOT(Forum, halted_people, ARRAY, ITEM(bool, FLAG)),
    SLOT(Forum, first_owners, EACH_TO(A_PLAYER)),
    SLOT(Forum, idle, ARRAY, ITEM(bool, FLAG)),
    SLOT(Forum, spied, ARRAY, ITEM(bool, FLAG)),
    SLOT(Forum, captors, EACH_TO(A_PLAYER)),
    SLOT(Forum, aboard, ARRAY, ITEM(int, WORD, .words = tw_unit_names)),
    SLOT(Forum, treaties, ARRAY, ITEM(Treaty, PART, .slots = treaty_slots),
         COUNTED_BY(Forum, treaty_count)),
    SLOT(Forum, races, ARRAY, ITEM(Race, PART, .slots = race_slots)),
    SLOT(Forum, final_turn, NUMBER, .max = INT32_MAX / 2),
    SLOT(Forum, final_fleet, CUSTOM, STACK_SLOT),
    {0}};

// The blank state has no round of orders, which `sealed_slots` do not allow, so it is made here.
static void blank(Game *game, Arena *home, const Value *settings) {
  Value *saved = value_map(home);
  put_int(put_map(saved, "sealed"), "round", 1);
  tw_load_variant(home, game, tw_forum.name, saved);
  sealed_setup(&forum_of(game)->sealed, settings);
}

static void check_start(const Game *game, int player, Value *faults) {
  if (game->players[player].home == NONE || !forum_count_planets(game, player))
    fault_add(faults, arena_format(faults->arena, "players[%d].home", player), "missing",
              "On a forum, every player starts with a home system and a planet.");
  if (tw_hand_size(game, player, SECRET_OBJECTIVE) > MAX_SECRETS)
    fault_add(faults, "items", "bad_count", "%s holds more than %d secret objectives.",
              game->players[player].name, MAX_SECRETS);
}

static void setup(Game *game, Arena *home, const Value *file, Value *faults) {
  const Value *settings = get(file, "forum");
  blank(game, home, settings);
  game->goal = (int)get_int(get(file, "settings"), "goal", DEFAULT_GOAL);
  game->board_fixed = true;
  game->speaker = get(settings, "speaker") ? forum_index(game, A_PLAYER, get(settings, "speaker"))
                                           : game->seats[0];
  if (game->speaker == NONE)
    fault_add(faults, "forum.speaker", "unknown_id", "No player has this id.");
  EACH_PLAYER (player, game) check_start(game, player, faults);
  forum_price_objectives(game);
  forum_settle_people(game);
  forum_begin_turn(game);
}

static void copy(Arena *home, Game *game) {
  Forum *forum = forum_of(game);
  sealed_copy(home, &forum->sealed);
  for (int player = 0; player < MAX_PLAYERS; player++)
    forum->wishes[player] = value_copy(home, forum->wishes[player]);
}

static void forget(Game *game, int player) {
  sealed_forget(&forum_of(game)->sealed, player);
  EACH_PLAYER (other, game)
    if (other != player) forum_of(game)->wishes[other] = NULL;
}

static bool are_well_formed(Arena *arena, const Game *game, const Value *orders) {
  Value *faults = value_list(arena);
  orders_check_fields(&forum_order_field, MAX_ORDERS, orders, (Lookup){tw_exists, game}, faults);
  if (!value_count(faults)) forum_check_form(orders, faults);
  return !value_count(faults);
}

static const char *check(Arena *arena, const Game *game) {
  const Forum *forum = forum_of(game);
  if (game->round < 1) return "The first turn has not begun.";
  if (forum->done && forum->phase != MOVEMENT) return "Only the movement can be stopped.";
  for (int seat = 0; seat < MAX_SEATS; seat++) {
    const Value *orders = forum->sealed.orders[seat];
    if (orders && (seat >= game->player_count || !are_well_formed(arena, game, orders)))
      return "A list of orders is misshapen.";
  }
  EACH_PLAYER (player, game) {
    if (game->players[player].home == NONE) return "A player has no home.";
    if (forum->wishes[player] && !are_well_formed(arena, game, forum->wishes[player]))
      return "A list of wishes is misshapen.";
  }
  EACH_STRATEGY (strategy)
    for (int other = 1; other < strategy; other++)
      if (holds_strategy(game, forum->holders[other], strategy))
        return "A player has two strategies.";
  for (int i = 0; i < forum->treaty_count; i++) {
    const int *pair = forum->treaties[i].players;
    if (pair[0] == pair[1] || forum_treaty(game, pair[0], pair[1]) != i)
      return "Two players share more than one treaty.";
  }
  return NULL;
}

// Claims that only the GM can judge keep the phase from resolving by itself.
static Seats seats_for_timers(const Game *game) {
  return forum_rulings(game, NULL) ? (Seats){0} : forum_seats(game);
}

static int64_t next_due(const Game *game) {
  Seats seats = seats_for_timers(game);
  return sealed_next_due(&forum_of(game)->sealed, &seats);
}

static Value *due(Arena *arena, const Game *game, int64_t now_ms) {
  Seats seats = seats_for_timers(game);
  return sealed_due(arena, &forum_of(game)->sealed, &seats, now_ms);
}

static void summonses(Herald *herald, const Game *game) {
  const Sealed *sealed = &forum_of(game)->sealed;
  Seats seats = forum_seats(game);
  herald->unit = arena_format(herald->list->arena, "turn_%s", forum_phases[forum_of(game)->phase]);
  herald->number = game->round;
  sealed_summonses(herald, sealed, &seats, !herald->openly && !seats_for_timers(game).count);
}

static void postpone(Step *step) {
  sealed_postpone(&forum_of(step->game)->sealed);
}

const Variant tw_forum = {.name = "forum",
                          .commands = (const Command *const[]){FORUM_COMMANDS, NULL},
                          .set_rules = &forum_set_rules,
                          .tank_shots = 2,
                          .size = sizeof(Forum),
                          .slots = slots,
                          .setup = setup,
                          .show_public = forum_show_public,
                          .show_private = forum_show_private,
                          .forget = forget,
                          .summonses = summonses,
                          .check = check,
                          .bot = forum_bot,
                          .copy = copy,
                          .furnish = forum_furnish,
                          .admit = forum_admit,
                          .settle = forum_settle,
                          .scored = forum_scored,
                          .next_due = next_due,
                          .due = due,
                          .postpone = postpone};
