// M3: the strategy phase, the order of turns, and the actions that move nothing.
#include "mail.h"

void mail_begin_round(Step *step) {
  Game *game = step->game;
  Mail *mail = mail_of(game);
  game->round++;
  mail->turn = NONE;
  memset(mail->played, 0, sizeof mail->played);
  memset(mail->passed, 0, sizeof mail->passed);
  mail_enter(step, STRATEGY_PICK);
}

void mail_await_picker(Step *step) {
  const Game *game = step->game;
  bool left = false;
  EACH_ITEM (item, game) left |= mail_on_offer(game, item, STRATEGY);
  mail_enter(step, STRATEGY_PICK);
  EACH_PLAYER (seats, game) {
    int player = tw_seat_after(game, game->speaker, game->reversed ? -seats : seats);
    if (!left || tw_held(game, player, STRATEGY) != NONE) continue;
    mail_await(step, STRATEGY_PICK, player);
    return;
  }
}

void mail_offer_strategies(Value *legal, const Game *game, int player) {
  (void)player;
  mail_offer_deck(put_map(legal, "pick_strategy"), game, STRATEGY);
}

static bool run_pick_strategy(Step *step) {
  Game *game = step->game;
  int player = mail_actor(step, STRATEGY_PICK), item = tw_named(step, AN_ITEM, "item");
  if (player == NONE) return false;
  if (!mail_on_offer(game, item, STRATEGY))
    return refuse(step, "not_on_offer", "That is not a strategy that is still free.");
  Item *card = &game->items[item];
  int counters = (int)get_int(step->command, "counters", 0), goods = card->bonus - counters;
  if (goods < 0) return refuse(step, "not_enough", "That card has %d markers.", card->bonus);
  tw_gain(&game->players[player].counters, counters);
  tw_gain(&game->players[player].goods, goods);
  card->bonus = 0;
  tw_place_item(game, item, IN_HAND, player, true);
  Value *event = tw_name_item(tw_tell(step, "strategy_picked", player), card);
  if (counters) put_int(event, "counters", counters);
  if (goods) put_int(event, "goods", goods);
  return true;
}

const Command mail_pick_strategy = PLAYER_COMMAND(
    "pick_strategy", "Picks a strategy card, with its bonus markers.", "M3", run_pick_strategy,
    {"item", FIELD_ID, "The card.", .of = "item"},
    {"counters", FIELD_INT, "How many markers become counters; the rest become goods.", true,
     .max = MAX_AMOUNT});

void mail_after_picks(Step *step) {
  Game *game = step->game;
  EACH_ITEM (item, game)
    if (mail_on_offer(game, item, STRATEGY)) tw_gain(&game->items[item].bonus, 1);
  mail_next_turn(step);
}

static int initiative(const Game *game, int player) {
  int card = tw_held(game, player, STRATEGY);
  return card == NONE ? MAX_AMOUNT : game->items[card].value;
}

// By the cards' numbers, and among equals by seat.
void mail_turn_order(const Game *game, int players[MAX_PLAYERS]) {
  EACH_PLAYER (seat, game) {
    int player = game->seats[seat], place = seat;
    for (; place > 0 && initiative(game, players[place - 1]) > initiative(game, player); place--)
      players[place] = players[place - 1];
    players[place] = player;
  }
}

// Troops whose invasion was cut short go back aboard.
void mail_clear_action(Game *game) {
  Mail *mail = mail_of(game);
  for (int i = 0; i < mail->action.landing_count; i++) {
    const Landing *landing = &mail->action.landings[i];
    System *system = &game->systems[game->planets[landing->planet].system];
    tw_add(&system->space[mail->turn], &landing->troops);
  }
  RollRequest *request = mail_open_request(game, false);
  if (request) request->open = false;
  mail->action = (Action){NONE, {NONE, NONE}, NONE, .system = NONE, .effect = NONE};
  for (int player = 0; player < MAX_PLAYERS; player++) mail->action.retreats[player] = NONE;
}

void mail_next_turn(Step *step) {
  Game *game = step->game;
  Mail *mail = mail_of(game);
  int order[MAX_PLAYERS] = {0}, first = 0;
  mail_clear_action(game);
  mail_turn_order(game, order);
  EACH_PLAYER (place, game)
    if (order[place] == mail->turn) first = place + 1;
  EACH_PLAYER (place, game) {
    int player = order[(first + place) % game->player_count];
    if (mail->passed[player]) continue;
    mail_await(step, ACTION, mail->turn = player);
    return;
  }
  mail_begin_status(step);
}

static int unplayed_strategy(const Game *game, int player) {
  return mail_of(game)->played[player] ? NONE : tw_held(game, player, STRATEGY);
}

