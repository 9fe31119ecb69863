// F2 to F4: movement, battles and landings, with chosen dice.
#include "../support/forum.h"

static void f2_bad_orders_are_refused_with_place_and_rule(void **state) {
  FLEET("A", "a", "'carrier':1,'cruiser':1,'fighter':2");
  REFUSES("a", FLY("A", "m", "'cruiser':1", ""), "wrong_phase F2 orders[0].do");
  REACH("movement");
  REFUSES("a", "{'do':'activate'}", "invalid - orders[0].system");
  REFUSES("a", FLY("A", "n", "'carrier':1", ""), "beyond_move F2 orders[0].fleets[0].from");
  REFUSES("a", FLY("A", "m", "'cruiser':2", ""), "not_there F2 orders[0].fleets[0].units");
  REFUSES("a", FLY("A", "m", "'cruiser':1,'fighter':1", ""),
          "holds_full F2 orders[0].fleets[0].units");
  REFUSES("a", "{'do':'activate','system':'m'},{'do':'activate','system':'m'}",
          "activated_twice F2 orders[1].system");
  REFUSES("a", FLY("A", "m", "'cruiser':1", "") "," FLY("m", "n", "'cruiser':1", ""),
          "fleet_held F2 orders[1].fleets[0].from");
  REFUSES(
      "a",
      "{'do':'activate','system':'n','fleets':[{'from':'A','units':{'cruiser':1},'route':['n']}]}",
      "bad_route F2 orders[0].fleets[0].route");
  ADJUST("a", "counters", -4);
  REFUSES("a", "{'do':'transfer','systems':['A','m']}", "too_few_counters F2 orders[0].do");
}

static void f2_fleets_load_merge_and_return(void **state) {
  FLEET("A", "a", "'war_sun':1");
  FLEET("n", "a", "'cruiser':1");
  PLANET("m1", "a", "'infantry':2");
  REACH("movement");
  ORDER(
      "a",
      "{'do':'activate','system':'n','fleets':[{'from':'A','units':{'war_sun':1},'route':['m','n'],"
      "'load':[{'planet':'pa','units':{'infantry':1}},{'planet':'m1','units':{'infantry':2}}]},"
      "{'from':'n','units':{'cruiser':1},'route':['o','n']}]}");
  RESOLVE("");
  SEES("systems.n.space.a.units", "{'war_sun':1,'cruiser':1,'infantry':3}");
  SEES("players.a.counters", "4");
  TOLD("fleet_moved", 1, "route", "['o','n']");
}

static void f2_an_enemy_stops_a_fleet_but_fighters_do_not(void **state) {
  FLEET("A", "a", "'cruiser':2");
  FLEET("m", "b", "'carrier':1");
  FLEET("B", "b", "'cruiser':1");
  FLEET("o", "c", "'fighter':1");
  REACH("movement");
  ORDER("a", FLY("A", "n", "'cruiser':2", ""));
  ORDER("b", FLY("B", "n", "'cruiser':1", ""));
  RESOLVE("7,1,1");
  TOLD("fleet_moved", 0, "stopped", "'enemy'");
  SEES("systems.m.space", "{'a':{'units':{'cruiser':2}}}");
  SEES("systems.n.space", "{'b':{'units':{'cruiser':1}}}");
}

static void f2_a_face_down_system_stops_a_fleet_and_is_turned_up(void **state) {
  FLEET("A", "a", "'cruiser':1");
  REACH("movement");
  ORDER("a", FLY("A", "y", "'cruiser':1", ""));
  RESOLVE("");
  SEES("systems.x.space.a.units", "{'cruiser':1}");
  SEES("systems.x.face_down", NULL);
}

static void f2_ships_that_stopped_short_move_no_more(void **state) {
  FLEET("A", "a", "'cruiser':1");
  FLEET("m", "a", "'cruiser':1");
  FLEET("m", "b", "'cruiser':1");
  REACH("movement");
  ORDER("a", FLY("A", "n", "'cruiser':1", "") "," FLY("m", "o", "'cruiser':1", ""));
  RESOLVE("");
  SEES("systems.m.space", "{'a':{'units':{'cruiser':1}}}");
  TOLD("order_failed", 0, "order", "1");
}

