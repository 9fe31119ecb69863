// M3: PDS fire and the space battle, and what an invasion shares with it.
#include "mail.h"

int mail_invaded(const Game *game) {
  const Action *action = action_of(game);
  bool invading = action->round && action->invading < action->landing_count;
  return invading ? action->landings[action->invading].planet : NONE;
}

Stack *mail_stack(const Game *game, int roller) {
  Action *action = action_of(game);
  int planet = mail_invaded(game);
  if (planet == NONE) return (Stack *)&game->systems[action->system].space[roller];
  return roller == mail_of(game)->turn ? &action->landings[action->invading].troops
                                       : (Stack *)&game->planets[planet].units;
}

static int theatre_of(const Game *game, int purpose) {
  if (purpose == FOR_PDS || purpose == FOR_MINES || purpose == FOR_GROUND_PDS) return PDS_FIRE;
  return mail_invaded(game) == NONE ? IN_SPACE : ON_GROUND;
}

Force mail_force(const Game *game, int roller, int purpose) {
  int system = action_of(game)->system;
  Stack units = *mail_stack(game, roller);
  if (purpose == FOR_PDS) units = (Stack){.count[PDS] = tw_pds_in_range(game, system, roller)};
  Force force =
      tw_force(game, roller == GM ? NONE : roller, &units, theatre_of(game, purpose), system);
  if (purpose == FOR_MINES) mail_aim_mines(game, &force);
  if (purpose == FOR_BOMBARDMENT) mail_aim_bombers(game, &force);
  return force;
}

Value *mail_prospect(Arena *arena, const Game *game, int player, int system, int planet) {
  bool ground = planet != NONE;
  int enemy =
      ground ? game->planets[planet].owner : tw_enemy_in(game, system, player, fights_in_space);
  if (ground ? enemy == player || !tw_count(&game->planets[planet].units, is_troop) : enemy == NONE)
    return NULL;
  const Stack *space = game->systems[system].space;
  const Stack *own = ground ? &(Stack){0} : &space[player];
  const Stack *other = ground ? &game->planets[planet].units : &space[enemy];
  Force attacker = tw_force(game, player, own, ground ? ON_GROUND : IN_SPACE, system);
  Force defender = tw_force(game, enemy, other, attacker.theatre, system);
  Value *prospect = value_map(arena), *odds = put_map(prospect, "odds");
  tw_put_id(prospect, "defender", game, A_PLAYER, enemy);
  put(odds, "attacker", tw_force_value(arena, &attacker));
  put(odds, "defender", tw_force_value(arena, &defender));
  put_bool(odds, "ground", ground);
  return prospect;
}

static int enemy_fleet(const Game *game) {
  return tw_enemy_in(game, action_of(game)->system, mail_of(game)->turn, fights_in_space);
}

void mail_hit(Game *game, int roller, int purpose, int hits) {
  Action *action = action_of(game);
  int target = mail_of(game)->turn;
  if (roller == target) target = purpose == FOR_PDS ? enemy_fleet(game) : action->defender;
  if (target != NONE && purpose != FOR_MINES) tw_gain(&action->hits[target], hits);
  if (purpose != FOR_BARRAGE)
    tw_spend_modifiers(game, FOR_ROLL, roller, theatre_of(game, purpose), action->system);
}

static bool stands(const Game *game, int roller) {
  return tw_count(mail_stack(game, roller),
                  mail_invaded(game) == NONE ? fights_in_space : is_troop);
}

bool mail_both_stand(const Game *game) {
  return stands(game, mail_of(game)->turn) && stands(game, action_of(game)->defender);
}

// In each of the action's systems in turn.
void mail_begin_pds(Step *step) {
  const Game *game = step->game;
  Action *action = action_of(game);
  int active = mail_of(game)->turn;
  action->system = action->systems[action->system != NONE];
  bool firing[ROLLERS] = {0};
  EACH_PLAYER (player, game)
    firing[player] = (player == active ? enemy_fleet(game) != NONE : stands(game, active)) &&
                     tw_pds_in_range(game, action->system, player);
  mail_enter(step, PDS_ROLL);
  mail_request(step, FOR_PDS, firing);
}

