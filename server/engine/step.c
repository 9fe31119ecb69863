// What the engine lends to the rules while they decide one command.
#include "state.h"

Step step_on(Arena *arena, State *state, Problem *problem) {
  return (Step){.game = state->game,
                .home = state->arena,
                .arena = arena,
                .by = {ROLE_SYSTEM},
                .now_ms = state->frame.now_ms,
                .outcome = value_map(arena),
                .rules = state->rules,
                .frame = &state->frame,
                .rolls = value_list(arena),
                .events = value_list(arena),
                .problem = problem};
}

// These events are stored with the next command, and marked as time's doing and not its own.
void step_elapse(Step *step) {
  if (!step->rules->elapse || step->frame->finished) return;
  step->rules->elapse(step);
  FOR_EACH (event, step->events) put_flag(event->value, "timed", true);
}

bool step_run(Step *step) {
  const Ruleset *rules = step->rules;
  if (step->frame->finished && !step->declared->after_finish)
    return refuse(step, "finished", "The campaign is over. To play on, void its end.");
  if ((rules->admit && !rules->admit(step)) || !step->declared->run(step)) return false;
  dates_note(step);
  if (rules->settle) rules->settle(step);
  return true;
}

Value *step_dice(const Step *step) {
  Value *dice = value_map(step->arena);
  if (value_count(step->rolls)) put(dice, "rolls", step->rolls);
  if (value_count(step->outcome)) put(dice, "outcome", step->outcome);
  return dice;
}

static const char *rule_of(const Term *terms, const char *code) {
  for (; terms->name; terms++)
    if (text_is(terms->name, code)) return terms->rule;
  return NULL;
}

bool refuse(Step *step, const char *code, const char *format, ...) {
  const char *rule = rule_of(step->rules->refusals, code);
  if (!rule) rule = rule_of(engine_refusals, code);
  *step->problem = (Problem){409, code, rule ? rule : step->declared->rule};
  va_list arguments;
  va_start(arguments, format);
  text_vformat(step->problem->detail, sizeof step->problem->detail, format, arguments);
  va_end(arguments);
  return false;
}

// A roll is recorded as [sides, face].
static int recorded_face(const Step *step, int sides) {
  const Value *recorded = value_at(step->recorded_rolls, value_count(step->rolls));
  int64_t face = int_at(recorded, 1);
  return int_at(recorded, 0) == sides && face > 0 && face <= sides ? (int)face : 0;
}

// Draws a face unless one is given.
static int record_roll(Step *step, int sides, int face) {
  if (!face) face = 1 + (int)dice_below(step->dice, sides);
  Value *record = put_list(step->rolls, NULL);
  push_int(record, sides);
  push_int(record, face);
  return face;
}

int roll(Step *step, int sides) {
  return record_roll(step, sides, recorded_face(step, sides));
}

int roll_named(Step *step, const char *name, int sides) {
  Value *named = value_branch(step->outcome, "named");
  if (get(named, name)) return (int)get_int(named, name, 0);
  int64_t before = get_int(get(step->recorded, "named"), name, 0);
  int face = record_roll(step, sides, before > 0 && before <= sides ? (int)before : 0);
  put_int(named, name, face);
  return face;
}

void finish_campaign(Step *step) {
  step->frame->finished = true;
  step->frame->now_ms = step->now_ms;
  step->frame->running = step->frame->closed = false;
  step->frame->outage = NULL;
  // No scene that was chosen during play may hide the finale.
  Value *displays = value_copy(step->frame->arena, step->frame->displays);
  FOR_EACH (display, displays) value_remove(display->value, "scene");
  step->frame->displays = displays;
}

Value *announce(Step *step, const char *type) {
  Value *event = push_map(step->events);
  put_text(event, "type", type);
  put_int(event, "at_ms", step->now_ms);
  return event;
}

Value *announce_secret(Step *step, const char *type) {
  Value *event = announce(step, type);
  put_list(event, "seen_by");
  return event;
}

void confide(Value *event, const char *player) {
  Value *seen_by = get(event, "seen_by");
  if (seen_by && !value_has_text(seen_by, player)) push_text(seen_by, player);
}
