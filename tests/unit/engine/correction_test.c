// The edges of corrections, and the questions about the history that they leave.
#include "../support/played.h"

#include "../../../server/engine/state.h"

#define GRANT(army, by) "{'type':'adjust','army':'" army "','by':" #by ",'reason':'grant'}"
#define GIVE(px) "{'type':'give','army':'r1','to':'r2','px':" #px ",'out_of_turn':true}"
#define PLANT "{'type':'move','army':'r1','to':'8','out_of_turn':true}"

static const Viewer anyone = {ROLE_PUBLIC}, r1 = {ROLE_PLAYER, "r1"}, b1 = {ROLE_PLAYER, "b1"};

static void undo(Played *played, int64_t seq) {
  played_do(played, "{'type':'void','seq':%d,'reason':'undo'}", (int)seq);
}

static void a_correction_can_be_undone_and_redone(void **state) {
  Played *played = *state;
  played_do(played, GRANT("r1", 5));
  played_do(played, "{'type':'amend','seq':1,'reason':'x','command':" GRANT("r1", 7) "}");
  played_do(played, "{'type':'amend','seq':1,'reason':'x','command':" GRANT("r1", 9) "}");
  assert_sees(played, "armies.r1.px", "9");
  undo(played, 3);
  assert_sees(played, "armies.r1.px", "7");
  undo(played, 4);
  assert_sees(played, "armies.r1.px", "9");
  undo(played, 1);
  assert_sees(played, "armies.r1.px", "0");
  assert_refusal(played, "already_void", "{'type':'void','seq':1,'reason':'again'}");
}

static void a_conflict_is_mended_within_the_same_correction(void **state) {
  Played *played = *state;
  played_do(played, GRANT("r1", 5));
  played_do(played, GIVE(5));
  assert_refusal(played, "history_conflict",
                 "{'type':'amend','seq':1,'reason':'x','command':" GRANT("r1", 3) "}");
  const Value *conflict = value_at(get(played->problem.more, "conflicts"), 0);
  assert_int_equal(get_int(conflict, "seq", 0), 2);
  assert_string_equal(get_text(conflict, "code"), "not_enough_px");
  played_do(played, "{'type':'correct','reason':'x','corrections':["
                    "{'type':'amend','seq':1,'command':" GRANT(
                        "r1", 3) "},"
                                 "{'type':'amend','seq':2,'command':" GIVE(3) "}]}");
  assert_sees(played, "armies.r2.px", "3");
}

static void a_previewed_conflict_shows_the_corrected_campaign_before_it(void **state) {
  Played *played = *state;
  played_do(played, GRANT("r1", 5));
  played_do(played, GIVE(5));
  const Value *amend =
      quoted(played->arena, "{'type':'amend','seq':1,'reason':'x','command':" GRANT("r1", 3) "}");
  assert_null(played_preview(played, a_referee, amend));
  const Value *view = get(value_at(get(played->problem.more, "conflicts"), 0), "view");
  assert_int_equal(get_int(get(get(view, "armies"), "r1"), "px", 0), 3);
}

static void an_inserted_command_is_named_by_its_part(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'correct','reason':'sheets','corrections':["
                    "{'type':'insert','at_ms':0,'command':" GRANT(
                        "r1", 3) "},"
                                 "{'type':'insert','at_ms':0,'command':" GIVE(2) "}]}");
  assert_refusal(played, "history_conflict", "{'type':'void','seq':1,'part':1,'reason':'x'}");
  assert_int_equal(get_int(value_at(get(played->problem.more, "conflicts"), 0), "part", 0), 2);
  played_do(played, "{'type':'amend','seq':1,'part':2,'reason':'x','command':" GIVE(1) "}");
  assert_sees(played, "armies.r2.px", "1");
  undo(played, 1);
  assert_sees(played, "armies.r2.px", "0");
}

static void a_faulty_correction_names_its_field(void **state) {
  Played *played = *state;
  played_do(played, GRANT("r1", 5));
  static const char *const cases[][3] = {
      {"'void','seq':2", "invalid", "seq"},
      {"'void','seq':1,'part':1", "invalid", "seq"},
      {"'void','seq':1,'if_seq':0", "stale", "if_seq"},
      {"'insert','at_ms':1,'command':" PLANT, "invalid", "at_ms"},
      {"'insert','at_ms':0,'cascade':true,'command':" GIVE(6), "not_enough_px", "command"},
      {"'amend','seq':1,'command':" GRANT("nobody", 1), "invalid", "command.army"},
      {"'amend','seq':1,'command':{'type':'void','seq':1}", "invalid", "command"},
      {"'skip','from_ms':0,'to_ms':0", "invalid", "to_ms"},
      {"'correct','corrections':[{'type':'pause'}]", "invalid", "corrections[0].type"},
      {"'correct','corrections':[{'type':'void'}]", "invalid", "corrections[0].seq"},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    assert_refusal(played, cases[i][1], "{'reason':'x','type':%s}", cases[i][0]);
    assert_string_equal(played->problem.field, cases[i][2]);
  }
}

