// The game master's hand. Orders that a change makes illegal are dropped when the turn is resolved.
#include <inttypes.h>

#include "rules.h"

#define REASON {"reason", FIELD_TEXT, "Why.", .min = 1, .max = REASON_LENGTH}

// The race concerned is told the command as it was given.
static Value *tell_race(Step *step, const char *type) {
  Value *event = announce_secret(step, type);
  confide(event, get_text(step->command, "race"));
  FOR_EACH (field, step->command)
    if (!text_is(field->key, "type")) put(event, field->key, value_copy(step->arena, field->value));
  return event;
}

static bool run_adjust(Step *step) {
  Race *race = &((Game *)step->game)->races[gx_actor(step)];
  int64_t by = get_int(step->command, "by", 0);
  if (by == 0) return problem_fault(step->problem, "by", "zero", "It must not be 0.");
  if (race->r + by < 0)
    return refuse(step, "over_budget", "%s has only %" PRId64 " R.", race->name, race->r);
  race->r += by;
  put_int(tell_race(step, "adjusted"), "r", race->r);
  return true;
}

static const Field adjust_fields[] = {
    A_RACE, {"by", FIELD_INT, "How much R.", .min = -MAX_R, .max = MAX_R}, REASON, {0}};
const Command gx_adjust = {"adjust", "Adds to a race's R, or takes from it.", "G7",
                           .fields = adjust_fields, .run = run_adjust};

static bool move_capital(Step *step, int race, int sector) {
  Game *game = step->game;
  EACH_RACE (other, game)
    if (other != race && game->races[other].capital == sector)
      return refuse(step, "bad_target", "That is the capital of %s.", game->races[other].name);
  game->races[race].capital = sector;
  return true;
}

static bool run_set_race(Step *step) {
  Game *game = step->game;
  int race = gx_actor(step), capital = gx_sector(game, get_text(step->command, "capital"));
  if (!gx_take_identity(step, race)) return false;
  if (capital != NONE && !move_capital(step, race, capital)) return false;
  EACH_TRAIT (trait) {
    int *technology = &game->races[race].technologies[trait];
    int *points = &game->races[race].research[trait];
    *technology = (int)get_int(get(step->command, "technologies"), gx_traits[trait], *technology);
    *points = (int)get_int(get(step->command, "research"), gx_traits[trait], *points);
    gx_advance(technology, points);
  }
  tell_race(step, "race_set");
  return true;
}

// clang-format off
#define BY_TRAIT(most) (const Field[]){ \
  {"growth", FIELD_INT, "Genetics.", .optional = true, .max = (most)}, \
  {"combat", FIELD_INT, "Weaponry.", .optional = true, .max = (most)}, \
  {"economy", FIELD_INT, "Industry.", .optional = true, .max = (most)}, \
  {"research", FIELD_INT, "Science.", .optional = true, .max = (most)}, \
  {"espionage", FIELD_INT, "Stealth.", .optional = true, .max = (most)}, \
  {"mobility", FIELD_INT, "Hyperdrives.", .optional = true, .max = (most)}, \
  {0}}
// clang-format on

static const Field set_race_fields[] = {
    A_RACE,
    IDENTITY(true),
    {"capital", FIELD_ID, "Its capital.", .optional = true, .of = "sector"},
    {"technologies", FIELD_RECORD, "Their levels.", .optional = true,
     .fields = BY_TRAIT(MAX_TECHNOLOGY)},
    {"research", FIELD_RECORD, "Points toward the next levels.", .optional = true,
     .fields = BY_TRAIT(MAX_R)},
    REASON,
    {0},
};
const Command gx_set_race = {"set_race", "Changes what it names of a race.", "G2",
                             .fields = set_race_fields, .run = run_set_race};

