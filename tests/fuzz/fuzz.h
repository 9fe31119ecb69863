// What the libFuzzer targets share. A target aborts on a broken promise, as a sanitizer does.
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "vega/history.h"
#include "vega/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition)                                                                         \
  ((condition) ? (void)0 : (fprintf(stderr, "It does not hold: %s\n", #condition), abort()))

enum { SAMPLE_ROWS = 120 };
typedef struct {
  State *state;
  Row rows[SAMPLE_ROWS + 1]; // with room for one more
} Sample;

// The sample event, well under way. It is made once.
Sample *sample(void);
void require_clear_refusal(const Problem *problem);
// Shows a campaign to everybody, and has the bots play on a little.
void exercise(Arena *arena, State *state);