static void the_end_can_be_corrected_and_voided(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'start'}");
  played_do(played, GRANT("r1", 5));
  played->wall_ms = 1000;
  int64_t end = played_do(played, "{'type':'finish'}");
  played->wall_ms = 50000;
  undo(played, 2);
  assert_sees(played, "finished", "true");
  assert_sees(played, "clock.now_ms", "1000");
  undo(played, end);
  assert_sees(played, "finished", "false");
  assert_sees(played, "clock", "{'now_ms':1000,'running':true,'speed':1}");
}

static void the_clocks_own_commands_can_be_corrected(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'start'}");
  played->wall_ms = 1000;
  played_do(played, "{'type':'pause'}");
  played->wall_ms = 4000;
  undo(played, 2);
  assert_sees(played, "clock", "{'now_ms':4000,'running':true,'speed':1}");
  int64_t advance = played_do(played, "{'type':'advance','seconds':600}");
  played_do(played, PLANT);
  played_do(played,
            "{'type':'amend','seq':%d,'reason':'x','command':{'type':'advance','seconds':60}}",
            (int)advance);
  assert_sees(played, "clock.now_ms", "64000");
  assert_sees(played, "zones.8.next_ms", "3664000");
}

static void undoing_a_skip_keeps_later_entries_after_the_night(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'start'}");
  played->wall_ms = 100000;
  played_do(played, "{'type':'skip','from_ms':10000,'to_ms':90000,'reason':'night'}");
  assert_same(played_ask(played, a_referee, "clock", "{'wall_ms':50000}"),
              quoted(played->arena, "{'at_ms':10000,'wall_ms':50000}"));
  assert_same(played_ask(played, a_referee, "clock", "{'wall_ms':95000}"),
              quoted(played->arena, "{'at_ms':15000,'wall_ms':95000}"));
  played_do(played, "{'type':'insert','at_ms':15000,'reason':'late','command':" PLANT "}");
  undo(played, 2);
  assert_sees(played, "zones.8.next_ms", "3695000");
}

static void dice_stand_and_are_not_rolled_again(void **state) {
  Played *played = *state;
  played_do(played, GRANT("r1", 5));
  played_do(played, "{'type':'round'}");
  const Value *round = played_see(played, "round");
  assert_true(played->rolled);
  played->rolled = false;
  undo(played, 1);
  assert_false(played->rolled);
  assert_same(played_see(played, "round"), round);
}

static void a_voided_planned_move_is_not_made_again(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'round'}");
  const char *first = played_see(played, "round.turn")->text;
  played_do(played, "{'type':'plan','army':'%s','to':'8'}", played_see(played, "round.next")->text);
  played_do(played, "{'type':'end_turn','army':'%s'}", first);
  assert_true(
      played_send(played, (Viewer){ROLE_SYSTEM}, state_due(played->arena, played->state, 0)));
  undo(played, 4);
  assert_null(played_see(played, "zones.8.owner"));
  assert_null(state_due(played->arena, played->state, 0));
}

static void a_preview_tells_what_players_saw_and_stores_nothing(void **state) {
  Played *played = *state;
  played_do(played, GRANT("r1", 5));
  played_do(played, PLANT);
  played_do(played, "{'type':'advance','seconds':3600}");
  const Value *preview = played_preview(
      played, a_referee, quoted(played->arena, "{'type':'void','seq':2,'reason':'x'}"));
  assert_int_equal(get_int(preview, "seq", 0), 3);
  assert_string_equal(get_text(get(get(get(preview, "before"), "armies"), "r1"), "at"), "8");
  assert_string_equal(get_text(get(get(get(preview, "patch"), "armies"), "r1"), "at"), "space");
  Value *types = value_list(played->arena);
  FOR_EACH (event, get(preview, "taken_back")) push(types, get(event->value, "type"));
  assert_same(types, quoted(played->arena, "['moved','claimed','produced']"));
  assert_sees(played, "armies.r1.at", "'8'");
}

static void the_public_learns_only_that_a_correction_was_made(void **state) {
  Played *played = *state;
  played_do(played, GRANT("r1", 5));
  played_do(played, "{'type':'amend','seq':1,'reason':'secret','command':" GRANT("r1", 7) "}");
  const Value *wanted = quoted(played->arena, "{'type':'corrected','at_ms':0}");
  assert_same(value_at(played_see(played, "log"), 0), wanted);
  const Value *log = played_ask(played, b1, "log", "{}");
  assert_int_equal(get_int(log, "total", 0), 1);
  assert_same(value_at(get(log, "lines"), 0), wanted);
  const char *account = "{'account':'army:r1'}";
  assert_int_equal(get_int(played_ask(played, b1, "statement", account), "total", 1), 0);
  const Value *own = get(played_ask(played, r1, "statement", account), "lines");
  assert_int_equal(value_count(own), 1);
  assert_int_equal(get_int(value_at(own, 0), "balance", 0), 7);
  assert_null(played_ask(played, r1, "history", "{}"));
}

