// M3: a round by mail, step by step. SEED=N gives the last test another game.
#include <stdlib.h>

#include "../support/mail.h"

static void proceed(Played *played, const char *stage) {
  played_do(played, "{'type':'proceed','if_stage':'%s'}", stage);
}

static void moves(Played *played, const char *target, const char *list) {
  mail_do(played, "a", "activate", arena_format(played->arena, "'system':'%s'", target));
  mail_do(played, "a", "move_units", arena_format(played->arena, "'moves':[%s]", list));
}

static void bad_move(Played *played, const char *list, const char *code, const char *rule) {
  mail_refused(played, "a", "move_units", arena_format(played->arena, "'moves':[%s]", list), code,
               rule);
}

static void play_strategy(Played *played, const char *player, const char *next, const char *last) {
  mail_do(played, player, "play_strategy", "");
  mail_refused(played, last, "secondary", "'use':false", "not_awaited", "M3");
  mail_do(played, next, "secondary", "'use':false");
  mail_do(played, last, "secondary", "'use':true");
  proceed(played, "resolution");
}

static void play_to_the_status_phase(Played *played) {
  play_strategy(played, "a", "b", "c");
  play_strategy(played, "b", "c", "a");
  played_do(played, "{'type':'end_action'}");
  mail_refused(played, "a", "play_strategy", "", "strategy_played", "M3");
  mail_do(played, "a", "pass", "");
  mail_do(played, "b", "pass", "");
  mail_refused(played, "c", "pass", "", "strategy_unplayed", "M3");
  play_strategy(played, "c", "a", "b");
  mail_do(played, "c", "pass", "");
}

static void a_round_runs_through_its_phases(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'deal','kind':'action_card','player':'a','count':7}");
  played_do(played, "{'type':'deal','kind':'public_objective'}");
  played_do(played, "{'type':'set_planet','planet':'pb','owner':'c','exhausted':true}");
  played_do(played, "{'type':'set_activation','system':'mid','player':'a','activated':true}");
  played_do(played, "{'type':'set_units','system':'far','player':'c','units':{'dreadnought':2},"
                    "'damaged':{'dreadnought':1}}");
  played_do(played, "{'type':'adjust','player':'c','account':'counters','by':3}");
  play_to_the_status_phase(played);
  assert_sees(played, "players.a.strategy_counters", "1");
  assert_waits(played, "claims", "['a','c']");
  played_do(played, "{'type':'show','player':'a','item':'secret4'}");
  mail_refused(played, "a", "claim", "'items':['secret4']", "cannot_score", "M3");
  mail_do(played, "a", "claim", "'items':['public1']");
  mail_do(played, "c", "claim", "'items':[]");
  assert_sees(played, "legal.score.claims", "{'a':['public1']}");
  played_do(played, "{'type':'score','player':'a','item':'public1'}");
  assert_refusal(played, "cannot_score", "{'type':'score','player':'a','item':'public1'}");
  assert_refusal(played, "home_lost", "{'type':'score','player':'b','item':'public1'}");
  const char *const prompts[] = {"scoring", "progression", "exchange", "racial_technology",
                                 "refresh"};
  for (size_t i = 0; i < COUNT_OF(prompts); i++) proceed(played, prompts[i]);
  assert_refusal(played, "stale", "{'type':'proceed','if_stage':'refresh'}");
  assert_null(played_see(played, "planets.pb.exhausted"));
  assert_waits(played, "hand_limit", "['a']");
  mail_do(played, "a", "discard_item", "'item':'card11'");

  const char *same = "'counters':5,'strategy_counters':1,'fleet_limit':3";
  mail_do(played, "a", "redistribute", same);
  mail_do(played, "b", "redistribute", same);
  mail_refused(played, "c", "redistribute", same, "wrong_total", "M3");
  mail_refused(played, "c", "redistribute", "'counters':11,'strategy_counters':0,'fleet_limit':1",
               "over_fleet_limit", "M3");
  mail_do(played, "c", "redistribute", "'counters':2,'strategy_counters':0,'fleet_limit':10");
  assert_sees(played, "upkeep", "{'c':2}");
  played_do(played, "{'type':'set_table','speaker':'b','reversed':true}");
  proceed(played, "fleet_upkeep");
  assert_sees(played, "systems.far.space.c", "{'units':{'dreadnought':2}}");
  assert_null(played_see(played, "systems.mid.activated"));

  mail_refused(played, "b", "pick_strategy", "'item':'s4','counters':2", "not_enough", "M3");
  mail_do(played, "b", "pick_strategy", "'item':'s4','counters':1");
  assert_sees(played, "players.b.counters", "6");
  mail_refused(played, "a", "pick_strategy", "'item':'s4'", "not_on_offer", "M3");
  mail_do(played, "a", "pick_strategy", "'item':'s3'");
  mail_do(played, "c", "pick_strategy", "'item':'s2'");
  assert_sees(played, "items.s1.bonus", "1");
  assert_waits(played, "action", "['c']");
}

