// G7 Sending orders, the dice, resolving without the game master, and corrections.
#include <math.h>

#include "../support/galaxy.h"

enum { HOUR_MS = 3600 * 1000 };

static void an_illegal_order_is_refused_with_its_place(void **state) {
  static const char *const cases[][3] = {
      {"{'do':'expand','sector':'a3'}", "out_of_reach"},
      {"{'do':'spy','operation':'piracy','r':2,'sector':'a3'}", "out_of_reach"},
      {"{'do':'expand','sector':'a2','waves':2}", "too_many_waves"},
      {"{'do':'send','to':'blue','r':93}", "over_budget"},
      {"{'do':'spy','operation':'iron_curtain','r':2}", "needs_level"},
      {"{'do':'expand','sector':'a1'}", "bad_target"},
      {"{'do':'fortify','sector':'a0'}", "bad_target"},
      {"{'do':'fortify','sector':'a2'}", "bad_target"},
      {"{'do':'cede','sector':'a2','to':'green'}", "bad_target"},
      {"{'do':'trade','with':'red','r':1}", "bad_target"},
      {"{'do':'spy','operation':'piracy','r':2,'sector':'b0'}", "bad_target"},
      {"{'do':'spy','operation':'piracy','r':2,'sector':'a2','target':'green'}", "bad_target"},
      {"{'do':'counter_espionage','r':3}", "invalid", ".r"},
      {"{'do':'spy','operation':'recon','r':2}", "invalid", ".target"},
      {"{'do':'fortify','sector':'a1','waves':1}", "invalid", ".waves"},
      {"{'do':'expand','sector':'z9'}", "invalid", ".sector"},
  };
  Played *played = *state;
  galaxy_orders(played, "red", "{'do':'fortify','sector':'a1'}");
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    assert_refusal(played, cases[i][1],
                   "{'type':'orders','race':'red','orders':"
                   "[{'do':'fortify','sector':'a0'},{'do':'expand','sector':'b0'},%s]}",
                   cases[i][0]);
    assert_string_equal(played->problem.field,
                        arena_format(played->arena, "orders[2]%s", cases[i][2] ? cases[i][2] : ""));
  }
  galaxy_resolve(played, "");
  assert_sees(played, "sectors.a1.fortified", "true");
  assert_null(played_see(played, "sectors.a0.fortified"));
}

static void the_view_gives_targets_costs_and_what_is_known_of_the_odds(void **state) {
  Played *played = *state;
  assert_sees(played, "races.red.options.sectors",
              "{'reach':['a2','b0','b1'],'own':['a0','a1'],'fortify':['a0','a1'],"
              "'enemy':['a2','b1'],'surprise':[]}");
  galaxy_teach(played, "blue", "'combat':3");
  galaxy_orders(played, "blue", "{'do':'fortify','sector':'a2'}");
  galaxy_orders(played, "red", "{'do':'spy','operation':'recon','r':2,'target':'blue'}");
  galaxy_resolve(played, "0");
  galaxy_orders(
      played, "red",
      "{'do':'expand','sector':'a2','waves':2},{'do':'research','trait':'growth','r':12}");
  assert_sees(played, "races.red.plan",
              "{'cost':20,'left':84,'waves':2,'waves_left':0,'trade':0,'lines':[{'cost':8,'odds':"
              "{'strength':2,'against':[{'defence':5,'chance':0.2857142857142857},"
              "{'defence':6,'chance':0.25}]}},{'cost':12,'points':18,'level':1}]}");
}

static void orders_that_the_game_master_made_illegal_are_dropped(void **state) {
  Played *played = *state;
  galaxy_orders(played, "red", "{'do':'counter_espionage','r':50},{'do':'expand','sector':'b0'}");
  played_do(played, "{'type':'adjust','race':'red','by':-95,'reason':'A fine'}");
  assert_refusal(played, "over_budget", "{'type':'adjust','race':'red','by':-6,'reason':'More'}");
  galaxy_resolve(played, "");
  assert_told(played, "red", "'kind':'dropped','why':'over_budget'");
  assert_sees(played, "races.red.r", "9");
}

