// G6 Each operation is tried twice on the same galaxy: it fails, and then it succeeds.
#include "../support/galaxy.h"

typedef struct {
  const char *operation, *aim; // red's, for 2 R
  const char *needs, *red, *blue;
  const char *later_luck;
  const char *path, *on_failure, *on_success; // in the referee's view; NULL if absent
} Trial;

#define ON_BLUE ",'target':'blue'"
#define ON_A2 ",'sector':'a2'"

// Blue has Stealth, so red's chance is 1 in 3 unless it has Stealth too. Left alone, red ends the
// turn with 104 R and blue with 108.
static const Trial trials[] = {
    {"recon", ON_BLUE, .blue = "{'do':'fortify','sector':'b2'}",
     .path = "races.red.intelligence.blue",
     .on_success = "{'turn':1,'r':96,'fortified':['b2'],'technologies':{'growth':0,'combat':0,"
                   "'economy':0,'research':0,'espionage':1,'mobility':0}}"},
    {"subversion", ON_A2, .red = ",{'do':'expand','sector':'a2'}", .later_luck = ",0.99",
     "sectors.a2.owner", "'blue'", "'red'"},
    {"piracy", ON_A2, .path = "races.red.r", "104", "106"},
    {"piracy", ON_A2, .red = ",{'do':'open_border','to':'blue'}",
     .blue = "{'do':'trade','with':'red','r':20}", .path = "races.blue.r", "116", "112"},
    {"tech_theft", ON_BLUE, .path = "races.red.traits.espionage", "1", "2"},
    {"sabotage", ON_BLUE ",'sector':'a1'", .blue = "{'do':'expand','sector':'a1'}",
     .later_luck = ",0", "sectors.a1.owner", "'blue'", "'red'"},
    {"smuggling", ON_BLUE, .red = ",{'do':'trade','with':'blue','r':6}", .path = "races.red.r",
     "104", "110"},
    {"smuggling", ON_BLUE, .red = ",{'do':'trade','with':'blue','r':6}",
     .blue = "{'do':'open_border','to':'red','duty':50}", .path = "races.blue.r", "111", "108"},
    {"uprising", ON_A2, "espionage", .path = "sectors.a2",
     "{'q':2,'r':0,'owner':'blue','defence':1}", "{'q':2,'r':0,'independent':true,'defence':1}"},
    {"surprise_attack", ",'sector':'a5'", "mobility", ",{'do':'expand','sector':'a5'}",
     .path = "sectors.a5.owner", NULL, "'red'"},
    {"surprise_attack", ",'sector':'a5'", "mobility", ",{'do':'expand','sector':'a5'}",
     .path = "races.red.r", "104", "102"},
    {"blockade", ON_BLUE, "economy", .path = "races.blue.r", "108", "105"},
    {"iron_curtain", "", "combat", .blue = "{'do':'expand','sector':'a1'}", .later_luck = ",0",
     "sectors.a1.owner", "'blue'", "'red'"},
    {"iron_curtain", "", "combat", ",{'do':'expand','sector':'b0'}", .path = "sectors.b0.owner",
     "'red'", NULL},
    {"crisis", ON_BLUE, "growth",
     .blue = "{'do':'expand','sector':'b3'},{'do':'expand','sector':'a4'}",
     .path = "sectors.a4.owner", "'blue'", NULL},
    {"crisis", ON_BLUE, "growth", .blue = "{'do':'expand','sector':'a4'}", .path = "races.blue.r",
     "106", "104"},
    {"secret_lab", ON_A2 ",'trait':'combat'", .path = "races.red.research.combat", "0", "2"},
    {"secret_lab", ON_A2 ",'trait':'combat'", .path = "races.blue.r", "108", "106"},
};

static const char *or_nothing(const char *text) {
  return text ? text : "";
}

static void try(const Trial *trial, bool succeeds) {
  void *state;
  galaxy_set_up(&state);
  Played *played = state;
  Arena *arena = played->arena;
  galaxy_teach(played, "blue", "'espionage':1");
  const char *orders = arena_format(arena, "{'do':'spy','operation':'%s','r':2%s}%s",
                                    trial->operation, trial->aim, or_nothing(trial->red));
  if (trial->needs) {
    assert_refusal(played, "needs_level", "{'type':'orders','race':'red','orders':[%s]}", orders);
    galaxy_teach(played, "red", arena_format(arena, "'%s':1", trial->needs));
  }
  galaxy_orders(played, "red", orders);
  galaxy_orders(played, "blue", or_nothing(trial->blue));
  galaxy_resolve(played, arena_format(arena, "%s%s", succeeds ? "0.33" : "0.5",
                                      or_nothing(trial->later_luck)));
  const char *wanted = succeeds ? trial->on_success : trial->on_failure;
  const Value *got = played_see(played, trial->path);
  if (wanted ? !value_equal(got, quoted(arena, "%s", wanted)) : got != NULL)
    fail_msg("%s, %s: %s is %s", trial->operation, succeeds ? "won" : "lost", trial->path,
             got ? (const char *)json_encode(arena, got, false).data : "absent");
  const Value *own = galaxy_line(played, "red", "'kind':'operation'");
  assert_int_equal(get_bool(own, "success", !succeeds), succeeds);
  const char *caught = arena_format(arena, "'by':'red','operation':'%s'", trial->operation);
  assert_int_equal(galaxy_line(played, "blue", caught) != NULL, !succeeds && get(own, "target"));
  galaxy_tear_down(&state);
}

static void each_operation_fails_and_succeeds(void **unused) {
  (void)unused;
  for (size_t i = 0; i < COUNT_OF(trials); i++) {
    try(&trials[i], false);
    try(&trials[i], true);
  }
}

