#include "vega/summons.h"

#include "state.h"

#define X(constant, name, topic, recurs) {name, topic, recurs},
static const struct {
  const char *name;
  Topic topic;
  bool recurs;
} kinds[] = {SUMMONS_KINDS(X)};
#undef X

// If the clock runs on.
static int64_t wall_ms_at(const Herald *herald, int64_t at_ms) {
  int64_t speed = herald->state->frame.speed;
  int64_t left_ms = at_ms - state_now_ms(herald->state, herald->wall_ms);
  return herald->wall_ms + (left_ms + speed - 1) / speed;
}

static bool stands(Herald *herald, const Summons *summons) {
  const Frame *frame = &herald->state->frame;
  if (frame->finished && kinds[summons->kind].topic != TOPIC_REPORT) return false;
  if (kinds[summons->kind].topic == TOPIC_DEADLINE && !frame->running) return false;
  if (summons->from_ms <= state_now_ms(herald->state, herald->wall_ms)) return true;
  if (frame->running)
    herald->next_wall_ms = least(herald->next_wall_ms, wall_ms_at(herald, summons->from_ms));
  return false;
}

void summon(Herald *herald, Summons summons) {
  if (!stands(herald, &summons)) return;
  const char *kind = kinds[summons.kind].name, *role = role_name(summons.to.role);
  Value *item = push_map(herald->list);
  put_text(item, "kind", kind);
  put_int(item, "topic", kinds[summons.kind].topic);
  put_flag(item, "recurs", kinds[summons.kind].recurs);
  put_text(item, "subject",
           arena_format(item->arena, "%s %s %s %s", kind, role, summons.to.id ?: "",
                        summons.place_id ?: ""));
  put_int(item, "occasion", summons.occasion);
  put_text(item, "role", role);
  put_text(item, "id", summons.to.id);
  put_text(item, "place", summons.place);
  if (summons.deadline_ms && herald->state->frame.running)
    put_int(item, "deadline_wall_ms", wall_ms_at(herald, summons.deadline_ms));
  if (!herald->number) return;
  put_text(item, "unit", herald->unit);
  put_int(item, "number", herald->number);
}

Value *state_summonses(Arena *arena, const State *state, int64_t wall_ms, bool openly,
                       int64_t *next_wall_ms) {
  Herald herald = {openly, .state = state, wall_ms, *next_wall_ms, value_list(arena)};
  State *known = openly ? state_fork(state) : NULL;
  if (known) state->rules->forget(known->game, (Viewer){ROLE_PUBLIC});
  state->rules->summonses(&herald, known ? known->game : state->game);
  if (known) state_release(known);
  if (state->frame.finished) summon(&herald, (Summons){SUMMONS_END});
  *next_wall_ms = herald.next_wall_ms;
  return herald.list;
}