// The dice

static void assert_share(int hits, int trials, double chance) {
  assert_true(fabs(hits - trials * chance) < 4 * sqrt(trials * chance * (1 - chance)));
}

static bool won(const Value *report, const char *kind) {
  FOR_EACH (line, get(report, "lines"))
    if (text_is(get_text(line->value, "kind"), kind))
      return get_bool(line->value, "success", false);
  fail();
  return false;
}

// Returns whether a tie was rolled again.
static bool assert_ranked(const Value *order) {
  bool tied = false;
  for (size_t place = 1; place < value_count(order); place++) {
    const Value *above = get(value_at(order, place - 1), "rolls");
    const Value *below = get(value_at(order, place), "rolls");
    size_t throw = 0;
    while (int_at(above, throw) && int_at(above, throw) == int_at(below, throw)) throw ++;
    assert_in_range(int_at(below, throw), 1, 99);
    assert_in_range(int_at(above, throw), int_at(below, throw) + 1, 100);
    tied |= throw > 0;
  }
  return tied;
}

static void seeded_draws_match_the_stated_chances(void **state) {
  enum { TRIALS = 2000 };
  Played *played = *state;
  galaxy_orders(played, "red",
                "{'do':'expand','sector':'a2','waves':2},"
                "{'do':'spy','operation':'recon','r':6,'target':'blue'}");
  galaxy_orders(played, "green", "{'do':'expand','sector':'b2'}");
  int two_to_one = 0, three_to_one = 0, even = 0, both = 0, red_first = 0, ties = 0;
  uint64_t seed = 1;
  Request request = {quoted(played->arena, "{'type':'resolve'}"), a_referee,
                     .dice = dice_seeded(&seed)};
  Arena *arena = arena_new();
  for (int trial = 0; trial < TRIALS; trial++, arena_reset(arena)) {
    Row row;
    state_release(state_decide(arena, played->state, &request, &row, &played->problem));
    const Value *events = unpack(arena, row.events), *order = get(value_at(events, 3), "order");
    two_to_one += won(value_at(events, 0), "attack");
    three_to_one += won(value_at(events, 0), "operation");
    even += won(value_at(events, 2), "attack");
    both += won(value_at(events, 0), "attack") && won(value_at(events, 2), "attack");
    red_first += text_is(get_text(value_at(order, 0), "race"), "red");
    ties += assert_ranked(order);
  }
  arena_free(arena);
  assert_share(even, TRIALS, 1.0 / 2);
  assert_share(two_to_one, TRIALS, 2.0 / 3);
  assert_share(three_to_one, TRIALS, 3.0 / 4);
  assert_share(both, TRIALS, 1.0 / 3);
  assert_share(red_first, TRIALS, 1.0 / 3);
  assert_share(ties, TRIALS, 1 - 0.99 * 0.98);
}

// Resolving without the game master

static bool resolves_itself(Played *played, int64_t wall_ms) {
  played->wall_ms = wall_ms;
  Value *due = state_due(played->arena, played->state, wall_ms);
  return due && played_send(played, (Viewer){ROLE_SYSTEM}, due);
}

static const char *trigger(Played *played) {
  return get_text(galaxy_last(played, (Viewer){0}, "turn_resolved"), "trigger");
}

static void a_turn_is_resolved_when_all_are_in(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'schedule','when_all_in':true}");
  galaxy_give(played, "b1", "nobody");
  galaxy_orders(played, "red", "");
  played_do(played, "{'type':'withdraw','race':'red'}");
  galaxy_orders(played, "blue", "");
  assert_sees(played, "sealed.seats", "{'red':{'sent':false},'blue':{'sent':true,'orders':[]}}");
  assert_false(resolves_itself(played, 0));
  galaxy_orders(played, "red", "");
  assert_true(resolves_itself(played, 0));
  assert_string_equal(trigger(played), "all_in");
  assert_false(resolves_itself(played, 0));
  assert_refusal(played, "stale", "{'type':'orders','race':'red','orders':[],'if_round':1}");
  assert_refusal(played, "stale", "{'type':'resolve','if_round':1}");
}

