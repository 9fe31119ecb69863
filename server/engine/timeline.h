// The order of events as corrections have left it. It is folded from the journal's rows with no
// rule of any game: each entry keeps the gap before it, and campaign time is the sum of the gaps
// that count. A correction only adds entries and edits, so that it can itself be undone.
#pragma once

#include "state.h"

typedef struct Entry Entry;
typedef struct Edit Edit;

// A row's command, a command that a correction brought, or a mere mark in time.
struct Entry {
  Entry *next, *previous;
  const Row *row;  // that brought it; NULL for a mark
  int part;        // 0 for the row's own command, else which of the row's corrections brought it
  bool correction; // it is a correction's own row
  Bytes command;
  const Command *declared; // or NULL
  ClockEffect clock;
  Bytes dice, events;    // as of its last run
  int64_t wall_ms;       // of its place in the timeline
  const char *scheduled; // the id of the timetable's entry that it gave, if it did

  int64_t gap_ms;
  const Entry *gap_by; // the `advance` that made the gap; without one, it counts if the clock runs

  Entry *origin;   // the entry that it amends, or itself
  Edit *edits;     // of a correction's own row, latest first
  Entry *older;    // the correction before that one
  int32_t reach;   // and the last row up to which it left the timeline alone
  int32_t anchor;  // the last row whose own entry comes before this one
  int32_t touched; // the last row that changed the timeline here

  // What follows from the corrections in force.
  int32_t voided_by;
  int64_t at_ms;
  Entry *version; // of an origin: its latest amendment
  Bytes first_dice;
  bool live, was_live, skipped, redrawn;
  bool present; // it is a row's own command, or its `insert` stands
  bool lapsed;  // its void was no referee's wish: see given.c
  bool running; // of a row's own entry: the clock runs after it
};

struct Edit {
  Edit *next;
  enum { EDIT_VOID, EDIT_AMEND, EDIT_INSERT, EDIT_SKIP, EDIT_DICE } kind;
  Entry *target; // what it voids, amends or gives new dice; the start of a skip
  Entry *made;   // the amendment, the inserted command, the end of a skip
  Bytes dice;
  bool lapses; // of a void
};

// It begins at row 0, or at a later row up to which no correction after it has changed anything.
typedef struct {
  Arena *arena;
  const Ruleset *rules;
  Entry *first, *last, *last_correction;
  Entry **by_seq;
  size_t capacity;
  int64_t base, rows; // its first row, and the one after its last
  const Value *saved; // the state after its first row, unless that is row 0
  int64_t unchanged;  // lowered to the anchor of each entry that a correction changes
  int64_t corrections;
  int64_t speed;
  bool running;  // at its end
  bool outdated; // so is its last state, and the earlier ones are left as they were stored
} Timeline;

// With no row yet. `state` is the campaign's latest.
Timeline *timeline_new(Arena *arena, const State *state);
// Gives an empty timeline a first row other than 0, with its time and the clock's run after it.
void timeline_begin(Timeline *timeline, const Row *row, int64_t at_ms, bool running);
// Folds in the next row, which must outlive the timeline.
bool timeline_add(Timeline *timeline, const Row *row, Problem *problem);
// The whole journal, up to the state's own row.
Timeline *timeline_fold(Arena *arena, const State *state, Journal journal, Problem *problem);
// A row's own entry, or NULL.
Entry *timeline_row(const Timeline *timeline, int64_t seq);
// The last row whose own entry is not after that time.
int64_t timeline_row_at(const Timeline *timeline, int64_t at_ms);
// Adds a correction's row and makes its edits, or says why it cannot stand.
Entry *timeline_correct(Timeline *timeline, const Row *row, const Value *command, Problem *problem);
void timeline_void(Timeline *timeline, Entry *correction, Entry *target);
void timeline_lapse(Timeline *timeline, Entry *correction, Entry *target);
void timeline_insert(Timeline *timeline, Entry *correction, Entry *made);
// Works out again which entries are live, and their times, after a row's own entry.
void timeline_settle(Timeline *timeline, const Entry *after);
Value *entry_command(Arena *arena, const Entry *entry);
// How a correction names an entry: {seq, part?}.
Value *entry_name(Arena *arena, const Entry *entry);

// edit.c
Entry *entry_named(const Timeline *timeline, const Value *name);
bool entry_prepares(const Entry *entry);
bool timeline_edit(Timeline *timeline, Entry *correction, int part, const Value *command,
                   Problem *problem);
void timeline_revise(Timeline *timeline, Entry *correction);

// For edit.c
Entry *timeline_link(Timeline *timeline, Entry *after, Entry entry);
// Links a mark after `after`, cutting in two the gap that follows it.
Entry *timeline_cut(Timeline *timeline, Entry *after, int64_t at_ms);
// Makes an entry of a mark. A command that moves the clock is followed by the gap that it makes.
void timeline_fill(Timeline *timeline, Entry *entry, const Value *command, Bytes packed);
