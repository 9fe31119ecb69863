// F1 Espionage: looking at what is hidden and discarding a marker, or stealing a technology.
#include "forum.h"

enum { MAX_LOOKS = 3 };

static bool hides_something(const Game *game, int player, int system) {
  (void)player;
  return game->systems[system].face_down || forum_has_drifting_marker(game, system);
}

// What a player knows of the game has no hidden markers, so an order may name any planet in sight.
bool forum_in_sight(const Game *game, int player, int planet) {
  (void)player;
  return !game->systems[game->planets[planet].system].face_down;
}

static void spy(Run *run) {
  const Value *planets = get(run->order, "planets"), *systems = get(run->order, "systems");
  if (value_count(planets) + value_count(systems) > MAX_LOOKS) {
    forum_fail(run, "planets", "not_allowed", "Look at three at most.");
    return;
  }
  if (!forum_use_strategy(run, ESPIONAGE)) return;
  FOR_EACH (id, systems) {
    int system = forum_index(run->game, A_SYSTEM, id->value);
    forum_look_at_drifting_markers(run, system);
    if (!run->game->systems[system].face_down) continue;
    run->game->systems[system].seen_by[run->player] = true;
    put_text(tw_whisper(run->step, "shown", run->player), "system", id->value->text);
  }
  FOR_EACH (id, planets) {
    int planet = forum_index(run->game, A_PLANET, id->value);
    run->forum->spied[planet] = true;
    forum_look_at_markers(run, planet);
  }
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
    .name = "spy",
    .rule = "F1",
    .phase = COUNCIL,
    .may_have = "planets systems",
    .run = spy,
    .strategy = ESPIONAGE,
    .spends_strategy = true,
    .choices = {{"planets", "planets", A_PLANET, forum_in_sight,
                 "It must lie in a face-up system."},
                {"systems", "systems", A_SYSTEM, hides_something,
                 "It must lie face down, or hold a hidden marker."}},
    .offer = offer_spy,
};

static bool has_spied_marker(const Game *game, int player, int planet) {
  int marker = forum_hidden_marker(game, planet);
  return forum_of(game)->spied[planet] && marker != NONE && tw_knows_item(game, player, marker);
}

static void discard_marker(Run *run) {
  int planet = forum_named(run, A_PLANET, "planet");
  tw_place_item(run->game, forum_hidden_marker(run->game, planet), OUT_OF_GAME, NONE, false);
  tw_put_id(forum_tell(run, "marker_removed"), "planet", run->game, A_PLANET, planet);
}

// It goes with the movement's orders, since the council's are sealed before the spies report.
const Deed forum_discard_marker = {
    .name = "discard_marker",
    .rule = "F1",
    .phase = MOVEMENT,
    .needs = "planet",
    .run = discard_marker,
    .strategy = ESPIONAGE,
    .once = true,
    .choices = {{"planet", "planets", A_PLANET, has_spied_marker,
                 "It must be a hidden marker that your spies saw this turn."}},
};

static bool can_steal(const Game *game, int player, int item) {
  EACH_PLAYER (other, game)
    if (game->items[item].gained_by[other]) return forum_lacks_technology(game, player, item);
  return false;
}

static void steal(Run *run) {
  Payment payment;
  if (!forum_buy(run, &payment)) return;
  Value *event = tw_give_item(run->step, forum_named(run, AN_ITEM, "item"), run->player, true);
  put_flag(event, "stolen", true);
  if (payment.influence) forum_pay(run, &payment, event);
}

const Deed forum_steal = {
    .name = "steal",
    .rule = "F1",
    .phase = COUNCIL,
    .needs = "item",
    .may_have = "pay",
    .run = steal,
    .spends_strategy = true,
    .price = {"steal_influence", 8, ESPIONAGE},
    .choices = {PAY_CHOICE,
                {"item", "items", AN_ITEM, can_steal,
                 "It must be a technology that only others have."}},
};
