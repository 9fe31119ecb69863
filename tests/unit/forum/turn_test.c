// F1 and F7: strategies, production and the turn's end.
#include "../support/forum.h"

static void t1_a_tank_has_two_shots_even_after_a_reset(void **state) {
  SEES("units.tank.shots", "2");
  played_do(*state, "{'type':'set_values','reset':true,'changes':{}}");
  SEES("units.tank.shots", "2");
}

static void f1_ranked_wishes_and_bonuses(void **state) {
  ORDER("a", "{'do':'wish','strategies':['trade','war']}");
  ORDER("b", "{'do':'wish','strategies':['trade','assembly']}");
  RESOLVE("");
  SEES("forum.order", "['c','b','a']");
  SEES("players.c.counters", "8");
  SEES("players.a.goods", "4");
  SEES("speaker", "'b'");
  REACH("strategy");
  PICK("trade", "imperial", "leadership");
  SEES("players.b.goods", "2");
  REACH("strategy");
  ORDER("a", "{'do':'wish','strategies':['war']}");
  ORDER("b", "{'do':'wish','strategies':['war'],'counters':1}");
  RESOLVE("");
  TOLD("strategy_taken", 0, "counters", "1");
  TOLD("strategy_taken", 0, "goods", "2");
  SEES("forum.strategies.war", "{'holder':'b'}");
  SEES("forum.strategies.espionage", "{'bonus':3}");
  SEES("forum.guild_head", "'a'");
}

static void f1_diplomacy(void **state) {
  FLEET("o", "b", "'cruiser':1");
  PLANET("n1", "a", "");
  PLANET("m2", "a", "");
  REACH("council");
  REFUSES("b", "{'do':'close','systems':['B']}", "no_strategy F1 orders[0].do");
  REFUSES("a", "{'do':'close','systems':['m','n']}", "not_allowed F1 orders[0].systems");
  REFUSES("a", "{'do':'annex','planet':'m1'},{'do':'close','systems':['n']}",
          "no_strategy F1 orders[1].do");
  ORDER("a", "{'do':'close','systems':['A','n']}");
  RESOLVE("");
  REFUSES("b", FLY("o", "n", "'cruiser':1", ""), "system_closed F1 orders[0].system");
  ORDER("b", FLY("o", "m", "'cruiser':1", ""));
  RESOLVE("");
  TOLD("fleet_moved", 0, "stopped", "'closed'");
  REACH("council");
  REFUSES("a", "{'do':'close','systems':['n']}", "not_allowed F1 orders[0].systems");
  ORDER("a", "{'do':'annex','planet':'m1'}");
  RESOLVE("");
  SEES("planets.m1.owner", "'a'");
}

static void f1_war(void **state) {
  FLEET("A", "a", "'carrier':4");
  FLEET("n", "b", "'carrier':1");
  PICK("war", "technology", "espionage");
  ORDER("a", "{'do':'ready','system':'A'}");
  RESOLVE("");
  ORDER("a", "{'do':'activate','system':'n','fleets':[{'from':'A','units':{'carrier':4},'readiness'"
             ":true}]}");
  RESOLVE("8,1,1,1,8");
  SEES("systems.n.space", "{'a':{'units':{'carrier':4}}}");
  SEES("players.a.counters", "5");
  REACH("strategy");
  SEES("systems.n.space.a.units", "{'carrier':3}");
  SEES("forum.readiness", NULL);
}

