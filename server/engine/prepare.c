// A campaign that has not started takes another file. That is a correction: `prepare` is inserted
// at the very beginning, and all that was entered since is run again on top of it.
#include "correction.h"

static bool same_entry(Arena *arena, const Value *a, const Value *b) {
  return value_equal(get(a, "title"), get(b, "title")) &&
         value_equal(timetable_terms(arena, a), timetable_terms(arena, b));
}

// Later rows name the timetable's entries by id, so only one that is unchanged may keep its own.
static void keep_entry_ids(const Step *step, Value *entries) {
  Value *taken = value_list(step->arena);
  for (size_t i = 0; i < value_count(entries); i++) {
    Value *entry = value_at(entries, i);
    const char *id = NULL;
    FOR_EACH (old, step->frame->timetable)
      if (!id && same_entry(step->arena, entry, old->value) &&
          !value_has_text(taken, get_text(old->value, "id")))
        id = get_text(old->value, "id");
    if (!id) id = arena_format(step->arena, "%lld-%zu", (long long)step->seq, i + 1);
    push_text(taken, id);
    value_set(entry, "id", value_text(entries->arena, id));
  }
}

static bool run_prepare(Step *step) {
  const Value *file = get(step->command, "file");
  if (!text_is(get_text(file, "ruleset"), step->rules->name))
    return problem_fault(step->problem, "file.ruleset", "bad_choice",
                         "A campaign cannot change its game.");
  Value *faults = value_list(step->arena);
  State *fresh = state_set_up(file, step->frame->wall_ms, faults);
  if (!value_count(faults)) {
    keep_entry_ids(step, (Value *)fresh->frame.timetable);
    fresh->frame.running = step->frame->running;
    *step->frame = frame_copy(step->frame->arena, fresh->frame);
    step->game = step->rules->copy(step->home, fresh->game);
  }
  state_release(fresh);
  return !value_count(faults) || faults_refuse(faults, step->problem);
}

static const Field prepare_fields[] = {{"file", FIELD_RECORD, "A campaign file."}, {0}};
static const Command prepare = {"prepare", "Puts another campaign file in the place of the first.",
                                .system_only = true, .fields = prepare_fields, .run = run_prepare};
const Command *const prepare_commands[] = {&prepare, NULL};

bool is_preparation(const Value *command) {
  return text_is(get_text(command, "type"), prepare.name);
}

bool state_unstarted(const State *state) {
  const Frame *frame = &state->frame;
  return frame->now_ms == 0 && !frame->running && !frame->finished;
}

Value *preparation_of(Arena *arena, const State *state, const Value *file, const Value *changes,
                      Problem *problem) {
  if (!state_unstarted(state)) {
    problem_conflict(problem, "stale", NULL, "The campaign has started: its file stays as it is.");
    problem->cause = "started";
    return NULL;
  }
  Value *correction = command_new(arena, "correct"), *parts = put_list(correction, "corrections");
  put_text(correction, "reason", "The organiser's editor");
  put_int(correction, "if_seq", state->seq);
  Value *insert = push(parts, command_new(arena, "insert"));
  put_int(insert, "at_ms", 0);
  put(put(insert, "command", command_new(arena, prepare.name)), "file", (Value *)file);
  FOR_EACH (change, changes) {
    Value *part = push(parts, command_new(arena, get(change->value, "command") ? "amend" : "void"));
    FOR_EACH (member, change->value) put(part, member->key, member->value);
  }
  return correction;
}

Value *command_file(const Value *command) {
  const Value *inserted = get(value_at(get(command, "corrections"), 0), "command");
  if (is_preparation(inserted)) return get(inserted, "file");
  bool brings = is_preparation(command) || text_is(get_text(command, "type"), "create");
  return brings ? get(command, "file") : NULL;
}

Value *command_without_pictures(Value *command) {
  Value *file = command_file(command);
  if (get(file, "pictures")) value_remove(file, "pictures");
  return command;
}
