// A campaign file, in either encoding. One that is accepted must open again, and be playable.
#include "../../server/engine/state.h"
#include "fuzz.h"

static void check_in_editor(Arena *arena, Value *file) {
  Value *input = value_map(arena);
  put(input, "file", file);
  ruleset_tool(arena, rulesets[0], "check", input, dice_seeded(&(uint64_t){1}), &(Problem){0});
}

static void create(Arena *arena, const Value *file) {
  Problem problem;
  Row row;
  State *state = state_create(arena, file, 0, &row, &problem);
  if (!state) {
    require_clear_refusal(&problem);
    return;
  }
  REQUIRE(!state->rules->check(arena, state->game));
  State *opened = state_open((Bytes){0}, &row, 1, &problem);
  REQUIRE(opened);
  exercise(arena, opened);
  state_release(opened);
  state_release(state);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Arena *arena = arena_new();
  Value *file = json_decode(arena, (Bytes){data, size}, &(Problem){0});
  if (!file) file = unpack(arena, (Bytes){data, size});
  if (file) {
    check_in_editor(arena, file);
    create(arena, file);
  }
  arena_free(arena);
  return 0;
}
