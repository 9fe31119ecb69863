// V15 Mending the map: a zone's owner, figures, place and service, and one more table.
#include "pictures.h"
#include "rules.h"

bool require_open(Step *step, int place) {
  const Zone *zone = zone_at(step->game, place);
  if (!zone || !zone->closed) return true;
  refuse(step, "unreachable", "%s is closed: nobody enters it.", label(step->game, zone->name));
  step->problem->cause = "closed";
  return false;
}

// Its stock waits, and its collector's hour starts anew when it opens again.
static bool set_service(Step *step, Zone *zone) {
  const Game *game = step->game;
  bool closed = get_bool(step->command, "closed", zone->closed);
  if (closed == zone->closed) return true;
  if (count_side(game, zone, zone->owner) > 0)
    return refuse(step, "occupied", "An army stands on %s; place it elsewhere first.",
                  label(game, zone->name));
  zone->closed = closed;
  restart_hour(step, zone);
  return true;
}

static bool set_owner(Step *step, Zone *zone) {
  const Game *game = step->game;
  int owner = index_of(game, ALLIANCE, get_text(step->command, "owner"));
  bool unclaim = get_bool(step->command, "unclaim", false);
  if (unclaim && owner != NONE)
    return problem_fault(step->problem, "unclaim", "owned_and_unclaimed",
                         "Give either `owner` or `unclaim`.");
  if ((owner == NONE && !unclaim) || owner == zone->owner) return true;
  if (count_side(game, zone, zone->owner) > 0)
    return refuse(step, "occupied", "%s has an army on %s; place it elsewhere first.",
                  alliance_name(game, zone->owner), label(game, zone->name));
  claim_zone(step, zone, owner);
  return true;
}

// The collector's time is given from now, so that it stays right when a `skip` moves the command.
static bool set_hour(Step *step, Zone *zone) {
  if (!get(step->command, "next_in_s")) return true;
  if (!produces(zone))
    return problem_fault(step->problem, "next_in_s", "no_collector",
                         "%s has no collector at work: it needs an `owner`, and to be open.",
                         label(step->game, zone->name));
  zone->next_ms = step->now_ms + get_int(step->command, "next_in_s", 0) * 1000;
  return true;
}

static bool set_neighbours(Step *step, const Zone *zone, const Value *neighbours) {
  Game *game = step->game;
  int here = zone_index(game, zone), count = 0;
  Link *links = arena_array(step->arena, game->link_count + value_count(neighbours), sizeof *links);
  for (const Link *link = game->links; link < game->links + game->link_count; link++)
    if (link->from < link->to && link->from != here && link->to != here) links[count++] = *link;
  FOR_EACH (item, neighbours) {
    int other = index_of(game, ZONE, item->value->text);
    if (other == here || game->zones[other].planet != zone->planet)
      return problem_fault(step->problem, "adjacent", "not_a_neighbour",
                           "%s is not another zone of this planet.", place_name(game, other));
    links[count++] = (Link){here, other};
  }
  game_link(step->home, game, links, count);
  return true;
}

// A border stays within a planet, as do the weather and a spot. Armies and a battle go along.
static bool set_place(Step *step, Zone *zone) {
  int planet = index_of(step->game, PLANET, get_text(step->command, "planet"));
  const Value *neighbours = get(step->command, "adjacent");
  bool moves = planet != NONE && planet != zone->planet;
  if (moves) {
    zone->planet = planet;
    zone->forecast = CLEAR;
    zone->spot = (Spot){0};
  }
  const char *lacking = take_spot(&zone->spot, step->command);
  if (lacking)
    return problem_fault(step->problem, lacking, "missing",
                         "A first place needs both `x` and `y`.");
  return (!moves && !neighbours) || set_neighbours(step, zone, neighbours);
}

static void set_details(Step *step, Zone *zone) {
  const Value *command = step->command;
  zone->yield = get_int(command, "yield", zone->yield);
  zone->recovery = get_int(command, "recovery", zone->recovery);
  if (get(command, "features")) zone->features = feature_set(get(command, "features"));
  relabel(step, &zone->name, "name");
  relabel(step, &zone->brief, "brief");
}

// What everyone may know of a zone (V14). A new owner has an event of its own.
static Value *public_facts(Arena *arena, const Game *game, const Zone *zone) {
  Value *facts = value_map(arena);
  put_text(facts, "name", label(game, zone->name));
  put_text(facts, "planet", game->planets[zone->planet].id);
  put(facts, "adjacent", neighbour_list(arena, game, zone));
  put(facts, "features", feature_list(arena, zone->features));
  if (zone->claimed) put_int(facts, "yield", zone->yield);
  put_int(facts, "recovery", zone->recovery);
  put_bool(facts, "closed", zone->closed);
  put_text(facts, "brief", label(game, zone->brief));
  return facts;
}