static void f1_espionage_and_bureaucracy(void **state) {
  DEFINE("it", "marker", "", LYING_ON("m1"));
  DEFINE("lasers", "technology", "", HELD_BY("c"));
  DEFINE("one", "public_objective", "", NULL);
  DEFINE("two", "public_objective", "", NULL);
  DEFINE("card", "action_card", "", NULL);
  DEFINE("bill", "political_card", "", NULL);
  PICK("espionage", "bureaucracy", "war");
  SEES("players.b.hand", "{'action_card':1,'political_card':1}");
  REFUSES("a", "{'do':'spy','planets':['m1','m2'],'systems':['x','z']}",
          "not_allowed F1 orders[0].planets");
  ORDER("a", "{'do':'spy','planets':['m1'],'systems':['x']}");
  ORDER("b", "{'do':'reveal','item':'one'}");
  RESOLVE("");
  SEES("items.one.open", "true");
  SEES("items.two.place", "'deck'");
  assert_non_null(get(get(table_view(*state, "a"), "planets"), "x1"));
  REACH("strategy");
  PICK("espionage", "technology", "war");
  ORDER("a", "{'do':'steal','item':'lasers'}");
  RESOLVE("");
  SEES("items.lasers.gained_by", "['a','c']");
  SEES("items.two.open", "true");
}

#define DISCARD(planet) "{'do':'discard_marker','planet':'" planet "'}"

static void f1_spies_look_first_and_then_discard_one_of_the_markers(void **state) {
  DEFINE("one", "marker", "", LYING_ON("m1"));
  DEFINE("two", "marker", "'traits':{'infantry':2}", LYING_ON("m2"));
  DEFINE("three", "marker", "", LYING_ON("n1"));
  GM("{'type':'show','player':'a','item':'three'}");
  FLEET("A", "b", "'carrier':1,'infantry':1");
  PICK("espionage", "leadership", "war");
  ORDER("a", "{'do':'spy','planets':['m1','m2']}");
  RESOLVE("");
  SEES("legal_of.a.discard_marker", "{'once':true,'planets':['m1','m2']}");
  SEES("legal_of.b.discard_marker", NULL);
  REFUSES("b", DISCARD("m1"), "no_strategy F1 orders[0].do");
  REFUSES("a", DISCARD("n1"), "not_allowed F1 orders[0].planet");
  REFUSES("a", DISCARD("m1") "," DISCARD("m2"), "invalid - orders[1].do");
  ORDER("a", DISCARD("m2"));
  ORDER("b", FLY("A", "m", "'carrier':1,'infantry':1",
                 ",'land':[{'planet':'m2','units':{'infantry':1}}]"));
  SEES("forum.queue", "[{'player':'b','order':0}]");
  GM("{'type':'resolve','activations':1}");
  TOLD("marker_removed", 0, "planet", "'m2'");
  SEES("items.two.place", "'out'");
  SEES("planets.m2.owner", "'b'");
  RESOLVE("");
  assert_null(table_event(*state, "order_failed", 0));
  REACH("strategy");
  PICK("espionage", "leadership", "war");
  REACH("movement");
  REFUSES("a", DISCARD("m1"), "not_allowed F1 orders[0].planet");
}

#define BUILD(units, more) "{'do':'build','system':'A','units':{" units "}" more "}"

static void f1_production_and_technology(void **state) {
  DEFINE("lasers", "technology", "'value':5", NULL);
  PICK("production", "technology", "war");
  PLANET("m1", "a", "");
  REACH("production");
  REFUSES("a", BUILD("'infantry':7", ""), "beyond_capacity T1 orders[0].units");
  REFUSES("a", BUILD("'war_sun':1", ""), "too_poor T1 orders[0].pay");
  REFUSES("a", BUILD("'destroyer':4", ""), "beyond_limit T1 orders[0].units");
  REFUSES("a", BUILD("'fighter':4", ""), "holds_full F2 orders[0].units");
  REFUSES("a", "{'do':'free_dock','planet':'m1'}", "not_allowed F1 orders[0].planet");
  ORDER("a", BUILD("'infantry':7,'cruiser':1", ",'strategy':true"));
  ORDER("b", "{'do':'research','item':'lasers'}");
  RESOLVE("");
  TOLD("built", 0, "price", "4");
  TOLD("researched", 0, "price", "2");
  SEES("players.a.counters", "5");
  SEES("players.b.counters", "5");
  REACH("strategy");
  PICK("production", "technology", "war");
  REACH("production");
  ORDER("a", "{'do':'free_dock','planet':'m1'}," BUILD("'pds':1", ""));
  RESOLVE("");
  SEES("forum.idle", "['m1']");
  SEES("players.a.counters", "6");
}

