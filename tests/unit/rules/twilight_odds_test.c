// Twilight's combat model, its exact odds, and its routes and holds.
#include <math.h>

#include "../../../server/rules/twilight/rules.h"
#include "../support/mail.h"

static Value *odds_of(Played *played, const char *attacker, const char *defender) {
  const Value *input =
      quoted(played->arena, "{'attacker':{%s},'defender':{%s}}", attacker, defender);
  return ruleset_tool(played->arena, state_rules(played->state), "odds", input, (Dice){0},
                      &played->problem);
}

static void assert_odds(const Value *odds, double attacker, double draw, double defender) {
  assert_true(fabs(get_real(odds, "attacker", -1) - attacker) < 1e-9);
  assert_true(fabs(get_real(odds, "draw", -1) - draw) < 1e-9);
  assert_true(fabs(get_real(odds, "defender", -1) - defender) < 1e-9);
}

static void the_rulebooks_table_holds(void **state) {
  assert_odds(odds_of(*state, "'units':{'cruiser':1}", "'units':{'cruiser':1}"), .375, .25, .375);
  assert_odds(odds_of(*state, "'units':{'dreadnought':1}", "'units':{'cruiser':2}"), 0.410557092,
              0.140896071, 0.448546837);
  assert_odds(
      odds_of(*state, "'units':{'carrier':1,'cruiser':2,'fighter':3}", "'units':{'dreadnought':2}"),
      0.824231477, 0.031050804, 0.144717720);
  assert_odds(odds_of(*state, "'units':{'infantry':3}", "'units':{'infantry':2}"), 0.811413460,
              0.032706621, 0.155879918);
}

static void small_cases_come_out_as_by_hand(void **state) {
  // The fighter outlives the barrage 0.8² of the time, and the duel then goes 4 to 1 to 4.
  assert_odds(odds_of(*state, "'units':{'destroyer':1}", "'units':{'fighter':1}"),
              .36 + .64 * 4 / 9, .64 / 9, .64 * 4 / 9);
  assert_odds(odds_of(*state, "'units':{'dreadnought':1},'damaged':{'dreadnought':1}",
                      "'units':{'cruiser':1},'modifier':2"),
              2 / 7., 3 / 7., 2 / 7.);
  const char *harmless = "'units':{'carrier':1},'modifier':-2";
  const Value *odds = odds_of(*state, harmless, harmless);
  assert_odds(odds, 0, 0, 0);
  assert_true(get_real(odds, "stalemate", 0) == 1);
}

static void the_largest_request_adds_up_and_a_larger_is_refused(void **state) {
  Played *played = *state;
  const char *fleet = "'units':{'war_sun':2,'dreadnought':8,'destroyer':8,'fighter':22}";
  const Value *odds = odds_of(played, fleet, fleet);
  double half = (1 - get_real(odds, "draw", 0)) / 2;
  assert_odds(odds, half, 1 - 2 * half, half);
  assert_null(odds_of(played, fleet, "'units':{'fighter':41}"));
  assert_string_equal(played->problem.field, "defender");
  assert_null(odds_of(played, "'units':{'war_sun':21},'values':{'war_sun':{'shots':6}}", fleet));
}

static Force force_of(const Played *played, int theatre, const char *units, const char *order) {
  Stack stack = tw_stack_read(quoted(played->arena, "{%s}", units), NULL);
  Force force = tw_force(game_in(played->state), 0, &stack, theatre, NONE);
  tw_order_losses(&force, quoted(played->arena, "[%s]", order));
  return force;
}

static void the_dice_bots_example_has_two_hits(void **state) {
  Played *played = *state;
  Force force = force_of(played, IN_SPACE, "'carrier':1,'cruiser':2,'fighter':3", "");
  const int faces[] = {5, 9, 3, 4, 2, 10, 10};
  Value *dealt = value_list(played->arena);
  assert_int_equal(tw_deal_dice(&force, false, faces, 6, dealt), 2);
  assert_same(dealt,
              quoted(played->arena, "[{'unit':'carrier','hits_on':9,'faces':[5],'hits':0},"
                                    "{'unit':'fighter','hits_on':9,'faces':[9,3,4],'hits':1},"
                                    "{'unit':'cruiser','hits_on':7,'faces':[2,10],'hits':1}]"));
  assert_int_equal(tw_deal_dice(&force, false, faces, 5, NULL), 1);
  assert_int_equal(tw_deal_dice(&force, false, faces, 7, NULL), 2);
}

