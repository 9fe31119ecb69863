// V15 A referee's change is spelled out: players read what is new, what it was, and why.
#include "rules.h"

// Release 1.0.0 kept reasons from players, so its commands still do when a correction reruns them.
static bool speaks_out(Step *step) {
  remember(step, "told", value_bool(step->arena, true));
  return get(step->outcome, "told");
}

Value *give_reason(Step *step, Value *event) {
  const char *reason = get_text(step->command, "reason");
  if (reason && speaks_out(step)) put_text(event, "reason", reason);
  return event;
}

// A brief is long, and the log is in every view: the old one is not repeated.
void spell_out(Step *step, Value *event, const Value *before, const Value *after) {
  Value *set = patch_diff(step->arena, before, after);
  if (!speaks_out(step) || !put(event, "set", set)) return;
  FOR_EACH (member, set) {
    if (!strstr(member->key, "brief") && get(before, member->key))
      put(value_branch(event, "was"), member->key, get(before, member->key));
  }
}
