// Long work ends early when nobody waits for it, however deep in the rules it is.
#include "vega/problem.h"

static _Thread_local const atomic_bool *unwanted;

void work_watch(const atomic_bool *flag) {
  unwanted = flag;
}

bool work_abandoned(Problem *problem) {
  if (!unwanted || !*unwanted) return false;
  problem_set(problem, PROBLEM_UNAVAILABLE, "Nobody waits for this any longer.");
  return true;
}