static bool is_action_card_of(const Game *game, int player, int item) {
  return tw_holds_item(game, player, item) && game->items[item].kind == ACTION_CARD;
}

void mail_offer_actions(Value *legal, const Game *game, int player) {
  int strategy = unplayed_strategy(game, player);
  Value *offer = put_map(legal, strategy == NONE ? "pass" : "play_strategy");
  tw_put_id(offer, "item", game, AN_ITEM, strategy);
  mail_offer_activations(legal, game, player);
  if (tw_held(game, player, ACTION_CARD) == NONE) return;
  Value *cards = put_list(put_map(legal, "card_action"), "items");
  EACH_ITEM (item, game)
    if (is_action_card_of(game, player, item)) push_text(cards, game->items[item].id);
}

static bool run_pass(Step *step) {
  const Game *game = step->game;
  int player = mail_actor(step, ACTION);
  if (player == NONE) return false;
  if (unplayed_strategy(game, player) != NONE)
    return refuse(step, "strategy_unplayed", "%s must be played before passing.",
                  game->items[unplayed_strategy(game, player)].name);
  mail_of(game)->passed[player] = true;
  tw_tell(step, "passed", player);
  return true;
}

const Command mail_pass =
    PLAYER_COMMAND("pass", "Passes for the rest of the action phase.", "M3", run_pass);

static bool run_card_action(Step *step) {
  const Game *game = step->game;
  int player = mail_actor(step, ACTION), item = tw_named(step, AN_ITEM, "item");
  if (player == NONE) return false;
  if (!is_action_card_of(game, player, item))
    return refuse(step, "not_in_hand", "That is not an action card in this player's hand.");
  tw_play(step, item, get_text(step->command, "note"));
  action_of(game)->kind = BY_CARD;
  action_of(game)->item = item;
  mail_enter(step, RESOLUTION);
  return true;
}

const Command mail_card_action =
    PLAYER_COMMAND("card_action", "Plays an action card as the turn's action.", "M3",
                   run_card_action, {"item", FIELD_ID, "The card.", .of = "item"},
                   {"note", FIELD_TEXT, "On what.", true, .max = REASON_LENGTH});

static bool run_play_strategy(Step *step) {
  const Game *game = step->game;
  int player = mail_actor(step, ACTION);
  if (player == NONE) return false;
  int item = unplayed_strategy(game, player);
  if (item == NONE) return refuse(step, "strategy_played", "There is no strategy left to play.");
  mail_of(game)->played[player] = true;
  action_of(game)->kind = STRATEGIC;
  action_of(game)->reversed = release_of(step) == TODAY && game->reversed;
  action_of(game)->item = item;
  tw_name_item(tw_tell(step, "strategy_played", player), &game->items[item]);
  mail_enter(step, SECONDARY);
  return true;
}

const Command mail_play_strategy =
    PLAYER_COMMAND("play_strategy", "Plays the strategy card, and offers its secondary ability.",
                   "M3", run_play_strategy);

void mail_next_follower(Step *step) {
  const Game *game = step->game;
  Mail *mail = mail_of(game);
  if (++mail->cursor < game->player_count)
    mail_await(
        step, SECONDARY,
        tw_seat_after(game, mail->turn, mail->action.reversed ? -mail->cursor : mail->cursor));
  else
    mail_enter(step, RESOLUTION);
}

static int secondary_cost(const Game *game) {
  return most(tw_trait(&game->items[action_of(game)->item], "secondary_cost", 1), 0);
}

void mail_offer_secondary(Value *legal, const Game *game, int player) {
  Value *offer = put_map(legal, "secondary");
  tw_put_id(offer, "item", game, AN_ITEM, action_of(game)->item);
  put_int(offer, "cost", secondary_cost(game));
  put_flag(offer, "may_use", game->players[player].strategy_counters >= secondary_cost(game));
}

static bool run_secondary(Step *step) {
  Game *game = step->game;
  int player = mail_actor(step, SECONDARY);
  if (player == NONE) return false;
  bool used = get_bool(step->command, "use", false);
  int *counters = &game->players[player].strategy_counters, cost = used ? secondary_cost(game) : 0;
  if (*counters < cost)
    return refuse(step, "no_counter", "It costs %d of the strategy counters, and there are %d.",
                  cost, *counters);
  *counters -= cost;
  action_of(game)->followers[player] = used;
  Value *event = tw_tell(step, "secondary_answered", player);
  put_flag(tw_name_item(event, &game->items[action_of(game)->item]), "used", used);
  return true;
}

const Command mail_secondary =
    PLAYER_COMMAND("secondary", "Uses or declines a strategy's secondary ability.", "M3",
                   run_secondary, {"use", FIELD_BOOL, "Whether to use it."});
