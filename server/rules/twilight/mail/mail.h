// The mail variant: a game that stands at one stage at a time, and waits there for somebody.
#pragma once

#include "../rules.h"
#include "variant.h"

// The GM rolls too, for neutral troops.
enum { GM = MAX_PLAYERS, ROLLERS };
#define EACH_ROLLER(roller, game)                                                                  \
  for (int(roller) = 0; (roller) <= GM;                                                            \
       (roller) = (roller) + 1 == (game)->player_count ? GM : (roller) + 1)

enum {
  MAX_REQUESTS = 12, // the open ones, and the latest others
  MAX_DICE = 500,
  MAX_BID = 99,
  MAX_LANDINGS = 8,
  MAX_CLAIMS = 4,
  HAND_LIMIT = 7,
  FREE_FLEET = 8,
  DIGEST_SIZE = 65, // 32 bytes in hex
};

enum { SETUP_PHASE, STRATEGY_PHASE, ACTION_PHASE, STATUS_PHASE, END_PHASE };

// Constant, name, phase, whether it waits for the GM, and its three hooks (see Stage).
// clang-format off
#define STAGES(X) \
  X(OPENING, "opening", SETUP, true, NULL, NULL, NULL) \
  X(SEAT_ROLL, "seat_roll", SETUP, false, NULL, NULL, mail_after_ranking) \
  X(SEAT_PICK, "seat_pick", SETUP, false, NULL, mail_offer_seats, mail_after_seating) \
  X(RACE_ROLL, "race_roll", SETUP, false, NULL, NULL, mail_after_ranking) \
  X(RACE_PICK, "race_pick", SETUP, false, NULL, mail_offer_races, mail_next_pick) \
  X(RACE_DRAW, "race_draw", SETUP, false, NULL, mail_offer_redraw, mail_next_draw) \
  X(POSITION_AUCTION, "position_auction", SETUP, false, NULL, mail_offer_positions, mail_next_flag) \
  X(SPEAKER_AUCTION, "speaker_auction", SETUP, false, NULL, mail_offer_speaker, mail_next_bidder) \
  X(OBJECTIVE_DISCARD, "objective_discard", SETUP, false, mail_await_discards, mail_offer_discards, mail_after_setup) \
  X(STRATEGY_PICK, "strategy_pick", STRATEGY, false, mail_await_picker, mail_offer_strategies, mail_after_picks) \
  X(ACTION, "action", ACTION, false, NULL, mail_offer_actions, mail_next_turn) \
  X(SECONDARY, "secondary", ACTION, false, NULL, mail_offer_secondary, mail_next_follower) \
  X(RESOLUTION, "resolution", ACTION, true, NULL, NULL, mail_next_turn) \
  X(MOVEMENT, "movement", ACTION, false, NULL, mail_offer_moves, mail_begin_pds) \
  X(PDS_ROLL, "pds_fire", ACTION, false, NULL, NULL, mail_next_stage) \
  X(PDS_LOSSES, "pds_losses", ACTION, false, mail_await_losses, mail_offer_losses, mail_begin_mines) \
  X(MINE_ROLL, "mines", ACTION, false, NULL, NULL, mail_fight_or_land) \
  X(PRE_COMBAT, "pre_combat", ACTION, true, NULL, NULL, mail_begin_barrage) \
  X(BARRAGE, "barrage", ACTION, false, NULL, NULL, mail_after_barrage) \
  X(RETREATS, "retreats", ACTION, false, NULL, mail_offer_retreats, mail_next_announcer) \
  X(BATTLE_ROLL, "battle_roll", ACTION, false, NULL, NULL, mail_next_stage) \
  X(BATTLE_LOSSES, "battle_losses", ACTION, false, mail_await_losses, mail_offer_losses, mail_after_battle_round) \
  X(LANDING, "landing", ACTION, false, NULL, mail_offer_landings, mail_next_invasion) \
  X(BOMBARDMENT, "bombardment", ACTION, false, NULL, NULL, mail_next_stage) \
  X(BOMBARDMENT_LOSSES, "bombardment_losses", ACTION, false, mail_await_losses, mail_offer_losses, mail_begin_ground_pds) \
  X(GROUND_PDS, "ground_pds", ACTION, false, NULL, NULL, mail_next_stage) \
  X(GROUND_PDS_LOSSES, "ground_pds_losses", ACTION, false, mail_await_losses, mail_offer_losses, mail_invade_on) \
  X(INVASION_ROLL, "invasion_roll", ACTION, false, NULL, NULL, mail_next_stage) \
  X(INVASION_LOSSES, "invasion_losses", ACTION, false, mail_await_losses, mail_offer_losses, mail_after_invasion_round) \
  X(PRODUCTION, "production", ACTION, false, NULL, mail_offer_production, mail_next_turn) \
  X(CLAIMS, "claims", STATUS, false, NULL, mail_offer_claims, mail_next_stage) \
  X(SCORING, "scoring", STATUS, true, NULL, NULL, mail_after_scoring) \
  X(PROGRESSION, "progression", STATUS, true, NULL, NULL, mail_after_scoring) \
  X(EXCHANGE, "exchange", STATUS, true, NULL, NULL, mail_next_stage) \
  X(RACIAL_TECHNOLOGY, "racial_technology", STATUS, true, NULL, NULL, mail_begin_refresh) \
  X(REFRESH, "refresh", STATUS, true, NULL, NULL, mail_after_refresh) \
  X(HAND_CHECK, "hand_limit", STATUS, false, mail_await_discards, mail_offer_discards, mail_begin_redistribution) \
  X(REDISTRIBUTION, "redistribution", STATUS, false, NULL, mail_offer_redistribution, mail_begin_upkeep) \
  X(FLEET_UPKEEP, "fleet_upkeep", STATUS, true, NULL, NULL, mail_end_round) \
  X(SEED_REVEAL, "seed_reveal", END, true, NULL, NULL, NULL) \
  X(ENDED, "ended", END, false, NULL, NULL, NULL)