// As in an uprising, a sector made independent defends with its former owner's `combat`.
static void set_owner(Step *step, int sector, const char *owner) {
  Game *game = step->game;
  const char *from = gx_holder(game, sector), *to = text_is(owner, "nobody") ? NULL : owner;
  if (from == to || text_is(from, to)) return;
  int former = game->sectors[sector].owner, militia = 0;
  if (text_is(to, "independent"))
    militia = former == NONE ? 1 : gx_level(&game->races[former], COMBAT);
  gx_hand_over(game, sector, gx_race(game, to), militia);
  Value *event = announce(step, "sector_set");
  put_int(event, "turn", game->turn);
  put_text(event, "sector", game->sectors[sector].id);
  put_text(event, "from", from);
  put_text(event, "to", to);
  put_text(event, "reason", get_text(step->command, "reason"));
}

static bool set_defence(Step *step, int index) {
  Game *game = step->game;
  Sector *sector = &game->sectors[index];
  if (get(step->command, "defence") && !sector->militia)
    return refuse(step, "bad_target", "Only an independent sector has a defence of its own.");
  sector->militia = (int)get_int(step->command, "defence", sector->militia);
  sector->fortified = get_bool(step->command, "fortified", sector->fortified);
  if (sector->fortified && sector->owner == NONE)
    return refuse(step, "bad_target", "Only a race's sector can be fortified.");
  Value *event = announce_secret(step, "defence_set");
  if (sector->owner != NONE) confide(event, gx_race_id(game, sector->owner));
  put_text(event, "race", gx_race_id(game, sector->owner));
  put_text(event, "sector", sector->id);
  put_bool(event, "fortified", sector->fortified);
  put_int(event, "defence", gx_defence(game, index));
  put_text(event, "reason", get_text(step->command, "reason"));
  return true;
}

static bool run_set_sector(Step *step) {
  int sector = gx_sector(step->game, get_text(step->command, "sector"));
  const char *owner = get_text(step->command, "owner");
  bool defended = get(step->command, "fortified") || get(step->command, "defence");
  if (!owner && !defended)
    return problem_fault(step->problem, "owner", "sector_unchanged",
                         "Give \"owner\", \"fortified\" or \"defence\".");
  if (owner) set_owner(step, sector, owner);
  return !defended || set_defence(step, sector);
}

static const Field set_sector_fields[] = {
    {"sector", FIELD_ID, "Which sector.", .of = "sector"},
    {"owner", FIELD_ID, "Who holds it. The reason for a change is public.", .optional = true,
     .of = "race", .choices = gx_no_race},
    {"fortified", FIELD_BOOL, "Whether it is.", .optional = true},
    {"defence", FIELD_INT, "Of an independent sector.", .optional = true, .min = 1,
     .max = MAX_LEVEL},
    REASON,
    {0},
};
const Command gx_set_sector = {"set_sector", "Changes a sector's owner or its defence.", "G4",
                               .fields = set_sector_fields, .run = run_set_sector};

static bool run_set_border(Step *step) {
  Game *game = step->game;
  int race = gx_actor(step), to = gx_race(game, get_text(step->command, "to"));
  if (to == race) return refuse(step, "bad_target", "It must name another race.");
  bool open = get_bool(step->command, "open", false);
  game->races[race].borders[to] = (Border){open, open ? (int)get_int(step->command, "duty", 0) : 0};
  tell_race(step, "border_set");
  return true;
}

static const Field set_border_fields[] = {
    A_RACE,
    {"to", FIELD_ID, "The race that would trade with it.", .of = "race"},
    {"open", FIELD_BOOL, "Whether it may."},
    {"duty", FIELD_INT, "In per cent (0).", .optional = true, .max = FULL_DUTY},
    REASON,
    {0},
};
const Command gx_set_border = {"set_border", "Opens or closes a race's border at once.", "G5",
                               .fields = set_border_fields, .run = run_set_border};

static bool run_finish(Step *step) {
  gx_end(step, gx_race(step->game, get_text(step->command, "winner")));
  return true;
}

static const Field finish_fields[] = {
    {"winner", FIELD_ID, "If there is one.", .optional = true, .of = "race"}, {0}};
const Command gx_finish = {"finish", "Ends the game before any race owns half the galaxy.", "G1",
                           .fields = finish_fields, .run = run_finish};
