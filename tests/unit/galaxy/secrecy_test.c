// Two games that differ only in a secret give the same bytes to everyone who may not know it.
#include "../support/galaxy.h"

static Value *answer_to(Played *played, Viewer viewer, const char *orders) {
  Value *command = quoted(played->arena, "{'type':'orders','race':'blue','orders':[%s]}", orders);
  Value *preview = played_preview(played, viewer, command);
  if (preview) return preview;
  assert_false(played_send(played, viewer, command));
  return problem_document(played->arena, &played->problem);
}

static Bytes all_that_is_told(Played *played, Viewer viewer) {
  Value *told = value_list(played->arena);
  push(told, state_view(played->arena, played->state, 0, viewer));
  push(told, played_ask(played, viewer, "log", "{}"));
  push(told, played_ask(played, viewer, "timelapse", "{'frames':2}"));
  push(told, answer_to(played, viewer,
                       "{'do':'expand','sector':'a1'},{'do':'expand','sector':'b1'},"
                       "{'do':'spy','operation':'recon','r':4,'target':'red'}"));
  push(told,
       answer_to(played, viewer, "{'do':'expand','sector':'a1'},{'do':'expand','sector':'a0'}"));
  assert_int_equal(value_count(told), 5);
  return pack_encode(played->arena, told);
}

static bool alike(Played twins[2], Viewer viewer) {
  return bytes_equal(all_that_is_told(&twins[0], viewer), all_that_is_told(&twins[1], viewer));
}

static void only_red_can_tell(Played twins[2]) {
  assert_true(alike(twins, (Viewer){0}));
  assert_true(alike(twins, galaxy_player("blue")));
  assert_false(alike(twins, galaxy_player("red")));
}

static void sealed_orders_and_what_they_buy_stay_secret(void **unused) {
  (void)unused;
  Played twins[] = {galaxy_small(), galaxy_small()};
  Picture *before = picture_take(twins[0].state, 0);
  galaxy_orders(&twins[0], "red",
                "{'do':'fortify','sector':'a1'},{'do':'research','trait':'combat','r':40},"
                "{'do':'counter_espionage','r':8},{'do':'open_border','to':'green','duty':5},"
                "{'do':'send','to':'green','r':3},{'do':'expand','sector':'b1'},"
                "{'do':'spy','operation':'recon','r':2,'target':'blue'}");
  Picture *after = picture_take(twins[0].state, 0);
  assert_null(picture_patch(twins[0].arena, before, after, (Viewer){0}));
  assert_null(picture_patch(twins[0].arena, before, after, galaxy_player("blue")));
  only_red_can_tell(twins);
  galaxy_orders(&twins[1], "red", ""); // the report names those who sent nothing
  for (int i = 0; i < 2; i++) galaxy_resolve(&twins[i], "0,0.99");
  only_red_can_tell(twins);
  picture_release(before);
  picture_release(after);
  for (int i = 0; i < 2; i++) played_free(&twins[i]);
}

static void a_talent_and_the_game_masters_gifts_stay_secret(void **unused) {
  (void)unused;
  Played twins[] = {galaxy_small(), galaxy_small()};
  played_do(
      twins,
      "{'type':'create_race','race':'red','name':'red','colour':'#e6553f','talent':'combat'}");
  played_do(twins, "{'type':'adjust','race':'red','by':5,'reason':'A prize'}");
  played_do(twins, "{'type':'set_sector','sector':'a1','fortified':true,'reason':'A prize'}");
  galaxy_teach(twins, "red", "'espionage':2");
  only_red_can_tell(twins);
  for (int i = 0; i < 2; i++) played_free(&twins[i]);
}

// In one game red spies on blue, before blue's own place; in the other green does, after it, with
// another stake and another draw.
static void a_successful_spy_is_anonymous(void **unused) {
  (void)unused;
  static const char *const operations[] = {"'recon','target':'blue'",
                                           "'subversion','sector':'a2'",
                                           "'piracy','sector':'a2'",
                                           "'tech_theft','target':'blue'",
                                           "'smuggling','target':'blue'",
                                           "'uprising','sector':'b2'",
                                           "'blockade','target':'blue'",
                                           "'crisis','target':'blue'",
                                           "'secret_lab','sector':'a2','trait':'combat'",
                                           "'surprise_attack','sector':'a3'"};
  for (size_t i = 0; i < COUNT_OF(operations); i++) {
    Played twins[] = {galaxy_small(), galaxy_small()};
    for (int twin = 0; twin < 2; twin++) {
      Played *played = &twins[twin];
      const char *spy = twin ? "green" : "red";
      galaxy_teach(played, spy, "'growth':1,'economy':1,'espionage':1,'mobility':1");
      galaxy_teach(played, "blue", "'combat':1");
      galaxy_orders(played, twin ? "red" : "green", "");
      galaxy_orders(played, "blue",
                    "{'do':'expand','sector':'a4'},{'do':'spy','operation':'iron_curtain','r':2}");
      galaxy_orders(
          played, spy,
          arena_format(played->arena,
                       "{'do':'spy','r':%d,'operation':%s},{'do':'trade','with':'blue','r':2}",
                       2 + 4 * twin, operations[i]));
      galaxy_resolve(played, twin ? "0.9,0.2" : "0.1,0.9");
      assert_told(played, spy, "'kind':'operation','success':true");
    }
    assert_true(alike(twins, (Viewer){0}));
    assert_true(alike(twins, galaxy_player("blue")));
    for (int twin = 0; twin < 2; twin++) played_free(&twins[twin]);
  }
}

static void disclosure_shows_everything_after_the_end(void **state) {
  Played *played = *state;
  galaxy_resolve(played, "");
  played_do(played, "{'type':'finish','winner':'blue'}");
  assert_null(galaxy_last(played, (Viewer){0}, "private_report"));
  played_do(played, "{'type':'disclose'}");
  assert_non_null(galaxy_last(played, (Viewer){0}, "private_report"));
  assert_same(get(state_view(played->arena, played->state, 0, (Viewer){0}), "races"),
              played_see(played, "races"));
  assert_sees(played, "races.red.r", "106");
}

static void the_order_of_two_uprisings_names_no_spy(void **state) {
  (void)state;
  static const char *const uprisings[] = {
      "{'do':'spy','operation':'uprising','r':2,'sector':'a2'}",
      "{'do':'spy','operation':'uprising','r':2,'sector':'b2'}"};
  Played twins[] = {galaxy_small(), galaxy_small()};
  for (int twin = 0; twin < 2; twin++) {
    galaxy_teach(&twins[twin], "red", "'espionage':1,'mobility':1");
    galaxy_teach(&twins[twin], "green", "'espionage':1");
    galaxy_orders(&twins[twin], "red", uprisings[twin]);
    galaxy_orders(&twins[twin], "green", uprisings[!twin]);
    galaxy_resolve(&twins[twin], "0,0");
    assert_int_equal(
        value_count(get(galaxy_last(&twins[twin], a_referee, "turn_resolved"), "changes")), 2);
  }
  assert_true(alike(twins, (Viewer){0}));
  assert_true(alike(twins, galaxy_player("blue")));
  for (int twin = 0; twin < 2; twin++) played_free(&twins[twin]);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(sealed_orders_and_what_they_buy_stay_secret),
      cmocka_unit_test(a_talent_and_the_game_masters_gifts_stay_secret),
      cmocka_unit_test(a_successful_spy_is_anonymous),
      GALAXY_TEST(disclosure_shows_everything_after_the_end),
      cmocka_unit_test(the_order_of_two_uprisings_names_no_spy),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
