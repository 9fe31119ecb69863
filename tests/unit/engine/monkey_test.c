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

static void every_example_outlives_a_monkey(void **unused) {
  (void)unused;
  for (const Ruleset *const *rules = rulesets; *rules; rules++)
    for (const Example *example = (*rules)->examples; example->name; example++) play(example);
  Arena *arena = arena_new();
  Example paced = paced_example(arena);
  play(&paced);
  Example season = season_example(arena);
  play(&season);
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
