// V19 A game that was not on the map. One player reports it and the other confirms; it then counts
// in their records and for PP, and moves nothing.
#include "season.h"

enum { WON, LOST, DRAWN };
static const char *const outcomes[] = {"won", "lost", "draw", NULL};
enum { MAX_UNCONFIRMED = 5, DAY_MS = 24 * 3600 * 1000 };

static Army *army_on(const Game *game, const Match *match, int side) {
  return &game->armies[match->players[side].army];
}

static bool awaits(const Game *game, const Match *match, const Army *army) {
  return match->status == MATCH_REPORTED && army_on(game, match, 1) == army;
}

static Value *announce_match(Step *step, const char *type, const Match *match) {
  Value *event = announce_army(step, type, army_on(step->game, match, 0));
  put_text(event, "opponent", army_on(step->game, match, 1)->id);
  put_text(event, "game", match->id);
  return event;
}

static void count_match(Step *step, Match *match) {
  const Game *game = step->game;
  int winner = match->winner;
  match->status = MATCH_PLAYED;
  put_text(announce_match(step, "game_played", match), "winner",
           winner == NONE ? NULL : army_on(game, match, winner)->id);
  record_meeting(game, army_on(game, match, 0), army_on(game, match, 1));
  reward_game(step, NULL, army_on(game, match, 0)->alliance, army_on(game, match, 1)->alliance,
              winner == NONE ? NONE : army_on(game, match, winner)->alliance);
}

// 0 if the reporter won, 1 if the opponent did, or NONE.
static int winner_told(const Step *step) {
  int outcome = text_index(outcomes, get_text(step->command, "outcome"));
  return outcome == DRAWN ? NONE : outcome == LOST;
}

static bool require_figures(Step *step) {
  const Value *own = get(step->command, "own_vp"), *theirs = get(step->command, "opponent_vp");
  if (!own != !theirs)
    return problem_fault(step->problem, own ? "opponent_vp" : "own_vp", "both_scores",
                         "Give the VP of both players, or of neither.");
  int winner = winner_told(step);
  int64_t lead = own ? own->integer - theirs->integer : 0;
  return winner == NONE || (winner ? lead <= 0 : lead >= 0) ||
         problem_fault(step->problem, "outcome", "winner_behind",
                       "The winner has fewer VP than the loser.");
}

// No zone is converted, so a day has begun once it has anywhere.
static bool require_day(Step *step) {
  const char *day = get_text(step->command, "on");
  int64_t wall_ms = 0;
  if (!day) return true;
  if (!text_instant(arena_format(step->arena, "%sT00:00+14:00", day), &wall_ms))
    return problem_fault(step->problem, "on", "bad_day", "It must be a day, such as 2027-01-12.");
  return step->past || !is_in_future(step, wall_ms) ||
         problem_fault(step->problem, "on", "day_to_come", "That day has not come yet.");
}

static bool same_day(const Step *step, const Match *match) {
  const char *day = get_text(step->command, "on");
  if (day && match->day) return text_is(day, label(step->game, match->day));
  return step->now_ms - match->at_ms < DAY_MS;
}

// As the other player would tell it. VP that only one of them gives are no disagreement.
static bool mirrors(const Step *step, const Match *match) {
  int winner = winner_told(step);
  const Value *command = step->command;
  return same_day(step, match) && match->winner == (winner == NONE ? NONE : !winner) &&
         (!match->scored || (get_int(command, "own_vp", match->vp[1]) == match->vp[1] &&
                             get_int(command, "opponent_vp", match->vp[0]) == match->vp[0]));
}

// The games of these two that a report may be a second word on.
typedef struct {
  Match *mirrored; // it awaits this very report
  Match *other;    // any other that is unconfirmed, or of the same day
  Match *seconded; // this report once confirmed it, and a correction has made it count without
} Twins;

static Twins twins_of(const Step *step, const Army *army, const Army *opponent) {
  const Game *game = step->game;
  const char *recorded = step->rerun ? get_text(step->recorded, "id") : NULL;
  Twins twins = {0};
  EACH_MATCH (match, game) {
    if (match->zone != NONE || !player_in(game, match, army) || !player_in(game, match, opponent))
      continue;
    if (match->status == MATCH_PLAYED && text_is(match->id, recorded))
      twins.seconded = match;
    else if (!twins.mirrored && awaits(game, match, army) && mirrors(step, match))
      twins.mirrored = match;
    else if (match->status == MATCH_REPORTED || same_day(step, match))
      twins.other = match;
  }
  return twins;
}

static bool is_taken(const Game *game, const char *id) {
  return match_named(game, id);
}

static void take_figures(Step *step, Match *match, int own_side) {
  relabel(step, &match->day, "on");
  if (!get(step->command, "own_vp")) return;
  match->scored = true;
  match->vp[own_side] = get_int(step->command, "own_vp", 0);
  match->vp[!own_side] = get_int(step->command, "opponent_vp", 0);
}

