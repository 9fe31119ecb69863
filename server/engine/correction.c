// Deciding a correction: void, amend, insert, skip, or several as one.
#include "chronicle.h"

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
  return true;
}

// A hall that is reading a message must not keep a referee from confirming.
static bool is_as_previewed(const Timeline *timeline, const Value *command, Problem *problem) {
  int64_t seq = timeline->rows - 1, seen = get_int(command, "if_seq", seq);
  for (; seq > seen; seq--) {
    const Command *declared = timeline_row(timeline, seq)->declared;
    if (!declared || !declared->inert) break;
  }
  return seq == seen ||
         problem_conflict(problem, "stale", "if_seq",
                          "The journal has moved on since that preview. Look at a new one.");
}

// A correction being tried, on a timeline of its own.
typedef struct {
  Arena *arena; // for the answer
  Arena *pass;  // for what one run through the timeline finds
  Arena *scratch;
  Arena *entries;     // for the timeline
  Excerpt excerpt;    // of the chronicle, if there is one
  size_t bound, held; // of memory, and how much of it the chronicle takes
  Timeline *timeline;
  Entry *correction;
  const Value *command;
  Row *row;
  bool cascade, preview;
  Dice dice;
  Value *rolls; // drawn afresh
  Value *conflicts, *cascaded;
  size_t conflict_count;
  Bundles revised;                // for the row
  Bundles old_events, new_events; // for a preview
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
    if (!get(run->command, "corrections")) return within(run->arena, "command", run->problem);
    return within(run->arena, arena_format(run->arena, "corrections[%d].command", entry->part - 1),
                  run->problem);
  }
  if (++run->conflict_count > MAX_CONFLICTS_LISTED && !run->cascade) return true;
  Value *conflict = push(run->conflicts, entry_name(run->arena, entry->origin));
  problem_put(conflict, refusal);
  put_int(conflict, "at_ms", entry->at_ms);
  put(conflict, "command", command_without_pictures(entry_command(run->arena, entry)));
  if (!run->cascade && run->preview && run->conflict_count <= MAX_CONFLICTS_VIEWED)
    put(conflict, "view", view_met(run, rerun->met));
  if (!run->cascade) return true;
  timeline_void(run->timeline, run->correction, entry->origin);
  push(run->cascaded, entry_name(run->arena, entry->origin));
  return true;
}

// What the entry drew before is kept even if this run had no use for it: a later one may.
static Value *changed_dice(Arena *arena, const Rerun *rerun) {
  if (rerun->entry->correction || bytes_equal(rerun->dice, rerun->entry->dice)) return NULL;
  const Value *before = unpack(arena, rerun->entry->dice);
  Value *after = patch_apply(arena, value_copy(arena, before), unpack(arena, rerun->dice));
  return value_equal(before, after) ? NULL : after;
}

static void note_events(Run *run, const Rerun *rerun) {
  const Entry *entry = rerun->entry;
  bool same = bytes_equal(rerun->events, entry->events);
  if (!same && entry->was_live) bundles_add(run->pass, &run->old_events, entry->events);
  if (!same || !entry->was_live)
    bundles_add(run->pass, &run->new_events, bytes_copy(run->pass, rerun->events));
}

static void note_revision(Run *run, const Rerun *rerun) {
  Arena *scratch = run->scratch;
  arena_reset(scratch);
  bool same = bytes_equal(rerun->events, rerun->entry->events);
  Value *dice = changed_dice(scratch, rerun);
  if (same && !dice) return;
  Value *revision = entry_name(scratch, rerun->entry);
  put(revision, "dice", dice);
  if (!same && !put(revision, "events", unpack(scratch, rerun->events)))
    put_list(revision, "events");
  bundles_add(run->pass, &run->revised, pack_encode(run->pass, revision));
}

// What a pass finds is copied twice more, into the row or into a preview's digests.
static bool has_room(const Run *run) {
  size_t size = arena_size(run->arena) + arena_size(run->entries) + 3 * arena_size(run->pass);
  return memory_allows(run->bound, run->held + size, run->problem);
}

