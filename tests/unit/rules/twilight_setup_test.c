// M1 and M2: the dice bot and the set-up; and what stays secret in a game by mail.
#include "../../../server/engine/state.h"
#include "../support/mail.h"

static void open_to_the_draft(Played *played) {
  played_do(played, "{'type':'open_game'}");
  mail_rank(played, "b", "c", "a");
  mail_refused(played, "a", "pick_seat", "'seat':1", "not_awaited", "M2");
  mail_do(played, "b", "pick_seat", "'seat':2");
  assert_sees(played, "seats", "['a','b','c']");
  assert_sees(played, "players.c.hand", "{'secret_objective':2}");
  mail_rank(played, "a", "b", "c");
}

static void assert_goods(Played *played, int a, int b, int c) {
  assert_int_equal(played_see(played, "players.a.goods")->integer, a);
  assert_int_equal(played_see(played, "players.b.goods")->integer, b);
  assert_int_equal(played_see(played, "players.c.goods")->integer, c);
}

static void the_auctions_example_holds(void **state) {
  Played *played = *state;
  open_to_the_draft(played);
  mail_do(played, "a", "pick_race", "");
  mail_do(played, "b", "pick_race", "'item':'race1'");
  mail_refused(played, "c", "pick_race", "'item':'race1'", "not_on_offer", "M2");
  mail_do(played, "c", "pick_race", "'item':'race2'");
  mail_do(played, "a", "keep_race", "'keep':false");
  mail_do(played, "a", "keep_race", "'keep':false");
  mail_refused(played, "a", "keep_race", "'keep':false", "must_keep", "M2");
  mail_do(played, "a", "keep_race", "'keep':true");

  mail_refused(played, "a", "bid_position", "'system':'mid','bid':0", "not_a_position", "M2");
  mail_do(played, "a", "bid_position", "'system':'ha','bid':0");
  mail_refused(played, "b", "bid_position", "'system':'ha','bid':0", "bid_too_low", "M2");
  mail_do(played, "b", "bid_position", "'system':'ha','bid':5");
  mail_do(played, "c", "bid_position", "'system':'hc','bid':0");
  mail_do(played, "a", "bid_position", "'system':'ha','bid':6");
  mail_do(played, "b", "bid_position", "'system':'hb','bid':1");
  assert_goods(played, 0, 5, 6);

  mail_do(played, "c", "bid_speaker", "'bid':1");
  mail_refused(played, "a", "bid_speaker", "'bid':2", "not_enough", "M2");
  mail_do(played, "a", "bid_speaker", "");
  mail_do(played, "b", "bid_speaker", "'bid':3");
  mail_do(played, "c", "bid_speaker", "'bid':4");
  mail_do(played, "b", "bid_speaker", "");
  assert_goods(played, 3, 8, 1);
  assert_sees(played, "speaker", "'c'");
  assert_waits(played, "objective_discard", "['a','b','c']");

  mail_do(played, "a", "discard_item", "'item':'secret7'");
  mail_refused(played, "a", "discard_item", "'item':'secret6'", "last_objective", "M2");
  mail_do(played, "b", "discard_item", "'item':'secret5'");
  mail_do(played, "c", "discard_item", "'item':'secret3'");
  assert_sees(played, "players.a.hand",
              "{'secret_objective':1,'preliminary_objective':1,'political_card':2}");
  assert_sees(played, "items.race6.open", "true");
  assert_sees(played, "planets.pa.units", "{'infantry':4,'dock':1}");
  assert_sees(played, "systems.ha.space.a.units", "{'carrier':1,'cruiser':1}");
  assert_waits(played, "strategy_pick", "['c']");
}

static void each_rolls_once_and_surplus_dice_are_cut(void **state) {
  Played *played = *state;
  played_do(played,
            "{'type':'request_roll','players':['a','b'],'reason':'x','dice':2,'hits_on':1}");
  mail_refused(played, "c", "roll", "'request':5,'count':2", "not_asked", "M1");
  mail_rolls(played, "a", 5);
  mail_refused(played, "a", "roll", "'request':5,'count':2", "already_rolled", "M1");
  played_do(played, "{'type':'roll','player':'b','request':5,'count':1}");
  assert_sees(played, "dice.requests.5.rolls.a.hits", "2");
  assert_sees(played, "dice.requests.5.rolls.b.hits", "1");
  const Value *list = played_ask(played, (Viewer){ROLE_PUBLIC}, "log", "{'type':'rolled'}");
  assert_int_equal(get_int(list, "total", 0), 12);
  assert_true(get_bool(value_at(get(list, "lines"), 11), "by_gm", false));
}

