// A chronicle gives what the whole journal does, within its bound. `chronicle_test FIRST LAST` runs
// other seeds.
#include "../support/monkey.h"

#include <stdlib.h>

#include "../../../server/engine/chronicle.h"
#include "../support/played.h"

// The games played at a distance take far longer over each row.
enum { ROUNDS = 40, DISTANT_ROUNDS = 8 };

static uint64_t first_seed = 1, last_seed = 1;

// As on a server, what is due is given first: a correction would put it off.
static void correct_unless_due(Monkey *monkey) {
  if (state_due(monkey->scratch, monkey->state, monkey->wall_ms))
    monkey_step(monkey);
  else
    monkey_correct(monkey);
}

// Play, and in between corrections, of which many name the latest rows and so other corrections.
static void correct_and_ask(const Example *example, uint64_t seed, int *corrected, int *found) {
  static Monkey monkey;
  monkey_begin(&monkey, example, dice_seeded(&seed));
  monkey.thorough = true;
  int rounds = state_rules(monkey.state)->at_a_distance ? DISTANT_ROUNDS : ROUNDS;
  for (int round = 0; round < rounds && monkey.count + 30 < MONKEY_ROWS; round++) {
    monkey_wait(&monkey, monkey.count + dice_below(monkey.dice, 12));
    for (int left = (int)dice_below(monkey.dice, 4); left > 0; left--) monkey_step(&monkey);
    for (int left = (int)dice_below(monkey.dice, 4); left > 0; left--) correct_unless_due(&monkey);
    for (int left = (int)dice_below(monkey.dice, 4); left > 0; left--)
      monkey_ask(&monkey, monkey_viewer(&monkey));
  }
  *corrected += monkey.corrected;
  *found += monkey.found;
  monkey_end(&monkey);
}

static void answers_and_corrections_are_those_of_the_whole_journal(void **unused) {
  (void)unused;
  int corrected = 0, found = 0;
  for (const Ruleset *const *rules = rulesets; *rules; rules++)
    for (const Example *example = (*rules)->examples; example->name; example++)
      for (uint64_t seed = first_seed; seed <= last_seed; seed++) {
        print_message("# %s, seed %d\n", example->name, (int)seed);
        correct_and_ask(example, seed, &corrected, &found);
      }
  print_message("# %d corrections, %d pages that held something\n", corrected, found);
  assert_true(corrected >= 10 && found >= 10);
}

static Chronicle *chronicle_for(const Played *played) {
  return chronicle_of(played->state, (Journal){played->rows, played->count});
}

static void an_excerpt_goes_back_only_as_far_as_corrections_reach(void **unused) {
  (void)unused;
  Played played = played_for(1, 300);
  played_do(&played, "{'type':'void','seq':200,'reason':'a','cascade':true}");
  int64_t last = played_do(&played, "{'type':'advance','seconds':1}");
  Chronicle *chronicle = chronicle_for(&played);
  assert_int_equal(chronicle_excerpt(chronicle, last - 1).first->row.seq, last - 1);
  Excerpt inside = chronicle_excerpt(chronicle, 250), before = chronicle_excerpt(chronicle, 100);
  assert_int_equal(inside.first->row.seq, 199);
  assert_int_equal(inside.last, 301);
  assert_int_equal(before.first->row.seq, 100);
  assert_in_range(before.last, 101, 110);
  assert_true(inside.first->checkpoint->row.seq > 0);
  chronicle_free(chronicle);
  played_free(&played);
}

static int64_t total_for(Played *played, Viewer viewer, const char *type) {
  const Value *log =
      played_ask(played, viewer, "log", arena_format(played->arena, "{'type':'%s'}", type));
  assert_int_equal(value_count(get(log, "lines")), get_int(log, "total", -1));
  return get_int(log, "total", -1);
}

static void a_private_line_is_not_even_counted_once_secrecy_is_lifted(void **state) {
  Played *played = *state;
  Viewer told = {ROLE_PLAYER, "r1"}, other = {ROLE_PLAYER, "b1"}, public = {ROLE_PUBLIC};
  played_do(played, "{'type':'message','army':'r1','text':'a'}");
  played_do(played, "{'type':'adjust','army':'r1','by':5,'reason':'a'}");
  assert_int_equal(total_for(played, public, "ledger"), 0);
  played_do(played, "{'type':'finish'}");
  played_do(played, "{'type':'disclose'}");
  assert_int_equal(total_for(played, public, "ledger"), total_for(played, a_referee, "ledger"));
  assert_int_equal(total_for(played, told, "ledger"), total_for(played, a_referee, "ledger"));
  assert_int_equal(total_for(played, a_referee, "message"), 1);
  assert_int_equal(total_for(played, told, "message"), 1);
  assert_int_equal(total_for(played, other, "message"), 0);
  assert_int_equal(total_for(played, public, "message"), 0);
}

static void assert_too_large(const void *answer, const Problem *problem) {
  assert_null(answer);
  assert_int_equal(problem->status, 413);
  assert_string_equal(problem->cause, "memory");
}

static void work_that_would_pass_the_bound_is_refused(void **unused) {
  (void)unused;
  Played played = played_for(1, 300);
  Problem *problem = &played.problem;
  Loan loan = {chronicle_for(&played)};
  loan.bound = chronicle_size(loan.chronicle) + 1000;
  for (const Question *question = questions; question->name; question++) {
    if (text_index((const char *const[]){"history", "log", "timelapse", NULL}, question->name) < 0)
      continue;
    Arena *arena = arena_new();
    assert_too_large(history_ask(arena, question, NULL, played.state, loan, a_referee, 0, problem),
                     problem);
    assert_non_null(history_ask(arena, question, NULL, played.state, (Loan){loan.chronicle},
                                a_referee, 0, problem));
    arena_free(arena);
  }
  Request request = {quoted(played.arena, "{'type':'void','seq':5,'reason':'a','cascade':true}"),
                     a_referee, .dice = dice_highest(&played.rolled), .loan = loan};
  assert_too_large(state_preview(played.arena, played.state, &request, problem), problem);
  assert_too_large(state_decide(played.arena, played.state, &request, &(Row){0}, problem), problem);
  chronicle_free(loan.chronicle);
  played_free(&played);
}

int main(int count, char **arguments) {
  if (count == 3) {
    first_seed = strtoull(arguments[1], NULL, 10);
    last_seed = strtoull(arguments[2], NULL, 10);
  }
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(answers_and_corrections_are_those_of_the_whole_journal),
      cmocka_unit_test(an_excerpt_goes_back_only_as_far_as_corrections_reach),
      PLAYED_TEST(a_private_line_is_not_even_counted_once_secrecy_is_lifted),
      cmocka_unit_test(work_that_would_pass_the_bound_is_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
