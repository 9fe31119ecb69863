// The monkey of the unit tests, with the input for its dice. A run is a few steps from one stage of
// a game, since playing up to that stage each time would leave no time for anything else.
#include <sodium.h>

#include "../unit/support/monkey.h"
#include "fuzz.h"

// It takes the place of strcmp, whose every call libFuzzer would record. Its reads are checked too.
int plain_strcmp(const unsigned char *a, const unsigned char *b) __asm__("__wrap_strcmp");
__attribute__((no_sanitize("coverage"))) int plain_strcmp(const unsigned char *a,
                                                          const unsigned char *b) {
  while (*a && *a == *b) a++, b++;
  return *a - *b;
}

static uint32_t next_below(void *source, uint32_t bound) {
  Bytes *left = source;
  uint32_t drawn = 0;
  for (uint64_t reach = 1; reach < bound && left->size; reach <<= 8, left->size--)
    drawn = drawn << 8 | *left->data++;
  return drawn % bound;
}

enum { STAGES = 4, ROWS_PER_STAGE = 60, MAX_EXAMPLES = 8, VERIFY_ONE_IN = 256 };

static Monkey stages[MAX_EXAMPLES * STAGES];
static size_t stage_count;

static void add_stages(const Example *example) {
  static uint64_t seed = 1;
  REQUIRE(stage_count < COUNT_OF(stages));
  monkey_begin(&stages[stage_count++], example, dice_seeded(&seed));
  for (size_t stage = 1; stage < STAGES; stage++, stage_count++) {
    monkey_branch(&stages[stage_count], &stages[stage_count - 1], dice_seeded(&seed));
    monkey_wait(&stages[stage_count], stage * ROWS_PER_STAGE);
  }
}

// By the whole input: were it a die's choice, mutations would keep it, and half the time go there.
static bool is_verified(const uint8_t *data, size_t size) {
  static const unsigned char key[crypto_shorthash_KEYBYTES];
  unsigned char hash[crypto_shorthash_BYTES];
  crypto_shorthash(hash, data, size, key);
  return hash[0] % VERIFY_ONE_IN == 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static Monkey monkey;
  if (!stage_count)
    for (const Ruleset *const *rules = rulesets; *rules; rules++)
      for (const Example *example = (*rules)->examples; example->name; example++)
        add_stages(example);
  Bytes left = {data, size};
  Dice dice = {next_below, &left};
  monkey_branch(&monkey, &stages[dice_below(dice, stage_count)], dice);
  while (left.size && monkey_step(&monkey)) continue;
  if (is_verified(data, size)) monkey_verify(&monkey);
  monkey_end(&monkey);
  return 0;
}
