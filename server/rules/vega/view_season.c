// V19 in the public layer: the deadline, each battle's date, and the season's games.
#include "season.h"

static void show_sides(Value *sides, const Game *game, Match *match) {
  for (int side = 0; side < 2; side++) {
    Value *shown = push_map(sides), *armies = put_list(shown, "armies");
    put_text(shown, "alliance", alliance_id(game, match->sides[side]));
    if (match->scored) put_int(shown, "vp", match->vp[side]);
    EACH_PLAYER (player, match) {
      if (player->second == side) push_text(armies, game->armies[player->army].id);
    }
  }
}

static void show_match(Value *shown, const Game *game, Match *match) {
  put_int(shown, "index", match->number);
  put_int(shown, "round", match->round);
  put_int(shown, "at_ms", match->at_ms);
  if (match->day) put_text(shown, "on", label(game, match->day));
  put_text(shown, "zone", place_id(game, match->zone));
  if (match->battle) put_int(shown, "battle", match->battle);
  put_text(shown, "status", match_statuses[match->status]);
  if (match->status == MATCH_REPORTED)
    put_text(shown, "awaits", game->armies[match->players[1].army].id);
  show_sides(put_list(shown, "sides"), game, match);
  if (match->winner != NONE) put_int(shown, "winner", match->winner);
  EACH_PLAYER (player, match) {
    if (player->story)
      put_text(value_branch(shown, "stories"), game->armies[player->army].id,
               label(game, player->story));
  }
}

void show_season(Value *layer, const Game *game, bool finished) {
  if (!in_season(game)) return;
  Value *round = get(layer, "round"), *battles = get(layer, "battles");
  put(get(layer, "settings"), "season", season_value(layer->arena, game));
  if (is_planning(game) && !finished) put_int(round, "deadline_ms", game->week.deadline.at_ms);
  put_flag(round, "last", past_last_moves(game));
  put_flag(round, "over", season_is_over(game));
  EACH_ZONE (zone, game) {
    if (!zone->battle.play_by_ms) continue;
    put_int(get(battles, zone->id), "play_by_ms", zone->battle.play_by_ms);
    put_flag(get(battles, zone->id), "overdue", is_overdue(game, zone));
  }
  Value *games = put_map(layer, "games");
  EACH_MATCH (match, game) {
    show_match(put_map(games, match->id), game, match);
    if (match->status == MATCH_OPEN)
      put_text(get(battles, place_id(game, match->zone)), "game", match->id);
  }
}
