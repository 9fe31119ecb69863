// F6: the trade phase.
#include "../support/forum.h"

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

#define SIGN(player, item) "{'do':'sign','player':'" player "','item':'" item "'}"

static void f6_one_treaty_a_pair_and_a_returned_agreement_rests(void **state) {
  DEFINE("a1", "agreement", "'value':1", HELD_BY("a"));
  DEFINE("a2", "agreement", "'value':1", HELD_BY("a"));
  DEFINE("b1", "agreement", "'value':1", HELD_BY("b"));
  PICK("trade", "technology", "war");
  REACH("trade");
  REFUSES("a", SIGN("b", "a1") "," SIGN("b", "a2"), "not_allowed F6 orders[1].player");
  REFUSES("b", "{'do':'approve'}", "not_allowed F6 orders[0].do");
  ORDER("a", SIGN("b", "a1"));
  ORDER("b", SIGN("a", "b1"));
  RESOLVE("");
  TOLD("treaty_paid", 0, "goods", NULL);
  REACH("strategy");
  REACH("trade");
  SEES("forum.guild_head", "'a'");
  REFUSES("a", "{'do':'break','player':'b'}," SIGN("c", "a1"), "not_allowed F6 orders[1].item");
}

static void f6_bureaucracy_hires_at_random_or_revives_but_not_both(void **state) {
  DEFINE("one", "mercenary", "", NULL);
  DEFINE("two", "mercenary", "", NULL);
  DEFINE("envoy", "representative", "", HELD_BY("a"));
  GM("{'type':'move_item','item':'envoy','to':'discard'}");
  PICK("bureaucracy", "technology", "war");
  REACH("trade");
  REFUSES("a", "{'do':'hire','planet':'pa'}", "too_poor F6 orders[0].do");
  ADJUST("a", "goods", 1);
  REFUSES("a", "{'do':'hire','planet':'pa'},{'do':'revive','item':'envoy'}",
          "no_strategy F1 orders[1].do");
  ORDER("a", "{'do':'hire','planet':'pa'}");
  RESOLVE("2");
  SEES("items.two.planet", "'pa'");
  SEES("players.a.goods", "0");
}

static void f6_a_leader_whose_home_is_lost_returns_to_another_planet(void **state) {
  DEFINE("chief", "leader", "", HELD_BY("b"));
  GM("{'type':'post_person','item':'chief','captor':'a'}");
  PLANET("pb", "a", "");
  PLANET("m2", "b", "");
  REACH("trade");
  ORDER("a", "{'do':'hand_over','item':'chief','player':'b'}");
  RESOLVE("");
  SEES("items.chief.planet", "'m2'");
}

static void
f6_influence_counts_for_each_representative_and_a_bill_that_is_no_law_goes(void **state) {
  DEFINE("bill", "political_card", "", NULL);
  for (char id[] = "r0"; id[1] < '3'; id[1]++)
    DEFINE(id, "representative", "'value':1", HELD_BY("a"));
  PICK("war", "assembly", "technology");
  ORDER("b", "{'do':'propose','item':'bill'}");
  REACH("trade");
  SEES("legal_of.a.vote.per_influence", "1.5");
  ORDER("a", "{'do':'vote','aye':true,'planets':['pa']}");
  RESOLVE("");
  TOLD("voted", 0, "ayes", "{'a':8}");
  SEES("items.bill.place", "'discard'");
}

static void f6_a_public_objective_counts_once_for_each_and_one_a_turn(void **state) {
  DEFINE("easy", "public_objective", "'traits':{'planets':1}", "'to':'table'");
  DEFINE("also", "public_objective", "'traits':{'planets':1}", "'to':'table'");
  DEFINE("hard", "public_objective", "'traits':{'planets':2}", "'to':'table'");
  REACH("trade");
  SEES("legal_of.a.claim.met", "['easy','also']");
  ORDER("a", CLAIM("hard") "," CLAIM("easy") "," CLAIM("also"));
  ORDER("b", CLAIM("easy"));
  RESOLVE("");
  SEES("items.easy.gained_by", "['a','b']");
  SEES("players.a.vp", "1");
  REACH("trade");
  REFUSES("a", CLAIM("easy"), "not_allowed F6 orders[0].item");
}

static void f6_imperial_scores_a_preliminary_and_then_a_racial_objective(void **state) {
  DEFINE("first", "preliminary_objective", "'traits':{'planets':1}", "'to':'table'");
  DEFINE("other", "preliminary_objective", "'traits':{'planets':1}", "'to':'table'");
  DEFINE("own", "racial_objective", "'traits':{'planets':1}", HELD_BY("a"));
  DEFINE("more", "racial_objective", "'traits':{'planets':1}", HELD_BY("a"));
  PICK("imperial", "technology", "war");
  REACH("trade");
  ORDER("a", CLAIM("more") "," CLAIM("first") "," CLAIM("other") "," CLAIM("own"));
  RESOLVE("");
  TOLD("scored", 0, "item", "'first'");
  TOLD("scored", 1, "item", "'own'");
  SEES("players.a.vp", "3");
  REACH("trade");
  SEES("legal_of.a.claim", NULL);
}

static void f6_three_secret_objectives_are_the_most_however_they_come(void **state) {
  Played *played = &((Table *)*state)->played;
  for (char id[] = "s0"; id[1] < '5'; id[1]++)
    DEFINE(id, "secret_objective", "", id[1] < '2' ? HELD_BY("a") : NULL);
  assert_refusal(played, "too_many_secrets",
                 "{'type':'deal','kind':'secret_objective','player':'a','count':2}");
  GM("{'type':'move_item','item':'s2'," HELD_BY("a") "}");
  assert_refusal(played, "too_many_secrets", "{'type':'move_item','item':'s3'," HELD_BY("a") "}");
  PICK("imperial", "technology", "war");
  REACH("strategy");
  SEES("players.a.hand", "{'secret_objective':3}");
  GM("{'type':'score','player':'a','item':'s1'}");
  SEES("players.a.vp", "2");
  SEES("players.a.hand", NULL);
}

static void f6_a_trade_station_keeps_no_race_alive(void **state) {
  GM("{'type':'set_planet','planet':'pc','station':true}");
  REACH("end");
  SEES("forum.dead", NULL);
  RESOLVE("");
  SEES("forum.dead", "['c']");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      TABLE_TEST(f6_treaties),
      TABLE_TEST(f6_mercenaries_prisoners_and_revival),
      TABLE_TEST(f6_the_vote),
      TABLE_TEST(f6_objectives_and_imperial),
      TABLE_TEST(f6_one_treaty_a_pair_and_a_returned_agreement_rests),
      TABLE_TEST(f6_bureaucracy_hires_at_random_or_revives_but_not_both),
      TABLE_TEST(f6_a_leader_whose_home_is_lost_returns_to_another_planet),
      TABLE_TEST(f6_influence_counts_for_each_representative_and_a_bill_that_is_no_law_goes),
      TABLE_TEST(f6_a_public_objective_counts_once_for_each_and_one_a_turn),
      TABLE_TEST(f6_imperial_scores_a_preliminary_and_then_a_racial_objective),
      TABLE_TEST(f6_three_secret_objectives_are_the_most_however_they_come),
      TABLE_TEST(f6_a_trade_station_keeps_no_race_alive),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
