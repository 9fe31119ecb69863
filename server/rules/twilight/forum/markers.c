// F4 Hidden markers: on planets, found by a landing, scouted or razed; in space, found by a fleet.
#include "forum.h"

enum { RAZE_COSTS_A_CARD = 8, OUTRAGE_CARDS = 3 };

static bool is_hidden_marker(const Item *item, int planet) {
  return item->kind == MARKER && !item->open && planet != NONE && item->planet == planet;
}

int forum_hidden_marker(const Game *game, int planet) {
  EACH_ITEM (item, game)
    if (is_hidden_marker(&game->items[item], planet)) return item;
  return NONE;
}

// A player sees which planets have a marker, except in a face-down system.
bool forum_may_hide_marker(const Run *run, int planet) {
  const Planet *world = &run->game->planets[planet];
  return forum_hidden_marker(run->game, planet) != NONE ||
         (run->trial && (world->marked || run->game->systems[world->system].face_down));
}

// It stays on the planet, face up, for the GM to apply. The Survivors go to their finder.
static void turn_up(Run *run, int item, int planet) {
  Item *marker = &run->game->items[item];
  Planet *world = &run->game->planets[planet];
  Stack locals = {.count[INFANTRY] = within(0, tw_trait(marker, "infantry", 0), MAX_UNITS)};
  Value *event = forum_tell_of(run, "marker_found", run->player, item);
  put_text(event, "planet", world->id);
  marker->open = true;
  if (tw_trait(marker, "survivors", 0)) tw_place_item(run->game, item, IN_HAND, run->player, true);
  if (world->owner != NONE || !locals.count[INFANTRY]) return;
  tw_add(&world->units, &locals);
  put_int(event, "infantry", locals.count[INFANTRY]);
}

void forum_find_markers(Run *run, int planet) {
  EACH_ITEM (item, run->game)
    if (is_hidden_marker(&run->game->items[item], planet)) turn_up(run, item, planet);
}

static Value *look_at(Run *run, int item) {
  Item *marker = &run->game->items[item];
  marker->seen_by[run->player] = true;
  return tw_name_item(tw_whisper(run->step, "shown", run->player), marker);
}

void forum_look_at_markers(Run *run, int planet) {
  EACH_ITEM (item, run->game)
    if (is_hidden_marker(&run->game->items[item], planet))
      tw_put_id(look_at(run, item), "planet", run->game, A_PLANET, planet);
}

bool forum_has_drifting_marker(const Game *game, int system) {
  EACH_ITEM (item, game)
    if (tw_floats_in(&game->items[item], system)) return true;
  return game->systems[system].marked;
}

// It stays there, face up, for the GM to apply.
void forum_find_drifting_markers(Run *run, int system) {
  EACH_ITEM (item, run->game) {
    if (!tw_floats_in(&run->game->items[item], system)) continue;
    run->game->items[item].open = true;
    tw_put_id(forum_tell_of(run, "marker_found", run->player, item), "system", run->game, A_SYSTEM,
              system);
  }
}

void forum_look_at_drifting_markers(Run *run, int system) {
  EACH_ITEM (item, run->game)
    if (tw_floats_in(&run->game->items[item], system))
      tw_put_id(look_at(run, item), "system", run->game, A_SYSTEM, system);
}

void forum_scout(Run *run, int system, const bool *landed) {
  Game *game = run->game;
  Value *planets = put_list(forum_tell(run, "scouted"), "planets");
  EACH_PLANET_IN (planet, game, system) {
    if (landed[planet]) continue;
    push_text(planets, game->planets[planet].id);
    EACH_ITEM (item, game)
      if (is_hidden_marker(&game->items[item], planet) &&
          tw_trait(&game->items[item], "survivors", 0))
        turn_up(run, item, planet);
    forum_look_at_markers(run, planet);
  }
}

static void lose_random_card(Run *run) {
  int cards = tw_hand_size(run->game, run->player, ACTION_CARD);
  int nth = tw_roll(run->step, cards, "card %s", run->game->players[run->player].id);
  EACH_ITEM (item, run->game)
    if (tw_holds_item(run->game, run->player, item) && run->game->items[item].kind == ACTION_CARD &&
        --nth == 0)
      tw_discard(run->step, item);
}

void forum_raze(Run *run, int planet) {
  Game *game = run->game;
  int marker = forum_hidden_marker(game, planet);
  int face = tw_roll(run->step, D10, "raze %s", game->planets[planet].id);
  bool outrage = face == D10 || tw_trait(&game->items[marker], "survivors", 0);
  int cards = least(outrage ? OUTRAGE_CARDS : face >= RAZE_COSTS_A_CARD,
                    tw_hand_size(game, run->player, ACTION_CARD));
  tw_place_item(game, marker, OUT_OF_GAME, NONE, false);
  Value *event = forum_tell(run, "razed");
  put_text(event, "planet", game->planets[planet].id);
  put_int(event, "face", face);
  put_int(event, "cards", cards);
  put_flag(event, "outrage", outrage);
  for (; cards > 0; cards--) lose_random_card(run);
  if (!outrage) return;
  game->players[run->player].goods = 0;
  run->forum->races[run->player].silenced = true;
}
