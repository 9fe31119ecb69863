// V17 Objectives: PP that go to whoever holds a zone at a given moment.
#include <stdlib.h>

#include "rules.h"

static Objective *find_objective(const Game *game, const char *id) {
  EACH_OBJECTIVE (objective, game) {
    if (text_is(objective->id, id)) return objective;
  }
  return NULL;
}

static bool objective_exists(const Game *game, const char *id) {
  return find_objective(game, id);
}

static int soonest_first(const void *left, const void *right) {
  const Objective *a = left, *b = right;
  if (a->at_ms != b->at_ms) return a->at_ms < b->at_ms ? -1 : 1;
  return strcmp(a->id, b->id);
}

void sort_objectives(Game *game) {
  qsort(game->objectives, game->objective_count, sizeof(Objective), soonest_first);
}

Objective *add_objective(Arena *home, Game *game, const char *id) {
  Objective *all = arena_array(home, game->objective_count + 1, sizeof *all);
  game->objectives = memcpy(all, game->objectives, game->objective_count * sizeof *all);
  Objective *objective = &all[game->objective_count++];
  text_set(objective->id, sizeof objective->id, id);
  return objective;
}

static void remove_objective(Game *game, Objective *objective) {
  const Objective *end = game->objectives + --game->objective_count;
  memmove(objective, objective + 1, (end - objective) * sizeof *objective);
}

static Value *describe(Value *shown, const Game *game, const Objective *objective) {
  put_text(shown, "zone", place_id(game, objective->zone));
  put_text(shown, "title", label(game, objective->title));
  put_int(shown, "pp", objective->pp);
  return shown;
}

// To the zone's holder, or to nobody. In the books they count as adjusted.
static void award(Step *step, const Objective *objective) {
  Game *game = step->game;
  const Zone *zone = &game->zones[objective->zone];
  Value *event = describe(announce(step, "objective_ended"), game, objective);
  if (zone->owner == NONE) return;
  put_text(event, "alliance", alliance_id(game, zone->owner));
  game->books.adjusted += objective->pp;
  Value *line = credit_alliance(step, zone->owner, objective->pp, (Why){"objective", "V17"});
  put_text(line, "zone", zone->id);
  put_text(line, "title", label(game, objective->title));
}

// One whose zone has an open battle waits until that closes.
void award_objectives(Step *step) {
  Game *game = step->game;
  for (int i = 0; i < game->objective_count && game->objectives[i].at_ms <= step->now_ms;) {
    Objective *objective = &game->objectives[i];
    objective->contested = in_battle(&game->zones[objective->zone]);
    if (objective->contested) {
      i++;
    } else {
      award(step, objective);
      remove_objective(game, objective);
    }
  }
}

int64_t next_objective(const Game *game) {
  EACH_OBJECTIVE (objective, game) {
    if (!objective->contested) return objective->at_ms;
  }
  return NEVER;
}

// It stays as far from its command as it was, when a `skip` moves that.
static bool set_moment(Step *step, Objective *objective) {
  if (!get(step->command, "at_ms")) return true;
  remember(step, "given_ms", value_int(step->arena, step->now_ms));
  int64_t shift_ms = step->now_ms - get_int(step->outcome, "given_ms", step->now_ms);
  int64_t at_ms = smaller(get_int(step->command, "at_ms", 0) + shift_ms, MAX_CAMPAIGN_MS);
  if (objective->contested && at_ms == objective->at_ms) return true;
  if (at_ms < step->now_ms)
    return problem_fault(step->problem, "at_ms", "in_the_past",
                         "That moment has passed: campaign time is now %lld ms.",
                         (long long)step->now_ms);
  objective->at_ms = at_ms;
  objective->contested = false;
  return true;
}

