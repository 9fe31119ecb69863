// V6 Converting.
#include "rules.h"

static const Why conversion = {"conversion", "V6"};

bool converts_for(const Zone *zone, int alliance) {
  return has_feature(zone, CT) && held_in_peace(zone, alliance);
}

// One for one. `shown` is the army that everyone may know brought the PX, or NULL.
void convert(Step *step, const Zone *zone, int64_t px, const Army *shown) {
  Value *event = announce_zone(step, "converted", zone);
  put_text(event, "alliance", alliance_id(step->game, zone->owner));
  put_int(event, "pp", px);
  Value *line = credit_alliance(step, zone->owner, px, conversion);
  put_text(line, "zone", zone->id);
  if (!shown) return;
  put_text(event, "army", shown->id);
  put_text(line, "army", shown->id);
}

// The number of the battle that the conversion follows from, or 0: one that has closed on the zone,
// or that has sent an army or its spoils there.
static int64_t battle_behind(const Step *step, const Zone *zone) {
  FOR_EACH (item, step->events) {
    const Value *event = item->value;
    bool here = text_is(get_text(event, "zone"), zone->id);
    if (get(event, "battle") && (here || concerns_a_battle(step->declared)))
      return get_int(event, "battle", 0);
  }
  return 0;
}

// The public hears of one total for the zone, and of an army only where the command showed it
// coming: who else had PX there, from spoils, a shipment or an adjustment, is a secret (V14).
static void convert_on(Step *step, const Zone *zone) {
  const Game *game = step->game;
  int64_t total = 0, battle = battle_behind(step, zone);
  size_t first = next_event(step);
  EACH_ARMY_ON (army, game, zone) {
    total += army->px;
    put_text(credit_army(step, army, -army->px, conversion), "zone", zone->id);
  }
  const Army *actor = is_command(step, "adjust") ? NULL : named_army(step, "army");
  bool seen = actor && stands_on(game, actor, zone) && !is_command(step, "ship");
  convert(step, zone, total, seen ? actor : NULL);
  if (battle) file_under_battle(step, first, battle);
}

// After every command, however the army or the PX got there.
void convert_all(Step *step) {
  const Game *game = step->game;
  bool due[MAX_ZONES] = {false};
  EACH_ARMY (army, game) {
    if (army->px > 0 && army->at != SPACE && converts_for(&game->zones[army->at], army->alliance))
      due[army->at] = true;
  }
  EACH_ZONE (zone, game) {
    if (due[zone_index(game, zone)]) convert_on(step, zone);
  }
}

static const Term events[] = {{"converted", "V6", "PX have become PP."}, {0}};
const Mechanic vega_converting = {.events = events};
