// A small game of Galaxy. Every race has 100 R, and level 1 in all but `research`.
//
//   a0 RED   a1 red    a2 blue  a3 BLUE  a4 … a9 empty
//       b0 empty  b1 GREEN  b2 blue  b3 … b9 empty
#pragma once

#include "played.h"

Played galaxy_of(const char *file);
Played galaxy_small(void);
int galaxy_set_up(void **state);
// Checks that every private report of the game adds up.
int galaxy_tear_down(void **state);
#define GALAXY_TEST(test) cmocka_unit_test_setup_teardown(test, galaxy_set_up, galaxy_tear_down)

Viewer galaxy_player(const char *race);
// The orders are JSON objects with commas between. They return their row's number.
int64_t galaxy_orders(Played *played, const char *race, const char *orders);
// Red, blue, then green, with these draws.
int64_t galaxy_resolve(Played *played, const char *luck);
// With dice from a seed.
int64_t galaxy_roll(Played *played, uint64_t seed);
void galaxy_teach(Played *played, const char *race, const char *technologies);
void galaxy_give(Played *played, const char *sector, const char *owner);

Value *galaxy_last(Played *played, Viewer viewer, const char *type);
// The first line of the race's latest report that holds all these members, or NULL.
Value *galaxy_line(Played *played, const char *race, const char *members);
#define assert_told(played, race, members) assert_non_null(galaxy_line(played, race, members))
#define assert_not_told(played, race, members) assert_null(galaxy_line(played, race, members))
