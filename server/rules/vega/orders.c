// What all commands have in common: their arguments, and what is checked before any of them runs.
#include "season.h"

const char *const or_space[] = {"space", NULL};
const Field an_army = {"army", FIELD_ID, "An army.", .of = "army"};
const Field a_zone = {"zone", FIELD_ID, "A zone.", .of = "zone"};
const Field a_place = {"place", FIELD_ID, "A zone or space.", .of = "zone", .choices = or_space};
const Field a_feature = {"feature", FIELD_CHOICE, "One.", .choices = feature_names};
const Field an_amount = {"px", FIELD_INT, "PX.", .max = MAX_AMOUNT};
const Field a_weight = {"weight", FIELD_INT, "Parts.", .max = MAX_POINTS};
const Field a_score = {"vp", FIELD_INT, "Victory points.", .max = MAX_AMOUNT};

Army *named_army(const Step *step, const char *field) {
  Game *game = step->game;
  int army = index_of(game, ARMY, get_text(step->command, field));
  return army == NONE ? NULL : &game->armies[army];
}

Zone *named_zone(const Step *step, const char *field) {
  return zone_at(step->game, index_of(step->game, ZONE, get_text(step->command, field)));
}

bool concerns_a_battle(const Command *command) {
  const Field *field = command->fields;
  while (field->name && !text_is(field->name, "if_battle")) field++;
  return field->name;
}

bool tell_whereabouts(Step *step, const Army *army) {
  step->problem->more = value_map(step->arena);
  Value *whereabouts = put_map(step->problem->more, "whereabouts");
  put_text(whereabouts, "id", army->id);
  put_text(whereabouts, "at", place_id(step->game, army->at));
  return false;
}

void remember(Step *step, const char *key, Value *value) {
  if (!step->rerun) value_set(step->outcome, key, value);
}

void relabel(Step *step, Label *text, const char *field) {
  Game *game = step->game;
  const char *given = get_text(step->command, field);
  if (given && !text_is(given, label(game, *text))) *text = game_label(step->home, game, given);
}

// A count would shift with a correction, and would tell how many secret ones there have been.
const char *lasting_id(Step *step, bool (*taken)(const Game *, const char *)) {
  const char *id = get_text(step->recorded, "id");
  uint32_t hash = (uint32_t)step->now_ms;
  Bytes command = pack_encode(step->arena, step->command);
  for (size_t i = 0; i < command.size; i++) hash = (hash ^ command.data[i]) * 16777619U;
  while (!id || strlen(id) >= STORY_ID_SIZE || taken(step->game, id))
    id = arena_format(step->arena, "%08x", hash++);
  remember(step, "id", value_text(step->arena, id));
  return id;
}

Value *announce_army(Step *step, const char *type, const Army *army) {
  Value *event = announce(step, type);
  put_text(event, "army", army->id);
  return event;
}

Value *announce_zone(Step *step, const char *type, const Zone *zone) {
  Value *event = announce(step, type);
  put_text(event, "zone", zone->id);
  return event;
}

Value *tell_commander(Step *step, const char *type, const Army *army) {
  Value *event = announce_secret(step, type);
  put_text(event, "army", army->id);
  confide(event, army->id);
  return event;
}

Value *army_command(Arena *arena, const char *type, const Army *army) {
  Value *command = command_new(arena, type);
  put_text(command, "army", army->id);
  return command;
}

// The number of the battle that the command is about, or 0.
static int64_t battle_meant(const Step *step) {
  const Zone *zone = named_zone(step, "zone");
  const Army *army = named_army(step, "army");
  if (!zone && army && is_command(step, "ready")) zone = front_of(step->game, army);
  if (!zone && army)
    zone = zone_at(step->game, is_command(step, "recall") ? army->contingent.zone : army->at);
  return zone ? zone->battle.number : 0;
}

static bool require_fresh(Step *step) {
  const Game *game = step->game;
  int64_t round = get_int(step->command, "if_round", game->round.number);
  if (round != game->round.number)
    return refuse(step, "stale", "This was meant for round %lld, and it is now round %lld.",
                  (long long)round, (long long)game->round.number);
  const Value *battle = get(step->command, "if_battle");
  if (battle && battle->integer != battle_meant(step))
    return refuse(step, "stale", "This was meant for battle %lld, which is no longer open there.",
                  (long long)battle->integer);
  return true;
}

// Whether the command may name an army that has retired or is away.
static bool reaches_absent(const Step *step, const Army *army) {
  static const char *const always[] = {"set_army",     "enlist",    "back",   "message",
                                       "read",         "uncall",    "answer", "story",
                                       "confirm_game", "drop_game", "award",  NULL};
  static const char *const while_away[] = {"retire", "adjust", "reveal",      "here",
                                           "unask",  "call",   "report_game", NULL};
  // A correction that sends it away earlier need not void each turn that it let pass.
  static const char *const when_rerun[] = {"away", "end_turn", "time_out", NULL};
  const char *name = step->declared->name;
  if (text_index(always, name) != NONE || (step->rerun && step->declared->aside)) return true;
  return army->away && (text_index(while_away, name) != NONE ||
                        (step->rerun && text_index(when_rerun, name) != NONE));
}

bool vega_admit(Step *step) {
  static const char *const never_frozen[] = {"reveal", "read", "call", "uncall", NULL};
  const Game *game = step->game;
  const Army *army = named_army(step, "army");
  if (step->rerun)
    FOR_EACH (kept, step->recorded) value_set(step->outcome, kept->key, kept->value);

  if (army && !in_hall(army) && !reaches_absent(step, army)) return require_in_hall(step, army);
  if (!require_deadline(step)) return false;
  if (step->past) return true;
  if (step->by.role == ROLE_PLAYER && !game->settings.player_orders &&
      text_index(never_frozen, step->declared->name) == NONE)
    return problem_forbidden(step->problem, "frozen",
                             "Players' orders are frozen at the moment: ask a referee.");
  return require_fresh(step);
}
