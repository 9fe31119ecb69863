// Whatever is done to the clock and the history, each entry is given once, waits, or was dropped.
#include "../support/played.h"

enum { SEEDS = 10, STEPS = 50, MINUTE_MS = 60000 };

static void catch_up(Played *played) {
  for (Value *due; (due = state_due(played->arena, played->state, played->wall_ms));)
    assert_true(played_send(played, (Viewer){ROLE_SYSTEM}, due));
}

static int64_t now_ms(const Played *played) {
  return state_now_ms(played->state, played->wall_ms);
}

// A gift whose reason is the id that its entry will have.
static Value *change(Played *played, Dice dice, bool drops) {
  Arena *arena = played->arena;
  Value *command = quoted(arena,
                          "{'type':'timetable','add':[{'command':"
                          "{'type':'adjust','alliance':'red','by':1,'reason':'%zu-1'}}]}",
                          played->count);
  Value *entry = value_at(get(command, "add"), 0);
  int ahead = 1 + (int)dice_below(dice, 30), minute = (int)(played->wall_ms / MINUTE_MS) + ahead;
  if (dice_below(dice, 2))
    put_int(entry, "at_ms", now_ms(played) + (int64_t)ahead * MINUTE_MS);
  else
    put_text(entry, "at", arena_format(arena, "1970-01-01T%02d:%02dZ", minute / 60, minute % 60));
  const Value *old = drops ? value_at(played_see(played, "timetable"), 0) : NULL;
  if (old) push(put_list(command, "drop"), get(old, "id"));
  return command;
}

static Value *any_command(Played *played, Dice dice) {
  Arena *arena = played->arena;
  long long at_ms = dice_below(dice, (uint32_t)now_ms(played) + 1);
  switch (dice_below(dice, 10)) {
  case 0: return quoted(arena, "{'type':'start'}");
  case 1: return quoted(arena, "{'type':'pause'}");
  case 2: return quoted(arena, "{'type':'advance','seconds':%u}", dice_below(dice, 2400));
  case 3:
    return quoted(arena, "{'type':'skip','from_ms':%lld,'to_ms':%lld,'reason':'x'}", at_ms / 2,
                  at_ms);
  case 4:
    return quoted(arena,
                  "{'type':'insert','at_ms':%lld,'reason':'x','command':"
                  "{'type':'advance','seconds':900}}",
                  at_ms);
  case 5:
  case 6:
    return quoted(arena, "{'type':'void','seq':%u,'reason':'x'}",
                  1 + dice_below(dice, (uint32_t)played->count));
  default: return change(played, dice, dice_below(dice, 2));
  }
}

static int count_with(const Value *list, const char *key, const char *text) {
  int count = 0;
  FOR_EACH (item, list) count += text_is(get_text(item->value, key), text);
  return count;
}

static void assert_each_once(Played *played) {
  const Value *entries = get(played_ask(played, a_referee, "history", "{'limit':500}"), "entries");
  const Value *given = get(played_ask(played, a_referee, "log", "{'type':'adjusted'}"), "lines");
  const Value *waiting = played_see(played, "timetable");
  assert_int_equal(get_int(played_see(played, "alliances.red"), "pp", -1), value_count(given));
  FOR_EACH (made, entries) {
    const Value *added = value_at(get(get(made->value, "command"), "add"), 0);
    const char *id = get_text(get(added, "command"), "reason");
    if (!id) continue;
    bool dropped = false, struck = false;
    FOR_EACH (other, entries) {
      bool voided = get(other->value, "voided_by");
      dropped |= !voided && value_has_text(get(get(other->value, "command"), "drop"), id);
      struck |= voided && text_is(get_text(get(other->value, "by"), "id"), id);
    }
    int times = count_with(given, "reason", id) + count_with(waiting, "id", id);
    int owed = !get(made->value, "voided_by") && !dropped;
    if (times > owed || (times < owed && !struck))
      fail_msg("After row %zu, %s counts %d times.", played->count - 1, id, times);
  }
}

static void no_entry_is_lost_or_doubled(void **state) {
  (void)state;
  for (uint64_t seed = 1; seed <= SEEDS; seed++) {
    Played played = played_for(0, 0);
    uint64_t source = seed;
    Dice dice = dice_seeded(&source);
    for (int i = 0; i < STEPS; i++) {
      played.wall_ms += (int64_t)dice_below(dice, 15) * MINUTE_MS;
      catch_up(&played);
      const Value *command = any_command(&played, dice);
      if (!played_send(&played, a_referee, command)) continue;
      catch_up(&played);
      if (get(command, "reason")) assert_each_once(&played);
    }
    played_saved(&played);
    played_free(&played);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(no_entry_is_lost_or_doubled)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
