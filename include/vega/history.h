// Questions about a campaign's past, as corrections have left it. Each takes time in proportion to
// the journal, so the server asks them off the loop.
#pragma once

#include "vega/engine.h"

// A named question, whose parameters are checked like a command's fields.
typedef struct History History;
typedef struct {
  const char *name, *summary;
  bool referee_only;
  const Field *fields;
  Value *(*answer)(const History *history, const Value *parameters, Problem *problem);
  bool replays; // it goes through the whole journal, and must not hold up those that read a page
} Question;

// history, log, statement, past, timelapse and clock; the last entry has no name.
extern const Question questions[];

// `state` is the one after the journal's last row.
Value *history_ask(Arena *arena, const Question *question, const Value *parameters,
                   const State *state, Journal journal, Viewer viewer, int64_t wall_ms,
                   Problem *problem);

// {rows, faults, differences}: lists of {seq, detail}. A fault is a gap, a wrong hash or a broken
// invariant; a difference is a row that today's rules would decide otherwise.
Value *journal_verify(Arena *arena, Journal journal);