static void no_correction_touches_a_roll(void **state) {
  Played *played = *state;
  const char *ask = "{'type':'request_roll','players':['a'],'reason':'%s'}";
  int gift = (int)played_do(played, "{'type':'adjust','player':'a','account':'vp','by':1}");
  int asked = (int)played_do(played, ask, "storm");
  int rolled = (int)mail_rolls(played, "a", 9);
  const Value *dice = played_see(played, "dice");
  const char *again = "{'type':'roll','player':'a','request':5,'count':3}";
  const char *other = arena_format(played->arena, ask, "plague");
  const char *const cases[][2] = {
      {"indelible", "'type':'void','seq':1"},
      {"indelible", arena_format(played->arena, "'type':'void','seq':%d", rolled)},
      {"indelible",
       arena_format(played->arena, "'type':'amend','seq':%d,'command':%s", rolled, again)},
      {"indelible",
       arena_format(played->arena, "'type':'amend','seq':%d,'command':%s", gift, again)},
      {"indelible", arena_format(played->arena, "'type':'insert','at_ms':0,'command':%s", again)},
      {"indelible", arena_format(played->arena, "'type':'void','seq':%d,'cascade':true", asked)},
      {"history_conflict", arena_format(played->arena, "'type':'void','seq':%d", asked)},
      {"history_conflict",
       arena_format(played->arena, "'type':'amend','seq':%d,'command':%s", asked, other)},
      {"history_conflict",
       arena_format(played->arena, "'type':'amend','seq':%d,'command':%s", gift, other)},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++)
    assert_refusal(played, cases[i][0], "{%s,'reason':'x'}", cases[i][1]);
  played_do(played, "{'type':'void','seq':%d,'reason':'x'}", gift);
  assert_sees(played, "players.a.vp", "0");
  assert_same(played_see(played, "dice"), dice);
}

static const char *text_of(Played *played, const Value *value) {
  assert_non_null(value);
  return (const char *)json_encode(played->arena, value, false).data;
}

// The faces and the hash were worked out with sha256sum, for the seed and the salt that the highest
// dice give.
static void the_seed_is_kept_to_the_end_and_explains_every_face(void **state) {
  Played *played = *state;
  const Viewer a = {ROLE_PLAYER, "a"};
  played_do(played, "{'type':'request_roll','players':['a'],'reason':'x'}");
  const Value *roll = quoted(played->arena, "{'type':'roll','player':'a','request':5,'count':6}");
  assert_non_null(strstr(text_of(played, played_preview(played, a, roll)), "[10,10,10,10,10,10]"));
  const Value *preview = played_preview(played, a_referee, roll);
  assert_true(get_bool(preview, "random", false));
  assert_null(strstr(text_of(played, preview), "[3,7,1,1,8,6]"));
  mail_rolls(played, "a", 6);
  assert_sees(played, "dice.requests.5.rolls.a.faces", "[3,7,1,1,8,6]");
  assert_sees(played, "dice.commitment",
              "'df0790f236013511e91fa4532fb7761f62320a51a3868dabf4a13fe5f53e3263'");

  assert_refusal(played, "wrong_stage", "{'type':'reveal_seed'}");
  int end = (int)played_do(played, "{'type':'end_game','winner':'b'}");
  const Value *seen[] = {
      state_view(played->arena, played->state, 0, a_referee),
      played_ask(played, a_referee, "history", "{}"),
      played_preview(played, a_referee, quoted(played->arena, "{'type':'reveal_seed'}"))};
  // One digit more than a salt has.
  for (size_t i = 0; i < COUNT_OF(seen); i++)
    assert_null(strstr(text_of(played, seen[i]), "fffffffffffffffffffffffffffffffff"));
  played_do(played, "{'type':'reveal_seed'}");
  assert_true(state_finished(played->state));
  const Value *input =
      quoted(played->arena, "{'seed':'%s','request':5,'player':'a','count':6,'salt':'%s'}",
             played_see(played, "dice.seed")->text,
             played_see(played, "dice.requests.5.rolls.a.salt")->text);
  assert_same(ruleset_tool(played->arena, played->state->rules, "check_roll", input, (Dice){0},
                           &played->problem),
              quoted(played->arena,
                     "{'faces':[3,7,1,1,8,6],'commitment':'"
                     "df0790f236013511e91fa4532fb7761f62320a51a3868dabf4a13fe5f53e3263'}"));
  assert_refusal(played, "indelible", "{'type':'void','seq':%d,'reason':'x','cascade':true}", end);
}

