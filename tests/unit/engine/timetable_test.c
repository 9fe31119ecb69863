// V17: the timetable, and the time zone.
#include "../support/played.h"
#include "vega/simulation.h"

#define MINUTES(n) ((n) * INT64_C(60000))
#define YIELD(n) "'command':{'type':'set_zone','zone':'8','yield':" #n ",'reason':'storm'}"
#define VOID "{'type':'void','seq':%lld,'reason':'slip'}"

static const char lunch[] = "{'type':'timetable','add':["
                            "{'at':'1970-01-01T01:30Z','command':{'type':'start'}},"
                            "{'at':'1970-01-01T01:30+01:00','command':{'type':'pause'}}]}";

// As the host does, after every command and whenever it wakes.
static size_t catch_up(Played *played) {
  size_t given = 0;
  for (Value *due; (due = state_due(played->arena, played->state, played->wall_ms)); given++) {
    assert_true(given < 20);
    assert_true(played_send(played, (Viewer){ROLE_SYSTEM}, due));
  }
  return given;
}

static size_t wait_until(Played *played, int minutes) {
  played->wall_ms = MINUTES(minutes);
  return catch_up(played);
}

static size_t advance(Played *played, int minutes) {
  played_do(played, "{'type':'advance','seconds':%d}", minutes * 60);
  return catch_up(played);
}

// Zone 8 yields 4 an hour from time 0.
static void plant(Played *played) {
  played_do(played, "{'type':'set_zone','zone':'8','yield':4,'reason':'known'}");
  played_do(played, "{'type':'move','army':'r1','to':'8','out_of_turn':true}");
}

// It yields 10 at the second hour alone. Returns the row that says so.
static long long storm(Played *played) {
  plant(played);
  return played_do(played, "{'type':'timetable','add':[{'at_ms':9000000," YIELD(
                               4) "},"
                                  "{'at_ms':5400000,'title':'Storm'," YIELD(10) "}]}");
}

// What a correction gave must be found again by whoever reads the journal.
static void assert_settled(Played *played) {
  assert_int_equal(catch_up(played), 0);
  const Value *zone = played_see(played, "zones.8"), *entries = played_see(played, "timetable");
  played_do(played, "{'type':'amend','seq':1,'reason':'again','command':"
                    "{'type':'set_zone','zone':'8','yield':4,'reason':'known'}}");
  assert_same(played_see(played, "zones.8"), zone);
  assert_true(value_equal(played_see(played, "timetable"), entries));
  assert_int_equal(catch_up(played), 0);
  assert_false(value_count(
      get(journal_verify(played->arena, (Journal){played->rows, played->count}), "differences")));
}

static void an_advance_gives_each_entry_at_its_own_moment(void **state) {
  Played *played = *state;
  storm(played);
  assert_int_equal(advance(played, 180), 2);
  assert_sees(played, "zones.8.stock", "18");
  assert_sees(played, "clock.now_ms", "10800000");
  assert_int_equal(played->rows[played->count - 2].at_ms, MINUTES(90));
  assert_null(played_see(played, "timetable"));
  assert_settled(played);
}

static void a_server_that_comes_back_does_the_same(void **state) {
  Played *played = *state;
  storm(played);
  played_do(played, "{'type':'start'}");
  assert_int_equal(state_next_wall_ms(played->state, MINUTES(61)), MINUTES(90));
  assert_int_equal(wait_until(played, 180), 2);
  assert_sees(played, "zones.8.stock", "18");
  assert_settled(played);
}

static void lunch_ends_while_the_clock_is_paused(void **state) {
  Played *played = *state;
  played_do(played, "%s", lunch);
  played_do(played, "{'type':'start'}");
  assert_int_equal(wait_until(played, 45), 1);
  assert_sees(played, "clock", "{'now_ms':1800000,'running':false,'speed':1}");
  assert_int_equal(state_next_wall_ms(played->state, MINUTES(45)), MINUTES(90));
  assert_int_equal(wait_until(played, 100), 1);
  assert_sees(played, "clock", "{'now_ms':2400000,'running':true,'speed':1}");
}

