// The forum variant's state, and what its files share.
#pragma once

#include "../../common/sealed.h"
#include "../ruleset.h"

enum { PICKING, COUNCIL, MOVEMENT, BUILDING, TRADING, TURN_END, FINAL, PHASES };

// F1, by their numbers.
enum {
  LEADERSHIP = 1,
  DIPLOMACY,
  ASSEMBLY,
  PRODUCTION,
  TRADE,
  WAR,
  RESEARCH,
  ESPIONAGE,
  IMPERIAL,
  BUREAUCRACY,
  STRATEGIES = BUREAUCRACY
};
#define EACH_STRATEGY(strategy) for (int(strategy) = 1; (strategy) <= STRATEGIES; (strategy)++)

enum {
  MAX_ORDERS = 40,
  MAX_FLEETS = 12,
  MAX_ROUTE = 10,
  MAX_PARTY = 16,
  MAX_CLOSED = 2,
  MAX_SECRETS = 3,
  MAX_TREATIES = MAX_PLAYERS * (MAX_PLAYERS - 1) / 2,
  LAZAX_ROWS = 13,
  LAZAX_COLUMNS = 3,
  LAZAX_BONUS = 2,     // to every roll
  READINESS_BONUS = 1, // to the move, the fleet limit and rolls in space
};

typedef struct {
  int players[2], agreements[2];
} Treaty;

typedef struct {
  int system, planet; // NONE if there is no invasion; and if it aims at no planet
} Invasion;

typedef struct {
  bool dead, silenced;
  Invasion invasion;
  int raised[UNIT_KINDS]; // F7's steps bought
} Race;

typedef struct {
  Sealed sealed;
  int phase, after_final;
  int holders[STRATEGIES + 1], bonus[STRATEGIES + 1];
  int closed[MAX_CLOSED], closed_before[MAX_CLOSED];
  int readiness, guild_head, bill;
  bool tied[MAX_OPTIONS]; // the bill's options among which the speaker has yet to choose
  bool wished;            // with this turn's trade orders, so that no strategy phase follows
  const Value *wishes[MAX_PLAYERS]; // lists of one order, or NULL
  bool readiness_moved;
  int done;                  // activations of a movement that the GM has stopped
  int halted_for;            // the player whose activations are being carried out
  Stack halted[MAX_SYSTEMS]; // their units that stopped short, and move no more
  bool halted_people[MAX_ITEMS];
  int first_owners[MAX_PLANETS]; // who has held it since the turn began
  bool idle[MAX_PLANETS];
  bool spied[MAX_PLANETS]; // in this turn's council
  int captors[MAX_ITEMS];
  int aboard[MAX_ITEMS]; // the kind of a leader's ship, or NONE
  int treaty_count;
  Treaty treaties[MAX_TREATIES];
  Race races[MAX_PLAYERS];
  int final_turn; // when `final_fleet` last fought
  Stack final_fleet;
} Forum;

static inline Forum *forum_of(const Game *game) {
  return game->own;
}
static inline bool holds_strategy(const Game *game, int player, int strategy) {
  return player != NONE && forum_of(game)->holders[strategy] == player;
}

typedef struct {
  int count, items[MAX_PARTY];
} Party;

// A fleet while it is off the board.
typedef struct {
  int from, to, at;
  int mouth; // the wormhole that it jumps through, or NONE
  bool bears_token;
  Stack units;
  Party people;
} Flight;

// A phase being resolved. In a trial, one player's orders run on what that player knows, nobody
// fires, and the first fault refuses them. Otherwise a fault is reported and play goes on.
typedef struct {
  Step *step;
  Game *game;
  Forum *forum;
  Release release;
  bool trial, refused;
  Value *lines; // of a plan, one for each order: then no fault stops the trial
  // The order in hand.
  int player, index;
  const Value *order;
  // What each player has done in this phase.
  struct {
    bool used_strategy, built[MAX_SYSTEMS];
    int claims, votes, option;
  } so_far[MAX_PLAYERS];
  bool annexed[MAX_PLANETS];
  Flight mustered; // by the claimant in hand
} Run;

