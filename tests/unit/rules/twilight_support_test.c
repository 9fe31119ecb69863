// M3: mines, bombardment, PDS fire at a landing, and cargo picked up on the way.
#include "../support/mail.h"

static void moves(Played *played, const char *target, const char *list) {
  mail_do(played, "a", "activate", arena_format(played->arena, "'system':'%s'", target));
  mail_do(played, "a", "move_units", arena_format(played->arena, "'moves':[%s]", list));
}

static void prepare(Played *played) {
  played_do(played, "{'type':'set_mail_rules','support_fire':true}");
  mail_bless(played, "a");
  mail_bless(played, "b");
}

static void a_minefield_rolls_at_each_ship_that_enters(void **state) {
  Played *played = *state;
  prepare(played);
  mail_put(played, "ha", "a", "'carrier':1,'dreadnought':1,'cruiser':1,'fighter':2");
  mail_put(played, "mid", "b", "'mine':2");
  moves(played, "mid",
        "{'from':'ha','units':{'carrier':1,'dreadnought':1,'cruiser':1,'fighter':2}}");
  assert_waits(played, "mines", "['b']");
  assert_sees(played, "legal_of.b.roll.requests", "{'5':3}");
  mail_rolls(played, "b", -1);
  assert_sees(
      played, "systems.mid.space",
      "{'a':{'units':{'dreadnought':1},'damaged':{'dreadnought':1}},'b':{'units':{'mine':1}}}");
}

static void a_field_that_holds_fire_stays_and_spares_who_is_there(void **state) {
  Played *played = *state;
  prepare(played);
  mail_put(played, "mid", "b", "'mine':1");
  moves(played, "mid", "{'from':'ha','units':{'cruiser':1}}");
  mail_rolls(played, "b", 0);
  assert_sees(played, "systems.mid.space",
              "{'a':{'units':{'cruiser':1}},'b':{'units':{'mine':1}}}");
  played_do(played, "{'type':'set_activation','system':'mid','player':'a','activated':false}");
  played_do(played, "{'type':'end_action'}");
  played_do(played, "{'type':'end_action'}");
  moves(played, "mid", "");
  assert_waits(played, "action", "['b']");
}

static void ships_bombard_once_and_pds_fire_at_the_landing(void **state) {
  Played *played = *state;
  prepare(played);
  played_do(played, "{'type':'set_planet','planet':'pm','owner':'b'}");
  played_do(played, "{'type':'set_units','planet':'pm','units':{'infantry':1,'tank':1,'pds':1}}");
  const char *armada = "'war_sun':1,'dreadnought':1,'infantry':4,'tank':1";
  mail_put(played, "ha", "a", armada);
  moves(played, "mid", arena_format(played->arena, "{'from':'ha','units':{%s}}", armada));
  mail_rolls(played, "b", 0);
  mail_do(played, "a", "land", "'planets':{'pm':{'infantry':3,'tank':1},'pn':{'infantry':1}}");
  assert_waits(played, "bombardment", "['a']");
  assert_sees(played, "legal_of.a.roll.requests", "{'6':1}");
  mail_rolls(played, "a", -1);
  assert_waits(played, "bombardment_losses", "['b']");
  mail_do(played, "b", "take_losses", "'lose':{'tank':1}");
  assert_waits(played, "ground_pds", "['b']");
  mail_rolls(played, "b", -1);
  assert_waits(played, "ground_pds_losses", "['a']");
  mail_do(played, "a", "take_losses", "'lose':{'infantry':1}");
  assert_sees(played, "action.landed.pm.units", "{'infantry':2,'tank':1}");
  played_do(played, "{'type':'set_units','planet':'pn','landed':true,'units':{'infantry':2}}");
  assert_refusal(played, "wrong_place",
                 "{'type':'set_units','planet':'pb','landed':true,'units':{}}");
  assert_waits(played, "invasion_roll", "['a','b']");
  mail_rolls(played, "a", -1);
  mail_rolls(played, "b", 0);
  assert_sees(played, "planets.pm.units", "{'infantry':2,'tank':1}");
  // Only the dreadnought, which the PDS kept off, has its shot left.
  assert_sees(played, "legal_of.a.roll.requests", "{'9':1}");
  mail_rolls(played, "a", -1);
  assert_sees(played, "planets.pn.units", "{'infantry':2}");
  assert_sees(played, "planets.pn.owner", "'a'");
}

static void cargo_is_picked_up_on_the_way(void **state) {
  Played *played = *state;
  const char *fetch = "'moves':[{'from':'ha','units':{'war_sun':1}},{'from':'%s','planet':'%s','"
                      "with':'ha','units':{'infantry':%d}}]";
  mail_put(played, "ha", "a", "'war_sun':1");
  played_do(played, "{'type':'set_planet','planet':'pm','owner':'a'}");
  played_do(played, "{'type':'set_units','planet':'pm','units':{'infantry':7}}");
  played_do(played, "{'type':'set_planet','planet':'pc','owner':'a'}");
  mail_do(played, "a", "activate", "'system':'hb'");
  assert_sees(played, "legal_of.a.move_units.sources.ha.stops",
              "{'mid':{'planets':{'pm':{'infantry':7}},'units':{}}}");
  mail_refused(played, "a", "move_units", arena_format(played->arena, fetch, "hc", "pc", 1),
               "out_of_range", "M3");
  mail_refused(played, "a", "move_units", arena_format(played->arena, fetch, "mid", "pm", 7),
               "no_hold", "T1");
  const char *fair = arena_format(played->arena, fetch, "mid", "pm", 6);
  played_do(played, "{'type':'set_activation','system':'mid','player':'a','activated':true}");
  mail_refused(played, "a", "move_units", fair, "already_activated", "M3");
  played_do(played, "{'type':'set_activation','system':'mid','player':'a','activated':false}");
  mail_do(played, "a", "move_units", fair);
  assert_sees(played, "systems.hb.space.a.units", "{'infantry':6,'war_sun':1}");
  assert_sees(played, "planets.pm.units", "{'infantry':1}");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      ROUND_TEST(a_minefield_rolls_at_each_ship_that_enters),
      ROUND_TEST(a_field_that_holds_fire_stays_and_spares_who_is_there),
      ROUND_TEST(ships_bombard_once_and_pds_fire_at_the_landing),
      ROUND_TEST(cargo_is_picked_up_on_the_way),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