static void f3_mercenaries_share_hits_evenly(void **state) {
  static const char *const names[] = {"one", "two"};
  for (int i = 0; i < 2; i++) {
    DEFINE(names[i], "mercenary", "'traits':{'evasion':1}", HELD_BY("b"));
    GM("{'type':'post_person','item':'%s','system':'o'}", names[i]);
  }
  FLEET("n", "a", "'cruiser':2");
  REACH("movement");
  ORDER("a", FLY("n", "o", "'cruiser':2", ""));
  RESOLVE("7,1,1,1,1, 7,7,7,7");
  TOLD("battle", 0, "rounds.0.attacker.evasions.0.item", "'one'");
  TOLD("battle", 0, "rounds.1.attacker.evasions.0.item", "'two'");
  TOLD("battle", 0, "rounds.1.attacker.evasions.1.item", "'one'");
}

static void f2_jumps_transfers_and_the_fleet_limit(void **state) {
  FLEET("A", "a", "'cruiser':1");
  FLEET("B", "b", "'cruiser':3");
  FLEET("o", "b", "'carrier':1");
  FLEET("n", "b", "'destroyer':1");
  REACH("movement");
  ORDER("a", "{'do':'jump','system':'m','fleets':[{'from':'A','units':{'cruiser':1}}]}");
  ORDER(
      "b",
      "{'do':'transfer','systems':['B','o'],'fleets':[{'from':'B','to':'o','units':{'cruiser':3}},"
      "{'from':'o','to':'B','units':{'carrier':1}},{'from':'n','to':'o','units':{'destroyer':1}}]"
      "}");
  RESOLVE("");
  SEES("systems.z.space.a.units", "{'cruiser':1}");
  SEES("systems.z.activated", "['a']");
  SEES("systems.B.space.b.units", "{'carrier':1}");
  SEES("systems.o.space.b.units", "{'cruiser':3}");
  SEES("players.b.counters", "3");
}

static void f2_firing_pds_costs_nothing_without_a_target(void **state) {
  PLANET("m1", "a", "'pds':1");
  PLANET("n1", "a", "'pds':1");
  FLEET("n", "b", "'carrier':1,'infantry':2");
  REACH("movement");
  ORDER("a", "{'do':'fire','system':'m'},{'do':'fire','system':'n'}");
  RESOLVE("6");
  SEES("players.a.counters", "4");
  SEES("systems.n.space", NULL);
  TOLD("units_lost", 0, "units", "{'infantry':2}");
}

static void f2_pds_then_sweepers_then_one_minefield(void **state) {
  FLEET("n", "a", "'destroyer':1,'dreadnought':1,'carrier':1,'fighter':2");
  FLEET("m", "b", "'mine':3");
  PLANET("m1", "b", "'pds':1");
  REACH("movement");
  ORDER("a", FLY("n", "m", "'destroyer':1,'dreadnought':1,'carrier':1,'fighter':2", ""));
  RESOLVE("5, 9, 9,8,10");
  TOLD("volley", 0, "hits", "0");
  TOLD("volley", 1, "lost", "{'mine':1}");
  SEES("systems.m.space", "{'a':{'units':{'destroyer':1,'dreadnought':1},'damaged':{'dreadnought':"
                          "1}},'b':{'units':{'mine':1}}}");
}

