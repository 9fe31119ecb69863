#include "../support/played.h"

#include "../../../server/rules/common/hex.h"
#include "../../../server/rules/common/slots.h"

typedef struct {
  char id[4];
  int level, friend;
} Thing;

typedef struct {
  Thing things[3];
  int thing_count, stock[2];
} Toy;

static const Slot thing_slots[] = {SLOT(Thing, id, TEXT),
                                   SLOT(Thing, level, NUMBER, .max = 3),
                                   SLOT(Thing, friend, REFERENCE),
                                   {0}};
static const Slot toy_slots[] = {
    SLOT(Toy, things, ARRAY, COUNTED_BY(Toy, thing_count), ITEM(Thing, PART, .slots = thing_slots)),
    SLOT(Toy, stock, ARRAY, ITEM(int, NUMBER)),
    {0}};

static const char *toy_id(const void *toy, int kind, int index) {
  (void)kind;
  return ((const Toy *)toy)->things[index].id;
}

static int toy_index(const void *toy, int kind, const char *id) {
  for (int index = 0; index < ((const Toy *)toy)->thing_count; index++)
    if (text_is(toy_id(toy, kind, index), id)) return index;
  return NONE;
}

static void what_is_saved_loads_and_nothing_else_does(void **unused) {
  (void)unused;
  Toy toy = {{{"a", 0, NONE}, {"b", 2, 0}}, 2, {0, -7}}, loaded = {0};
  Saving saving = {arena_new(), &toy, toy_id, toy_index};
  Value *saved = slots_save(&saving, toy_slots, &toy, NULL);
  assert_same(saved, quoted(saving.arena, "{'things':{'n':2,'0':{'id':'a'},"
                                          "'1':{'id':'b','level':2,'friend':'a'}},"
                                          "'stock':{'1':-7}}"));
  saving.game = &loaded;
  assert_true(slots_load(&saving, toy_slots, &loaded, saved));
  assert_memory_equal(&loaded, &toy, sizeof toy);
  static const char *const damage[] = {"{'n':4}", "{'0':{'level':4}}", "{'0':{'id':'long'}}",
                                       "{'1':{'friend':'c'}}", "{'0':[]}"};
  for (size_t i = 0; i < COUNT_OF(damage); i++) {
    const Value *patch = quoted(saving.arena, "{'things':%s}", damage[i]);
    const Value *damaged = patch_apply(saving.arena, value_copy(saving.arena, saved), patch);
    assert_false(slots_load(&saving, toy_slots, &loaded, damaged));
  }
  arena_free(saving.arena);
}

static void a_ring_goes_round_by_neighbours(void **unused) {
  (void)unused;
  for (int radius = 1; radius <= 4; radius++)
    for (int place = 0, count = HEX_SIDES * radius; place < count; place++) {
      Hex hex = hex_on_ring(radius, place);
      assert_int_equal(hex_distance(hex, (Hex){0}), radius);
      assert_int_equal(hex_distance(hex, hex_on_ring(radius, (place + 1) % count)), 1);
      assert_int_equal(hex_distance(hex, hex_neighbour(hex, place % HEX_SIDES)), 1);
    }
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(what_is_saved_loads_and_nothing_else_does),
                                     cmocka_unit_test(a_ring_goes_round_by_neighbours)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