// clang-format on

#define X(constant, ...) constant,
enum { STAGES(X) };
#undef X

typedef void Move(Step *step);
typedef void Offer(Value *legal, const Game *game, int player);
typedef struct {
  int phase;
  bool for_gm;
  Move *update; // names whom it waits for, where that follows from the game as it stands
  Offer *offer; // what a player whom it waits for may send
  Move *done;   // once it waits for nobody
} Stage;
extern const Stage mail_stages[];
// NULL-ended, in the order of their enums.
extern const char *const mail_stage_names[],
    *const mail_phases[], *const mail_purposes[], *const mail_effects[], *const mail_action_kinds[];

enum {
  FOR_SEATS,
  FOR_RACES,
  FOR_PDS,
  FOR_MINES,
  FOR_BARRAGE,
  FOR_COMBAT,
  FOR_BOMBARDMENT,
  FOR_GROUND_PDS,
  FOR_INVASION,
  FOR_GM
};
extern const int mail_stage_for[FOR_GM]; // at which each is rolled

typedef struct {
  int number, purpose, system;
  int64_t at_ms;
  bool open;
  bool asked[ROLLERS];
  int needed[ROLLERS];
  Value *rolls; // as the view shows them, by roller; or NULL
  // Of the GM's own.
  char reason[NAME_SIZE];
  int effect, hits_on;
} RollRequest;

typedef struct {
  char seed[DIGEST_SIZE], commitment[DIGEST_SIZE];
  int made, count;
  RollRequest requests[MAX_REQUESTS];
  int tally[ROLLERS][D10];
} DiceBot;

