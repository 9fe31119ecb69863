// A small game of Twilight's forum variant, with dice that show what a test asks for.
//
//   A - m - n - o - B     A, B and C are the homes of a, b and c, with planets pa, pb and pc.
//   | /                   m holds m1 and m2, and n holds n1. x lies face down, with x1.
//   x - y - C             m and the far, face-down z share a wormhole.
#pragma once

#include "played.h"

typedef struct {
  Played played;
  const Value *faces; // for the next command; once they run out, dice show their highest
  size_t rolled;
  Value *events; // of the last command
} Table;

// The set-up leaves a at the first turn's strategy phase, as speaker, with 5 CC each.
int table_set_up(void **state);
int table_tear_down(void **state);
#define TABLE_TEST(test) cmocka_unit_test_setup_teardown(test, table_set_up, table_tear_down)

// Commands are the GM's, in JSON with single quotes. All but the first must be accepted.
bool table_send(Table *table, const Value *command);
void table_do(Table *table, const char *format, ...) PRINTF_LIKE(2);
void table_orders(Table *table, const char *player, const char *orders);
// Resolves the phase with those faces, such as "10,1".
void table_resolve(Table *table, const char *faces);
void table_pick(Table *table, const char *a, const char *b, const char *c);
// Resolves phases with no more orders. If strategies are due, the players take idle ones.
void table_reach(Table *table, const char *phase);
void table_fleet(Table *table, const char *system, const char *player, const char *units);
void table_planet(Table *table, const char *planet, const char *owner, const char *units);
// `more` is the rest of its definition, and `where` the rest of a `move_item`, or NULL.
void table_item(Table *table, const char *id, const char *kind, const char *more,
                const char *where);
void table_adjust(Table *table, const char *player, const char *account, int by);

// An answer as JSON, or the last refusal if there is none.
static inline const char *text_of(Played *played, const Value *answer) {
  if (!answer) answer = problem_document(played->arena, &played->problem);
  return (const char *)json_encode(played->arena, answer, false).data;
}

// `wanted` is JSON, or NULL for nothing. A path goes through maps and lists.
void table_expect(Table *table, const Value *value, const char *path, const char *wanted, int line);
Value *table_view(Table *table, const char *player);         // NULL for the GM's
Value *table_event(Table *table, const char *type, int nth); // of the last command, or NULL
#define SEES(path, wanted) table_expect(*state, table_view(*state, NULL), path, wanted, __LINE__)
#define TOLD(type, nth, path, wanted)                                                              \
  table_expect(*state, table_event(*state, type, nth), path, wanted, __LINE__)
// `wanted` reads "code rule field".
void table_refuses(Table *table, const char *player, const char *orders, const char *wanted);

// For a test whose `state` is its Table.
#define GM(...) table_do(*state, __VA_ARGS__)
#define ORDER(player, orders) table_orders(*state, player, orders)
#define REFUSES(player, orders, wanted) table_refuses(*state, player, orders, wanted)
#define RESOLVE(faces) table_resolve(*state, faces)
#define PICK(a, b, c) table_pick(*state, a, b, c)
#define REACH(phase) table_reach(*state, phase)
#define FLEET(system, player, units) table_fleet(*state, system, player, units)
#define PLANET(planet, owner, units) table_planet(*state, planet, owner, units)
#define DEFINE(id, kind, more, where) table_item(*state, id, kind, more, where)
#define ADJUST(player, account, by) table_adjust(*state, player, account, by)
#define HELD_BY(player) "'to':'hand','player':'" player "'"
#define LYING_ON(planet) "'to':'table','planet':'" planet "'"
// An activation of `to` by one fleet. `more` goes on the order.
#define FLY(from, to, units, more)                                                                 \
  "{'do':'activate','system':'" to "','fleets':[{'from':'" from "','units':{" units "}}]" more "}"
