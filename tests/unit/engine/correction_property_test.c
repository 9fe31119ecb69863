// Random corrections, against a plain list of commands that is edited and played from the start.
#include "../support/played.h"

#include <inttypes.h>

#include "../../../server/engine/state.h"

enum { SEEDS = 40, COMMANDS = 220, IN_A_ROW = 3 };

typedef struct {
  int64_t seq, at_ms; // seq is 0 once it cannot be picked again
  const Value *command, *dice;
  Viewer by;
  bool fresh;
} Line;

typedef struct {
  Line lines[COMMANDS + IN_A_ROW];
  size_t count;
  int64_t now_ms;
} Script;

static Script script_of(Played *played) {
  Script script = {.now_ms = state_now_ms(played->state, 0)};
  for (const Row *row = played->rows + 1; row < played->rows + played->count; row++)
    script.lines[script.count++] = (Line){row->seq, row->at_ms, unpack(played->arena, row->command),
                                          unpack(played->arena, row->dice), row->by};
  return script;
}

static int64_t without_span(int64_t at_ms, int64_t from_ms, int64_t to_ms) {
  return at_ms <= from_ms ? at_ms : at_ms < to_ms ? from_ms : at_ms - (to_ms - from_ms);
}

static void cut_span(Script *script, int64_t from_ms, int64_t to_ms) {
  for (size_t i = 0; i < script->count; i++)
    script->lines[i].at_ms = without_span(script->lines[i].at_ms, from_ms, to_ms);
  script->now_ms = without_span(script->now_ms, from_ms, to_ms);
}

static bool is_advance(const Line *line) {
  return text_is(get_text(line->command, "type"), "advance");
}

// An advance lasts until the next one, which may since have been shortened by a skip.
static void remove_line(Script *script, size_t index) {
  Line *line = &script->lines[index], *end = script->lines + script->count, *next = line + 1;
  while (next < end && !is_advance(next)) next++;
  if (is_advance(line)) cut_span(script, line->at_ms, next < end ? next->at_ms : script->now_ms);
  memmove(line, line + 1, (--script->count - index) * sizeof *line);
}

static void insert_line(Script *script, Line line) {
  size_t at = script->count++;
  for (; at > 0 && script->lines[at - 1].at_ms > line.at_ms; at--)
    script->lines[at] = script->lines[at - 1];
  script->lines[at] = line;
}

static Line *pick(Script *script, Dice dice, bool any) {
  for (;;) {
    Line *line = &script->lines[dice_below(dice, script->count)];
    if (line->seq && (any || !is_advance(line))) return line;
  }
}

// A result with its sides' points exchanged; in place of anything else, some other command.
static const Value *mistake_for(Arena *arena, Script *script, const Line *line, Dice dice) {
  if (!get(line->command, "vp")) return pick(script, dice, false)->command;
  Value *command = value_copy(arena, line->command);
  Member *sides = get(command, "vp")->members;
  const char *first = sides[0].key;
  sides[0].key = sides[1].key;
  sides[1].key = first;
  return command;
}

static Value *amend_at_random(Arena *arena, Script *script, Dice dice) {
  Line *line = pick(script, dice, false);
  for (int tries = 0; tries < 20 && !get(line->command, "vp"); tries++)
    line = pick(script, dice, false);
  const Value *command = mistake_for(arena, script, line, dice);
  bool alike = text_is(get_text(command, "type"), get_text(line->command, "type"));
  *line = (Line){line->seq, line->at_ms, command, alike ? line->dice : NULL, a_referee, true};
  Value *amend = quoted(arena, "{'type':'amend','seq':%" PRId64 "}", line->seq);
  put(amend, "command", (Value *)command);
  return amend;
}

// Edits the script, and returns the correction that should do the same.
static Value *edit_at_random(Arena *arena, Script *script, Dice dice) {
  int64_t at_ms = dice_below(dice, script->now_ms);
  Line *line = pick(script, dice, true);
  Value *correction;
  switch (dice_below(dice, 4)) {
  case 0: return amend_at_random(arena, script, dice);
  case 1:
    correction = quoted(arena, "{'type':'void','seq':%" PRId64 "}", line->seq);
    remove_line(script, line - script->lines);
    return correction;
  case 2:
    correction = quoted(arena, "{'type':'insert','at_ms':%" PRId64 "}", at_ms);
    put(correction, "command", (Value *)pick(script, dice, false)->command);
    insert_line(script, (Line){0, at_ms, get(correction, "command"), NULL, a_referee, true});
    return correction;
  default: break;
  }
  int64_t to_ms = at_ms + 1 + dice_below(dice, (script->now_ms - at_ms) / 2 + 1);
  cut_span(script, at_ms, to_ms);
  return quoted(arena, "{'type':'skip','from_ms':%" PRId64 ",'to_ms':%" PRId64 "}", at_ms, to_ms);
}

