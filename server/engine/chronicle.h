// The inside of a Chronicle. Its timeline takes only stored rows: whatever tries a correction or
// runs the rules again does so on a timeline of its own, folded from an excerpt.
#pragma once

#include "catalogue.h"
#include "correction.h"
#include "vega/history.h"

// Once it is added, only `next` is ever written, and nobody reads that of their last row.
typedef struct Kept Kept;
struct Kept {
  Row row;
  const Kept *next;
  const Kept *checkpoint; // the last one up to here that has `saved`, or NULL
  Bytes saved;            // the state after this row
};

typedef struct Index Index;

struct Chronicle {
  Arena *arena;
  Timeline *timeline; // whose entries' rows are all Kept
  Kept *last;
  size_t unsaved; // bytes of patches since the last checkpoint
  Index *index;
};

// Rows that can be folded by themselves. Later rows change nothing up to the first.
typedef struct {
  const Kept *first;
  int64_t at_ms; // of the first
  bool running;  // after it
  int64_t last;

  const Kept *start; // the whole journal's first row and its last
  int64_t end;
} Excerpt;

// A timeline is folded at the speed of the campaign's clock, so it is folded anew if that changes.
void chronicle_suit(Chronicle *chronicle, const State *state);
// The fewest rows whose timeline is the whole journal's between that row's entry and the next's.
Excerpt chronicle_excerpt(const Chronicle *chronicle, int64_t seq);
// It needs the loan no longer. `state` is the campaign's latest.
Timeline *excerpt_fold(Arena *arena, const State *state, Excerpt excerpt, Problem *problem);
void loan_release(Loan loan);

// index.c
// The live events, and the entries that the history lists, numbered in the timeline's order.
struct Index {
  Arena *arena;
  Catalogue *line_catalogue, *entry_catalogue;
  Bytes *lines;
  const Entry **entries;
  struct Tally {
    uint32_t lines, entries;
  } now, *after_row; // how many there are in all, and up to each row's own entry
  size_t line_capacity, entry_capacity, row_capacity;
};

// Brings it up to date, for the price of what has changed and what follows that.
const Index *chronicle_index(Loan loan, Problem *problem);

// The kinds of heading. A line's heading also names its reader.
enum {
  LOG = 'l',
  LOG_ABOUT = 'a',
  LEDGER = 'd',
  ACCOUNT = 's',
  ENTRIES = 'e',
  SENDER = 'b',
  ENTRIES_ABOUT = 'm'
};
#define FOR_ALL ""
#define FOR_REFEREES "\n"

// Calls `visit` with each text that a value holds, until that returns true. Ids stand both as
// values and as the keys of maps such as `shares`.
typedef bool (*Mention)(const void *context, const char *text, bool is_key);
bool value_mentions(const Value *value, Mention visit, const void *context);
const Entry *entry_current(const Entry *origin);
Viewer entry_sender(const Entry *origin);
