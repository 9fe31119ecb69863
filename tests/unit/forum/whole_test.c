// The forum variant's tables, its odds, its secrets and its dice.
#include <math.h>
#include <stdlib.h>

#include "../../../server/engine/state.h"
#include "../../../server/rules/twilight/forum/forum.h"
#include "../support/forum.h"

static Game *game_of(void **state) {
  return ((Table *)*state)->played.state->game;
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

static const char *text_of(Played *played, const Value *answer) {
  if (!answer) answer = problem_document(played->arena, &played->problem);
  return (const char *)json_encode(played->arena, answer, false).data;
}

// All that b and the public can get: views, the log, and previews of good and bad orders.
static const char *seen_by_others(Table *table) {
  static const char *const drafts[] = {
      FLY("n", "m", "'carrier':1,'dreadnought':1", ",'raze':['m1']"),
      "{'do':'jump','system':'m','fleets':[{'from':'n','units':{'cruiser':1}}]}",
      FLY("n", "x", "'cruiser':1", ",'land':[{'planet':'x1'}]"),
      FLY("n", "x", "'cruiser':1", ",'land':[{}]")};
  static const Viewer others[] = {{ROLE_PLAYER, "b"}, {ROLE_PUBLIC}};
  Played *played = &table->played;
  const char *all = "";
  for (size_t i = 0; i < COUNT_OF(others); i++)
    all = arena_format(played->arena, "%s%s%s", all,
                       text_of(played, state_view(played->arena, played->state, 0, others[i])),
                       text_of(played, played_ask(played, others[i], "log", "{}")));
  for (size_t i = 0; i < COUNT_OF(drafts); i++) {
    Value *command =
        quoted(played->arena, "{'type':'orders','player':'b','orders':[%s]}", drafts[i]);
    const char *preview = text_of(played, played_preview(played, others[0], command));
    bool sent = played_send(played, others[0], command);
    all =
        arena_format(played->arena, "%s%s%s", all, preview, sent ? "sent" : text_of(played, NULL));
  }
  return all;
}

static void orders_and_hidden_things_are_secret_byte_for_byte(void **state) {
  void *twin;
  table_set_up(&twin);
  Table *tables[] = {*state, twin};
  for (int i = 0; i < 2; i++) {
    table_fleet(tables[i], "A", "a", "'cruiser':2");
    table_fleet(tables[i], "n", "b", "'cruiser':1,'carrier':1,'dreadnought':1");
    table_item(tables[i], "it", "marker", i ? "'traits':{'survivors':1}" : "", LYING_ON("m1"));
    table_do(tables[i], "{'type':'set_system','system':'x','wormhole':'%s'}", i ? "w" : "");
    table_reach(tables[i], "movement");
  }
  ORDER("a", FLY("A", "n", "'cruiser':2", "") ",{'do':'losses','order':['cruiser']}");
  ORDER("c", "");
  assert_string_equal(seen_by_others(tables[0]), seen_by_others(tables[1]));
  assert_non_null(get(get(get(get(table_view(*state, "a"), "sealed"), "seats"), "a"), "orders"));
  table_tear_down(&twin);
}

static void a_report_keeps_its_dice_through_a_correction_and_later_turns(void **state) {
  FLEET("n", "a", "'cruiser':1");
  FLEET("o", "b", "'cruiser':1");
  ADJUST("c", "goods", 1);
  int64_t slip = state_seq(((Table *)*state)->played.state);
  REACH("movement");
  ORDER("a", FLY("n", "o", "'cruiser':1", ""));
  RESOLVE("1,1,7,1");
  GM("{'type':'void','seq':%d,'reason':'A slip'}", (int)slip);
  SEES("systems.o.space", "{'a':{'units':{'cruiser':1}}}");
  REACH("production");
  REACH("movement");
  Value *report = played_ask(&((Table *)*state)->played, (Viewer){ROLE_PUBLIC}, "log",
                             "{'about':'turn-1','type':'battle'}");
  table_expect(*state, report, "lines.0.rounds.1.attacker.dice.0.faces", "[7]", __LINE__);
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

static const Value *reported(void **state, const char *type) {
  Played *played = &((Table *)*state)->played;
  return get(played_ask(played, (Viewer){ROLE_PUBLIC}, "log",
                        arena_format(played->arena, "{'type':'%s'}", type)),
             "lines");
}

// What the log says of one battle's or volley's dice, whichever line of its kind that is.
static const char *dice_in(void **state, const char *type, const char *system, const char *part) {
  FOR_EACH (line, reported(state, type))
    if (text_is(get_text(line->value, "system"), system))
      return text_of(&((Table *)*state)->played, get(line->value, part));
  return "none";
}

static void each_contest_keeps_its_dice_when_a_correction_adds_or_removes_rolls(void **state) {
  Played *played = &((Table *)*state)->played;
  DEFINE("chief", "leader", "", HELD_BY("b"));
  GM("{'type':'post_person','item':'chief','system':'o'}");
  FLEET("A", "a", "'cruiser':1");
  FLEET("m", "c", "'cruiser':1");
  int slip = (int)state_seq(played->state);
  FLEET("n", "a", "'cruiser':2");
  FLEET("o", "b", "'cruiser':1,'mine':1");
  REACH("movement");
  ORDER("a", FLY("A", "m", "'cruiser':1", "") "," FLY("n", "o", "'cruiser':2", ""));
  RESOLVE("8,2, 3,4, 1,2,3, 4,9,5, 6");
  const char *rounds = dice_in(state, "battle", "o", "rounds"),
             *mines = dice_in(state, "volley", "o", "dice");
  SEES("forum.prisoners", "{'chief':'a'}");
  static const char *const mends[] = {"'cruiser':1,'carrier':2", ""};
  for (size_t i = 0; i < COUNT_OF(mends); i++) {
    GM("{'type':'amend','seq':%d,'reason':'A "
       "slip','command':{'type':'set_units','system':'m','player':'c','units':{%s}}}",
       slip, mends[i]);
    assert_int_equal(value_count(reported(state, "battle")), 2 - i);
    assert_string_equal(dice_in(state, "battle", "o", "rounds"), rounds);
    assert_string_equal(dice_in(state, "volley", "o", "dice"), mines);
    SEES("forum.prisoners", "{'chief':'a'}");
  }
}

static void a_ship_added_by_a_correction_leaves_the_others_their_dice(void **state) {
  FLEET("n", "a", "'cruiser':1");
  FLEET("o", "b", "'cruiser':1");
  int slip = (int)state_seq(((Table *)*state)->played.state);
  REACH("movement");
  ORDER("a", FLY("n", "o", "'cruiser':1", ""));
  RESOLVE("2,3,7,4");
  GM("{'type':'amend','seq':%d,'reason':'A "
     "slip','command':{'type':'set_units','system':'o','player':'b','units':{'cruiser':1,'carrier':"
     "1}}}",
     slip);
  const Value *first = value_at(get(value_at(reported(state, "battle"), 0), "rounds"), 0);
  table_expect(*state, first, "attacker.dice.0.faces", "[2]", __LINE__);
  table_expect(*state, first, "defender.dice.1.faces", "[3]", __LINE__);
}

static void the_order_of_a_views_keys_tells_of_no_hidden_item(void **state) {
  void *twin;
  table_set_up(&twin);
  Table *tables[] = {*state, twin};
  const char *views[2];
  for (int i = 0; i < 2; i++) {
    table_item(tables[i], "gold", "marker", "", i ? LYING_ON("m1") : LYING_ON("m2"));
    table_item(tables[i], "trap", "marker", "", i ? LYING_ON("m2") : LYING_ON("m1"));
    table_item(tables[i], "ace", "action_card", "", i ? HELD_BY("a") : "'to':'deck'");
    table_item(tables[i], "bill", "political_card", "", HELD_BY("a"));
    table_item(tables[i], "deuce", "action_card", "", i ? "'to':'deck'" : HELD_BY("a"));
    views[i] = text_of(&tables[i]->played, table_view(tables[i], "b"));
  }
  assert_string_equal(views[0], views[1]);
  table_tear_down(&twin);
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
  const Value *odds =
      ruleset_tool(played->arena, played->state->rules, "odds", input, (Dice){0}, &played->problem);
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

static const char *refusal_of(void **state, const char *order, const char *id) {
  Played *played = &((Table *)*state)->played;
  Value *command =
      quoted(played->arena, "{'type':'orders','player':'b','orders':[{%s'%s'}]}", order, id);
  assert_false(played_send(played, (Viewer){ROLE_PLAYER, "b"}, command));
  return text_of(played, NULL);
}

static void naming_a_hidden_thing_is_refused_like_naming_nothing(void **state) {
  static const struct {
    const char *phase, *order, *hidden;
  } probes[] = {{"council", "'do':'reveal','item':", "goal"},
                {"production", "'do':'research','item':", "plan"},
                {"production", "'do':'build','system':'B','units':{'pds':1},'planet':", "x1"},
                {"trade", "'do':'claim','item':", "plan"},
                {"trade", "'do':'hire','system':'B','item':", "merc"},
                {"trade", "'do':'hire','planet':", "x1"},
                {"trade", "'do':'revive','item':", "plan"},
                {"end", "'do':'scrap','units':{'infantry':1},'planet':", "x1"}};
  PICK("trade", "bureaucracy", "war");
  DEFINE("goal", "public_objective", "", NULL);
  DEFINE("merc", "mercenary", "", NULL);
  DEFINE("plan", "secret_objective", "", HELD_BY("a"));
  for (size_t i = 0; i < COUNT_OF(probes); i++) {
    REACH(probes[i].phase);
    assert_string_equal(refusal_of(state, probes[i].order, probes[i].hidden),
                        refusal_of(state, probes[i].order, "nothing"));
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      TABLE_TEST(f5_fleets_cost_2_and_twice_the_vp_but_for_six),
      TABLE_TEST(f4_the_table_of_leaders_fates),
      TABLE_TEST(f4_leaders_meet_the_peril_that_befell_them),
      TABLE_TEST(f3_battles_agree_with_the_exact_odds),
      TABLE_TEST(orders_and_hidden_things_are_secret_byte_for_byte),
      TABLE_TEST(a_report_keeps_its_dice_through_a_correction_and_later_turns),
      TABLE_TEST(phases_resolve_when_all_are_in_unless_a_claim_needs_the_gm),
      TABLE_TEST(each_contest_keeps_its_dice_when_a_correction_adds_or_removes_rolls),
      TABLE_TEST(a_ship_added_by_a_correction_leaves_the_others_their_dice),
      TABLE_TEST(the_order_of_a_views_keys_tells_of_no_hidden_item),
      TABLE_TEST(t1_the_table_of_units),
      TABLE_TEST(f5_the_table_of_39_fleets),
      TABLE_TEST(f3_f4_the_orders_of_losses),
      TABLE_TEST(f3_battles_and_odds_agree_on_a_carrier_of_fighters),
      TABLE_TEST(only_so_many_dice_are_named_in_an_absurd_battle),
      TABLE_TEST(naming_a_hidden_thing_is_refused_like_naming_nothing),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
