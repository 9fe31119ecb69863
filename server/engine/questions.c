// The table of questions about the past, and those that look at the campaign as it stood.
#include "questions.h"

#include <inttypes.h>

bool entry_is_aside(const Entry *entry) {
  return entry->declared && entry->declared->aside;
}

bool history_goes_on(const History *history, Problem *problem) {
  return !work_abandoned(problem) &&
         memory_allows(history->loan.bound, history->held + arena_size(history->arena), problem);
}

static bool plays_in(Arena *arena, const State *state, Viewer viewer) {
  return viewer.role != ROLE_PLAYER || value_has_text(state_players(arena, state), viewer.id);
}

static Value *view_at(const History *history, Replay *replay, int64_t at_ms, Problem *problem) {
  State *then = replay_until(replay, at_ms, problem);
  if (!then) return NULL;
  then->frame.running = false;
  then->frame.disclosed = history->state->frame.disclosed;
  then->seq = history->state->seq;
  Viewer viewer = plays_in(history->arena, then, history->viewer) ? history->viewer : (Viewer){0};
  Value *view = state_view(history->arena, then, history->wall_ms, viewer);
  state_release(then);
  return view;
}

// Many entries can share one time, so the timeline is made to end just before the one named.
static int64_t end_before(Timeline *timeline, const Value *name) {
  const Entry *origin = entry_named(timeline, name)->origin;
  const Entry *entry = timeline_row(timeline, origin->anchor);
  while (entry->origin != origin) entry = entry->next;
  timeline->last = entry->previous;
  timeline->last->next = NULL;
  return entry->at_ms;
}

// Gives the last row whose own entry comes before that moment.
static bool choose_moment(const History *history, const Value *parameters, int64_t *seq,
                          Problem *problem) {
  if (!get(parameters, "seq") == !get(parameters, "at_ms"))
    return problem_invalid(problem, "at_ms", "Give either \"at_ms\" or \"seq\".");
  if (get(parameters, "seq") && history->asker < ROLE_REFEREE)
    return problem_set(problem, PROBLEM_FORBIDDEN, "Only a referee may name an entry.");
  if (get(parameters, "seq")) {
    const Entry *target = entry_named(history->timeline, parameters);
    if (target) *seq = target->origin->anchor;
    return target || problem_invalid(problem, "seq", "There is no such entry.");
  }
  int64_t now_ms = state_now_ms(history->state, history->wall_ms);
  int64_t at_ms = get_int(parameters, "at_ms", 0);
  *seq = timeline_row_at(history->timeline, at_ms);
  return at_ms <= now_ms ||
         problem_invalid(problem, "at_ms",
                         "That is in the future: the clock stands at %" PRId64 " ms.", now_ms);
}

// Goes through excerpts in their order, and keeps a replay for as long as it serves.
typedef struct {
  Arena *arena;
  Timeline *timeline;
  Replay *replay;
  bool rolled;
} Reader;

static void reader_close(Reader *reader) {
  if (reader->replay) replay_free(reader->replay);
  arena_free(reader->arena);
}

static bool reader_open(Reader *reader, const State *state, Excerpt excerpt, Problem *problem) {
  if (reader->timeline && excerpt.last < reader->timeline->rows) return true;
  reader_close(reader);
  *reader = (Reader){arena_new()};
  reader->timeline = excerpt_fold(reader->arena, state, excerpt, problem);
  if (reader->timeline)
    reader->replay = replay_new(reader->timeline, NULL, dice_highest(&reader->rolled), NULL, NULL);
  return reader->timeline;
}

static Value *answer_past(const History *history, const Value *parameters, Problem *problem) {
  int64_t seq = 0;
  if (!choose_moment(history, parameters, &seq, problem)) return NULL;
  Excerpt excerpt = chronicle_excerpt(history->loan.chronicle, seq);
  loan_release(history->loan);
  Reader reader = {0};
  Value *view = NULL;
  if (reader_open(&reader, history->state, excerpt, problem)) {
    int64_t at_ms = get(parameters, "seq") ? end_before(reader.timeline, parameters)
                                           : get_int(parameters, "at_ms", 0);
    view = view_at(history, reader.replay, at_ms, problem);
  }
  reader_close(&reader);
  return view;
}

