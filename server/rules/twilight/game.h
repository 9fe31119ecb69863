// Twilight's state, as both variants share it. Things name one another by index, and nothing is
// ever taken out of an array, so an index stays good for the whole game.
#pragma once

#include "../common/hex.h"
#include "../common/slots.h"
#include "vega/ruleset.h"
#include "vega/text.h"

enum {
  MAX_PLAYERS = 8,
  MAX_SYSTEMS = 91,
  MAX_PLANETS = 150,
  MAX_ITEMS = 400,
  MAX_MODIFIERS = 40,
  MAX_UNITS = 999,    // of one kind in one place
  MAX_AMOUNT = 99999, // of goods, counters or VP
  MAX_OPTIONS = 12,   // of a bill
  TEXT_LENGTH = 4000,
  D10 = 10,
};

// T1, in the order in which M1 deals dice.
enum {
  INFANTRY,
  SHOCK_TROOP,
  TANK,
  CARRIER,
  FIGHTER,
  DESTROYER,
  CRUISER,
  DREADNOUGHT,
  WAR_SUN,
  FLAGSHIP,
  PDS,
  MINE,
  DOCK,
  UNIT_KINDS
};

enum { UNIT_STATS = 10, UNCHANGED = -1 };
typedef union {
  struct {
    int cost, per; // `cost` buys `per` units; what costs 0 cannot be built
    int move, combat, shots;
    int armour;  // 0 or 1
    int carries; // a dock's places are for fighters alone
    int limit;   // 0 for none
    int barrage; // shots at fighters before a space battle
    int range;   // of a PDS, in systems
  };
  int stat[UNIT_STATS];
} UnitValues;

// One side's units in one place. `damaged` are among `count`.
typedef struct {
  int count[UNIT_KINDS], damaged[UNIT_KINDS];
} Stack;

typedef struct {
  char id[ID_SIZE], name[NAME_SIZE];
  char wormhole[ID_SIZE]; // "" for none
  Hex at;
  bool face_down;
  bool blocked; // no ship enters it
  bool start;   // a start position
  bool centre;  // holds the throne world
  bool marked;  // only once secrets are wiped: the board showed a hidden item in its space
  bool activated[MAX_PLAYERS];
  bool seen_by[MAX_PLAYERS]; // who has looked at it while face down
  Stack space[MAX_PLAYERS];  // ships, their cargo, and mines
} System;

typedef struct {
  char id[ID_SIZE], name[NAME_SIZE];
  int system, resources, influence;
  int owner; // NONE if neutral
  bool exhausted;
  bool station; // a trade station, which does not count as a planet
  bool removed;
  bool marked; // only once secrets are wiped: the board showed a hidden item on it
  Stack units; // the owner's, or neutral ones
} Planet;

typedef struct {
  char id[ID_SIZE], name[NAME_SIZE], colour[8];
  int home; // a system, or NONE
  int goods, vp;
  int counters, strategy_counters, fleet_limit;
  UnitValues changes[UNIT_KINDS]; // UNCHANGED where the game's value holds
  Value *notes;                   // the private area: a text, or NULL
  Value *messages;                // the latest, under their numbers; or NULL
  int message_count;
} Player;

enum {
  RACE,
  TECHNOLOGY,
  STRATEGY,
  ACTION_CARD,
  POLITICAL_CARD,
  PUBLIC_OBJECTIVE,
  SECRET_OBJECTIVE,
  PRELIMINARY_OBJECTIVE,
  RACIAL_OBJECTIVE,
  MARKER,
  LEADER,
  REPRESENTATIVE,
  MERCENARY,
  AGREEMENT,
  OTHER_ITEM,
  ITEM_KINDS
};
enum { IN_DECK, IN_HAND, ON_TABLE, DISCARDED, OUT_OF_GAME };

typedef struct {
  char id[ID_SIZE], name[NAME_SIZE];
  int kind;
  int value; // a strategy's number, an objective's VP, an agreement's goods
  int place;
  int holder;         // a player exactly when IN_HAND, else NONE
  int system, planet; // where it lies on the board, or NONE
  bool open;          // everybody knows it, and where it is
  int bonus;          // markers on a strategy
  // A technology is known by, and an objective scored by, any number of players.
  bool gained_by[MAX_PLAYERS];
  bool seen_by[MAX_PLAYERS];
  Value *details; // {text?, traits?, units?, changes?, options?} as it was defined, or NULL
} Item;