static void f7_the_end_of_a_turn(void **state) {
  DEFINE("free", "marker", "'traits':{'independent':1}", LYING_ON("m1") ",'open':true");
  DEFINE("held", "marker", "'traits':{'independent':1}", LYING_ON("m2") ",'open':true");
  DEFINE("card", "action_card", "", NULL);
  DEFINE("chief", "leader", "", HELD_BY("a"));
  PLANET("m1", "a", "'infantry':2");
  PLANET("m2", "a", "'tank':1");
  GM("{'type':'post_person','item':'chief','planet':'m1'}");
  GM("{'type':'set_units','system':'A','player':'a','units':{'dreadnought':3},'damaged':{'"
     "dreadnought':3}}");
  REACH("end");
  ORDER("a", "{'do':'scrap','planet':'m1','units':{'infantry':1}},{'do':'fleet_limit','limit':2}");
  RESOLVE("");
  SEES("systems.A.space.a", "{'units':{'dreadnought':2}}");
  SEES("players.a.counters", "8");
  SEES("items.card.holder", "'a'");
  SEES("planets.m1.owner", NULL);
  SEES("planets.m2.owner", "'a'");
  SEES("items.chief.planet", "'pa'");
}

static void f7_the_table_of_limits(void **state) {
  static const struct {
    const char *unit;
    int limits[5];
  } table[] = {{"war_sun", {3}},
               {"dock", {4}},
               {"carrier", {6, 7}},
               {"tank", {6, 7}},
               {"dreadnought", {7, 8}},
               {"pds", {9, 11, 12}},
               {"mine", {9, 11, 12}},
               {"cruiser", {12, 15, 17, 18}},
               {"destroyer", {12, 15, 17, 18}}};
  Arena *arena = ((Table *)*state)->played.arena;
  const char *all = "{'do':'fleet_limit','limit':3}";
  ADJUST("a", "counters", 20);
  REACH("end");
  int steps = 0;
  for (size_t i = 0; i < COUNT_OF(table); i++) {
    const char *one = arena_format(arena, ",{'do':'raise_limit','unit':'%s'}", table[i].unit);
    for (const int *limit = table[i].limits; *limit; limit++, steps++)
      all = arena_format(arena, "%s%s", all, one);
    REFUSES("a", arena_format(arena, "%s%s", all, one),
            arena_format(arena, "beyond_limit F7 orders[%d].unit", steps + 1));
  }
  ORDER("a", all);
  RESOLVE("");
  SEES("players.a.counters", arena_format(arena, "%d", 27 - steps));
  steps = 0;
  for (size_t i = 0; i < COUNT_OF(table); i++)
    for (const int *limit = table[i].limits; *limit; limit++)
      TOLD("limit_changed", steps++, "limit", arena_format(arena, "%d", *limit));
}

static void views_hold_the_values_that_pages_count_with(void **state) {
  FLEET("A", "a", "'cruiser':1");
  PICK("production", "imperial", "war");
  SEES("forum.bonuses", "{'readiness':1,'lazax':2}");
  SEES("forum.kinds.cargo", "['infantry','shock_troop','tank','fighter','pds']");
  SEES("forum.kinds.bombers", "['dreadnought','war_sun']");
  REACH("movement");
  SEES("legal_of.b.activate.fleet_limit", "5");
  SEES("legal_of.a.losses.order.4", "'empty_carrier'");
  REACH("production");
  SEES("legal_of.a.build.strategy", "{'resources':2,'capacity':2}");
  SEES("legal_of.b.build.strategy", NULL);
  SEES("legal_of.a.build.prices.fighter", "0.5");
  SEES("legal_of.a.build.systems.A.ships", "2");
}

