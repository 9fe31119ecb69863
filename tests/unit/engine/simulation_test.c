// What must hold after every step of a simulated campaign, in every ruleset. `simulate` itself
// checks the game's invariants, the books among them.
#include "../support/played.h"

#include "../../../server/engine/state.h"
#include "vega/simulation.h"

enum { SEEDS = 2, VIEWERS = 6, REMEMBERED = 64 };

static const Viewer veiled = {ROLE_REFEREE, "referee", .veiled = true};

typedef struct {
  Arena *kept, *scratch;
  Dice dice;
  Viewer viewers[VIEWERS];
  Value *views[VIEWERS]; // as screens hold them: a first view, and patches ever since
  Picture *picture;
  Bytes commands[REMEMBERED];
  int64_t steps, refusals;
} Checks;

static void saving_and_loading_changes_nothing(Checks *checks, const State *state) {
  const Value *saved = get(state_saved(checks->scratch, state), "game");
  const void *loaded = state->rules->load(
      checks->scratch, unpack(checks->scratch, pack_encode(checks->scratch, saved)));
  assert_non_null(loaded);
  assert_same(state->rules->save(checks->scratch, loaded), saved);
}

static void the_row_leads_to_the_same_state(Checks *checks, const State *before, const State *after,
                                            const Row *row) {
  Problem problem;
  State *opened = state_open(state_snapshot(checks->scratch, before), row, 1, &problem);
  assert_non_null(opened);
  assert_same(opened->saved, state_saved(checks->scratch, after));
  assert_memory_equal(opened->hash, after->hash, HASH_SIZE);
  assert_same(state_view(checks->scratch, opened, 0, a_referee),
              state_view(checks->scratch, after, 0, a_referee));
  state_release(opened);
}

static void assert_no_null(const Value *value) {
  assert_int_not_equal(value->kind, VALUE_NULL);
  FOR_EACH (member, value) assert_no_null(member->value);
}

static void start_screens(Checks *checks, State *state) {
  const Value *players = state_players(checks->kept, state);
  checks->picture = picture_take(state, 0);
  checks->viewers[1] = a_referee;
  checks->viewers[2] = veiled;
  for (int i = 3; i < VIEWERS; i++)
    checks->viewers[i] =
        (Viewer){ROLE_PLAYER, value_at(players, dice_below(checks->dice, players->count))->text};
  for (int i = 0; i < VIEWERS; i++)
    checks->views[i] = value_copy(
        checks->kept, picture_view(checks->scratch, checks->picture, checks->viewers[i]));
}

static void patches_rebuild_each_view(Checks *checks, State *after) {
  Picture *picture = picture_take(after, 0);
  for (int i = 0; i < VIEWERS; i++) {
    Value *patch = picture_patch(checks->scratch, checks->picture, picture, checks->viewers[i]);
    Value *view = state_view(checks->scratch, after, 0, checks->viewers[i]);
    assert_no_null(view);
    assert_int_equal(patch == NULL, value_equal(checks->views[i], view));
    assert_same(patch_apply(checks->kept, checks->views[i], patch), view);
  }
  picture_release(checks->picture);
  checks->picture = picture;
}

// An earlier command, sent again out of its time, is mostly refused and must else be sound.
static void a_refusal_changes_nothing(Checks *checks, const State *state, const Row *row) {
  Arena *scratch = checks->scratch;
  checks->commands[checks->steps % REMEMBERED] = row->command;
  Bytes earlier = checks->commands[dice_below(checks->dice, REMEMBERED)];
  if (!earlier.size) return;
  Request request = {unpack(scratch, earlier), a_referee, .dice = checks->dice};
  const Value *saved = value_copy(scratch, state->rules->save(scratch, state->game));
  Problem problem;
  State *next = state_decide(scratch, state, &request, &(Row){0}, &problem);
  if (!next) assert_string_not_equal(problem.code, "unsound");
  if (!next) assert_true(problem.status >= 400 && problem.status < 500 && problem.detail[0]);
  checks->refusals += !next;
  state_release(next);
  assert_same(state->rules->save(scratch, state->game), saved);
}

