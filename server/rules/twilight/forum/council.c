// F1 The choices that strategies give in the council.
#include "forum.h"

enum { MAX_LOOKS = 3 };

bool forum_holds_planet_in(const Game *game, int player, int system) {
  EACH_PLANET_IN (planet, game, system)
    if (game->planets[planet].owner == player && !game->planets[planet].station) return true;
  return false;
}

// Diplomacy

static bool is_colony(const Game *game, int player, int index) {
  const Planet *planet = &game->planets[index];
  const System *system = &game->systems[planet->system];
  if (planet->owner == player || planet->station || tw_count(&planet->units, NULL) ||
      forum_is_defended(game, index) || system->face_down || system->centre || system->blocked ||
      forum_enemy_fleet(game, planet->system, player) != NONE)
    return false;
  EACH_PLAYER (other, game)
    if (game->players[other].home == planet->system) return false;
  EACH_PLANET (own, game) {
    int near = game->planets[own].system;
    if (game->planets[own].owner == player &&
        (near == planet->system || tw_adjacent(game, near, planet->system)))
      return true;
  }
  return false;
}

// Its marker is turned up once the planet is held, so no troops rise against the envoys.
static void annex(Run *run) {
  if (!forum_use_strategy(run, DIPLOMACY)) return;
  int planet = forum_named(run, A_PLANET, "planet");
  put_flag(forum_take_planet(run, planet, run->player, &(Stack){0}, PLANET_LOST), "annexed", true);
  forum_find_markers(run, planet);
}

const Deed forum_annex = {
    "annex",
    "F1",
    COUNCIL,
    "planet",
    "",
    annex,
    DIPLOMACY,
    .spends_strategy = true,
    .choices = {{"planet", "planets", A_PLANET, is_colony,
                 "A colony is an empty, unguarded planet beside yours, in no home system."}}};

// F5: nothing keeps the target's owner out.
bool forum_is_closed(const Game *game, int system, int player) {
  const Forum *forum = forum_of(game);
  return (forum->closed[0] == system || forum->closed[1] == system) &&
         !holds_strategy(game, player, DIPLOMACY) && forum->races[player].invasion.system != system;
}

static bool can_close(const Game *game, int player, int system) {
  const int *before = forum_of(game)->closed_before;
  return forum_holds_planet_in(game, player, system) && !game->systems[system].face_down &&
         before[0] != system && before[1] != system;
}

static void close_systems(Run *run) {
  const Value *ids = get(run->order, "systems");
  int one = forum_index(run->game, A_SYSTEM, value_at(ids, 0));
  int other = forum_index(run->game, A_SYSTEM, value_at(ids, 1));
  if (one == other || value_count(ids) > MAX_CLOSED ||
      (other != NONE && tw_adjacent(run->game, one, other))) {
    forum_fail(run, "systems", "not_allowed", "Close one system, or two that are not adjacent.");
  } else if (forum_use_strategy(run, DIPLOMACY)) {
    run->forum->closed[0] = one;
    run->forum->closed[1] = other;
    put(forum_tell(run, "systems_closed"), "systems", value_copy(run->step->arena, ids));
  }
}

const Deed forum_close = {
    "close",
    "F1",
    COUNCIL,
    "systems",
    "",
    close_systems,
    DIPLOMACY,
    .spends_strategy = true,
    .choices = {{"systems", "systems", A_SYSTEM, can_close,
                 "It must hold a planet of yours, and not have been closed last turn."}}};

// Assembly

static bool is_own_bill(const Game *game, int player, int item) {
  return tw_holds_item(game, player, item) && game->items[item].kind == POLITICAL_CARD;
}

static void propose(Run *run) {
  run->forum->bill = forum_named(run, AN_ITEM, "item");
  tw_place_item(run->game, run->forum->bill, ON_TABLE, NONE, true);
  forum_tell_of(run, "bill_proposed", run->player, run->forum->bill);
}

const Deed forum_propose = {
    "propose",
    "F1",
    COUNCIL,
    "item",
    "",
    propose,
    ASSEMBLY,
    .once = true,
    .choices = {{"item", "items", AN_ITEM, is_own_bill, "It must be a bill in your hand."}}};

// War

static bool is_open_space(const Game *game, int player, int system) {
  (void)player;
  return !game->systems[system].face_down && !game->systems[system].blocked;
}

static void ready(Run *run) {
  run->forum->readiness = forum_named(run, A_SYSTEM, "system");
  put_text(forum_tell(run, "readiness_placed"), "system", get_text(run->order, "system"));
}