// What one field of an order may name. It is both checked and offered in the view.
typedef struct {
  const char *field, *offered_as;
  int kind;
  bool (*may)(const Game *game, int player, int index);
  const char *otherwise;
} Choice;

// A kind of order.
typedef struct {
  const char *name, *rule;
  int phase;
  const char *needs, *may_have; // fields, with spaces between
  void (*run)(Run *run);
  int strategy; // that the player must hold, or 0
  bool once;
  bool spends_strategy; // so that its other use is gone for this phase
  // Anybody may buy it for a CC and the influence that this setting names. A strategy makes it
  // free.
  struct {
    const char *setting;
    int usual, waived_by;
  } price;
  Choice choices[3];
  // Adds to the view's entry for it, or says that it cannot be given.
  bool (*offer)(Value *entry, const Game *game, int player);
  // Fills in its line of a plan, on the game as the orders before it leave it.
  void (*plan)(const Run *run, Value *line);
} Deed;

extern const Deed forum_wish, forum_annex, forum_close, forum_propose, forum_ready, forum_spy,
    forum_steal, forum_reveal, forum_discard_marker, forum_activate, forum_transfer, forum_jump,
    forum_fire, forum_losses, forum_build, forum_free_dock, forum_research, forum_sign,
    forum_approve, forum_break, forum_sever, forum_dismiss, forum_hire, forum_revive,
    forum_hand_over, forum_execute, forum_vote, forum_claim, forum_scrap, forum_set_fleet_limit,
    forum_raise_limit, forum_muster, forum_interview, forum_break_tie;
// NULL-ended. Strategy n is at n - 1.
extern const Deed *const forum_deeds[];
extern const char *const forum_phases[], *const forum_strategies[];

// form.c: the shape of orders.
extern const Field forum_order_field;
const Deed *forum_deed(const Value *order);
bool forum_in_phase(const Game *game, const Deed *deed);
bool forum_needs(const Deed *deed, const char *field);
// Adds what `forum_order_field` cannot tell to `faults`.
void forum_check_form(const Value *orders, Value *faults);

// orders.c: carrying them out.
// Both refuse a trial and return false. The second says that the rest of the order goes on.
bool forum_fail(Run *run, const char *field, const char *code, const char *format, ...)
    PRINTF_LIKE(4);
bool forum_trim(Run *run, const char *field, const char *code, const char *format, ...)
    PRINTF_LIKE(4);
// "fleets[2]", or with a field of that item, "fleets[2].route".
const char *forum_place(const Run *run, const char *list, size_t index, const char *field);
// NONE for an unknown id or a removed planet.
int forum_index(const Game *game, int kind, const Value *id);
int forum_named(const Run *run, int kind, const char *field);
const Value *forum_order_of(const Game *game, int player, const Deed *deed); // the first, or NULL
void forum_carry_out(Run *run, int player, int index);
void forum_carry_out_for(Run *run, int player, const Deed *deed);
void forum_carry_out_all(Run *run, const Deed *deed); // by initiative
// For a strategy that gives one thing or another.
bool forum_use_strategy(Run *run, int strategy);
bool forum_spend_counters(Run *run, int counters);
// An event about the order in hand, and one about an item too.
Value *forum_tell(Run *run, const char *type);
Value *forum_tell_of(Run *run, const char *type, int player, int item);
// Whether the player's orders would be accepted.
bool forum_try(Arena *arena, const Game *game, int player, const Value *orders, Problem *problem);
void forum_rehearse(Arena *arena, const Game *game, int player, const Value *orders, Value *lines);

// phases.c
void forum_run_orders(Run *run); // all of the phase's, as a trial needs them
void forum_stamp(Step *step, size_t first, int turn, int phase); // events, for their report

// sending.c
bool forum_has_part(const Game *game, int player); // in this phase
Seats forum_seats(const Game *game);