static void f1_assembly_draws_two_bills_and_picks_first_next_time(void **state) {
  for (char id[] = "b0"; id[1] < '3'; id[1]++) DEFINE(id, "political_card", "", NULL);
  PICK("war", "technology", "assembly");
  SEES("players.c.hand", "{'political_card':2}");
  GM("{'type':'set_table','speaker':'a'}");
  REACH("strategy");
  SEES("forum.order", "['c','a','b']");
}

static void f1_annexing_turns_up_the_marker_and_no_troops_rise(void **state) {
  DEFINE("locals", "marker", "'traits':{'infantry':1}", LYING_ON("m1"));
  REACH("council");
  SEES("legal_of.a.annex",
       "{'spends_strategy':true,'planets':['m1','m2'],'price':{'influence':4,'planets':{'pa':3}}}");
  ORDER("a", "{'do':'annex','planet':'m1'}");
  RESOLVE("");
  TOLD("planet_taken", 0, "annexed", "true");
  SEES("items.locals.open", "true");
  SEES("planets.m1.units", NULL);
  SEES("players.a.counters", "5");
}

static void f1_a_closed_system_bars_landings_but_not_pds_fire(void **state) {
  PLANET("m1", "a", "");
  PLANET("m2", "b", "'pds':1");
  FLEET("m", "a", "'cruiser':1");
  REACH("council");
  ORDER("a", "{'do':'close','systems':['m']}");
  RESOLVE("");
  REFUSES("b", "{'do':'activate','system':'m'}", "system_closed F1 orders[0].system");
  ORDER("b", "{'do':'fire','system':'m'}");
  RESOLVE("6");
  SEES("systems.m.space", NULL);
}

static void f1_readiness_speeds_every_fleet_that_starts_with_it_and_travels_once(void **state) {
  FLEET("A", "a", "'carrier':1,'dreadnought':1");
  PICK("war", "technology", "espionage");
  ORDER("a", "{'do':'ready','system':'A'}");
  RESOLVE("");
  REFUSES("a", FLY("A", "o", "'carrier':1", ""), "beyond_move F2 orders[0].fleets[0].from");
  REFUSES("a",
          "{'do':'activate','system':'m','fleets':[{'from':'A','units':{'carrier':1},'readiness':"
          "true}]},{'do':'activate','system':'n','fleets':[{'from':'A','units':{'dreadnought':1},'"
          "readiness':true}]}",
          "no_strategy F1 orders[1].fleets[0].readiness");
  ORDER("a", "{'do':'activate','system':'n','fleets':[{'from':'A','units':{'carrier':1},'readiness'"
             ":true},{'from':'A','units':{'dreadnought':1}}]}");
  RESOLVE("");
  SEES("systems.n.space.a.units", "{'carrier':1,'dreadnought':1}");
  SEES("forum.readiness", "'n'");
}

static void f1_research_without_the_strategy_costs_its_price_and_a_counter(void **state) {
  DEFINE("lasers", "technology", "'value':5", NULL);
  REACH("production");
  REFUSES("a", "{'do':'research','item':'lasers'}", "too_poor F1 orders[0].pay");
  ADJUST("a", "goods", 2);
  ORDER("a", "{'do':'research','item':'lasers'}");
  RESOLVE("");
  SEES("players.a.goods", "1");
  SEES("players.a.counters", "4");
  SEES("planets.pa.exhausted", "true");
}

static void f1_a_planet_lost_and_retaken_gets_no_dock(void **state) {
  PLANET("m1", "c", "");
  REACH("council");
  REACH("strategy");
  FLEET("A", "a", "'carrier':1,'infantry':1");
  FLEET("n", "c", "'carrier':1,'infantry':1");
  REACH("movement");
  ORDER("a", FLY("A", "m", "'carrier':1,'infantry':1", ",'land':[{'units':{'infantry':1}}]"));
  ORDER("c", FLY("n", "m", "'carrier':1,'infantry':1", ",'land':[{'units':{'infantry':1}}]"));
  RESOLVE("9,1, 8,1");
  SEES("planets.m1.owner", "'c'");
  REFUSES("c", "{'do':'build','system':'m','site':'m1','units':{'dock':1}}",
          "not_allowed T1 orders[0].site");
}