static void campaign_time_waits_for_the_morning(void **state) {
  Played *played = *state;
  storm(played);
  played_do(played, "{'type':'hours','hours':["
                    "{'opens':'1970-01-01T00:00Z','closes':'1970-01-01T01:00Z'},"
                    "{'opens':'1970-01-01T10:00Z','closes':'1970-01-01T19:00Z'}]}");
  played_do(played, "{'type':'start'}");
  assert_int_equal(wait_until(played, 300), 1);
  assert_int_equal(wait_until(played, 600), 1);
  assert_int_equal(wait_until(played, 629), 0);
  assert_int_equal(wait_until(played, 630), 1);
  assert_sees(played, "zones.8.yield", "10");
}

static void times_of_day_in_an_outage_wait_for_its_answer(void **state) {
  Played *played = *state;
  plant(played);
  played_do(played, "{'type':'timetable','add':[{'at':'1970-01-01T01:30Z'," YIELD(
                        10) "},"
                            "{'at':'1970-01-01T02:30Z'," YIELD(4) "}]}");
  played_do(played, "{'type':'start'}");
  assert_true(
      played_send(played, (Viewer){ROLE_SYSTEM}, outage_command(played->arena, MINUTES(180))));
  assert_int_equal(wait_until(played, 180), 0);
  played_do(played, "{'type':'resume','seconds':10800}");
  assert_int_equal(catch_up(played), 2);
  assert_sees(played, "zones.8.stock", "18");
  assert_settled(played);
}

static void the_clocks_own_commands_can_wait_too(void **state) {
  Played *played = *state;
  storm(played);
  played_do(played, "{'type':'timetable','add':[{'at_ms':10800000,'command':{'type':'finish'}},"
                    "{'at_ms':60000,'command':{'type':'advance','seconds':7200}}]}");
  assert_int_equal(advance(played, 120), 4);
  assert_sees(played, "clock.now_ms", "10800000");
  assert_sees(played, "zones.8.stock", "18");
  assert_settled(played);
}

static void a_refusal_changes_nothing_and_stays_until_dropped(void **state) {
  Played *played = *state;
  plant(played);
  played_do(played, "{'type':'schedule','at_ms':0,'title':'Duel','command':"
                    "{'type':'begin','zone':'8'}}");
  const Value *game = value_copy(played->arena, get(played_saved(played), "game"));
  assert_int_equal(catch_up(played), 1);
  assert_same(get(played_saved(played), "game"), game);
  const Value *entry = value_at(played_see(played, "timetable"), 0);
  assert_string_equal(get_text(get(entry, "refusal"), "code"), "no_battle");
  assert_null(played_see(played, "countdowns"));
  assert_settled(played);
  played_do(played, "{'type':'timetable','drop':['3-1']}");
  assert_null(get(played_saved(played), "timetable"));
  assert_refusal(played, "stale", "{'type':'timetable','drop':['3-1']}");
}

static void the_preview_of_an_advance_gives_what_it_passes(void **state) {
  Played *played = *state;
  storm(played);
  const Value *command = quoted(played->arena, "{'type':'advance','seconds':7200}");
  const Value *patch = get(played_preview(played, a_referee, command), "patch");
  assert_same(get(get(patch, "zones"), "8"),
              quoted(played->arena, "{'stock':14,'yield':10,'next_ms':10800000}"));
  assert_int_equal(value_count(get(patch, "timetable")), 1);
  assert_null(get(patch, "seq"));
  const Value *veiled = played_preview(played, (Viewer){ROLE_REFEREE, "desk", true}, command);
  assert_null(get(get(get(get(veiled, "patch"), "zones"), "8"), "yield"));
}

static void assert_fault(Played *played, const char *place, const char *code, const char *entry) {
  assert_refusal(played, "invalid", "{'type':'timetable','add':[{'at_ms':99000," YIELD(1) "},%s]}",
                 entry);
  const Value *fault = value_at(get(played->problem.more, "faults"), 0);
  assert_string_equal(get_text(fault, "place"), place);
  assert_string_equal(get_text(fault, "code"), code);
}

