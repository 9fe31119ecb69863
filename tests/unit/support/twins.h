// Two Vega III campaigns with one history, which then come to differ in a secret.
#pragma once

#include "orders.h"

typedef struct {
  Played played[2];
  Arena *arena;
  Dice dice;
  Value *views[2];               // the referee's, from which V14 is worked out anew
  Value *told;                   // the armies whose commanders have a right to see a difference
  bool veiled_told;              // and whether a veiled referee has
  const char *about;             // the zone or the army that the secret concerns
  const char *author, *opponent; // of the sheet that holds it, if one does
} Twins;

Twins twins_of(const Played *origin, Dice dice);
void twins_free(Twins *twins);
// One command for each campaign, or NULL for none, and what the server then does by itself. It
// fails the test if anyone with no right to it is sent a byte that differs, in a view, a patch, a
// preview or an error. False, with nothing changed, once a public fact would differ.
bool twins_send(Twins *twins, Viewer by, const Value *first, const Value *second);
// The same for the log, the statements and past views.
void twins_compare_histories(Twins *twins);