enum { IN_SPACE, ON_GROUND, PDS_FIRE, THEATRES };
enum { FOR_ROLL, FOR_BATTLE, FOR_ROUND, FOR_GAME };

// Added to a player's dice. NONE stands for any unit, theatre or system.
typedef struct {
  int number, player, by;
  int unit, theatre, system;
  int lasts;
  char reason[NAME_SIZE];
} Modifier;

typedef struct Variant Variant;

typedef struct {
  const Variant *variant;
  void *own; // the variant's state
  int round; // 0 during the set-up
  int goal, winner;
  bool over;
  bool board_fixed;       // play has begun on it, so it cannot be generated anew
  int speaker;            // or NONE
  bool reversed;          // strategies are picked counter-clockwise
  int seats[MAX_PLAYERS]; // the players, clockwise
  UnitValues units[UNIT_KINDS];
  Value *rules; // those of the variant's settings that have been given, or NULL
  Value *news;  // the latest posts, under their numbers; or NULL
  int news_count, modifiers_made;
  int player_count, system_count, planet_count, item_count, modifier_count;
  Player players[MAX_PLAYERS];
  System systems[MAX_SYSTEMS];
  Planet planets[MAX_PLANETS];
  Item items[MAX_ITEMS];
  Modifier modifiers[MAX_MODIFIERS];
} Game;

// A way to play. Its state is `size` bytes at game->own, saved by `slots`, in which a REFERENCE has
// one of the kinds below. Each hook runs after the shared one; those from `copy` on may be NULL.
struct Variant {
  const char *name;
  const Command *const *commands; // refused in any other variant
  const Command *set_rules;       // its fields are in the variant's part of the file too
  int tank_shots;                 // T1: the one value in which the variants differ
  size_t size;
  const Slot *slots;
  // Called only for a file with no fault so far, on a state that `slots` have made blank.
  void (*setup)(Game *game, Arena *home, const Value *file, Value *faults);
  void (*show_public)(Value *layer, const Game *game, Moment moment);
  void (*show_private)(Value *layer, const Game *game, Moment moment, Viewer viewer);
  void (*forget)(Game *game, int player);
  void (*summonses)(Herald *herald, const Game *game);
  const char *(*check)(Arena *arena, const Game *game);
  BotMove (*bot)(Arena *arena, const Game *game, int64_t now_ms, Dice dice);

  void (*copy)(Arena *home, Game *game); // its bytes are copied already: this is for its trees
  // Completes its sample, given a new board and players. `language` is for `tw_built_in`.
  void (*furnish)(Value *file, const char *language, Dice dice);
  Stack *(*landed)(Game *game, int planet); // the troops that are invading it, or NULL
  bool (*admit)(Step *step);                // before every command
  void (*scored)(Step *step, int player, int objective);
  void (*settle)(Step *step); // after every command, the GM's hand included
  void (*end)(Step *step);    // once the game is over, in place of `finish_campaign`
  int64_t (*next_due)(const Game *game);
  Value *(*due)(Arena *arena, const Game *game, int64_t now_ms);
  void (*postpone)(Step *step);
};

// The kinds of things with ids: "player", "system", "planet" and "item" in a Field's `of`.
enum { A_PLAYER, A_SYSTEM, A_PLANET, AN_ITEM };

// Each gives an int. Planets that have been removed are passed over.
#define EACH_PLAYER(player, game) for (int(player) = 0; (player) < (game)->player_count; (player)++)
#define EACH_SYSTEM(system, game) for (int(system) = 0; (system) < (game)->system_count; (system)++)
#define EACH_ITEM(item, game) for (int(item) = 0; (item) < (game)->item_count; (item)++)
#define EACH_UNIT(unit) for (int(unit) = 0; (unit) < UNIT_KINDS; (unit)++)
#define EACH_PLANET(planet, game) EACH_PLANET_IN (planet, game, NONE)
#define EACH_PLANET_IN(planet, game, system)                                                       \
  for (int(planet) = tw_next_planet(game, system, 0); (planet) != NONE;                            \
       (planet) = tw_next_planet(game, system, (planet) + 1))

static inline int tw_next_planet(const Game *game, int system, int from) {
  for (; from < game->planet_count; from++)
    if (!game->planets[from].removed && (system == NONE || game->planets[from].system == system))
      return from;
  return NONE;
}

static inline int least(int a, int b) {
  return a < b ? a : b;
}
static inline int most(int a, int b) {
  return a > b ? a : b;
}
static inline int within(int low, int64_t number, int high) {
  return number < low ? low : number > high ? high : (int)number;
}