const Deed forum_ready = {
    "ready",
    "F1",
    COUNCIL,
    "system",
    "",
    ready,
    WAR,
    .once = true,
    .choices = {{"system", "systems", A_SYSTEM, is_open_space, "It must be a face-up system."}}};

// Espionage

static bool is_face_down(const Game *game, int player, int system) {
  (void)player;
  return game->systems[system].face_down;
}

// What a player knows of the game has no hidden markers, so an order may name any planet in sight.
bool forum_in_sight(const Game *game, int player, int planet) {
  return !is_face_down(game, player, game->planets[planet].system);
}

static void spy(Run *run) {
  const Value *planets = get(run->order, "planets"), *systems = get(run->order, "systems");
  const char *discarded = get_text(run->order, "planet");
  if (value_count(planets) + value_count(systems) > MAX_LOOKS ||
      (discarded && !value_has_text(planets, discarded))) {
    forum_fail(run, "planets", "not_allowed", "Look at three at most, and discard one of those.");
    return;
  }
  if (!forum_use_strategy(run, ESPIONAGE)) return;
  FOR_EACH (id, systems) {
    run->game->systems[forum_index(run->game, A_SYSTEM, id->value)].seen_by[run->player] = true;
    put_text(tw_whisper(run->step, "shown", run->player), "system", id->value->text);
  }
  FOR_EACH (id, planets) forum_look_at_markers(run, forum_index(run->game, A_PLANET, id->value));
  int marker = forum_hidden_marker(run->game, forum_named(run, A_PLANET, "planet"));
  if (marker == NONE) return;
  tw_place_item(run->game, marker, OUT_OF_GAME, NONE, false);
  put_text(forum_tell(run, "marker_removed"), "planet", discarded);
}

static bool offer_spy(Value *entry, const Game *game, int player) {
  Value *planets = value_list(entry->arena);
  EACH_PLANET (planet, game)
    if (forum_in_sight(game, player, planet) && forum_hidden_marker(game, planet) != NONE)
      push_text(planets, game->planets[planet].id);
  value_set(entry, "planets", planets);
  return true;
}

const Deed forum_spy = {
    "spy",
    "F1",
    COUNCIL,
    "",
    "planets systems planet",
    spy,
    ESPIONAGE,
    .spends_strategy = true,
    .choices = {{"planets", "planets", A_PLANET, forum_in_sight,
                 "It must lie in a face-up system."},
                {"systems", "systems", A_SYSTEM, is_face_down, "It must lie face down."}},
    .offer = offer_spy};

static bool can_steal(const Game *game, int player, int item) {
  EACH_PLAYER (other, game)
    if (game->items[item].gained_by[other]) return forum_lacks_technology(game, player, item);
  return false;
}

static void steal(Run *run) {
  if (!forum_use_strategy(run, ESPIONAGE)) return;
  int item = forum_named(run, AN_ITEM, "item");
  put_flag(tw_give_item(run->step, item, run->player, true), "stolen", true);
}

const Deed forum_steal = {"steal",
                          "F1",
                          COUNCIL,
                          "item",
                          "",
                          steal,
                          ESPIONAGE,
                          .spends_strategy = true,
                          .choices = {{"item", "items", AN_ITEM, can_steal,
                                       "It must be a technology that only others have."}}};

// Bureaucracy

static bool is_offered_objective(const Game *game, int player, int item) {
  return forum_is_offered(game, player, item, PUBLIC_OBJECTIVE);
}

static void lay_out(Run *run, int item) {
  tw_place_item(run->game, item, ON_TABLE, NONE, true);
  put_text(forum_tell_of(run, "item_moved", NONE, item), "to", "table");
}

static void reveal(Run *run) {
  if (forum_use_strategy(run, BUREAUCRACY)) lay_out(run, forum_named(run, AN_ITEM, "item"));
}

const Deed forum_reveal = {"reveal",
                           "F1",
                           COUNCIL,
                           "item",
                           "",
                           reveal,
                           BUREAUCRACY,
                           .spends_strategy = true,
                           .choices = {{"item", "items", AN_ITEM, is_offered_objective,
                                        "It must be one of the two objectives on offer."}}};

void forum_hold_council(Run *run) {
  for (const Deed *const *deed = forum_deeds; *deed; deed++)
    if ((*deed)->phase == COUNCIL) forum_carry_out_all(run, *deed);
  forum_end_offer(run->game, PUBLIC_OBJECTIVE);
  int clerk = run->forum->holders[BUREAUCRACY];
  if (clerk != NONE && run->so_far[clerk].used_strategy) return;
  int item = tw_draw(run->step, PUBLIC_OBJECTIVE, NONE);
  if (item != NONE) lay_out(run, item);
}
