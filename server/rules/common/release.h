// A played turn stays as it was: a correction runs an entry of release 1.0 by that release's rules.
#pragma once

#include "vega/ruleset.h"

typedef enum { TODAY, RELEASE_1_0 } Release;

// Call it whenever the command runs, since a later run knows today's entries by the mark it leaves.
static inline Release release_of(Step *step) {
  if (step->rerun && !get(step->recorded, "release")) return RELEASE_1_0;
  put_int(step->outcome, "release", 2);
  return TODAY;
}