static void f2_the_gm_stops_between_activations(void **state) {
  FLEET("A", "a", "'cruiser':2");
  FLEET("B", "b", "'cruiser':1");
  REACH("movement");
  ORDER("b", FLY("B", "n", "'cruiser':1", ""));
  ORDER("a", FLY("A", "n", "'cruiser':1", "") "," FLY("A", "m", "'cruiser':1", ""));
  GM("{'type':'resolve','activations':1}");
  SEES("forum.queue", "[{'player':'a','order':1},{'player':'b','order':0}]");
  REFUSES("c", "", "orders_locked F2 ");
  assert_refusal(&((Table *)*state)->played, "stale", "{'type':'resolve','if_done':0}");
  GM("{'type':'add_modifier','player':'b','by':3,'lasts':'battle','reason':'A card'}");
  GM("{'type':'resolve','activations':1,'skip':true}");
  RESOLVE("4,6");
  TOLD("battle", 0, "winner", "'b'");
  SEES("systems.m.space", NULL);
  SEES("modifiers", "{}");
  SEES("forum.phase", "'production'");
}

static void f3_barrage_a_players_order_of_losses_and_lost_cargo(void **state) {
  FLEET("n", "a", "'destroyer':1,'cruiser':1");
  FLEET("o", "b", "'carrier':2,'dreadnought':1,'fighter':3,'infantry':6,'tank':1");
  REACH("movement");
  ORDER("a", FLY("n", "o", "'destroyer':1,'cruiser':1", ""));
  ORDER("b", "{'do':'losses','order':['loaded_carrier'],'cargo':['tank']}");
  RESOLVE("9,8, 1,7, 1,1,1,9,5");
  TOLD("battle", 0, "rounds.0.attacker.lost", "{'fighter':1}");
  TOLD("battle", 0, "rounds.1.attacker.lost", "{'carrier':1}");
  TOLD("units_lost", 0, "units", "{'tank':1,'fighter':1,'infantry':1}");
}

static void f3_a_mercenary_takes_one_hit_a_round_until_alone(void **state) {
  DEFINE("merc", "mercenary", "'traits':{'space':6,'evasion':7}", HELD_BY("b"));
  GM("{'type':'post_person','item':'merc','system':'o'}");
  GM("{'type':'add_modifier','player':'b','by':1,'lasts':'game','reason':'A race'}");
  FLEET("n", "a", "'cruiser':2");
  FLEET("o", "b", "'destroyer':1");
  REACH("movement");
  ORDER("a", FLY("n", "o", "'cruiser':2", ""));
  RESOLVE("7,7,1,5,7, 7,7,1,8,6");
  TOLD("battle", 0, "rounds.0.attacker.lost", "{'destroyer':1}");
  TOLD("battle", 0, "rounds.0.defender.hits", "0");
  TOLD("battle", 0, "rounds.1.attacker.evasions.1.face", "6");
  SEES("items.merc.place", "'out'");
}

#define LAND(planet, units) ",'land':[{'planet':'" planet "','units':{" units "}}]"

static void f4_an_invasion_step_by_step(void **state) {
  FLEET("n", "a", "'war_sun':1,'dreadnought':1,'infantry':2,'tank':1,'pds':1");
  PLANET("m1", "b", "'infantry':2,'pds':1,'dock':1");
  REACH("movement");
  ORDER("a", FLY("n", "m", "'war_sun':1,'dreadnought':1,'infantry':2,'tank':1,'pds':1",
                 LAND("m1", "'infantry':2,'tank':1,'pds':1")));
  RESOLVE("1, 3, 6, 1,1,1,6,8");
  TOLD("volley", 1, "dice", "[{'unit':'war_sun','hits_on':3,'faces':[3],'hits':1}]");
  TOLD("volley", 2, "damaged", "{'tank':1}");
  SEES("planets.m1.units", "{'infantry':1,'tank':1,'pds':1}");
  SEES("planets.m1.owner", "'a'");
}

static void f4_if_nobody_survives_the_defender_keeps_it(void **state) {
  FLEET("n", "a", "'carrier':1,'infantry':1");
  PLANET("m1", "b", "'infantry':1,'dock':1");
  REACH("movement");
  ORDER("a", FLY("n", "m", "'carrier':1,'infantry':1", LAND("m1", "'infantry':1")));
  RESOLVE("8,8");
  SEES("planets.m1.units", "{'dock':1}");
  SEES("planets.m1.owner", "'b'");
}

