// Galaxy, as the engine sees it.
#include "rules.h"
#include "vega/embedded.h"
#include "vega/summons.h"

EMBED(galaxy_json, "server/rules/galaxy/galaxy.json");

static const Example examples[] = {{"galaxy", galaxy_json}, {0}};

static const Command *const commands[] = {
    &gx_create_race, &gx_orders,   &gx_withdraw,   &gx_resolve,    &gx_schedule, &gx_narrate,
    &gx_adjust,      &gx_set_race, &gx_set_sector, &gx_set_border, &gx_finish,   NULL};

static const Term refusals[] = {
    {"over_budget", "G7", "The race has not that much R."},
    {"too_many_waves", "G2", "The race's growth allows fewer waves."},
    {"out_of_reach", "G2", "The sector or race is beyond the race's reach."},
    {"needs_level", "G6", "The operation needs level 2 of a trait."},
    {"bad_target", NULL, "That cannot be done to that sector, race or technology."},
    {"race_out", "G1", "The race has no sector left."},
    {"no_race", "G2", "The race has not been created yet."},
    {"race_fixed", "G2", "A player cannot change their race after the first turn."},
    {"taken", "G2", "Another race has that name or colour."},
    {0},
};

static const Term events[] = {
    {"race_created", "G2", "A player gave their race its name and colour."},
    SEALED_EVENTS("G7", "race"),
    {"turn_resolved", "G7", "A turn's public report."},
    {"private_report", "G7", "A race's own report of a turn, with every figure and roll. Secret."},
    {"narrated", "G7", "The game master's narrative of a turn."},
    {"adjusted", "G7", "The game master changed a race's R. Secret."},
    {"race_set", "G2", "The game master changed a race. Secret."},
    {"sector_set", "G4", "The game master changed who holds a sector."},
    {"defence_set", "G4", "The game master changed a sector's defence. Secret."},
    {"border_set", "G5", "The game master opened or closed a border. Secret."},
    {"finished", "G1", "The game is over."},
    {0},
};

bool gx_exists(const void *data, const char *kind, const char *id) {
  if (text_is(kind, "race")) return gx_race(data, id) != NONE;
  return text_is(kind, "sector") && gx_sector(data, id) != NONE;
}

static Value *players(Arena *arena, const void *data) {
  const Game *game = data;
  Value *ids = value_list(arena);
  EACH_RACE (race, game) push_text(ids, game->races[race].id);
  return ids;
}

static int64_t next_due(const void *data) {
  const Game *game = data;
  Seats seats = gx_seats(game);
  return sealed_next_due(&game->sealed, &seats);
}

static Value *due(Arena *arena, const void *data, int64_t now_ms) {
  const Game *game = data;
  Seats seats = gx_seats(game);
  return sealed_due(arena, &game->sealed, &seats, now_ms);
}

static void postpone(Step *step) {
  sealed_postpone(&((Game *)step->game)->sealed);
}

static void summonses(Herald *herald, const void *data) {
  const Game *game = data;
  Seats seats = gx_seats(game);
  herald->unit = "turn";
  herald->number = game->turn;
  sealed_summonses(herald, &game->sealed, &seats, false);
}

static bool admit(Step *step) {
  return sealed_admit(step, &((const Game *)step->game)->sealed);
}

const Ruleset galaxy_ruleset = {
    .name = "galaxy",
    .commands = commands,
    .refusals = refusals,
    .events = events,
    .examples = examples,
    .tools = gx_tools,
    .at_a_distance = true,
    .file = gx_file,
    .setup = gx_setup,
    .copy = gx_copy,
    .save = gx_save,
    .load = gx_load,
    .exists = gx_exists,
    .players = players,
    .roster = {"races"},
    .next_due = next_due,
    .due = due,
    .postpone = postpone,
    .admit = admit,
    .show_public = gx_show_public,
    .show_private = gx_show_private,
    .forget = gx_forget,
    .summonses = summonses,
    .check = gx_check,
    .bot = gx_bot,
};
