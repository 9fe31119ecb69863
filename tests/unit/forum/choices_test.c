// What players choose on a forum: favours, ballots, wishes, mercenaries, ships and musters.
#include <math.h>

#include "../support/forum.h"

static void f1_anybody_annexes_or_steals_for_a_price(void **state) {
  PLANET("n1", "b", "");
  GM("{'type':'set_planet','planet':'n1','exhausted':false}");
  DEFINE("lens", "technology", "", HELD_BY("c"));
  ADJUST("b", "goods", 20);
  PICK("leadership", "war", "production");
  SEES("legal_of.b.annex.price", "{'influence':4,'planets':{'n1':6,'pb':0}}");
  SEES("legal_of.b.steal", NULL);
  REFUSES("b", "{'do':'steal','item':'lens'}", "too_poor F1 orders[0].pay");
  GM("{'type':'set_forum_rules','annex_influence':3,'steal_influence':6}");
  REFUSES("b", "{'do':'annex','planet':'m1'},{'do':'steal','item':'lens'}",
          "too_poor F1 orders[1].pay");
  ORDER("a", "{'do':'annex','planet':'m1'}");
  ORDER("b", "{'do':'annex','planet':'m1'}");
  RESOLVE("");
  TOLD("planet_taken", 0, "influence", "3");
  TOLD("order_failed", 0, "player", "'b'");
  SEES("planets.m1.owner", "'a'");
  SEES("planets.pa.exhausted", "true");
  SEES("players.a.counters", "7");
  SEES("players.b.counters", "5");
  REACH("council");
  SEES("players.b.goods", "22");
  ORDER("b", "{'do':'steal','item':'lens','pay':['n1']}");
  RESOLVE("");
  SEES("items.lens.gained_by", "['b','c']");
  SEES("players.b.goods", "22");
}

static void f1_diplomacy_may_pay_and_keep_its_strategy(void **state) {
  GM("{'type':'set_forum_rules','annex_influence':3}");
  REACH("council");
  ORDER("a", "{'do':'annex','planet':'m1','pay':['pa']},{'do':'close','systems':['A']}");
  RESOLVE("");
  SEES("planets.m1.owner", "'a'");
  SEES("forum.closed", "['A']");
}

static void f1_markers_in_space_are_spied_on_and_found(void **state) {
  DEFINE("wreck", "marker", "", "'to':'table','system':'o'");
  FLEET("B", "b", "'cruiser':1");
  REACH("council");
  table_expect(*state, table_view(*state, "c"), "systems.o.markers", "1", __LINE__);
  table_expect(*state, table_view(*state, "c"), "items.wreck", NULL, __LINE__);
  REFUSES("c", "{'do':'spy','systems':['n']}", "not_allowed F1 orders[0].systems");
  ORDER("c", "{'do':'spy','systems':['o']}");
  RESOLVE("");
  table_expect(*state, table_view(*state, "c"), "items.wreck.system", "'o'", __LINE__);
  table_expect(*state, table_view(*state, "b"), "items.wreck", NULL, __LINE__);
  ORDER("b", FLY("B", "o", "'cruiser':1", ""));
  RESOLVE("");
  TOLD("marker_found", 0, "system", "'o'");
  SEES("systems.o.markers", NULL);
}

static void f1_bureaucracy_sees_a_mercenary_before_hiring(void **state) {
  DEFINE("rue", "mercenary", "", NULL);
  ADJUST("a", "goods", 1);
  for (int hires = 0; hires < 2; hires++) {
    PICK("bureaucracy", "war", "production");
    REACH("trade");
    REFUSES("a", "{'do':'interview'},{'do':'hire','planet':'pa'}", "no_strategy F1 orders[0].do");
    ORDER("a", "{'do':'interview'}");
    RESOLVE("");
    SEES("legal_of.a.hire.items", "['rue']");
    SEES("legal_of.b.hire", NULL);
    table_expect(*state, table_view(*state, "b"), "items.rue", NULL, __LINE__);
    if (hires) ORDER("a", "{'do':'hire','item':'rue','planet':'pa'}");
    RESOLVE("");
    SEES("items.rue.place", hires ? "'hand'" : "'deck'");
    SEES("players.a.goods", hires ? "0" : "1");
  }
}

static void put_to_the_vote(void **state, const char *definition) {
  DEFINE("bill", "political_card", definition, NULL);
  PICK("assembly", "war", "production");
  ORDER("a", "{'do':'propose','item':'bill'}");
  REACH("trade");
}

