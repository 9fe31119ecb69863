// The forum variant's tables, and its battles fought directly with chosen or seeded dice.
#include <math.h>
#include <stdlib.h>

#include "../../../server/rules/twilight/forum/forum.h"
#include "../support/forum.h"

static Game *game_of(void **state) {
  return game_in(((Table *)*state)->played.state);
}

static Arena *arena_of(void **state) {
  return ((Table *)*state)->played.arena;
}

static Step step_with(Arena *arena, Game *game, Dice dice) {
  return (Step){game,
                arena,
                arena,
                .outcome = value_map(arena),
                .dice = dice,
                .rolls = value_list(arena),
                .events = value_list(arena)};
}

static void f5_fleets_cost_2_and_twice_the_vp_but_for_six(void **state) {
  // In halves.
  static const int odd[LAZAX_ROWS + 1][LAZAX_COLUMNS] = {
      [1] = {0, 0, 9}, [8] = {0, 0, 32}, [11] = {42}, [12] = {46, 56, 50}};
  for (int vp = 1; vp <= LAZAX_ROWS; vp++) {
    for (int turn = 1; turn <= 2 * LAZAX_COLUMNS; turn++) {
      Stack fleet = forum_lazax_fleet(vp, turn), doubled = fleet;
      tw_add(&doubled, &fleet);
      int halves = odd[vp][(turn - 1) % LAZAX_COLUMNS];
      assert_int_equal(tw_price(game_of(state), NONE, &doubled), halves ? halves : 4 + 4 * vp);
    }
  }
}

static uint32_t fixed_face(void *face, uint32_t bound) {
  (void)bound;
  return *(int *)face - 1;
}

static void f4_the_table_of_leaders_fates(void **state) {
  // Killed, captured or fled, for each face.
  static const char *const fates[] = {
      [UNDER_FIRE] = "kkkkkfffff",      [IN_BATTLE] = "kkkkkccfff", [LOST_OTHERWISE] = "kkkkkkkkkk",
      [FAILED_INVASION] = "cccccccccc", [INVADED] = "kcccccffff",   [PLANET_LOST] = "ffffffffff"};
  DEFINE("chief", "leader", "", HELD_BY("a"));
  for (int peril = 0; peril <= PLANET_LOST; peril++) {
    for (int face = 1; face <= D10; face++) {
      Arena *arena = arena_new();
      Game *game = tw_copy(arena, game_of(state));
      Step step = step_with(arena, game, (Dice){fixed_face, &face});
      forum_meet_fate(&(Run){&step, game, game->own}, &(Party){1}, peril, 1);
      int fate = game->items[0].place == DISCARDED ? 'k'
                 : forum_of(game)->captors[0] == 1 ? 'c'
                                                   : 'f';
      assert_int_equal(fate, fates[peril][face - 1]);
      arena_free(arena);
    }
  }
}

static void f4_leaders_meet_the_peril_that_befell_them(void **state) {
  static const char *const leaders[] = {"one", "two", "three"};
  for (size_t i = 0; i < COUNT_OF(leaders); i++) DEFINE(leaders[i], "leader", "", HELD_BY("b"));
  PLANET("m1", "b", "'infantry':1");
  PLANET("pa", "a", "'pds':1");
  FLEET("n", "a", "'carrier':1,'infantry':2");
  FLEET("m", "b", "'carrier':1");
  FLEET("y", "b", "'cruiser':1");
  GM("{'type':'set_system','system':'x','face_down':false}");
  GM("{'type':'post_person','item':'one','system':'m'}");
  GM("{'type':'post_person','item':'two','planet':'m1'}");
  GM("{'type':'post_person','item':'three','system':'y'}");
  REACH("movement");
  ORDER("a", FLY("n", "m", "'carrier':1,'infantry':2", ",'land':[{'units':{'infantry':2}}]"));
  ORDER("b", "{'do':'activate','system':'A','fleets':[{'from':'y','units':{'cruiser':1},'people':['"
             "three']}]}");
  RESOLVE("9,1,6, 8,1,1,1, 6,6");
  TOLD("leader_fate", 0, "peril", "'battle'");
  TOLD("leader_fate", 1, "peril", "'invaded'");
  TOLD("leader_fate", 2, "peril", "'fire'");
  SEES("forum.prisoners", "{'one':'a'}");
  SEES("items.three.planet", "'pb'");
}

