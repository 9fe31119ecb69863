// G3 Research, with trophies and stolen technology: step 5 of a turn.
#include "turn.h"

// G4 Of the levels that `from` has and the race lacks, the lowest; ties go by the table's order.
bool gx_gain_level(Turn *turn, int race, int from, const char *how) {
  Side *side = &turn->sides[race];
  int held[TRAITS], chosen = NONE;
  memcpy(held, turn->game->races[race].technologies, sizeof held);
  for (int i = 0; i < side->gain_count; i++) held[side->gains[i].trait]++;
  EACH_TRAIT (trait) {
    bool lacks = held[trait] < turn->game->races[from].technologies[trait];
    if (lacks && (chosen == NONE || held[trait] < held[chosen])) chosen = trait;
  }
  if (chosen == NONE) return false;
  side->gains[side->gain_count++] = (Gain){from, chosen, held[chosen] + 1, how};
  return true;
}

static void take_gain(Turn *turn, int race, const Gain *gain) {
  Race *own = &turn->game->races[race];
  own->technologies[gain->trait] = gain->level;
  gx_advance(&own->technologies[gain->trait], &own->research[gain->trait]);
  Value *line = gx_note(turn, race, gain->how, NONE);
  put_text(line, "from", gx_race_id(turn->game, gain->from));
  put_text(line, "trait", gx_traits[gain->trait]);
  put_int(line, "level", gain->level);
}

static void study(Turn *turn, int race, int trait, int rate) {
  Race *own = &turn->game->races[race];
  int spent = 0, from_labs = turn->sides[race].lab_points[trait];
  EACH_ORDER (order, &turn->sides[race].plan)
    if (gx_stands(order, STUDY) && order->trait == trait) spent += order->r;
  if (!spent && !from_labs) return;
  int *technology = &own->technologies[trait], before = *technology, bought = spent / R_STEP * rate;
  own->research[trait] += bought + from_labs;
  gx_advance(technology, &own->research[trait]);
  Value *line = gx_note(turn, race, "research", NONE);
  put_text(line, "trait", gx_traits[trait]);
  put_int(line, "spent", spent);
  put_int(line, "rate", rate);
  put_int(line, "bought", bought);
  put_int(line, "from_labs", from_labs);
  put_int(line, "levels_gained", *technology - before);
  put_int(line, "level", *technology);
  put_int(line, "points", own->research[trait]);
  if (*technology < MAX_TECHNOLOGY) put_int(line, "next_level", gx_level_cost(*technology));
}

// Gains come first, so that points put into a level that was also won carry on to the next.
void gx_run_research(Turn *turn, int race) {
  const Side *side = &turn->sides[race];
  int rate = gx_rate(&turn->game->races[race], RESEARCH);
  for (int i = 0; i < side->gain_count; i++) take_gain(turn, race, &side->gains[i]);
  EACH_TRAIT (trait) study(turn, race, trait, rate);
}
