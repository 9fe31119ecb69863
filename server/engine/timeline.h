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
  const Row *row; // that brought it; NULL for a mark
  int part;       // 0 for the row's own command, else which of the row's corrections brought it
  const Value *command;
  Bytes dice, events;    // as of its last run
  const char *scheduled; // the id of the timetable's entry that it gave, if it did
  int64_t wall_ms;       // of its place in the timeline

  int64_t gap_ms;
  const Entry *gap_by; // the `advance` that made the gap; without one, it counts if the clock runs

  Entry *origin;   // the entry that it amends, or itself
  bool correction; // it is a correction's own row,
  Edit *edits;     // with these, latest first
  Entry *older;    // and this correction before it
  int64_t touched; // the last row that changed the timeline here

  // What follows from the corrections in force.
  int64_t at_ms;
  bool live, was_live, skipped;
  bool present; // it is a row's own command, or its `insert` stands
  int64_t voided_by;
  bool lapsed;    // that void was no referee's wish: see given.c
  Entry *version; // of an origin: its latest amendment
  Bytes first_dice;
  bool redrawn;
};

struct Edit {
  Edit *next;
  enum { EDIT_VOID, EDIT_AMEND, EDIT_INSERT, EDIT_SKIP, EDIT_DICE } kind;
  Entry *target; // what it voids, amends or gives new dice; the start of a skip
  Entry *made;   // the amendment, the inserted command, the end of a skip
  Bytes dice;
  bool lapses; // of a void
};

typedef struct {
  Arena *arena;
  Entry *first, *last, *last_correction;
  Entry **by_seq;
  size_t rows;
  int64_t speed;
  bool running;  // at its end
  bool outdated; // so is its last state, and the earlier ones are left as they were stored
} Timeline;

// Leaves room for one more row.
Timeline *timeline_fold(Arena *arena, const State *state, Journal journal, Problem *problem);
// Adds a correction's row and makes its edits, or says why it cannot stand.
Entry *timeline_correct(Timeline *timeline, const Row *row, const Value *command, Problem *problem);
void timeline_void(Timeline *timeline, Entry *correction, Entry *target);
void timeline_lapse(Timeline *timeline, Entry *correction, Entry *target);
void timeline_insert(Timeline *timeline, Entry *correction, Entry *made);
// Works out again which entries are live, and their times.
void timeline_settle(Timeline *timeline);
// How a correction names an entry: {seq, part?}.
Value *entry_name(Arena *arena, const Entry *entry);

// edit.c
Entry *entry_named(const Timeline *timeline, const Value *name);
bool timeline_edit(Timeline *timeline, Entry *correction, int part, const Value *command,
                   Problem *problem);
void timeline_revise(Timeline *timeline, Entry *correction);

// For edit.c
Entry *timeline_link(Timeline *timeline, Entry *after, Entry entry);
// Links a mark after `after`, cutting in two the gap that follows it.
Entry *timeline_cut(Timeline *timeline, Entry *after, int64_t at_ms);
// Follows a command that moves the clock with the gap that it makes.
void timeline_add_span(Timeline *timeline, Entry *entry);
