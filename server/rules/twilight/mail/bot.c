// Bots choose among what the views offer, so their games also try the offers. The GM among them
// grants every claim and applies no card.
#include "mail.h"

enum { LAST_ROUND = 12, LONGEST_BATTLE = 30, ROUND_MS = 10 * 60 * 1000 };

static void put_any_item(Value *command, const Value *offer, Dice dice) {
  const Member *item = tw_bot_any(get(offer, "items"), dice);
  if (item) put(command, "item", item->value);
}

static void bid_position(Value *command, const Value *offer, Dice dice) {
  const Member *position = tw_bot_any(get(offer, "systems"), dice);
  FOR_EACH (other, get(offer, "systems"))
    if (position->value->integer > 4 && other->value->integer < position->value->integer)
      position = other;
  if (!position) return;
  put_text(command, "system", position->key);
  put_int(command, "bid", least((int)(position->value->integer + dice_below(dice, 2)), MAX_BID));
}

static void redistribute(Value *command, const Game *game, int player, const Value *offer) {
  int total = (int)get_int(offer, "total", 0);
  int fleet = least(most(game->players[player].fleet_limit, 4), total);
  int strategy = least(total - fleet, 1);
  put_int(command, "fleet_limit", fleet);
  put_int(command, "strategy_counters", strategy);
  put_int(command, "counters", total - fleet - strategy);
}

static void fill_setup(Value *command, int stage, const Value *offer, Dice dice) {
  bool often = dice_below(dice, 3);
  switch (stage) {
  case SEAT_PICK: put_int(command, "seat", 1 + dice_below(dice, get_int(offer, "seats", 1))); break;
  case RACE_PICK:
    if (often) put_any_item(command, offer, dice);
    break;
  case RACE_DRAW: put_bool(command, "keep", !often || !get_int(offer, "redraws", 0)); break;
  case POSITION_AUCTION: bid_position(command, offer, dice); break;
  case SPEAKER_AUCTION:
    if (!get(offer, "may_pass") || (often && get_int(offer, "min", 0) <= get_int(offer, "max", 0)))
      put(command, "bid", get(offer, "min"));
    break;
  default: put_any_item(command, offer, dice);
  }
}

static void fill(Value *command, const Game *game, int player, const Value *offer, Dice dice) {
  const Member *choice;
  switch (mail_of(game)->stage) {
  case SECONDARY: put_bool(command, "use", get(offer, "may_use") && dice_below(dice, 2)); break;
  case MOVEMENT: mail_bot_move(command, game, player, offer); break;
  case LANDING: mail_bot_land(command, game, player, offer); break;
  case PRODUCTION: mail_bot_produce(command, game, player, offer, dice); break;
  case REDISTRIBUTION: redistribute(command, game, player, offer); break;
  case RETREATS:
    choice = tw_bot_any(get(offer, "systems"), dice);
    if (choice && !dice_below(dice, 5)) put(command, "to", choice->value);
    break;
  case PDS_LOSSES:
  case BATTLE_LOSSES:
  case BOMBARDMENT_LOSSES:
  case GROUND_PDS_LOSSES:
  case INVASION_LOSSES:
    put(command, "lose", get(offer, "lose"));
    put(command, "damage", get(offer, "damage"));
    break;
  case CLAIMS:
    choice = tw_bot_any(get(offer, "items"), dice);
    push(put_list(command, "items"), choice ? choice->value : NULL);
    break;
  default: fill_setup(command, mail_of(game)->stage, offer, dice);
  }
}

