// G1 to G5, and the rulebook's worked figures.
#include "../support/galaxy.h"

static Played row_of(int sectors, const char *talent) {
  Arena *arena = arena_new();
  const char *list = "{'id':'n','q':0,'r':1},{'id':'m','q':1,'r':-1}";
  for (int q = 0; q < sectors - 2; q++)
    list = arena_format(arena, "%s,{'id':'s%d','q':%d,'r':0}", list, q, q);
  Played played = galaxy_of(arena_format(arena,
                                         "{'ruleset':'galaxy','name':'Row','sectors':[%s],'races':["
                                         "{'id':'red','capital':'s0','talent':'%s'},"
                                         "{'id':'blue','capital':'s%d','talent':'combat'}]}",
                                         list, talent, sectors - 3));
  arena_free(arena);
  return played;
}

static void worked_income(void **state) {
  Played *played = *state;
  assert_sees(played, "races.green.effects.income", "4");
  assert_sees(played, "races.green.effects.trade_limit", "4");
  galaxy_teach(played, "blue", "'economy':1");
  galaxy_give(played, "a4", "blue");
  galaxy_resolve(played, "");
  assert_sees(played, "races.green.r", "104");
  assert_told(played, "blue", "'kind':'income','sectors':4,'capital':1,'each':3,'r':15");
}

static void worked_first_turns(void **unused) {
  (void)unused;
  Played growing = row_of(12, "growth"), studying = row_of(12, "research");
  galaxy_orders(&growing, "red",
                "{'do':'expand','sector':'n'},{'do':'expand','sector':'m'},"
                "{'do':'expand','sector':'s1'}");
  galaxy_roll(&growing, 1);
  assert_sees(&growing, "races.red.r", "14");
  galaxy_orders(&studying, "red", "{'do':'research','trait':'economy','r':12}");
  galaxy_roll(&studying, 1);
  assert_told(&studying, "red", "'bought':18,'level':1,'points':2,'next_level':32");
  assert_sees(&studying, "races.red.r", "8");
  played_free(&growing);
  played_free(&studying);
}

static void worked_attack_on_a_fortified_capital(void **state) {
  Played *played = *state;
  galaxy_teach(played, "red", "'combat':1");
  galaxy_orders(played, "green", "{'do':'fortify','sector':'b1'}");
  galaxy_orders(played, "red", "{'do':'expand','sector':'b1'},{'do':'expand','sector':'b1'}");
  galaxy_resolve(played, "0.572");
  const Value *line = galaxy_line(played, "red", "'strength':4,'defence':3,'success':false");
  assert_true(get_real(line, "chance", 0) == 4.0 / 7);
  assert_told(played, "green", "'kind':'defence','level':1,'capital':1,'fortified':1");
  galaxy_orders(played, "red", "{'do':'expand','sector':'b1','waves':2}");
  galaxy_resolve(played, "0.571");
  assert_sees(played, "sectors.b1", "{'q':1,'r':1,'owner':'red','capital':'green','defence':2}");
  assert_told(played, "red", "'kind':'income','sectors':3,'capital':1,'r':8");
  assert_same(get(galaxy_last(played, (Viewer){0}, "turn_resolved"), "eliminated"),
              quoted(played->arena, "['green']"));
  assert_refusal(played, "race_out", "{'type':'orders','race':'green','orders':[]}");
}

static void worked_victory(void **unused) {
  (void)unused;
  for (int sectors = 36; sectors <= 37; sectors++) {
    Played played = row_of(sectors, "growth");
    int goal = sectors - 18;
    for (int q = 1; q < goal - 1; q++)
      galaxy_give(&played, arena_format(played.arena, "s%d", q), "red");
    galaxy_roll(&played, 1);
    assert_sees(&played, "finished", "false");
    galaxy_orders(&played, "red", "{'do':'expand','sector':'n'}");
    galaxy_roll(&played, 1);
    assert_int_equal(played_see(&played, "races.red.sectors")->integer, goal);
    assert_sees(&played, "winner", "'red'");
    assert_refusal(&played, "finished", "{'type':'resolve'}");
    played_do(&played, "{'type':'narrate','text':'So it ended.'}");
    played_free(&played);
  }
}

static void two_halves_play_on(void **unused) {
  (void)unused;
  Played played = row_of(4, "growth");
  galaxy_give(&played, "n", "red");
  galaxy_give(&played, "m", "blue");
  galaxy_roll(&played, 1);
  assert_sees(&played, "finished", "false");
  galaxy_give(&played, "m", "independent");
  galaxy_roll(&played, 1);
  assert_sees(&played, "winner", "'red'");
  played_free(&played);
}

static void research_carries_on_and_stops_at_level_five(void **state) {
  Played *played = *state;
  galaxy_orders(played, "red", "{'do':'research','trait':'research','r':34}");
  galaxy_resolve(played, "");
  assert_told(played, "red", "'rate':3,'bought':51,'levels_gained':2,'points':3,'next_level':64");
  galaxy_orders(played, "red", "{'do':'research','trait':'research','r':30}");
  galaxy_resolve(played, "");
  assert_told(played, "red", "'rate':5,'bought':75,'level':3,'points':0");
  assert_sees(played, "races.red.traits.research", "5");
  assert_refusal(
      played, "bad_target",
      "{'type':'orders','race':'red','orders':[{'do':'research','trait':'research','r':2}]}");
}