// That a secret yield was changed is itself a secret.
static Value *announce_zone_set(Step *step, const Zone *zone) {
  static const char *const seen[] = {"owner", "unclaim",  "next_in_s", "recovery",
                                     "name",  "adjacent", "features",  "planet",
                                     "brief", "closed",   "x",         "y"};
  bool shown = zone->claimed;
  for (size_t i = 0; i < COUNT_OF(seen); i++) shown |= get(step->command, seen[i]) != NULL;
  Value *event = (shown ? announce : announce_secret)(step, "zone_set");
  put_text(event, "zone", zone->id);
  if (get_bool(step->command, "unclaim", false))
    put_text(event, "lost_by", alliance_id(step->game, zone->owner));
  return event;
}

// Referees alone read of a secret yield, and the reason, which may well name it.
static Value *confide_yield(Step *step, Value *event, const Zone *zone, int64_t old_yield) {
  if (!get(event, "seen_by")) {
    event = announce_secret(step, "zone_set");
    put_text(event, "zone", zone->id);
  }
  Value *before = value_map(step->arena), *after = value_map(step->arena);
  put_int(before, "yield", old_yield);
  put_int(after, "yield", zone->yield);
  spell_out(step, event, before, after);
  return event;
}

static bool run_set_zone(Step *step) {
  Game *game = step->game;
  Zone *zone = named_zone(step, "zone");
  int64_t old_yield = zone->yield;
  const Value *before = public_facts(step->arena, game, zone);
  Value *event = announce_zone_set(step, zone);
  if (!set_service(step, zone) || !set_owner(step, zone) || !set_place(step, zone) ||
      !set_hour(step, zone))
    return false;
  set_details(step, zone);

  Value *after = public_facts(step->arena, game, zone);
  put(after, "next_in_s", get(step->command, "next_in_s"));
  spell_out(step, event, before, after);
  if (!zone->claimed && zone->yield != old_yield)
    event = confide_yield(step, event, zone, old_yield);
  give_reason(step, event);
  review_planets(step);
  return true;
}

static bool require_new_id(Step *step, const char *id) {
  const Game *game = step->game;
  if (named_zone(step, "zone"))
    return problem_fault(step->problem, "zone", "duplicate_id",
                         "The id \"%s\" is taken; choose another.", id);
  if (place_of(game, id) != NONE)
    return problem_fault(step->problem, "zone", "reserved_id", "The id \"%s\" is reserved.", id);
  return game->zone_count < MAX_ZONES ||
         problem_fault(step->problem, "zone", "too_many", "A campaign has at most %d zones.",
                       MAX_ZONES);
}

// Unclaimed, so its yield is a secret, and its planet is no longer held whole.
static bool run_add_zone(Step *step) {
  Game *game = step->game;
  const char *id = get_text(step->command, "zone");
  if (!require_new_id(step, id)) return false;
  Zone *zone = game_add_zone(step->home, game, id);
  if (!set_place(step, zone)) return false;
  set_details(step, zone);
  Value *event = give_reason(step, announce_zone(step, "zone_added", zone));
  put_text(event, "planet", game->planets[zone->planet].id);
  review_planets(step);
  return true;
}

// clang-format off
#define ZONE_DETAILS(is_optional) \
  {"name", FIELD_TEXT, "Its name.", .optional = (is_optional), .min = 1, .max = NAME_LENGTH}, \
  {"planet", FIELD_ID, "Its planet; it keeps no border with another.", .optional = (is_optional), \
   .of = "planet"}, \
  {"yield", FIELD_INT, "Its yield.", .optional = (is_optional), .max = MAX_YIELD}, \
  {"recovery", FIELD_INT, "Its recovery PX.", .optional = true, .max = MAX_YIELD}, \
  {"adjacent", FIELD_LIST, "All its neighbours.", .optional = true, .max = MAX_ZONES, \
   .item = &a_zone}, \
  FEATURES, BRIEF, SPOT_FIELDS
// clang-format on

static const Field set_zone_fields[] = {
    THE_ZONE,
    {"owner", FIELD_ID, "The alliance that holds it.", .optional = true, .of = "alliance"},
    {"unclaim", FIELD_BOOL, "Removes its collector.", .optional = true},
    {"next_in_s", FIELD_INT, "Seconds from now to its next production.", .optional = true, .min = 1,
     .max = MAX_PERIOD_S},
    ZONE_DETAILS(true),
    {"closed", FIELD_BOOL, "Whether its table is out of service.", .optional = true},
    REASON(false),
    {0}};
static const Field add_zone_fields[] = {
    {"zone", FIELD_ID, "A new id."}, ZONE_DETAILS(false), REASON(false), {0}};

static const Command commands[] = {
    {"set_zone", "Changes a zone, or takes its table out of service.", "V15",
     .fields = set_zone_fields, .run = run_set_zone},
    {"add_zone", "Adds a table.", "V15", .fields = add_zone_fields, .run = run_add_zone},
    {0}};
static const Term refusals[] = {
    {"occupied", "V15", "A zone with an army on it keeps its owner, and stays open."}, {0}};
static const Term events[] = {
    {"zone_set", "V15", "A referee has changed a zone. Secret for a hidden yield."},
    {"zone_added", "V15", "A referee has added a table."},
    {0}};
const Mechanic vega_zones = {commands, refusals, events};
