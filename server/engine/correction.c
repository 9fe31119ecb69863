// Deciding a correction: void, amend, insert, skip, or several as one.
#include "correction.h"

enum { MAX_CORRECTIONS = 200, MAX_CONFLICTS_LISTED = 200, MAX_CONFLICTS_VIEWED = 10 };

// clang-format off
#define TARGET \
  {"seq", FIELD_INT, "The entry's row.", .min = 1, .max = INT32_MAX}, \
  {"part", FIELD_INT, "Which of the commands that this row inserted.", .optional = true, \
   .min = 1, .max = INT32_MAX}
#define TERMS \
  {"reason", FIELD_TEXT, "Why, for the other referees.", .min = 1, .max = REASON_LENGTH}, \
  {"cascade", FIELD_BOOL, "Also void the later commands that become illegal.", .optional = true}, \
  {"if_seq", FIELD_INT, "The journal's last row, as the preview gave it.", .optional = true, \
   .max = INT32_MAX}, \
  {0}
// clang-format on

static const Field void_fields[] = {TARGET, TERMS};
static const Field amend_fields[] = {
    TARGET, {"command", FIELD_RECORD, "What should have been given."}, TERMS};
static const Field insert_fields[] = {
    {"at_ms", FIELD_INT, "When it happened, in campaign time.", .max = MAX_CAMPAIGN_MS},
    {"command", FIELD_RECORD, "What happened."},
    TERMS};
static const Field skip_fields[] = {
    {"from_ms", FIELD_INT, "When the clock should have stopped.", .max = MAX_CAMPAIGN_MS},
    {"to_ms", FIELD_INT, "When it should have run again.", .max = MAX_CAMPAIGN_MS},
    TERMS};
static const Field correct_fields[] = {
    {"corrections", FIELD_LIST,
     "Each a void, amend, insert or skip, with no reason needed. All times are today's.", .min = 1,
     .max = MAX_CORRECTIONS, .item = &(const Field){.type = FIELD_RECORD}},
    TERMS};

#define CORRECTION(name, summary, its_fields)                                                      \
  &(const Command) {                                                                               \
    name, summary, .after_finish = true, .fields = (its_fields)                                    \
  }
const Command *const correction_commands[] = {
    CORRECTION("void", "As if that entry had never been given. It can be a correction.",
               void_fields),
    CORRECTION("amend", "As if another command had been given in an entry's place.", amend_fields),
    CORRECTION("insert", "As if a command had been given at an earlier time.", insert_fields),
    CORRECTION("skip", "As if the clock had been paused for a span.", skip_fields),
    CORRECTION("correct", "Several corrections that stand or fall together.", correct_fields),
    NULL,
};

static bool within(Arena *arena, const char *place, Problem *problem) {
  const char *dot = problem->field[0] ? "." : "";
  text_set(problem->field, sizeof problem->field,
           arena_format(arena, "%s%s%s", place, dot, problem->field));
  return false;
}

static bool admit_one(Arena *arena, const State *state, const Request *request, const Value *one,
                      Problem *problem) {
  if (!is_correction(one) || get(one, "corrections"))
    return problem_invalid(problem, "type", "It must be void, amend, insert or skip.");
  if (get(one, "cascade") || get(one, "if_seq"))
    return problem_invalid(problem, "", "\"cascade\" and \"if_seq\" go beside \"corrections\".");
  Value *whole = value_copy(arena, one);
  if (!get(whole, "reason")) put(whole, "reason", get(request->command, "reason"));
  return command_admit(arena, state, whole, request->by, false, problem);
}

static bool admit(Arena *arena, const State *state, const Request *request, Problem *problem) {
  if (!command_admit(arena, state, request->command, request->by, false, problem)) return false;
  const Value *several = get(request->command, "corrections");
  for (size_t i = 0; i < value_count(several); i++)
    if (!admit_one(arena, state, request, value_at(several, i), problem))
      return within(arena, arena_format(arena, "corrections[%zu]", i), problem);
  if (get_int(request->command, "if_seq", state->seq) == state->seq) return true;
  return problem_conflict(problem, "stale", "if_seq",
                          "The journal has moved on since that preview. Look at a new one.");
}