static void worked_counter_espionage(void **state) {
  Played *played = *state;
  galaxy_teach(played, "red", "'espionage':1");
  galaxy_orders(played, "red", "{'do':'spy','operation':'recon','r':6,'target':'blue'}");
  galaxy_orders(played, "blue", "{'do':'counter_espionage','r':4}");
  galaxy_resolve(played, "0.667");
  const Value *line = galaxy_line(played, "blue", "'strength':6,'defence':3,'level':1,'counter':2");
  assert_true(get_real(line, "chance", 0) == 2.0 / 3);
}

static void income_is_diverted_once_and_blockades_stack(void **state) {
  Played *played = *state;
  const char *blockade = "{'do':'spy','operation':'blockade','r':2,'target':'blue'}";
  galaxy_teach(played, "green", "'economy':1,'mobility':1");
  galaxy_teach(played, "red", "'mobility':1");
  galaxy_orders(played, "red", "{'do':'spy','operation':'piracy','r':2,'sector':'a3'}");
  galaxy_orders(played, "green",
                arena_format(played->arena,
                             "{'do':'spy','operation':'piracy','r':2,'sector':'a3'},%s,%s",
                             blockade, blockade));
  galaxy_resolve(played, "0,0,0,0");
  assert_told(played, "red", "'kind':'loot','r':4");
  assert_told(played, "green", "'operation':'piracy','in_vain':true");
  assert_told(played, "blue", "'kind':'income_lost','operation':'blockade','r':-4");
  assert_sees(played, "races.blue.r", "100");
}

static void subversion_stacks_helps_everyone_and_needs_no_draw_at_zero(void **state) {
  Played *played = *state;
  const char *subvert = "{'do':'spy','operation':'subversion','r':2,'sector':'a2'}";
  galaxy_orders(played, "blue", "{'do':'fortify','sector':'a2'}");
  galaxy_orders(played, "red", arena_format(played->arena, "%s,%s", subvert, subvert));
  galaxy_orders(played, "green", "{'do':'expand','sector':'a2'},{'do':'expand','sector':'b2'}");
  galaxy_resolve(played, "0,0,0.25");
  assert_null(
      get(galaxy_line(played, "green", "'sector':'a2','defence':0,'success':true"), "draw"));
  assert_told(played, "green", "'sector':'b2','draw':0.25");
  assert_told(played, "blue", "'sector':'a2','fortified':1,'subversion':2");
}

static void a_risen_sector_keeps_its_former_owners_combat_and_gives_no_trophy(void **state) {
  Played *played = *state;
  galaxy_teach(played, "red", "'espionage':1");
  galaxy_teach(played, "blue", "'combat':2");
  galaxy_orders(played, "blue", "{'do':'fortify','sector':'a2'}");
  galaxy_orders(played, "red", "{'do':'spy','operation':'uprising','r':2,'sector':'a2'}");
  galaxy_orders(
      played, "green",
      "{'do':'spy','operation':'piracy','r':6,'sector':'a2'},{'do':'expand','sector':'a2'}");
  galaxy_resolve(played, "0,0.24");
  assert_told(played, "green", "'kind':'operation_off','r':6");
  assert_told(played, "green", "'kind':'attack','defence':3,'success':true");
  assert_not_told(played, "green", "'kind':'trophy'");
}

static void a_surprise_attack_is_rolled_against_the_owner(void **state) {
  Played *played = *state;
  galaxy_teach(played, "red", "'mobility':1");
  galaxy_give(played, "a5", "green");
  galaxy_orders(played, "green", "{'do':'counter_espionage','r':4}");
  galaxy_orders(played, "red",
                "{'do':'expand','sector':'a5','waves':2},"
                "{'do':'spy','operation':'surprise_attack','r':2,'sector':'a5'}");
  galaxy_resolve(played, "0.25");
  assert_told(played, "green", "'kind':'spy_caught','by':'red','defence':3");
  assert_told(played, "red", "'why':'surprise_failed','r':8");
  assert_refusal(played, "out_of_reach",
                 "{'type':'orders','race':'red','orders':"
                 "[{'do':'spy','operation':'surprise_attack','r':2,'sector':'a6'}]}");
}

static void an_attacker_is_not_told_what_hindered_it(void **state) {
  Played *played = *state;
  galaxy_teach(played, "green", "'combat':1");
  galaxy_orders(played, "red",
                "{'do':'spy','operation':'sabotage','r':2,'target':'blue','sector':'a1'}");
  galaxy_orders(played, "green", "{'do':'spy','operation':'iron_curtain','r':2}");
  galaxy_orders(played, "blue", "{'do':'expand','sector':'a1'},{'do':'expand','sector':'b1'}");
  galaxy_resolve(played, "0,0");
  assert_told(played, "blue", "'sector':'a1','strength':0,'short':1,'sabotage':0");
  assert_null(get(galaxy_line(played, "blue", "'sector':'b1','success':false"), "curtain"));
  assert_told(played, "green", "'kind':'defence','curtain':true");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_operation_fails_and_succeeds),
      GALAXY_TEST(an_attacker_is_not_told_what_hindered_it),
      GALAXY_TEST(worked_counter_espionage),
      GALAXY_TEST(income_is_diverted_once_and_blockades_stack),
      GALAXY_TEST(subversion_stacks_helps_everyone_and_needs_no_draw_at_zero),
      GALAXY_TEST(a_risen_sector_keeps_its_former_owners_combat_and_gives_no_trophy),
      GALAXY_TEST(a_surprise_attack_is_rolled_against_the_owner),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
