#include "forum.h"

#include <stdlib.h>

static const char file[] =
    "{'ruleset':'twilight','variant':'forum','name':'Test','settings':{'counters':5},"
    "'players':[{'id':'a','name':'A','home':'A'},{'id':'b','name':'B','home':'B'},"
    "{'id':'c','name':'C','home':'C'}],'systems':["
    "{'id':'A','q':0,'r':0,'planets':[{'id':'pa','name':'Pa','resources':4,'influence':3,"
    "'units':{'dock':1,'infantry':4}}]},"
    "{'id':'m','q':1,'r':0,'wormhole':'w','planets':[{'id':'m1','name':'M1','resources':2,"
    "'influence':2},{'id':'m2','name':'M2','resources':1}]},"
    "{'id':'n','q':2,'r':0,'centre':true,'planets':[{'id':'n1','name':'N1','influence':6}]},"
    "{'id':'o','q':3,'r':0},"
    "{'id':'B','q':4,'r':0,'planets':[{'id':'pb','name':'Pb','resources':3,'units':{'dock':1}}]},"
    "{'id':'x','q':0,'r':1,'face_down':true,'planets':[{'id':'x1','name':'X1','resources':1}]},"
    "{'id':'y','q':0,'r':2},"
    "{'id':'C','q':0,'r':3,'planets':[{'id':'pc','name':'Pc','resources':3}]},"
    "{'id':'z','q':9,'r':9,'face_down':true,'wormhole':'w'}]}";

int table_set_up(void **state) {
  Arena *arena = arena_new();
  Table *table = *state = arena_alloc(arena, sizeof *table);
  Played *played = &table->played;
  *played = (Played){arena, .rows = arena_array(arena, MAX_PLAYED_ROWS, sizeof(Row)), .count = 1};
  played->state = state_create(arena, quoted(arena, "%s", file), 0, played->rows, &played->problem);
  if (!played->state) fail_msg("%s", played->problem.detail);
  return 0;
}

int table_tear_down(void **state) {
  Played played = ((Table *)*state)->played;
  played_saved(&played);
  played_free(&played);
  return 0;
}

static uint32_t next_face(void *source, uint32_t bound) {
  Table *table = source;
  int64_t face = int_at(table->faces, table->rolled++);
  assert_true(face <= bound);
  return face ? (uint32_t)face - 1 : bound - 1;
}

bool table_send(Table *table, const Value *command) {
  Played *played = &table->played;
  Row *row = &played->rows[played->count];
  Request request = {command, a_referee, .dice = {next_face, table},
                     .journal = {played->rows, played->count}};
  table->rolled = 0;
  State *next = state_decide(played->arena, played->state, &request, row, &played->problem);
  if (!next) return false;
  assert_true(table->rolled >= value_count(table->faces));
  table->faces = NULL;
  table->events = unpack(played->arena, row->events);
  state_release(played->state);
  played->state = next;
  played->count++;
  return true;
}

void table_do(Table *table, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *text = arena_vformat(table->played.arena, format, arguments);
  va_end(arguments);
  if (!table_send(table, quoted(table->played.arena, "%s", text)))
    fail_msg("%s was refused: %s", text, table->played.problem.detail);
}

#define ORDERS "{'type':'orders','player':'%s','orders':[%s]}"

void table_orders(Table *table, const char *player, const char *orders) {
  table_do(table, ORDERS, player, orders);
}

void table_refuses(Table *table, const char *player, const char *orders, const char *wanted) {
  const Problem *problem = &table->played.problem;
  if (table_send(table, quoted(table->played.arena, ORDERS, player, orders)))
    fail_msg("%s was accepted", orders);
  assert_string_equal(arena_format(table->played.arena, "%s %s %s", problem->code,
                                   problem->rule ? problem->rule : "-", problem->field),
                      wanted);
}

void table_resolve(Table *table, const char *faces) {
  table->faces = quoted(table->played.arena, "[%s]", faces);
  table_do(table, "{'type':'resolve'}");
}

void table_pick(Table *table, const char *a, const char *b, const char *c) {
  const char *wishes[] = {a, b, c}, *players[] = {"a", "b", "c"};
  for (int i = 0; i < 3; i++)
    table_orders(table, players[i],
                 arena_format(table->played.arena, "{'do':'wish','strategies':['%s'],'counters':0}",
                              wishes[i]));
  table_resolve(table, "");
}

void table_reach(Table *table, const char *phase) {
  for (const char *now; !text_is(now = played_see(&table->played, "forum.phase")->text, phase);)
    if (text_is(now, "strategy"))
      table_pick(table, "diplomacy", "technology", "espionage");
    else
      table_resolve(table, "");
}

void table_fleet(Table *table, const char *system, const char *player, const char *units) {
  table_do(table, "{'type':'set_units','system':'%s','player':'%s','units':{%s}}", system, player,
           units);
}

void table_planet(Table *table, const char *planet, const char *owner, const char *units) {
  table_do(table, "{'type':'set_planet','planet':'%s','owner':'%s'}", planet, owner);
  table_do(table, "{'type':'set_units','planet':'%s','units':{%s}}", planet, units);
}

void table_item(Table *table, const char *id, const char *kind, const char *more,
                const char *where) {
  table_do(table, "{'type':'define_item','item':'%s','name':'%s','kind':'%s'%s%s}", id, id, kind,
           *more ? "," : "", more);
  if (where) table_do(table, "{'type':'move_item','item':'%s',%s}", id, where);
}

void table_adjust(Table *table, const char *player, const char *account, int by) {
  table_do(table, "{'type':'adjust','player':'%s','account':'%s','by':%d}", player, account, by);
}

Value *table_view(Table *table, const char *player) {
  return state_view(table->played.arena, table->played.state, 0,
                    player ? (Viewer){ROLE_PLAYER, player} : a_referee);
}

Value *table_event(Table *table, const char *type, int nth) {
  FOR_EACH (event, table->events)
    if (text_is(get_text(event->value, "type"), type) && nth-- == 0) return event->value;
  return NULL;
}

void table_expect(Table *table, const Value *value, const char *path, const char *wanted,
                  int line) {
  Arena *arena = table->played.arena;
  for (char *rest = arena_text(arena, path); rest && value;) {
    const char *key = strsep(&rest, ".");
    value = value->kind == VALUE_LIST ? value_at(value, strtoul(key, NULL, 10)) : get(value, key);
  }
  if (wanted ? value && value_equal(value, value_at(quoted(arena, "[%s]", wanted), 0)) : !value)
    return;
  fail_msg("line %d: %s is %s, not %s", line, path,
           value ? (const char *)json_encode(arena, value, false).data : "absent",
           wanted ? wanted : "absent");
}
