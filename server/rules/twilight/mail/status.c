// M3: the status phase. Steps whose tables are not published only wait for the GM.
#include "mail.h"

enum { COUNTERS_A_ROUND = 2 };

void mail_begin_status(Step *step) {
  const Game *game = step->game;
  Mail *mail = mail_of(game);
  mail->turn = NONE;
  mail_enter(step, CLAIMS);
  EACH_PLAYER (player, game) {
    mail->waiting[player] = tw_holds_home(game, player);
    for (int i = 0; i < MAX_CLAIMS; i++) mail->claims[player][i] = NONE;
  }
}

void mail_offer_claims(Value *legal, const Game *game, int player) {
  Value *items = put_list(put_map(legal, "claim"), "items");
  EACH_ITEM (item, game)
    if (tw_may_score(game, player, item)) push_text(items, game->items[item].id);
}

static bool run_claim(Step *step) {
  const Game *game = step->game;
  int player = mail_actor(step, CLAIMS), count = 0;
  if (player == NONE) return false;
  Value *claimed = put_list(tw_whisper(step, "claimed", player), "items");
  FOR_EACH (id, get(step->command, "items")) {
    int item = tw_index(game, AN_ITEM, id->value->text);
    if (!tw_may_score(game, player, item) || value_has_text(claimed, id->value->text))
      return refuse(step, "cannot_score", "%s is not an objective that can be claimed now.",
                    id->value->text);
    mail_of(game)->claims[player][count++] = item;
    push_text(claimed, id->value->text);
  }
  return true;
}

const Command mail_claim =
    PLAYER_COMMAND("claim", "Tells the GM, in secret, which objectives are met.", "M3", run_claim,
                   {"items", FIELD_LIST, "The objectives; there may be none.", .max = MAX_CLAIMS,
                    .item = &(const Field){.type = FIELD_ID, .of = "item"}});

// Most VP wins, and among equals the first in the cards' order.
void mail_after_scoring(Step *step) {
  const Game *game = step->game;
  int order[MAX_PLAYERS] = {0};
  mail_turn_order(game, order);
  int leader = order[0];
  EACH_PLAYER (place, game)
    if (game->players[order[place]].vp > game->players[leader].vp) leader = order[place];
  if (game->players[leader].vp >= game->goal)
    tw_end(step, leader);
  else
    mail_next_stage(step);
}

void mail_begin_refresh(Step *step) {
  Game *game = step->game;
  EACH_PLANET (planet, game) game->planets[planet].exhausted = false;
  mail_enter(step, REFRESH);
}

void mail_after_refresh(Step *step) {
  Game *game = step->game;
  EACH_PLAYER (seat, game) {
    int player = game->seats[seat];
    tw_deal(step, ACTION_CARD, player);
    tw_deal(step, POLITICAL_CARD, player);
    tw_gain(&game->players[player].counters, COUNTERS_A_ROUND);
  }
  mail_enter(step, HAND_CHECK);
}

// How many of a kind the stage wants discarded.
static int excess(const Game *game, int player, int kind) {
  int held = tw_hand_size(game, player, kind);
  if (mail_of(game)->stage == OBJECTIVE_DISCARD)
    return kind == SECRET_OBJECTIVE ? most(held - 1, 0) : 0;
  return kind == ACTION_CARD || kind == POLITICAL_CARD ? most(held - HAND_LIMIT, 0) : 0;
}

static int all_excess(const Game *game, int player) {
  return excess(game, player, SECRET_OBJECTIVE) + excess(game, player, ACTION_CARD) +
         excess(game, player, POLITICAL_CARD);
}

void mail_await_discards(Step *step) {
  const Game *game = step->game;
  // A player's preview knows no other hand.
  int only = step->preview ? tw_viewer(game, step->by) : NONE;
  EACH_PLAYER (player, game)
    if (only == NONE || player == only) mail_of(game)->waiting[player] = all_excess(game, player);
}

void mail_offer_discards(Value *legal, const Game *game, int player) {
  Value *offer = put_map(legal, "discard_item"), *items = put_list(offer, "items");
  put_int(offer, "count", all_excess(game, player));
  EACH_ITEM (item, game)
    if (tw_holds_item(game, player, item) && excess(game, player, game->items[item].kind))
      push_text(items, game->items[item].id);
}

void mail_begin_redistribution(Step *step) {
  const Game *game = step->game;
  mail_enter(step, REDISTRIBUTION);
  EACH_PLAYER (player, game) mail_of(game)->waiting[player] = true;
}

static int all_counters(const Player *player) {
  return player->counters + player->strategy_counters + player->fleet_limit;
}

// The fleet limit cannot be lowered under a fleet that is on the board.
static int least_fleet_limit(const Game *game, int player) {
  int largest = 0;
  EACH_SYSTEM (system, game)
    largest = most(largest, tw_count(&game->systems[system].space[player], is_ship));
  return least(largest, game->players[player].fleet_limit);
}

void mail_offer_redistribution(Value *legal, const Game *game, int player) {
  Value *offer = put_map(legal, "redistribute");
  put_int(offer, "total", all_counters(&game->players[player]));
  put_int(offer, "least_fleet_limit", least_fleet_limit(game, player));
}

static bool run_redistribute(Step *step) {
  Game *game = step->game;
  int index = mail_actor(step, REDISTRIBUTION);
  if (index == NONE) return false;
  Player *player = &game->players[index];
  int total = all_counters(player), needed = least_fleet_limit(game, index);
  Value *event = tw_tell(step, "redistributed", index);
  static const char *const names[] = {"counters", "strategy_counters", "fleet_limit"};
  int *pools[] = {&player->counters, &player->strategy_counters, &player->fleet_limit};
  for (size_t i = 0; i < COUNT_OF(names); i++)
    put_int(event, names[i], *pools[i] = (int)get_int(step->command, names[i], 0));
  if (all_counters(player) != total)
    return refuse(step, "wrong_total", "They must add up to %d.", total);
  return player->fleet_limit >= needed ||
         refuse(step, "over_fleet_limit", "A fleet on the board needs a limit of %d.", needed);
}

const Command mail_redistribute =
    PLAYER_COMMAND("redistribute", "Shares the player's counters out anew.", "M3", run_redistribute,
                   {"counters", FIELD_INT, "In the command pool.", .max = MAX_AMOUNT},
                   {"strategy_counters", FIELD_INT, "For secondary abilities.", .max = MAX_AMOUNT},
                   {"fleet_limit", FIELD_INT, "For the fleet limit.", .max = MAX_AMOUNT});

void mail_begin_upkeep(Step *step) {
  const Game *game = step->game;
  bool owed = false;
  EACH_PLAYER (player, game) owed |= game->players[player].fleet_limit > FREE_FLEET;
  mail_enter(step, FLEET_UPKEEP);
  mail_of(game)->waiting[GM] = owed;
}

void mail_end_round(Step *step) {
  Game *game = step->game;
  EACH_ITEM (item, game)
    if (game->items[item].kind == STRATEGY && game->items[item].place == IN_HAND)
      tw_place_item(game, item, IN_DECK, NONE, false);
  tw_repair_all(game);
  tw_clear_activations(game);
  tw_expire_modifiers(game, FOR_ROUND, NONE);
  mail_begin_round(step);
}
