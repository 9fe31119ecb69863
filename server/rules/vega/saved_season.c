// V19 in the saved state. A campaign that is no season saves nothing here.
#include <stdlib.h>

#include "saved.h"
#include "season.h"

// clang-format off
static const Slot deadline_slots[] = {
  SLOT(Deadline, at_ms, NUMBER, .max = MAX_CAMPAIGN_MS + 1),
  SLOT(Deadline, wall_ms, NUMBER),
  {0}};
static const Slot week_slots[] = {
  SLOT(Week, since, PART, .slots = deadline_slots),
  SLOT(Week, deadline, PART, .slots = deadline_slots),
  SLOT(Week, closing, FLAG),
  SLOT(Week, attended, FLAG),
  {0}};
static const Slot player_slots[] = {
  SLOT(Player, army, REFERENCE, .required = true, .kind = ARMY),
  SLOT(Player, second, FLAG),
  SLOT(Player, story, LABEL),
  {0}};
static const Slot match_slots[] = {
  SLOT(Match, number, NUMBER),
  SLOT(Match, round, NUMBER),
  SLOT(Match, at_ms, SPAN),
  SLOT(Match, day, LABEL),
  SLOT(Match, zone, REFERENCE, .kind = ZONE),
  SLOT(Match, battle, NUMBER),
  SLOT(Match, status, WORD, .required = true, .words = match_statuses),
  SLOT(Match, winner, NUMBER, .min = NONE, .max = 1),
  SLOT(Match, scored, FLAG),
  SLOT(Match, sides, ARRAY, ITEM(int, REFERENCE, .required = true, .kind = ALLIANCE)),
  SLOT(Match, vp, ARRAY, ITEM(int64_t, NUMBER)),
  SLOT(Match, players, ARRAY, ITEM(Player, PART, .slots = player_slots),
       COUNTED_BY(Match, player_count)),
  {0}};
// clang-format on

static bool same_match(const Game *game, const Game *twin, int index) {
  return twin && index < twin->match_count &&
         bytes_equal((Bytes){(void *)&game->matches[index], sizeof(Match)},
                     (Bytes){(void *)&twin->matches[index], sizeof(Match)});
}

void save_season(const Saving *saving, const Game *twin, Value *saved) {
  const Game *game = saving->game;
  if (!put(saved, "season", season_value(saving->arena, game))) return;
  slots_save(saving, week_slots, &game->week, put_map(saved, "week"));
  Value *all = put_map(saved, "games");
  EACH_MATCH (match, game) {
    if (!same_match(game, twin, (int)(match - game->matches)))
      slots_save(saving, match_slots, match, put_map(all, match->id));
  }
}

static int oldest_first(const void *left, const void *right) {
  const Match *a = left, *b = right;
  return (a->number > b->number) - (a->number < b->number);
}

// An open game must end with its battle, and no other game with it.
static bool is_whole(const Game *game, const Match *match) {
  if (match->zone == NONE) return match->player_count == 2 && match->status != MATCH_OPEN;
  if (match->zone < 0 || match->status == MATCH_REPORTED) return false;
  if (match->status != MATCH_OPEN) return true;
  const Zone *zone = &game->zones[match->zone];
  return in_battle(zone) && match->battle == zone->battle.number &&
         open_match_on(game, zone) == match;
}

static bool load_matches(const Saving *saving, const Value *all) {
  Game *game = saving->game;
  if (value_count(all) > MAX_MATCHES) return false;
  game->matches = arena_array(saving->arena, value_count(all) + 1, sizeof(Match));
  FOR_EACH (one, all) {
    Match *match = &game->matches[game->match_count++];
    if (!one->key || strlen(one->key) >= sizeof match->id ||
        !slots_load(saving, match_slots, match, one->value) || !is_whole(game, match))
      return false;
    text_set(match->id, sizeof match->id, one->key);
  }
  qsort(game->matches, game->match_count, sizeof(Match), oldest_first);
  return true;
}

bool load_season(const Saving *saving, const Value *saved) {
  Game *game = saving->game;
  const Value *season = get(saved, "season");
  if (!season) return true;
  Value *faults = value_list(saving->arena);
  fields_check(season_fields, season, "", (Lookup){0}, faults);
  EACH_ZONE (zone, game) {
    const Battle *battle = &zone->battle;
    if (battle->play_by > game->round.number + MAX_ROUNDS + 1) return false;
    if (battle->play_by_ms && !in_battle(zone)) return false;
  }
  return value_count(faults) == 0 && !season_read(saving->arena, game, season) &&
         slots_load(saving, week_slots, &game->week, get(saved, "week")) &&
         load_matches(saving, get(saved, "games"));
}