typedef struct {
  int rank[MAX_PLAYERS]; // how many rolled higher
  int face[MAX_PLAYERS];
  bool blind[MAX_PLAYERS];
  int draws; // of the player who is drawing
  int flag[MAX_PLAYERS], bid[MAX_PLAYERS];
  int top_bidder, top_bid;
  bool out[MAX_PLAYERS];
} Setup;

enum { TACTICAL, TRANSFER, STRATEGIC, BY_CARD };

typedef struct {
  int planet;
  Stack troops;
} Landing;

typedef struct {
  int kind; // NONE between actions
  int systems[2], item;
  bool followers[MAX_PLAYERS], reversed; // the direction in which they are asked
  bool entered[2];                       // by ships, which mines may meet
  Stack bombers;                         // that have fired
  int system;                            // where dice are being rolled
  int hits[ROLLERS];
  int round;    // of the battle or invasion; 0 outside one
  int defender; // a roller
  int effect;   // the last kind of pre-combat effect asked for
  int retreats[MAX_PLAYERS];
  int landing_count, invading;
  Landing landings[MAX_LANDINGS];
} Action;

typedef struct {
  int stage;
  bool waiting[ROLLERS];
  int turn;   // whose turn it is, or last was
  int cursor; // how far a stage has gone round the table
  bool played[MAX_PLAYERS], passed[MAX_PLAYERS];
  int claims[MAX_PLAYERS][MAX_CLAIMS];
  Stack starting_units; // for a race that names none
  DiceBot dice;
  Setup setup;
  Action action;
} Mail;

static inline Mail *mail_of(const Game *game) {
  return game->own;
}
static inline Action *action_of(const Game *game) {
  return &mail_of(game)->action;
}
static inline const char *roller_id(const Game *game, int roller) {
  return roller == GM ? "gm" : game->players[roller].id;
}

// clang-format off
#define IF_STAGE \
  {"if_stage", FIELD_CHOICE, "The stage that it was meant for.", .optional = true, \
   .choices = mail_stage_names}
#define PLAYER_COMMAND(name, summary, rule, its_run, ...) \
  {name, summary, rule, .actor = "player", \
   .fields = (const Field[]){THE_PLAYER, __VA_ARGS__ __VA_OPT__(,) IF_STAGE, {0}}, .run = (its_run)}
// clang-format on

// stages.c. Entering a stage waits for nobody but, where it says so, the GM.
void mail_enter(Step *step, int stage);
void mail_await(Step *step, int stage, int player);
bool mail_at(Step *step, int stage);
// The command's player, if the game is at that stage and waits for them, and then no longer does.
// Otherwise refuses, and gives NONE.
int mail_actor(Step *step, int stage);
Move mail_settle, mail_next_stage, mail_end;
Value *mail_legal(Arena *arena, const Game *game, int roller);

// dice.c
RollRequest *mail_request(Step *step, int purpose, const bool asked[ROLLERS]);
bool mail_must_roll(const Game *game, const RollRequest *request, int roller);
// The open request that the stage made, or else any of the GM's; or NULL.
RollRequest *mail_open_request(const Game *game, bool of_gm);
Move mail_count_dice;

// draft.c and auctions.c
int mail_ranked(const Game *game, int place); // NONE while that place is tied
bool mail_on_offer(const Game *game, int item, int kind);
void mail_offer_deck(Value *offer, const Game *game, int kind);
void mail_show_race(Step *step, int player, int race);
Move mail_begin_ranking, mail_after_ranking, mail_after_seating, mail_next_pick, mail_next_draw,
    mail_next_flag, mail_next_bidder, mail_after_setup;
Offer mail_offer_seats, mail_offer_races, mail_offer_redraw, mail_offer_positions,
    mail_offer_speaker;

// round.c
void mail_turn_order(const Game *game, int players[MAX_PLAYERS]);
void mail_clear_action(Game *game);
Move mail_begin_round, mail_await_picker, mail_after_picks, mail_next_turn, mail_next_follower;
Offer mail_offer_strategies, mail_offer_actions, mail_offer_secondary;