static void the_goal_ends_the_game_after_scoring(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'adjust','player':'c','account':'vp','by':10}");
  played_do(played, "{'type':'adjust','player':'b','account':'vp','by':10}");
  play_to_the_status_phase(played);
  for (const char *const *id = (const char *const[]){"a", "b", "c", NULL}; *id; id++)
    mail_do(played, *id, "claim", "'items':[]");
  proceed(played, "scoring");
  assert_sees(played, "winner", "'b'");
  assert_waits(played, "seed_reveal", "['gm']");
}

static void ships_go_only_where_they_can(void **state) {
  Played *played = *state;
  const char *cruiser = "{'from':'ha','units':{'cruiser':1}}";
  assert_sees(
      played, "legal_of.a.activate.systems",
      "{'ha':{},'mid':{'carrier':1,'cruiser':1},'hb':{'cruiser':1},'beyond':{},'hc':{},"
      "'dark':{'carrier':1,'cruiser':1},'gate':{'carrier':1,'cruiser':1},'far':{'cruiser':1}}");
  mail_refused(played, "b", "activate", "'system':'mid'", "not_awaited", "M3");
  mail_do(played, "a", "activate", "'system':'hb'");
  bad_move(played, "{'from':'ha','units':{'carrier':1}}", "out_of_range", "M3");
  bad_move(played, "{'from':'ha','units':{'cruiser':2}}", "units_missing", "M3");
  bad_move(played, "{'from':'hb','planet':'pb','units':{'infantry':1}}", "units_missing", "M3");
  bad_move(played, "{'from':'ha','planet':'pa','units':{'infantry':1}}", "no_hold", "T1");
  mail_put(played, "mid", "c", "'destroyer':1");
  bad_move(played, cruiser, "out_of_range", "M3");
  mail_put(played, "mid", "c", "'fighter':1");
  mail_put(played, "ha", "a", "'cruiser':4");
  bad_move(played, "{'from':'ha','units':{'cruiser':4}}", "over_fleet_limit", "M3");
  played_do(played, "{'type':'set_values','player':'a','changes':{'cruiser':{'carries':1}}}");
  assert_sees(played, "players.b.units.cruiser.carries", "0");
  mail_put(played, "ha", "a", "'cruiser':1,'infantry':1");
  bad_move(played, cruiser, "no_hold", "T1");
  played_do(played, "{'type':'set_activation','system':'ha','player':'a','activated':true}");
  bad_move(played, cruiser, "already_activated", "M3");
}

static void an_activation_costs_a_counter_and_turns_a_system_up(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'adjust','player':'b','account':'counters','by':-3}");
  moves(played, "dark", "{'from':'ha','units':{'cruiser':1}}");
  assert_null(played_see(played, "systems.dark.face_down"));
  assert_sees(played, "players.a.counters", "2");
  mail_refused(played, "b", "activate", "'system':'mid'", "no_counter", "M3");
  played_do(played, "{'type':'end_action'}");
  played_do(played, "{'type':'end_action'}");
  mail_refused(played, "a", "activate", "'system':'dark'", "already_activated", "M3");
}