static void f6_the_speaker_breaks_a_tie_after_abstaining(void **state) {
  put_to_the_vote(state, "'traits':{'law':1}");
  REFUSES("b", "{'do':'vote','option':'Red'}", "not_allowed F6 orders[0].aye");
  ORDER("b", "{'do':'vote','aye':true}");
  ORDER("c", "{'do':'vote','aye':false}");
  RESOLVE("");
  TOLD("voted", 0, "undecided", "true");
  REFUSES("b", "{'do':'break_tie','aye':true}", "not_allowed F6 orders[0].do");
  ORDER("a", "{'do':'break_tie','aye':true}");
  RESOLVE("");
  TOLD("tie_broken", 0, "law", "true");
  SEES("items.bill.place", "'table'");
  SEES("forum.bill", NULL);
}

static void f6_a_bill_has_two_options_or_more(void **state) {
  put_to_the_vote(state, "'options':['Red','Green','Blue']");
  SEES("legal_of.b.vote.options", "['Red','Green','Blue']");
  REFUSES("b", "{'do':'vote','aye':true}", "not_allowed F6 orders[0].option");
  ORDER("b", "{'do':'vote','option':'Green'}");
  ORDER("c", "{'do':'vote','option':'Blue'}");
  RESOLVE("");
  TOLD("voted", 0, "tallies.2", "{'option':'Blue','votes':{'c':1}}");
  SEES("legal_of.a.break_tie.options", "['Green','Blue']");
  REFUSES("a", "{'do':'break_tie','option':'Red'}", "not_allowed F6 orders[0].option");
  RESOLVE("");
  TOLD("tie_broken", 0, "passed", NULL);
  SEES("items.bill.place", "'discard'");
  PICK("war", "assembly", "production");
  ORDER("b", "{'do':'propose','item':'bill'}");
  REACH("trade");
  ORDER("a", "{'do':'vote','option':'Red'}");
  ORDER("b", "{'do':'vote','option':'Blue'}");
  RESOLVE("");
  TOLD("voted", 0, "option", "'Blue'");
}

static void f7_wishes_are_sealed_before_the_lazax_roll(void **state) {
  const char *war = "{'do':'wish','strategies':['war','trade']}";
  REACH("trade");
  REFUSES("b", war, "wrong_phase F1 orders[0].do");
  assert_false(table_send(*state, quoted(((Table *)*state)->played.arena,
                                         "{'type':'set_forum_rules','early_wishes':true}")));
  RESOLVE("");
  GM("{'type':'set_forum_rules','early_wishes':true}");
  RESOLVE("");
  SEES("forum.phase", "'strategy'");
  REACH("trade");
  ORDER("a", war);
  ORDER("b", war);
  RESOLVE("");
  table_expect(*state, table_view(*state, "b"), "wishes", "{'b':['war','trade']}", __LINE__);
  table_expect(*state, table_view(*state, "c"), "wishes", NULL, __LINE__);
  REFUSES("c", war, "wrong_phase F1 orders[0].do");
  ADJUST("a", "vp", 10);
  RESOLVE("");
  SEES("forum.invasions.a.system", "'A'");
  SEES("forum.phase", "'council'");
  SEES("forum.strategies.war.holder", "'a'");
  SEES("forum.strategies.trade.holder", "'b'");
  SEES("forum.strategies.leadership.holder", "'c'");
  SEES("wishes", NULL);
}

static void board_the_admiral(void **state, const char *ships) {
  FLEET("A", "a", ships);
  DEFINE("admiral", "leader", "", HELD_BY("a"));
  GM("{'type':'post_person','item':'admiral','system':'A'}");
}

#define SAIL(units, more)                                                                          \
  "{'do':'activate','system':'m','fleets':[{'from':'A','units':{" units                            \
  "},'people':['admiral']" more "}]}"

static void f4_a_leader_shares_the_fate_of_the_ship_that_was_named(void **state) {
  board_the_admiral(state, "'destroyer':1,'dreadnought':1,'cruiser':1");
  PLANET("m1", "b", "'pds':1");
  REACH("movement");
  SEES("forum.aboard.admiral", "'dreadnought'");
  REFUSES("a", SAIL("'cruiser':1", ",'aboard':'carrier'"), "no_ship F2 orders[0].fleets[0].aboard");
  ORDER("a", SAIL("'destroyer':1,'cruiser':1", ",'aboard':'destroyer'"));
  RESOLVE("10, 3");
  TOLD("leader_fate", 0, "fate", "'killed'");
  SEES("systems.m.space.a.units", "{'cruiser':1}");
}