static bool note_rerun(void *context, const Rerun *rerun) {
  Run *run = context;
  if (!has_room(run)) return false;
  if (rerun->lapses) {
    timeline_lapse(run->timeline, run->correction, rerun->entry->origin);
    run->lapses++;
    return true;
  }
  // A lapse may move the clock, so a refusal that follows one counts only if it comes again.
  if (rerun->refusal) return run->lapses || note_refusal(run, rerun);
  if (run->preview)
    note_events(run, rerun);
  else if (rerun->entry == run->correction)
    run->row->events = bytes_copy(run->arena, rerun->events);
  else
    note_revision(run, rerun);
  return true;
}

static bool spares_the_indelible(const Run *run) {
  for (const Entry *entry = run->timeline->first; entry; entry = entry->next) {
    const Command *declared = entry->declared;
    if (entry->live == entry->was_live || !declared || !declared->indelible) continue;
    problem_conflict(run->problem, "indelible", NULL,
                     "No correction can add, change or remove a \"%s\" (row %lld).", declared->name,
                     (long long)entry->row->seq);
    run->problem->rule = declared->rule;
    return false;
  }
  return true;
}

static State *run_once(Run *run) {
  arena_reset(run->pass);
  run->revised = run->old_events = run->new_events = (Bundles){0};
  run->lapses = 0;
  if (!run->cascade) run->conflict_count = run->conflicts->count = 0;
  given_forget(run->correction);
  timeline_settle(run->timeline, run->timeline->first);
  if (run->retimes && given_lapse_displaced(run->timeline, run->correction)) {
    run->retimed = true;
    timeline_settle(run->timeline, run->timeline->first);
  }
  if (!spares_the_indelible(run)) return NULL;
  Replay *replay =
      replay_new(run->timeline, run->row, (Dice){recorded_below, run}, note_rerun, run);
  State *state = replay_until(replay, NEVER, run->problem);
  replay_free(replay);
  return state;
}

static void refuse_conflicts(Run *run) {
  size_t count = run->conflict_count;
  problem_conflict(run->problem, "history_conflict", NULL,
                   "%zu later command%s would no longer be legal. Amend or void each within "
                   "the same correction, or send \"cascade\": true to void them.",
                   count, count == 1 ? "" : "s");
  run->problem->more = value_map(run->arena);
  put(run->problem->more, "conflicts", run->conflicts);
}

// A cascade runs again without what it voided, since a voided `advance` moves all that follows.
static State *run_until_legal(Run *run) {
  for (;;) {
    size_t known = run->cascade ? run->conflict_count : 0;
    State *state = run_once(run);
    if (!state || (!run->lapses && run->conflict_count == known)) return state;
    state_release(state);
    if (run->cascade || run->lapses) continue;
    refuse_conflicts(run);
    return NULL;
  }
}

static void fill_row(const Run *run) {
  Value *dice = value_map(run->arena);
  if (value_count(run->rolls)) put(dice, "rolls", run->rolls);
  run->row->dice = pack_unless_empty(run->arena, dice);
  Value *given = value_map(run->pass);
  given_record(run->timeline, run->correction, given);
  static const char *const keys[] = {"cascaded", "lapsed", "given", "entries"};
  const Bytes parts[] = {pack_unless_empty(run->pass, run->cascaded),
                         pack_unless_empty(run->pass, get(given, "lapsed")),
                         pack_unless_empty(run->pass, get(given, "given")),
                         pack_join(run->pass, NULL, run->revised.items, run->revised.count)};
  run->row->revisions = pack_join(run->arena, keys, parts, COUNT_OF(parts));
}

static void fill_preview(Run *run, const State *state, Value *preview) {
  for (const Entry *entry = run->timeline->first; entry; entry = entry->next)
    if (entry->was_live && !entry->live) bundles_add(run->pass, &run->old_events, entry->events);
  // What time has done since the last row is on the screens, though in no row yet.
  Value *unstored;
  state_release(state_elapsed(run->pass, state, run->row->wall_ms, &unstored));
  bundles_add(run->pass, &run->old_events, pack_unless_empty(run->pass, unstored));
  preview_events(preview, run->old_events, run->new_events, run->row->by);
  if (value_count(run->conflicts)) put(preview, "cascaded", run->conflicts);
}

