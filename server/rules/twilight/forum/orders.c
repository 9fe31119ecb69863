// Carrying out an order, in earnest or on trial.
#include "forum.h"
#include "variant.h"

extern const Ruleset twilight_ruleset;

static void report_fault(Run *run, bool partly, const char *field, const char *code,
                         const char *detail) {
  const Deed *deed = forum_deed(run->order);
  if (!run->trial) {
    Value *event = tw_whisper(run->step, "order_failed", run->player);
    put_int(event, "order", run->index);
    put_text(event, "do", deed->name);
    put_text(event, "code", code);
    put_flag(event, "partly", partly);
    return;
  }
  if (run->refused || run->lines) return;
  Problem *problem = run->step->problem;
  run->refused = true;
  order_refuse(run->step, run->index, field, code, detail);
  if (problem->rule == forum_orders.rule) problem->rule = deed->rule;
}

#define REPORT_FAULT(partly)                                                                       \
  char detail[sizeof run->step->problem->detail];                                                  \
  va_list arguments;                                                                               \
  va_start(arguments, format);                                                                     \
  text_vformat(detail, sizeof detail, format, arguments);                                          \
  va_end(arguments);                                                                               \
  report_fault(run, partly, field, code, detail)

bool forum_fail(Run *run, const char *field, const char *code, const char *format, ...) {
  REPORT_FAULT(false);
  return false;
}

bool forum_trim(Run *run, const char *field, const char *code, const char *format, ...) {
  REPORT_FAULT(true);
  return false;
}

const char *forum_place(const Run *run, const char *list, size_t index, const char *field) {
  return arena_format(run->step->arena, "%s[%zu]%s%s", list, index, field ? "." : "",
                      field ? field : "");
}

int forum_index(const Game *game, int kind, const Value *id) {
  int index = id ? tw_index(game, kind, id->text) : NONE;
  return index != NONE && kind == A_PLANET && game->planets[index].removed ? NONE : index;
}

int forum_named(const Run *run, int kind, const char *field) {
  return forum_index(run->game, kind, get(run->order, field));
}

const Value *forum_order_of(const Game *game, int player, const Deed *deed) {
  FOR_EACH (order, player == NONE ? NULL : forum_of(game)->sealed.orders[player])
    if (forum_deed(order->value) == deed) return order->value;
  return NULL;
}

Value *forum_tell(Run *run, const char *type) {
  return tw_tell(run->step, type, run->player);
}

Value *forum_tell_of(Run *run, const char *type, int player, int item) {
  return tw_name_item(tw_tell(run->step, type, player), &run->game->items[item]);
}

static bool needs_strategy(Run *run, int strategy) {
  return holds_strategy(run->game, run->player, strategy) ||
         forum_fail(run, "do", "no_strategy", "It takes the %s strategy.",
                    forum_strategies[strategy - 1]);
}

bool forum_use_strategy(Run *run, int strategy) {
  if (!needs_strategy(run, strategy)) return false;
  if (run->so_far[run->player].used_strategy)
    return forum_fail(run, "do", "no_strategy", "The strategy gives one or the other, once.");
  return run->so_far[run->player].used_strategy = true;
}

bool forum_spend_counters(Run *run, int counters) {
  int *pool = &run->game->players[run->player].counters;
  if (*pool < counters)
    return forum_fail(run, "do", "too_few_counters", "It costs %d CC, with %d left.", counters,
                      *pool);
  *pool -= counters;
  return true;
}

static bool may_name(Run *run, const Choice *choice, const Value *id) {
  int index = forum_index(run->game, choice->kind, id);
  return (index != NONE && choice->may(run->game, run->player, index)) ||
         forum_fail(run, choice->field, "not_allowed", "%s", choice->otherwise);
}

static bool choices_hold(Run *run, const Deed *deed) {
  for (size_t i = 0; i < COUNT_OF(deed->choices) && deed->choices[i].field; i++) {
    const Value *given = get(run->order, deed->choices[i].field);
    if (given && given->kind == VALUE_TEXT && !may_name(run, &deed->choices[i], given))
      return false;
    for (size_t nth = 0; nth < value_count(given); nth++)
      if (!may_name(run, &deed->choices[i], value_at(given, nth))) return false;
  }
  return true;
}

static void take_up(Run *run, int player, int index) {
  run->player = player;
  run->index = index;
  run->order = value_at(run->forum->sealed.orders[player], index);
}

void forum_carry_out(Run *run, int player, int index) {
  take_up(run, player, index);
  const Deed *deed = forum_deed(run->order);
  if (run->lines && deed->plan) deed->plan(run, value_at(run->lines, index));
  if (run->refused || (deed->strategy && !needs_strategy(run, deed->strategy))) return;
  if (choices_hold(run, deed) && deed->run) deed->run(run);
}

void forum_carry_out_for(Run *run, int player, const Deed *deed) {
  const Value *orders = run->forum->sealed.orders[player];
  for (int index = 0; index < (int)value_count(orders); index++)
    if (forum_deed(value_at(orders, index)) == deed) forum_carry_out(run, player, index);
}

void forum_carry_out_all(Run *run, const Deed *deed) {
  int order[MAX_PLAYERS], count = forum_initiative(run->game, order);
  for (int i = 0; i < count; i++) forum_carry_out_for(run, order[i], deed);
}

static uint32_t highest_face(void *source, uint32_t bound) {
  (void)source;
  return bound - 1;
}

static bool run_trial(Arena *arena, const Game *game, int player, const Value *orders, Value *lines,
                      Problem *problem) {
  Game *known = arena_copy(arena, game, sizeof *game);
  Forum *forum = known->own = arena_copy(arena, game->own, sizeof *forum);
  Viewer viewer = {ROLE_PLAYER, game->players[player].id};
  tw_forget(known, viewer);
  forum->sealed.orders[player] = orders;
  Step step = {known,
               arena,
               arena,
               .by = viewer,
               .preview = true,
               .outcome = value_map(arena),
               .rules = &twilight_ruleset,
               .declared = &forum_orders,
               .dice = {highest_face},
               .rolls = value_list(arena),
               .events = value_list(arena),
               .problem = problem};
  Run run = {&step, known, forum, .trial = true, .lines = lines};
  for (int index = 0; index < (int)value_count(orders); index++) {
    take_up(&run, player, index);
    if (!forum_in_phase(known, forum_deed(run.order)))
      return forum_fail(&run, "do", "wrong_phase", "It is not for the %s phase.",
                        forum_phases[forum->phase]);
  }
  forum_run_orders(&run);
  return !run.refused;
}

bool forum_try(Arena *arena, const Game *game, int player, const Value *orders, Problem *problem) {
  return run_trial(arena, game, player, orders, NULL, problem);
}

void forum_rehearse(Arena *arena, const Game *game, int player, const Value *orders, Value *lines) {
  run_trial(arena, game, player, orders, lines, &(Problem){0});
}
