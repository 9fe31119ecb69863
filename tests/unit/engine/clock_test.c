// V1.
#include "../support/played.h"

#define MINUTES(n) ((n) * INT64_C(60000))
#define HOURS(n) MINUTES((n) * 60)

static const Viewer the_system = {ROLE_SYSTEM};
static const char plant[] = "{'type':'move','army':'r1','to':'8','out_of_turn':true}";
static const char two_days[] = "{'type':'hours','hours':["
                               "{'opens':'1970-01-01T09:00Z','closes':'1970-01-01T19:00+01:00'},"
                               "{'opens':'1970-01-02T09:00Z','closes':'1970-01-02T17:00Z'}]}";

static const char *send_what_is_due(Played *played) {
  Value *due = state_due(played->arena, played->state, played->wall_ms);
  if (due) assert_true(played_send(played, the_system, due));
  return due ? get_text(due, "type") : "nothing";
}

static void time_runs_only_between_start_and_pause(void **state) {
  Played *played = *state;
  played->wall_ms = 5000;
  played_do(played, "{'type':'start'}");
  played->wall_ms = 7000;
  played_do(played, "{'type':'start'}");
  played->wall_ms = 8000;
  played_do(played, "{'type':'pause'}");
  played->wall_ms = 99000;
  assert_sees(played, "clock", "{'now_ms':3000,'running':false,'speed':1}");
  assert_int_equal(value_count(played_see(played, "log")), 2);
}

static void production_is_due_at_its_exact_moment(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'start'}");
  played->wall_ms = 123;
  played_do(played, "%s", plant);
  assert_int_equal(state_next_wall_ms(played->state, 200), HOURS(1) + 123);
  assert_int_equal(state_next_wall_ms(played->state, HOURS(1) + 123), HOURS(2) + 123);
  played->wall_ms = HOURS(1) + 122;
  assert_sees(played, "zones.8.stock", "0");
  played->wall_ms++;
  assert_same(played_see(played, "zones.8.stock"), played_see(played, "zones.8.yield"));
}

static void the_running_clock_is_no_change_to_a_view(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'start'}");
  played_do(played, "%s", plant);
  Picture *first = picture_take(played->state, 1), *second = picture_take(played->state, 999);
  Picture *third = picture_take(played->state, HOURS(1));
  assert_null(picture_patch(played->arena, first, second, a_referee));
  const Value *patch = picture_patch(played->arena, first, third, (Viewer){0});
  assert_int_equal(get_int(get(patch, "clock"), "now_ms", 0), HOURS(1));
  picture_release(first);
  picture_release(second);
  picture_release(third);
}

static void it_pauses_at_closing_and_runs_on_at_the_next_opening(void **state) {
  Played *played = *state;
  played_do(played, "%s", two_days);
  played->wall_ms = HOURS(10);
  assert_string_equal(send_what_is_due(played), "nothing");
  played_do(played, "{'type':'start'}");
  assert_int_equal(state_next_wall_ms(played->state, HOURS(10)), HOURS(18));
  played->wall_ms = HOURS(19);
  played_do(played, "%s", plant); // a command that gets in before the pause gains no time
  played->wall_ms = HOURS(20);
  assert_string_equal(send_what_is_due(played), "pause");
  assert_sees(played, "clock.now_ms", "28800000");
  assert_int_equal(state_next_wall_ms(played->state, HOURS(20)), HOURS(33));
  played->wall_ms = HOURS(33);
  assert_string_equal(send_what_is_due(played), "start");
}

static void a_referees_pause_outlasts_the_next_opening(void **state) {
  Played *played = *state;
  played_do(played, "%s", two_days);
  played_do(played, "{'type':'start'}");
  played->wall_ms = HOURS(18);
  assert_string_equal(send_what_is_due(played), "pause");
  played_do(played, "{'type':'pause'}");
  played->wall_ms = HOURS(34);
  assert_string_equal(send_what_is_due(played), "nothing");
}

static void hours_out_of_order_are_refused(void **state) {
  Played *played = *state;
  assert_refusal(played, "invalid", "%s",
                 "{'type':'hours','hours':[{'opens':'2027-03-13T18:00Z',"
                 "'closes':'2027-03-13T09:00Z'}]}");
  assert_string_equal(played->problem.field, "hours[0]");
}

