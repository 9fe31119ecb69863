// A viewer's private layer: their secrets (V14), and for a commander the orders now open to them.
#include "rules.h"

typedef struct {
  Value *layer;
  const Game *game;
  const Army *army; // the viewer's own, or NULL
  bool sees_all;
} Reader;

static Value *put_entry(const Reader *reader, const char *list, const char *id) {
  return put_map(value_branch(reader->layer, list), id);
}

static void show_army_secrets(const Reader *reader, const Army *army) {
  bool px = !knows_px(NULL, army) && (reader->sees_all || knows_px(reader->army, army));
  bool plan = army->plan.to != NONE && (reader->sees_all || army == reader->army);
  if (!px && !plan) return;
  Value *shown = put_entry(reader, "armies", army->id);
  if (px) put_int(shown, "px", army->px);
  if (!plan) return;
  shown = put_map(shown, "plan");
  put_text(shown, "to", place_id(reader->game, army->plan.to));
  put_bool(shown, "take", army->plan.take);
  put_text(shown, "held", word_for(hold_reasons, army->plan.held));
}

static void show_zone_secrets(const Reader *reader, const Zone *zone) {
  const Game *game = reader->game;
  bool yield = reader->sees_all && !zone->claimed;
  bool forecast = game->planets[zone->planet].has_weather && zone->forecast != UNKNOWN &&
                  (reader->sees_all || knows_forecast(game, reader->army, zone));
  if (!yield && !forecast) return;
  Value *shown = put_entry(reader, "zones", zone->id);
  if (yield) put_int(shown, "yield", zone->yield);
  if (forecast) put_text(shown, "forecast", weather_names[zone->forecast]);
}

// Recovery PX are gains in a battle: only their commander and the sheet's author see them.
static void show_sheet(const Reader *reader, const Zone *zone) {
  const Game *game = reader->game;
  const Battle *battle = &zone->battle;
  if (battle->sheet.by == NONE) return;
  if (!reader->sees_all && !commands_in(game, reader->army, zone)) return;
  const Army *author = &game->armies[battle->sheet.by];
  Value *shown = put_map(put_entry(reader, "battles", zone->id), "sheet");
  put_text(shown, "by", author->id);
  put_text(shown, "status", sheet_statuses[battle->sheet.status]);
  Value *vp = put_map(shown, "vp");
  put_int(vp, alliance_id(game, battle->attacker), battle->sheet.attacker_vp);
  put_int(vp, alliance_id(game, battle->defender), battle->sheet.defender_vp);
  EACH_ARMY (army, game) {
    if (!reader->sees_all && reader->army != author && reader->army != army) continue;
    int64_t px = commands_in(game, army, zone) ? *on_sheet(game, army, zone) : 0;
    if (px) put_int(value_branch(shown, "recovered"), army->id, px);
  }
}

static void show_books(Value *shown, const Game *game) {
  Holdings all = count_holdings(game);
  put_int(shown, "produced", game->books.produced);
  put_int(shown, "recovered", game->books.recovered);
  put_int(shown, "adjusted", game->books.adjusted);
  put_int(shown, "written_off", game->books.written_off);
  put_int(shown, "stock", all.stock);
  put_int(shown, "carried", all.carried);
  put_int(shown, "pp", all.pp);
}

// Where the army could go, and whom it could supply, were it its turn.
static void show_choices(Value *me, const Game *game, const Army *army, bool active) {
  Value *moves = put_list(me, "moves"), *give_to = put_list(me, "give_to");
  Value *ship_to = put_list(me, "ship_to"), *ship_zones = put_list(me, "ship_zones");
  if (!active || engaged(game, army)) return;
  int places[MAX_ZONES + 1], count = list_reach(game, army->at, places);
  for (int i = 0; i < count; i++)
    if (places[i] == SPACE || !barred(&game->zones[places[i]], army->alliance))
      push_text(moves, place_id(game, places[i]));
  bool ships = on_spaceport(game, army);
  EACH_ARMY (other, game) {
    if (can_give_to(game, army, other)) push_text(give_to, other->id);
    if (ships && can_ship_to(game, army, other)) push_text(ship_to, other->id);
  }
  if (!ships) return;
  EACH_ZONE (zone, game) {
    if (converts_for(zone, army->alliance)) push_text(ship_zones, zone->id);
  }
}

static void offer(Value *open, const Command *command, bool accepted) {
  if (accepted) push_text(open, command->name);
}

static void offer_turn(Value *open, const Value *me, const Game *game, const Army *army) {
  size_t destinations = value_count(get(me, "ship_to")) + value_count(get(me, "ship_zones"));
  offer(open, &vega_move, !game->round.moved && value_count(get(me, "moves")) > 0);
  offer(open, &vega_take, army->at != SPACE && game->zones[army->at].stock > 0);
  offer(open, &vega_give, army->px > 0 && value_count(get(me, "give_to")) > 0);
  offer(open, &vega_ship, army->px > 0 && destinations > 0);
  offer(open, &vega_end_turn, true);
}

static void offer_battle(Value *open, const Game *game, const Army *army) {
  if (may_refuse_alone(game, army))
    offer(open, first_retreat(game, army) == SPACE ? &vega_extract : &vega_retreat, true);
  offer(open, &vega_comms, can_use_comms(game, army));
  const Zone *here = engaged(game, army) ? &game->zones[army->at] : NULL;
  const Zone *away = zone_at(game, army->contingent.zone);
  bool answers =
      (here && can_answer_sheet(game, army, here)) || (away && can_answer_sheet(game, army, away));
  offer(open, &vega_submit, here || away);
  offer(open, &vega_agree, answers);
  offer(open, &vega_dispute, answers);
}

static void show_me(Value *me, const Game *game, const Army *army, bool finished) {
  bool active = !finished && !army->retired;
  put_text(me, "army", army->id);
  show_choices(me, game, army, active);
  Value *open = put_list(me, "open");
  offer(open, &vega_reveal, active);
  if (!active || !game->settings.player_orders) return;
  if (has_turn(game, army)) offer_turn(open, me, game, army);
  offer(open, &vega_plan, !engaged(game, army));
  offer(open, &vega_unplan, army->plan.to != NONE);
  offer_battle(open, game, army);
}

void vega_show_private(Value *layer, const void *data, Moment moment, Viewer viewer) {
  const Game *game = data;
  int own = viewer.role == ROLE_PLAYER ? index_of(game, ARMY, viewer.id) : NONE;
  Reader reader = {layer, game, own == NONE ? NULL : &game->armies[own],
                   viewer.role >= ROLE_REFEREE || moment.disclosed};
  if (!reader.army && !reader.sees_all) return;
  EACH_ARMY (army, game) show_army_secrets(&reader, army);
  EACH_ZONE (zone, game) {
    show_zone_secrets(&reader, zone);
    show_sheet(&reader, zone);
  }
  if (reader.sees_all) show_books(put_map(layer, "books"), game);
  if (reader.army) show_me(put_map(layer, "me"), game, reader.army, moment.finished);
}
