// No sequence of well-shaped commands breaks a campaign. `monkey_test FIRST LAST` runs other seeds.
#include "../support/monkey.h"

#include <stdlib.h>

#include "../support/played.h"

static uint64_t first_seed = 1, last_seed = 3;

static void play(const Example *example) {
  static Monkey monkey;
  int refused = 0, corrected = 0;
  for (uint64_t seed = first_seed; seed <= last_seed; seed++) {
    print_message("# %s, seed %d\n", example->name, (int)seed);
    monkey_begin(&monkey, example, dice_seeded(&(uint64_t){seed}));
    for (int step = 0; step < MONKEY_STEPS && monkey_step(&monkey);) step++;
    refused += monkey.refused;
    corrected += monkey.corrected;
    monkey_verify(&monkey);
    monkey_end(&monkey);
  }
  assert_true(refused > 0 && corrected > 0);
}

static Example scored_example(Arena *arena) {
  Value *file = sample_file(arena);
  put(file, "settings", quoted(arena, "{'win_pp':3,'draw_pp':1,'zone_pp':1}"));
  put(file, "columns",
      quoted(arena, "[{'id':'new','name':'Fair play','of':'alliance','weight':-2},"
                    "{'id':'paint','name':'Painting','of':'army','weight':0.35,'mean':true}]"));
  return (Example){"vega-iii with a score", (const char *)json_encode(arena, file, false).data};
}

static void every_example_outlives_a_monkey(void **unused) {
  (void)unused;
  for (const Ruleset *const *rules = rulesets; *rules; rules++)
    for (const Example *example = (*rules)->examples; example->name; example++) play(example);
  Arena *arena = arena_new();
  Example paced = paced_example(arena);
  play(&paced);
  Example season = season_example(arena);
  play(&season);
  Example scored = scored_example(arena);
  play(&scored);
  arena_free(arena);
}

int main(int count, char **arguments) {
  if (count == 3) {
    first_seed = strtoull(arguments[1], NULL, 10);
    last_seed = strtoull(arguments[2], NULL, 10);
  }
  const struct CMUnitTest tests[] = {cmocka_unit_test(every_example_outlives_a_monkey)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