static void f4_lifting_a_lone_mercenary_and_a_lone_war_sun(void **state) {
  DEFINE("merc", "mercenary", "", HELD_BY("a"));
  GM("{'type':'post_person','item':'merc','system':'n'}");
  FLEET("n", "a", "'carrier':1");
  FLEET("m", "a", "'carrier':1");
  FLEET("B", "a", "'war_sun':1,'dreadnought':1");
  PLANET("pb", "b", "'infantry':2");
  PLANET("m1", "a", "'infantry':2");
  PLANET("m2", "b", "'pds':1,'dock':1");
  REACH("movement");
  ORDER("a", "{'do':'activate','system':'n','land':[{'planet':'n1','people':['merc']}]},"
             "{'do':'activate','system':'m','lift':[{'planet':'m1','units':{'infantry':1}}]" LAND(
                 "m2", "'infantry':1") "},"
                                       "{'do':'activate','system':'B'" LAND("pb", "") "}");
  RESOLVE("1");
  SEES("planets.n1.owner", NULL);
  SEES("items.merc.system", "'n'");
  SEES("planets.m2.units", "{'infantry':1}");
  SEES("planets.pb.units", "{'infantry':1}");
}

static void f4_markers_are_found_and_scouted(void **state) {
  DEFINE("locals", "marker", "'traits':{'infantry':1}", LYING_ON("m1"));
  DEFINE("ruins", "marker", "", LYING_ON("m2"));
  DEFINE("last", "marker", "'traits':{'survivors':1}", LYING_ON("m2"));
  FLEET("A", "a", "'carrier':1,'infantry':1,'fighter':1");
  REACH("movement");
  ORDER("a", FLY("A", "m", "'carrier':1,'infantry':1,'fighter':1",
                 ",'scout':true" LAND("m1", "'infantry':1")));
  RESOLVE("1,8");
  SEES("planets.m1.units", "{'infantry':1}");
  SEES("planets.m1.owner", NULL);
  SEES("items.last.holder", "'a'");
  assert_non_null(get(get(table_view(*state, "a"), "items"), "ruins"));
  assert_null(get(get(table_view(*state, "b"), "items"), "ruins"));
}

static void f4_the_razing_table(void **state) {
  static const char *const faces[] = {"7", "8", "9", "10", "1"}, *const cards[] = {"0", "1", "1",
                                                                                   "3", "3"};
  FLEET("m", "a", "'dreadnought':1");
  for (int i = 0; i < 5; i++) {
    REACH("movement");
    for (char id[] = "c0"; id[1] < '4'; id[1]++) DEFINE(id, "action_card", "", HELD_BY("a"));
    DEFINE("it", "marker", i == 4 ? "'traits':{'survivors':1}" : "",
           LYING_ON("m1") ",'open':false");
    ADJUST("a", "goods", 1);
    ORDER("a", "{'do':'activate','system':'m','raze':['m1']}");
    RESOLVE(faces[i]);
    TOLD("razed", 0, "cards", cards[i]);
    SEES("forum.silenced", i < 3 ? NULL : "['a']");
    if (i >= 3) SEES("players.a.goods", "0");
  }
}

static void f2_a_jump_that_is_stopped_keeps_its_exit_secret(void **state) {
  FLEET("A", "a", "'cruiser':1");
  FLEET("m", "b", "'cruiser':1");
  REACH("movement");
  ORDER("a", "{'do':'jump','system':'m','fleets':[{'from':'A','units':{'cruiser':1}}]}");
  RESOLVE("10,1");
  TOLD("activation", 0, "systems", "['m']");
  assert_null(table_event(*state, "jumped", 0));
  SEES("systems.m.activated", "['a']");
  SEES("systems.z.activated", NULL);
}