static void a_late_wave_attacks_unless_it_is_peaceful(void **state) {
  Played *played = *state;
  galaxy_orders(played, "red", "{'do':'expand','sector':'b0','waves':2}");
  galaxy_orders(played, "green",
                "{'do':'expand','sector':'b0','peaceful':true},{'do':'expand','sector':'b0'}");
  galaxy_resolve(played, "0.49");
  assert_told(played, "red", "'kind':'colonised','waves':2");
  assert_sees(played, "races.red.r", "98");
  assert_told(played, "green", "'why':'peaceful','waves':1,'r':4");
  assert_told(played, "green", "'kind':'attack','defender':'red','strength':1,'success':true");
}

static void reach_is_measured_when_the_races_place_comes(void **state) {
  Played *played = *state;
  galaxy_orders(played, "red", "{'do':'expand','sector':'a2'}");
  galaxy_orders(played, "blue", "{'do':'expand','sector':'a1'},{'do':'send','to':'red','r':5}");
  galaxy_resolve(played, "0");
  assert_told(played, "blue", "'kind':'waves_off','why':'out_of_reach','r':4");
  assert_told(played, "red", "'kind':'gift_received','r':5");
}

static void trophies_are_the_lowest_levels_lacking(void **state) {
  Played *played = *state;
  galaxy_teach(played, "blue", "'growth':2,'economy':1,'mobility':1");
  galaxy_teach(played, "green", "'growth':1");
  galaxy_orders(played, "green",
                "{'do':'expand','sector':'a2'},{'do':'expand','sector':'b2'},"
                "{'do':'research','trait':'economy','r':4}");
  galaxy_orders(played, "blue", "{'do':'research','trait':'combat','r':12}");
  galaxy_resolve(played, "0,0");
  assert_sees(played, "races.green.technologies",
              "{'growth':1,'combat':0,'economy':1,'research':0,'espionage':0,'mobility':1}");
  assert_sees(played, "races.green.research.economy", "6");
  assert_told(played, "green", "'kind':'income','each':2");
  assert_told(played, "green", "'kind':'trophy','from':'blue','trait':'economy','level':1");
}

static void a_ceded_sector_needs_the_receivers_reach(void **state) {
  Played *played = *state;
  galaxy_orders(played, "blue",
                "{'do':'fortify','sector':'a2'},{'do':'cede','sector':'a2','to':'red'},"
                "{'do':'cede','sector':'a3','to':'red'},{'do':'cede','sector':'b2','to':'green'}");
  galaxy_orders(played, "red", "{'do':'expand','sector':'a2'}");
  galaxy_resolve(played, "");
  assert_sees(played, "sectors.a2", "{'q':2,'r':0,'owner':'red','defence':1}");
  assert_told(played, "red", "'kind':'waves_off','why':'own','r':4");
  assert_told(played, "blue", "'kind':'cede_failed','sector':'a3','why':'out_of_reach'");
  assert_told(played, "green", "'kind':'ceded','sector':'b2','from':'blue'");
}

static void trade_is_cut_to_the_limit_and_pays_duty(void **state) {
  Played *played = *state;
  const char *trade = "{'do':'trade','with':'green','r':1},{'do':'trade','with':'blue','r':9},"
                      "{'do':'trade','with':'green','r':2}";
  galaxy_orders(played, "green", "{'do':'open_border','to':'red','duty':50}");
  galaxy_orders(played, "blue", "{'do':'open_border','to':'red','duty':100}");
  galaxy_orders(played, "red", trade);
  galaxy_resolve(played, "");
  assert_told(played, "red", "'with':'green','traded':3,'duty_paid':1,'r':2");
  assert_told(played, "red", "'with':'blue','ordered':9,'limit':3,'traded':3,'r':0");
  assert_told(played, "blue", "'kind':'duty','from':'red','r':3");
  galaxy_orders(played, "green", "{'do':'close_border','to':'red'}");
  galaxy_orders(played, "red", trade);
  galaxy_resolve(played, "");
  assert_told(played, "red", "'kind':'trade_failed','with':'green','why':'closed'");
  assert_told(played, "blue", "'kind':'duty','r':6");
  assert_sees(played, "races.red.hosts", "{'blue':100}");
}

static void a_gift_that_cannot_arrive_comes_back(void **state) {
  Played *played = *state;
  galaxy_orders(played, "red", "{'do':'send','to':'blue','r':7}");
  galaxy_orders(played, "green", "{'do':'expand','sector':'a2'}");
  galaxy_resolve(played, "0");
  assert_told(played, "red", "'kind':'gift_returned','r':7");
  assert_sees(played, "races.red.r", "106");
  assert_sees(played, "races.blue.r", "106");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      GALAXY_TEST(worked_income),
      cmocka_unit_test(worked_first_turns),
      GALAXY_TEST(worked_attack_on_a_fortified_capital),
      cmocka_unit_test(worked_victory),
      cmocka_unit_test(two_halves_play_on),
      GALAXY_TEST(research_carries_on_and_stops_at_level_five),
      GALAXY_TEST(a_late_wave_attacks_unless_it_is_peaceful),
      GALAXY_TEST(reach_is_measured_when_the_races_place_comes),
      GALAXY_TEST(trophies_are_the_lowest_levels_lacking),
      GALAXY_TEST(a_ceded_sector_needs_the_receivers_reach),
      GALAXY_TEST(trade_is_cut_to_the_limit_and_pays_duty),
      GALAXY_TEST(a_gift_that_cannot_arrive_comes_back),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
