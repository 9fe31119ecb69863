// Writes the fuzzers' first inputs into FOLDER/TARGET/, from the sample event as bots play it.
#include <sys/stat.h>

#include "../../server/engine/state.h"
#include "../unit/support/monkey.h"
#include "fuzz.h"
#include "vega/archive.h"

static Arena *arena;
static const char *folder;

static void add(const char *target, Bytes input) {
  static int number;
  mkdir(arena_format(arena, "%s/%s", folder, target), 0755);
  FILE *file = fopen(arena_format(arena, "%s/%s/seed-%d", folder, target, number++), "wb");
  REQUIRE(file && fwrite(input.data, 1, input.size, file) == input.size && fclose(file) == 0);
}

static void add_encoded(const char *target, const Value *value) {
  add(target, json_encode(arena, value, false));
  add(target, pack_encode(arena, value));
}

static void add_row(const Row *row) {
  Value *parts = value_map(arena);
  add_encoded("command", put(parts, "command", unpack(arena, row->command)));
  put(parts, "dice", unpack(arena, row->dice));
  put(parts, "events", unpack(arena, row->events));
  put(parts, "revisions", unpack(arena, row->revisions));
  put(parts, "patch", unpack(arena, row->patch));
  add("import", pack_encode(arena, parts));
}

static void add_monkeys_work(void) {
  static Monkey monkey;
  monkey_begin(&monkey, example_named("vega-iii"), dice_seeded(&(uint64_t){1}));
  for (int step = 0; step < MONKEY_STEPS && monkey_step(&monkey);) step++;
  for (size_t i = 1; i < monkey.count; i++) add_row(&monkey.rows[i]);
  for (size_t i = 0; command_at(rulesets[0], i); i++)
    add_encoded("command", monkey_command(&monkey, command_at(rulesets[0], i)));
  monkey_end(&monkey);
}

static void add_examples(void) {
  for (const Ruleset *const *rules = rulesets; *rules; rules++)
    for (const Example *example = (*rules)->examples; example->name; example++)
      add_encoded("campaign_file", light_example_file(arena, example));
}

static void add_noise(const char *target, uint64_t seed, size_t size) {
  unsigned char *noise = arena_alloc(arena, size);
  for (size_t i = 0; i < size; i++) noise[i] = dice_below(dice_seeded(&seed), 256);
  add(target, (Bytes){noise, size});
}

int main(int count, char **arguments) {
  REQUIRE(count == 2);
  folder = arguments[1];
  arena = arena_new();
  const Row *rows = sample()->rows;
  add_examples();
  for (size_t i = 1; i < SAMPLE_ROWS; i++) add_row(&rows[i]);
  Bytes file = archive_encode(arena, &(Archive){{"seed"}, .journal = {rows, 3}});
  add("import", (Bytes){file.data, file.size - HASH_SIZE});
  add_monkeys_work();
  for (uint64_t seed = 1; seed <= 100; seed++) add_noise("play", seed, 8 + seed % 32);
  return 0;
}
