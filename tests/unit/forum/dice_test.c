// The forum variant's dice stay with their contests through corrections.
#include <stdlib.h>

#include "../../../server/rules/twilight/forum/forum.h"
#include "../support/forum.h"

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

int main(void) {
  const struct CMUnitTest tests[] = {
      TABLE_TEST(a_report_keeps_its_dice_through_a_correction_and_later_turns),
      TABLE_TEST(each_contest_keeps_its_dice_when_a_correction_adds_or_removes_rolls),
      TABLE_TEST(a_ship_added_by_a_correction_leaves_the_others_their_dice),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
