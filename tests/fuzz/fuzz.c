#include "fuzz.h"

#include "../../server/engine/state.h"
#include "vega/simulation.h"

enum { BOT_MOVES = 8 };

static bool keep_row(void *context, State *before, State *after, const Row *row) {
  (void)before, (void)after;
  ((Sample *)context)->rows[row->seq] = *row;
  return row->seq + 1 < SAMPLE_ROWS;
}

Sample *sample(void) {
  static Sample made;
  static Arena *arena;
  if (made.state) return &made;
  arena = arena_new();
  Problem problem;
  const char *json = example_named("vega-iii")->json;
  Value *file = json_decode(arena, (Bytes){(const unsigned char *)json, strlen(json)}, &problem);
  state_release(state_create(arena, file, 0, made.rows, &problem));
  made.state = simulate(arena, file, 1, keep_row, &made, &problem);
  REQUIRE(made.state && state_seq(made.state) + 1 == SAMPLE_ROWS);
  return &made;
}

void require_clear_refusal(const Problem *problem) {
  REQUIRE(problem->status >= 400 && problem->code && problem->detail[0]);
  REQUIRE(!text_is(problem->code, "unsound"));
  REQUIRE(text_valid(problem->detail, strlen(problem->detail)));
  REQUIRE(text_valid(problem->field, strlen(problem->field)));
}

static void show(Arena *arena, const State *state, int64_t wall_ms) {
  const Value *player = value_at(state_players(arena, state), 0);
  json_encode(arena, state_view(arena, state, wall_ms, (Viewer){ROLE_PUBLIC}), false);
  pack_encode(arena, state_view(arena, state, wall_ms, (Viewer){ROLE_REFEREE, "desk"}));
  if (player) state_view(arena, state, wall_ms, (Viewer){ROLE_PLAYER, player->text});
  state_next_wall_ms(state, wall_ms);
}

void exercise(Arena *arena, State *state) {
  Dice dice = dice_seeded(&(uint64_t){1});
  int64_t wall_ms = state_wall_ms(state);
  state_hold(state);
  show(arena, state, wall_ms);
  for (int i = 0; i < BOT_MOVES && wall_ms < MAX_WALL_MS; i++, wall_ms += 600000) {
    BotMove move = {state_due(arena, state, wall_ms), {ROLE_SYSTEM}};
    if (!move.command) move = state_bot(arena, state, wall_ms, dice);
    if (!move.command) continue;
    Request request = {move.command, move.by, NULL, wall_ms, dice};
    State *next = state_decide(arena, state, &request, &(Row){0}, &(Problem){0});
    if (!next) continue;
    state_release(state);
    state = next;
  }
  show(arena, state, wall_ms);
  state_release(state);
}
