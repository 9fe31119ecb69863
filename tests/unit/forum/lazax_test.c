// F5 and F8: invasions of the Lazax, and the final battle.
#include "../support/forum.h"

static void f5_the_roll_and_the_target(void **state) {
  ADJUST("a", "vp", 3);
  ADJUST("b", "vp", 3);
  ADJUST("c", "vp", 3);
  REACH("end");
  RESOLVE("4");
  SEES("forum.invasions", NULL);
  REACH("end");
  RESOLVE("3");
  SEES("forum.invasions.a",
       "{'system':'A','planet':'pa','fleet':{'dreadnought':1,'cruiser':1,'fighter':2}}");
  SEES("forum.invasions.c", NULL);
  GM("{'type':'redirect_lazax','from':'b','to':'c'}");
  SEES("forum.invasions.b", NULL);
  SEES("forum.invasions.c.system", "'C'");
  REACH("production");
  TOLD("home_disabled", 0, "planet", "'pc'");
  SEES("planets.pc.owner", "'c'");
}

static void f5_the_lazax_land_and_leave(void **state) {
  ADJUST("c", "vp", 2);
  PLANET("m1", "c", "'dock':1");
  PLANET("m2", "c", "'dock':1,'infantry':1");
  GM("{'type':'set_planet','planet':'m2','resources':2}");
  FLEET("m", "c", "'carrier':1");
  REACH("end");
  RESOLVE("1,1");
  REACH("movement");
  RESOLVE("5,4,4,1, 5,8");
  TOLD("battle", 0, "rounds.0.attacker.dice",
       "[{'unit':'cruiser','hits_on':5,'faces':[5,4,4],'hits':1}]");
  TOLD("troops_landed", 1, "units", "{'infantry':1}");
  SEES("planets.m1.owner", NULL);
  SEES("planets.m1.units", NULL);
  SEES("planets.m2.owner", "'c'");
  SEES("systems.m.space", NULL);
}

static void f8_two_claimants_meet_one_fleet(void **state) {
  SEES("goal", "14");
  GM("{'type':'set_table','goal':2}");
  ADJUST("a", "vp", 2);
  ADJUST("b", "vp", 2);
  GM("{'type':'set_values','player':'a','changes':{'cruiser':{'carries':1}}}");
  FLEET("A", "a", "'cruiser':1,'fighter':1");
  FLEET("y", "b", "'cruiser':9");
  PICK("diplomacy", "technology", "espionage");
  SEES("forum.claimants", "['a','b']");
  REFUSES("c", "", "not_playing F1-F8 ");
  REFUSES("b", "{'do':'muster','fleets':[{'from':'y','units':{'cruiser':9}}]}",
          "beyond_limit F8 orders[0].fleets");
  ORDER("b", "{'do':'muster','fleets':[{'from':'y','units':{'cruiser':8}}]}");
  ORDER("a", "{'do':'muster','fleets':[{'from':'A','units':{'cruiser':1,'fighter':1}}]}");
  RESOLVE("4,4,3,3,3,3, 9,5,5");
  TOLD("volley", 0, "lost", "{'cruiser':1}");
  TOLD("final_began", 1, "lazax", "{'cruiser':1}");
  SEES("players.a.vp", "1");
  SEES("winner", "'b'");
  SEES("finished", "true");
}

static void f8_after_a_loss_the_turn_goes_on_and_the_fleet_is_whole_later(void **state) {
  GM("{'type':'set_table','goal':2}");
  ADJUST("a", "vp", 2);
  FLEET("A", "a", "'fighter':1");
  PICK("diplomacy", "technology", "espionage");
  RESOLVE("");
  SEES("forum.phase", "'council'");
  REACH("strategy");
  ADJUST("a", "vp", 1);
  RESOLVE("");
  SEES("legal_of.a.muster.lazax.units", "{'cruiser':1,'destroyer':2}");
}

static void
f5_without_a_dock_they_land_on_the_richest_planet_and_a_war_sun_never_misses(void **state) {
  ADJUST("c", "vp", 9);
  PLANET("m1", "c", "");
  PLANET("m2", "c", "");
  FLEET("m", "c", "'dreadnought':1");
  REACH("end");
  RESOLVE("9,1");
  SEES("forum.invasions.c.system", "'m'");
  SEES("forum.invasions.c.planet", NULL);
  REACH("movement");
  RESOLVE("1,1,1,1,1,1,1,1, 1,1, 1,1,1, 1");
  TOLD("battle", 0, "rounds.0.attacker.dice.2",
       "{'unit':'war_sun','hits_on':1,'faces':[1,1,1],'hits':3}");
  TOLD("troops_landed", 0, "units", "{'infantry':9}");
  SEES("planets.m1.owner", NULL);
  SEES("planets.m2.owner", "'c'");
}