static void a_battle_goes_by_its_steps(void **state) {
  Played *played = *state;
  mail_bless(played, "a");
  mail_bless(played, "b");
  mail_put(played, "ha", "a", "'destroyer':1,'dreadnought':1,'carrier':1,'fighter':1");
  mail_put(played, "mid", "b", "'cruiser':2,'carrier':1,'fighter':3,'infantry':1");
  played_do(played, "{'type':'set_planet','planet':'pm','owner':'b'}");
  played_do(played, "{'type':'set_units','planet':'pm','units':{'pds':1}}");
  moves(played, "mid",
        "{'from':'ha','units':{'destroyer':1,'dreadnought':1,'carrier':1,'fighter':1}}");
  assert_waits(played, "pds_fire", "['b']");
  mail_rolls(played, "b", 3);
  mail_refused(played, "a", "take_losses", "'lose':{'fighter':1,'carrier':1}", "wrong_losses",
               "M3");
  mail_refused(played, "a", "take_losses", "'damage':{'carrier':1}", "wrong_losses", "M3");
  mail_do(played, "a", "take_losses", "'lose':{'fighter':1}");

  const char *effect = "{'type':'request_roll','players':['b'],'reason':'x','effect':'%s'}";
  played_do(played, effect, "technology");
  assert_refusal(played, "effect_order", effect, "race");
  assert_refusal(played, "roll_awaited", "{'type':'proceed'}");
  mail_rolls(played, "b", 1);
  proceed(played, "pre_combat");
  assert_waits(played, "barrage", "['a']");
  mail_rolls(played, "a", -1);
  assert_sees(played, "systems.mid.space.b.units.fighter", "1");

  mail_refused(played, "b", "announce_retreat", "'to':'hb'", "not_awaited", "M3");
  mail_do(played, "a", "announce_retreat", "");
  mail_refused(played, "b", "announce_retreat", "'to':'dark'", "no_retreat", "M3");
  mail_do(played, "b", "announce_retreat", "'to':'hb'");
  mail_rolls(played, "b", 2);
  mail_rolls(played, "a", -1);
  assert_sees(played, "action.hits", "{'a':2,'b':3}");
  mail_refused(played, "b", "take_losses", "", "not_awaited", "M3");
  mail_do(played, "a", "take_losses", "");
  mail_do(played, "b", "take_losses", "'lose':{'carrier':1,'fighter':1,'cruiser':1}");
  assert_sees(played, "systems.mid.space",
              "{'a':{'units':{'carrier':1,'dreadnought':1},'damaged':{'dreadnought':1}}}");
  assert_sees(played, "systems.hb.space.b.units", "{'carrier':1,'cruiser':2,'infantry':1}");
  assert_waits(played, "action", "['b']");
}

static void troops_take_planets(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'set_planet','planet':'pm','owner':'b'}");
  played_do(played, "{'type':'set_units','planet':'pm','units':{'dock':1}}");
  played_do(played, "{'type':'add_modifier','player':'a','by':7,'lasts':'battle',"
                    "'theatre':'ground','reason':'x'}");
  played_do(played, "{'type':'adjust','player':'a','account':'goods','by':9}");
  moves(played, "mid",
        "{'from':'ha','units':{'carrier':1}},{'from':'ha','planet':'pa','units':{'infantry':3}}");
  mail_refused(played, "a", "land", "'planets':{'pb':{'infantry':1}}", "cannot_land", "M3");
  mail_refused(played, "a", "land", "'planets':{'pm':{'infantry':2},'pn':{'infantry':2}}",
               "cannot_land", "M3");
  mail_do(played, "a", "land", "'planets':{'pm':{'infantry':1},'pn':{'infantry':2}}");
  assert_sees(played, "planets.pm.units", "{'infantry':1}");
  assert_waits(played, "invasion_roll", "['a','gm']");
  mail_rolls(played, "a", 0);
  mail_rolls(played, "gm", 0);
  assert_sees(played, "action.battle.round", "2");
  mail_rolls(played, "a", -1);
  mail_rolls(played, "gm", 0);
  assert_sees(played, "planets.pn.owner", "'a'");
  assert_sees(played, "planets.pn.exhausted", "true");
  assert_sees(played, "modifiers", "{}");
  assert_waits(played, "action", "['b']");
}