typedef struct {
  int64_t at_ms;
  Excerpt excerpt;
} Shot;

// Frames that start from one saved state share an excerpt, so that no patch is applied twice.
static const Shot *plan_shots(const History *history, int64_t frames) {
  int64_t now_ms = state_now_ms(history->state, history->wall_ms);
  Shot *shots = arena_array(history->arena, frames, sizeof *shots);
  for (int64_t i = frames; i-- > 0;) {
    Excerpt *excerpt = &shots[i].excerpt;
    shots[i].at_ms = now_ms * i / (frames - 1);
    *excerpt = chronicle_excerpt(history->loan.chronicle,
                                 timeline_row_at(history->timeline, shots[i].at_ms));
    if (i + 1 < frames && excerpt->first->checkpoint == shots[i + 1].excerpt.first->checkpoint)
      excerpt->last = shots[i + 1].excerpt.last;
  }
  return shots;
}

// Two arenas take turns, so that only two whole views are held at a time.
static bool add_frames(const History *history, const Shot *shots, int64_t frames, Value *film,
                       Problem *problem) {
  Reader reader = {0};
  Arena *arenas[2] = {arena_new(), arena_new()};
  Value *patches = put_list(film, "patches"), *view = NULL;
  for (int64_t i = 0; i < frames; i++) {
    History frame = *history;
    arena_reset(frame.arena = arenas[i % 2]);
    const Value *before = view;
    bool ready = history_goes_on(history, problem) &&
                 reader_open(&reader, history->state, shots[i].excerpt, problem);
    view = ready ? view_at(&frame, reader.replay, shots[i].at_ms, problem) : NULL;
    if (!view) break;
    Value *change = value_copy(film->arena, patch_diff(frame.arena, before, view));
    if (i == 0)
      put(film, "view", change);
    else if (!push(patches, change))
      push_map(patches);
  }
  reader_close(&reader);
  arena_free(arenas[0]);
  arena_free(arenas[1]);
  return view;
}

static Value *answer_timelapse(const History *history, const Value *parameters, Problem *problem) {
  int64_t frames = get_int(parameters, "frames", 60);
  const Shot *shots = plan_shots(history, frames);
  loan_release(history->loan);
  Value *film = value_map(history->arena);
  return add_frames(history, shots, frames, film, problem) ? film : NULL;
}

// Its dates are past, and it may have been a practice.
static Value *next_file(Arena *arena, const State *state, const Value *last, Problem *problem) {
  if (!state->rules->sequel) {
    problem_invalid(problem, "next", "A campaign of %s has no next one.", state->rules->name);
    return NULL;
  }
  Value *file = value_copy(arena, last), *faults = value_list(arena);
  const void *first = state->rules->setup(arena, last, faults);
  if (!first) {
    faults_refuse(faults, problem);
    return NULL;
  }
  state->rules->sequel(file, first, state->game);
  value_remove(file, "timetable");
  Value *settings = value_branch(file, "settings");
  value_remove(settings, "hours");
  value_remove(settings, "speed");
  value_remove(settings, "time_zone");
  put_text(settings, "time_zone", state->frame.time_zone);
  return file;
}

static Value *answer_file(const History *history, const Value *parameters, Problem *problem) {
  const Entry *entry = history->timeline->first, *standing = entry;
  while ((entry = entry->next) && entry->part)
    if (entry->live && entry_prepares(entry)) standing = entry;
  Value *file = get(entry_command(history->arena, standing), "file");
  if (!file) problem_set(problem, PROBLEM_UNAVAILABLE, "Row 0 of the journal is damaged.");
  if (!file || !get_bool(parameters, "next", false)) return file;
  return next_file(history->arena, history->state, file, problem);
}

// clang-format off
#define PAGING \
  {"offset", FIELD_INT, "How many of the latest to pass over.", .optional = true, .max = INT32_MAX}, \
  {"limit", FIELD_INT, "How many to give (100).", .optional = true, .min = 1, .max = MAX_LINES}, \
  {0}