static BotMove take_action(Arena *arena, const Game *game, int player, const Value *legal,
                           Dice dice) {
  const Member *pair = tw_bot_any(get(get(legal, "transfer"), "systems"), dice);
  if (pair && !dice_below(dice, 10)) {
    BotMove move = tw_bot_move(arena, game, "transfer", player);
    Value *systems = put_list(move.command, "systems");
    push_text(systems, pair->key);
    push(systems, tw_bot_any(pair->value, dice)->value);
    return move;
  }
  const char *target = mail_bot_target(game, player, get(legal, "activate"), dice);
  const char *type = target                                              ? "activate"
                     : get(legal, "play_strategy")                       ? "play_strategy"
                     : get(legal, "card_action") && !dice_below(dice, 4) ? "card_action"
                                                                         : "pass";
  BotMove move = tw_bot_move(arena, game, type, player);
  put_text(move.command, "system", target);
  if (text_is(type, "card_action")) put_any_item(move.command, get(legal, type), dice);
  return move;
}

static bool wants_objective(const Game *game) {
  int shown = 0, left = 0;
  EACH_ITEM (item, game) {
    shown += game->items[item].kind == PUBLIC_OBJECTIVE && game->items[item].place == ON_TABLE;
    left += mail_on_offer(game, item, PUBLIC_OBJECTIVE);
  }
  return left && shown <= game->round;
}

static BotMove act_as_gm(Arena *arena, const Game *game, const Value *legal) {
  FOR_EACH (claim, get(get(legal, "score"), "claims")) {
    BotMove move = tw_bot_move(arena, game, "score", NONE);
    put_text(move.command, "player", claim->key);
    put(move.command, "item", value_at(claim->value, 0));
    return move;
  }
  int stage = mail_of(game)->stage, leader = 0;
  const char *type = stage == OPENING ? "open_game" : game->over ? "reveal_seed" : "proceed";
  if (stage == REFRESH && wants_objective(game)) type = "deal";
  if (stage == EXCHANGE && game->round >= LAST_ROUND) type = "end_game";
  BotMove move = tw_bot_move(arena, game, type, NONE);
  if (text_is(type, "deal")) put_text(move.command, "kind", tw_item_kinds[PUBLIC_OBJECTIVE]);
  EACH_PLAYER (player, game)
    if (game->players[player].vp > game->players[leader].vp) leader = player;
  if (text_is(type, "end_game")) tw_put_id(move.command, "winner", game, A_PLAYER, leader);
  return move;
}

static BotMove roll_for(Arena *arena, const Game *game, const RollRequest *request, int roller) {
  BotMove move = tw_bot_move(arena, game, "roll", roller == GM ? NONE : roller);
  if (roller == GM) put_text(move.command, "player", roller_id(game, GM));
  put_int(move.command, "request", request->number);
  put_int(move.command, "count", most(request->needed[roller], 1));
  return move;
}

BotMove mail_bot(Arena *arena, const Game *game, int64_t now_ms, Dice dice) {
  const Mail *mail = mail_of(game);
  // A round every ten minutes, so that a game can be watched, or stopped halfway.
  int64_t wait_ms = (int64_t)game->round * ROUND_MS - now_ms;
  if (mail->stage == EXCHANGE && wait_ms > 0) return (BotMove){.wait_ms = wait_ms};
  if (mail->action.round > LONGEST_BATTLE) return tw_bot_move(arena, game, "end_action", NONE);
  for (int i = 0; i < mail->dice.count; i++)
    EACH_ROLLER (roller, game)
      if (mail_must_roll(game, &mail->dice.requests[i], roller))
        return roll_for(arena, game, &mail->dice.requests[i], roller);
  EACH_PLAYER (player, game) {
    if (!mail->waiting[player]) continue;
    const Value *legal = mail_legal(arena, game, player);
    if (mail->stage == ACTION) return take_action(arena, game, player, legal, dice);
    FOR_EACH (offer, legal) {
      BotMove move = tw_bot_move(arena, game, offer->key, player);
      fill(move.command, game, player, offer->value, dice);
      return move;
    }
  }
  if (mail->stage == ENDED) return (BotMove){.wait_ms = MAX_CAMPAIGN_MS};
  return act_as_gm(arena, game, mail_legal(arena, game, GM));
}