static void docks_build_within_every_limit(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'set_values','changes':{'pds':{'limit':1}}}");
  moves(played, "ha", "");
  const char *const cases[][3] = {
      {"'units':{'infantry':6},'exhaust':['pa']", "over_capacity", "T1"},
      {"'units':{'shock_troop':1}", "cannot_build", "T1"},
      {"'units':{'pds':2},'exhaust':['pa']", "over_unit_limit", "T1"},
      {"'units':{'dreadnought':1},'exhaust':['pa']", "cannot_pay", "T1"},
      {"'units':{'dreadnought':1},'exhaust':['pa','pa']", "cannot_pay", "T1"},
      {"'units':{'destroyer':2},'exhaust':['pa']", "over_fleet_limit", "M3"},
      {"'units':{'dock':1},'site':'pa','exhaust':['pa']", "cannot_build", "T1"},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++)
    mail_refused(played, "a", "produce", cases[i][0], cases[i][1], cases[i][2]);
  mail_do(played, "a", "produce",
          "'units':{'infantry':3,'fighter':1,'cruiser':1},'exhaust':['pa']");
  assert_sees(played, "players.a.goods", "0");
  assert_sees(played, "planets.pa.units.infantry", "7");
  assert_sees(played, "systems.ha.space.a.units", "{'carrier':1,'fighter':1,'cruiser':2}");
}

static void a_transfer_moves_both_ways_and_builds_in_one(void **state) {
  Played *played = *state;
  mail_put(played, "mid", "a", "'destroyer':1");
  played_do(played, "{'type':'set_planet','planet':'pm','owner':'a'}");
  mail_refused(played, "a", "transfer", "'systems':['ha','hb']", "cannot_enter", "M3");
  mail_do(played, "a", "transfer", "'systems':['ha','mid']");
  assert_sees(played, "players.a.counters", "1");
  mail_do(played, "a", "move_units",
          "'moves':[{'from':'mid','units':{'destroyer':1}},{'from':'ha','units':{'carrier':1}},"
          "{'from':'ha','planet':'pa','units':{'infantry':2}}]");
  assert_sees(played, "legal_of.a.land", "{'planets':{'pm':{'infantry':2}}}");
  mail_do(played, "a", "land", "'planets':{'pm':{'infantry':2}}");
  mail_do(played, "a", "produce", "'system':'mid','units':{'dock':1},'exhaust':['pa','pa2']");
  assert_sees(played, "planets.pm.units", "{'infantry':2,'dock':1}");
  assert_sees(played, "systems.ha.space.a.units", "{'destroyer':1,'cruiser':1}");
  assert_waits(played, "action", "['b']");
}

static void cards_and_technologies_are_the_gms_to_resolve(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'define_item','item':'lens','name':'Lens','kind':'technology',"
                    "'changes':{'pds':{'range':1}}}");
  played_do(played, "{'type':'move_item','item':'lens','to':'hand','player':'b'}");
  played_do(played, "{'type':'set_units','planet':'pb','units':{'pds':2}}");
  played_do(played, "{'type':'move_item','item':'card1','to':'hand','player':'b'}");
  moves(played, "mid", "{'from':'ha','units':{'cruiser':1}}");
  assert_sees(played, "legal_of.b.roll.requests", "{'5':2}");
  mail_rolls(played, "b", 0);
  played_do(played, "{'type':'show','player':'b','item':'card2'}");
  mail_refused(played, "b", "card_action", "'item':'card2'", "not_in_hand", "M3");
  mail_do(played, "b", "card_action", "'item':'card1'");
  assert_waits(played, "resolution", "['gm']");
  assert_sees(played, "items.card1.place", "'discard'");
}

// Changes a fleet or a planet where the action is, as a card might.
static void meddle(Played *played, Dice dice) {
  static const char *const fleets[] = {"", "'fighter':3", "'carrier':1,'infantry':3,'tank':1",
                                       "'destroyer':2,'dreadnought':1,'mine':1",
                                       "'flagship':1,'fighter':1"};
  static const char *const garrisons[] = {"", "'infantry':2,'pds':1", "'tank':1,'dock':1"};
  const char *const players[] = {"a", "b", "c", "nobody"};
  const Value *system = value_at(played_see(played, "action.systems"), 0);
  if (!system) return;
  mail_put(played, system->text, players[dice_below(dice, 3)], fleets[dice_below(dice, 5)]);
  FOR_EACH (planet, played_see(played, "planets")) {
    if (!text_is(get_text(planet->value, "system"), system->text) || dice_below(dice, 2)) continue;
    played_do(played, "{'type':'set_planet','planet':'%s','owner':'%s'}", planet->key,
              players[dice_below(dice, 4)]);
    played_do(played, "{'type':'set_units','planet':'%s','units':{%s}}", planet->key,
              garrisons[dice_below(dice, 3)]);
  }
}

