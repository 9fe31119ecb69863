// Named paces (V16): sets of settings that go well together.
#include "tools.h"

enum { BRISK, STEADY, BY_HAND };
static const char *const pace_names[] = {"brisk", "steady", "by_hand", NULL};
static const struct {
  int64_t round_minutes, turn_s, battle_minutes, wait_minutes;
  bool sheets_close;
} paces[] = {[BRISK] = {10, 60, 135, 20, true}, [STEADY] = {30, 120, 135, 40}, [BY_HAND] = {0}};

const Field pace_fields[] = {
    THE_FILE,
    {"pace", FIELD_CHOICE, "Which (brisk).", .optional = true, .choices = pace_names},
    {0}};

static Value *pace_settings(Arena *arena, int pace) {
  Value *settings = value_map(arena);
  put_int(settings, "round_every_s", paces[pace].round_minutes * 60);
  put_int(settings, "turn_s", paces[pace].turn_s);
  put_int(settings, "battle_s", paces[pace].battle_minutes * 60);
  put_int(settings, "wait_s", paces[pace].wait_minutes * 60);
  put_bool(settings, "sheets_close", paces[pace].sheets_close);
  return settings;
}

Value *list_paces(Arena *arena, const Value *input, Dice dice, Problem *problem) {
  (void)input, (void)dice, (void)problem;
  Value *answer = value_map(arena), *list = put_list(answer, "paces");
  for (int pace = 0; pace_names[pace]; pace++) {
    Value *entry = push_map(list);
    put_text(entry, "id", pace_names[pace]);
    put(entry, "settings", pace_settings(arena, pace));
  }
  return answer;
}

Value *file_with(Arena *arena, const Value *file, const Value *settings) {
  Value *patch = value_map(arena);
  if (value_count(settings)) put(patch, "settings", value_copy(arena, settings));
  return patch_apply(arena, value_copy(arena, file), patch);
}

Value *set_pace(Arena *arena, const Value *input, Dice dice, Problem *problem) {
  (void)dice;
  if (get(get(get(input, "file"), "settings"), "season")) {
    problem_fault(problem, "file.settings.season", "season_pace",
                  "A season's deadlines set its pace.");
    return NULL;
  }
  int pace = get(input, "pace") ? text_index(pace_names, get_text(input, "pace")) : BRISK;
  Value *answer = value_map(arena);
  put(answer, "file", file_with(arena, get(input, "file"), pace_settings(arena, pace)));
  return answer;
}
