// The monkey of the unit tests, with the input for its dice.
#include "../unit/support/monkey.h"
#include "fuzz.h"

static uint32_t next_below(void *source, uint32_t bound) {
  Bytes *left = source;
  uint32_t drawn = 0;
  for (uint64_t reach = 1; reach < bound && left->size; reach <<= 8, left->size--)
    drawn = drawn << 8 | *left->data++;
  return drawn % bound;
}

static const Example *any_example(Dice dice) {
  const Example *chosen = NULL;
  uint32_t seen = 0;
  for (const Ruleset *const *rules = rulesets; *rules; rules++)
    for (const Example *example = (*rules)->examples; example->name; example++)
      if (dice_below(dice, ++seen) == 0) chosen = example;
  return chosen;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static Monkey monkey;
  Bytes left = {data, size};
  Dice dice = {next_below, &left};
  monkey_begin(&monkey, any_example(dice), dice);
  while (left.size && monkey_step(&monkey)) continue;
  monkey_end(&monkey);
  return 0;
}
