// The house rules that a campaign file sets and a referee may change (V15).
#include "rules.h"

const Settings default_settings = {.period_s = 3600,
                                   .planet_bonus = 2,
                                   .refuse_s = 15 * 60,
                                   .player_orders = true,
                                   .loss_count = 3,
                                   .losses = {{150, 25}, {1200, 50}, {0, 100}}};

static const Field loss_step_fields[] = {
    {"up_to", FIELD_INT, "Its highest margin.", .optional = true, .min = 1, .max = MAX_AMOUNT},
    {"percent", FIELD_INT, "How much of its PX a loser loses.", .max = 100},
    {0}};
const Field a_loss_step = {"step", FIELD_RECORD, "A step.", .fields = loss_step_fields};

static const char *read_losses(Settings *settings, const Value *table) {
  int count = (int)smaller(value_count(table), MAX_LOSSES);
  for (int i = 0; i < count; i++) {
    const Value *row = value_at(table, i);
    LossStep *loss = &settings->losses[i];
    *loss = (LossStep){get_int(row, "up_to", 0), get_int(row, "percent", 0)};
    if ((loss->up_to == 0) != (i == count - 1))
      return "Every step of the loss table needs `up_to`, but for the last, which has none.";
    if (i > 0 && loss->up_to != 0 && loss->up_to <= loss[-1].up_to)
      return "The margins of the loss table must rise.";
  }
  if (count > 0) settings->loss_count = count;
  return NULL;
}

// clang-format off
#define WEATHER_BRIEF(kind, summary) \
  {kind, FIELD_TEXT, summary, .optional = true, .max = MESSAGE_LENGTH}
// clang-format on
const Field weather_brief_fields[] = {
    WEATHER_BRIEF("clear", "Under a clear sky."),
    WEATHER_BRIEF("acid_rain", "In acid rain."),
    WEATHER_BRIEF("em_storm", "In an electromagnetic storm."),
    WEATHER_BRIEF("solar_bombardment", "Under solar bombardment."),
    {0}};

const char *settings_read(Arena *home, Game *game, const Value *given) {
  Settings *settings = &game->settings;
  for (int kind = 0; kind < WEATHERS; kind++) {
    const char *brief = get_text(get(given, "weather_briefs"), weather_names[kind]);
    if (brief) settings->weather_briefs[kind] = game_label(home, game, brief);
  }
  settings->period_s = get_int(given, "period_s", settings->period_s);
  settings->planet_bonus = get_int(given, "planet_bonus", settings->planet_bonus);
  settings->player_orders = get_bool(given, "player_orders", settings->player_orders);
  settings->turn_s = get_int(given, "turn_s", settings->turn_s);
  settings->round_every_s = get_int(given, "round_every_s", settings->round_every_s);
  settings->battle_s = get_int(given, "battle_s", settings->battle_s);
  settings->wait_s = get_int(given, "wait_s", settings->wait_s);
  settings->refuse_s = get_int(given, "refuse_s", settings->refuse_s);
  settings->win_pp = get_int(given, "win_pp", settings->win_pp);
  settings->draw_pp = get_int(given, "draw_pp", settings->draw_pp);
  settings->zone_pp = get_int(given, "zone_pp", settings->zone_pp);
  settings->sheets_close = get_bool(given, "sheets_close", settings->sheets_close);
  settings->truce = get_bool(given, "truce", settings->truce);
  words_read(home, game, get(given, "words"));
  return read_losses(settings, get(given, "losses"));
}

static Value *pace_value(Arena *arena, const Settings *settings) {
  Value *map = value_map(arena);
  put_int(map, "round_every_s", settings->round_every_s);
  put_int(map, "battle_s", settings->battle_s);
  put_int(map, "wait_s", settings->wait_s);
  put_int(map, "refuse_s", settings->refuse_s);
  put_bool(map, "sheets_close", settings->sheets_close);
  put_bool(map, "truce", settings->truce);
  return map;
}