static void f5_diplomacy_bars_neither_them_nor_their_victim(void **state) {
  ADJUST("c", "vp", 1);
  PLANET("m1", "c", "'dock':1");
  PLANET("m2", "a", "");
  FLEET("n", "c", "'cruiser':1");
  REACH("end");
  RESOLVE("1");
  REACH("council");
  ORDER("a", "{'do':'close','systems':['m']}");
  RESOLVE("");
  REFUSES("b", "{'do':'activate','system':'m'}", "system_closed F1 orders[0].system");
  ORDER("c", FLY("n", "m", "'cruiser':1", ""));
  RESOLVE("");
  TOLD("battle", 0, "attacker.side", "'lazax'");
  TOLD("battle", 0, "defender.side", "'c'");
}

static void f5_a_disabled_home_builds_nothing_for_one_turn(void **state) {
  ADJUST("b", "vp", 1);
  REACH("end");
  RESOLVE("1");
  REACH("production");
  SEES("planets.pb.units", "{'dock':1}");
  SEES("legal_of.b.build.systems", "{}");
  REACH("strategy");
  REACH("production");
  SEES("legal_of.b.build.systems.B.capacity", "5");
}

static void f8_most_vp_goes_first_and_then_most_influence(void **state) {
  GM("{'type':'set_table','goal':2,'speaker':'b'}");
  ADJUST("a", "vp", 2);
  ADJUST("b", "vp", 2);
  ADJUST("c", "vp", 3);
  RESOLVE("");
  SEES("forum.claimants", "['c','a','b']");
}

#define MUSTER(units, more) "{'do':'muster','fleets':[{'from':'y','units':{" units "}" more "}]}"

static void f8_a_muster_strands_nothing_unasked_and_no_action_card_is_played(void **state) {
  DEFINE("card", "action_card", "", HELD_BY("a"));
  GM("{'type':'set_table','goal':2}");
  ADJUST("a", "vp", 2);
  FLEET("y", "a", "'carrier':1,'infantry':2");
  RESOLVE("");
  assert_refusal(&((Table *)*state)->played, "no_action_cards",
                 "{'type':'play_item','player':'a','item':'card'}");
  REFUSES("a", MUSTER("'carrier':1", ""), "holds_full F2 orders[0].fleets");
  REFUSES("a", MUSTER("'carrier':1,'infantry':2", ",'route':['x']"),
          "not_allowed F8 orders[0].fleets[0]");
  ORDER("a", MUSTER("'carrier':1,'infantry':1",
                    "") ",{'do':'scrap','system':'y','units':{'infantry':1}}");
  RESOLVE("");
  TOLD("units_lost", 0, "cause", "'scrapped'");
  TOLD("final_began", 0, "units", "{'carrier':1,'infantry':1}");
  GM("{'type':'play_item','player':'a','item':'card'}");
}

static void f8_a_goal_reached_at_the_turns_end_is_fought_for_before_the_lazax_roll(void **state) {
  GM("{'type':'set_table','goal':2}");
  ADJUST("a", "vp", 1);
  PLANET("n1", "a", "");
  PICK("imperial", "technology", "espionage");
  REACH("end");
  RESOLVE("");
  SEES("forum.phase", "'final'");
  SEES("round", "1");
  TOLD("lazax_rolled", 0, "vp", NULL);
  RESOLVE("");
  TOLD("lazax_rolled", 0, "vp", "1");
  SEES("round", "2");
  SEES("forum.phase", "'strategy'");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      TABLE_TEST(f5_the_roll_and_the_target),
      TABLE_TEST(f5_the_lazax_land_and_leave),
      TABLE_TEST(f8_two_claimants_meet_one_fleet),
      TABLE_TEST(f8_after_a_loss_the_turn_goes_on_and_the_fleet_is_whole_later),
      TABLE_TEST(f5_without_a_dock_they_land_on_the_richest_planet_and_a_war_sun_never_misses),
      TABLE_TEST(f5_diplomacy_bars_neither_them_nor_their_victim),
      TABLE_TEST(f5_a_disabled_home_builds_nothing_for_one_turn),
      TABLE_TEST(f8_most_vp_goes_first_and_then_most_influence),
      TABLE_TEST(f8_a_muster_strands_nothing_unasked_and_no_action_card_is_played),
      TABLE_TEST(f8_a_goal_reached_at_the_turns_end_is_fought_for_before_the_lazax_roll),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