// The last row up to which a correction would leave the timeline alone.
static int64_t reach_of(const Timeline *timeline, const Value *command) {
  if (is_preparation(get(command, "command"))) return 0;
  int64_t reach = least(timeline->rows - 1, get_int(command, "if_seq", NEVER));
  int64_t at_ms = get_int(command, "at_ms", get_int(command, "from_ms", -1));
  int64_t named = at_ms >= 0 ? timeline_row_at(timeline, at_ms) : get_int(command, "seq", 0) - 1;
  if (named >= 0 && named < reach) reach = named;
  FOR_EACH (part, get(command, "corrections")) {
    int64_t earlier = reach_of(timeline, part->value);
    if (earlier < reach) reach = earlier;
  }
  return reach;
}

static bool take_excerpt(Run *run, const State *state, const Request *request) {
  Chronicle *chronicle = request->loan.chronicle;
  if (chronicle_rows(chronicle) + (int64_t)request->journal.count != state->seq + 1)
    return problem_set(run->problem, PROBLEM_UNAVAILABLE,
                       "Another server has written to the journal.");
  chronicle_suit(chronicle, state);
  run->excerpt = chronicle_excerpt(chronicle, reach_of(chronicle->timeline, run->command));
  run->excerpt.last = run->excerpt.end;
  run->held = chronicle_size(chronicle);
  loan_release(request->loan);
  return true;
}

static Timeline *timeline_to_edit(const Run *run, const State *state, Journal rest) {
  arena_reset(run->entries);
  if (!run->excerpt.first) return timeline_fold(run->entries, state, rest, run->problem);
  Timeline *timeline = excerpt_fold(run->entries, state, run->excerpt, run->problem);
  for (size_t i = 0; timeline && i < rest.count; i++)
    if (!timeline_add(timeline, &rest.rows[i], run->problem)) return NULL;
  return timeline;
}

static State *attempt(Run *run, const State *state, Journal rest) {
  Timeline *timeline = run->timeline = timeline_to_edit(run, state, rest);
  if (!timeline || !is_as_previewed(timeline, run->command, run->problem)) return NULL;
  for (Entry *entry = timeline->first; entry; entry = entry->next) entry->was_live = entry->live;
  run->correction = timeline_correct(timeline, run->row, run->command, run->problem);
  if (!run->correction) return NULL;
  run->rolls = value_list(run->arena);
  run->conflicts = value_list(run->arena);
  run->cascaded = value_list(run->arena);
  run->conflict_count = 0;
  return run_until_legal(run);
}

State *correct(Arena *arena, const State *state, const Request *request, Row *row, Value *preview,
               Problem *problem) {
  if (!admit(arena, state, request, problem)) return NULL;
  Run run = {arena,
             .bound = request->loan.bound,
             .command = request->command,
             .row = row,
             .cascade = get_bool(request->command, "cascade", false),
             .preview = preview,
             .dice = request->dice,
             .problem = problem,
             .retimes = true};
  if (request->loan.chronicle && !take_excerpt(&run, state, request)) return NULL;
  Arena **own[] = {&run.pass, &run.scratch, &run.entries};
  for (size_t i = 0; i < COUNT_OF(own); i++) *own[i] = arena_new();
  State *corrected = attempt(&run, state, request->journal);
  // If play has counted on what the timetable gave, that stands where it falls.
  if (run.retimed && (!corrected || run.conflict_count)) {
    state_release(corrected);
    run.retimes = false;
    corrected = attempt(&run, state, request->journal);
  }
  if (corrected && preview) fill_preview(&run, state, preview);
  if (corrected && !preview) fill_row(&run);
  for (size_t i = 0; i < COUNT_OF(own); i++) arena_free(*own[i]);
  return corrected;
}
