// V15 The referee's hand: stating what is true in the hall.
#include "rules.h"

static const Why adjustment = {"adjustment", "V15"};

// An army's adjustment is its commander's secret; stock and PP are public, and so is the reason.
static Value *announce_adjustment(Step *step, const Army *army, const Zone *zone) {
  if (army) return tell_commander(step, "adjusted", army);
  if (zone) return announce_zone(step, "adjusted", zone);
  Value *event = announce(step, "adjusted");
  put_text(event, "alliance", get_text(step->command, "alliance"));
  return event;
}

static bool run_adjust(Step *step) {
  Game *game = step->game;
  Army *army = named_army(step, "army");
  Zone *zone = named_zone(step, "zone");
  int alliance = index_of(game, ALLIANCE, get_text(step->command, "alliance"));
  int64_t by = get_int(step->command, "by", 0);
  if ((army != NULL) + (zone != NULL) + (alliance != NONE) != 1)
    return problem_fault(step->problem, "army", "one_account",
                         "Give one of `army`, `zone` and `alliance`.");
  if (by == 0) return problem_fault(step->problem, "by", "zero", "`by` must not be 0.");
  int64_t balance = army ? army->px : zone ? zone->stock : game->alliances[alliance].pp;
  if (balance + by < 0)
    return refuse(step, "not_enough_px", "Only %lld can be taken: nothing goes below 0.",
                  (long long)balance);

  const char *reason = get_text(step->command, "reason");
  Value *event = announce_adjustment(step, army, zone);
  put_int(event, "by", by);
  put_text(event, "reason", reason);
  game->books.adjusted += by;
  Value *line = army   ? credit_army(step, army, by, adjustment)
                : zone ? credit_zone(step, zone, by, adjustment)
                       : credit_alliance(step, alliance, by, adjustment);
  put_text(line, "reason", reason);
  return true;
}

// Anywhere, in or out of turn, and even out of a battle, which then goes on as after V8.
static bool run_place(Step *step) {
  const Game *game = step->game;
  Army *army = named_army(step, "army");
  int to = place_of(game, get_text(step->command, "to"));
  if (to == army->at) {
    refuse(step, "unreachable", "%s is there already.", army_title(game, army));
    step->problem->cause = "there_already";
    return false;
  }
  give_reason(step, announce_journey(step, "placed", army, to));
  if (engaged(game, army) && !leave_battle(step, army, SPACE, 0)) return false;
  return enter(step, army, to, get_bool(step->command, "take", true));
}

static void describe_army(Step *step, Army *army) {
  relabel(step, &army->name, "name");
  relabel(step, &army->commander, "commander");
  army->points = get_int(step->command, "points", army->points);
  title_armies(step->home, step->game);
}

// A new alliance has an event of its own.
static Value *army_facts(Arena *arena, const Game *game, const Army *army) {
  Value *facts = value_map(arena);
  put_text(facts, "name", label(game, army->name));
  put_text(facts, "commander", label(game, army->commander));
  put_int(facts, "points", army->points);
  return facts;
}

static bool run_set_army(Step *step) {
  Army *army = named_army(step, "army");
  int alliance = index_of(step->game, ALLIANCE, get_text(step->command, "alliance"));
  const Value *before = army_facts(step->arena, step->game, army);
  describe_army(step, army);
  Value *event = give_reason(step, announce_army(step, "army_set", army));
  spell_out(step, event, before, army_facts(step->arena, step->game, army));
  return alliance == NONE || alliance == army->alliance || change_alliance(step, army, alliance);
}

// The attackers go back with their PX, or to space where that zone is no longer safe, and those
// who were skipped in this round get their turn after all.
bool cancel_battle(Step *step, Zone *zone) {
  Game *game = step->game;
  give_reason(step, announce_end(step, zone, "cancelled", NONE));
  EACH_ARMY (army, game) {
    if (army->skipped_by == zone->battle.number && in_hall(army)) {
      army->skipped_by = 0;
      army->waiting = true;
    }
    if (!stands_on(game, army, zone) || army->alliance != zone->battle.attacker) continue;
    const Zone *origin = zone_at(game, army->came_from);
    int to = origin && held_in_peace(origin, army->alliance) ? army->came_from : SPACE;
    put_int(announce_journey(step, "placed", army, to), "battle", zone->battle.number);
    withdraw(army, to);
  }
  close_battle(game, zone);
  return true;
}

static bool run_cancel_battle(Step *step) {
  Zone *zone = named_zone(step, "zone");
  return require_battle(step, zone) && cancel_battle(step, zone);
}

