// Views. The map's colours are public; a race's orders, R, traits, technologies and fortifications
// are its secret. web/rules/galaxy/view.ts has the shapes.
#include "rules.h"

static void put_effects(Value *effects, const Game *game, int race) {
  const Race *own = &game->races[race];
  put_int(effects, "waves", gx_rate(own, GROWTH));
  put_int(effects, "attack", gx_level(own, COMBAT));
  put_int(effects, "defence", gx_level(own, COMBAT));
  put_int(effects, "sector_income", gx_rate(own, ECONOMY));
  put_int(effects, "income", gx_income(game, race));
  put_int(effects, "trade_limit", gx_income(game, race));
  put_int(effects, "research_points", gx_rate(own, RESEARCH));
  put_int(effects, "spy_strength", gx_level(own, ESPIONAGE));
  put_int(effects, "counter_espionage", gx_level(own, ESPIONAGE));
  put_int(effects, "reach", gx_level(own, MOBILITY));
}

static void put_traits(Value *shown, const Race *own) {
  if (own->talent != NONE) put_text(shown, "talent", gx_traits[own->talent]);
  put(shown, "technologies", gx_by_trait(shown->arena, own->technologies));
  put(shown, "research", gx_by_trait(shown->arena, own->research));
  Value *traits = put_map(shown, "traits"), *next = put_map(shown, "next_level");
  EACH_TRAIT (trait) {
    put_int(traits, gx_traits[trait], gx_level(own, trait));
    int cost = gx_level_cost(own->technologies[trait]);
    if (cost) put_int(next, gx_traits[trait], cost);
  }
}

static void put_relations(Value *shown, const Game *game, int race) {
  const Race *own = &game->races[race];
  Value *borders = put_map(shown, "borders"), *hosts = put_map(shown, "hosts");
  Value *intelligence = put_map(shown, "intelligence");
  EACH_RACE (other, game) {
    const Race *rival = &game->races[other];
    if (own->borders[other].open) put_int(borders, rival->id, own->borders[other].duty);
    if (rival->borders[race].open) put_int(hosts, rival->id, rival->borders[race].duty);
    put(intelligence, rival->id, value_copy(shown->arena, own->intelligence[other]));
  }
}

static void put_race_secrets(Value *shown, const Game *game, int race, Moment moment) {
  const Race *own = &game->races[race];
  put_int(shown, "r", own->r);
  put_traits(shown, own);
  put_effects(put_map(shown, "effects"), game, race);
  put_relations(shown, game, race);
  if (moment.finished || gx_is_out(game, race)) return;
  put_flag(shown, "may_create", gx_may_create(game, race));
  if (own->talent == NONE) return;
  put(shown, "options", gx_show_options(shown->arena, game, race));
  Plan plan = gx_plan(shown->arena, game, race, game->sealed.orders[race], TODAY);
  put(shown, "plan", gx_show_plan(shown->arena, game, race, &plan));
}

static void put_sector_secrets(Value *shown, const Game *game, int sector) {
  put_flag(shown, "fortified", game->sectors[sector].fortified);
  if (!gx_is_empty(&game->sectors[sector])) put_int(shown, "defence", gx_defence(game, sector));
}

static void put_sector(Value *sectors, const Game *game, int index, Moment moment) {
  const Sector *sector = &game->sectors[index];
  Value *shown = put_map(sectors, sector->id);
  put_int(shown, "q", sector->hex.q);
  put_int(shown, "r", sector->hex.r);
  put_text(shown, "owner", gx_race_id(game, sector->owner));
  put_flag(shown, "independent", sector->militia);
  EACH_RACE (race, game)
    if (game->races[race].capital == index)
      value_set(shown, "capital", value_text(shown->arena, game->races[race].id));
  if (moment.disclosed) put_sector_secrets(shown, game, index);
}

static void put_race(Value *races, const Game *game, int index, Moment moment) {
  const Race *race = &game->races[index];
  Value *shown = put_map(races, race->id);
  put_int(shown, "index", index);
  put_text(shown, "name", race->name);
  put_text(shown, "colour", race->colour);
  put_text(shown, "capital", gx_sector_id(game, race->capital));
  put_int(shown, "sectors", race->sectors);
  put_bool(shown, "created", race->talent != NONE);
  put_flag(shown, "out", gx_is_out(game, index));
  if (moment.disclosed) put_race_secrets(shown, game, index, moment);
}

void gx_show_public(Value *layer, const void *data, Moment moment) {
  const Game *game = data;
  put_int(layer, "turn", game->turn);
  put_text(layer, "winner", gx_race_id(game, game->winner));
  put_int(layer, "goal", gx_goal(game));
  Value *sectors = put_map(layer, "sectors"), *races = put_map(layer, "races");
  EACH_SECTOR (sector, game) put_sector(sectors, game, sector, moment);
  EACH_RACE (race, game) put_race(races, game, race, moment);
  sealed_show_public(layer, &game->sealed);
  Value *colours = put_list(layer, "colours");
  for (const char *const *colour = gx_colours; *colour; colour++) push_text(colours, *colour);
}

void gx_show_private(Value *layer, const void *data, Moment moment, Viewer viewer) {
  const Game *game = data;
  bool all = viewer.role >= ROLE_REFEREE;
  int own = gx_race(game, viewer.id);
  if (!all && own == NONE) return;
  Seats seats = gx_seats(game);
  if (!moment.finished) sealed_show_private(layer, &game->sealed, &seats, viewer);
  if (moment.disclosed) return;
  Value *sectors = put_map(layer, "sectors"), *races = put_map(layer, "races");
  EACH_SECTOR (index, game) {
    const Sector *sector = &game->sectors[index];
    if (all ? !gx_is_empty(sector) : sector->owner == own)
      put_sector_secrets(put_map(sectors, sector->id), game, index);
  }
  EACH_RACE (race, game)
    if (all || race == own)
      put_race_secrets(put_map(races, game->races[race].id), game, race, moment);
}

static void forget_race(Race *race, int viewer) {
  Race known = {.capital = race->capital,
                .talent = race->talent == NONE ? NONE : GROWTH,
                .sectors = race->sectors};
  memcpy(known.id, race->id, sizeof known.id);
  memcpy(known.name, race->name, sizeof known.name);
  memcpy(known.colour, race->colour, sizeof known.colour);
  if (viewer != NONE) known.borders[viewer] = race->borders[viewer];
  *race = known;
}

void gx_forget(void *data, Viewer viewer) {
  Game *game = data;
  int own = gx_race(game, viewer.id);
  sealed_forget(&game->sealed, own);
  EACH_RACE (race, game)
    if (race != own) forget_race(&game->races[race], own);
  EACH_SECTOR (index, game) {
    Sector *sector = &game->sectors[index];
    if (sector->owner != own) sector->fortified = false;
    sector->militia = gx_min(sector->militia, 1);
  }
}