static bool play_line(Arena *arena, State *state, Line *line) {
  Problem problem;
  state->frame.now_ms = line->at_ms;
  Step step = step_on(arena, state, &problem);
  step_elapse(&step);
  step.command = line->command;
  step.by = line->by;
  step.past = true;
  step.rerun = !line->fresh;
  step.recorded = get(line->dice, "outcome");
  step.recorded_rolls = get(line->dice, "rolls");
  step.dice = dice_highest(&(bool){0});
  step.declared = command_admit(arena, state, line->command, line->by, true, &problem);
  if (!step.declared || !step_run(&step)) return false;
  line->dice = patch_apply(arena, value_copy(arena, line->dice), step_dice(&step));
  line->fresh = false;
  return true;
}

// Strikes out what is refused, as a cascade does. NULL if the correction's own command is.
static State *play_script(Played *played, Script *script) {
  State *state = state_open((Bytes){0}, played->rows, 1, &played->problem);
  for (size_t i = 0; state && i < script->count;) {
    State *next = state_fork(state);
    if (play_line(played->arena, next, &script->lines[i])) {
      state_release(state);
      state = next;
      i++;
      continue;
    }
    state_release(next);
    if (script->lines[i].fresh) {
      state_release(state);
      return NULL;
    }
    remove_line(script, i);
  }
  return state;
}

// The game once time has caught up with the clock, and the clock.
static Value *outcome(Arena *arena, State *state, int64_t now_ms) {
  State *now = state_fork(state);
  now->frame.now_ms = now_ms;
  Step step = step_on(arena, now, NULL);
  step_elapse(&step);
  Value *saved = now->rules->save(arena, now->game);
  put_int(saved, "now_ms", now_ms);
  state_release(now);
  return saved;
}

static Value *outcome_of(Played *played) {
  played_saved(played);
  return outcome(played->arena, played->state, state_now_ms(played->state, 0));
}

static Value *statement_of(Played *played) {
  const char *army = value_at(state_players(played->arena, played->state), 0)->text;
  return played_ask(played, a_referee, "statement",
                    arena_format(played->arena, "{'account':'army:%s','limit':1000}", army));
}

static bool correct_at_random(Played *played, Script *script, Dice dice) {
  Script edited = *script;
  Value *correction = edit_at_random(played->arena, &edited, dice);
  put_text(correction, "reason", "a property");
  put_bool(correction, "cascade", true);
  State *expected = play_script(played, &edited);
  assert_int_equal(played_send(played, a_referee, correction), expected != NULL);
  if (!expected) return false;
  assert_same(outcome_of(played), outcome(played->arena, expected, edited.now_ms));
  state_release(expected);
  *script = edited;
  return true;
}

static void check_seed(uint64_t seed) {
  Played played = played_for(seed, COMMANDS);
  Script script = script_of(&played);
  Dice dice = dice_seeded(&(uint64_t){seed});
  Value *before[IN_A_ROW], *statements[IN_A_ROW];
  for (int i = 0; i < IN_A_ROW; i++) {
    before[i] = outcome_of(&played);
    statements[i] = statement_of(&played);
    while (!correct_at_random(&played, &script, dice)) continue;
  }
  for (int i = IN_A_ROW; i-- > 0;) {
    played_do(&played, "{'type':'void','seq':%d,'reason':'undo'}", COMMANDS + 1 + i);
    assert_same(outcome_of(&played), before[i]);
    assert_same(statement_of(&played), statements[i]);
  }
  if (seed % 8 == 0) {
    const Value *found = journal_verify(played.arena, (Journal){played.rows, played.count});
    assert_same(get(found, "faults"), value_list(played.arena));
    assert_same(get(found, "differences"), value_list(played.arena));
  }
  played_free(&played);
}

static void corrections_equal_the_corrected_history_and_can_be_undone(void **unused) {
  (void)unused;
  for (uint64_t seed = 1; seed <= SEEDS; seed++) check_seed(seed);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(corrections_equal_the_corrected_history_and_can_be_undone),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
