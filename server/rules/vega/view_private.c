// A viewer's private layer: their secrets (V14), and the orders now open to them.
#include "rules.h"

static Value *put_entry(const Audience *reader, const char *list, const char *id) {
  return put_map(value_branch(reader->layer, list), id);
}

static void show_army_secrets(const Audience *reader, const Army *army) {
  bool px = !knows_px(NULL, army) && sees_px(reader, army), plan = sees_plan(reader, army);
  bool missed = army->missed_shipments && (reader->sees_all || army == reader->army);
  if (!px && !plan && !missed) return;
  Value *shown = put_entry(reader, "armies", army->id);
  if (px) put_int(shown, "px", army->px);
  if (missed) put_int(shown, "missed_shipments", army->missed_shipments);
  if (!plan) return;
  shown = put_map(shown, "plan");
  put_text(shown, "to", place_id(reader->game, army->plan.to));
  put_bool(shown, "take", army->plan.take);
  put_text(shown, "held", word_for(hold_reasons, army->plan.held));
}

static void show_zone_secrets(const Audience *reader, const Zone *zone) {
  const Game *game = reader->game;
  bool yield = reader->sees_all && !zone->claimed;
  bool forecast = game->planets[zone->planet].has_weather && zone->forecast != UNKNOWN &&
                  (reader->sees_all || knows_forecast(game, reader->army, zone));
  if (!yield && !forecast) return;
  Value *shown = put_entry(reader, "zones", zone->id);
  if (yield) put_int(shown, "yield", zone->yield);
  if (forecast) put_text(shown, "forecast", weather_names[zone->forecast]);
}

static void show_battle_secrets(const Audience *reader, const Zone *zone) {
  if (!in_battle(zone)) return;
  Value *sheets = show_sheets(reader, zone), *splits = show_splits(reader, zone);
  if (!sheets && !splits) return;
  Value *shown = put_entry(reader, "battles", zone->id);
  put(shown, "sheet", sheets);
  put(shown, "splits", splits);
}

static void show_books(Value *shown, const Game *game) {
  Holdings all = count_holdings(game);
  put_int(shown, "produced", game->books.produced);
  put_int(shown, "recovered", game->books.recovered);
  put_int(shown, "adjusted", game->books.adjusted);
  if (game->books.earned) put_int(shown, "earned", game->books.earned);
  put_int(shown, "written_off", game->books.written_off);
  put_int(shown, "stock", all.stock);
  put_int(shown, "carried", all.carried);
  put_int(shown, "pp", all.pp);
}

void vega_show_private(Value *layer, const void *data, Moment moment, Viewer viewer) {
  const Game *game = data;
  void *outlooks = NULL;
  Audience reader = {layer,
                     game,
                     army_of(game, viewer),
                     .referee = viewer.role >= ROLE_REFEREE,
                     .sees_all = knows_secrets(viewer) || moment.disclosed,
                     .outlooks = moment.common ? moment.common : &outlooks};
  if (!reader.army && !reader.referee && !reader.sees_all) return;
  if (reader.referee || reader.sees_all) reader.tables = all_tables(layer->arena, game);
  EACH_ARMY (army, game) show_army_secrets(&reader, army);
  EACH_ZONE (zone, game) {
    show_zone_secrets(&reader, zone);
    show_battle_secrets(&reader, zone);
  }
  show_messages(layer, game, viewer);
  show_calls(&reader);
  if (reader.sees_all) show_books(put_map(layer, "books"), game);
  if (reader.army) show_me(put_map(layer, "me"), &reader, moment.finished);
  if (reader.referee) show_choices(put_map(layer, "choices"), &reader, moment.finished);
}