static void losses_follow_the_default_order(void **state) {
  Force force = force_of(*state, IN_SPACE,
                         "'fighter':1,'destroyer':1,'carrier':3,'cruiser':1,'dreadnought':1,"
                         "'war_sun':1,'flagship':1,'infantry':8",
                         "");
  assert_int_equal(tw_take_hits(&force, 3), 0);
  assert_int_equal(tw_standing(&force), 9);
  const int order[] = {FIGHTER, DESTROYER, CARRIER,     CARRIER,
                       CRUISER, CARRIER,   DREADNOUGHT, WAR_SUN};
  for (size_t i = 0; i < COUNT_OF(order); i++) {
    int before = force.units.count[order[i]];
    tw_take_hits(&force, 1);
    assert_int_equal(force.units.count[order[i]], before - 1);
  }
  assert_int_equal(tw_take_hits(&force, 3), 2);
}

static void assert_battles_agree(Arena *arena, Force attacker, Force defender) {
  enum { BATTLES = 4000 };
  Odds odds = tw_odds(arena, &attacker, &defender);
  uint64_t seed = 9;
  int won = 0, lost = 0;
  Arena *scratch = arena_new();
  for (int battle = 0; battle < BATTLES; battle++, arena_reset(scratch)) {
    Step step = {.arena = scratch,
                 .dice = dice_seeded(&seed),
                 .rolls = value_list(scratch),
                 .outcome = value_map(scratch)};
    Force a = attacker, d = defender;
    int hits = tw_fire(&step, "", &a, true, NULL);
    tw_take_barrage(&a, tw_fire(&step, "", &d, true, NULL));
    tw_take_barrage(&d, hits);
    while (tw_standing(&a) && tw_standing(&d)) {
      step.outcome = value_map(scratch);
      hits = tw_fire(&step, "", &a, false, NULL);
      tw_take_hits(&a, tw_fire(&step, "", &d, false, NULL));
      tw_take_hits(&d, hits);
    }
    won += tw_standing(&a) > 0;
    lost += tw_standing(&d) > 0;
  }
  arena_free(scratch);
  // Within 3.5 standard deviations, and neither side's win is a foregone conclusion.
  assert_true(odds.attacker > .1 && odds.defender > .1);
  assert_true(fabs(won - BATTLES * odds.attacker) < 1.75 * sqrt(BATTLES));
  assert_true(fabs(lost - BATTLES * odds.defender) < 1.75 * sqrt(BATTLES));
}

static void seeded_battles_agree_with_the_odds(void **state) {
  Played *played = *state;
  Force swarm = force_of(played, IN_SPACE, "'carrier':2,'fighter':7,'dreadnought':1", "");
  const char *pack = "'destroyer':4,'cruiser':2,'dreadnought':1";
  assert_battles_agree(played->arena, swarm, force_of(played, IN_SPACE, pack, ""));
  swarm.modifier[FIGHTER] = -1;
  assert_battles_agree(played->arena, swarm, force_of(played, IN_SPACE, pack, "'cruiser'"));
  assert_battles_agree(played->arena, force_of(played, ON_GROUND, "'infantry':4", ""),
                       force_of(played, ON_GROUND, "'tank':1,'shock_troop':1,'pds':1", ""));
}

static void surplus_cargo_goes_in_proportion_and_tanks_last(void **state) {
  Played *played = *state;
  mail_put(played, "mid", "a", "'carrier':1,'infantry':6,'fighter':3,'tank':3");
  Game *game = state_rules(played->state)->copy(played->arena, game_in(played->state));
  Stack lost = tw_shed_cargo(game, tw_index(game, A_SYSTEM, "mid"), 0, NULL, 0);
  assert_same(tw_units_value(played->arena, lost.count),
              quoted(played->arena, "{'infantry':4,'fighter':2}"));
}

static void every_generated_board_can_be_played(void **state) {
  Played *played = *state;
  for (uint64_t players = 2; players <= MAX_PLAYERS; players++) {
    const Value *input = quoted(played->arena, "{'players':%d,'rings':%d,'wormholes':4}",
                                (int)players, 2 + (int)players % 4);
    const Value *made = ruleset_tool(played->arena, state_rules(played->state), "generate", input,
                                     dice_seeded(&(uint64_t){players}), &played->problem);
    Played game = mail_played(get(made, "file"));
    played_do(&game, "{'type':'generate_board','rings':5}");
    assert_int_equal(value_count(played_see(&game, "systems")), MAX_SYSTEMS);
    played_do(&game, "{'type':'open_game'}");
    assert_refusal(&game, "board_fixed", "{'type':'generate_board'}");
    played_free(&game);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      SETUP_TEST(the_rulebooks_table_holds),
      SETUP_TEST(small_cases_come_out_as_by_hand),
      SETUP_TEST(the_largest_request_adds_up_and_a_larger_is_refused),
      SETUP_TEST(the_dice_bots_example_has_two_hits),
      SETUP_TEST(losses_follow_the_default_order),
      SETUP_TEST(seeded_battles_agree_with_the_odds),
      SETUP_TEST(surplus_cargo_goes_in_proportion_and_tanks_last),
      SETUP_TEST(every_generated_board_can_be_played),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
