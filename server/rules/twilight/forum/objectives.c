// F6, step 8: objectives; and Imperial's reward.
#include "forum.h"

enum { PERSONAL_VP = 2 };

// What an objective's traits can ask for.
enum {
  PLANETS,
  RESOURCES,
  INFLUENCE,
  THRONE,
  DOCKS,
  SHIPS,
  TECHNOLOGIES,
  GOODS,
  TREATIES,
  MEASURES
};
static const char *const measure_names[MEASURES] = {"planets",      "resources", "influence",
                                                    "throne",       "docks",     "ships",
                                                    "technologies", "goods",     "treaties"};

static void measure(const Game *game, int player, int amounts[MEASURES]) {
  memset(amounts, 0, MEASURES * sizeof *amounts);
  EACH_PLANET (index, game) {
    const Planet *planet = &game->planets[index];
    if (planet->owner != player) continue;
    amounts[PLANETS] += !planet->station;
    amounts[RESOURCES] += planet->resources;
    amounts[INFLUENCE] += planet->influence;
    amounts[THRONE] += game->systems[planet->system].centre && !planet->station;
    amounts[DOCKS] += planet->units.count[DOCK];
  }
  EACH_SYSTEM (system, game)
    amounts[SHIPS] += tw_count(&game->systems[system].space[player], is_ship);
  EACH_ITEM (item, game)
    amounts[TECHNOLOGIES] +=
        game->items[item].kind == TECHNOLOGY && game->items[item].gained_by[player];
  EACH_PLAYER (other, game) amounts[TREATIES] += forum_treaty(game, player, other) != NONE;
  amounts[GOODS] = game->players[player].goods;
}

static int amount_of(const Game *game, int player, int what) {
  int amounts[MEASURES];
  measure(game, player, amounts);
  return amounts[what];
}

int forum_count_planets(const Game *game, int player) {
  return amount_of(game, player, PLANETS);
}

int forum_influence(const Game *game, int player) {
  return amount_of(game, player, INFLUENCE);
}

bool forum_meets(const Game *game, int player, int item) {
  int amounts[MEASURES];
  measure(game, player, amounts);
  for (int what = 0; what < MEASURES; what++)
    if (amounts[what] < tw_trait(&game->items[item], measure_names[what], 0)) return false;
  return true;
}

static bool needs_ruling(const Item *objective) {
  for (int what = 0; what < MEASURES; what++)
    if (tw_trait(objective, measure_names[what], 0)) return false;
  return true;
}

void forum_price_objectives(Game *game) {
  for (Item *item = game->items; item < game->items + game->item_count; item++)
    if (item->kind == SECRET_OBJECTIVE || item->kind == RACIAL_OBJECTIVE) item->value = PERSONAL_VP;
}

void forum_scored(Step *step, int player, int item) {
  const Game *game = step->game;
  if (game->items[item].kind != SECRET_OBJECTIVE) return;
  for (int other; (other = tw_held(game, player, SECRET_OBJECTIVE)) != NONE;)
    tw_discard(step, other);
}

static bool has_scored(const Game *game, int player, int kind) {
  EACH_ITEM (item, game)
    if (game->items[item].kind == kind && game->items[item].gained_by[player]) return true;
  return false;
}

// Imperial's holder may score a preliminary objective and a racial one in the same phase.
static bool can_claim(const Game *game, int player, int item) {
  const Item *objective = &game->items[item];
  bool begun = has_scored(game, player, PRELIMINARY_OBJECTIVE);
  if (objective->kind == RACIAL_OBJECTIVE && (has_scored(game, player, RACIAL_OBJECTIVE) ||
                                              !(begun || holds_strategy(game, player, IMPERIAL))))
    return false;
  if (objective->kind == PRELIMINARY_OBJECTIVE && begun) return false;
  if (objective->kind != PRELIMINARY_OBJECTIVE || objective->place != ON_TABLE)
    return tw_may_score(game, player, item);
  EACH_PLAYER (other, game)
    if (objective->gained_by[other]) return false;
  return objective->open && tw_holds_home(game, player);
}

static int claims_allowed(const Game *game, int player) {
  return 1 + holds_strategy(game, player, IMPERIAL);
}

static bool is_granted(const Run *run, int item) {
  FOR_EACH (grant, get(run->step->command, "granted"))
    if (forum_index(run->game, A_PLAYER, get(grant->value, "player")) == run->player &&
        forum_index(run->game, AN_ITEM, get(grant->value, "item")) == item)
      return true;
  return false;
}

static bool is_met(const Run *run, int item) {
  const Item *objective = &run->game->items[item];
  if (objective->kind == RACIAL_OBJECTIVE &&
      !has_scored(run->game, run->player, PRELIMINARY_OBJECTIVE))
    return false;
  return needs_ruling(objective) ? is_granted(run, item)
                                 : forum_meets(run->game, run->player, item);
}

// A trial cannot know what the phase will bring, so claims may be sent on the chance. They are
// tried in the order given, until the player has scored as many as they may.
static void claim(Run *run) {
  int item = forum_named(run, AN_ITEM, "item"), *claims = &run->so_far[run->player].claims;
  if (run->trial) return;
  if (*claims == claims_allowed(run->game, run->player) || !is_met(run, item)) {
    forum_fail(run, "item", "not_met", "It is not met, or is one too many.");
    return;
  }
  ++*claims;
  tw_score(run->step, run->player, item);
}

static bool offer_claim(Value *entry, const Game *game, int player) {
  Value *met = put_list(entry, "met");
  FOR_EACH (id, get(entry, "items")) {
    int item = forum_index(game, AN_ITEM, id->value);
    if (!needs_ruling(&game->items[item]) && forum_meets(game, player, item))
      push_text(met, id->value->text);
  }
  put_int(entry, "count", claims_allowed(game, player));
  return true;
}

const Deed forum_claim = {
    .name = "claim",
    .rule = "F6",
    .phase = TRADING,
    .needs = "item",
    .run = claim,
    .choices = {{"item", "items", AN_ITEM, can_claim,
                 "It must be an objective open to you, and you must hold every home planet."}},
    .offer = offer_claim,
};

void forum_reward_emperor(Run *run) {
  int player = run->forum->holders[IMPERIAL];
  if (player == NONE || run->forum->races[player].dead) return;
  if (amount_of(run->game, player, THRONE)) {
    tw_gain(&run->game->players[player].vp, 1);
    tw_tell(run->step, "throne_held", player);
  } else if (tw_hand_size(run->game, player, SECRET_OBJECTIVE) < MAX_SECRETS) {
    tw_deal(run->step, SECRET_OBJECTIVE, player);
  }
}

void forum_score_claims(Run *run) {
  int emperor = run->forum->holders[IMPERIAL], order[MAX_PLAYERS];
  int count = forum_clockwise(run->game, emperor == NONE ? run->game->speaker : emperor, order);
  for (int i = 0; i < count; i++) forum_carry_out_for(run, order[i], &forum_claim);
}

int forum_rulings(const Game *game, Value *list) {
  int count = 0;
  EACH_PLAYER (player, game) {
    FOR_EACH (order, forum_of(game)->sealed.orders[player]) {
      if (forum_deed(order->value) != &forum_claim) continue;
      int item = forum_index(game, AN_ITEM, get(order->value, "item"));
      if (item == NONE || !needs_ruling(&game->items[item])) continue;
      count++;
      if (!list) continue;
      Value *ruling = push_map(list);
      put_text(ruling, "player", game->players[player].id);
      put_text(ruling, "item", game->items[item].id);
    }
  }
  return count;
}