static bool write_report(Step *step, const Army *army, const Army *opponent) {
  const Game *game = step->game;
  bool alone = step->by.role != ROLE_PLAYER;
  int unconfirmed = 0;
  EACH_MATCH (match, game)
    unconfirmed += match->status == MATCH_REPORTED && army_on(game, match, 0) == army;
  if (unconfirmed >= MAX_UNCONFIRMED && !alone && !step->rerun)
    return refuse(step, "too_many_games", "%d games that %s reported await confirmation.",
                  unconfirmed, army_title(game, army));
  Match *match = add_match(step, lasting_id(step, is_taken));
  if (!match) return refuse(step, "too_many_games", "A season has %d games at most.", MAX_MATCHES);
  match->status = MATCH_REPORTED;
  match->round = game->round.number;
  match->winner = winner_told(step);
  match->sides[0] = army->alliance;
  match->sides[1] = opponent->alliance;
  match->players[match->player_count++] = (Player){army_index(game, army)};
  match->players[match->player_count++] = (Player){army_index(game, opponent), true};
  take_figures(step, match, 0);
  if (alone)
    count_match(step, match);
  else
    announce_match(step, "game_reported", match);
  tell_story(step, match, army, "story");
  return true;
}

static bool second_report(Step *step, Match *match, const Army *army) {
  remember(step, "id", value_text(step->arena, match->id));
  if (match->status == MATCH_REPORTED) {
    take_figures(step, match, 1);
    count_match(step, match);
  }
  tell_story(step, match, army, "story");
  return true;
}

static bool run_report(Step *step) {
  const Game *game = step->game;
  const Army *army = named_army(step, "army"), *opponent = named_army(step, "opponent");
  if (!require_season(step) || !require_figures(step) || !require_day(step)) return false;
  if (army == opponent)
    return problem_fault(step->problem, "opponent", "own_opponent", "A game takes two players.");
  if (opponent->retired) return require_in_hall(step, opponent);
  Twins twins = twins_of(step, army, opponent);
  if (twins.seconded) return second_report(step, twins.seconded, army);
  // Both must say `another` of their day's second game, and that is still one game.
  bool another = get_bool(step->command, "another", false);
  if (twins.mirrored && (!another || twins.other)) return second_report(step, twins.mirrored, army);
  if (another || !twins.other) return write_report(step, army, opponent);
  return refuse(step, "reported_already",
                "A game of %s and %s has been reported already. For a second one, say `another`.",
                army_title(game, army), army_title(game, opponent));
}

// Confirming twice is confirming once. A referee may confirm in either player's name.
static bool run_confirm(Step *step) {
  const Army *army = named_army(step, "army");
  Match *match = require_season(step) ? require_match(step) : NULL;
  if (!match) return step->rerun;
  if (match->zone != NONE) return refuse(step, "no_game", "A battle is confirmed on its sheet.");
  if (match->status == MATCH_REPORTED) {
    if (step->by.role == ROLE_PLAYER && !awaits(step->game, match, army))
      return refuse(step, "own_sheet", "You reported this game; the other player confirms it.");
    count_match(step, match);
  }
  tell_story(step, match, army, "story");
  return true;
}

static bool run_drop(Step *step) {
  Match *match = require_season(step) ? require_match(step) : NULL;
  if (!match) return step->rerun;
  if (match->status != MATCH_REPORTED)
    return refuse(step, "stale", "That game counts already: a referee can void it.");
  put_text(announce_army(step, "game_dropped", named_army(step, "army")), "game", match->id);
  remove_match(step->game, match);
  return true;
}

static void offer_reports(const Offers *offers) {
  const Game *game = offers->game;
  bool confirms = false, drops = false;
  EACH_MATCH (match, game) {
    confirms |= awaits(game, match, offers->army);
    drops |= match->status == MATCH_REPORTED && player_in(game, match, offers->army);
  }
  offer(offers, "report_game", in_season(game));
  offer(offers, "confirm_game", confirms);
  offer(offers, "drop_game", drops);
}

static const Field report_fields[] = {
    THE_ARMY,
    {"opponent", FIELD_ID, "Whom it played.", .of = "army"},
    {"outcome", FIELD_CHOICE, "How it went for the army.", .choices = outcomes},
    {"own_vp", FIELD_INT, "Its victory points.", .optional = true, .max = MAX_AMOUNT},
    {"opponent_vp", FIELD_INT, "The opponent's.", .optional = true, .max = MAX_AMOUNT},
    {"on", FIELD_TEXT, "The day, such as 2027-01-12.", .optional = true, .min = 10, .max = 10},
    STORY("story", true),
    {"another", FIELD_BOOL, "It is not a game of theirs that has been reported already.",
     .optional = true},
    {0}};

static const Command commands[] = {
    {"report_game", "Records a season's game that was not on the map; a referee's word is enough.",
     "V19", .actor = "army", .fields = report_fields, .run = run_report},
    {"confirm_game", "Confirms a game that the opponent has reported.", "V19", .actor = "army",
     .fields = (const Field[]){THE_ARMY, THE_GAME, STORY("story", true), {0}}, .run = run_confirm},
    {"drop_game", "Declines or withdraws a game that has not been confirmed.", "V19",
     .actor = "army", .fields = (const Field[]){THE_ARMY, THE_GAME, {0}}, .run = run_drop},
    {0}};
static const Term refusals[] = {
    {"reported_already", "V19", "The two have an unconfirmed game, or one on that day."},
    {"too_many_games", "V19", "Too many games are unconfirmed, or the season's list is full."},
    {0}};
static const Term events[] = {{"game_reported", "V19", "A game off the map awaits confirmation."},
                              {"game_played", "V19", "A game off the map counts."},
                              {"game_dropped", "V19", "A reported game is declined or withdrawn."},
                              {0}};
const Mechanic vega_reports = {commands, refusals, events, offer_reports};