// One run through the edited timeline.
typedef struct {
  Arena *arena;
  Timeline *timeline;
  Entry *correction;
  Row *row;
  bool cascade;
  Dice dice;
  const Ruleset *rules;
  Value *rolls; // drawn afresh
  Value *conflicts, *cascaded, *revised;
  Value *old_events, *new_events; // for a preview
  Problem *problem;
  size_t lapses;         // in this run
  bool retimes, retimed; // the timetable's rows keep to their moments, and some had to move for it
} Run;

static uint32_t recorded_below(void *context, uint32_t bound) {
  Run *run = context;
  uint32_t drawn = dice_below(run->dice, bound);
  Value *record = put_list(run->rolls, NULL);
  push_int(record, bound);
  push_int(record, drawn + 1);
  return drawn;
}

// So that a form can offer what would be legal in the conflicting command's place.
static Value *view_met(const Run *run, const State *met) {
  Value *view = state_view(run->arena, met, met->frame.wall_ms, run->row->by);
  value_set(view, "log", value_map(run->arena));
  return view;
}

// The correction's own command is refused for its own reason. Any other is a conflict.
static bool note_refusal(Run *run, const Rerun *rerun) {
  Entry *entry = rerun->entry;
  const Problem *refusal = rerun->refusal;
  if (entry->row == run->row) {
    *run->problem = *refusal;
    run->problem->more = value_copy(run->arena, refusal->more);
    if (!get(run->correction->command, "corrections"))
      return within(run->arena, "command", run->problem);
    return within(run->arena, arena_format(run->arena, "corrections[%d].command", entry->part - 1),
                  run->problem);
  }
  Value *conflict = push(run->conflicts, entry_name(run->arena, entry->origin));
  problem_put(conflict, refusal);
  put_int(conflict, "at_ms", entry->at_ms);
  put(conflict, "command", (Value *)entry->command);
  if (!run->cascade && run->new_events && value_count(run->conflicts) <= MAX_CONFLICTS_VIEWED)
    put(conflict, "view", view_met(run, rerun->met));
  if (!run->cascade) return true;
  timeline_void(run->timeline, run->correction, entry->origin);
  push(run->cascaded, entry_name(run->arena, entry->origin));
  return true;
}

static void collect(Value *list, Bytes events) {
  if (!list) return;
  FOR_EACH (event, unpack(list->arena, events)) push(list, event->value);
}

// What the entry drew before is kept even if this run had no use for it: a later one may.
static Value *changed_dice(Arena *arena, const Rerun *rerun) {
  if (rerun->entry->correction || bytes_equal(rerun->dice, rerun->entry->dice)) return NULL;
  const Value *before = unpack(arena, rerun->entry->dice);
  Value *after = patch_apply(arena, value_copy(arena, before), unpack(arena, rerun->dice));
  return value_equal(before, after) ? NULL : after;
}

static bool note_rerun(void *context, const Rerun *rerun) {
  Run *run = context;
  Entry *entry = rerun->entry;
  if (rerun->lapses) {
    timeline_lapse(run->timeline, run->correction, entry->origin);
    run->lapses++;
    return true;
  }
  // A lapse may move the clock, so a refusal that follows one counts only if it comes again.
  if (rerun->refusal) return run->lapses || note_refusal(run, rerun);
  bool same = bytes_equal(rerun->events, entry->events);
  if (!same && entry->was_live) collect(run->old_events, entry->events);
  if (!same || !entry->was_live) collect(run->new_events, rerun->events);
  if (entry == run->correction) {
    run->row->events = bytes_copy(run->arena, rerun->events);
    return true;
  }
  Value *dice = changed_dice(run->arena, rerun);
  if (same && !dice) return true;
  Value *revision = push(run->revised, entry_name(run->arena, entry));
  put(revision, "dice", dice);
  if (!same && !put(revision, "events", unpack(run->arena, rerun->events)))
    put_list(revision, "events");
  return true;
}

static bool spares_the_indelible(const Run *run) {
  for (const Entry *entry = run->timeline->first; entry; entry = entry->next) {
    if (entry->live == entry->was_live) continue;
    const Command *declared = command_named(run->rules, get_text(entry->command, "type"));
    if (!declared || !declared->indelible) continue;
    problem_conflict(run->problem, "indelible", NULL,
                     "No correction can add, change or remove a \"%s\" (row %lld).", declared->name,
                     (long long)entry->row->seq);
    run->problem->rule = declared->rule;
    return false;
  }
  return true;
}

