// F4 Leaders and mercenaries: where they are.
#include "forum.h"
#include "variant.h"

static bool is_of_people(const Item *item) {
  return (item->kind == LEADER || item->kind == MERCENARY) && item->holder != NONE && item->open;
}

bool forum_is_person(const Game *game, int item) {
  return is_of_people(&game->items[item]) && forum_of(game)->captors[item] == NONE;
}

bool forum_is_at(const Game *game, int item, int player, int system, int planet) {
  const Item *person = &game->items[item];
  return person->holder == player && person->system == system && person->planet == planet &&
         forum_is_person(game, item);
}

Party forum_party(const Game *game, int player, int kind, int system, int planet) {
  Party party = {0};
  EACH_ITEM (item, game)
    if (game->items[item].kind == kind && forum_is_at(game, item, player, system, planet) &&
        party.count < MAX_PARTY)
      party.items[party.count++] = item;
  return party;
}

static void post(Game *game, int item, int system, int planet) {
  game->items[item].system = system;
  game->items[item].planet = planet;
}

void forum_gather(Run *run, const Value *ids, const char *place, Party *party, int system,
                  int planet, const bool *held_back) {
  FOR_EACH (id, ids) {
    int item = forum_index(run->game, AN_ITEM, id->value);
    if (item == NONE || !forum_is_at(run->game, item, run->player, system, planet) ||
        (held_back && held_back[item]) || party->count == MAX_PARTY) {
      forum_trim(run, place, "not_there",
                 "One of those people is not there, or has moved already.");
      continue;
    }
    party->items[party->count++] = item;
    post(run->game, item, NONE, NONE);
  }
}

void forum_post(Game *game, const Party *party, int system, int planet) {
  for (int i = 0; i < party->count; i++)
    if (forum_is_person(game, party->items[i])) post(game, party->items[i], system, planet);
}

// To the home world, or another planet if that is lost. With none, they wait off the board.
void forum_send_home(Game *game, int item) {
  int player = game->items[item].holder, refuge = NONE;
  EACH_PLANET (planet, game) {
    if (game->planets[planet].owner != player || game->planets[planet].station) continue;
    bool home = game->planets[planet].system == game->players[player].home;
    if (home || refuge == NONE) refuge = planet;
    if (home) break;
  }
  post(game, item, NONE, refuge);
}

void forum_put_names(Value *map, const char *key, const Game *game, const Party *party) {
  Value *names = party->count ? put_list(map, key) : NULL;
  for (int i = 0; i < party->count; i++) push_text(names, game->items[party->items[i]].name);
}

void forum_put_whereabouts(Value *event, const Game *game, int item) {
  tw_put_id(event, "system", game, A_SYSTEM, game->items[item].system);
  tw_put_id(event, "planet", game, A_PLANET, game->items[item].planet);
}

Value *forum_take_planet(Run *run, int planet, int player, const Stack *troops, int peril) {
  int loser = run->game->planets[planet].owner;
  Party leaders = forum_party(run->game, loser, LEADER, NONE, planet);
  Party mercenaries = forum_party(run->game, loser, MERCENARY, NONE, planet);
  Value *event = tw_take_planet(run->step, planet, player, troops);
  run->forum->first_owners[planet] = NONE;
  forum_meet_fate(run, &leaders, peril, player);
  for (int i = 0; i < mercenaries.count; i++) forum_send_home(run->game, mercenaries.items[i]);
  return event;
}

// After the GM's hand: whoever was given a person finds them at home. `gained_by` keeps whose a
// leader or a representative is, for when they are revived.
void forum_settle_people(Game *game) {
  EACH_ITEM (index, game) {
    Item *item = &game->items[index];
    int *captor = &forum_of(game)->captors[index];
    if (!is_of_people(item) || *captor == item->holder) *captor = NONE;
    if ((item->kind == LEADER || item->kind == REPRESENTATIVE) && item->holder != NONE &&
        item->open)
      EACH_PLAYER (player, game) item->gained_by[player] = player == item->holder;
    if (!forum_is_person(game, index) || item->system != NONE) continue;
    const Planet *planet = item->planet == NONE ? NULL : &game->planets[item->planet];
    if (!planet || planet->removed || planet->owner != item->holder) forum_send_home(game, index);
  }
  forum_board_leaders(game);
}

static bool run_post_person(Step *step) {
  Game *game = step->game;
  int item = tw_named(step, AN_ITEM, "item"), captor = tw_named(step, A_PLAYER, "captor");
  int system = tw_named(step, A_SYSTEM, "system"), planet = tw_named(step, A_PLANET, "planet");
  const Item *person = &game->items[item];
  if ((system != NONE) + (planet != NONE) + (captor != NONE) != 1)
    return problem_fault(step->problem, "system", "one_of", "Name a system, a planet or a captor.");
  if (!is_of_people(person) || (captor != NONE && person->kind != LEADER))
    return refuse(step, "not_allowed", "It must be a player's leader, or a mercenary to be moved.");
  if (captor == person->holder || (planet != NONE && game->planets[planet].owner != person->holder))
    return refuse(step, "not_allowed", "People stand on their own planets, or are held by others.");
  forum_of(game)->captors[item] = captor;
  post(game, item, system, planet);
  Value *event = tw_name_item(tw_tell(step, "person_posted", person->holder), person);
  forum_put_whereabouts(event, game, item);
  tw_put_id(event, "captor", game, A_PLAYER, captor);
  return true;
}

static const Field post_fields[] = {
    {"item", FIELD_ID, "A leader or a mercenary.", .of = "item"},
    {"system", FIELD_ID, "Into this system's space.", true, .of = "system"},
    {"planet", FIELD_ID, "Or onto this planet.", true, .of = "planet"},
    {"captor", FIELD_ID, "Or into this player's prison.", true, .of = "player"},
    {0}};

const Command forum_post_person = {"post_person", "Moves a leader or a mercenary by hand.", "F4",
                                   .fields = post_fields, .run = run_post_person};