#define ABOUT {"about", FIELD_ID, "Only what names this id.", .optional = true}
// clang-format on

static const Field history_fields[] = {
    ABOUT,
    {"type", FIELD_TEXT, "Only these commands, with commas between.", .optional = true, .max = 400},
    {"by", FIELD_TEXT, "Only this referee's, player's or role's.", .optional = true,
     .max = NAME_LENGTH},
    {"text", FIELD_TEXT, "Only commands that hold this text.", .optional = true, .max = 100},
    {"edition", FIELD_CHOICE, "Only each command's type, and its public events.", .optional = true,
     .choices = (const char *const[]){"veiled", NULL}},
    PAGING};
static const Field log_fields[] = {
    ABOUT,
    {"type", FIELD_TEXT, "Only these events, with commas between.", .optional = true, .max = 400},
    EDITION_FIELDS,
    PAGING};
static const Field statement_fields[] = {
    {"account", FIELD_TEXT, "Whose, such as army:r1.", .min = 1, .max = 2 * ID_LENGTH},
    EDITION_FIELDS,
    PAGING};
static const Field past_fields[] = {
    {"at_ms", FIELD_INT, "The campaign time.", .optional = true, .max = MAX_CAMPAIGN_MS},
    {"seq", FIELD_INT, "Or, for referees, just before this entry.", .optional = true, .min = 1,
     .max = INT32_MAX},
    {"part", FIELD_INT, "Which of the commands that this row inserted.", .optional = true, .min = 1,
     .max = INT32_MAX},
    EDITION_FIELDS,
    {0}};
static const Field timelapse_fields[] = {
    {"frames", FIELD_INT, "How many (60).", .optional = true, .min = 2, .max = MAX_FRAMES},
    EDITION_FIELDS,
    {0}};
static const Field clock_fields[] = {
    {"wall_ms", FIELD_INT, "Milliseconds since 1970.", .optional = true, .max = MAX_WALL_MS},
    {"at_ms", FIELD_INT, "Or a campaign time.", .optional = true, .max = MAX_CAMPAIGN_MS},
    {0}};
static const Field file_fields[] = {
    {"next", FIELD_BOOL, "Instead, a file for the campaign that comes after it.", .optional = true},
    {0}};
static const Field no_fields[] = {{0}};

const Question questions[] = {
    {"history", "The journal's entries, latest first.", true, history_fields, answer_history},
    {"log", "What happened, as far as the caller may know.", false, log_fields, answer_lines},
    {"statement", "Every change to one account.", false, statement_fields, answer_lines},
    {"past", "The caller's view at an earlier moment.", false, past_fields, answer_past,
     .replays = true},
    {"timelapse", "The caller's view at even steps from the start to now.", false, timelapse_fields,
     answer_timelapse, .replays = true},
    {"clock", "The campaign time at a real moment, or the reverse.", true, clock_fields,
     answer_clock},
    {"lull", "The longest span in which the clock ran and nobody entered anything.", true,
     no_fields, answer_lull, .replays = true},
    {"file", "The campaign file that it began with.", true, file_fields, answer_file},
    {0},
};

Value *history_ask(Arena *arena, const Question *question, const Value *parameters,
                   const State *state, Loan loan, Viewer viewer, int64_t wall_ms,
                   Problem *problem) {
  if (question->referee_only && viewer.role < ROLE_REFEREE) {
    problem_set(problem, viewer.role == ROLE_PUBLIC ? PROBLEM_UNAUTHORIZED : PROBLEM_FORBIDDEN,
                "Only a referee may ask for the %s.", question->name);
    return NULL;
  }
  if (!parameters) parameters = value_map(arena);
  if (!fields_accept(arena, question->fields, parameters, (Lookup){0}, problem)) return NULL;
  chronicle_suit(loan.chronicle, state);
  History history = {
      arena,  state,       loan,   chronicle_size(loan.chronicle), loan.chronicle->timeline,
      viewer, viewer.role, wall_ms};
  if (!edition_reader(arena, state, parameters, &history.viewer, problem)) return NULL;
  return question->answer(&history, parameters, problem);
}