static void the_history_is_searched_and_undo_goes_ever_further_back(void **state) {
  Played *played = *state;
  played_do(played, GRANT("b1", 5));
  played_do(played, PLANT);
  played_do(played, "{'type':'display','name':'*','scene':'map'}");
  static const char *const searches[] = {"{'about':'8'}", "{'about':'b1'}", "{'type':'round,move'}",
                                         "{'text':'GRANT'}", "{'by':'desk','type':'adjust'}"};
  for (size_t i = 0; i < COUNT_OF(searches); i++)
    assert_int_equal(get_int(played_ask(played, a_referee, "history", searches[i]), "total", 0), 1);
  for (int64_t seq = 2; seq > 0; seq--) {
    assert_int_equal(get_int(get(played_ask(played, a_referee, "history", "{}"), "last"), "seq", 0),
                     seq);
    undo(played, seq);
  }
  assert_null(get(played_ask(played, a_referee, "history", "{}"), "last"));
}

static void the_past_is_seen_as_corrected_through_the_same_filter(void **unused) {
  (void)unused;
  Played played = played_for(5, 150);
  int64_t then_ms = state_now_ms(played.state, 0);
  const char *then = arena_format(played.arena, "{'at_ms':%d}", (int)then_ms);
  Value *stood = state_view(played.arena, played.state, 0, b1);
  played_do(&played, "{'type':'advance','seconds':7200}");
  value_remove(stood, "log");
  Value *past = played_ask(&played, b1, "past", then);
  value_remove(past, "log");
  assert_same(past, stood);
  played_do(&played, "{'type':'insert','at_ms':%d,'reason':'x','command':" GRANT("b1", 1000) "}",
            (int)then_ms);
  const Value *film = played_ask(&played, anyone, "timelapse", "{'frames':9}");
  Value *view = get(film, "view");
  FOR_EACH (patch, get(film, "patches")) view = patch_apply(played.arena, view, patch->value);
  assert_same(view, state_view(played.arena, played.state, 0, anyone));
  assert_false(
      value_equal(get(played_ask(&played, b1, "past", then), "armies"), get(stood, "armies")));
  played_free(&played);
}

static int64_t first_finding(Played *played, size_t rows, const char *kind) {
  const Value *found = journal_verify(played->arena, (Journal){played->rows, rows});
  return get_int(value_at(get(found, kind), 0), "seq", -1);
}

static void verify_finds_gaps_forgeries_and_changed_rules(void **unused) {
  (void)unused;
  Played played = played_for(0, 0);
  for (int i = 0; i < 3; i++) played_do(&played, GRANT("r1", 5));
  assert_int_equal(first_finding(&played, 4, "faults"), -1);
  Row *rows = played.rows;
  rows[3].command = pack_encode(played.arena, quoted(played.arena, GRANT("r1", 6)));
  assert_int_equal(first_finding(&played, 4, "faults"), 3);
  row_hash(&rows[3], rows[2].hash, rows[3].hash);
  assert_int_equal(first_finding(&played, 4, "faults"), -1);
  assert_int_equal(first_finding(&played, 4, "differences"), 3);
  rows[2] = rows[3];
  assert_int_equal(first_finding(&played, 3, "faults"), 3);
  played_free(&played);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      PLAYED_TEST(a_correction_can_be_undone_and_redone),
      PLAYED_TEST(a_conflict_is_mended_within_the_same_correction),
      PLAYED_TEST(a_previewed_conflict_shows_the_corrected_campaign_before_it),
      PLAYED_TEST(an_inserted_command_is_named_by_its_part),
      PLAYED_TEST(a_faulty_correction_names_its_field),
      PLAYED_TEST(the_end_can_be_corrected_and_voided),
      PLAYED_TEST(the_clocks_own_commands_can_be_corrected),
      PLAYED_TEST(undoing_a_skip_keeps_later_entries_after_the_night),
      PLAYED_TEST(dice_stand_and_are_not_rolled_again),
      PLAYED_TEST(a_voided_planned_move_is_not_made_again),
      PLAYED_TEST(a_preview_tells_what_players_saw_and_stores_nothing),
      PLAYED_TEST(the_public_learns_only_that_a_correction_was_made),
      PLAYED_TEST(the_history_is_searched_and_undo_goes_ever_further_back),
      cmocka_unit_test(the_past_is_seen_as_corrected_through_the_same_filter),
      cmocka_unit_test(verify_finds_gaps_forgeries_and_changed_rules),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