static Value *rewards_value(Arena *arena, const Settings *settings) {
  Value *map = value_map(arena);
  put_int(map, "win_pp", settings->win_pp);
  put_int(map, "draw_pp", settings->draw_pp);
  put_int(map, "zone_pp", settings->zone_pp);
  return map;
}

Value *settings_value(Arena *arena, const Game *game) {
  const Settings *settings = &game->settings;
  Value *map = pace_value(arena, settings);
  put_int(map, "period_s", settings->period_s);
  put_int(map, "planet_bonus", settings->planet_bonus);
  put_bool(map, "player_orders", settings->player_orders);
  put_int(map, "turn_s", settings->turn_s);
  FOR_EACH (reward, rewards_value(arena, settings))
    if (reward->value->integer) put(map, reward->key, reward->value);
  put(map, "words", words_value(arena, game, settings->words));
  Value *table = put_list(map, "losses");
  for (int i = 0; i < settings->loss_count; i++) {
    Value *row = push_map(table);
    if (settings->losses[i].up_to) put_int(row, "up_to", settings->losses[i].up_to);
    put_int(row, "percent", settings->losses[i].percent);
  }
  for (int kind = 0; kind < WEATHERS; kind++)
    if (settings->weather_briefs[kind])
      put_text(value_branch(map, "weather_briefs"), weather_names[kind],
               label(game, settings->weather_briefs[kind]));
  return map;
}

Value *settings_saved(Arena *arena, const Game *game) {
  Value *map = settings_value(arena, game);
  FOR_EACH (usual, pace_value(arena, &default_settings))
    if (value_equal(get(map, usual->key), usual->value)) value_remove(map, usual->key);
  return map;
}

// Every reward and every weather's brief is here, so that a removed one reads as 0 or empty.
static Value *settings_facts(Arena *arena, const Game *game) {
  Value *facts = settings_value(arena, game), *briefs = value_branch(facts, "weather_briefs");
  for (int kind = 0; kind < WEATHERS; kind++)
    if (!get(briefs, weather_names[kind])) put_text(briefs, weather_names[kind], "");
  FOR_EACH (reward, rewards_value(arena, &game->settings))
    value_set(facts, reward->key, reward->value);
  value_remove(facts, "words");
  return facts;
}

// A collector keeps its next production, unless a shorter period comes round sooner. A turn timer
// that is set or thawed starts afresh.
static bool run_settings(Step *step) {
  Game *game = step->game;
  Settings before = game->settings, *after = &game->settings;
  const Value *facts = settings_facts(step->arena, game);
  const char *fault = settings_read(step->home, game, step->command);
  if (fault) return problem_fault(step->problem, "losses", "bad_losses", "%s", fault);
  if (after->period_s < before.period_s)
    EACH_ZONE (zone, game) zone->next_ms = smaller(zone->next_ms, step->now_ms + period_ms(game));
  if (after->turn_s != before.turn_s || after->player_orders != before.player_orders)
    game->round.turn_since_ms = step->now_ms;
  if (after->refuse_s != before.refuse_s) {
    EACH_ZONE (zone, game) zone->battle.too_late = false;
    close_refusals(step);
  }
  Value *event = give_reason(step, announce(step, "settings_set"));
  spell_out(step, event, facts, settings_facts(step->arena, game));
  words_spell_out(step, event, before.words);
  if (after->truce == before.truce) return true;
  note_truce(step);
  announce(step, after->truce ? "truce_called" : "truce_lifted");
  return true;
}

static const Command commands[] = {
    {"settings", "Changes house rules or the pace, calls a truce, or freezes players' orders.",
     "V15", .fields = (const Field[]){GAME_SETTINGS, REASON(false), {0}}, .run = run_settings},
    {0}};
static const Term events[] = {{"settings_set", "V15", "A referee has changed the settings."},
                              {"truce_called", "V16", "No move may open a battle."},
                              {"truce_lifted", "V16", "The truce is over."},
                              {0}};
const Mechanic vega_settings = {commands, .events = events};
