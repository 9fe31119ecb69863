// V17. The timetable: referees' commands that wait for a later moment. It is a list of entries,
// each {id, at_ms or at, command, title?}. One that the rules refused stays, with its `refusal`,
// until a referee drops it.
#include <inttypes.h>

#include "correction.h"

static const Command schedule, timetable, missed;

// ── Checking an entry ──

typedef struct {
  const Ruleset *rules;
  const void *game;
  const Value *entries;
} Known;

static bool introduces(const Ruleset *rules, const Value *command, const char *id) {
  const Command *declared = command_named(rules, get_text(command, "type"));
  for (const Field *field = declared ? declared->fields : NULL; field && field->name; field++)
    if (field->type == FIELD_ID && !field->of && text_is(get_text(command, field->name), id))
      return true;
  return false;
}

// An entry may name what another will have brought by then, such as a new table.
static bool will_exist(const void *context, const char *kind, const char *id) {
  const Known *known = context;
  FOR_EACH (entry, known->entries)
    if (introduces(known->rules, get(entry->value, "command"), id)) return true;
  return !known->game || known->rules->exists(known->game, kind, id);
}

static const char *inside(Arena *arena, const char *place, const char *field) {
  return arena_format(arena, "%s%s%s", place, *place ? "." : "", field);
}

static bool can_wait(const Command *declared, const Value *command) {
  return !declared->system_only && declared != &schedule && declared != &timetable &&
         !is_correction(command);
}

static void check_command(const Known *known, const Value *command, const char *place,
                          Value *faults) {
  const Command *declared = command_named(known->rules, get_text(command, "type"));
  if (!declared) {
    fault_add(faults, inside(faults->arena, place, "type"), "bad_choice",
              "It must be the type of a command.");
  } else if (!can_wait(declared, command)) {
    fault_add(faults, inside(faults->arena, place, "type"), "not_for_later",
              "A %s cannot be set for later.", declared->name);
  } else {
    Value *fields = value_copy(faults->arena, command);
    value_remove(fields, "type");
    fields_check(declared->fields, fields, place, (Lookup){will_exist, known}, faults);
  }
}

static void check_entry(const Known *known, const Value *entry, const char *place, Value *faults) {
  const Value *command = get(entry, "command");
  if (!command || command->kind != VALUE_MAP) return; // its table has said so
  if (!get(entry, "at_ms") == !get(entry, "at"))
    fault_add(faults, inside(faults->arena, place, "at_ms"), "one_of",
              "Give either \"at_ms\" or \"at\".");
  check_command(known, command, inside(faults->arena, place, "command"), faults);
}

// A command that this release does not know will be missed.
bool timetable_is_sound(const Ruleset *rules, const Value *entries) {
  FOR_EACH (each, entries) {
    const Value *entry = each->value, *command = get(entry, "command");
    const Command *declared = command_named(rules, get_text(command, "type"));
    int64_t at_ms = timetable_at_ms(entry);
    if (!get_text(entry, "id") || !get_text(command, "type") || at_ms < 0 ||
        (at_ms == NEVER && timetable_instant(entry) == NEVER) ||
        (declared && !can_wait(declared, command)))
      return false;
  }
  return !entries || (entries->kind == VALUE_LIST && entries->count <= MAX_ENTRIES);
}

// A time of day is typed to the minute, and stands for all of it.
static bool has_passed(const Frame *frame, const Value *entry, int64_t now_ms) {
  return get_int(entry, "at_ms", NEVER) < now_ms ||
         timetable_instant(entry) <= frame->wall_ms - 60000;
}

// ── Changing it ──

static Value *entries_but(Arena *arena, const Value *entries, const Value *dropped_ids) {
  Value *kept = value_list(arena);
  FOR_EACH (entry, entries)
    if (!value_has_text(dropped_ids, get_text(entry->value, "id"))) push(kept, entry->value);
  return kept;
}

static Value *add_entry(Value *entries, const Value *given, const char *id) {
  static const char *const parts[] = {"at_ms", "at", "command", "title"};
  Value *entry = push_map(entries);
  put_text(entry, "id", id);
  for (size_t i = 0; i < COUNT_OF(parts); i++)
    put(entry, parts[i], value_copy(entries->arena, get(given, parts[i])));
  return entry;
}

static void set_entries(Frame *frame, const Value *entries) {
  frame->timetable = value_count(entries) ? entries : NULL;
}

const Value *timetable_entry(const Frame *frame, const char *id) {
  FOR_EACH (entry, frame->timetable)
    if (text_is(get_text(entry->value, "id"), id)) return entry->value;
  return NULL;
}