// It runs a referee's command on a game that has lost its secrets.
static void a_veiled_preview_accepts_it(Checks *checks, const State *before, const Row *row) {
  if (row->by.role == ROLE_SYSTEM || !before->rules->veils) return;
  Request request = {unpack(checks->scratch, row->command), veiled, .wall_ms = row->wall_ms};
  const Value *preview = state_preview(checks->scratch, before, &request, &(Problem){0});
  assert_non_null(preview);
  FOR_EACH (event, get(preview, "events"))
    assert_true(before->frame.disclosed || !get(event->value, "secret"));
}

static bool check_step(void *context, State *before, State *after, const Row *row) {
  Checks *checks = context;
  arena_reset(checks->scratch);
  if (checks->steps++ == 0) {
    start_screens(checks, before);
    saving_and_loading_changes_nothing(checks, before);
  }
  saving_and_loading_changes_nothing(checks, after);
  the_row_leads_to_the_same_state(checks, before, after, row);
  patches_rebuild_each_view(checks, after);
  a_refusal_changes_nothing(checks, after, row);
  a_veiled_preview_accepts_it(checks, before, row);
  return true;
}

static void check_campaign(const Example *example, uint64_t seed) {
  Checks checks = {arena_new(), arena_new(), dice_seeded(&(uint64_t){seed})};
  Problem problem;
  State *end = simulate(checks.kept, example_file(checks.kept, example), seed, check_step, &checks,
                        &problem);
  if (!end) fail_msg("%s, seed %d: %s", example->name, (int)seed, problem.detail);
  assert_true(state_finished(end));
  assert_true(checks.refusals > 0);
  state_release(end);
  picture_release(checks.picture);
  arena_free(checks.kept);
  arena_free(checks.scratch);
}

static void every_step_of_every_example_is_sound(void **unused) {
  (void)unused;
  for (const Ruleset *const *rules = rulesets; *rules; rules++)
    for (const Example *example = (*rules)->examples; example->name; example++)
      for (uint64_t seed = 1; seed <= SEEDS; seed++) check_campaign(example, seed);
  Arena *arena = arena_new();
  Example paced = paced_example(arena);
  check_campaign(&paced, 1);
  arena_free(arena);
}

static void a_seed_decides_the_whole_journal(void **unused) {
  (void)unused;
  Played games[] = {played_for(7, 200), played_for(7, 200), played_for(8, 200)};
  assert_memory_equal(games[0].rows[200].hash, games[1].rows[200].hash, HASH_SIZE);
  assert_memory_not_equal(games[0].rows[200].hash, games[2].rows[200].hash, HASH_SIZE);
  for (size_t i = 0; i < COUNT_OF(games); i++) played_free(&games[i]);
}

static void keep_last_game(void *context, const void *game, const Value *events, Moment moment) {
  (void)events;
  Value *ends = context;
  if (moment.finished) push(ends, ruleset_named("vega")->save(ends->arena, game));
}

static void a_rehearsal_is_the_same_game_as_a_simulation(void **unused) {
  (void)unused;
  Played played = played_for(3, SIZE_MAX);
  Value *ends = value_list(played.arena);
  assert_true(
      rehearse(played.arena, sample_file(played.arena), 3, keep_last_game, ends, &played.problem));
  assert_same(value_at(ends, 0), get(played_saved(&played), "game"));
  played_free(&played);
}

static const void *sound_game;

static const char *only_one_game_is_sound(Arena *arena, const void *game) {
  (void)arena;
  return game == sound_game ? NULL : "Army r1 has 7 PX too many.";
}

static void a_fault_in_the_rules_is_refused_and_tells_players_nothing(void **state) {
  Played *played = *state;
  static Ruleset faulty;
  faulty = *played->state->rules;
  faulty.check = only_one_game_is_sound;
  played->state->rules = &faulty;
  sound_game = played->state->game;
  const Value *reveal = quoted(played->arena, "{'type':'reveal','army':'r1','to':'alliance'}");
  assert_false(played_send(played, a_referee, reveal));
  assert_string_equal(played->problem.code, "unsound");
  assert_non_null(strstr(played->problem.detail, "7 PX"));
  assert_false(played_send(played, (Viewer){ROLE_PLAYER, "r1"}, reveal));
  assert_null(strstr(played->problem.detail, "7 PX"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      PLAYED_TEST(a_fault_in_the_rules_is_refused_and_tells_players_nothing),
      cmocka_unit_test(every_step_of_every_example_is_sound),
      cmocka_unit_test(a_seed_decides_the_whole_journal),
      cmocka_unit_test(a_rehearsal_is_the_same_game_as_a_simulation),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