static void entries_are_checked_as_they_are_made(void **state) {
  static const char *const faults[][3] = {
      {"add[1].at_ms", "one_of", "{" YIELD(1) "}"},
      {"add[1].at_ms", "in_the_past", "{'at_ms':59999," YIELD(1) "}"},
      {"add[1].at", "in_the_past", "{'at':'1970-01-01T00:09Z'," YIELD(1) "}"},
      {"add[1].command.yield", "out_of_range", "{'at_ms':99000," YIELD(-1) "}"},
      {"add[1].command.zone", "unknown_id",
       "{'at_ms':99000,'command':{'type':'begin','zone':'x'}}"},
      {"add[1].command.type", "bad_choice", "{'at_ms':99000,'command':{}}"},
      {"add[1].command.type", "not_for_later", "{'at_ms':99000,'command':{'type':'void'}}"},
      {"add[1].command.type", "not_for_later", "{'at_ms':99000,'command':{'type':'schedule'}}"},
      {"add[1].command.type", "not_for_later", "{'at_ms':99000,'command':{'type':'outage'}}"},
  };
  Played *played = *state;
  advance(played, 1);
  played->wall_ms = MINUTES(10);
  for (size_t i = 0; i < COUNT_OF(faults); i++)
    assert_fault(played, faults[i][0], faults[i][1], faults[i][2]);
  assert_null(played_see(played, "timetable"));
  for (int i = 1; i < MAX_ENTRIES; i++)
    played_do(played, "{'type':'schedule','at_ms':99000," YIELD(1) "}");
  assert_fault(played, "", "too_many", "{'at_ms':99000," YIELD(1) "}");
}

static void only_titles_and_moments_are_told(void **state) {
  Played *played = *state;
  storm(played);
  const Viewer veiled = {ROLE_REFEREE, "desk", true};
  const Viewer viewers[] = {{ROLE_PUBLIC}, {ROLE_PLAYER, "r1"}, veiled};
  for (size_t i = 0; i < COUNT_OF(viewers); i++) {
    const Value *view = state_view(played->arena, played->state, 0, viewers[i]);
    assert_same(get(view, "countdowns"),
                quoted(played->arena, "[{'title':'Storm','at_ms':5400000}]"));
    assert_int_equal(value_count(get(view, "timetable")), viewers[i].veiled);
    assert_null(strstr((const char *)json_encode(played->arena, view, false).data, "\"storm"));
    assert_null(get(value_at(get(view, "timetable"), 0), "command"));
  }
  const Value *secret = quoted(played->arena, "{'type':'schedule','at_ms':1," YIELD(7) "}");
  assert_int_equal(value_count(get(played_preview(played, veiled, secret), "patch")), 0);
  assert_false(played_send(played, viewers[1], secret));
}

static void voiding_an_entry_takes_back_what_it_gave(void **state) {
  Played *played = *state;
  long long made = storm(played);
  advance(played, 180);
  long long voided = played_do(played, VOID, made);
  assert_sees(played, "zones.8.stock", "12");
  assert_settled(played);
  played_do(played, VOID, voided);
  assert_sees(played, "zones.8.stock", "18");
  assert_settled(played);
}

static void voiding_a_lunch_gives_its_time_back(void **state) {
  Played *played = *state;
  plant(played);
  long long made = played_do(played, "%s", lunch);
  played_do(played, "{'type':'start'}");
  wait_until(played, 120);
  played_do(played, VOID, made);
  assert_sees(played, "clock.now_ms", "7200000");
  assert_settled(played);
}

static void a_voided_or_amended_row_is_not_given_again(void **state) {
  Played *played = *state;
  storm(played);
  advance(played, 120);
  long long given = state_seq(played->state);
  played_do(played, "{'type':'amend','seq':%lld,'reason':'less'," YIELD(7) "}", given);
  assert_sees(played, "zones.8.stock", "11");
  assert_settled(played);
  played_do(played, VOID, given);
  assert_sees(played, "zones.8.stock", "8");
  assert_int_equal(value_count(played_see(played, "timetable")), 1);
  assert_settled(played);
}

