// The forum variant keeps orders and hidden things secret.
#include <stdlib.h>

#include "../../../server/rules/twilight/forum/forum.h"
#include "../support/forum.h"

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
      TABLE_TEST(orders_and_hidden_things_are_secret_byte_for_byte),
      TABLE_TEST(the_order_of_a_views_keys_tells_of_no_hidden_item),
      TABLE_TEST(naming_a_hidden_thing_is_refused_like_naming_nothing),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
