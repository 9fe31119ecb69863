// F1 and F5 to F8: strategies, production, trade, the turn's end and the Lazax.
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
  REFUSES("b", "{'do':'annex','planet':'m1'}", "no_strategy F1 orders[0].do");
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
  ORDER("a", "{'do':'spy','planets':['m1'],'systems':['x'],'planet':'m1'}");
  ORDER("b", "{'do':'reveal','item':'one'}");
  RESOLVE("");
  SEES("items.it.place", "'out'");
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

static void f6_treaties(void **state) {
  DEFINE("ta", "agreement", "'value':3", HELD_BY("a"));
  DEFINE("tb", "agreement", "'value':1", HELD_BY("b"));
  FLEET("n", "a", "'cruiser':1");
  FLEET("o", "b", "'cruiser':1");
  static const char *const endings[] = {"'broken'", "'guild'", "'battle'"};
  for (int i = 0; i < 4; i++) {
    PICK("diplomacy", "technology", "trade");
    REACH("trade");
    ORDER("a", "{'do':'sign','player':'b','item':'ta'}");
    ORDER("b", "{'do':'sign','player':'a','item':'tb'}");
    if (i < 3) ORDER("c", "{'do':'approve','between':['b','a']}");
    RESOLVE("");
    TOLD("order_failed", 0, "code", i < 3 ? NULL : "'not_agreed'");
    if (i == 3) break;
    REACH("strategy");
    PICK("diplomacy", "technology", "trade");
    REACH(i == 2 ? "movement" : "trade");
    if (i == 0) ORDER("b", "{'do':'break','player':'a'}");
    if (i == 1) ORDER("c", "{'do':'sever','between':['a','b']}");
    if (i == 2) ORDER("a", FLY("n", "o", "'cruiser':1", ""));
    RESOLVE("");
    TOLD("treaty_ended", 0, "cause", endings[i]);
    TOLD("treaty_paid", 1, "goods", i < 2 ? "3" : NULL);
    REACH("strategy");
  }
}

static void f6_mercenaries_prisoners_and_revival(void **state) {
  DEFINE("new", "mercenary", "", NULL);
  DEFINE("old", "mercenary", "", HELD_BY("c"));
  DEFINE("one", "leader", "", HELD_BY("b"));
  DEFINE("two", "leader", "", HELD_BY("b"));
  GM("{'type':'post_person','item':'one','captor':'a'}");
  GM("{'type':'post_person','item':'two','captor':'a'}");
  PICK("trade", "bureaucracy", "war");
  REACH("trade");
  REFUSES("a", "{'do':'hire','item':'new','system':'B'}", "not_allowed F6 orders[0].system");
  ORDER("a", "{'do':'hire','item':'new','system':'A'},{'do':'execute','item':'one'},{'do':'hand_"
             "over','item':'two','player':'b'}");
  RESOLVE("");
  SEES("players.a.goods", "3");
  SEES("items.old.place", "'deck'");
  SEES("items.two.planet", "'pb'");
  REACH("strategy");
  PICK("war", "bureaucracy", "technology");
  REACH("trade");
  ORDER("b", "{'do':'revive','item':'one'}");
  RESOLVE("");
  TOLD("mercenary_paid", 0, "item", "'new'");
  SEES("items.one.planet", "'pb'");
}

static void f6_the_vote(void **state) {
  DEFINE("bill", "political_card", "'traits':{'law':1}", NULL);
  DEFINE("ra", "representative", "'value':2", HELD_BY("a"));
  PICK("war", "assembly", "technology");
  ORDER("b", "{'do':'propose','item':'bill'}");
  REACH("trade");
  ORDER("a", "{'do':'vote','aye':false,'planets':['pa']}");
  ORDER("b", "{'do':'vote','aye':true}");
  RESOLVE("");
  TOLD("voted", 0, "noes", "{'a':4}");
  TOLD("voted", 0, "ayes", "{'b':4}");
  TOLD("voted", 0, "passed", "true");
  SEES("items.bill.place", "'table'");
  REACH("strategy");
  REFUSES("b", "{'do':'wish','strategies':['assembly']}", "not_allowed F1 orders[0].strategies");
}

