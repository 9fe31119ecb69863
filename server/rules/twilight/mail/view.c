// What the mail variant adds to a view: whom the game waits for, and what the viewer may send.
#include "mail.h"

static void show_request(Value *entry, const Game *game, const RollRequest *request) {
  put_int(entry, "at_ms", request->at_ms);
  put_text(entry, "purpose", mail_purposes[request->purpose]);
  if (request->reason[0]) put_text(entry, "reason", request->reason);
  if (request->effect != NONE) put_text(entry, "effect", mail_effects[request->effect]);
  if (request->hits_on) put_int(entry, "hits_on", request->hits_on);
  tw_put_id(entry, "system", game, A_SYSTEM, request->system);
  Value *dice = put_map(entry, "dice");
  EACH_ROLLER (roller, game)
    if (request->asked[roller]) put_int(dice, roller_id(game, roller), request->needed[roller]);
  put(entry, "rolls", request->rolls);
  put_flag(entry, "open", request->open);
}

static void show_dice(Value *entry, const Game *game) {
  const DiceBot *dice = &mail_of(game)->dice;
  if (dice->commitment[0]) put_text(entry, "commitment", dice->commitment);
  if (dice->seed[0] && mail_of(game)->stage == ENDED) put_text(entry, "seed", dice->seed);
  Value *requests = put_map(entry, "requests"), *tally = put_map(entry, "tally");
  for (const RollRequest *one = dice->requests; one < dice->requests + dice->count; one++)
    show_request(put_map(requests, arena_format(entry->arena, "%d", one->number)), game, one);
  EACH_ROLLER (roller, game) {
    Value *faces = put_list(tally, roller_id(game, roller));
    for (int face = 0; face < D10; face++) push_int(faces, dice->tally[roller][face]);
  }
}

static void show_setup(Value *entry, const Game *game) {
  const Setup *setup = &mail_of(game)->setup;
  Value *order = value_list(entry->arena);
  EACH_PLAYER (place, game)
    if (mail_ranked(game, place) != NONE)
      push_text(order, roller_id(game, mail_ranked(game, place)));
  if (value_count(order) == (size_t)game->player_count) put(entry, "order", order);
  tw_put_players(entry, "blind", game, setup->blind);
  tw_put_players(entry, "out", game, setup->out);
  EACH_PLAYER (player, game) {
    if (setup->flag[player] == NONE) continue;
    Value *flag = put_map(value_branch(entry, "flags"), game->players[player].id);
    tw_put_id(flag, "system", game, A_SYSTEM, setup->flag[player]);
    put_int(flag, "bid", setup->bid[player]);
  }
  if (setup->top_bidder == NONE) return;
  Value *bid = put_map(entry, "speaker_bid");
  tw_put_id(bid, "player", game, A_PLAYER, setup->top_bidder);
  put_int(bid, "bid", setup->top_bid);
}

static void show_turns(Value *turns, const Game *game) {
  int order[MAX_PLAYERS] = {0};
  mail_turn_order(game, order);
  EACH_PLAYER (place, game) {
    Value *turn = push_map(turns);
    int card = tw_held(game, order[place], STRATEGY);
    tw_put_id(turn, "player", game, A_PLAYER, order[place]);
    if (card != NONE && game->items[card].open) put_text(turn, "item", game->items[card].id);
    put_flag(turn, "played", mail_of(game)->played[order[place]]);
    put_flag(turn, "passed", mail_of(game)->passed[order[place]]);
  }
}

static void show_battle(Value *entry, const Game *game) {
  const Mail *mail = mail_of(game);
  const Action *action = &mail->action;
  tw_put_id(entry, "system", game, A_SYSTEM, action->system);
  tw_put_id(entry, "planet", game, A_PLANET, mail_invaded(game));
  put_int(entry, "round", action->round);
  Value *odds = put_map(entry, "odds");
  put_bool(odds, "ground", mail_invaded(game) != NONE);
  put_bool(odds, "barrage", mail->stage <= BARRAGE);
  for (int side = 0; side < 2; side++) {
    const char *name = side ? "defender" : "attacker";
    int roller = side ? action->defender : mail->turn;
    Force force = mail_force(game, roller, FOR_COMBAT);
    put_text(entry, name, roller_id(game, roller));
    put(odds, name, tw_force_value(entry->arena, &force));
  }
  EACH_PLAYER (player, game)
    if (action->retreats[player] != NONE)
      tw_put_id(value_branch(entry, "retreats"), game->players[player].id, game, A_SYSTEM,
                action->retreats[player]);
}

static void show_action(Value *entry, const Game *game) {
  const Action *action = action_of(game);
  tw_put_id(entry, "player", game, A_PLAYER, mail_of(game)->turn);
  put_text(entry, "kind", mail_action_kinds[action->kind]);
  if (action->systems[0] != NONE) {
    Value *systems = put_list(entry, "systems");
    for (int i = 0; i < 2; i++) push_text(systems, tw_id(game, A_SYSTEM, action->systems[i]));
  }
  tw_put_id(entry, "item", game, AN_ITEM, action->item);
  tw_put_players(entry, "followers", game, action->followers);
  EACH_ROLLER (roller, game)
    if (action->hits[roller])
      put_int(value_branch(entry, "hits"), roller_id(game, roller), action->hits[roller]);
  for (int i = action->invading; i < action->landing_count; i++)
    tw_put_stack(
        put_map(value_branch(entry, "landed"), game->planets[action->landings[i].planet].id),
        &action->landings[i].troops);
  if (action->round) show_battle(put_map(entry, "battle"), game);
}

void mail_show_public(Value *layer, const Game *game, Moment moment) {
  (void)moment;
  const Mail *mail = mail_of(game);
  int phase = mail_stages[mail->stage].phase;
  put_text(layer, "phase", mail_phases[phase]);
  put_text(layer, "stage", mail_stage_names[mail->stage]);
  const RollRequest *request = mail_open_request(game, false);
  Value *waiting = put_list(layer, "waiting");
  EACH_ROLLER (roller, game)
    if (mail->waiting[roller] || (request && mail_must_roll(game, request, roller)))
      push_text(waiting, roller_id(game, roller));
  put_bool(put_map(layer, "rules"), "support_fire", mail_has_support_fire(game));
  show_dice(put_map(layer, "dice"), game);
  if (phase == SETUP_PHASE) show_setup(put_map(layer, "setup"), game);
  if (phase == ACTION_PHASE || phase == STATUS_PHASE) show_turns(put_list(layer, "turns"), game);
  if (mail->action.kind != NONE) show_action(put_map(layer, "action"), game);
  EACH_PLAYER (player, game)
    if (mail->stage == FLEET_UPKEEP && game->players[player].fleet_limit > FREE_FLEET)
      put_int(value_branch(layer, "upkeep"), game->players[player].id,
              game->players[player].fleet_limit - FREE_FLEET);
}

void mail_show_private(Value *layer, const Game *game, Moment moment, Viewer viewer) {
  (void)moment;
  int own = tw_viewer(game, viewer);
  put(layer, "legal", mail_legal(layer->arena, game, own == NONE ? GM : own));
  if (own != NONE) return;
  Value *all = put_map(layer, "legal_of");
  EACH_PLAYER (player, game)
    put(all, game->players[player].id, mail_legal(layer->arena, game, player));
}
