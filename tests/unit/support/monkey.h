// A monkey at the desk: well-shaped commands made at random from the command tables, corrections
// among them, between the moves of the bots. It knows no game. Its choices all come from its dice,
// which are seeded in the tests and steered by libFuzzer in tests/fuzz.
#pragma once

#include "vega/history.h"

enum { MONKEY_ROWS = 400, MONKEY_STEPS = 600 };

typedef struct {
  Arena *arena, *scratch;
  Dice dice;
  State *state;
  Row rows[MONKEY_ROWS];
  size_t count;
  int64_t wall_ms;
  Chronicle *chronicle; // NULL until it is wanted, and often behind
  bool thorough;        // every correction is compared, and not one in four
  int refused, corrected, found;
  Value *game; // a copy of the state's saved game, in an arena of its own; NULL until it is wanted
} Monkey;

// monkey_command.c
Value *monkey_command(Monkey *monkey, const Command *declared);
Value *monkey_record(Monkey *monkey, const Field *fields);

// monkey_past.c
// The chronicle, with at least that many rows.
Loan monkey_loan(Monkey *monkey, size_t rows);
// These two compare what the chronicle gives with what the whole journal does.
void monkey_compare_correction(Monkey *monkey, Request request);
void monkey_ask(Monkey *monkey, Viewer viewer);

Viewer monkey_viewer(Monkey *monkey);

// Each of these aborts, with the commands so far, if a promise of the engine does not hold.
void monkey_require(Monkey *monkey, bool holds, const char *what, const Value *evidence);
void monkey_require_same(Monkey *monkey, const Value *got, const Value *wanted, const char *what);
// Each picture is one pixel, since row 0 is read again and again.
Value *light_example_file(Arena *arena, const Example *example);
void monkey_begin(Monkey *monkey, const Example *example, Dice dice);
// Leaves the game to the bots until the journal has that many rows, or they wait in vain.
void monkey_wait(Monkey *monkey, size_t rows);
// Goes on from where another stands, whose rows must outlive it.
void monkey_branch(Monkey *monkey, const Monkey *from, Dice dice);
// False once the journal is full.
bool monkey_step(Monkey *monkey);
// Tries a correction, and may undo it. It needs room for two rows.
void monkey_correct(Monkey *monkey);
void monkey_verify(Monkey *monkey);
void monkey_end(Monkey *monkey);
