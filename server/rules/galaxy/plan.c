// G7 Orders are checked against the R in hand, the waves allowed and the reach at the turn's start.
// No refusal depends on another race's secrets.
#include <inttypes.h>

#include "orders.h"

typedef struct {
  Arena *arena;
  const Game *game;
  int race;
  Reach reach;
  Release release;
  Plan plan;
  Order *order;
} Checker;

PRINTF_LIKE(3)
static bool reject(Checker *checker, const char *code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  checker->order->refused = code;
  checker->order->why = arena_vformat(checker->arena, format, arguments);
  va_end(arguments);
  return false;
}

static const Race *own(const Checker *checker) {
  return &checker->game->races[checker->race];
}

static const Sector *named_sector(const Checker *checker) {
  return &checker->game->sectors[checker->order->sector];
}

static bool sector_is_own(Checker *checker) {
  const Sector *sector = named_sector(checker);
  return sector->owner == checker->race ||
         reject(checker, "bad_target", "Sector %s is not yours.", sector->id);
}

static bool sector_is_foreign(Checker *checker, Reach reach) {
  const Sector *sector = named_sector(checker);
  if (sector->owner == checker->race)
    return reject(checker, "bad_target", "Sector %s is yours already.", sector->id);
  return gx_within(reach, sector->hex) ||
         reject(checker, "out_of_reach", "Sector %s is beyond a reach of %d from your sectors.",
                sector->id, reach.range);
}

static bool first_for_sector(Checker *checker) {
  const Order *order = checker->order;
  for (const Order *earlier = checker->plan.orders; earlier < order; earlier++)
    if (gx_stands(earlier, order->deed) && earlier->sector == order->sector)
      return reject(checker, "bad_target", "An earlier order does that to sector %s.",
                    named_sector(checker)->id);
  return true;
}

static bool other_plays(Checker *checker) {
  int other = checker->order->other;
  if (other == checker->race) return reject(checker, "bad_target", "It must name another race.");
  return !gx_is_out(checker->game, other) ||
         reject(checker, "bad_target", "%s is out of the game.", checker->game->races[other].name);
}

static bool other_in_reach(Checker *checker) {
  int other = checker->order->other;
  if (!other_plays(checker)) return false;
  return gx_reaches(checker->reach, checker->game, other) ||
         reject(checker, "out_of_reach", "%s has no sector within your reach of %d.",
                checker->game->races[other].name, checker->reach.range);
}

static bool level_is_left(Checker *checker) {
  int trait = checker->order->trait;
  return own(checker)->technologies[trait] < MAX_TECHNOLOGY ||
         reject(checker, "bad_target", "You have every level of %s.", gx_traits[trait]);
}

static Reach reach_of_waves(const Checker *checker, int sector) {
  EACH_ORDER (order, &checker->plan)
    if (order->operation == SURPRISE_ATTACK && order->sector == sector)
      return gx_doubled(checker->reach);
  return checker->reach;
}

// G5 Reach is measured after the fighting, so it counts from where the list's waves go too.
static bool partner_in_reach(Checker *checker) {
  const Game *game = checker->game;
  EACH_ORDER (wave, &checker->plan) {
    if (!gx_stands(wave, EXPAND) || checker->release == RELEASE_1_0) continue;
    Hex won = game->sectors[wave->sector].hex;
    if (gx_within(reach_of_waves(checker, wave->sector), won) &&
        gx_reaches((Reach){&won, 1, checker->reach.range}, game, checker->order->other))
      return other_plays(checker);
  }
  return other_in_reach(checker);
}

static bool may_expand(Checker *checker) {
  if (!sector_is_foreign(checker, reach_of_waves(checker, checker->order->sector))) return false;
  int allowed = gx_rate(own(checker), GROWTH), waves = checker->plan.waves + checker->order->waves;
  return waves <= allowed ||
         reject(checker, "too_many_waves", "That makes %d waves, and your growth allows %d.", waves,
                allowed);
}

static bool may_fortify(Checker *checker) {
  if (!sector_is_own(checker) || !first_for_sector(checker)) return false;
  return !named_sector(checker)->fortified ||
         reject(checker, "bad_target", "Sector %s is fortified already.",
                named_sector(checker)->id);
}

// The sector's owner is the target, whether or not the order names it.
static bool aim_at_owner(Checker *checker) {
  const Sector *sector = named_sector(checker);
  int named = checker->order->other;
  checker->order->other = sector->owner;
  return named == NONE || named == sector->owner ||
         reject(checker, "bad_target", "Sector %s does not belong to %s.", sector->id,
                checker->game->races[named].name);
}

static bool may_aim(Checker *checker, const Operation *operation) {
  switch (operation->aim) {
  case NO_SECTOR: return !operation->names_race || other_in_reach(checker);
  case OWN_SECTOR: return sector_is_own(checker) && other_in_reach(checker);
  case FAR_SECTOR:
    return aim_at_owner(checker) && sector_is_foreign(checker, gx_doubled(checker->reach));
  default:
    if (named_sector(checker)->owner == NONE)
      return reject(checker, "bad_target", "No race owns sector %s.", named_sector(checker)->id);
    if (checker->release == RELEASE_1_0) return aim_at_owner(checker) && other_in_reach(checker);
    return aim_at_owner(checker) && other_plays(checker) &&
           sector_is_foreign(checker, checker->reach);
  }
}

static bool may_spy(Checker *checker) {
  const Operation *operation = &gx_operation_table[checker->order->operation];
  if (operation->needs != NONE && gx_level(own(checker), operation->needs) < NEEDED_LEVEL)
    return reject(checker, "needs_level", "%s needs level %d of %s.",
                  gx_operations[checker->order->operation], NEEDED_LEVEL,
                  gx_traits[operation->needs]);
  return may_aim(checker, operation) && (!operation->names_trait || level_is_left(checker));
}

static bool is_legal(Checker *checker) {
  switch (checker->order->deed) {
  case EXPAND: return may_expand(checker);
  case FORTIFY: return may_fortify(checker);
  case STUDY: return level_is_left(checker);
  case SPY: return may_spy(checker);
  case OPEN_BORDER:
  case CLOSE_BORDER: return other_plays(checker);
  case TRADE:
  case SEND: return partner_in_reach(checker);
  case CEDE: return sector_is_own(checker) && other_plays(checker) && first_for_sector(checker);
  default: return true;
  }
}

static bool is_affordable(Checker *checker) {
  int cost = checker->plan.cost + checker->order->cost;
  return cost <= own(checker)->r ||
         reject(checker, "over_budget", "That makes %d R in all, and you have %" PRId64 ".", cost,
                own(checker)->r);
}

Plan gx_plan(Arena *arena, const Game *game, int race, const Value *orders, Release release) {
  Checker checker = {
      arena, game, race, gx_reach(arena, game, race), release, {.first_refused = NONE}};
  Plan *plan = &checker.plan;
  plan->orders = arena_array(arena, value_count(orders) + 1, sizeof(Order));
  FOR_EACH (given, orders) plan->orders[plan->count++] = gx_read_order(game, given->value);
  EACH_ORDER (order, plan) {
    checker.order = order;
    if (is_legal(&checker) && is_affordable(&checker)) {
      plan->cost += order->cost;
      plan->waves += order->waves;
      if (order->deed == TRADE) plan->trade += order->r;
    } else if (plan->first_refused == NONE) {
      plan->first_refused = (int)(order - plan->orders);
    }
  }
  return *plan;
}