static void f4_a_mine_strikes_the_leaders_own_ship(void **state) {
  board_the_admiral(state, "'cruiser':2");
  FLEET("m", "b", "'mine':1");
  REACH("movement");
  ORDER("a", SAIL("'cruiser':2", ""));
  RESOLVE("1,10, 6");
  TOLD("leader_fate", 0, "fate", "'fled'");
  SEES("systems.m.space.a.units", "{'cruiser':1}");
}

static void f4_the_report_says_what_fell_with_a_planet(void **state) {
  FLEET("A", "a", "'carrier':1,'infantry':1");
  PLANET("m1", "b", "'pds':1,'dock':1");
  REACH("movement");
  ORDER("a", FLY("A", "m", "'carrier':1,'infantry':1",
                 ",'land':[{'planet':'m1','units':{'infantry':1}}]"));
  RESOLVE("1");
  TOLD("planet_taken", 0, "destroyed", "{'pds':1,'dock':1}");
}

static void f8_a_mustered_leader_goes_down_off_the_board(void **state) {
  board_the_admiral(state, "'cruiser':2");
  ADJUST("a", "vp", 14);
  RESOLVE("");
  ORDER("a", "{'do':'muster','fleets':[{'from':'A','units':{'cruiser':1},'people':['admiral']}]}");
  RESOLVE("");
  TOLD("volley", 0, "system", NULL);
  TOLD("leader_fate", 0, "peril", "'fire'");
  SEES("items.admiral.planet", "'pa'");
  SEES("systems.A.space.a.units", "{'cruiser':1}");
}

static double chance_of(Played *played, const Value *request) {
  const Value *odds = ruleset_tool(played->arena, state_rules(played->state), "odds", request,
                                   (Dice){0}, &played->problem);
  assert_non_null(odds);
  return get(odds, "attacker")->real;
}

// A lone cruiser must be missed six times, at 4 or more, and then win as it would have.
static void f8_the_odds_count_the_six_pds(void **state) {
  Played *played = &((Table *)*state)->played;
  GM("{'type':'set_table','goal':2}");
  FLEET("A", "a", "'cruiser':1");
  ADJUST("a", "vp", 2);
  RESOLVE("");
  const Value *preview =
      played_preview(played, (Viewer){ROLE_PLAYER, "a"},
                     quoted(played->arena, "{'type':'orders','player':'a','orders':[{'do':'muster',"
                                           "'fleets':[{'from':'A','units':{'cruiser':1}}]}]}"));
  const Value *plan = get(value_at(get(preview, "events"), 0), "plan");
  Value *request = get(get(value_at(get(plan, "lines"), 0), "battle"), "request");
  double under_fire = chance_of(played, request);
  value_remove(request, "pds");
  assert_true(under_fire > 0 && fabs(under_fire / chance_of(played, request) - 0.000729) < 1e-12);
  const char *fighter =
      "{'attacker':{'units':{'fighter':1}},'defender':{'units':{'cruiser':1}},'pds':%d}";
  assert_true(fabs(chance_of(played, quoted(played->arena, fighter, 6)) -
                   chance_of(played, quoted(played->arena, fighter, 0))) < 1e-12);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      TABLE_TEST(f1_anybody_annexes_or_steals_for_a_price),
      TABLE_TEST(f1_diplomacy_may_pay_and_keep_its_strategy),
      TABLE_TEST(f1_markers_in_space_are_spied_on_and_found),
      TABLE_TEST(f1_bureaucracy_sees_a_mercenary_before_hiring),
      TABLE_TEST(f6_the_speaker_breaks_a_tie_after_abstaining),
      TABLE_TEST(f6_a_bill_has_two_options_or_more),
      TABLE_TEST(f7_wishes_are_sealed_before_the_lazax_roll),
      TABLE_TEST(f4_a_leader_shares_the_fate_of_the_ship_that_was_named),
      TABLE_TEST(f4_a_mine_strikes_the_leaders_own_ship),
      TABLE_TEST(f4_the_report_says_what_fell_with_a_planet),
      TABLE_TEST(f8_a_mustered_leader_goes_down_off_the_board),
      TABLE_TEST(f8_the_odds_count_the_six_pds),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
