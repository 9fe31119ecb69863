// From one stage to the next, and what may be sent at each.
#include "mail.h"

#define X(constant, name, ...) name,
const char *const mail_stage_names[] = {STAGES(X) NULL};
#undef X
#define X(constant, name, phase, ...) {phase##_PHASE, __VA_ARGS__},
const Stage mail_stages[] = {STAGES(X)};
#undef X
const char *const mail_phases[] = {"setup", "strategy", "action", "status", "end", NULL};

void mail_enter(Step *step, int stage) {
  const Game *game = step->game;
  Mail *mail = mail_of(game);
  int phase = mail_stages[stage].phase;
  if (phase != mail_stages[mail->stage].phase && phase != END_PHASE) {
    Value *event = announce(step, "phase_began");
    put_int(event, "round", game->round);
    put_text(event, "phase", mail_phases[phase]);
  }
  if (stage != mail->stage) mail->cursor = 0;
  mail->stage = stage;
  memset(mail->waiting, 0, sizeof mail->waiting);
  mail->waiting[GM] = mail_stages[stage].for_gm;
}

void mail_await(Step *step, int stage, int player) {
  mail_enter(step, stage);
  mail_of(step->game)->waiting[player] = true;
}

void mail_next_stage(Step *step) {
  mail_enter(step, mail_of(step->game)->stage + 1);
}

static bool as_meant(Step *step) {
  const char *meant = get_text(step->command, "if_stage");
  const char *stage = mail_stage_names[mail_of(step->game)->stage];
  if (!meant || step->past || text_is(meant, stage)) return true;
  return refuse(step, "stale", "The game has moved on from %s to %s.", meant, stage);
}

static bool out_of_place(Step *step) {
  return refuse(step, "wrong_stage", "The game is at the step \"%s\", where %s has no place.",
                mail_stage_names[mail_of(step->game)->stage], step->declared->name);
}

bool mail_at(Step *step, int stage) {
  return as_meant(step) && (mail_of(step->game)->stage == stage || out_of_place(step));
}

int mail_actor(Step *step, int stage) {
  const Game *game = step->game;
  int player = tw_named(step, A_PLAYER, "player");
  if (!mail_at(step, stage)) return NONE;
  if (!mail_of(game)->waiting[player]) {
    refuse(step, "not_awaited", "The game is not waiting for %s.", game->players[player].name);
    return NONE;
  }
  mail_of(game)->waiting[player] = false;
  return player;
}

static bool waits(const Game *game) {
  EACH_ROLLER (roller, game)
    if (mail_of(game)->waiting[roller]) return true;
  return mail_open_request(game, false);
}

// Every loop of stages passes one that waits, so this ends.
void mail_settle(Step *step) {
  const Game *game = step->game;
  for (;;) {
    const Stage *stage = &mail_stages[mail_of(game)->stage];
    if (stage->update) stage->update(step);
    if (waits(game) || !stage->done) break;
    stage->done(step);
  }
  mail_count_dice(step);
}

void mail_end(Step *step) {
  Game *game = step->game;
  DiceBot *dice = &mail_of(game)->dice;
  mail_clear_action(game);
  for (int i = 0; i < dice->count; i++) dice->requests[i].open = false;
  mail_enter(step, dice->commitment[0] ? SEED_REVEAL : ENDED);
  if (!dice->commitment[0]) finish_campaign(step);
}

static bool is_prompt(const Game *game) {
  const Stage *stage = &mail_stages[mail_of(game)->stage];
  return stage->for_gm && stage->done;
}

static bool run_proceed(Step *step) {
  const Game *game = step->game;
  if (!as_meant(step)) return false;
  if (!is_prompt(game)) return out_of_place(step);
  const RollRequest *request = mail_open_request(game, true);
  if (request)
    return refuse(step, "roll_awaited", "Request %d still waits for a roll. It can be withdrawn.",
                  request->number);
  mail_of(game)->waiting[GM] = false;
  return true;
}

const Command mail_proceed = {"proceed", "Goes on from a step that is the GM's to resolve.", "M3",
                              .fields = (const Field[]){IF_STAGE, {0}}, .run = run_proceed};

static bool in_action_phase(const Game *game) {
  return mail_stages[mail_of(game)->stage].phase == ACTION_PHASE;
}

static bool run_end_action(Step *step) {
  const Game *game = step->game;
  if (!as_meant(step)) return false;
  if (!in_action_phase(game)) return out_of_place(step);
  put_text(tw_tell(step, "action_ended", mail_of(game)->turn), "reason",
           get_text(step->command, "reason"));
  mail_next_turn(step);
  return true;
}

const Command mail_end_action = {"end_action", "Cuts the current action short, or skips a turn.",
                                 "M3", .fields = (const Field[]){WHY, IF_STAGE, {0}},
                                 .run = run_end_action};

static void offer_claims(Value *legal, const Game *game) {
  Value *claims = put_map(put_map(legal, "score"), "claims");
  EACH_PLAYER (player, game) {
    Value *items = value_list(legal->arena);
    for (int i = 0; i < MAX_CLAIMS; i++) {
      int item = mail_of(game)->claims[player][i];
      if (item != NONE && tw_may_score(game, player, item)) push_text(items, game->items[item].id);
    }
    if (value_count(items)) put(claims, game->players[player].id, items);
  }
}

static void offer_to_gm(Value *legal, const Game *game) {
  const Mail *mail = mail_of(game);
  if (mail->stage == OPENING) put_map(legal, "open_game");
  if (mail->stage == SEED_REVEAL) put_map(legal, "reveal_seed");
  if (mail->stage == OPENING || game->over) return;
  if (is_prompt(game) && !mail_open_request(game, true)) put_map(legal, "proceed");
  if (in_action_phase(game)) put_map(legal, "end_action");
  if (mail->stage == SCORING) offer_claims(legal, game);
  Value *asking = put_map(legal, "request_roll");
  if (mail->stage == PRE_COMBAT) {
    Value *effects = put_list(asking, "effects");
    for (int effect = most(mail->action.effect, 0); mail_effects[effect]; effect++)
      push_text(effects, mail_effects[effect]);
  }
  if (!mail_open_request(game, true)) return;
  Value *open = put_list(put_map(legal, "withdraw_request"), "requests");
  for (int i = 0; i < mail->dice.count; i++)
    if (mail->dice.requests[i].open && mail->dice.requests[i].purpose == FOR_GM)
      push_int(open, mail->dice.requests[i].number);
}

Value *mail_legal(Arena *arena, const Game *game, int roller) {
  const Mail *mail = mail_of(game);
  Value *legal = value_map(arena);
  for (int i = 0; i < mail->dice.count; i++) {
    const RollRequest *request = &mail->dice.requests[i];
    if (mail_must_roll(game, request, roller))
      put_int(value_branch(value_branch(legal, "roll"), "requests"),
              arena_format(arena, "%d", request->number), request->needed[roller]);
  }
  if (roller == GM)
    offer_to_gm(legal, game);
  else if (mail->waiting[roller] && mail_stages[mail->stage].offer)
    mail_stages[mail->stage].offer(legal, game, roller);
  return legal;
}