static void f4_a_fleet_that_stops_short_learns_of_no_planets(void **state) {
  GM("{'type':'set_system','system':'o','face_down':true}");
  FLEET("m", "a", "'cruiser':1");
  FLEET("C", "c", "'cruiser':1");
  FLEET("n", "b", "'carrier':1");
  FLEET("y", "b", "'carrier':1");
  REACH("movement");
  ORDER("a", FLY("m", "o", "'cruiser':1", ",'land':[{}]"));
  ORDER("c", FLY("C", "x", "'cruiser':1", ",'land':[{}]"));
  RESOLVE("");
  TOLD("order_failed", 0, "code", "'no_ship'");
  TOLD("order_failed", 1, "code", "'no_ship'");
}

static void f3_a_barrage_does_not_use_up_a_modifier(void **state) {
  FLEET("A", "a", "'destroyer':1");
  FLEET("m", "b", "'fighter':1");
  GM("{'type':'add_modifier','player':'a','by':2,'lasts':'roll','reason':'A card'}");
  GM("{'type':'set_planet','planet':'m1','owner':'b'}");
  GM("{'type':'set_units','planet':'m1','units':{'dock':1}}");
  REACH("movement");
  ORDER("a", FLY("A", "m", "'destroyer':1", ""));
  RESOLVE("1,1,7,1");
  TOLD("battle", 0, "rounds.1.attacker.hits", "1");
}

static void f2_ships_pass_through_an_activated_system_but_load_nothing_there(void **state) {
  FLEET("A", "a", "'war_sun':1");
  PLANET("m1", "a", "'infantry':1");
  PLANET("n1", "a", "'infantry':1");
  REACH("movement");
#define THROUGH(planet)                                                                            \
  "{'do':'activate','system':'m'},{'do':'activate','system':'n','fleets':[{'from':'A','units':{'"  \
  "war_sun':1},'route':['m','n'],'load':[{'planet':'" planet "','units':{'infantry':1}}]}]}"
  REFUSES("a", THROUGH("m1"), "fleet_held F2 orders[1].fleets[0].load[0]");
  ORDER("a", THROUGH("n1"));
  RESOLVE("");
  SEES("systems.n.space.a.units", "{'war_sun':1,'infantry':1}");
}

static void f2_a_route_is_drawn_among_the_shortest(void **state) {
  GM("{'type':'set_system','system':'p','q':1,'r':1}");
  GM("{'type':'set_system','system':'x','face_down':false}");
  for (int i = 0; i < 2; i++) {
    FLEET("A", "a", "'cruiser':1");
    REACH("movement");
    ORDER("a", FLY("A", "p", "'cruiser':1", ""));
    RESOLVE(i ? "2" : "1");
    TOLD("fleet_moved", 0, "route", i ? "['x','p']" : "['m','p']");
  }
}

static void f2_a_face_down_system_stops_every_fleet_of_an_order(void **state) {
  FLEET("A", "a", "'cruiser':1,'destroyer':1");
  REACH("movement");
  ORDER("a", "{'do':'activate','system':'y','fleets':[{'from':'A','units':{'cruiser':1}},{'from':'"
             "A','units':{'destroyer':1}}]}");
  RESOLVE("");
  SEES("systems.x.space.a.units", "{'cruiser':1,'destroyer':1}");
}

static void f2_a_lone_mercenary_is_offered_and_flies(void **state) {
  DEFINE("merc", "mercenary", "", HELD_BY("a"));
  GM("{'type':'post_person','item':'merc','system':'A'}");
  REACH("movement");
  SEES("legal_of.a.activate.systems.y", "{'A':{}}");
  SEES("legal_of.a.activate.systems.C", "{}");
  ORDER("a", "{'do':'activate','system':'y','fleets':[{'from':'A','people':['merc']}]}");
  RESOLVE("");
  SEES("items.merc.system", "'x'");
}

static void f2_a_jump_ends_at_a_random_system_with_its_wormhole(void **state) {
  GM("{'type':'set_system','system':'x','wormhole':'w'}");
  for (int i = 0; i < 2; i++) {
    FLEET("m", "a", "'carrier':1");
    FLEET("A", "a", "'carrier':1");
    REACH("movement");
    SEES("legal_of.a.jump.sources.m.m", "{'carrier':1}");
    SEES("legal_of.a.jump.sources.m.A", NULL);
    ORDER("a", "{'do':'jump','system':'m','fleets':[{'from':'m','units':{'carrier':1}}]}");
    RESOLVE(i ? "2" : "1");
    TOLD("activation", 0, "systems", "['m']");
    TOLD("jumped", 0, "to", i ? "'z'" : "'x'");
  }
}