static State *run_once(Run *run, bool preview) {
  run->revised = value_list(run->arena);
  run->old_events = preview ? value_list(run->arena) : NULL;
  run->new_events = preview ? value_list(run->arena) : NULL;
  run->lapses = 0;
  if (!run->cascade) run->conflicts = value_list(run->arena);
  given_forget(run->correction);
  timeline_settle(run->timeline);
  if (run->retimes && given_lapse_displaced(run->timeline, run->correction, run->rules)) {
    run->retimed = true;
    timeline_settle(run->timeline);
  }
  if (!spares_the_indelible(run)) return NULL;
  Replay *replay =
      replay_new(run->timeline, run->row, (Dice){recorded_below, run}, note_rerun, run);
  State *state = replay_until(replay, NEVER, run->problem);
  replay_free(replay);
  return state;
}

static void refuse_conflicts(Run *run) {
  size_t count = value_count(run->conflicts);
  problem_conflict(run->problem, "history_conflict", NULL,
                   "%zu later command%s would no longer be legal. Amend or void each within "
                   "the same correction, or send \"cascade\": true to void them.",
                   count, count == 1 ? "" : "s");
  run->problem->more = value_map(run->arena);
  if (count > MAX_CONFLICTS_LISTED) run->conflicts->count = MAX_CONFLICTS_LISTED;
  put(run->problem->more, "conflicts", run->conflicts);
}

// A cascade runs again without what it voided, since a voided `advance` moves all that follows.
static State *run_until_legal(Run *run, bool preview) {
  for (;;) {
    size_t known = run->cascade ? value_count(run->conflicts) : 0;
    State *state = run_once(run, preview);
    if (!state || (!run->lapses && value_count(run->conflicts) == known)) return state;
    state_release(state);
    if (run->cascade || run->lapses) continue;
    refuse_conflicts(run);
    return NULL;
  }
}

static void fill_row(const Run *run) {
  Value *dice = value_map(run->arena), *revisions = value_map(run->arena);
  if (value_count(run->rolls)) put(dice, "rolls", run->rolls);
  if (value_count(run->cascaded)) put(revisions, "cascaded", run->cascaded);
  given_record(run->timeline, run->correction, revisions);
  if (value_count(run->revised)) put(revisions, "entries", run->revised);
  run->row->dice = pack_unless_empty(run->arena, dice);
  run->row->revisions = pack_unless_empty(run->arena, revisions);
}

static void fill_preview(const Run *run, const State *state, Value *preview) {
  for (const Entry *entry = run->timeline->first; entry; entry = entry->next)
    if (entry->was_live && !entry->live) collect(run->old_events, entry->events);
  // What time has done since the last row is on the screens, though in no row yet.
  Value *unstored;
  state_release(state_elapsed(run->arena, state, run->row->wall_ms, &unstored));
  FOR_EACH (event, unstored) push(run->old_events, event->value);
  preview_events(preview, run->old_events, run->new_events, run->row->by);
  if (value_count(run->conflicts)) put(preview, "cascaded", run->conflicts);
}

static State *attempt(Run *run, const State *state, const Request *request, bool preview) {
  Timeline *timeline = timeline_fold(run->arena, state, request->journal, run->problem);
  if (!timeline) return NULL;
  for (Entry *entry = timeline->first; entry; entry = entry->next) entry->was_live = entry->live;
  run->timeline = timeline;
  run->correction = timeline_correct(timeline, run->row, request->command, run->problem);
  if (!run->correction) return NULL;
  run->rolls = value_list(run->arena);
  run->conflicts = value_list(run->arena);
  run->cascaded = value_list(run->arena);
  return run_until_legal(run, preview);
}

State *correct(Arena *arena, const State *state, const Request *request, Row *row, Value *preview,
               Problem *problem) {
  if (!admit(arena, state, request, problem)) return NULL;
  Run run = {arena,
             .row = row,
             .cascade = get_bool(request->command, "cascade", false),
             .dice = request->dice,
             .rules = state->rules,
             .problem = problem,
             .retimes = true};
  State *corrected = attempt(&run, state, request, preview);
  // If play has counted on what the timetable gave, that stands where it falls.
  if (run.retimed && (!corrected || value_count(run.conflicts))) {
    state_release(corrected);
    run.retimes = false;
    corrected = attempt(&run, state, request, preview);
  }
  if (corrected && preview) fill_preview(&run, state, preview);
  if (corrected && !preview) fill_row(&run);
  return corrected;
}
