// A command's body, in JSON or in MessagePack, sent to a campaign by a referee and by a player.
#include "../../server/engine/state.h"
#include "fuzz.h"

static void require_round_trips(Arena *arena, const Value *value) {
  Problem problem;
  REQUIRE(value_equal(pack_decode(arena, pack_encode(arena, value), &problem), value));
  REQUIRE(json_decode(arena, json_encode(arena, value, false), &problem));
}

static void send(Arena *arena, const Value *command, Viewer by) {
  const Sample *campaign = sample();
  Request request = {command, by, .dice = dice_seeded(&(uint64_t){1}),
                     .journal = {campaign->rows, SAMPLE_ROWS}};
  Problem problem;
  if (!state_preview(arena, campaign->state, &request, &problem)) require_clear_refusal(&problem);
  State *next = state_decide(arena, campaign->state, &request, &(Row){0}, &problem);
  if (!next) require_clear_refusal(&problem);
  state_release(next);
}

static void try_decoded(Arena *arena, const Value *command, const Problem *problem) {
  if (!command) {
    require_clear_refusal(problem);
    return;
  }
  require_round_trips(arena, command);
  send(arena, command, (Viewer){ROLE_REFEREE, "desk"});
  const char *army = get_text(command, "army");
  if (value_has_text(state_players(arena, sample()->state), army))
    send(arena, command, (Viewer){ROLE_PLAYER, army});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Arena *arena = arena_new();
  Problem problem;
  try_decoded(arena, json_decode(arena, (Bytes){data, size}, &problem), &problem);
  try_decoded(arena, pack_decode(arena, (Bytes){data, size}, &problem), &problem);
  arena_free(arena);
  return 0;
}