// strategies.c: F1. Each order of players holds the living, and its length is returned.
int forum_clockwise(const Game *game, int first, int order[MAX_PLAYERS]);
int forum_picking_order(const Game *game, int order[MAX_PLAYERS]);
int forum_initiative(const Game *game, int order[MAX_PLAYERS]);
void forum_pick_strategies(Run *run);
bool forum_wishes_early(const Game *game); // F7: with the trade phase's orders
void forum_keep_wishes(Run *run);
// Items of a kind that only a strategy's holder sees, until the others go back.
void forum_offer(Run *run, int player, int kind, int count);
bool forum_is_offered(const Game *game, int player, int item, int kind);
void forum_end_offer(Game *game, int kind);
int forum_readiness(const Game *game, int player, int system); // the token's bonus there, or 0

// council.c, diplomacy.c and espionage.c
void forum_hold_council(Run *run);
bool forum_is_closed(const Game *game, int system, int player);
bool forum_holds_planet_in(const Game *game, int player, int system);
bool forum_in_sight(const Game *game, int player, int planet);

// people.c and leaders.c: leaders and mercenaries.
enum { UNDER_FIRE, IN_BATTLE, LOST_OTHERWISE, FAILED_INVASION, INVADED, PLANET_LOST };
bool forum_is_person(const Game *game, int item); // in a player's service, and free
bool forum_is_at(const Game *game, int item, int player, int system, int planet);
// A player's people of one kind: in a system's space, or on a planet. The other is NONE.
Party forum_party(const Game *game, int player, int kind, int system, int planet);
// Takes those that `ids` names off the board and into the party. `held_back` may be NULL.
void forum_gather(Run *run, const Value *ids, const char *place, Party *party, int system,
                  int planet, const bool *held_back);
void forum_post(Game *game, const Party *party, int system, int planet);
void forum_send_home(Game *game, int item);
void forum_put_names(Value *map, const char *key, const Game *game, const Party *party); // if any
void forum_put_whereabouts(Value *event, const Game *game, int item);
void forum_meet_fate(Run *run, const Party *party, int peril, int enemy);
// The planet changes hands, and the people on it meet their fate. Returns the event.
Value *forum_take_planet(Run *run, int planet, int player, const Stack *troops, int peril);
void forum_settle_people(Game *game);
// Puts the leaders among `people` on the ship that the fleet's order names, or else on its safest.
void forum_embark(Run *run, const Party *people, const Stack *ships, size_t fleet);
// Between fights: a leader in space whose ship has left, or who has none yet, takes the safest.
void forum_board_leaders(Game *game);
// Those of `people` whose ship is not among `ships` meet their fate, and leave the party. With
// `hired`, a mercenary is left to carry those who have no ship.
void forum_lose_leaders(Run *run, Party *people, const Stack *ships, bool hired, int peril,
                        int enemy);

// battle.c: F3.
typedef struct {
  int player;     // NONE for neutral troops and the Lazax
  const char *id; // in reports
  int system, theatre, bonus;
  Force force;
  Party mercenaries;
  int hits_taken[MAX_PARTY];
} Side;
enum { PLAIN_FIRE, BARRAGE, SPARING_FIGHTERS };
Side forum_side(const Game *game, int player, const Stack *units, int theatre, int system);
// The same side with other units, which fire so many shots each.
Side forum_battery(const Side *side, const Stack *units, int shots);
int forum_standing(const Side *side);
// What a volley's dice are kept under, so that a correction elsewhere leaves them to it.
const char *forum_volley_name(const Run *run, const char *cause, const Side *by, const char *at,
                              int planet);
// {dice, hits}, to which `forum_suffer` adds what they did.
Value *forum_shoot(Run *run, const char *name, Side *side, int fire);
void forum_suffer(Run *run, Side *side, Value *volley, int fire);
void forum_hit_mercenary(Run *run, Side *side, int nth, Value *volley);
void forum_tell_volley(Run *run, const char *cause, const Side *by, const char *at, int planet,
                       const Value *volley);
// All of the above, if there is anything to fire and to hit.
void forum_fire_at(Run *run, const char *cause, Side *by, Side *at, int planet, int fire);
void forum_fight(Run *run, Side *attacker, Side *defender, int planet);

