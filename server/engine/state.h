// The inside of a State, and the parts of the engine that work on one.
#pragma once

#include <stdatomic.h>

#include "vega/engine.h"
#include "vega/text.h"

enum { LOG_LINES = 30 };

static inline int64_t least(int64_t a, int64_t b) {
  return a < b ? a : b;
}

static inline int64_t most(int64_t a, int64_t b) {
  return a > b ? a : b;
}

// What every campaign has, whatever its game.
struct Frame {
  Arena *arena; // where its values live; they are replaced, never changed
  const char *name, *time_zone;
  int64_t now_ms, wall_ms; // one moment on both clocks, from which the campaign's runs on
  int64_t played_ms;       // the last command's time, which an `advance` leaves behind `now_ms`
  int64_t speed;
  bool running, finished, disclosed;
  bool closed;            // it was closing time that paused the clock
  int64_t closes_wall_ms; // when it will, or NEVER
  const Value *hours, *outage, *displays, *timetable, *dates;
};

struct State {
  atomic_int references;
  Arena *arena;
  const Ruleset *rules;
  int64_t seq;
  unsigned char hash[HASH_SIZE];
  Frame frame;
  void *game;
  Value *log;    // the latest public lines, under their numbers; each holds its own arena
  int64_t lines; // how many there have ever been
  Value *saved;  // what `state_saved` gives, where that has been kept
};

// state.c
State *state_new(const Ruleset *rules);
Frame frame_copy(Arena *arena, Frame frame);
// A copy to work on.
State *state_fork(const State *state);
// A copy in which time has run on to `wall_ms`. `events` may be NULL.
State *state_elapsed(Arena *arena, const State *state, int64_t wall_ms, Value **events);
// As `state_open`, but an outdated game stays so.
State *state_stored(Bytes snapshot, Journal rows, Problem *problem);
bool state_outdated(const State *state);
State *state_load(const Value *saved, Problem *problem);
// A loaded or sealed state as the journal's patches give it. It shares values with the state.
Value *state_saved(Arena *arena, const State *state);
// Ends work on `state`, and completes the row that leads to it from `before`, which may be NULL.
void state_seal(Arena *arena, State *state, const State *before, Row *row);
bool row_patch(Arena *arena, Value **saved, const Row *row, Problem *problem);

// row.c
// Without its idempotency key.
Row row_copy(Arena *arena, const Row *row);
Bytes pack_unless_empty(Arena *arena, const Value *value);

// replay.c
// Brings an outdated state, which nobody else holds yet, up to date from all its rows.
void state_renew(State *state, Journal journal);

// clock.c
extern const Command *const clock_commands[];
typedef struct {
  bool starts, stops;
  int64_t adds_ms;
} ClockEffect;
ClockEffect clock_effect(const Value *command);
void clock_run_to(Frame *frame, int64_t wall_ms);
void clock_set_closing(Frame *frame, const Frame *before);
void clock_setup(Frame *frame, const Value *settings, Value *faults);
// All but `now_ms`.
Value *clock_show(Arena *arena, const Frame *frame);

// The `pause` of a closing or the `start` of an opening, and when the next of them is due.
Value *clock_due(Arena *arena, const Frame *frame, int64_t wall_ms);
// An `outage` that measures the gap anew, or NULL.
Value *outage_due(Arena *arena, const Frame *frame, int64_t wall_ms);
int64_t clock_next_edge(const Frame *frame, int64_t wall_ms);
// How much of a span lies within the opening hours, if there are any.
int64_t clock_open_ms(const Value *hours, int64_t from_ms, int64_t to_ms);

// dates.c
// Only a season has `dates`, which are empty until it starts.
void dates_setup(State *state);
bool dates_are_sound(const Value *dates);
// To be called after each command, and after a correction.
void dates_note(Step *step);

// time_zone.c
void time_zone_take(Frame *frame, const char *name, const char *place, Value *faults);

// timetable.c
extern const Command *const timetable_commands[];
void timetable_setup(State *state, const Value *given, Value *faults);
// Of a saved state, which may come from an import.
bool timetable_is_sound(const Ruleset *rules, const Value *entries);
const Value *timetable_entry(const Frame *frame, const char *id);
// Its moment and its command.
Value *timetable_terms(Arena *arena, const Value *entry);
void timetable_remove(Frame *frame, const char *id);
void timetable_note(Frame *frame, const char *id, const char *key, const Value *value);
// `step_run` for the command of that entry, which it spends.
bool timetable_give(Step *step, const char *id);
// What is given in place of a command that the rules refuse.
Value *timetable_missed(Arena *arena, const Value *command, const Problem *refusal);
// Each is NULL if there is nothing to show.
Value *timetable_countdowns(Arena *arena, const Frame *frame);
Value *timetable_show(Arena *arena, const Frame *frame, Viewer referee);

// due.c
// An entry's moment on either clock, or NEVER.
int64_t timetable_instant(const Value *entry);
int64_t timetable_at_ms(const Value *entry);
// Or a season's deadline.
bool timetable_is_due(const State *state, int64_t wall_ms);
// Places the entries that an outage passed over within the part of it that counts.
void timetable_count_gap(Frame *frame, int64_t counted_ms);
// The system's request at its own moment. A timetable's command is sent by {ROLE_SYSTEM, its id}.
Request due_request(Arena *arena, const State *state, Request request);
static inline const char *scheduled_id(Viewer by) {
  return by.role == ROLE_SYSTEM ? by.id : NULL;
}

// prepare.c
extern const Command *const prepare_commands[];
bool is_preparation(const Value *command);

// hall.c
extern const Command *const hall_commands[];

// commands.c
extern const Term engine_refusals[], engine_events[];
// The ruleset's commands and then the engine's; NULL past the last.
const Command *command_at(const Ruleset *rules, size_t index);
const Command *command_named(const Ruleset *rules, const char *name);
// Checks the type, the sender's right and the fields. The refusal of a `past` command is for a
// referee, so it hides no id.
const Command *command_admit(Arena *arena, const State *state, const Value *command, Viewer by,
                             bool past, Problem *problem);

// seen.c
#define IF_SEEN "if_seen"
// Refuses a command whose `if_seen` is not what its sender's view now holds.
bool require_seen(Arena *arena, const State *state, const Request *request, Problem *problem);

// step.c
Step step_on(Arena *arena, State *state, Problem *problem);
void step_elapse(Step *step);
bool step_run(Step *step);
// What the step drew and chose, for its row.
Value *step_dice(const Step *step);

// decide.c
// Of no use if it has added to `faults`, and NULL if the file names no game.
State *state_set_up(const Value *file, int64_t wall_ms, Value *faults);
// Moves a working copy to the request's moment and runs the command, which is no correction, on it.
bool state_play(Arena *arena, State *state, const Request *request, Step *step, Problem *problem);

// dice.c
// Shows its highest face, and sets `*rolled`.
Dice dice_highest(bool *rolled);

// log.c
bool event_is_line(const Value *event);
bool event_known_to(const Value *event, Viewer viewer, bool disclosed);
// Without the engine's own marks.
Value *event_shown(Arena *arena, const Value *event);
// Lines never change, so states share them.
Value *log_share(Arena *arena, const Value *log);
void log_release(const Value *log);
void log_append(State *state, const Value *events);