// moving.c and loading.c
// The ships of a fleet that can go so far.
Stack mail_able_to_go(const Game *game, int player, const Stack *fleet, int distance);
// Adds to a source's offer what its ships could pick up on their way.
void mail_offer_stops(Value *source, const Game *game, int player, int from, int to);
// Adds the cargo that the player has on the planets of a system.
void mail_offer_garrisons(Value *offer, const Game *game, int player, int system);
// Refuses unless the ships can fetch the `loads`, which are cargo counted by system.
bool mail_can_fetch(Step *step, int player, int from, int to, const Stack *ships, const int *loads);
Offer mail_offer_activations, mail_offer_moves;
typedef struct {
  int surplus, ships;
} Fitness;
Fitness mail_fitness(const Game *game, int system, int player);
// Refuses if a fleet has come to exceed its holds or the fleet limit, or to exceed them further.
bool mail_stays_fit(Step *step, int system, int player, Fitness before);

// support.c: mines, bombardment and PDS fire at a landing.
bool mail_has_support_fire(const Game *game);
// Each turns the roller's force into one with the dice to be rolled.
void mail_aim_mines(const Game *game, Force *force);
void mail_aim_bombers(const Game *game, Force *force);
// What a roll does beyond its hits, given the dice as they were `dealt`.
void mail_after_support_roll(Step *step, int roller, int purpose, const Value *dealt);
Move mail_begin_mines, mail_begin_bombardment, mail_begin_ground_pds;

// battle.c, losses.c, landing.c and production.c
Stack *mail_stack(const Game *game, int roller); // what fights or takes hits at this stage
Force mail_force(const Game *game, int roller, int purpose);
// The battle that `player` would begin on `planet`, or with NONE in space; NULL if nobody defends.
Value *mail_prospect(Arena *arena, const Game *game, int player, int system, int planet);
void mail_hit(Game *game, int roller, int purpose, int hits);
// Tells what `before` has lost since, if anything.
void mail_tell_losses(Step *step, int roller, int system, const char *cause, const Stack *before,
                      const Stack *after);
void mail_begin_battle(Step *step, int defender);
void mail_ask_both(Step *step, int stage, int purpose);
void mail_end_battle(Step *step);
bool mail_both_stand(const Game *game);
Stack *mail_landed(Game *game, int planet);
int mail_invaded(const Game *game);                // the planet, or NONE
bool mail_is_active(const Game *game, int system); // in this action
Move mail_begin_pds, mail_fight_or_land, mail_begin_barrage, mail_after_barrage,
    mail_next_announcer, mail_after_battle_round, mail_await_losses, mail_begin_landing,
    mail_next_invasion, mail_invade_on, mail_after_invasion_round, mail_begin_production;
Offer mail_offer_retreats, mail_offer_losses, mail_offer_landings, mail_offer_production;

// status.c
Move mail_begin_status, mail_after_scoring, mail_begin_refresh, mail_after_refresh,
    mail_await_discards, mail_begin_redistribution, mail_begin_upkeep, mail_end_round;
Offer mail_offer_claims, mail_offer_discards, mail_offer_redistribution;

// view.c, summonses.c and bot.c
void mail_summonses(Herald *herald, const Game *game);
void mail_show_public(Value *layer, const Game *game, Moment moment);
void mail_show_private(Value *layer, const Game *game, Moment moment, Viewer viewer);
BotMove mail_bot(Arena *arena, const Game *game, int64_t now_ms, Dice dice);
// Each chooses from an offer. The target is NULL if no system is worth activating.
const char *mail_bot_target(const Game *game, int player, const Value *offer, Dice dice);
void mail_bot_move(Value *command, const Game *game, int player, const Value *offer);
void mail_bot_land(Value *command, const Game *game, int player, const Value *offer);
void mail_bot_produce(Value *command, const Game *game, int player, const Value *offer, Dice dice);
