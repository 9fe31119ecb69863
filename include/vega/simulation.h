// Bots playing a campaign to its end, with no database and no real clock.
#pragma once

#include "vega/engine.h"

// Called after every accepted command, with the state before it. Returning false stops the play.
typedef bool (*StepWatcher)(void *context, State *before, State *after, const Row *row);

// Goes through the journal's whole way, and checks the invariants at every step. The rows live in
// `arena`; `watch` may be NULL. Returns the final state, or NULL and a Problem.
State *simulate(Arena *arena, const Value *file, uint64_t seed, StepWatcher watch, void *context,
                Problem *problem);

// The same game for the same seed with no rows and no checks, to be played hundreds of times.
// `watch` gets the game and the events after every step, and `finished` with the last.
typedef void (*GameWatcher)(void *context, const void *game, const Value *events, Moment moment);
bool rehearse(Arena *arena, const Value *file, uint64_t seed, GameWatcher watch, void *context,
              Problem *problem);