static void f2_both_sides_pds_fire_after_the_move(void **state) {
  PLANET("m1", "a", "'pds':1");
  PLANET("m2", "b", "'pds':1");
  FLEET("A", "a", "'cruiser':2");
  FLEET("m", "b", "'carrier':1");
  REACH("movement");
  ORDER("a", FLY("A", "m", "'cruiser':2", ""));
  RESOLVE("6,6");
  TOLD("volley", 0, "by", "'b'");
  TOLD("volley", 1, "by", "'a'");
  SEES("systems.m.space", "{'a':{'units':{'cruiser':1}}}");
}

static void f2_the_mover_chooses_the_minefield_or_it_is_drawn(void **state) {
  for (int i = 0; i < 2; i++) {
    FLEET("A", "a", "'cruiser':1");
    FLEET("m", "a", "");
    FLEET("m", "b", "'mine':1");
    FLEET("m", "c", "'mine':1");
    REACH("movement");
    ORDER("a",
          i ? FLY("A", "m", "'cruiser':1", "") : FLY("A", "m", "'cruiser':1", ",'mines_of':'c'"));
    RESOLVE(i ? "1,8" : "8");
    TOLD("volley", 0, "by", i ? "'b'" : "'c'");
    TOLD("volley", 1, "by", NULL);
  }
}

static void f2_what_is_done_by_hand_in_a_pause_belongs_to_the_report(void **state) {
  REACH("movement");
  ORDER("a", "{'do':'activate','system':'m'},{'do':'transfer','systems':['n','o']}");
  ADJUST("a", "goods", 1);
  TOLD("adjusted", 0, "report", NULL);
  GM("{'type':'resolve','activations':1}");
  ADJUST("a", "goods", 1);
  TOLD("adjusted", 0, "report", "'turn-1'");
  GM("{'type':'message','player':'a','subject':'Wait','text':'A card'}");
  TOLD("message", 0, "report", NULL);
  GM("{'type':'resolve','skip':true}");
  TOLD("activation_skipped", 0, "systems", "['n','o']");
}

static void f4_ships_bombard_the_troops_that_a_marker_brings(void **state) {
  DEFINE("locals", "marker", "'traits':{'infantry':1}", LYING_ON("m1"));
  FLEET("A", "a", "'carrier':1,'dreadnought':1,'infantry':1");
  REACH("movement");
  ORDER("a", FLY("A", "m", "'carrier':1,'dreadnought':1,'infantry':1", LAND("m1", "'infantry':1")));
  RESOLVE("5");
  TOLD("volley", 0, "lost", "{'infantry':1}");
  SEES("planets.m1.owner", "'a'");
}

static void f4_a_shielded_dreadnought_keeps_its_shot_for_another_planet(void **state) {
  PLANET("m1", "b", "'infantry':1,'pds':1");
  PLANET("m2", "b", "'infantry':1");
  FLEET("A", "a", "'carrier':1,'dreadnought':1,'infantry':2");
  REACH("movement");
  ORDER("a", FLY("A", "m", "'carrier':1,'dreadnought':1,'infantry':2",
                 ",'land':[{'planet':'m1','units':{'infantry':1}},{'planet':'m2','units':{'"
                 "infantry':1}}]"));
  RESOLVE("1, 6, 5");
  TOLD("volley", 1, "cause", "'ground_pds'");
  TOLD("volley", 2, "cause", "'bombardment'");
  SEES("planets.m1.owner", "'b'");
  SEES("planets.m2.owner", "'a'");
}

