// The value tree, its two encodings, and merge patches.
#include "../support/played.h"

#define BYTES(literal) ((Bytes){(const unsigned char *)(literal), sizeof(literal) - 1})

static Arena *arena;

static Value *random_value(Dice dice, int depth, bool in_map) {
  static const char *const words[] = {"a", "b", "10", "2", "", "Cœur-de-Fer", "\"\n", "🜲"};
  static const int64_t numbers[] = {0, -1, 127, -33, 255, 65536, INT64_MAX, INT64_MIN};
  switch (dice_below(dice, depth > 0 ? 8 : 5)) {
  case 0: return in_map ? value_bool(arena, false) : value_null(arena);
  case 1: return value_bool(arena, true);
  case 2: return value_int(arena, numbers[dice_below(dice, COUNT_OF(numbers))]);
  case 3: return value_real(arena, dice_below(dice, 1000) / 7.0);
  case 4: return value_text(arena, words[dice_below(dice, COUNT_OF(words))]);
  default: break;
  }
  bool keyed = dice_below(dice, 4);
  Value *parent = keyed ? value_map(arena) : value_list(arena);
  for (uint32_t left = dice_below(dice, 7); left > 0; left--) {
    Value *item = random_value(dice, depth - 1, keyed);
    if (keyed)
      value_set(parent, words[dice_below(dice, COUNT_OF(words))], item);
    else
      push(parent, item);
  }
  return parent;
}

static void both_encodings_give_back_what_they_took(void **unused) {
  (void)unused;
  Problem problem;
  for (uint64_t seed = 0; seed < 1000; seed++) {
    Value *value = random_value(dice_seeded(&(uint64_t){seed}), 4, false);
    assert_same(json_decode(arena, json_encode(arena, value, seed % 2), &problem), value);
    assert_same(pack_decode(arena, pack_encode(arena, value), &problem), value);
  }
}

static void a_difference_leads_from_one_value_to_the_other(void **unused) {
  (void)unused;
  for (uint64_t seed = 0; seed < 3000; seed++) {
    Dice dice = dice_seeded(&(uint64_t){seed});
    Value *before = random_value(dice, 3, true), *after = random_value(dice, 3, true);
    Value *patch = patch_diff(arena, before, after);
    assert_int_equal(patch == NULL, value_equal(before, after));
    assert_same(patch_apply(arena, value_copy(arena, before), patch), after);
  }
}

static void patches_merge_as_rfc_7386_says(void **unused) {
  (void)unused;
  static const char *const cases[][3] = {
      {"{'px':1,'at':'8'}", "{'px':null}", "{'at':'8'}"},
      {"{'order':[1,2]}", "{'order':[3]}", "{'order':[3]}"},
      {"{'zone':3}", "{'zone':{'owner':null,'stock':2}}", "{'zone':{'stock':2}}"},
      {"[1]", "{'turn':'r1'}", "{'turn':'r1'}"},
      {"{'turn':'r1'}", "[null]", "[null]"},
      {"{}", "{'gone':null}", "{}"},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++)
    assert_same(
        patch_apply(arena, quoted(arena, "%s", cases[i][0]), quoted(arena, "%s", cases[i][1])),
        quoted(arena, "%s", cases[i][2]));
}

typedef struct {
  Bytes bytes;
  const char *cause;
} Bad;

static void assert_refused(Value *(*decode)(Arena *, Bytes, Problem *), Bad bad) {
  Problem problem;
  assert_null(decode(arena, bad.bytes, &problem));
  assert_string_equal(problem.code, "invalid");
  if (!strstr(problem.detail, bad.cause)) fail_msg("no \"%s\" in: %s", bad.cause, problem.detail);
}

static void bad_json_is_refused_with_its_cause(void **unused) {
  (void)unused;
  const Bad cases[] = {
      {BYTES(""), "malformed"},
      {BYTES("{\"a\":1,\n\"a\":2}"), "line 2"},
      {BYTES("{\"a\":1,\"a\":2}"), "duplicate"},
      {BYTES("\"\\u0000\""), "NUL"},
      {BYTES("{\"\\u0000\":1}"), "NUL"},
      {BYTES("\"a\0\""), "NUL"},
      {BYTES("\"\xE9\""), "UTF-8"},
      {BYTES("\"\\ud800\""), "Unicode"},
      {BYTES("99999999999999999999"), "too big"},
      {BYTES("1e999"), "overflow"},
      {BYTES("{} {}"), "end of file"},
      {BYTES("[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]"), "nests"},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) assert_refused(json_decode, cases[i]);
}

static void bad_messagepack_is_refused_with_its_cause(void **unused) {
  (void)unused;
  const Bad cases[] = {
      {BYTES(""), "whole value"},
      {BYTES("\xDD\xFF\xFF\xFF\xFF"), "whole value"},
      {BYTES("\xDF\x7F\xFF\xFF\xFF\x01"), "whole value"},
      {BYTES("\xDB\xFF\xFF"), "whole value"},
      {BYTES("\x01\x01"), "whole value"},
      {BYTES("\xC1"), "unknown tag"},
      {BYTES("\x82\xA1x\x01\xA1x\x02"), "duplicate"},
      {BYTES("\x81\x01\x01"), "key"},
      {BYTES("\xA1\x00"), "NUL"},
      {BYTES("\xA3\xED\xA0\x80"), "UTF-8"},
      {BYTES("\xC4\x01x"), "binary"},
      {BYTES("\xCF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"), "too large"},
      {BYTES("\xCA\x7F\xC0\x00\x00"), "finite"},
      {BYTES("\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91"
             "\x91\x91\x91\x90"),
       "nesting"},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) assert_refused(pack_decode, cases[i]);
  Value *large = value_map(arena);
  for (int i = 0; i < 100; i++) put_int(large, arena_format(arena, "%d", i % 99), i);
  assert_refused(pack_decode, (Bad){pack_encode(arena, large), "duplicate"});
}

static void text_is_never_cut_inside_a_character(void **unused) {
  (void)unused;
  char buffer[4];
  text_set(buffer, sizeof buffer, "éé");
  assert_string_equal(buffer, "é");
  Problem problem;
  problem_set(&problem, PROBLEM_INVALID, "%.3s", "éé");
  assert_string_equal(problem.detail, "é");
}

static void an_instant_needs_a_real_date_and_an_offset(void **unused) {
  (void)unused;
  int64_t wall_ms;
  assert_true(text_instant("1970-01-02T01:00+01:00", &wall_ms));
  assert_int_equal(wall_ms, 86400000);
  assert_true(text_instant("1970-01-01T00:00:07Z", &wall_ms));
  assert_int_equal(wall_ms, 7000);
  assert_false(text_instant("2027-02-30T09:00Z", &wall_ms));
  assert_false(text_instant("2027-03-13T09:00", &wall_ms));
}

int main(void) {
  arena = arena_new();
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(both_encodings_give_back_what_they_took),
      cmocka_unit_test(a_difference_leads_from_one_value_to_the_other),
      cmocka_unit_test(patches_merge_as_rfc_7386_says),
      cmocka_unit_test(bad_json_is_refused_with_its_cause),
      cmocka_unit_test(bad_messagepack_is_refused_with_its_cause),
      cmocka_unit_test(text_is_never_cut_inside_a_character),
      cmocka_unit_test(an_instant_needs_a_real_date_and_an_offset),
  };
  int failed = cmocka_run_group_tests(tests, NULL, NULL);
  arena_free(arena);
  return failed;
}
