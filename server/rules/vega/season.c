// V19 A season's settings and its calendar: when each round closes.
#include "season.h"

const char *const rulings[] = {"draw", "defender", "attacker", "cancel", "referee", NULL};
static const Season default_season = {
    .on = true, .rounds = 12, .round_s = 7 * 24 * 3600, .play_rounds = 1};

const Field season_fields[] = {
    {"rounds", FIELD_INT, "How many rounds take plans; one more is for the last games (12).",
     .optional = true, .min = 1, .max = MAX_ROUNDS},
    {"deadlines", FIELD_LIST, "The dates on which rounds close, in order.", .optional = true,
     .max = MAX_DEADLINES, .item = &(const Field){"deadline", FIELD_INSTANT, "One of them."}},
    {"round_s", FIELD_INT, "A round's length in seconds, once no such date is left (604800).",
     .optional = true, .min = 60, .max = MAX_PERIOD_S},
    {"play_rounds", FIELD_INT, "How many whole rounds a game has to be played in (1).",
     .optional = true, .min = 1, .max = MAX_EXTENSION},
    {"unplayed", FIELD_CHOICE, "The ruling for a game that is not played by then (draw).",
     .optional = true, .choices = rulings},
    {0}};

static int64_t date_of(const Game *game, int index) {
  int64_t wall_ms = NEVER;
  text_instant(label(game, game->season.deadlines[index]), &wall_ms);
  return wall_ms;
}

const char *season_read(Arena *home, Game *game, const Value *given) {
  Season *season = &game->season;
  if (!season->on) *season = default_season;
  season->rounds = get_int(given, "rounds", season->rounds);
  season->round_s = get_int(given, "round_s", season->round_s);
  season->play_rounds = get_int(given, "play_rounds", season->play_rounds);
  int ruling = text_index(rulings, get_text(given, "unplayed"));
  if (ruling != NONE) season->unplayed = ruling;
  const Value *dates = get(given, "deadlines");
  if (dates) season->deadline_count = (int)smaller(value_count(dates), MAX_DEADLINES);
  for (int i = 0; dates && i < season->deadline_count; i++) {
    const Value *date = value_at(dates, i);
    season->deadlines[i] = game_label(home, game, date->kind == VALUE_TEXT ? date->text : NULL);
    if (i > 0 && date_of(game, i - 1) != NEVER && date_of(game, i) <= date_of(game, i - 1))
      return "Each deadline must come after the one before.";
  }
  return NULL;
}

// A week's worth in place of an hour's, and no referee needed for a score that both agree on.
void season_setup(Arena *home, Game *game, const Value *settings, Value *faults) {
  if (!get(settings, "season")) return;
  const char *fault = season_read(home, game, get(settings, "season"));
  if (fault) fault_add(faults, "settings.season.deadlines", "bad_deadlines", "%s", fault);
  game->settings.period_s = get_int(settings, "period_s", game->season.round_s);
  game->settings.refuse_s = get_int(settings, "refuse_s", game->season.round_s);
  game->settings.sheets_close = get_bool(settings, "sheets_close", true);
}

Value *season_value(Arena *arena, const Game *game) {
  const Season *season = &game->season;
  if (!season->on) return NULL;
  Value *map = value_map(arena), *dates = put_list(map, "deadlines");
  for (int i = 0; i < season->deadline_count; i++)
    push_text(dates, label(game, season->deadlines[i]));
  put_int(map, "rounds", season->rounds);
  put_int(map, "round_s", season->round_s);
  put_int(map, "play_rounds", season->play_rounds);
  put_text(map, "unplayed", rulings[season->unplayed]);
  return map;
}

bool vega_in_season(const void *game) {
  return in_season(game);
}

bool require_season(Step *step) {
  return in_season(step->game) || refuse(step, "no_season", "This campaign is not a season.");
}

// The first after `from`. Dates that passed while the clock was paused are left out.
static Deadline deadline_after(const Step *step, Deadline from) {
  const Game *game = step->game;
  for (int i = 0; i < game->season.deadline_count; i++) {
    Deadline listed = {time_of_date(step, date_of(game, i)), date_of(game, i)};
    if (listed.wall_ms > from.wall_ms && listed.at_ms > step->now_ms && listed.at_ms != NEVER)
      return listed;
  }
  int64_t rounds = larger(0, step->now_ms - from.at_ms) / round_ms(game) + 1;
  return (Deadline){smaller(from.at_ms + rounds * round_ms(game), MAX_CAMPAIGN_MS + 1),
                    from.wall_ms};
}

// After every command, since a pause moves the campaign time of a date. One that has come stands.
void keep_calendar(Step *step) {
  Game *game = step->game;
  Week *week = &game->week;
  if (!is_planning(game)) return;
  if (!week->deadline.at_ms || week->deadline.at_ms > step->now_ms)
    week->deadline = deadline_after(step, week->since);
  EACH_ZONE (zone, game) {
    Battle *battle = &zone->battle;
    if (!in_battle(zone) || battle->play_by < game->round.number) continue;
    Deadline date = week->deadline;
    for (int64_t round = game->round.number; round < battle->play_by; round++)
      date = deadline_after(step, date);
    battle->play_by_ms = date.at_ms;
  }
}

static bool run_set_season(Step *step) {
  if (!require_season(step)) return false;
  const char *fault = season_read(step->home, step->game, step->command);
  if (fault) return problem_fault(step->problem, "deadlines", "bad_deadlines", "%s", fault);
  // A date that a referee enters anew counts, even if it is before one that was put off.
  Week *week = &((Game *)step->game)->week;
  if (get(step->command, "deadlines"))
    week->since = (Deadline){smaller(week->since.at_ms, step->now_ms)};
  announce(step, "season_set");
  return true;
}

static const Command commands[] = {{"set_season", "Changes a season's length, dates or ruling.",
                                    "V19", .fields = season_fields, .run = run_set_season},
                                   {0}};
static const Term refusals[] = {{"no_season", "V19", "The campaign is not a season."}, {0}};
static const Term events[] = {{"season_set", "V19", "A referee has changed the season."}, {0}};
const Mechanic vega_season = {commands, refusals, events};
