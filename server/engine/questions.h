// The inside of a History, for the files that answer questions about it.
#pragma once

#include "correction.h"
#include "vega/history.h"

struct History {
  Arena *arena;
  const State *state;
  Timeline *timeline;
  Viewer viewer; // whom the answer is for
  Role asker;
  int64_t wall_ms;
};

enum { MAX_LINES = 20000, MAX_FRAMES = 400 };

bool entry_is_aside(const History *history, const Entry *entry);

// search.c
Value *answer_history(const History *history, const Value *parameters, Problem *problem);
Value *answer_lines(const History *history, const Value *parameters, Problem *problem);

// moments.c
Value *answer_clock(const History *history, const Value *parameters, Problem *problem);
Value *answer_lull(const History *history, const Value *parameters, Problem *problem);
