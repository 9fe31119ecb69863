// A campaign played by bots and kept in memory with its journal, for the engine's tests.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "vega/history.h"
#include "vega/text.h"

enum { MAX_PLAYED_ROWS = 6000 };

typedef struct {
  Arena *arena;
  State *state;
  Row *rows;
  size_t count;
  int64_t wall_ms;
  bool rolled; // its dice always show their highest face
  Problem problem;
} Played;

extern const Viewer a_referee;

// JSON with single quotes, which read better in C.
Value *quoted(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
Value *sample_file(Arena *arena);
// The sample event with every setting of V16 turned on.
Example paced_example(Arena *arena);
// And as a season, with rounds so short that a test meets many deadlines.
Example season_example(Arena *arena);
void assert_same(const Value *got, const Value *wanted);

// The sample event after that many of the bots' commands, or at its end.
Played played_for(uint64_t seed, size_t commands);
Played season_played_for(uint64_t seed, size_t commands);
void played_free(Played *played);
// False, with `problem`, if it is refused.
bool played_send(Played *played, Viewer by, const Value *command);
// As a referee; it must be accepted. Returns its row's number.
int64_t played_do(Played *played, const char *format, ...) PRINTF_LIKE(2);
Value *played_preview(Played *played, Viewer by, const Value *command);
Chronicle *chronicle_of(const State *state, Journal journal);
Value *played_ask(Played *played, Viewer by, const char *question, const char *parameters);
// The referee's view at a dotted path.
Value *played_see(Played *played, const char *path);
// What the journal's patches add up to.
Value *played_saved(Played *played);
// The ruleset's own part of a state, for a test that includes its headers and not the engine's.
void *game_in(const State *state);

// cmocka's set-up and tear-down for a test whose state is the sample event, not yet begun.
int played_set_up(void **state);
int played_tear_down(void **state);
#define PLAYED_TEST(test) cmocka_unit_test_setup_teardown(test, played_set_up, played_tear_down)
#define assert_sees(played, path, json)                                                            \
  assert_same(played_see(played, path), quoted((played)->arena, "%s", json))
// The referee's command must be refused with that code.
void assert_refusal(Played *played, const char *code, const char *format, ...) PRINTF_LIKE(3);
