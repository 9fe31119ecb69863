// What a preview tells of a list of orders, on the board of support/forum.h.
#include "../support/forum.h"

// As a's own preview has it, whether the list is refused or not. The GM's must be the same.
static const Value *plan_of(Table *table, const char *orders) {
  Played *played = &table->played;
  const Value *command =
      quoted(played->arena, "{'type':'orders','player':'a','orders':[%s]}", orders);
  const Viewer askers[] = {{ROLE_PLAYER, "a"}, {ROLE_REFEREE, "gm"}};
  const Value *plans[2];
  for (int i = 0; i < 2; i++) {
    const Value *preview = played_preview(played, askers[i], command);
    plans[i] = get(preview ? value_at(get(preview, "events"), 0) : played->problem.more, "plan");
    assert_non_null(plans[i]);
  }
  assert_true(value_equal(plans[0], plans[1]));
  return plans[0];
}

#define PLANS(orders, path, wanted)                                                                \
  table_expect(*state, plan_of(*state, orders), path, wanted, __LINE__)
#define AIM(system) "{'do':'activate','system':'" system "'}"

static void fleets_are_offered_from_what_earlier_orders_leave(void **state) {
  FLEET("A", "a", "'carrier':1,'cruiser':2,'fighter':2,'mine':1");
  REACH("movement");
  PLANS(AIM("m"), "lines.0.sources",
        "[{'from':'A','units':{'carrier':1,'cruiser':2,'fighter':2}}]");
  PLANS(AIM("n"), "lines.0.sources", "[{'from':'A','units':{'cruiser':2}}]");
  PLANS(AIM("o"), "lines.0.sources", "[]");
  const char *second = FLY("A", "m", "'cruiser':1", "") "," AIM("n");
  PLANS(second, "lines.1.sources", "[{'from':'A','units':{'cruiser':1}}]");
  PLANS(second, "used.transfer.systems", "['m','n']");
  PLANS(AIM("A") "," AIM("m"), "lines.1.sources", "[]");
}

static void a_refused_list_has_its_plan_and_a_stored_one_has_none(void **state) {
  FLEET("A", "a", "'carrier':1,'cruiser':1");
  REACH("movement");
  const char *refused = FLY("A", "n", "'carrier':1", "") "," AIM("m");
  PLANS(refused, "lines.0.fleets.0.most.units", "{'cruiser':1}");
  PLANS(refused, "lines.1.cautions", "[{'code':'still'}]");
  ORDER("a", AIM("m"));
  TOLD("orders_sent", 0, "plan", NULL);
}

static void loads_and_landings_share_what_there_is(void **state) {
  GM("{'type':'set_units','system':'A','player':'a','units':{'carrier':1,'dreadnought':2},"
     "'damaged':{'dreadnought':2}}");
  PLANET("m2", "b", "'infantry':1");
  REACH("movement");
  const char *orders =
      "{'do':'activate','system':'m','fleets':[{'from':'A','units':{'carrier':1,'dreadnought':1},"
      "'load':[{'planet':'pa','units':{'infantry':3}}]}],"
      "'land':[{'planet':'m1','units':{'infantry':1}}]}";
  PLANS(orders, "lines.0.fleets.0.stops", "[{'planet':'pa','units':{'infantry':4}}]");
  PLANS(orders, "lines.0.fleets.0.tallies.0.n", "3");
  PLANS(orders, "lines.0.fleets.0.forced", "{'dreadnought':1}");
  PLANS(orders, "lines.0.arrivals.0.planets",
        "[{'planet':'m1','land':{'units':{'infantry':3}}},"
        "{'planet':'m2','land':{'units':{'infantry':2}},'bombard':{'dreadnought':1}}]");
}

static void a_face_down_system_keeps_its_planets(void **state) {
  FLEET("A", "a", "'carrier':1,'infantry':2");
  REACH("movement");
  const char *orders = FLY("A", "x", "'carrier':1,'infantry':2", "");
  PLANS(orders, "lines.0.arrivals",
        "[{'system':'x','planets':[{'land':{'units':{'infantry':2}}}]}]");
  PLANS(orders, "lines.0.cautions", "[{'code':'aboard'}]");
}

static void a_battle_counts_the_token_and_no_order_of_the_enemy(void **state) {
  FLEET("A", "a", "'cruiser':6");
  FLEET("m", "b", "'destroyer':1");
  PICK("war", "trade", "leadership");
  ORDER("a", "{'do':'ready','system':'m'}");
  REACH("movement");
  ORDER("b", "{'do':'losses','order':['flagship']}");
  const char *orders = FLY("A", "m", "'cruiser':6", "") ",{'do':'losses','order':['cruiser']}";
  PLANS(orders, "lines.0.cautions", "[{'code':'crowded','n':2,'limit':4}]");
  PLANS(orders, "lines.0.arrivals.0.battles.0.request.attacker.modifier", "1");
  PLANS(orders, "lines.0.arrivals.0.battles.0.request.attacker.order.0", "'cruiser'");
  PLANS(orders, "lines.0.arrivals.0.battles.0.request.defender.order.0", "'armour'");
}

static void what_an_earlier_order_pays_with_is_gone(void **state) {
  PLANET("m1", "a", "'dock':1");
  PICK("production", "trade", "leadership");
  REACH("production");
  const char *orders =
      "{'do':'build','system':'A','units':{'cruiser':2,'infantry':1},'strategy':true,"
      "'pay':['pa']},{'do':'build','system':'m','units':{'infantry':1}}";
  PLANS(orders, "lines.0.price", "3");
  PLANS(orders, "lines.0.tallies.0", "{'of':'made','n':3,'room':8}");
  PLANS(orders, "lines.1.planets", "{'m1':2}");
  PLANS(orders, "used", "{'build':{'systems':['A','m']},'free_dock':{'all':true}}");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      TABLE_TEST(fleets_are_offered_from_what_earlier_orders_leave),
      TABLE_TEST(a_refused_list_has_its_plan_and_a_stored_one_has_none),
      TABLE_TEST(loads_and_landings_share_what_there_is),
      TABLE_TEST(a_face_down_system_keeps_its_planets),
      TABLE_TEST(a_battle_counts_the_token_and_no_order_of_the_enemy),
      TABLE_TEST(what_an_earlier_order_pays_with_is_gone),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