static void deadlines_keep_their_hour_and_a_long_absence_costs_one_turn(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'schedule','every_s':3600}");
  assert_int_equal(state_next_wall_ms(played->state, 0), HOUR_MS);
  assert_false(resolves_itself(played, HOUR_MS - 1));
  assert_true(resolves_itself(played, HOUR_MS + 500));
  assert_string_equal(trigger(played), "deadline");
  assert_sees(played, "sealed.deadline_ms", "7200000");
  assert_true(resolves_itself(played, 10 * HOUR_MS - 1000));
  assert_false(resolves_itself(played, 10 * HOUR_MS));
  assert_sees(played, "sealed",
              "{'round':3,'deadline_ms':39600000,'every_s':3600,'seats':{"
              "'red':{'sent':false},'blue':{'sent':false},'green':{'sent':false}}}");
  assert_refusal(played, "invalid", "{'type':'schedule','deadline_ms':5}");
}

static void a_deadline_waits_for_a_silent_race_and_the_report_names_it(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'schedule','every_s':3600,'grace_s':600}");
  galaxy_orders(played, "red", "");
  assert_int_equal(state_next_wall_ms(played->state, 0), HOUR_MS + 600000);
  assert_false(resolves_itself(played, HOUR_MS + 1));
  played_do(played, "{'type':'schedule','grace_s':900}");
  assert_false(resolves_itself(played, HOUR_MS + 899999));
  assert_true(resolves_itself(played, HOUR_MS + 900000));
  assert_same(get(galaxy_last(played, (Viewer){0}, "turn_resolved"), "missing"),
              quoted(played->arena, "['blue','green']"));
  assert_sees(played, "sealed.deadline_ms", "7200000");

  played_do(played, "{'type':'schedule','patient':true}");
  galaxy_orders(played, "red", "");
  galaxy_orders(played, "blue", "");
  assert_false(resolves_itself(played, INT64_C(100) * HOUR_MS));
  galaxy_orders(played, "green", "");
  assert_true(resolves_itself(played, INT64_C(100) * HOUR_MS));
  assert_null(get(galaxy_last(played, (Viewer){0}, "turn_resolved"), "missing"));
}

// Corrections

static void only_the_turn_that_was_amended_says_so(void **state) {
  Played *played = *state;
  int64_t first = galaxy_resolve(played, "");
  galaxy_resolve(played, "");
  played_do(played, "{'type':'amend','seq':%d,'reason':'Misread','command':{'type':'resolve'}}",
            (int)first);
  played_do(played, "{'type':'insert','at_ms':0,'reason':'Late','command':"
                    "{'type':'adjust','race':'red','by':1,'reason':'A prize'}}");
  const Value *turns =
      get(played_ask(played, (Viewer){0}, "log", "{'type':'turn_resolved'}"), "lines");
  assert_true(get_bool(value_at(turns, 0), "amended", false));
  assert_null(get(value_at(turns, 1), "amended"));
}

static void a_voided_resolution_waits_for_the_game_master(void **state) {
  Played *played = *state;
  played_do(played, "{'type':'schedule','deadline_ms':1000}");
  galaxy_orders(played, "red", "{'do':'expand','sector':'b0'}");
  assert_true(resolves_itself(played, 1000));
  played_do(played, "{'type':'void','seq':%d,'reason':'Blue was ill'}",
            (int)state_seq(played->state));
  assert_false(resolves_itself(played, 2000));
  assert_sees(played, "sealed.held", "true");
  assert_null(galaxy_last(played, (Viewer){0}, "turn_resolved"));
  played_do(played, "{'type':'schedule','deadline_ms':3000}");
  assert_true(resolves_itself(played, 3000));
  assert_sees(played, "sectors.b0.owner", "'red'");
}

