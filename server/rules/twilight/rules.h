// What the variants build on. Players, systems, planets and items are passed as indexes.
#pragma once

#include "../common/release.h"
#include "game.h"

// NULL-ended, in the order of their enums.
extern const char *const tw_unit_names[];
extern const char *const tw_stat_names[];
extern const char *const tw_item_kinds[];
extern const char *const tw_item_places[];
extern const char *const tw_theatres[];
extern const char *const tw_durations[];
extern const char *const tw_loss_names[];

// clang-format off
#define THE_PLAYER {"player", FIELD_ID, "Who does it.", .of = "player"}
#define WHY {"reason", FIELD_TEXT, "Why, for the log.", .optional = true, .max = REASON_LENGTH}
// {"cruiser": 2, "fighter": 3}
#define UNITS_FIELD(name, summary, ...) \
  {name, FIELD_RECORD, summary, .fields = tw_units_fields, __VA_ARGS__}
#define STACK_SLOT .save = tw_stack_save, .load = tw_stack_load
#define FLAGS_SLOT .save = tw_flags_save, .load = tw_flags_load
// clang-format on
extern const Field tw_units_fields[], tw_changes_fields[];

// game.c: ids, seats and accounts.
int tw_index(const Game *game, int kind, const char *id); // NONE for NULL or an unknown id
const char *tw_id(const Game *game, int kind, int index); // NULL for NONE
// What the command names in that field, or NONE.
int tw_named(const Step *step, int kind, const char *field);
// These add nothing for NONE.
void tw_put_id(Value *map, const char *key, const Game *game, int kind, int index);
// The ids of the players whose flag is set, unless there are none.
void tw_put_players(Value *map, const char *key, const Game *game, const bool *flags);
// The player so many seats clockwise; counter-clockwise if negative.
int tw_seat_after(const Game *game, int player, int seats);
int tw_viewer(const Game *game, Viewer viewer); // NONE unless a player
// An event with its `player`; the second is for that player and the GM alone.
Value *tw_tell(Step *step, const char *type, int player);
Value *tw_whisper(Step *step, const char *type, int player);
// Keeps goods, counters and VP from 0 to MAX_AMOUNT.
void tw_gain(int *account, int by);
// A die that a correction finds again by what it is for, whatever is now rolled before it. Dice of
// one name are told apart by their order.
int tw_roll(Step *step, int sides, const char *format, ...) PRINTF_LIKE(3);
// For a variant's `set_rules`.
bool tw_set_rules(Step *step);
// Ends the game. `winner` may be NONE.
void tw_end(Step *step, int winner);
// {type, player} for bots; with NONE, the GM's.
BotMove tw_bot_move(Arena *arena, const Game *game, const char *type, int player);
const Member *tw_bot_any(const Value *choices, Dice dice); // NULL if there are none

// units.c: T1.
extern const UnitValues tw_base_units[UNIT_KINDS];
void tw_restore_values(Game *game);
UnitValues tw_values(const Game *game, int player, int unit); // NONE gives the game's
static inline bool is_troop(int unit) {
  return unit <= TANK;
}
// What counts toward the fleet limit: fighters do not.
static inline bool is_ship(int unit) {
  return unit >= CARRIER && unit <= FLAGSHIP && unit != FIGHTER;
}
static inline bool is_cargo(int unit) {
  return is_troop(unit) || unit == FIGHTER || unit == PDS;
}
static inline bool fights_in_space(int unit) {
  return is_ship(unit) || unit == FIGHTER;
}
static inline bool fights_on_ground(int unit) {
  return is_troop(unit) || unit == FIGHTER;
}
static inline bool can_bombard(int unit) {
  return unit == DREADNOUGHT || unit == WAR_SUN;
}
static inline bool stands_on_planet(int unit) {
  return is_troop(unit) || unit == PDS || unit == DOCK;
}
static inline bool stays_in_space(int unit) {
  return unit != DOCK;
}
// How many units of those kinds, or of any with NULL; and those units.
int tw_count(const Stack *stack, bool (*among)(int unit));
Stack tw_only(const Stack *stack, bool (*among)(int unit));
void tw_add(Stack *to, const Stack *units);
// Takes out as many as there are of `wanted`, and returns them. Sound units go first, apart from
// as many damaged ones as `wanted` names.
Stack tw_take(Stack *from, const Stack *wanted);
Stack tw_take_all(Stack *from, bool (*among)(int unit));
// Destroys that many, the damaged first.
void tw_destroy(Stack *stack, int unit, int count);
// The first kind of which `stack` has fewer than `wanted`, or NONE.
int tw_lacks(const Stack *stack, const Stack *wanted);
// From two UNITS_FIELDs, either of which may be NULL.
Stack tw_stack_read(const Value *units, const Value *damaged);
Value *tw_units_value(Arena *arena, const int counts[UNIT_KINDS]);
Value *tw_kinds_value(Arena *arena, bool (*among)(int unit)); // their names
void tw_put_units(Value *map, const Stack *stack);            // as `units`
// The same with `damaged`, if any is. Returns `map`.
Value *tw_put_stack(Value *map, const Stack *stack);
// Adds what was `lost` and what was newly `damaged`, if any.
void tw_put_toll(Value *map, const Stack *before, const Stack *after);
Value *tw_stack_save(const Saving *saving, const void *at);
bool tw_stack_load(const Saving *saving, void *at, const Value *value);
// Lays {unit: {stat: n}} over a table of values.
void tw_change_values(UnitValues values[UNIT_KINDS], const Value *changes);
Value *tw_values_value(Arena *arena, const UnitValues values[UNIT_KINDS]);
int tw_price(const Game *game, int player, const Stack *units); // halves are rounded up at the end
int tw_on_board(const Game *game, int player, int unit);
int tw_room_under_limit(const Game *game, int player, int unit);
void tw_repair_all(Game *game);