// space.c and mines.c: F2, after the move.
void forum_cross_mines(Run *run, Side *mover);
Side forum_fleet(const Game *game, int system, int player);
int forum_ships(const Game *game, int system, int player); // with mercenaries
int forum_enemy_fleet(const Game *game, int system, int player);
int forum_fleet_limit(const Game *game, int system, int player);
void forum_tell_lost(Run *run, int player, const char *cause, const Stack *lost, int system,
                     int planet);
// Cargo with no hold is lost, and leaders with no ship meet their fate.
void forum_after_losses(Run *run, int system, int player, int peril, int enemy);
// The player's cargo and leaders that have no ship; and a fault if the order has added to them.
int forum_stranded(const Game *game, int system, int player);
void forum_count_stranded(const Run *run, int stranded[MAX_SYSTEMS]);
void forum_check_left_behind(Run *run, const int before[MAX_SYSTEMS]);
void forum_enforce_limit(Run *run, int system, int player, int limit);
void forum_fire_own_pds(Run *run, int system);
// PDS, mines and battles, for a fleet that is not on the board meanwhile.
void forum_run_gauntlet(Run *run, Side *mover, bool arrived);
void forum_encounter(Run *run, int system, bool arrived);

// flight.c and movement.c: F2.
int forum_ship_move(const Game *game, int player, int unit, int from);
int forum_mercenary_move(const Game *game, int item, int from);
// Takes what `spec` names out of `from`, as far as it is there and free to move.
Stack forum_take(Run *run, Stack *from, const Stack *held_back, const Value *spec,
                 const char *place);
// Takes `units` aboard. Cargo that has no place goes back to `source`.
void forum_stow(Run *run, Flight *flight, Stack units, Stack *source, const char *place);
// Takes the order's nth fleet off the board and flies it as far as it gets.
bool forum_fly(Run *run, size_t nth, Flight *flight);
typedef struct {
  int player, index;
} Queued;
int forum_queue(const Game *game, Queued queue[MAX_PLAYERS * MAX_ORDERS]);
bool forum_move(Run *run); // false if the GM stops it before its end
void forum_release_halted(Forum *forum);
bool forum_can_activate(const Game *game, int player, int system);
bool forum_token_can_leave(const Run *run, int system); // with the player whose order is in hand

// reach.c: what the view offers for activations.
void forum_drop_slow_ships(Stack *units, const Game *game, int player, int from, int distance);
bool forum_offer_activate(Value *entry, const Game *game, int player);
bool forum_offer_transfer(Value *entry, const Game *game, int player);
bool forum_offer_jump(Value *entry, const Game *game, int player);
bool forum_offer_losses(Value *entry, const Game *game, int player);

// landing.c and markers.c: F4.
void forum_land(Run *run, const int *systems, int count);
bool forum_is_defended(const Game *game, int planet); // by troops or a mercenary
// True if the attacker's troops alone are left. `ships` bombard.
bool forum_invade(Run *run, int planet, Side *attacker, const Stack *ships);
void forum_tell_landing(Run *run, const char *side, int planet, const Stack *units,
                        const Party *people);
int forum_hidden_marker(const Game *game, int planet); // the first, or NONE
bool forum_may_hide_marker(const Run *run, int planet);
void forum_find_markers(Run *run, int planet);
void forum_look_at_markers(Run *run, int planet);
// The same for those in a system's space.
bool forum_has_drifting_marker(const Game *game, int system);
void forum_find_drifting_markers(Run *run, int system);
void forum_look_at_drifting_markers(Run *run, int system);
void forum_scout(Run *run, int system, const bool *landed);
void forum_raze(Run *run, int planet);

// production.c, research.c and payment.c
void forum_produce(Run *run);
bool forum_lacks_technology(const Game *game, int player, int item);
typedef struct {
  int price, goods;
  bool influence; // in place of resources
  bool planets[MAX_PLANETS];
} Payment;
#define PAY_CHOICE                                                                                 \
  {"pay", NULL, A_PLANET, tw_can_exhaust, "Pay with planets of yours that are not spent."}
