// The forum variant's tables, its odds, its secrets, and whole games.
#include <math.h>

#include "../../../server/engine/state.h"
#include "../../../server/rules/twilight/forum/forum.h"
#include "../support/forum.h"
#include "vega/simulation.h"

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
    Value *command = quoted(played->arena, "{'type':'orders','race':'b','orders':[%s]}", drafts[i]);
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

static void note_victory(void *context, const void *game, const Value *events, Moment moment) {
  bool fought = false;
  FOR_EACH (event, events) fought |= text_is(get_text(event->value, "type"), "final_began");
  if (fought && moment.finished && ((const Game *)game)->winner != NONE) *(bool *)context = true;
}

static void bots_play_the_example_through_a_final_battle(void **state) {
  const char *json = example_named("twilight-forum")->json;
  Problem problem;
  Value *file =
      json_decode(arena_of(state), (Bytes){(const unsigned char *)json, strlen(json)}, &problem);
  for (uint64_t seed = 1; seed <= 3; seed++) {
    Arena *arena = arena_new();
    bool won = false;
    assert_true(rehearse(arena, file, seed, note_victory, &won, &problem));
    assert_true(won);
    arena_free(arena);
  }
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

int main(void) {
  const struct CMUnitTest tests[] = {
      TABLE_TEST(f5_fleets_cost_2_and_twice_the_vp_but_for_six),
      TABLE_TEST(f4_the_table_of_leaders_fates),
      TABLE_TEST(f4_leaders_meet_the_peril_that_befell_them),
      TABLE_TEST(f3_battles_agree_with_the_exact_odds),
      TABLE_TEST(orders_and_hidden_things_are_secret_byte_for_byte),
      TABLE_TEST(a_report_keeps_its_dice_through_a_correction_and_later_turns),
      TABLE_TEST(phases_resolve_when_all_are_in_unless_a_claim_needs_the_gm),
      TABLE_TEST(bots_play_the_example_through_a_final_battle),
      TABLE_TEST(each_contest_keeps_its_dice_when_a_correction_adds_or_removes_rolls),
      TABLE_TEST(a_ship_added_by_a_correction_leaves_the_others_their_dice),
      TABLE_TEST(the_order_of_a_views_keys_tells_of_no_hidden_item),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