static bool write_objective(Step *step, Objective *objective, const char *type) {
  Game *game = step->game;
  const Zone *zone = named_zone(step, "zone");
  if (!set_moment(step, objective)) return false;
  if (zone) objective->zone = zone_index(game, zone);
  objective->pp = get_int(step->command, "pp", objective->pp);
  relabel(step, &objective->title, "title");
  Value *event = describe(announce(step, type), game, objective);
  put_int(give_reason(step, event), "due_ms", objective->at_ms);
  sort_objectives(game);
  return true;
}

static bool run_objective(Step *step) {
  Game *game = step->game;
  if (game->objective_count == MAX_OBJECTIVES)
    return problem_fault(step->problem, "zone", "too_many", "At most %d objectives can be open.",
                         MAX_OBJECTIVES);
  const char *id = lasting_id(step, objective_exists);
  return write_objective(step, add_objective(step->home, game, id), "objective_set");
}

// The file's objectives are numbered, and another file may number them otherwise. So a command that
// is run again knows such a one by the title that it had there.
static Objective *named_objective(Step *step) {
  const Game *game = step->game;
  Objective *named = find_objective(game, get_text(step->command, "objective"));
  if (named) remember(step, "filed_as", value_text(step->arena, label(game, named->filed_as)));
  const char *title = get_text(step->outcome, "filed_as");
  if (!title || !*title || (named && text_is(label(game, named->filed_as), title))) return named;
  EACH_OBJECTIVE (objective, game) {
    if (text_is(label(game, objective->filed_as), title)) return objective;
  }
  return NULL;
}

// One that a correction has voided takes its changes along.
static bool refuse_missing(Step *step) {
  return step->rerun ||
         refuse(step, "no_objective", "That objective is not open: it was awarded or dropped.");
}

static bool run_set_objective(Step *step) {
  Objective *objective = named_objective(step);
  return objective ? write_objective(step, objective, "objective_changed") : refuse_missing(step);
}

static bool run_drop_objective(Step *step) {
  Objective *objective = named_objective(step);
  if (!objective) return refuse_missing(step);
  give_reason(step, describe(announce(step, "objective_dropped"), step->game, objective));
  remove_objective(step->game, objective);
  return true;
}

void show_objectives(Value *layer, const Game *game) {
  EACH_OBJECTIVE (objective, game) {
    Value *shown = put_map(value_branch(layer, "objectives"), objective->id);
    put_int(describe(shown, game, objective), "index", objective - game->objectives);
    put_int(shown, "at_ms", objective->at_ms);
    put_flag(shown, "contested", objective->contested);
  }
}

// clang-format off
#define THE_OBJECTIVE {"objective", FIELD_ID, "Its id in the view."}
// clang-format on
static const Field objective_fields[] = {THE_ZONE, OBJECTIVE_TERMS(false), {0}};
static const Field set_fields[] = {THE_OBJECTIVE,
                                   {"zone", FIELD_ID, "Its zone.", .optional = true, .of = "zone"},
                                   OBJECTIVE_TERMS(true),
                                   REASON(true),
                                   {0}};

static const Command commands[] = {
    {"objective", "Puts PP on a zone, for whoever holds it at a given moment.", "V17",
     .fields = objective_fields, .run = run_objective},
    {"set_objective", "Changes an open objective.", "V17", .fields = set_fields,
     .run = run_set_objective},
    {"drop_objective", "Withdraws an open objective.", "V17",
     .fields = (const Field[]){THE_OBJECTIVE, REASON(true), {0}}, .run = run_drop_objective},
    {0}};
static const Term refusals[] = {{"no_objective", "V17", "No such objective is open."}, {0}};
static const Term events[] = {
    {"objective_set", "V17", "A referee has put an objective on a zone."},
    {"objective_changed", "V17", "A referee has changed an objective."},
    {"objective_dropped", "V17", "A referee has withdrawn an objective."},
    {"objective_ended", "V17", "An objective's PP have gone to its zone's holder, or to nobody."},
    {0}};
const Mechanic vega_objectives = {commands, refusals, events};