// All that a viewer can get: the view, the log, the past, and the answers to some probing.
static const char *all_known(Played *played, Viewer viewer) {
  static const char *const probes[] = {
      "'keep_race','keep':false",
      "'pick_race','item':'race6'",
      "'discard_item','item':'secret6'",
      "'play_item','item':'card1'",
      "'play_item','item':'card2'",
      "'bid_position','system':'hb','bid':0",
      "'move_units','moves':[{'from':'ha','units':{'cruiser':1}}]"};
  Value *all = value_list(played->arena);
  push(all, state_view(played->arena, played->state, 0, viewer));
  push(all, played_ask(played, viewer, "log", "{'limit':200}"));
  push(all, played_ask(played, viewer, "past", "{'at_ms':0}"));
  for (size_t i = 0; i < COUNT_OF(probes); i++) {
    const Value *probe = quoted(played->arena, "{'player':'b','type':%s}", probes[i]);
    if (!push(all, played_preview(played, viewer, probe)))
      push(all, problem_document(played->arena, &played->problem));
  }
  return text_of(played, all);
}

static void assert_only_a_can_tell(Played *one, Played *other) {
  const Viewer a = {ROLE_PLAYER, "a"}, b = {ROLE_PLAYER, "b"}, anyone = {ROLE_PUBLIC};
  assert_string_equal(all_known(one, b), all_known(other, b));
  assert_string_equal(all_known(one, anyone), all_known(other, anyone));
  assert_string_not_equal(all_known(one, a), all_known(other, a));
}

static void blind_races_and_objectives_are_secret_byte_for_byte(void **state) {
  void *twin;
  mail_unopened(&twin);
  Played *games[] = {*state, twin};
  for (int i = 0; i < 2; i++) {
    open_to_the_draft(games[i]);
    mail_do(games[i], "a", "pick_race", "");
    mail_do(games[i], "b", "pick_race", "'item':'race1'");
    mail_do(games[i], "c", "pick_race", "'item':'race2'");
    mail_do(games[i], "a", "discard_item", i ? "'item':'secret7'" : "'item':'secret6'");
    if (i) mail_do(games[i], "a", "keep_race", "'keep':false");
  }
  assert_only_a_can_tell(games[0], games[1]);
  for (int i = 0; i < 2; i++) mail_do(games[i], "a", "keep_race", "'keep':true");
  assert_only_a_can_tell(games[0], games[1]);
  played_tear_down(&twin);
}

static void hands_messages_and_face_down_systems_are_secret_byte_for_byte(void **state) {
  void *twin;
  mail_in_play(&twin);
  Played *games[] = {*state, twin};
  mail_do(twin, "a", "message", "'subject':'Plan','text':'Strike at dawn'");
  mail_do(twin, "a", "write_notes", "'text':'Trust nobody'");
  played_do(twin, "{'type':'message','player':'a','subject':'Re','text':'Noted'}");
  played_do(twin, "{'type':'set_system','system':'dark','wormhole':'alpha','name':'Deep'}");
  played_do(twin, "{'type':'set_planet','planet':'pd','resources':9}");
  played_do(twin, "{'type':'set_units','planet':'pd','units':{'infantry':3}}");
  played_do(twin, "{'type':'define_item','item':'new','name':'Surprise','kind':'action_card'}");
  played_do(twin, "{'type':'show','player':'a','system':'dark'}");
  for (int i = 0; i < 2; i++) {
    played_do(games[i], "{'type':'move_item','item':'card%d','to':'hand','player':'a'}", i + 1);
    mail_do(games[i], "b", "message", "'subject':'Hello','text':'Anybody there?'");
    mail_put(games[i], "ha", "b", "'cruiser':1");
    played_do(games[i], "{'type':'end_action'}");
    mail_do(games[i], "b", "activate", "'system':'dark'");
  }
  assert_only_a_can_tell(games[0], games[1]);
  assert_sees(games[1], "players.a.messages.2",
              "{'at_ms':0,'subject':'Re','text':'Noted','from_gm':true}");
  played_tear_down(&twin);
}

static void a_generated_board_follows_from_no_short_seed(void **state) {
  Played *played = *state;
  int64_t seq = played_do(played, "{'type':'generate_board'}");
  const Value *rolls = get(unpack(played->arena, played->rows[played->count - 1].dice), "rolls");
  assert_int_equal(played->rows[played->count - 1].seq, seq);
  assert_true(value_count(rolls) > value_count(played_see(played, "systems")));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      SETUP_TEST(the_auctions_example_holds),
      ROUND_TEST(each_rolls_once_and_surplus_dice_are_cut),
      ROUND_TEST(no_correction_touches_a_roll),
      ROUND_TEST(the_seed_is_kept_to_the_end_and_explains_every_face),
      SETUP_TEST(blind_races_and_objectives_are_secret_byte_for_byte),
      ROUND_TEST(hands_messages_and_face_down_systems_are_secret_byte_for_byte),
      SETUP_TEST(a_generated_board_follows_from_no_short_seed),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
