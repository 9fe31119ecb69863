// A game of Galaxy, and what follows from it directly. Races, sectors and traits go by index.
#pragma once

#include "../common/hex.h"
#include "../common/sealed.h"
#include "vega/text.h"

enum { MIN_RACES = 2, MAX_RACES = MAX_SEATS, MAX_SECTORS = 2000, COLOUR_SIZE = COLOUR_LENGTH + 1 };
// MAX_R bounds one order or adjustment, so that a whole list adds up within an int.
enum { MAX_ORDERS = 200, MAX_R = 1000000, NARRATIVE_LENGTH = 4000 };
enum { STARTING_R = 16, WAVE_COST = 4, FORTIFY_COST = 4, R_STEP = 2, FULL_DUTY = 100 };
enum { MAX_TECHNOLOGY = 3, MAX_LEVEL = 5, FIRST_LEVEL_COST = 16 };

enum { GROWTH, COMBAT, ECONOMY, RESEARCH, ESPIONAGE, MOBILITY, TRAITS };
extern const char *const gx_traits[], *const gx_colours[], *const gx_no_race[];

typedef struct {
  char id[ID_SIZE];
  bool fortified;
  Hex hex;
  int owner;
  int militia; // an independent sector's defence; 0 in any other
} Sector;

typedef struct {
  bool open;
  int duty;
} Border;

typedef struct {
  char id[ID_SIZE], name[NAME_SIZE], colour[COLOUR_SIZE];
  int capital;
  int talent; // NONE until the race is created
  int64_t r;
  int technologies[TRAITS], research[TRAITS];
  Border borders[MAX_RACES];
  const Value *intelligence[MAX_RACES]; // its latest recon of each, as views show it
  int combat_met[MAX_RACES];            // the least `combat` that its attacks prove of each
  int sectors;                          // counted, and not saved
} Race;

typedef struct {
  int turn, winner;
  Sealed sealed;
  int race_count, sector_count;
  Race races[MAX_RACES];
  Sector sectors[MAX_SECTORS]; // last, since a copy ends with the last one in use
} Game;

#define EACH_RACE(race, game) for (int(race) = 0; (race) < (game)->race_count; (race)++)
#define EACH_SECTOR(sector, game) for (int(sector) = 0; (sector) < (game)->sector_count; (sector)++)
#define EACH_TRAIT(trait) for (int(trait) = 0; (trait) < TRAITS; (trait)++)

static inline int gx_min(int a, int b) {
  return a < b ? a : b;
}
static inline int gx_max(int a, int b) {
  return a > b ? a : b;
}

// NONE for NULL or an unknown id, and the other way round.
int gx_race(const Game *game, const char *id);
int gx_sector(const Game *game, const char *id);
const char *gx_race_id(const Game *game, int race);
const char *gx_sector_id(const Game *game, int sector);
// The race that a command's `race` names.
int gx_actor(const Step *step);
Seats gx_seats(const Game *game);
Value *gx_by_trait(Arena *arena, const int numbers[TRAITS]);

// G1
int gx_goal(const Game *game);
bool gx_is_out(const Game *game, int race);
bool gx_is_empty(const Sector *sector);
// The owner's id, "independent", or NULL.
const char *gx_holder(const Game *game, int sector);
// To a race, or else to a militia or to nobody. The fortification is lost.
void gx_hand_over(Game *game, int sector, int owner, int militia);

// G2, G3
int gx_level(const Race *race, int trait);
// L + 1: waves, R a sector, or points for each 2 R.
int gx_rate(const Race *race, int trait);
bool gx_is_seat(const Game *game, int sector); // a capital in its own race's hands
int gx_sector_income(const Game *game, int sector);
// Which is also the trade limit.
int gx_income(const Game *game, int race);
int gx_defence(const Game *game, int sector);
double gx_chance(int strength, int defence);
// What the level after `technology` costs; 0 after the last.
int gx_level_cost(int technology);
// Spends points on as many levels as they buy.
void gx_advance(int *technology, int *points);

// The sectors that a race held at one moment, and how far it reaches from them.
typedef struct {
  Hex *hexes;
  int count, range;
} Reach;

Reach gx_reach(Arena *arena, const Game *game, int race);
bool gx_within(Reach reach, Hex hex);
bool gx_reaches(Reach reach, const Game *game, int other);
Reach gx_doubled(Reach reach);