static void an_outage_asks_once_whether_the_gap_counts(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'start'}");
  played->wall_ms = MINUTES(5);
  assert_refusal(played, "forbidden", "{'type':'outage','gap_ms':1}");
  assert_true(played_send(played, the_system, outage_command(played->arena, MINUTES(20))));
  played->wall_ms = MINUTES(26);
  assert_sees(played, "clock.now_ms", "300000");
  assert_sees(played, "clock.outage", "{'since_wall_ms':300000,'gap_ms':1200000}");
  played_do(played, "{'type':'resume','seconds':1200}");
  assert_sees(played, "clock", "{'now_ms':1500000,'running':true,'speed':1}");
  assert_refusal(played, "stale", "{'type':'resume','seconds':1200}");
}

static void an_outage_offers_only_the_hours_in_which_the_clock_would_have_run(void **state) {
  Played *played = *state;
  played_do(played, "%s",
            "{'type':'hours','hours':[{'opens':'1970-01-01T00:02Z','closes':'1970-01-01T00:10Z'},"
            "{'opens':'1970-01-01T10:00Z','closes':'1970-01-01T20:00Z'}]}");
  played_do(played, "{'type':'start'}");
  played->wall_ms = MINUTES(1);
  assert_true(played_send(played, the_system, outage_command(played->arena, MINUTES(601))));
  played->wall_ms = MINUTES(602);
  assert_null(state_due(played->arena, played->state, played->wall_ms));
  assert_sees(played, "clock.outage.gap_ms", "660000");
  assert_refusal(played, "invalid", "{'type':'resume','seconds':661}");
  assert_string_equal(played->problem.cause, "over_gap");
  played_do(played, "{'type':'resume','seconds':660}");
}

static void the_time_that_the_question_waited_may_count_too(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'start'}");
  assert_true(played_send(played, the_system, outage_command(played->arena, MINUTES(20))));
  played->wall_ms = MINUTES(25);
  assert_sees(played, "clock.outage.gap_ms", "1200000");
  assert_refusal(played, "invalid", "{'type':'resume','seconds':1501}");
  played_do(played, "{'type':'resume','seconds':1500}");
  assert_sees(played, "clock.now_ms", "1500000");
}

static void a_gap_is_measured_anew_when_the_date_is_put_right(void **state) {
  Played *played = *state;
  for (int direction = -1; direction <= 1; direction += 2) {
    played->wall_ms += MINUTES(600);
    played_do(played, "{'type':'start'}");
    int64_t gap_ms = direction * MINUTES(60);
    assert_true(played_send(played, the_system, outage_command(played->arena, gap_ms)));
    assert_null(state_due(played->arena, played->state, played->wall_ms + gap_ms + MINUTES(1)));
    played->wall_ms += 3000;
    assert_true(
        played_send(played, the_system, state_due(played->arena, played->state, played->wall_ms)));
    assert_sees(played, "clock.outage.gap_ms", "3000");
    assert_null(state_due(played->arena, played->state, played->wall_ms + MINUTES(1)));
  }
}

static void time_ends_at_ten_years_without_overflow(void **state) {
  Played *played = *state;
  played_do(played, "%s", plant);
  assert_refusal(played, "invalid", "{'type':'advance','seconds':9223372036854775807}");
  played_do(played, "{'type':'advance','seconds':315360000}");
  assert_refusal(played, "invalid", "{'type':'advance','seconds':1}");
  played_do(played, "{'type':'start'}");
  played->wall_ms = MAX_WALL_MS;
  assert_sees(played, "clock.now_ms", "315360000000");
  assert_int_equal(played_see(played, "zones.8.stock")->integer,
                   87600 * played_see(played, "zones.8.yield")->integer);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      PLAYED_TEST(time_runs_only_between_start_and_pause),
      PLAYED_TEST(production_is_due_at_its_exact_moment),
      PLAYED_TEST(the_running_clock_is_no_change_to_a_view),
      PLAYED_TEST(it_pauses_at_closing_and_runs_on_at_the_next_opening),
      PLAYED_TEST(a_referees_pause_outlasts_the_next_opening),
      PLAYED_TEST(hours_out_of_order_are_refused),
      PLAYED_TEST(an_outage_asks_once_whether_the_gap_counts),
      PLAYED_TEST(an_outage_offers_only_the_hours_in_which_the_clock_would_have_run),
      PLAYED_TEST(the_time_that_the_question_waited_may_count_too),
      PLAYED_TEST(a_gap_is_measured_anew_when_the_date_is_put_right),
      PLAYED_TEST(time_ends_at_ten_years_without_overflow),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