static void assert_odds(Game *game, int theatre, Stack attack, Stack defence,
                        const double exact[3]) {
  enum { BATTLES = 10000 };
  int outcomes[3] = {0};
  for (uint64_t seed = 1; seed <= BATTLES; seed++) {
    Arena *arena = arena_new();
    uint64_t dice = seed;
    Step step = step_with(arena, game, dice_seeded(&dice));
    Side attacker = forum_side(game, 0, &attack, theatre, 0),
         defender = forum_side(game, 1, &defence, theatre, 0);
    forum_fight(&(Run){&step, game, game->own}, &attacker, &defender, NONE);
    outcomes[forum_standing(&attacker) ? 0 : forum_standing(&defender) ? 2 : 1]++;
    arena_free(arena);
  }
  for (int i = 0; i < 3; i++)
    assert_true(fabs((double)outcomes[i] / BATTLES - exact[i]) <
                4 * sqrt(exact[i] * (1 - exact[i]) / BATTLES));
}

static void f3_battles_agree_with_the_exact_odds(void **state) {
  Game *game = tw_copy(arena_of(state), game_of(state));
  assert_odds(game, IN_SPACE, (Stack){{[CRUISER] = 1}}, (Stack){{[CRUISER] = 1}},
              (double[]){0.375, 0.25, 0.375});
  assert_odds(game, IN_SPACE, (Stack){{[DREADNOUGHT] = 1}}, (Stack){{[CRUISER] = 2}},
              (double[]){0.410557092, 0.140896071, 0.448546837});
  assert_odds(game, IN_SPACE, (Stack){{[CARRIER] = 1, [FIGHTER] = 3, [CRUISER] = 2}},
              (Stack){{[DREADNOUGHT] = 2}}, (double[]){0.824231477, 0.031050804, 0.144717720});
  assert_odds(game, ON_GROUND, (Stack){{[INFANTRY] = 3}}, (Stack){{[INFANTRY] = 2}},
              (double[]){0.811413460, 0.032706621, 0.155879918});
}

static void t1_the_table_of_units(void **state) {
  // The price in halves, the move, combat value and shots, armour, the hold and the limit.
  static const int table[UNIT_KINDS][7] = {[FIGHTER] = {1, 0, 9, 1},
                                           [DESTROYER] = {2, 2, 9, 1, 0, 0, 8},
                                           [CRUISER] = {4, 2, 7, 1, 0, 0, 8},
                                           [CARRIER] = {6, 1, 9, 1, 0, 6, 4},
                                           [DREADNOUGHT] = {10, 1, 5, 1, 1, 0, 5},
                                           [WAR_SUN] = {24, 2, 3, 3, 1, 6, 2},
                                           [FLAGSHIP] = {0, 0, 0, 0, 1, 0, 1},
                                           [INFANTRY] = {1, 0, 8, 1},
                                           [SHOCK_TROOP] = {0, 0, 5, 1},
                                           [TANK] = {4, 0, 6, 2, 1, 0, 4},
                                           [PDS] = {4, 0, 6, 1, 0, 0, 6},
                                           [MINE] = {4, 0, 9, 1, 0, 0, 6},
                                           [DOCK] = {8, 0, 0, 0, 0, 3, 3}};
  EACH_UNIT (unit) {
    UnitValues own = tw_values(game_of(state), 0, unit);
    const int row[] = {2 * own.cost / own.per,
                       own.move,
                       own.combat,
                       own.shots,
                       own.armour,
                       own.carries,
                       own.limit};
    assert_memory_equal(row, table[unit], sizeof row);
  }
}

