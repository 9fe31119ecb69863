// A roster, as a spreadsheet saved it. What is read from one is valid text, and fit for a file.
#include "../../server/rules/vega/roster.h"

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Arena *arena = arena_new();
  Problem problem;
  Value *choices = value_map(arena);
  if (size % 2) {
    put_int(choices, "default_points", 1);
    push_text(put_list(choices, "deal"), "Red");
  }
  roster_columns(arena, (Bytes){data, size}, choices, &problem);
  Value *roster = roster_read(arena, (Bytes){data, size}, choices, &problem);
  if (roster) {
    REQUIRE(json_decode(arena, json_encode(arena, roster, false), &problem));
    Value *faults = value_list(arena);
    fields_check(ruleset_named("vega")->file, roster, "", (Lookup){0}, faults);
    FOR_EACH (fault, faults) {
      const char *place = get_text(fault->value, "place");
      REQUIRE(!strstr(place, "armies[") && !strstr(place, "alliances["));
    }
  } else {
    require_clear_refusal(&problem);
    REQUIRE(unpack(arena, pack_encode(arena, problem_document(arena, &problem))));
  }
  arena_free(arena);
  return 0;
}
