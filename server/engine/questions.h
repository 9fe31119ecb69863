// The inside of a History, for the files that answer questions about it.
#pragma once

#include "chronicle.h"

struct History {
  Arena *arena;
  const State *state;
  Loan loan;
  size_t held;        // of the loan's bound, by the chronicle
  Timeline *timeline; // the chronicle's, and so only until the loan is released
  Viewer viewer;      // whom the answer is for
  Role asker;
  int64_t wall_ms;
};

enum { MAX_LINES = 20000, MAX_FRAMES = 400 };

bool entry_is_aside(const Entry *entry);
// Refuses an answer that has grown too large, or that nobody waits for.
bool history_goes_on(const History *history, Problem *problem);

// search.c
Value *answer_history(const History *history, const Value *parameters, Problem *problem);
Value *answer_lines(const History *history, const Value *parameters, Problem *problem);

// moments.c
Value *answer_clock(const History *history, const Value *parameters, Problem *problem);
Value *answer_lull(const History *history, const Value *parameters, Problem *problem);
