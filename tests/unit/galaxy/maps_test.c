// The generator's maps are fair, and bots play them to a win that the log can play back.
#include "../../../server/rules/galaxy/rules.h"
#include "../support/galaxy.h"
#include "vega/simulation.h"

enum { FARTHEST = 40 };

static Value *generated(Arena *arena, int races, int each, int seed) {
  Problem problem;
  Value *input = quoted(arena, "{'races':%d,'sectors_each':%d,'seed':%d}", races, each, seed);
  Value *answer = gx_tools[0].run(arena, input, dice_seeded(&(uint64_t){0}), &problem);
  if (!answer) fail_msg("%d races of %d, seed %d: %s", races, each, seed, problem.detail);
  return get(answer, "file");
}

static int from_capital(const Game *game, int race, int sector) {
  return hex_distance(game->sectors[game->races[race].capital].hex, game->sectors[sector].hex);
}

static void assert_equal_homes(const Game *game) {
  int homes[MAX_RACES][FARTHEST] = {0};
  EACH_SECTOR (sector, game) {
    int nearest = 0;
    EACH_RACE (race, game)
      if (from_capital(game, race, sector) < from_capital(game, nearest, sector)) nearest = race;
    int distance = from_capital(game, nearest, sector);
    EACH_RACE (race, game)
      assert_true(race == nearest || from_capital(game, race, sector) > distance);
    assert_in_range(distance, 0, FARTHEST - 1);
    homes[nearest][distance]++;
  }
  assert_int_equal(homes[0][1], HEX_SIDES);
  EACH_RACE (race, game) assert_memory_equal(homes[race], homes[0], sizeof homes[0]);
}

static void assert_equal_neighbours(const Game *game) {
  int spacing = from_capital(game, 0, game->races[1].capital);
  EACH_RACE (race, game) {
    int neighbours = 0;
    EACH_RACE (other, game) {
      int distance = from_capital(game, race, game->races[other].capital);
      assert_true(other == race || distance >= spacing);
      neighbours += distance == spacing;
    }
    assert_int_equal(neighbours, gx_min(2, game->race_count - 1));
  }
}

static void assert_connected(const Game *game) {
  int found[MAX_SECTORS] = {0}, count = 1;
  bool seen[MAX_SECTORS] = {true};
  for (int next = 0; next < count; next++) {
    EACH_SECTOR (sector, game) {
      if (seen[sector] ||
          hex_distance(game->sectors[found[next]].hex, game->sectors[sector].hex) > 1)
        continue;
      seen[sector] = true;
      found[count++] = sector;
    }
  }
  assert_int_equal(count, game->sector_count);
}

static void every_map_is_fair(void **unused) {
  (void)unused;
  static const int sizes[] = {7, 8, 15, 18, 19, 36, 60, 160};
  Arena *arena = arena_new();
  for (int races = MIN_RACES; races <= MAX_RACES; races++) {
    for (int i = 0; i < (int)COUNT_OF(sizes); i++, arena_reset(arena)) {
      Value *file = generated(arena, races, sizes[i], races * 100 + i), *faults = value_list(arena);
      fields_check(gx_file, file, "", (Lookup){0}, faults);
      const Game *game = gx_setup(arena, file, faults);
      assert_int_equal(value_count(faults), 0);
      assert_int_equal(game->sector_count, races * sizes[i]);
      assert_string_equal(game->races[1].name, "Race 2");
      assert_equal_homes(game);
      assert_equal_neighbours(game);
      assert_connected(game);
    }
  }
  arena_free(arena);
}

static void the_example_is_a_generated_map(void **unused) {
  (void)unused;
  Arena *arena = arena_new();
  const Value *sectors = get(quoted(arena, "%s", example_named("galaxy")->json), "sectors");
  assert_same(sectors, get(generated(arena, 4, 15, 1), "sectors"));
  assert_false(value_equal(sectors, get(generated(arena, 4, 15, 2), "sectors")));
  arena_free(arena);
}

static void play_back(Value *map, const Value *change) {
  const char *sector = get_text(change, "sector");
  assert_true(value_equal(get(map, sector), get(change, "from")));
  value_set(map, sector, value_copy(map->arena, get(change, "to")));
}

static void follow_reports(void *context, const void *data, const Value *events, Moment moment) {
  const Game *game = data;
  Value *map = context;
  FOR_EACH (event, events) {
    FOR_EACH (change, get(event->value, "changes")) play_back(map, change->value);
    if (!get(event->value, "lines")) continue;
    int64_t r = get_int(event->value, "r_before", 0);
    FOR_EACH (line, get(event->value, "lines")) r += get_int(line->value, "r", 0);
    assert_int_equal(r, game->races[gx_race(game, get_text(event->value, "race"))].r);
  }
  if (!moment.finished) return;
  assert_int_not_equal(game->winner, NONE);
  assert_true(2 * game->races[game->winner].sectors >= game->sector_count);
  EACH_SECTOR (sector, game)
    if (gx_holder(game, sector))
      assert_string_equal(get_text(map, game->sectors[sector].id), gx_holder(game, sector));
}

static void bots_win_and_the_reports_account_for_every_sector_and_r(void **unused) {
  (void)unused;
  Arena *arena = arena_new();
  for (int races = MIN_RACES; races <= MAX_RACES; races += 2, arena_reset(arena)) {
    Value *file = generated(arena, races, 9, races), *map = value_map(arena);
    FOR_EACH (race, get(file, "races"))
      put(map, get_text(race->value, "capital"), get(race->value, "id"));
    Problem problem;
    if (!rehearse(arena, file, races, follow_reports, map, &problem))
      fail_msg("%s", problem.detail);
  }
  arena_free(arena);
}

static void a_faulty_file_has_all_its_faults_listed(void **unused) {
  (void)unused;
  Arena *arena = arena_new();
  Value *faults = value_list(arena), *codes = value_map(arena);
  const Value *file =
      quoted(arena, "{'ruleset':'galaxy','name':'Faulty',"
                    "'sectors':[{'id':'a','q':0,'r':0},{'id':'a','q':0,'r':0}],'races':["
                    "{'id':'x','capital':'a','colour':'reddish'},{'id':'x','capital':'a'},"
                    "{'id':'nobody','capital':'b'}]}");
  fields_check(gx_file, file, "", (Lookup){0}, faults);
  gx_setup(arena, file, faults);
  FOR_EACH (fault, faults) put(codes, get_text(fault->value, "place"), get(fault->value, "code"));
  assert_same(codes,
              quoted(arena, "{'sectors[1].id':'duplicate_id','sectors[1].q':'same_hex',"
                            "'races[0].colour':'bad_colour','races[1].id':'duplicate_id',"
                            "'races[1].capital':'shared_capital','races[2].id':'reserved_id',"
                            "'races[2].capital':'unknown_id'}"));
  arena_free(arena);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_map_is_fair),
      cmocka_unit_test(the_example_is_a_generated_map),
      cmocka_unit_test(bots_win_and_the_reports_account_for_every_sector_and_r),
      cmocka_unit_test(a_faulty_file_has_all_its_faults_listed),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