static void an_amended_or_inserted_entry_is_given_in_the_past(void **state) {
  Played *played = *state;
  long long made = storm(played);
  advance(played, 180);
  played_do(played,
            "{'type':'amend','seq':%lld,'reason':'earlier','command':"
            "{'type':'schedule','at_ms':1800000," YIELD(6) "}}",
            made);
  assert_sees(played, "zones.8.stock", "18");
  assert_settled(played);
  long long late =
      played_do(played, "{'type':'insert','at_ms':0,'reason':'late','command':"
                        "{'type':'timetable','add':[{'at_ms':9000000," YIELD(
                            1) "},"
                               "{'at_ms':60000,'command':{'type':'begin','zone':'8'}}]}}");
  assert_sees(played, "zones.8.stock", "13");
  assert_true(get(value_at(played_see(played, "timetable"), 0), "missed"));
  assert_settled(played);
  played_do(played, VOID, late);
  assert_sees(played, "zones.8.stock", "18");
  assert_null(played_see(played, "timetable"));
  assert_settled(played);
}

static void after_a_forgotten_night_entries_keep_their_moments(void **state) {
  Played *played = *state;
  storm(played);
  played_do(played, "{'type':'start'}");
  wait_until(played, 730);
  played_do(played, "{'type':'skip','from_ms':600000,'to_ms':36600000,'reason':'night'}");
  assert_sees(played, "zones.8.stock", "14");
  assert_sees(played, "zones.8.yield", "10");
  assert_settled(played);
  assert_int_equal(wait_until(played, 780), 1);
  assert_sees(played, "zones.8.stock", "18");
  assert_settled(played);
}

static void what_play_has_counted_on_stands_where_it_falls(void **state) {
  Played *played = *state;
  plant(played);
  played_do(played, "{'type':'schedule','at_ms':1800000,'command':"
                    "{'type':'adjust','zone':'8','by':5,'reason':'wreck'}}");
  advance(played, 31);
  played_do(played, "{'type':'take','army':'r1','px':5,'out_of_turn':true}");
  played_do(played, "{'type':'skip','from_ms':0,'to_ms':600000,'reason':'late start'}");
  assert_sees(played, "armies.r1.px", "5");
  assert_int_equal(advance(played, 20), 0);
  assert_settled(played);
}

#define GIFT "'command':{'type':'adjust','alliance':'red','by':20,'reason':'wreck'}"

// The correction moves the change to after the moment that it had put off.
static void an_entry_that_was_changed_is_not_given_as_well(void **state) {
  Played *played = *state;
  plant(played);
  played_do(played, "{'type':'schedule','at_ms':1800000," GIFT "}");
  played->wall_ms = MINUTES(45);
  played_do(played, "{'type':'timetable','drop':['3-1'],'add':[{'at_ms':3600000," GIFT "}]}");
  played_do(played, "{'type':'start'}");
  wait_until(played, 120);
  played_do(played, "{'type':'amend','seq':2,'reason':'forgotten','command':{'type':'start'}}");
  assert_sees(played, "clock.now_ms", "7200000");
  assert_sees(played, "alliances.red.pp", "20");
  assert_settled(played);
}

static void nor_when_the_correction_that_took_it_back_is_undone(void **state) {
  Played *played = *state;
  plant(played);
  played_do(played, "{'type':'schedule','at_ms':1800000," GIFT "}");
  advance(played, 40);
  long long skip = played_do(played, "{'type':'skip','from_ms':0,'to_ms':1200000,'reason':'late'}");
  played_do(played, "{'type':'timetable','drop':['3-1'],'add':[{'at_ms':1500000," GIFT "}]}");
  played_do(played, VOID, skip);
  assert_sees(played, "alliances.red.pp", "20");
  assert_settled(played);
}

static void a_missed_entry_can_be_mended_after_it_was_dropped(void **state) {
  Played *played = *state;
  plant(played);
  played_do(played, "{'type':'schedule','at_ms':1000,'command':{'type':'begin','zone':'8'}}");
  advance(played, 1);
  played_do(played, "{'type':'timetable','drop':['3-1']}");
  played_do(played, "{'type':'amend','seq':3,'reason':'meant','command':"
                    "{'type':'schedule','at_ms':1000," GIFT "}}");
  assert_sees(played, "alliances.red.pp", "20");
  assert_settled(played);
}

