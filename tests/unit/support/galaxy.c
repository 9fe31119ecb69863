#include "galaxy.h"

Played galaxy_of(const char *file) {
  Played played = {arena_new(), .count = 1};
  played.rows = arena_array(played.arena, MAX_PLAYED_ROWS, sizeof(Row));
  played.state =
      state_create(played.arena, quoted(played.arena, "%s", file), 0, played.rows, &played.problem);
  if (!played.state) fail_msg("%s", played.problem.detail);
  return played;
}

Played galaxy_small(void) {
  Arena *arena = arena_new();
  const char *sectors = "";
  for (int i = 0; i < 20; i++)
    sectors = arena_format(arena, "%s%s{'id':'%c%d','q':%d,'r':%d}", sectors, i ? "," : "",
                           'a' + i / 10, i % 10, i % 10, i / 10);
  Played played =
      galaxy_of(arena_format(arena,
                             "{'ruleset':'galaxy','name':'Small','sectors':[%s],'races':["
                             "{'id':'red','capital':'a0','talent':'research'},"
                             "{'id':'blue','capital':'a3','talent':'research'},"
                             "{'id':'green','capital':'b1','talent':'research'}]}",
                             sectors));
  arena_free(arena);
  galaxy_give(&played, "a1", "red");
  galaxy_give(&played, "a2", "blue");
  galaxy_give(&played, "b2", "blue");
  FOR_EACH (race, state_players(played.arena, played.state))
    played_do(&played, "{'type':'adjust','race':'%s','by':84,'reason':'Set-up'}",
              race->value->text);
  return played;
}

int galaxy_set_up(void **state) {
  Played played = galaxy_small();
  *state = arena_copy(played.arena, &played, sizeof played);
  return 0;
}

int galaxy_tear_down(void **state) {
  const Value *log = played_ask(*state, a_referee, "log", "{'type':'private_report','limit':500}");
  assert_non_null(log);
  FOR_EACH (report, get(log, "lines")) {
    int64_t r = get_int(report->value, "r_before", 0);
    FOR_EACH (line, get(report->value, "lines")) r += get_int(line->value, "r", 0);
    assert_int_equal(r, get_int(report->value, "r_after", -1));
  }
  return played_tear_down(state);
}

Viewer galaxy_player(const char *race) {
  return (Viewer){ROLE_PLAYER, race};
}

int64_t galaxy_orders(Played *played, const char *race, const char *orders) {
  Value *command =
      quoted(played->arena, "{'type':'orders','race':'%s','orders':[%s]}", race, orders);
  if (!played_send(played, galaxy_player(race), command))
    fail_msg("%s was refused: %s", orders, played->problem.detail);
  return state_seq(played->state);
}

int64_t galaxy_resolve(Played *played, const char *luck) {
  return played_do(played, "{'type':'resolve','order':['red','blue','green'],'luck':[%s]}", luck);
}

int64_t galaxy_roll(Played *played, uint64_t seed) {
  Request request = {quoted(played->arena, "{'type':'resolve'}"), a_referee,
                     .wall_ms = played->wall_ms, .dice = dice_seeded(&seed)};
  State *next = state_decide(played->arena, played->state, &request, &played->rows[played->count++],
                             &played->problem);
  assert_non_null(next);
  state_release(played->state);
  played->state = next;
  return state_seq(next);
}

void galaxy_teach(Played *played, const char *race, const char *technologies) {
  played_do(played, "{'type':'set_race','race':'%s','technologies':{%s},'reason':'Set-up'}", race,
            technologies);
}

void galaxy_give(Played *played, const char *sector, const char *owner) {
  played_do(played, "{'type':'set_sector','sector':'%s','owner':'%s','reason':'Set-up'}", sector,
            owner);
}

Value *galaxy_last(Played *played, Viewer viewer, const char *type) {
  const char *parameters = arena_format(played->arena, "{'type':'%s','limit':1}", type);
  return value_at(get(played_ask(played, viewer, "log", parameters), "lines"), 0);
}

static bool holds(const Value *line, const Value *members) {
  FOR_EACH (member, members)
    if (!value_equal(get(line, member->key), member->value)) return false;
  return true;
}

Value *galaxy_line(Played *played, const char *race, const char *members) {
  const Value *report = galaxy_last(played, galaxy_player(race), "private_report");
  assert_string_equal(get_text(report, "race"), race);
  FOR_EACH (line, get(report, "lines"))
    if (holds(line->value, quoted(played->arena, "{%s}", members))) return line->value;
  return NULL;
}
