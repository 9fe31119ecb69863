// F4 A leader's ship, and their fate. Ships of a kind are alike and their owner chooses the losses,
// so a leader's is the last of its kind to go.
#include "forum.h"

// The highest faces that kill and that capture. Above them the leader flees.
static const struct {
  const char *name;
  int killed, captured;
  bool rolled;
} perils[] = {
    [UNDER_FIRE] = {"fire", 5, 5, true},   [IN_BATTLE] = {"battle", 5, 7, true},
    [LOST_OTHERWISE] = {"lost", D10, D10}, [FAILED_INVASION] = {"failed_invasion", 0, D10},
    [INVADED] = {"invaded", 1, 6, true},   [PLANET_LOST] = {"planet_lost", 0, 0}};

// The Lazax take no prisoners.
static void meet_fate(Run *run, int item, int peril, int enemy) {
  Game *game = run->game;
  int face = perils[peril].rolled ? tw_roll(run->step, D10, "fate %s", game->items[item].id) : 1;
  Value *event = forum_tell_of(run, "leader_fate", game->items[item].holder, item);
  put_text(event, "peril", perils[peril].name);
  if (perils[peril].rolled) put_int(event, "face", face);
  if (face > perils[peril].captured) {
    put_text(event, "fate", "fled");
    forum_send_home(game, item);
  } else if (face > perils[peril].killed && enemy != NONE) {
    put_text(event, "fate", "captured");
    tw_put_id(event, "captor", game, A_PLAYER, enemy);
    run->forum->captors[item] = enemy;
    game->items[item].system = game->items[item].planet = NONE;
  } else {
    put_text(event, "fate", "killed");
    tw_place_item(game, item, DISCARDED, NONE, true);
  }
}

void forum_meet_fate(Run *run, const Party *party, int peril, int enemy) {
  for (int i = 0; i < party->count; i++)
    if (run->game->items[party->items[i]].kind == LEADER)
      meet_fate(run, party->items[i], peril, enemy);
}

// The last in F3's order of losses, or NONE.
static int safest(const Stack *ships) {
  static const int kinds[] = {FLAGSHIP, WAR_SUN, DREADNOUGHT, CARRIER, CRUISER, DESTROYER};
  for (size_t i = 0; i < COUNT_OF(kinds); i++)
    if (ships->count[kinds[i]]) return kinds[i];
  return NONE;
}

void forum_embark(Run *run, const Party *people, const Stack *ships, size_t fleet) {
  const char *named = get_text(value_at(get(run->order, "fleets"), fleet), "aboard");
  int ship = named ? text_index(tw_unit_names, named) : NONE;
  if (named && !(is_ship(ship) && ships->count[ship])) {
    forum_trim(run, forum_place(run, "fleets", fleet, "aboard"), "no_ship",
               "The fleet has no such ship.");
    ship = NONE;
  }
  for (int i = 0; i < people->count; i++)
    if (run->game->items[people->items[i]].kind == LEADER)
      run->forum->aboard[people->items[i]] = ship == NONE ? safest(ships) : ship;
}

void forum_board_leaders(Game *game) {
  EACH_ITEM (item, game) {
    const Item *leader = &game->items[item];
    int *ship = &forum_of(game)->aboard[item];
    if (leader->kind != LEADER || leader->planet != NONE || !forum_is_person(game, item))
      *ship = NONE;
    if (leader->kind != LEADER || leader->system == NONE || leader->holder == NONE) continue;
    const Stack *ships = &game->systems[leader->system].space[leader->holder];
    if (*ship == NONE || !ships->count[*ship]) *ship = safest(ships);
  }
}

void forum_lose_leaders(Run *run, Party *people, const Stack *ships, bool hired, int peril,
                        int enemy) {
  Party left = {0};
  for (int i = 0; i < people->count; i++) {
    int item = people->items[i];
    int ship = run->release == RELEASE_1_0 ? NONE : run->forum->aboard[item];
    bool afloat = ship == NONE ? hired || tw_count(ships, is_ship) : ships->count[ship];
    if (afloat || run->game->items[item].kind != LEADER)
      left.items[left.count++] = item;
    else
      meet_fate(run, item, peril, enemy);
  }
  *people = left;
}
