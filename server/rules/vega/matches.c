// V19 A season's games, on the map and off it, and what their players tell of them. A story decides
// nothing, so one whose game a correction has removed is passed over.
#include "season.h"

const char *const match_statuses[] = {"open", "reported", "played", "unplayed", NULL};

Match *match_named(const Game *game, const char *id) {
  EACH_MATCH (match, game) {
    if (text_is(match->id, id)) return match;
  }
  return NULL;
}

Match *add_match(Step *step, const char *id) {
  Game *game = step->game;
  int count = game->match_count;
  if (count == MAX_MATCHES) return NULL;
  Match *matches = arena_array(step->home, count + 1, sizeof *matches);
  game->matches = memcpy(matches, game->matches, count * sizeof *matches);
  Match *match = &matches[game->match_count++];
  *match = (Match){.number = count ? match[-1].number + 1 : 1,
                   .round = game->round.number + game->week.closing,
                   .at_ms = step->now_ms,
                   .zone = NONE,
                   .winner = NONE};
  text_set(match->id, sizeof match->id, id);
  return match;
}

void remove_match(Game *game, Match *match) {
  const Match *last = &game->matches[--game->match_count];
  memmove(match, match + 1, (last - match) * sizeof *match);
}

Player *player_in(const Game *game, const Match *match, const Army *army) {
  EACH_PLAYER (player, (Match *)match) {
    if (player->army == army_index(game, army)) return player;
  }
  return NULL;
}

// A battle's number shifts with a correction, so its game is named by its round and its zone.
void open_match(Step *step, Zone *zone) {
  Game *game = step->game;
  if (!in_season(game)) return;
  const char *id = NULL;
  for (int count = 1; !id || match_named(game, id); count++)
    id = arena_format(step->arena, "r%lld-%d-%d", (long long)game->round.number,
                      zone_index(game, zone), count);
  Match *match = add_match(step, id);
  if (!match) return;
  match->zone = zone_index(game, zone);
  match->battle = zone->battle.number;
  match->sides[0] = zone->battle.attacker;
  match->sides[1] = zone->battle.defender;
}

static void seat(const Game *game, Match *match) {
  const Zone *zone = &game->zones[match->zone];
  EACH_ARMY (army, game) {
    bool plays = fights_on(game, army, zone) || army->contingent.zone == match->zone;
    if (plays && !player_in(game, match, army) && match->player_count < MAX_PLAYERS)
      match->players[match->player_count++] =
          (Player){army_index(game, army), army->alliance == zone->battle.defender};
  }
}

void seat_players(Game *game) {
  EACH_MATCH (match, game) {
    if (match->status == MATCH_OPEN) seat(game, match);
  }
}

Match *open_match_on(const Game *game, const Zone *zone) {
  EACH_MATCH (match, game) {
    if (match->status == MATCH_OPEN && match->zone == zone_index(game, zone)) return match;
  }
  return NULL;
}

const char *end_match(Step *step, const Zone *zone, bool played, int winner) {
  const Game *game = step->game;
  const Value *vp = get(step->command, "vp");
  Match *match = open_match_on(game, zone);
  if (!match) return NULL;
  seat(game, match);
  match->status = played ? MATCH_PLAYED : MATCH_UNPLAYED;
  match->at_ms = step->now_ms;
  match->winner = winner == NONE ? NONE : winner == zone->battle.defender;
  match->scored = vp;
  for (int side = 0; side < 2; side++)
    match->vp[side] = get_int(vp, alliance_id(game, match->sides[side]), 0);
  return match->id;
}

Match *require_match(Step *step) {
  const Game *game = step->game;
  const Army *army = named_army(step, "army");
  Match *match = match_named(game, get_text(step->command, "game"));
  if (match && player_in(game, match, army)) return match;
  if (match)
    refuse(step, "not_your_game", "%s did not play in that game.", army_title(game, army));
  else
    refuse(step, "no_game", "There is no such game: it may have been withdrawn.");
  return NULL;
}

// The log holds no text, so that one which is removed is gone from every screen.
void tell_story(Step *step, Match *match, const Army *army, const char *field) {
  Player *player = player_in(step->game, match, army);
  Label before = player->story;
  relabel(step, &player->story, field);
  if (player->story == before) return;
  Value *event = announce_army(step, "story", army);
  put_text(event, "game", match->id);
  put_flag(event, "removed", !player->story);
}

static bool run_story(Step *step) {
  Match *match = require_season(step) ? require_match(step) : NULL;
  if (match) tell_story(step, match, named_army(step, "army"), "text");
  return match || step->rerun;
}

static void offer_stories(const Offers *offers) {
  bool has_game = false;
  EACH_MATCH (match, offers->game) has_game |= player_in(offers->game, match, offers->army) != NULL;
  offer(offers, "story", has_game);
}

static const Command commands[] = {
    {"story", "Tells a few lines of a season's game, or with none removes them.", "V19",
     .actor = "army", .aside = true,
     .fields = (const Field[]){THE_ARMY, THE_GAME, STORY("text", false), {0}}, .run = run_story},
    {0}};
static const Term refusals[] = {{"no_game", "V19", "There is no such game."},
                                {"not_your_game", "V19", "The army did not play in that game."},
                                {0}};
static const Term events[] = {{"story", "V19", "A game's story has been told or removed."}, {0}};
const Mechanic vega_matches = {commands, refusals, events, offer_stories};