static void a_corrected_turn_keeps_each_draw_with_its_contest(void **state) {
  Played *played = *state;
  const char *recon = "{'do':'spy','operation':'recon','r':2,'target':'blue'}";
  int64_t mistaken = galaxy_orders(played, "red", recon);
  galaxy_orders(played, "green", "{'do':'expand','sector':'b2'}");
  galaxy_roll(played, 1);
  const Value *spied = galaxy_line(played, "red", "'kind':'operation'");
  galaxy_orders(played, "green",
                arena_format(played->arena, "%s,{'do':'expand','sector':'a2'}", recon));
  galaxy_roll(played, 2);
  const char *reports = "{'type':'private_report,turn_resolved'}";
  const Value *greens = get(played_ask(played, galaxy_player("green"), "log", reports), "lines");
  int64_t amendment = played_do(
      played,
      "{'type':'amend','seq':%d,'reason':'Misread','command':{'type':'orders','race':'red',"
      "'orders':[{'do':'research','trait':'economy','r':12}]}}",
      (int)mistaken);
  assert_false(played->rolled);
  assert_sees(played, "races.red.r", "103");
  assert_same(get(played_ask(played, galaxy_player("green"), "log", reports), "lines"), greens);
  played_do(played, "{'type':'void','seq':%d,'reason':'It was right'}", (int)amendment);
  const Value *reds = played_ask(played, galaxy_player("red"), "log", "{'type':'private_report'}");
  assert_same(value_at(get(value_at(get(reds, "lines"), 0), "lines"), 1), spied);
  assert_false(played->rolled);
}

static void a_correction_that_makes_later_orders_illegal_is_a_conflict(void **state) {
  Played *played = *state;
  int64_t first = galaxy_orders(played, "blue", "{'do':'expand','sector':'a4'}");
  galaxy_resolve(played, "");
  galaxy_orders(played, "blue", "{'do':'expand','sector':'a5'}");
  assert_refusal(played, "history_conflict", "{'type':'void','seq':%d,'reason':'Late'}",
                 (int)first);
  assert_string_equal(get_text(value_at(get(played->problem.more, "conflicts"), 0), "code"),
                      "out_of_reach");
}

static void voiding_a_resolution_lets_no_later_orders_replace_its_own(void **state) {
  Played *played = *state;
  galaxy_orders(played, "red", "{'do':'expand','sector':'b0'}");
  int64_t first = galaxy_resolve(played, ""), idle = galaxy_resolve(played, "");
  galaxy_orders(played, "red", "{'do':'counter_espionage','r':2}");
  galaxy_orders(played, "red", "{'do':'counter_espionage','r':4}");
  played_do(played, "{'type':'void','seq':%d,'reason':'Pressed twice'}", (int)idle);
  assert_sees(played, "sealed.seats.red.orders", "[{'do':'counter_espionage','r':4}]");
  assert_refusal(played, "history_conflict", "{'type':'void','seq':%d,'reason':'Too soon'}",
                 (int)first);
  assert_string_equal(get_text(value_at(get(played->problem.more, "conflicts"), 0), "code"),
                      "stale");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GALAXY_TEST(an_illegal_order_is_refused_with_its_place),
      GALAXY_TEST(the_view_gives_targets_costs_and_what_is_known_of_the_odds),
      GALAXY_TEST(orders_that_the_game_master_made_illegal_are_dropped),
      GALAXY_TEST(seeded_draws_match_the_stated_chances),
      GALAXY_TEST(a_turn_is_resolved_when_all_are_in),
      GALAXY_TEST(a_deadline_waits_for_a_silent_race_and_the_report_names_it),
      GALAXY_TEST(only_the_turn_that_was_amended_says_so),
      GALAXY_TEST(deadlines_keep_their_hour_and_a_long_absence_costs_one_turn),
      GALAXY_TEST(a_voided_resolution_waits_for_the_game_master),
      GALAXY_TEST(a_corrected_turn_keeps_each_draw_with_its_contest),
      GALAXY_TEST(a_correction_that_makes_later_orders_illegal_is_a_conflict),
      GALAXY_TEST(voiding_a_resolution_lets_no_later_orders_replace_its_own),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