// board.c: neighbours, routes, holds and planets.
enum { UNREACHABLE = 1000 };
// Side by side, or joined by a wormhole that is face up at both ends.
bool tw_adjacent(const Game *game, int a, int b);
// The first other player with units of those kinds in the system's space, or NONE.
int tw_enemy_in(const Game *game, int system, int player, bool (*among)(int unit));
// Moves between `origin` and every system. A `mover` passes through neither enemy ships nor
// face-down systems, though it may end there; with NONE only blocked systems are in the way.
void tw_distances(const Game *game, int origin, int mover, int distances[MAX_SYSTEMS]);
// A shortest route, at random among equals: the systems after `from`. Its length, or NONE. Only
// blocked systems are in the way, and those that are `shunned`, which may be NULL. One through no
// face-down system comes first, though not in release 1.0.
int tw_route(Step *step, Release release, int from, int to, const bool *shunned,
             int route[MAX_SYSTEMS]);
void tw_turn_up(Step *step, int system, int player); // does nothing if it is face up
int tw_holds(const Game *game, int player, const Stack *ships);
// How much of a player's cargo in a system fits neither in holds nor, for fighters, at docks.
int tw_surplus(const Game *game, int system, int player);
// F3: destroys and returns that surplus; first the `count` kinds in `order`, then by default.
Stack tw_shed_cargo(Game *game, int system, int player, const int *order, int count);
int tw_pds_in_range(const Game *game, int system, int player);
// What stood on it is destroyed, and `troops` stand there. `player` may be NONE. Returns the event.
Value *tw_take_planet(Step *step, int planet, int player, const Stack *troops);
bool tw_holds_home(const Game *game, int player); // every planet of the home system
bool tw_can_exhaust(const Game *game, int player, int planet);
// Adds the `planets` that the player can exhaust, with their resources or their influence.
void tw_offer_planets(Value *offer, const Game *game, int player, bool influence);
bool tw_has_dock(const Game *game, int player, int planet);
int tw_dock_capacity(const Game *game, int planet); // units a turn; 0 with no dock
// Ships go into the home system's space, and the rest onto its richest planet.
void tw_settle_home(Game *game, int player, int system, const Stack *units);
void tw_clear_activations(Game *game);

