// A small game of Twilight by mail, for the tests of its rules. The homes of a, b and c are `ha`,
// `hb` and `hc`. `mid` lies between the first two, and so does the face-down `dark`. `gate`, beside
// `ha`, has a wormhole to `far`.
#pragma once

#include "played.h"

// cmocka's set-ups: before the opening; and in round 1 with a to act, before b and c.
int mail_unopened(void **state);
int mail_in_play(void **state);
#define SETUP_TEST(test) cmocka_unit_test_setup_teardown(test, mail_unopened, played_tear_down)
#define ROUND_TEST(test) cmocka_unit_test_setup_teardown(test, mail_in_play, played_tear_down)

Played mail_played(const Value *file);
// As that player. `fields` follow the type and the player, and may be "".
int64_t mail_do(Played *played, const char *player, const char *type, const char *fields);
void mail_refused(Played *played, const char *player, const char *type, const char *fields,
                  const char *code, const char *rule);
// For the first request that waits for this roller. With -1, as many dice as are needed.
int64_t mail_rolls(Played *played, const char *roller, int count);
// Rolls so that the three rank in that order, whatever the faces.
void mail_rank(Played *played, const char *first, const char *second, const char *third);
void mail_put(Played *played, const char *system, const char *player, const char *units);
// Every die of that player hits.
void mail_bless(Played *played, const char *player);
void assert_waits(Played *played, const char *stage, const char *waiting);