static Value *file_with(Arena *arena, const char *timetable) {
  Value *file = sample_file(arena);
  put(file, "timetable", quoted(arena, "%s", timetable));
  return file;
}

static void a_files_entries_are_checked_and_last_years_are_missed(void **state) {
  Played *played = *state;
  Arena *arena = played->arena;
  Problem problem;
  assert_null(state_create(arena, file_with(arena, "[{'at_ms':0," YIELD(-1) "},3]"), 0, &(Row){0},
                           &problem));
  assert_int_equal(value_count(get(problem.more, "faults")), 2);
  Value *file = file_with(arena, "[{'at':'1970-01-01T01:00Z'," YIELD(9) "}]");
  State *late = state_create(arena, file, MINUTES(90), &(Row){0}, &problem);
  assert_null(state_due(arena, late, MINUTES(90)));
  assert_true(get(value_at(get(state_view(arena, late, 0, a_referee), "timetable"), 0), "missed"));
  state_release(late);
}

static void refile(Played *played, const Value *file) {
  const Value *command = preparation_of(played->arena, played->state, file, NULL, &played->problem);
  assert_true(played_send(played, (Viewer){ROLE_SYSTEM}, command));
  catch_up(played);
}

static void another_file_takes_back_what_the_last_one_gave(void **state) {
  Played *played = *state;
  for (int i = 1; i <= 4; i++) {
    const char *entries = "[{'at_ms':0,'command':{'type':'message','text':'Welcome %d'}}]";
    refile(played, file_with(played->arena, arena_format(played->arena, entries, i)));
    assert_sees(played, "banner.text", arena_format(played->arena, "'Welcome %d'", i));
    assert_int_equal(
        get_int(played_ask(played, a_referee, "log", "{'type':'message'}"), "total", 0), 1);
  }
}

static Value *file_of_objectives(Arena *arena, const char *titles) {
  Value *file = sample_file(arena), *all = put_list(file, "objectives");
  for (; *titles; titles++)
    push(all, quoted(arena, "{'zone':'8','title':'%c','pp':5,'at_ms':60000}", *titles));
  return file;
}

static void the_desks_changes_follow_objectives_into_another_file(void **state) {
  Played *played = *state;
  refile(played, file_of_objectives(played->arena, "ABC"));
  played_do(played, "{'type':'drop_objective','objective':'1'}");
  played_do(played, "{'type':'set_objective','objective':'3','title':'D'}");
  played_do(played, "{'type':'set_objective','objective':'3','pp':9}");
  refile(played, file_of_objectives(played->arena, "BC"));
  assert_sees(played, "objectives",
              "{'1':{'zone':'8','title':'B','pp':5,'at_ms':60000,'index':0},"
              "'2':{'zone':'8','title':'D','pp':9,'at_ms':60000,'index':1}}");
}

static void an_import_holds_only_what_can_wait(void **state) {
  Played *played = *state;
  storm(played);
  Value *saved = played_saved(played),
        *command = get(value_at(get(saved, "timetable"), 0), "command");
  value_set(command, "scheduled", value_text(played->arena, "another"));
  Row row = {.patch = pack_encode(played->arena, saved)};
  State *opened = state_open((Bytes){0}, &row, 1, &played->problem);
  state_release(played->state);
  played->state = opened;
  played->rows[0] = row;
  played->count = 1;
  assert_int_equal(advance(played, 180), 2);
  value_set(command, "type", value_text(played->arena, "insert"));
  row.patch = pack_encode(played->arena, saved);
  assert_null(state_open((Bytes){0}, &row, 1, &played->problem));
}

static void note_time(void *context, const void *game, const Value *events, Moment moment) {
  (void)game;
  FOR_EACH (event, events)
    if (text_is(get_text(event->value, "type"), "hours_set")) *(int64_t *)context = moment.now_ms;
}

static bool until_given(void *context, State *before, State *after, const Row *row) {
  (void)before, (void)after;
  *(int64_t *)context = row->at_ms;
  return !text_is(row->by.id, "0-1");
}