static void f4_a_failed_landing_kills_its_leader_or_hands_them_over(void **state) {
  DEFINE("one", "leader", "", HELD_BY("a"));
  DEFINE("two", "leader", "", HELD_BY("a"));
  GM("{'type':'post_person','item':'one','system':'m'}");
  GM("{'type':'post_person','item':'two','system':'m'}");
  PLANET("m1", "nobody", "'infantry':1");
  PLANET("m2", "b", "'infantry':1");
  FLEET("m", "a", "'carrier':1,'infantry':2");
  REACH("movement");
  ORDER("a", "{'do':'activate','system':'m','land':[{'planet':'m1','units':{'infantry':1},'people':"
             "['one']},{'planet':'m2','units':{'infantry':1},'people':['two']}]}");
  RESOLVE("1,8, 1,8");
  TOLD("troops_landed", 0, "people", "['one']");
  SEES("items.one.place", "'discard'");
  SEES("forum.prisoners", "{'two':'b'}");
}

static void f2_only_a_fleet_at_the_wormhole_learns_that_it_leads_nowhere(void **state) {
  GM("{'type':'set_system','system':'z','wormhole':''}");
  FLEET("o", "a", "'cruiser':1");
  FLEET("n", "b", "'carrier':1");
  FLEET("A", "c", "'cruiser':1");
  GM("{'type':'set_values','changes':{'cruiser':{'move':3}}}");
  REACH("movement");
  ORDER("a", "{'do':'jump','system':'m','fleets':[{'from':'o','units':{'cruiser':1}}]}");
  ORDER("c", "{'do':'jump','system':'m','fleets':[{'from':'A','units':{'cruiser':1}}]}");
  RESOLVE("");
  TOLD("order_failed", 0, "player", "'c'");
  TOLD("order_failed", 1, "player", NULL);
  SEES("systems.m.space.c.units", "{'cruiser':1}");
  SEES("systems.m.activated", "['a','c']");
  SEES("players.c.counters", "4");
}

static void f4_razing_needs_a_marker_where_the_board_shows_whether_there_is_one(void **state) {
  Played *played = &((Table *)*state)->played;
  FLEET("A", "a", "'dreadnought':1");
  DEFINE("it", "marker", "", LYING_ON("m1") ",'open':false");
  GM("{'type':'show','player':'a','system':'x'}");
  REACH("movement");
  REFUSES("a", FLY("A", "m", "'dreadnought':1", ",'raze':['m2']"),
          "not_allowed F2 orders[0].raze[0]");
  const char *orders = FLY("A", "m", "'dreadnought':1", ",'raze':['m1']");
  const Value *command =
      quoted(played->arena, "{'type':'orders','player':'a','orders':[%s]}", orders);
  assert_non_null(played_preview(played, (Viewer){ROLE_PLAYER, "a"}, command));
  ORDER("a", orders);
  ORDER("a", FLY("A", "x", "'dreadnought':1", ",'raze':['x1']"));
  RESOLVE("");
  TOLD("order_failed", 0, "code", "'not_allowed'");
}

static void post(void **state, const char *item, const char *kind, const char *where) {
  DEFINE(item, kind, "", HELD_BY("a"));
  GM("{'type':'post_person','item':'%s',%s}", item, where);
}

static void f2_people_who_stop_short_move_no_more(void **state) {
  PLANET("n1", "b", "");
  post(state, "merc", "mercenary", "'system':'A'");
  PICK("technology", "diplomacy", "espionage");
  ORDER("b", "{'do':'close','systems':['n']}");
  RESOLVE("");
  GM("{'type':'define_item','item':'merc','name':'merc','kind':'mercenary','traits':{'move':3}}");
  REFUSES("a",
          "{'do':'activate','system':'o','fleets':[{'from':'A','people':['merc']}]},"
          "{'do':'activate','system':'x','fleets':[{'from':'m','people':['merc']}]}",
          "not_there F2 orders[1].fleets[0].people");
}