static void shed_cargo(Step *step, int system, int player) {
  Game *game = step->game;
  const Stack *fleet = &game->systems[system].space[player], before = *fleet;
  tw_shed_cargo(game, system, player, NULL, 0);
  mail_tell_losses(step, player, system, "cargo", &before, fleet);
}

static Value *tell_battle(Step *step, const char *type) {
  const Game *game = step->game;
  Value *event = announce(step, type);
  tw_put_id(event, "system", game, A_SYSTEM, action_of(game)->system);
  tw_put_id(event, "planet", game, A_PLANET, mail_invaded(game));
  return event;
}

void mail_begin_battle(Step *step, int defender) {
  const Game *game = step->game;
  Action *action = action_of(game);
  action->round = 1;
  action->defender = defender;
  action->effect = NONE;
  Value *event = tell_battle(step, "battle_began");
  put_text(event, "attacker", roller_id(game, mail_of(game)->turn));
  put_text(event, "defender", roller_id(game, defender));
}

void mail_end_battle(Step *step) {
  Game *game = step->game;
  Action *action = action_of(game);
  Value *event = tell_battle(step, "battle_ended");
  const int sides[] = {mail_of(game)->turn, action->defender};
  for (size_t i = 0; i < COUNT_OF(sides); i++) {
    if (stands(game, sides[i])) put_text(event, "winner", roller_id(game, sides[i]));
    tw_spend_modifiers(game, FOR_BATTLE, sides[i], theatre_of(game, FOR_COMBAT), action->system);
  }
  action->round = 0;
}

void mail_fight_or_land(Step *step) {
  const Game *game = step->game;
  const Action *action = action_of(game);
  if (action->kind == TACTICAL && stands(game, mail_of(game)->turn) && enemy_fleet(game) != NONE) {
    mail_begin_battle(step, enemy_fleet(game));
    mail_enter(step, PRE_COMBAT);
    return;
  }
  EACH_PLAYER (player, game) shed_cargo(step, action->system, player);
  if (action->kind == TRANSFER && action->system == action->systems[0])
    mail_begin_pds(step);
  else
    mail_begin_landing(step);
}

void mail_begin_barrage(Step *step) {
  const Game *game = step->game;
  const int sides[] = {mail_of(game)->turn, action_of(game)->defender};
  bool firing[ROLLERS] = {0};
  for (int i = 0; i < 2; i++) {
    Force force = mail_force(game, sides[i], FOR_BARRAGE);
    firing[sides[i]] = tw_dice(&force, true) && mail_stack(game, sides[!i])->count[FIGHTER];
  }
  mail_enter(step, BARRAGE);
  mail_request(step, FOR_BARRAGE, firing);
}

static void fight_on(Step *step) {
  if (mail_both_stand(step->game)) {
    mail_enter(step, RETREATS);
    return;
  }
  mail_end_battle(step);
  mail_fight_or_land(step);
}

void mail_after_barrage(Step *step) {
  const Game *game = step->game;
  Action *action = action_of(game);
  EACH_PLAYER (player, game) {
    Stack *fleet = mail_stack(game, player), before = *fleet;
    tw_destroy(fleet, FIGHTER, action->hits[player]);
    action->hits[player] = 0;
    mail_tell_losses(step, player, action->system, "barrage", &before, fleet);
  }
  fight_on(step);
}

// Next door, free of enemy fleets, and already the player's in some way.
static bool can_retreat(const Game *game, int player, int to) {
  const System *system = &game->systems[to];
  if (!tw_count(mail_stack(game, player), is_ship) || system->blocked || system->face_down ||
      !tw_adjacent(game, action_of(game)->system, to) ||
      tw_enemy_in(game, to, player, fights_in_space) != NONE)
    return false;
  EACH_PLANET_IN (planet, game, to)
    if (game->planets[planet].owner == player) return true;
  return system->activated[player] || tw_count(&system->space[player], NULL);
}