// In space, and in the order from the next round.
static bool run_enlist(Step *step) {
  Game *game = step->game;
  const char *id = get_text(step->command, "army");
  if (named_army(step, "army") || text_is(id, "space"))
    return problem_fault(step->problem, "army", "duplicate_id",
                         "The id \"%s\" is taken; choose another.", id);
  if (game->army_count == MAX_ARMIES)
    return problem_fault(step->problem, "army", "too_many", "A campaign has at most %d armies.",
                         MAX_ARMIES);
  Army *army = game_add_army(step->home, game, id);
  army->alliance = index_of(game, ALLIANCE, get_text(step->command, "alliance"));
  describe_army(step, army);
  give_reason(step, announce_army(step, "enlisted", army));
  start_wait(step, army);
  return true;
}

// Its PX drop on its zone, or are written off in space.
static bool run_retire(Step *step) {
  Game *game = step->game;
  Army *army = named_army(step, "army");
  Zone *zone = zone_at(game, army->at);
  Why why = {"retirement", "V15"};
  int64_t px = army->px;
  give_reason(step, announce_army(step, "retired", army));
  put_text(credit_army(step, army, -px, why), "zone", zone ? zone->id : NULL);
  if (zone)
    put_text(credit_zone(step, zone, px, why), "army", army->id);
  else
    game->books.written_off += px;

  if (zone && in_battle(zone) && !leave_battle(step, army, SPACE, 0)) return false;
  army->contingent = no_contingent;
  leave_hall(step, army);
  army->call = (Call){0};
  army->retired = true;
  army->away = false;
  return true;
}

// clang-format off
#define ARMY_DETAILS(is_optional) \
  {"name", FIELD_TEXT, "The army's name.", .optional = (is_optional), .min = 1, .max = NAME_LENGTH}, \
  {"commander", FIELD_TEXT, "Its player's name.", .optional = (is_optional), .max = NAME_LENGTH}, \
  {"points", FIELD_INT, "Its size.", .optional = (is_optional), .max = MAX_POINTS}
// clang-format on

static const Field adjust_fields[] = {
    {"army", FIELD_ID, "The army whose PX change.", .optional = true, .of = "army"},
    {"zone", FIELD_ID, "Or the zone whose stock changes.", .optional = true, .of = "zone"},
    {"alliance", FIELD_ID, "Or the alliance whose PP change.", .optional = true, .of = "alliance"},
    {"by", FIELD_INT, "How much is added; not 0.", .min = -MAX_AMOUNT, .max = MAX_AMOUNT},
    {"reason", FIELD_TEXT, "Why. It is public for a zone or an alliance.", .min = 1,
     .max = REASON_LENGTH},
    {0}};
static const Field place_fields[] = {
    THE_ARMY,
    {"to", FIELD_ID, "Any zone, or space.", .of = "zone", .choices = or_space},
    TAKE,
    REASON(false),
    {0}};
static const Field set_army_fields[] = {THE_ARMY,
                                        ARMY_DETAILS(true),
                                        {"alliance", FIELD_ID,
                                         "Its new alliance; it goes to space.", .optional = true,
                                         .of = "alliance"},
                                        REASON(false),
                                        {0}};
static const Field cancel_fields[] = {THE_ZONE, REASON(false), IF_BATTLE, {0}};
static const Field enlist_fields[] = {{"army", FIELD_ID, "A new id."},
                                      ARMY_DETAILS(false),
                                      {"alliance", FIELD_ID, "Its alliance.", .of = "alliance"},
                                      REASON(true),
                                      {0}};
static const Field retire_fields[] = {THE_ARMY, REASON(true), {0}};

static const Command commands[] = {
    {"adjust", "Adds or takes PX or PP.", "V15", .after_finish = true, .fields = adjust_fields,
     .run = run_adjust},
    {"place", "Puts an army anywhere; the table of V4 applies.", "V15", .fields = place_fields,
     .run = run_place},
    {"set_army", "Changes an army's names, points or alliance.", "V15", .fields = set_army_fields,
     .run = run_set_army},
    {"cancel_battle", "Sends the attackers back, with no result.", "V15", .fields = cancel_fields,
     .run = run_cancel_battle},
    {"enlist", "Adds a latecomer, in space.", "V15", .fields = enlist_fields, .run = run_enlist},
    {"retire", "Removes a player who leaves.", "V15", .fields = retire_fields, .run = run_retire},
    {0}};
static const Term refusals[] = {{"retired", "V15", "The army has left the campaign."}, {0}};
static const Term events[] = {
    {"adjusted", "V15", "A referee has added or taken PX or PP. Secret for an army."},
    {"placed", "V15", "A referee has put an army somewhere."},
    {"army_set", "V15", "A referee has changed an army."},
    {"enlisted", "V15", "An army has joined the campaign."},
    {"retired", "V15", "An army has left the campaign."},
    {0}};
const Mechanic vega_hand = {commands, refusals, events};