// combat.c: one model for the battles of both variants and for the odds.
enum {
  LOSE_ARMOUR,
  LOSE_MERCENARY, // a place in the order, for the variant that has them
  LOSE_FIGHTER,
  LOSE_DESTROYER,
  LOSE_EMPTY_CARRIER,
  LOSE_CRUISER,
  LOSE_LOADED_CARRIER,
  LOSE_DREADNOUGHT,
  LOSE_WAR_SUN,
  LOSE_FLAGSHIP,
  LOSE_INFANTRY,
  LOSE_SHOCK_TROOP,
  LOSE_TANK,
  LOSSES
};
typedef struct {
  int theatre;
  Stack units; // with cargo, which neither fires nor takes hits; on the ground fighters do both
  UnitValues values[UNIT_KINDS];
  int modifier[UNIT_KINDS];
  int order[LOSSES]; // F3's and F4's by default
} Force;
extern const Field tw_loss_field; // an item of a list such as ["fighter", "armour"]
// With the player's values, and the modifiers that hold there. `player` may be NONE.
Force tw_force(const Game *game, int player, const Stack *units, int theatre, int system);
// The losses named come first, and the others follow in the default order.
void tw_order_losses(Force *force, const Value *names);
bool tw_fights(const Force *force, int unit);
int tw_standing(const Force *force);         // units that fight
int tw_armour(const Force *force, int unit); // hits that this kind can still absorb
int tw_shots(const Force *force, int unit, bool barrage);
int tw_dice(const Force *force, bool barrage);
int tw_hits_on(const Force *force, int unit); // the lowest face that hits, from 1 to 11
// M1: deals faces to units in order, and counts the hits. Missing dice miss, and surplus ones are
// cut. Adds {unit, hits_on, faces, hits} for each kind to the list `dealt`, which may be NULL.
int tw_deal_dice(const Force *force, bool barrage, const int *faces, int count, Value *dealt);
// The same with the engine's dice, which are named after the volley and the units that fire.
int tw_fire(Step *step, const char *volley, const Force *force, bool barrage, Value *dealt);
// Takes one hit in that way, if it can be.
bool tw_lose(Force *force, int loss);
// Takes hits in the force's order, and returns those left over.
int tw_take_hits(Force *force, int hits);
void tw_take_hits_sparing_fighters(Force *force, int hits);
// A mine's `dice` are {faces, hits_on}, one for each ship of a kind, on which its hit falls. The
// first are for those with armour. True if the last ship was destroyed.
bool tw_take_mine_hits(Force *force, int unit, const Value *dice);
bool tw_lose_ship(Force *force); // the first in its order, as to the fleet limit
void tw_take_barrage(Force *force, int hits);
// The force as the odds tool takes it.
Value *tw_force_value(Arena *arena, const Force *force);

// modifiers.c
// Drops the modifiers that last no longer than that: one player's, or with NONE everybody's.
void tw_expire_modifiers(Game *game, int lasts, int player);
bool tw_modifies(const Modifier *modifier, int player, int theatre, int system);
// The same as expiry, but only for those that have had their effect there.
void tw_spend_modifiers(Game *game, int lasts, int player, int theatre, int system);

// odds.c
enum { MAX_ODDS_UNITS = 40, MAX_ODDS_DICE = 120, MAX_ODDS_PDS = 6 };
typedef struct {
  double attacker, draw, defender;
  double stalemate; // both are left with units that cannot hit
} Odds;
Odds tw_odds(Arena *arena, const Force *attacker, const Force *defender);
// F8: the same once `guns` have fired at the attacker, sparing its fighters.
Odds tw_odds_under_fire(Arena *arena, const Force *attacker, const Force *defender,
                        const Force *guns);

// items.c
int tw_trait(const Item *item, const char *name, int fallback);
bool tw_is_objective(const Item *item);
// Adds `item`, `name` and `kind` to an event, and returns that.
Value *tw_name_item(Value *event, const Item *item);
// Shows a held item to all, and discards it if it is a card.
void tw_play(Step *step, int item, const char *note);
bool tw_is_listed(const Item *item);             // known to exist, wherever it is
bool tw_is_secret(const Item *item);             // of a kind that is dealt face down
bool tw_is_card(const Item *item);               // what a player may play or discard
bool tw_floats_in(const Item *item, int system); // a hidden marker in its space
bool tw_holds_item(const Game *game, int player, int item);
int tw_hand_size(const Game *game, int player, int kind);
int tw_held(const Game *game, int player, int kind);        // the first such item, or NONE
bool tw_knows_item(const Game *game, int player, int item); // NONE for the public
// Puts it there, off the board, with no event. `holder` is NONE unless IN_HAND.
void tw_place_item(Game *game, int item, int place, int holder, bool open);
// One of the deck at random, left where it is; an empty deck takes back its discards. NONE if there
// is none. A correction that runs the command again draws the same one.
int tw_draw(Step *step, int kind, int player);
// Hands it over and returns the event, secret unless `open`. A technology is learned, not held.
Value *tw_give_item(Step *step, int item, int player, bool open);
// Both of the above, in secret where the kind is. Returns the item, or NONE.
int tw_deal(Step *step, int kind, int player);
void tw_discard(Step *step, int item);
// Whether the player could score it now, its text aside; and the scoring itself.
bool tw_may_score(const Game *game, int player, int item);
void tw_score(Step *step, int player, int item);
// A race's or a technology's `changes` become the player's.
void tw_apply_item(Game *game, int player, int item);

// saved.c: for FLAGS_SLOT, a bool for each player.
Value *tw_flags_save(const Saving *saving, const void *at);
bool tw_flags_load(const Saving *saving, void *at, const Value *value);
