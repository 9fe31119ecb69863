// V8 Refusing battle.
#include "rules.h"

int64_t refuse_until_ms(const Game *game, const Battle *battle) {
  return battle->opened_ms + game->settings.refuse_s * 1000;
}

static int64_t closing_ms(const Game *game, const Zone *zone) {
  const Battle *battle = &zone->battle;
  if (!in_battle(zone) || battle->fighting || battle->too_late) return NEVER;
  return refuse_until_ms(game, battle) + 1;
}

void close_refusals(Step *step) {
  const Game *game = step->game;
  EACH_ZONE (zone, game) zone->battle.too_late |= closing_ms(game, zone) <= step->now_ms;
}

int64_t next_refusal_closing(const Game *game) {
  int64_t next = NEVER;
  EACH_ZONE (zone, game) next = smaller(next, closing_ms(game, zone));
  return next;
}

// From their own device, only defenders may refuse, and only in the first `refuse_s`.
bool may_refuse_alone(const Game *game, const Army *army) {
  if (!engaged(game, army) || !game->settings.refuse_s) return false;
  const Battle *battle = &game->zones[army->at].battle;
  // Over a week, players may well play their game and never say that it has begun.
  if (in_season(game) && battle->sheets[LATEST].by != NONE) return false;
  return !battle->fighting && !battle->too_late && army->alliance == battle->defender;
}

int first_retreat(const Game *game, const Army *army) {
  EACH_LINK (link, game, &game->zones[army->at]) {
    if (held_in_peace(&game->zones[link->to], army->alliance)) return link->to;
  }
  return SPACE;
}

bool require_retreat(Step *step, const Army *army, int to) {
  const Game *game = step->game;
  if (to >= 0 && adjacent(game, &game->zones[army->at], to) &&
      held_in_peace(&game->zones[to], army->alliance))
    return true;
  refuse(step, "bad_retreat",
         "%s cannot retreat to %s: it takes an adjacent zone that %s holds, with no battle.",
         army_title(game, army), place_name(game, to), alliance_name(game, army->alliance));
  return tell_whereabouts(step, army);
}

// When a side has no army left the battle closes. If the attackers remain they plant their
// collector and gain the stock; if the defenders do, both are untouched.
bool leave_battle(Step *step, Army *army, int to, int64_t left_behind) {
  Game *game = step->game;
  Zone *zone = &game->zones[army->at];
  int enemy = other_side(&zone->battle, army->alliance);
  bool last = count_side(game, zone, army->alliance) == 1;
  bool captured = last && enemy == zone->battle.attacker;
  size_t first = next_event(step);
  if (last) announce_end(step, zone, "refused", enemy);
  withdraw(army, to);
  if (captured) plant_collector(step, zone, enemy);
  if (!split_spoils(step, (Spoils){zone, enemy, left_behind, .stock = captured})) return false;
  file_under_battle(step, first, zone->battle.number);

  if (last) {
    close_battle(game, zone);
  } else if (count_fighters(game, zone, army->alliance) == 0) {
    // V9: a side needs an army that fights, so its spectators step in.
    EACH_ARMY_ON (ally, game, zone) ally->spectator &= ally->alliance != army->alliance;
  }
  return true;
}

static bool require_way_out(Step *step, const Army *army) {
  if (!require_pending(step, zone_at(step->game, army->at))) return false;
  if (step->by.role != ROLE_PLAYER || step->past || may_refuse_alone(step->game, army)) return true;
  return refuse(step, "ask_referee",
                "Only defenders may refuse a battle by themselves, in its first %g minutes.",
                (double)((const Game *)step->game)->settings.refuse_s / 60);
}

// It keeps its PX and picks up nothing.
static bool run_retreat(Step *step) {
  Army *army = named_army(step, "army");
  int to = place_of(step->game, get_text(step->command, "to"));
  if (!require_way_out(step, army) || !require_retreat(step, army, to)) return false;
  put_int(announce_journey(step, "retreated", army, to), "battle", battle_of(step->game, army));
  return leave_battle(step, army, to, 0);
}

// Only with nowhere to retreat, and all its PX go to the enemy.
static bool run_extract(Step *step) {
  const Game *game = step->game;
  Army *army = named_army(step, "army");
  if (!require_way_out(step, army)) return false;
  int retreat = first_retreat(game, army);
  if (retreat != SPACE)
    return refuse(step, "retreat_available", "%s can retreat to %s, and keep its PX.",
                  army_title(game, army), place_name(game, retreat));
  int64_t px = army->px;
  size_t first = next_event(step);
  announce_journey(step, "extracted", army, SPACE);
  put_text(credit_army(step, army, -px, (Why){"extraction", "V8"}), "zone",
           place_id(game, army->at));
  file_under_battle(step, first, battle_of(game, army));
  return leave_battle(step, army, SPACE, px);
}

static const Field retreat_fields[] = {
    THE_ARMY,
    {"to", FIELD_ID, "An adjacent zone of its alliance.", .of = "zone", .choices = or_space},
    SHARES,
    IF_BATTLE,
    {0}};
static const Field extract_fields[] = {THE_ARMY, SHARES, IF_BATTLE, {0}};

static void offer_refusing(const Offers *offers) {
  const Game *game = offers->game;
  const Army *army = offers->army;
  if (!engaged(game, army) || game->zones[army->at].battle.fighting) return;
  offer(offers, first_retreat(game, army) == SPACE ? "extract" : "retreat",
        offers->reader->referee || may_refuse_alone(game, army));
}

static const Command commands[] = {{"retreat", "Leaves a pending battle for a friendly zone.", "V8",
                                    .actor = "army", .fields = retreat_fields, .run = run_retreat},
                                   {"extract", "Leaves a pending battle for space, without its PX.",
                                    "V8", .actor = "army", .fields = extract_fields,
                                    .run = run_extract},
                                   {0}};
static const Term refusals[] = {
    {"bad_retreat", NULL, "The army cannot retreat there."},
    {"retreat_available", "V8", "An army that can retreat cannot be extracted."},
    {"ask_referee", "V8", "Only a referee can take this army out of the battle."},
    {0}};
static const Term events[] = {{"retreated", "V8", "An army has retreated."},
                              {"extracted", "V8", "An army has left for space without its PX."},
                              {0}};
const Mechanic vega_refusing = {commands, refusals, events, offer_refusing};