// From the table's own notation, such as "Dn, 2 Cr".
static Stack fleet_named(const char *text) {
  static const char *const signs[UNIT_KINDS] = {
      [FIGHTER] = "F",  [DESTROYER] = "De",   [CRUISER] = "Cr",
      [CARRIER] = "Ca", [DREADNOUGHT] = "Dn", [WAR_SUN] = "WS"};
  Stack fleet = {0};
  for (char *sign; *text; text = sign + strcspn(sign, " ")) {
    int count = (int)strtol(text, &sign, 10);
    sign += strspn(sign, " ");
    EACH_UNIT (unit)
      if (signs[unit] && !strncmp(sign, signs[unit], strlen(signs[unit])))
        fleet.count[unit] = most(count, 1);
  }
  return fleet;
}

static void f5_the_table_of_39_fleets(void **state) {
  static const char *const table[LAZAX_ROWS][LAZAX_COLUMNS] = {
      {"2 Cr", "Cr, 2 De", "Ca, 3 F"},
      {"Ca, 6 F", "3 Cr", "2 Cr, De, 2 F"},
      {"Cr, Ca, 6 F", "Dn, Cr, De", "Dn, Cr, 2 F"},
      {"2 Cr, Ca, 6 F", "Dn, Ca, 4 F", "Dn, 2 Cr, 2 F"},
      {"2 Ca, 12 F", "Ca, 6 F, Dn, De", "2 Dn, De, 2 F"},
      {"2 Ca, 12 F, Cr", "2 Dn, Cr, 2 F, De", "Dn, Ca, 6 F, Cr, De"},
      {"2 Ca, 12 F, 2 Cr", "2 Dn, 2 Cr, 2 F, De", "Dn, Ca, 8 F, 2 Cr"},
      {"WS, 6 F, 3 De", "2 Ca, 12 F, Dn, De", "Dn, Ca, 8 F, 2 Cr"},
      {"WS, Ca, 10 F", "WS, 8 F, 2 Cr", "Dn, 2 Ca, 14 F, Cr"},
      {"WS, Ca, 12 F, De", "WS, 6 F, Dn, Cr", "3 Dn, Ca, 8 F"},
      {"WS, 12 F, Cr, De", "WS, 8 F, Dn, Cr, De", "3 Dn, Ca, 8 F, Cr"},
      {"WS, 14 F, 2 Cr", "WS, 8 F, 2 Dn, Cr", "3 Dn, Ca, 10 F, Cr"},
      {"2 WS, 8 F", "WS, 2 Ca, 18 F, De", "Dn, 4 Ca, 22 F"},
  };
  for (int vp = 1; vp <= LAZAX_ROWS + 1; vp++) {
    for (int turn = 1; turn <= 2 * LAZAX_COLUMNS; turn++) {
      Stack fleet = forum_lazax_fleet(vp, turn),
            listed = fleet_named(table[least(vp, LAZAX_ROWS) - 1][(turn - 1) % LAZAX_COLUMNS]);
      assert_same(tw_units_value(arena_of(state), fleet.count),
                  tw_units_value(arena_of(state), listed.count));
    }
  }
}

// Strikes the side once for each unit named, and expects to lose it; NONE is armour or a mercenary.
static void assert_losses(Game *game, Side side, const int *order, int count) {
  Arena *arena = arena_new();
  Step step = step_with(arena, game, (Dice){fixed_face, &(int){1}});
  for (int i = 0; i < count; i++) {
    Stack left = side.force.units;
    Value *volley = quoted(arena, "{'hits':1}");
    forum_suffer(&(Run){&step, game, game->own}, &side, volley, PLAIN_FIRE);
    if (order[i] != NONE) left.count[order[i]]--;
    assert_memory_equal(side.force.units.count, left.count, sizeof left.count);
    assert_int_equal(get(volley, "evasions") != NULL, order[i] == NONE && !get(volley, "damaged"));
  }
  assert_int_equal(forum_standing(&side), 0);
  arena_free(arena);
}

