// G7 One resolution under way: what lasts for this turn only, and the reports being written.
#pragma once

#include "orders.h"

typedef struct {
  int from, trait, level;
  const char *how; // "trophy" or "stolen"
} Gain;

typedef struct {
  bool playing; // it had a sector when the turn began
  Plan plan;
  int64_t r_before;
  Value *lines, *rolls;
  int counter, blockades, crises;
  bool curtain, smuggles[MAX_RACES];
  int lab_points[TRAITS];
  Gain gains[TRAITS * MAX_TECHNOLOGY];
  int gain_count;
} Side;

typedef struct {
  int first_owner;
  bool was_empty, risen;
  int subversion, sabotage[MAX_RACES]; // by the attacker that it hinders
  bool surprise_tried[MAX_RACES], surprise_won[MAX_RACES];
  const Order *diversion; // the piracy or secret lab that takes its income, and whose
  int diverter;
} Front;

typedef struct {
  Step *step;
  Game *game;
  Release release;
  Seats seats; // as it began
  int stage;   // G7's numbered step
  int order[MAX_RACES], playing;
  Side sides[MAX_RACES];
  Front *fronts; // one for each sector
  Value *changes;
  size_t luck_used;
} Turn;

typedef struct {
  int strength, defence;
  double draw; // negative if there was none
  bool success;
} Contest;

// `name` ties the draw to this contest, so that no correction can hand it to another.
Contest gx_contest(Turn *turn, const char *name, int strength, int defence);
void gx_put_contest(Value *line, Contest contest);
// A new line of the race's private report, about a sector unless that is NONE.
Value *gx_note(Turn *turn, int race, const char *kind, int sector);
// The only way in which a turn changes R, so that the lines add up.
void gx_credit(Turn *turn, int race, Value *line, int r);
// Says in the public report that a sector has changed hands. The second hands it over too.
void gx_tell_change(Turn *turn, int sector, const char *from, const char *how);
void gx_change_hands(Turn *turn, int sector, int owner, const char *how);
// False if `from` has no level that the race lacks. It takes effect in step 5.
bool gx_gain_level(Turn *turn, int race, int from, const char *how);

void gx_run_operations(Turn *turn);
void gx_run_expansion(Turn *turn, int race);
void gx_run_economy(Turn *turn);
void gx_run_research(Turn *turn, int race);
void gx_tell_private_report(Turn *turn, int race);
void gx_tell_public_report(Turn *turn, int winner);