static void bots_follow_the_times_of_day(void **state) {
  Arena *arena = ((Played *)*state)->arena;
  Value *file =
      file_with(arena, "[{'at':'2027-03-14T09:30Z','command':{'type':'hours','hours':[]}},"
                       "{'at_ms':0,'command':{'type':'begin','zone':'8'}},"
                       "{'at':'2027-03-13T10:00Z','command':{'type':'pause'}},"
                       "{'at':'2027-03-13T11:00Z','command':{'type':'start'}}]");
  value_set(value_branch(file, "settings"), "hours",
            quoted(arena, "[{'opens':'2027-03-13T09:00Z','closes':'2027-03-13T12:00Z'},"
                          "{'opens':'2027-03-14T09:00Z','closes':'2027-03-14T17:00Z'}]"));
  int64_t simulated_ms = 0, rehearsed_ms = 0;
  state_release(simulate(arena, file, 1, until_given, &simulated_ms, &(Problem){0}));
  assert_int_equal(simulated_ms, MINUTES(150));
  assert_true(rehearse(arena, file, 1, note_time, &rehearsed_ms, &(Problem){0}));
  assert_int_equal(rehearsed_ms, MINUTES(150));
}

static void the_time_zone_is_set_and_lifted(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'time_zone','time_zone':'America/Argentina/Buenos_Aires'}");
  assert_sees(played, "clock.time_zone", "'America/Argentina/Buenos_Aires'");
  assert_refusal(played, "invalid", "{'type':'time_zone','time_zone':'Paris'}");
  assert_refusal(played, "invalid", "{'type':'time_zone','time_zone':'Europe/'}");
  assert_refusal(played, "invalid", "{'type':'time_zone','time_zone':'Europe/Pariss'}");
  assert_refusal(played, "invalid", "{'type':'time_zone','time_zone':'Europe/Pari'}");
  played_do(played, "{'type':'time_zone','time_zone':'Asia/Calcutta'}");
  played_do(played, "{'type':'time_zone','time_zone':'UTC'}");
  played_do(played, "{'type':'time_zone'}");
  assert_null(played_see(played, "clock.time_zone"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      PLAYED_TEST(an_advance_gives_each_entry_at_its_own_moment),
      PLAYED_TEST(a_server_that_comes_back_does_the_same),
      PLAYED_TEST(lunch_ends_while_the_clock_is_paused),
      PLAYED_TEST(campaign_time_waits_for_the_morning),
      PLAYED_TEST(times_of_day_in_an_outage_wait_for_its_answer),
      PLAYED_TEST(the_clocks_own_commands_can_wait_too),
      PLAYED_TEST(a_refusal_changes_nothing_and_stays_until_dropped),
      PLAYED_TEST(entries_are_checked_as_they_are_made),
      PLAYED_TEST(only_titles_and_moments_are_told),
      PLAYED_TEST(voiding_an_entry_takes_back_what_it_gave),
      PLAYED_TEST(voiding_a_lunch_gives_its_time_back),
      PLAYED_TEST(a_voided_or_amended_row_is_not_given_again),
      PLAYED_TEST(an_amended_or_inserted_entry_is_given_in_the_past),
      PLAYED_TEST(after_a_forgotten_night_entries_keep_their_moments),
      PLAYED_TEST(what_play_has_counted_on_stands_where_it_falls),
      PLAYED_TEST(a_files_entries_are_checked_and_last_years_are_missed),
      PLAYED_TEST(the_preview_of_an_advance_gives_what_it_passes),
      PLAYED_TEST(an_entry_that_was_changed_is_not_given_as_well),
      PLAYED_TEST(nor_when_the_correction_that_took_it_back_is_undone),
      PLAYED_TEST(a_missed_entry_can_be_mended_after_it_was_dropped),
      PLAYED_TEST(another_file_takes_back_what_the_last_one_gave),
      PLAYED_TEST(the_desks_changes_follow_objectives_into_another_file),
      PLAYED_TEST(an_import_holds_only_what_can_wait),
      PLAYED_TEST(bots_follow_the_times_of_day),
      PLAYED_TEST(the_time_zone_is_set_and_lifted),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
