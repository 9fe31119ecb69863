// V19 A season's battle is a game to play by a round's deadline, and is then ruled on.
#include "season.h"

// It has whole rounds, as far as the season has any left.
void set_play_by(const Game *game, Battle *battle) {
  if (!in_season(game)) return;
  int64_t round = game->round.number;
  int64_t last = larger(game->season.rounds + 1, round + game->week.closing);
  battle->play_by = smaller(round + game->season.play_rounds, last);
}

bool is_overdue(const Game *game, const Zone *zone) {
  return in_season(game) && in_battle(zone) &&
         zone->battle.play_by < game->round.number + game->week.closing;
}

// No ruling goes against a sheet. One that is agreed stands, and so does one that the other side
// has left unanswered for a further round. A dispute waits for a referee.
static bool is_decided(const Game *game, const Zone *zone) {
  const Sheet *sheet = &zone->battle.sheets[LATEST];
  if (!game->week.closing || !is_overdue(game, zone)) return false;
  if (sheet->by == NONE) return game->season.unplayed != RULE_BY_HAND;
  Arena *arena = arena_new();
  Table table = table_at(arena, game, zone);
  int status = sheet_status(&table);
  bool ignored = status == SUBMITTED && zone->battle.play_by < game->round.number &&
                 game->season.unplayed != RULE_BY_HAND;
  bool stands = (status == AGREED || ignored) && needs_no_referee(arena, &table, NULL);
  arena_free(arena);
  return stands;
}

static const Zone *first_decided(const Game *game) {
  EACH_ZONE (zone, game) {
    if (is_decided(game, zone)) return zone;
  }
  return NULL;
}

bool awaits_ruling(const Game *game) {
  return first_decided(game);
}

Value *ruling_due(Arena *arena, const Game *game) {
  const Zone *zone = first_decided(game);
  if (!zone) return NULL;
  if (zone->battle.sheets[LATEST].by != NONE) return confirmation(arena, game, zone);
  Value *command = command_new(arena, "unplayed");
  put_text(command, "zone", zone->id);
  put_text(command, "ruling", rulings[game->season.unplayed]);
  return command;
}

void announce_overdue(Step *step) {
  const Game *game = step->game;
  EACH_ZONE (zone, game) {
    if (is_overdue(game, zone) && !is_decided(game, zone)) announce_battle(step, "overdue", zone);
  }
}

// The system's ruling lapses if a correction has had the game played in time, or given it longer.
// One that brings a sheet before it is asked what becomes of the ruling.
static bool run_unplayed(Step *step) {
  const Game *game = step->game;
  Zone *zone = named_zone(step, "zone");
  bool own = step->by.role == ROLE_SYSTEM;
  if (own && step->rerun && !is_overdue(game, zone)) return true;
  if (!require_season(step) || !require_battle(step, zone)) return false;
  if (own && zone->battle.sheets[LATEST].by != NONE)
    return refuse(step, "has_sheet", "The battle on %s has a sheet.", label(game, zone->name));
  int ruling = text_index(rulings, get_text(step->command, "ruling"));
  put_text(announce_battle(step, "unplayed", zone), "ruling", rulings[ruling]);
  if (ruling == RULE_CANCEL) return cancel_battle(step, zone);
  if (ruling == RULE_DRAW) return award_battle(step, zone, NONE);
  return award_battle(step, zone,
                      ruling == RULE_ATTACKER ? zone->battle.attacker : zone->battle.defender);
}

// An overdue game's further rounds count from the last deadline.
static int64_t extended_from(const Game *game, const Zone *zone) {
  return larger(zone->battle.play_by, game->round.number - 1 + game->week.closing);
}

bool can_extend(const Game *game, const Zone *zone) {
  return in_season(game) && extended_from(game, zone) <= game->season.rounds;
}

static bool run_extend(Step *step) {
  const Game *game = step->game;
  Zone *zone = named_zone(step, "zone");
  if (!require_season(step) || !require_battle(step, zone)) return step->rerun;
  if (!can_extend(game, zone))
    return step->rerun ||
           refuse(step, "season_over", "The season has no later deadline: give it more rounds.");
  zone->battle.play_by = smaller(extended_from(game, zone) + get_int(step->command, "rounds", 1),
                                 game->season.rounds + 1);
  put_int(announce_battle(step, "extended", zone), "round", zone->battle.play_by);
  return true;
}

static const char *const verdicts[] = {"draw", "defender", "attacker", "cancel", NULL};
static const Field unplayed_fields[] = {
    THE_ZONE,
    {"ruling", FIELD_CHOICE, "A draw, the side that wins, or no battle.", .choices = verdicts},
    IF_BATTLE,
    {0}};
static const Field extend_fields[] = {
    THE_ZONE,
    {"rounds", FIELD_INT, "By how many (1).", .optional = true, .min = 1, .max = MAX_EXTENSION},
    IF_BATTLE,
    {0}};

static const Command commands[] = {{"unplayed", "Closes a season's battle that was not played.",
                                    "V19", .fields = unplayed_fields, .run = run_unplayed},
                                   {"extend", "Gives a season's battle until a later deadline.",
                                    "V19", .fields = extend_fields, .run = run_extend},
                                   {0}};
static const Term refusals[] = {{"has_sheet", "V19", "The server overrules no sheet."}, {0}};
static const Term events[] = {{"unplayed", "V19", "A game that was not played is ruled on."},
                              {"overdue", "V19", "A game's date has passed, and it stays open."},
                              {"extended", "V19", "A game has until a later deadline."},
                              {0}};
const Mechanic vega_rulings = {commands, refusals, events};