void timetable_remove(Frame *frame, const char *id) {
  Value *ids = value_list(frame->arena);
  push_text(ids, id);
  set_entries(frame, entries_but(frame->arena, frame->timetable, ids));
}

void timetable_note(Frame *frame, const char *id, const char *key, const Value *value) {
  Value *entries = entries_but(frame->arena, frame->timetable, NULL);
  for (Member *entry = entries->members; entry < entries->members + entries->count; entry++) {
    if (!text_is(get_text(entry->value, "id"), id)) continue;
    entry->value = value_copy(frame->arena, entry->value);
    value_set(entry->value, key, value_copy(frame->arena, value));
  }
  set_entries(frame, entries);
}

void timetable_setup(State *state, const Value *given, Value *faults) {
  Known known = {state->rules, value_count(faults) ? NULL : state->game, given};
  if (!given || given->kind != VALUE_LIST || given->count > MAX_ENTRIES) return;
  Value *entries = value_list(state->arena);
  for (size_t i = 0; i < given->count; i++) {
    const Value *one = value_at(given, i);
    check_entry(&known, one, arena_format(faults->arena, "timetable[%zu]", i), faults);
    Value *entry = add_entry(entries, one, arena_format(faults->arena, "0-%zu", i + 1));
    if (!has_passed(&state->frame, one, 0)) continue;
    // Last year's file must not give its whole weekend in the first second.
    Problem late;
    problem_fault(&late, "at", "in_the_past", "That moment had passed when the campaign was made.");
    problem_put(put_map(entry, "refusal"), &late);
  }
  set_entries(&state->frame, entries);
}

static bool may_add(Step *step, const Value *entries, const Value *added, bool listed) {
  Known known = {step->rules, step->game, entries};
  Value *faults = value_list(step->arena);
  for (size_t i = 0; i < value_count(added); i++) {
    const Value *entry = value_at(added, i);
    const char *place = listed ? arena_format(step->arena, "add[%zu]", i) : "";
    check_entry(&known, entry, place, faults);
    if (!step->rerun && has_passed(step->frame, entry, step->now_ms))
      fault_add(faults, inside(step->arena, place, get(entry, "at") ? "at" : "at_ms"),
                "in_the_past", "That moment has passed.");
  }
  if (value_count(entries) > MAX_ENTRIES)
    fault_add(faults, "", "too_many", "The timetable holds %d entries at most.", MAX_ENTRIES);
  return !value_count(faults) || faults_refuse(faults, step->problem);
}

// An id is made of its command's place in the journal, which no correction changes.
static const char *new_id(const Step *step, size_t index) {
  const char *part = step->part ? arena_format(step->arena, ".%d", step->part) : "";
  return arena_format(step->arena, "%" PRId64 "%s-%zu", step->seq, part, index + 1);
}

// A row keeps this of an entry that it gave or dropped, by which a correction knows it again.
Value *timetable_terms(Arena *arena, const Value *entry) {
  static const char *const parts[] = {"at_ms", "at", "command"};
  Value *terms = value_map(arena);
  for (size_t i = 0; i < COUNT_OF(parts); i++) put(terms, parts[i], get(entry, parts[i]));
  return terms;
}

static bool note_dropped(Step *step, const char *id) {
  const Value *entry = timetable_entry(step->frame, id);
  if (!entry) return refuse(step, "stale", "Entry %s is no longer in the timetable.", id);
  value_set(value_branch(step->outcome, "dropped"), id, timetable_terms(step->arena, entry));
  return true;
}

static bool change(Step *step, const Value *dropped, const Value *added, bool listed) {
  Frame *frame = step->frame;
  FOR_EACH (id, dropped)
    if (!step->rerun && !note_dropped(step, id->value->text)) return false;
  Value *entries = entries_but(frame->arena, frame->timetable, dropped);
  for (size_t i = 0; i < value_count(added); i++)
    add_entry(entries, value_at(added, i), new_id(step, i));
  if (!may_add(step, entries, added, listed)) return false;
  set_entries(frame, entries);
  return true;
}

static bool run_schedule(Step *step) {
  Value *added = value_list(step->arena);
  push(added, (Value *)step->command);
  return change(step, NULL, added, false);
}

static bool run_timetable(Step *step) {
  const Value *dropped = get(step->command, "drop"), *added = get(step->command, "add");
  if (!value_count(dropped) && !value_count(added))
    return problem_fault(step->problem, "add", "missing", "Give an entry to add or to drop.");
  if (step->frame->finished && value_count(added))
    return refuse(step, "finished", "The campaign is over: entries can only be dropped.");
  return change(step, dropped, added, true);
}