static void f3_f4_the_orders_of_losses(void **state) {
  DEFINE("merc", "mercenary", "", HELD_BY("a"));
  Game *game = tw_copy(arena_of(state), game_of(state));
  const Stack fleet = {{[INFANTRY] = 7,
                        [FIGHTER] = 1,
                        [DESTROYER] = 1,
                        [CARRIER] = 2,
                        [CRUISER] = 1,
                        [DREADNOUGHT] = 1,
                        [WAR_SUN] = 1,
                        [FLAGSHIP] = 1}};
  const Stack army = {{[INFANTRY] = 1, [FIGHTER] = 1, [TANK] = 1}};
  Side space = forum_side(game, 0, &fleet, IN_SPACE, 0),
       ground = forum_side(game, 0, &army, ON_GROUND, 0);
  space.mercenaries = ground.mercenaries = (Party){1};
  const int in_space[] = {NONE,    NONE,    NONE,    NONE,        FIGHTER, DESTROYER,
                          CARRIER, CRUISER, CARRIER, DREADNOUGHT, WAR_SUN, FLAGSHIP};
  const int on_ground[] = {NONE, NONE, FIGHTER, INFANTRY, TANK};
  assert_losses(game, space, in_space, COUNT_OF(in_space));
  assert_losses(game, ground, on_ground, COUNT_OF(on_ground));
}

static void f3_battles_and_odds_agree_on_a_carrier_of_fighters(void **state) {
  REACH("movement");
  ORDER("a", "{'do':'losses','order':['empty_carrier','cruiser']}");
  Played *played = &((Table *)*state)->played;
  const Value *input =
      quoted(played->arena, "{'attacker':{'units':{'carrier':1,'cruiser':1,'fighter':2},'order':['"
                            "empty_carrier','cruiser']},'defender':{'units':{'cruiser':3}}}");
  const Value *odds = ruleset_tool(played->arena, state_rules(played->state), "odds", input,
                                   (Dice){0}, &played->problem);
  const Stack fleet = {{[CARRIER] = 1, [CRUISER] = 1, [FIGHTER] = 2}};
  Game *game = tw_copy(played->arena, game_of(state));
  assert_losses(game, forum_side(game, 0, &fleet, IN_SPACE, 0),
                (int[]){CRUISER, FIGHTER, FIGHTER, CARRIER}, 4);
  assert_odds(game, IN_SPACE, fleet, (Stack){{[CRUISER] = 3}},
              (double[]){get_real(odds, "attacker", 0), get_real(odds, "draw", 0),
                         get_real(odds, "defender", 0)});
}

static void only_so_many_dice_are_named_in_an_absurd_battle(void **state) {
  Game *game = tw_copy(arena_of(state), game_of(state));
  Step step = step_with(arena_of(state), game, dice_seeded(&(uint64_t){1}));
  const Stack swarm = {{[FIGHTER] = MAX_UNITS}};
  Side attacker = forum_side(game, 0, &swarm, IN_SPACE, 0),
       defender = forum_side(game, 1, &swarm, IN_SPACE, 0);
  forum_fight(&(Run){&step, game, game->own}, &attacker, &defender, NONE);
  assert_false(forum_standing(&attacker) && forum_standing(&defender));
  assert_int_equal(value_count(get(step.outcome, "named")), 4000);
  assert_true(value_count(step.rolls) > 4000);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      TABLE_TEST(f5_fleets_cost_2_and_twice_the_vp_but_for_six),
      TABLE_TEST(f4_the_table_of_leaders_fates),
      TABLE_TEST(f4_leaders_meet_the_peril_that_befell_them),
      TABLE_TEST(f3_battles_agree_with_the_exact_odds),
      TABLE_TEST(t1_the_table_of_units),
      TABLE_TEST(f5_the_table_of_39_fleets),
      TABLE_TEST(f3_f4_the_orders_of_losses),
      TABLE_TEST(f3_battles_and_odds_agree_on_a_carrier_of_fighters),
      TABLE_TEST(only_so_many_dice_are_named_in_an_absurd_battle),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
