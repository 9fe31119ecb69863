// Corrections: the timeline is edited, and what follows the edit is run again.
#pragma once

#include "timeline.h"

// commands.c, decide.c
bool is_correction(const Value *command);
// A 409 of the engine's own. `field` may be NULL. Returns false.
bool problem_conflict(Problem *problem, const char *code, const char *field, const char *format,
                      ...) PRINTF_LIKE(4);
// `state_play` on a copy, which it returns.
State *state_try(Arena *arena, const State *state, const Request *request, Step *step,
                 Problem *problem);
// A row with all that is known before the command is decided.
Row row_begin(Arena *arena, const State *state, const Request *request);

// correction.c
extern const Command *const correction_commands[];
// Returns the corrected state, unsealed, and fills in the row. `preview` may be NULL.
State *correct(Arena *arena, const State *state, const Request *request, Row *row, Value *preview,
               Problem *problem);

// edition.c
Value *command_veiled(Arena *arena, const Value *command);
// A correction's conflicts, with each command veiled.
Value *conflicts_veiled(Arena *arena, const Ruleset *rules, const Value *conflicts);

// given.c
// For a row that the timetable gave, and the state that it now meets.
bool given_lapses(Arena *arena, const Entry *given, const State *state);
// For an entry of the timeline that is not run.
void given_pass(Arena *arena, const Entry *entry, Frame *frame);
// Lapses the rows within the correction's reach that no longer stand at their moment, and counts
// them.
size_t given_lapse_displaced(Timeline *timeline, Entry *correction);
// Has the last correction give the first entry that falls due up to `next` and has no row, if any.
Entry *given_before(Arena *arena, Timeline *timeline, Entry *next, const State *state);
// Takes back what a run of the correction gave.
void given_forget(Entry *correction);
void given_record(const Timeline *timeline, const Entry *correction, Value *revisions);
void given_revise(Timeline *timeline, Entry *correction, Bytes revisions);

// replay.c
typedef struct Replay Replay;
// What became of an entry that was run again.
typedef struct {
  Entry *entry;
  Bytes dice, events;     // valid until the next entry is run
  const Problem *refusal; // or NULL
  const State *met;       // what a refused entry found, unsealed
  bool lapses;            // it was not run, since the timetable no longer holds its entry
} Rerun;
// Returning false stops the replay.
typedef bool (*RerunWatcher)(void *context, const Rerun *rerun);

// `watch` may be NULL. `fresh` is the row whose commands have never been accepted yet, if any.
Replay *replay_new(Timeline *timeline, const Row *fresh, Dice dice, RerunWatcher watch,
                   void *context);
// Goes on through every entry up to that time, and returns a copy of the state there, unsealed.
State *replay_until(Replay *replay, int64_t at_ms, Problem *problem);
void replay_free(Replay *replay);

// taken_back.c
// Packed values, one after another: here each is an entry's list of events.
typedef struct {
  Bytes *items;
  size_t count, capacity;
} Bundles;
void bundles_add(Arena *arena, Bundles *bundles, Bytes item);
// Adds `events` and `taken_back` to a preview, from the old and the new events of what changed.
void preview_events(Value *preview, Bundles old_events, Bundles new_events, Viewer by);