static void f1_imperial_raises_the_fleet_limit_and_pays_at_the_turns_end(void **state) {
  DEFINE("free", "marker", "'traits':{'independent':1}", LYING_ON("n1") ",'open':true");
  DEFINE("plan", "secret_objective", "", NULL);
  for (int i = 0; i < 2; i++) {
    PLANET("n1", "a", i ? "'infantry':2" : "");
    FLEET("A", "a", "'cruiser':6");
    FLEET("m", "a", "");
    PICK("imperial", "technology", "espionage");
    REACH("movement");
    ORDER("a", FLY("A", "m", "'cruiser':6", ""));
    REACH("end");
    SEES("systems.m.space.a.units", "{'cruiser':5}");
    SEES("players.a.vp", "0");
    RESOLVE("");
    SEES("systems.m.space.a.units", "{'cruiser':3}");
    SEES("players.a.vp", i ? "1" : "0");
    TOLD("lazax_rolled", 0, "vp", i ? "1" : "0");
    SEES("players.a.hand", "{'secret_objective':1}");
  }
}

static void f7_a_step_of_the_fleet_limit_costs_a_counter(void **state) {
  REACH("end");
  REFUSES("a", "{'do':'fleet_limit','limit':11}", "too_few_counters F7 orders[0].do");
  ORDER("a", "{'do':'fleet_limit','limit':10}");
  RESOLVE("");
  SEES("players.a.counters", "0");
  SEES("players.a.fleet_limit", "10");
}

static void phases_resolve_when_all_are_in_unless_a_claim_needs_the_gm(void **state) {
  Played *played = &((Table *)*state)->played;
  DEFINE("told", "public_objective", "", "'to':'table'");
  REACH("trade");
  GM("{'type':'schedule','when_all_in':true}");
  ORDER("b", "");
  ORDER("c", "");
  ORDER("a", "{'do':'claim','item':'told'}");
  assert_null(state_due(played->arena, played->state, 0));
  ORDER("a", "");
  assert_string_equal(get_text(state_due(played->arena, played->state, 0), "type"), "resolve");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      TABLE_TEST(t1_a_tank_has_two_shots_even_after_a_reset),
      TABLE_TEST(f1_ranked_wishes_and_bonuses),
      TABLE_TEST(f1_diplomacy),
      TABLE_TEST(f1_war),
      TABLE_TEST(f1_espionage_and_bureaucracy),
      TABLE_TEST(f1_spies_look_first_and_then_discard_one_of_the_markers),
      TABLE_TEST(f1_production_and_technology),
      TABLE_TEST(f7_the_end_of_a_turn),
      TABLE_TEST(f7_the_table_of_limits),
      TABLE_TEST(views_hold_the_values_that_pages_count_with),
      TABLE_TEST(f1_assembly_draws_two_bills_and_picks_first_next_time),
      TABLE_TEST(f1_annexing_turns_up_the_marker_and_no_troops_rise),
      TABLE_TEST(f1_a_closed_system_bars_landings_but_not_pds_fire),
      TABLE_TEST(f1_readiness_speeds_every_fleet_that_starts_with_it_and_travels_once),
      TABLE_TEST(f1_research_without_the_strategy_costs_its_price_and_a_counter),
      TABLE_TEST(f1_a_planet_lost_and_retaken_gets_no_dock),
      TABLE_TEST(f1_imperial_raises_the_fleet_limit_and_pays_at_the_turns_end),
      TABLE_TEST(f7_a_step_of_the_fleet_limit_costs_a_counter),
      TABLE_TEST(phases_resolve_when_all_are_in_unless_a_claim_needs_the_gm),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