// With the planets that the order names in `pay`, or else with those that waste least.
bool forum_plan_payment(Run *run, int price, Payment *payment);
void forum_plan_means(const Run *run, Value *line);
void forum_pay(Run *run, const Payment *payment, Value *event);
// For deeds with a `price`. The order is free if its player has the strategy and names no planets.
int forum_price(const Game *game, const Deed *deed);
bool forum_is_free(const Game *game, int player, const Value *order);
bool forum_buy(Run *run, Payment *payment); // spends the strategy or the CC; `forum_pay` follows
bool forum_offer_price(Value *entry, const Game *game, int player, const Deed *deed);

// treaties.c, guild.c, assembly.c and objectives.c: F6.
int forum_treaty(const Game *game, int one, int other);
// Returns the event, or NULL if they have none.
Value *forum_end_treaty(Run *run, int one, int other, const char *cause, int by);
void forum_settle_treaties(Run *run);
void forum_settle_people_in_trade(Run *run);
Value *forum_release_mercenary(Run *run, int item); // returns the event
void forum_hold_vote(Run *run);
void forum_settle_tie(Run *run);
void forum_score_claims(Run *run);
int forum_count_planets(const Game *game, int player);
int forum_influence(const Game *game, int player);
bool forum_meets(const Game *game, int player, int objective); // as far as its traits tell
void forum_price_objectives(Game *game);
void forum_scored(Step *step, int player, int item);
void forum_reward_emperor(Run *run);
// Counts the claims that only the GM can judge, and adds them to `list`, which may be NULL.
int forum_rulings(const Game *game, Value *list);

// upkeep.c: F7.
void forum_upkeep(Run *run);
void forum_end_turn(Run *run); // revolts, deaths and Imperial's reward
void forum_begin_turn(Game *game);

// lazax.c and final.c: F5 and F8.
Stack forum_lazax_fleet(int vp, int turn);
Side forum_lazax(const Game *game, const Stack *units, int theatre, int system);
void forum_roll_for_lazax(Run *run);
void forum_lazax_arrive(Run *run);
int forum_claimants(const Game *game, int order[MAX_PLAYERS]);
void forum_final_battles(Run *run);

// plan.c, plan_fleets.c and plan_arrival.c: what a preview tells of a list.
typedef struct {
  int system, planet; // one of them is NONE
} Spot;
typedef struct {
  Stack units;
  bool people[MAX_ITEMS];
} Stock;
Value *forum_plan(Arena *arena, const Game *game, int player, const Value *orders);
void forum_put_tally(Value *line, const char *of, int count, int room);
Value *forum_caution(Value *line, const char *code);
// The two sides, and their request to the odds tool. NULL if one has no unit that fights.
Value *forum_matchup(Arena *arena, const Side *attacker, const Side *defender);
// With the `units` and `people` of a fleet, a load or a landing.
void forum_stock_add(Stock *stock, const Game *game, const Value *spec);
void forum_stock_take(Stock *stock, const Game *game, const Value *spec);
int forum_stock_ships(const Game *game, const Stock *stock);                  // with mercenaries
Value *forum_stock_value(Arena *arena, const Game *game, const Stock *stock); // NULL if empty
// These are about the order in hand. What could leave a spot, once all its fleets but one have:
Stock forum_left_at(const Run *run, Spot spot, const Value *except);
int forum_targets(const Run *run, int targets[2]); // returns how many
Stock forum_gathered(const Run *run, int system);  // in space, once its fleets have arrived
void forum_plan_fleets(const Run *run, Value *line);
void forum_plan_activation(const Run *run, Value *line);

// generate.c
void forum_furnish(Value *file, const char *language, Dice dice);

// hand.c
bool forum_admit(Step *step);
void forum_settle(Step *step);

// view.c and bot.c
Value *forum_list(Value *map, const char *key); // added if it is not there
void forum_show_public(Value *layer, const Game *game, Moment moment);
void forum_show_private(Value *layer, const Game *game, Moment moment, Viewer viewer);
Value *forum_legal(Arena *arena, const Game *game, int player);
BotMove forum_bot(Arena *arena, const Game *game, int64_t now_ms, Dice dice);