static void f4_people_are_lifted_with_no_hold(void **state) {
  FLEET("A", "a", "'cruiser':1");
  post(state, "chief", "leader", "'planet':'pa'");
  REACH("movement");
  REFUSES("a", "{'do':'activate','system':'A','lift':[{'planet':'pa','units':{'infantry':1}}]}",
          "no_ship F2 orders[0].lift[0]");
  ORDER("a", "{'do':'activate','system':'A','lift':[{'planet':'pa','people':['chief']}]}");
  RESOLVE("");
  SEES("items.chief.system", "'A'");
}

static void f4_a_mercenary_may_not_land_from_under_a_leader(void **state) {
  post(state, "merc", "mercenary", "'system':'A'");
  post(state, "chief", "leader", "'system':'A'");
  REACH("movement");
  REFUSES("a", "{'do':'activate','system':'A','land':[{'people':['merc']}]}",
          "holds_full F2 orders[0].land");
  ORDER("a", "{'do':'activate','system':'A','land':[{'people':['merc','chief']}]}");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      TABLE_TEST(f2_bad_orders_are_refused_with_place_and_rule),
      TABLE_TEST(f2_fleets_load_merge_and_return),
      TABLE_TEST(f2_an_enemy_stops_a_fleet_but_fighters_do_not),
      TABLE_TEST(f2_a_face_down_system_stops_a_fleet_and_is_turned_up),
      TABLE_TEST(f2_ships_that_stopped_short_move_no_more),
      TABLE_TEST(f3_mercenaries_share_hits_evenly),
      TABLE_TEST(f2_jumps_transfers_and_the_fleet_limit),
      TABLE_TEST(f2_firing_pds_costs_nothing_without_a_target),
      TABLE_TEST(f2_pds_then_sweepers_then_one_minefield),
      TABLE_TEST(f2_the_gm_stops_between_activations),
      TABLE_TEST(f3_barrage_a_players_order_of_losses_and_lost_cargo),
      TABLE_TEST(f3_a_mercenary_takes_one_hit_a_round_until_alone),
      TABLE_TEST(f4_an_invasion_step_by_step),
      TABLE_TEST(f4_if_nobody_survives_the_defender_keeps_it),
      TABLE_TEST(f4_lifting_a_lone_mercenary_and_a_lone_war_sun),
      TABLE_TEST(f4_markers_are_found_and_scouted),
      TABLE_TEST(f4_the_razing_table),
      TABLE_TEST(f2_a_jump_that_is_stopped_keeps_its_exit_secret),
      TABLE_TEST(f4_a_fleet_that_stops_short_learns_of_no_planets),
      TABLE_TEST(f3_a_barrage_does_not_use_up_a_modifier),
      TABLE_TEST(f2_ships_pass_through_an_activated_system_but_load_nothing_there),
      TABLE_TEST(f2_a_route_is_drawn_among_the_shortest),
      TABLE_TEST(f2_a_face_down_system_stops_every_fleet_of_an_order),
      TABLE_TEST(f2_a_lone_mercenary_is_offered_and_flies),
      TABLE_TEST(f2_a_jump_ends_at_a_random_system_with_its_wormhole),
      TABLE_TEST(f2_both_sides_pds_fire_after_the_move),
      TABLE_TEST(f2_the_mover_chooses_the_minefield_or_it_is_drawn),
      TABLE_TEST(f2_what_is_done_by_hand_in_a_pause_belongs_to_the_report),
      TABLE_TEST(f4_ships_bombard_the_troops_that_a_marker_brings),
      TABLE_TEST(f4_a_shielded_dreadnought_keeps_its_shot_for_another_planet),
      TABLE_TEST(f4_a_failed_landing_kills_its_leader_or_hands_them_over),
      TABLE_TEST(f2_only_a_fleet_at_the_wormhole_learns_that_it_leads_nowhere),
      TABLE_TEST(f4_razing_needs_a_marker_where_the_board_shows_whether_there_is_one),
      TABLE_TEST(f2_people_who_stop_short_move_no_more),
      TABLE_TEST(f4_people_are_lifted_with_no_hold),
      TABLE_TEST(f4_a_mercenary_may_not_land_from_under_a_leader),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
