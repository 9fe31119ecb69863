// Checking a campaign file: its faults, and warnings about a map that is legal but would play
// badly.
#include "season.h"
#include "tools.h"
#include "vega/engine.h"

// More than this many armies for each table, and most of them have nowhere to stand.
enum { ARMIES_PER_TABLE = 3 };
// With no more changes than this, the sample's yields still give the map away.
enum { FEW_CHANGES = 2 };

const Field check_fields[] = {THE_FILE, {0}};

static const char *place(const Value *warnings, Kind kind, int index) {
  return arena_format(warnings->arena, "%s[%d]", kind_lists[kind], index);
}

// Marks the zones joined to this one by borders as its `region`, and counts them.
static int flood(const Game *game, int from, int region, int *regions) {
  int size = 1;
  regions[from] = region;
  EACH_LINK (link, game, &game->zones[from])
    if (!regions[link->to]) size += flood(game, link->to, region, regions);
  return size;
}

// A zone outside its planet's largest region can be reached from space, but never retreated to.
static void warn_of_planets(Value *warnings, const Game *game) {
  int *regions = arena_array(warnings->arena, game->zone_count, sizeof *regions);
  struct {
    int region, size;
  } *mainlands = arena_array(warnings->arena, game->planet_count, sizeof *mainlands);
  for (int index = 0; index < game->zone_count; index++) {
    int planet = game->zones[index].planet;
    int size = regions[index] ? 0 : flood(game, index, index + 1, regions);
    if (size <= mainlands[planet].size) continue;
    mainlands[planet].region = index + 1;
    mainlands[planet].size = size;
  }
  for (int index = 0; index < game->zone_count; index++)
    if (regions[index] != mainlands[game->zones[index].planet].region)
      fault_add(warnings, place(warnings, ZONE, index), "zone_cut_off",
                "%s is cut off from the rest of its planet.", place_name(game, index));
  for (int index = 0; index < game->planet_count; index++)
    if (mainlands[index].size == 0)
      fault_add(warnings, place(warnings, PLANET, index), "empty_planet", "%s has no zone.",
                label(game, game->planets[index].name));
}

static void warn_of_economy(Value *warnings, const Game *game) {
  bool ct = false, px = false;
  EACH_ZONE (zone, game) {
    ct |= has_feature(zone, CT);
    px |= zone->yield > 0 || zone->recovery > 0;
  }
  if (!ct) fault_add(warnings, "zones", "no_ct", "With no CT, PX can never become PP.");
  if (!px) fault_add(warnings, "zones", "no_yield", "No zone yields any PX.");
  if (game->army_count > ARMIES_PER_TABLE * game->zone_count)
    fault_add(warnings, "armies", "crowded", "%d armies are too many for %d tables.",
              game->army_count, game->zone_count);
}

static bool has_yields_of(const Game *game, const Value *sample) {
  size_t same = 0;
  FOR_EACH (item, sample) {
    const Zone *zone = zone_at(game, index_of(game, ZONE, get_text(item->value, "id")));
    same += zone && zone->yield == get_int(item->value, "yield", 0);
  }
  return same + FEW_CHANGES >= value_count(sample);
}

static void warn_of_public_yields(Value *warnings, const Game *game) {
  const Example *example = vega_examples;
  while (example->name &&
         !has_yields_of(game, get(example_file(warnings->arena, example), "zones")))
    example++;
  if (example->name)
    fault_add(warnings, "zones", "public_yields",
              "These are the sample's yields, which anyone can read. Deal them again.");
}

static void warn_of_alliances(Value *warnings, const Game *game) {
  int sizes[MAX_ALLIANCES] = {0}, fewest = MAX_ARMIES, most = 0;
  EACH_ARMY (army, game) sizes[army->alliance]++;
  EACH_ALLIANCE (alliance, game) {
    if (sizes[alliance] == 0)
      fault_add(warnings, place(warnings, ALLIANCE, alliance), "alliance_without_army",
                "%s has no army.", alliance_name(game, alliance));
    else if (sizes[alliance] < fewest)
      fewest = sizes[alliance];
    if (sizes[alliance] > most) most = sizes[alliance];
  }
  if (game->alliance_count == 1)
    fault_add(warnings, "alliances", "one_alliance", "One alliance has nobody to fight.");
  if (most - fewest > 1)
    fault_add(warnings, "armies", "uneven_alliances", "The alliances have from %d to %d armies.",
              fewest, most);
}

// A season has its own, some of which follow from the length of its rounds.
static Value *defaults_for(Arena *arena, const Value *season) {
  Game blank = {.settings = default_settings};
  Value *settings = value_map(arena);
  if (season) put(put_map(settings, "season"), "round_s", get(season, "round_s"));
  season_setup(arena, &blank, settings, value_list(arena));
  Value *defaults = settings_value(arena, &blank);
  put(defaults, "season", season_value(arena, &blank));
  return defaults;
}

// The faults are those for which creating a campaign would be refused. An editor also needs the
// settings that stand where the file has none, and the colours to give new alliances.
Value *check_map(Arena *arena, const Value *input, Dice dice, Problem *problem) {
  (void)dice;
  const Value *file = get(input, "file");
  Value *answer = value_map(arena), *warnings = put_list(answer, "warnings");
  put(answer, "defaults", defaults_for(arena, get(get(file, "settings"), "season")));
  Value *colours = put_list(answer, "colours");
  for (size_t i = 0; i < MAX_ALLIANCES; i++) push_text(colours, alliance_colour(i));
  State *state = state_create(arena, file, 0, &(Row){0}, problem);
  if (!state) return put(answer, "faults", get(problem->more, "faults")) ? answer : NULL;

  bool ours = state_rules(state) == &vega_ruleset;
  state_release(state);
  Value *faults = put_list(answer, "faults");
  if (!ours) fault_add(faults, "ruleset", "bad_choice", "It must be vega.");
  const Game *game = ours ? vega_setup(arena, file, faults) : NULL;
  if (!game) return answer;
  warn_of_planets(warnings, game);
  warn_of_economy(warnings, game);
  warn_of_public_yields(warnings, game);
  warn_of_alliances(warnings, game);
  return answer;
}