static Value *retreats_of(Arena *arena, const Game *game, int player) {
  Value *systems = value_list(arena);
  EACH_SYSTEM (to, game)
    if (can_retreat(game, player, to)) push_text(systems, game->systems[to].id);
  return systems;
}

void mail_offer_retreats(Value *legal, const Game *game, int player) {
  put(put_map(legal, "announce_retreat"), "systems", retreats_of(legal->arena, game, player));
}

// Both are asked even with no dice, so that a battle never runs on by itself.
void mail_ask_both(Step *step, int stage, int purpose) {
  const Game *game = step->game;
  bool sides[ROLLERS] = {0};
  sides[mail_of(game)->turn] = sides[action_of(game)->defender] = true;
  mail_enter(step, stage);
  mail_request(step, purpose, sides);
}

void mail_next_announcer(Step *step) {
  const Game *game = step->game;
  Mail *mail = mail_of(game);
  while (mail->cursor < 2) {
    int player = mail->cursor++ ? mail->action.defender : mail->turn;
    if (!value_count(retreats_of(step->arena, game, player))) continue;
    mail_await(step, RETREATS, player);
    return;
  }
  mail_ask_both(step, BATTLE_ROLL, FOR_COMBAT);
}

static bool run_announce_retreat(Step *step) {
  const Game *game = step->game;
  int player = mail_actor(step, RETREATS), to = tw_named(step, A_SYSTEM, "to");
  if (player == NONE || to == NONE) return player != NONE;
  if (!can_retreat(game, player, to))
    return refuse(step, "no_retreat",
                  "A fleet retreats to an adjacent system with no enemy fleet, in which its owner "
                  "has a counter, units or a planet.");
  action_of(game)->retreats[player] = to;
  tw_put_id(tw_tell(step, "retreat_announced", player), "to", game, A_SYSTEM, to);
  return true;
}

const Command mail_announce_retreat = PLAYER_COMMAND(
    "announce_retreat", "Says whether the fleet will retreat after this round's dice.", "M3",
    run_announce_retreat, {"to", FIELD_ID, "Where to; with none, it stays.", true, .of = "system"});

static void keep_fleet_limit(Step *step, int system, int player) {
  Game *game = step->game;
  Stack *fleet = &game->systems[system].space[player], before = *fleet;
  Force force = tw_force(game, player, fleet, IN_SPACE, system);
  for (int ships = tw_count(fleet, is_ship); ships > game->players[player].fleet_limit; ships--)
    tw_lose_ship(&force);
  *fleet = force.units;
  mail_tell_losses(step, player, system, "fleet_limit", &before, fleet);
}

static void retreat(Step *step, int player) {
  Game *game = step->game;
  int to = action_of(game)->retreats[player];
  if (to == NONE || !mail_both_stand(game) || !can_retreat(game, player, to)) return;
  Stack leaving = *mail_stack(game, player);
  leaving.count[MINE] = leaving.damaged[MINE] = 0;
  leaving = tw_take(mail_stack(game, player), &leaving);
  tw_add(&game->systems[to].space[player], &leaving);
  game->systems[to].activated[player] = true;
  tw_put_id(tw_tell(step, "retreated", player), "to", game, A_SYSTEM, to);
  keep_fleet_limit(step, to, player);
  shed_cargo(step, to, player);
}

void mail_after_battle_round(Step *step) {
  const Game *game = step->game;
  Action *action = action_of(game);
  retreat(step, mail_of(game)->turn);
  retreat(step, action->defender);
  for (int player = 0; player < MAX_PLAYERS; player++) action->retreats[player] = NONE;
  tw_gain(&action->round, 1);
  fight_on(step);
}