// ── Giving an entry's command ──

Value *timetable_missed(Arena *arena, const Value *command, const Problem *refusal) {
  Value *note = command_new(arena, missed.name);
  put(note, "command", (Value *)command);
  problem_put(put_map(note, "refusal"), refusal);
  return note;
}

static bool run_missed(Step *step) {
  return refuse(step, "stale", "No entry of the timetable is due.");
}

// Known by its address, since a referee may have any name.
static const char giver[] = "timetable";

bool is_timetabled(const Step *step) {
  return step->by.id == giver;
}

bool timetable_give(Step *step, const char *id) {
  const Value *entry = timetable_entry(step->frame, id);
  if (step->declared == &missed) {
    timetable_note(step->frame, id, "refusal", get(step->command, "refusal"));
  } else {
    timetable_remove(step->frame, id);
    step->by = (Viewer){ROLE_REFEREE, giver};
    if (!step_run(step)) return false;
  }
  Value *record = timetable_terms(step->arena, entry);
  put_int(record, "given_ms", step->now_ms);
  value_set(step->outcome, "entry", record);
  return true;
}

// ── Showing it ──

static Value *show_heading(Value *list, const Value *entry) {
  Value *shown = push_map(list);
  put(shown, "title", get(entry, "title"));
  put(shown, "at_ms", get(entry, "at_ms"));
  put(shown, "at", get(entry, "at"));
  return shown;
}

// With no ids, which would tell how many secret rows the journal has.
Value *timetable_countdowns(Arena *arena, const Frame *frame) {
  if (!frame->timetable || frame->finished) return NULL;
  Value *countdowns = value_list(arena);
  FOR_EACH (entry, frame->timetable)
    if (get(entry->value, "title") && !get(entry->value, "refusal"))
      show_heading(countdowns, entry->value);
  return value_count(countdowns) ? countdowns : NULL;
}

Value *timetable_show(Arena *arena, const Frame *frame, Viewer referee) {
  Value *entries = value_list(arena);
  FOR_EACH (each, frame->timetable) {
    const Value *entry = each->value;
    if (referee.veiled && !get(entry, "title") && !get(entry, "refusal")) continue;
    Value *shown = show_heading(entries, entry);
    put(shown, "id", get(entry, "id"));
    put_flag(shown, "missed", get(entry, "refusal"));
    if (referee.veiled) continue;
    put(shown, "command", get(entry, "command"));
    put(shown, "refusal", get(entry, "refusal"));
  }
  return value_count(entries) ? entries : NULL;
}

// ── Its commands ──

static const Field entry_fields[] = {
    {"at_ms", FIELD_INT, "When, in campaign time.", .optional = true, .max = MAX_CAMPAIGN_MS},
    {"at", FIELD_INSTANT, "Or when, by the time of day, whether the clock runs or not.",
     .optional = true},
    {"command", FIELD_RECORD, "A referee's command, other than a correction. It stays secret."},
    {"title", FIELD_TEXT, "Makes the entry a public countdown.", .optional = true, .min = 1,
     .max = NAME_LENGTH},
    {0},
};
const Field timetable_field = {.type = FIELD_RECORD, .fields = entry_fields};

static const Command schedule = {"schedule", "Adds one entry to the timetable.", "V17",
                                 .fields = entry_fields, .run = run_schedule};

static const Field timetable_fields[] = {
    {"drop", FIELD_LIST, "The ids of entries that wait, or that were missed.", .optional = true,
     .max = MAX_ENTRIES, .item = &(const Field){.type = FIELD_ID}},
    {"add", FIELD_LIST, "New entries.", .optional = true, .max = MAX_ENTRIES,
     .item = &timetable_field},
    {0},
};
static const Command timetable = {"timetable",
                                  "Drops and adds commands for later: all of them, or none.",
                                  "V17",
                                  .after_finish = true,
                                  .fields = timetable_fields,
                                  .run = run_timetable};

static const Field missed_fields[] = {
    {"command", FIELD_RECORD, "What was due."},
    {"refusal", FIELD_RECORD, "Why it was not carried out."},
    {0},
};
static const Command missed = {"missed",
                               "Notes that the rules refused an entry of the timetable.",
                               "V17",
                               .system_only = true,
                               .after_finish = true,
                               .aside = true,
                               .fields = missed_fields,
                               .run = run_missed};

const Command *const timetable_commands[] = {&schedule, &timetable, &missed, NULL};
