// A campaign's past, as corrections have left it, and the questions about it.
#pragma once

#include "vega/engine.h"

// A Chronicle is a copy of a journal's rows with what is derived from them, so that a question
// costs what its answer does and a correction what follows it. One thread uses it at a time.
Chronicle *chronicle_new(const State *state);
void chronicle_free(Chronicle *chronicle);
// Copies the next row. After a failure, the chronicle can only be freed.
bool chronicle_add(Chronicle *chronicle, const Row *row, Problem *problem);
int64_t chronicle_rows(const Chronicle *chronicle);
size_t chronicle_size(const Chronicle *chronicle);
// Refuses, if `size` bytes pass the bound of a Loan.
bool memory_allows(size_t bound, size_t size, Problem *problem);

// A named question, whose parameters are checked like a command's fields.
typedef struct History History;
typedef struct {
  const char *name, *summary;
  bool referee_only;
  const Field *fields;
  Value *(*answer)(const History *history, const Value *parameters, Problem *problem);
  bool replays; // it may go through the whole journal, and must not hold up those that read a page
} Question;

// history, log, statement, past, timelapse and clock; the last entry has no name.
extern const Question questions[];

// `state` is the one after the chronicle's last row.
Value *history_ask(Arena *arena, const Question *question, const Value *parameters,
                   const State *state, Loan loan, Viewer viewer, int64_t wall_ms, Problem *problem);

// {rows, faults, differences}: lists of {seq, detail}. A fault is a gap, a wrong hash or a broken
// invariant; a difference is a row that today's rules would decide otherwise.
Value *journal_verify(Arena *arena, Journal journal);