static void the_gms_hand_never_leaves_the_game_stuck(void **state) {
  Played *played = *state;
  const char *wanted = getenv("SEED");
  Dice dice = dice_seeded(&(uint64_t){wanted ? strtoull(wanted, NULL, 10) : 1});
  played_do(played, "{'type':'set_mail_rules','support_fire':true}");
  played->wall_ms = INT64_C(24) * 3600 * 1000;
  for (int step = 0; step < 400 && !state_finished(played->state); step++) {
    if (!dice_below(dice, 4)) meddle(played, dice);
    BotMove move = state_bot(played->arena, played->state, played->wall_ms, dice);
    if (!played_send(played, move.by, move.command))
      fail_msg("%s: %s", json_encode(played->arena, move.command, false).data,
               played->problem.detail);
  }
  assert_true(played_see(played, "round")->integer > 2);
  assert_true(get_int(played_ask(played, a_referee, "log", "{'type':'losses'}"), "total", 0) > 5);
}

// The whole refusal of a's command, in which `id` is written as X.
static const char *refusal_of(Played *played, const char *before, const char *id,
                              const char *after) {
  Value *command = quoted(played->arena, "{'player':'a',%s'%s'%s}", before, id, after);
  assert_false(played_send(played, (Viewer){ROLE_PLAYER, "a"}, command));
  char *text =
      (char *)json_encode(played->arena, problem_document(played->arena, &played->problem), false)
          .data;
  for (char *at = text; (at = strstr(at, id));) memset(at, 'X', strlen(id));
  return text;
}

static void a_guessed_id_is_refused_alike_whether_or_not_it_exists(void **state) {
  Played *played = *state;
  static const struct {
    const char *before, *hidden, *absent, *after;
  } probes[] = {{"'type':'play_item','item':", "plot", "ploy", ""},
                {"'type':'discard_item','item':", "plot", "ploy", ""},
                {"'type':'card_action','item':", "plot", "ploy", ""},
                {"'type':'produce','units':{},'site':", "pd", "pq", ""},
                {"'type':'land','planets':{", "pd", "pq", ":{}}"}};
  played_do(played, "{'type':'define_item','item':'plot','name':'P','kind':'action_card'}");
  int64_t given = played_do(played, "{'type':'move_item','item':'plot','to':'hand','player':'b'}");
  for (size_t i = 0; i < COUNT_OF(probes); i++) {
    const char *refusal = refusal_of(played, probes[i].before, probes[i].hidden, probes[i].after);
    assert_string_equal(refusal,
                        refusal_of(played, probes[i].before, probes[i].absent, probes[i].after));
    assert_non_null(strstr(refusal, "unknown_id"));
    assert_null(strstr(refusal, "more, listed"));
  }
  // The GM is told the true cause of a conflict.
  mail_do(played, "b", "play_item", "'item':'plot'");
  assert_refusal(played, "history_conflict", "{'type':'void','seq':%d,'reason':'r'}", (int)given);
  assert_string_equal(get_text(value_at(get(played->problem.more, "conflicts"), 0), "code"),
                      "not_in_hand");
}

static void the_gm_mends_a_players_name_and_colour(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'set_player','player':'a','colour':'#102030'}");
  assert_sees(played, "players.a.name", "'A'");
  played_do(played, "{'type':'set_player','player':'a','name':'Zoé'}");
  assert_sees(played, "players.a.name", "'Zoé'");
  assert_sees(played, "players.a.colour", "'#102030'");
  assert_refusal(played, "invalid", "{'type':'set_player','player':'a','name':''}");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      ROUND_TEST(a_round_runs_through_its_phases),
      ROUND_TEST(the_goal_ends_the_game_after_scoring),
      ROUND_TEST(ships_go_only_where_they_can),
      ROUND_TEST(an_activation_costs_a_counter_and_turns_a_system_up),
      ROUND_TEST(a_battle_goes_by_its_steps),
      ROUND_TEST(troops_take_planets),
      ROUND_TEST(docks_build_within_every_limit),
      ROUND_TEST(a_transfer_moves_both_ways_and_builds_in_one),
      ROUND_TEST(cards_and_technologies_are_the_gms_to_resolve),
      ROUND_TEST(the_gms_hand_never_leaves_the_game_stuck),
      ROUND_TEST(a_guessed_id_is_refused_alike_whether_or_not_it_exists),
      ROUND_TEST(the_gm_mends_a_players_name_and_colour),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