#define CLAIM(item) "{'do':'claim','item':'" item "'}"

static void f6_objectives_and_imperial(void **state) {
  DEFINE("first", "preliminary_objective", "'traits':{'planets':1}", "'to':'table'");
  DEFINE("easy", "public_objective", "'traits':{'planets':1}", "'to':'table'");
  DEFINE("told", "secret_objective", "", HELD_BY("a"));
  DEFINE("spare", "secret_objective", "", HELD_BY("a"));
  DEFINE("own", "racial_objective", "'traits':{'planets':1}", HELD_BY("b"));
  DEFINE("early", "racial_objective", "'traits':{'planets':1}", HELD_BY("a"));
  PLANET("n1", "b", "");
  PLANET("pc", "b", "");
  PICK("war", "imperial", "technology");
  REACH("trade");
  REFUSES("c", CLAIM("easy"), "not_allowed F6 orders[0].item");
  REFUSES("a", CLAIM("early"), "not_allowed F6 orders[0].item");
  ORDER("a", CLAIM("first") "," CLAIM("told") "," CLAIM("easy"));
  ORDER("b", CLAIM("first") "," CLAIM("easy"));
  SEES("forum.rulings", "[{'player':'a','item':'told'}]");
  GM("{'type':'resolve','granted':[{'player':'a','item':'told'}]}");
  SEES("players.a.vp", "2");
  SEES("players.b.vp", "2");
  SEES("items.spare.place", "'discard'");
  FLEET("y", "c", "'cruiser':1");
  RESOLVE("");
  SEES("players.b.vp", "3");
  SEES("forum.dead", "['c']");
  SEES("systems.y.space", NULL);
  DEFINE("next", "secret_objective", "", NULL);
  ORDER("a", "{'do':'wish','strategies':['imperial']}");
  RESOLVE("");
  REACH("trade");
  ORDER("b", CLAIM("own"));
  RESOLVE("");
  SEES("players.b.vp", "5");
  RESOLVE("");
  SEES("items.next.holder", "'a'");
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
  FLEET("A", "a", "'cruiser':1,'fighter':1");
  FLEET("y", "b", "'cruiser':9");
  PICK("diplomacy", "technology", "espionage");
  SEES("forum.claimants", "['a','b']");
  REFUSES("c", "", "not_playing F1-F8 ");
  REFUSES("b", "{'do':'muster','fleets':[{'from':'y','units':{'cruiser':9}}]}",
          "beyond_limit F8 orders[0].fleets");
  ORDER("b", "{'do':'muster','fleets':[{'from':'y','units':{'cruiser':8}}]}");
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

int main(void) {
  const struct CMUnitTest tests[] = {
      TABLE_TEST(t1_a_tank_has_two_shots_even_after_a_reset),
      TABLE_TEST(f1_ranked_wishes_and_bonuses),
      TABLE_TEST(f1_diplomacy),
      TABLE_TEST(f1_war),
      TABLE_TEST(f1_espionage_and_bureaucracy),
      TABLE_TEST(f1_production_and_technology),
      TABLE_TEST(f6_treaties),
      TABLE_TEST(f6_mercenaries_prisoners_and_revival),
      TABLE_TEST(f6_the_vote),
      TABLE_TEST(f6_objectives_and_imperial),
      TABLE_TEST(f7_the_end_of_a_turn),
      TABLE_TEST(f7_the_table_of_limits),
      TABLE_TEST(f5_the_roll_and_the_target),
      TABLE_TEST(f5_the_lazax_land_and_leave),
      TABLE_TEST(f8_two_claimants_meet_one_fleet),
      TABLE_TEST(f8_after_a_loss_the_turn_goes_on_and_the_fleet_is_whole_later),
      TABLE_TEST(views_hold_the_values_that_pages_count_with),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
