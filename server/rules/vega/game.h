// The state of a Vega III campaign. Things refer to each other by their index in the campaign
// file's order and never by pointer, so that a copy is one memcpy for each array.
#pragma once

#include "../common/slots.h"
#include "vega/ruleset.h"
#include "vega/text.h"

// With MAX_CAMPAIGN_MS, these keep every total of PX inside 53 bits.
enum { MAX_ALLIANCES = 32, MAX_ZONES = 1000, MAX_ARMIES = 2000, MAX_LOSSES = 8 };
enum { MAX_YIELD = 10000, MAX_POINTS = 1000000, MAX_AMOUNT = 1000000000 };
enum { MAX_PERIOD_S = 30 * 24 * 3600 };
enum { MAX_MESSAGES = 500, MAX_OBJECTIVES = 50, MESSAGE_LENGTH = 500, BRIEF_LENGTH = 1000 };
enum { STORY_ID_SIZE = 9 };
enum { MAX_ROUNDS = 200, MAX_DEADLINES = 60, MAX_EXTENSION = 10 };
enum { MAX_MATCHES = 1000, MAX_PLAYERS = 16, MATCH_ID_SIZE = 32, STORY_LENGTH = 600 };
enum { MAX_COLUMNS = 8 };

// In place of an index, besides NONE. A place is a zone or SPACE; only a plan may say STAY.
enum { SPACE = -2, STAY = -3 };
// A yield or a forecast that has been wiped for a preview.
enum { UNKNOWN = -1 };

typedef enum { ALLIANCE, PLANET, ZONE, ARMY } Kind;
enum { KINDS = ARMY + 1 };
enum { CT, SPACEPORT, COMMS_CENTRE, WEATHER_CENTRE };
enum { CLEAR, ACID_RAIN, EM_STORM, SOLAR_BOMBARDMENT, WEATHERS };
enum { TO_NOBODY, TO_ALLIANCE, TO_EVERYONE };
enum { SUBMITTED, AGREED, DISPUTED };
// A battle's two sheets: the one last submitted or agreed to, and the other side's.
enum { LATEST, RIVAL, SHEETS };
// Beside their PX on each sheet, commanders have a weight in their side's split, stored plus one.
enum { SPLIT = SHEETS, SHEET_COLUMNS };
enum { OCCUPANTS_CHANGED, ILLEGAL, CORRECTED, TRUCE };
enum { RULE_DRAW, RULE_DEFENDER, RULE_ATTACKER, RULE_CANCEL, RULE_BY_HAND };
enum { MATCH_OPEN, MATCH_REPORTED, MATCH_PLAYED, MATCH_UNPLAYED };
enum { FOR_GAME, FOR_BREAK, TO_LEND };
// Far more opponents than anyone has in a weekend.
enum { REMEMBERED_OPPONENTS = 24 };

// The words for the above, each list NULL-ended.
extern const char *const kind_names[];
extern const char *const feature_names[];
extern const char *const weather_names[];
extern const char *const reveal_names[];
extern const char *const sheet_statuses[];
extern const char *const hold_reasons[];
extern const char *const comms_uses[];
extern const char *const wish_names[];

// What a file calls the list of each Kind, and how long it may be.
extern const char *const kind_lists[KINDS];
extern const int kind_limits[KINDS];

// Where a text starts in Game.texts; 0 is the empty one.
typedef uint32_t Label;
// A bit for each alliance.
typedef uint32_t Alliances;
// And for each army.
typedef struct {
  uint8_t bits[(MAX_ARMIES + 7) / 8];
} Armies;

typedef struct {
  char id[ID_SIZE];
  Label name, colour;
  Image emblem;
  int64_t pp;
  int marks[MAX_COLUMNS]; // by column, stored plus one
} Alliance;

typedef struct {
  char id[ID_SIZE];
  Label name;
  Image picture;
  // Worked out by `survey_planets`.
  int holder;
  bool has_weather;
  Alliances comms_holders, weather_holders;
} Planet;

// One side's word on how a battle went. Its recovered PX are kept with each commander.
typedef struct {
  int by;     // NONE until a commander submits it
  int status; // of both, and kept with the LATEST alone
  int64_t revision;
  int64_t attacker_vp, defender_vp;
  // In place of the VP: the side that gives up, or NONE, and the other figures of a `concede`.
  int concedes;
  int64_t objectives, scored;
  // That side's recovered PX were taken over from an earlier sheet, unseen by this one's author.
  bool attacker_unseen, defender_unseen;
} Sheet;

typedef struct {
  int64_t number; // 0 where there is no battle
  int attacker, defender;
  int64_t opened_ms, begun_ms;
  bool fighting;
  bool too_late; // for defenders to refuse it from their own device
  int weather, sheltered;
  int comms_army, comms_use;
  Sheet sheets[SHEETS];
  int64_t sheet_revision; // how often its commanders have submitted or answered
  bool sheet_held;        // a correction has stopped the agreed sheet from closing the battle
  int split_by[2];        // who wrote the attacker's split, and the defender's; or NONE
  // In a season: the round by whose deadline it is to be played, and when that is.
  int64_t play_by, play_by_ms;
} Battle;

// A zone's place on its planet's picture.
enum { SPOT_SCALE = 1000 };
typedef struct {
  int x, y;
  bool placed;
} Spot;

typedef struct {
  char id[ID_SIZE];
  bool claimed; // at any time, which has made its yield public
  bool closed;  // its table is out of service
  Label name, brief;
  int planet, owner, forecast;
  unsigned features;
  Spot spot;
  int first_link, link_count;
  int64_t yield, recovery, stock, next_ms;
  Battle battle;
} Zone;

typedef struct {
  int zone; // NONE while it is at home
  int64_t points;
  int64_t on_sheet[SHEET_COLUMNS]; // what its battle's sheets credit to its commander
  bool ready;
} Contingent;

typedef struct {
  int to;   // NONE for no plan
  int held; // why it was not carried out, or NONE
  bool take;
  int64_t occupants; // a fingerprint of the armies on the target when the plan was made
} Plan;

// What a commander has asked of the referees.
typedef struct {
  int kind;     // NONE for nothing
  int opponent; // FOR_GAME, or NONE
  int zone;     // TO_LEND, with so many points
  int64_t points;
} Wish;

// A player's call for a referee.
typedef struct {
  int64_t number; // its place among those that wait; 0 for none
  int64_t since_ms;
} Call;

// A player's games and waits (V16).
typedef struct {
  int64_t since_ms; // their last game ended, or they arrived or came back
  bool playing;
  // By `hall_ms`: the same moment, when they last sat down to play, and the spans that are over.
  int64_t free_ms, seated_ms, idle_ms, played_ms, longest_ms;
  int games, rematches, most_meetings;
  int met[REMEMBERED_OPPONENTS], met_count; // an army for each meeting, the latest last
} Record;

typedef struct {
  char id[ID_SIZE];
  bool retired, away, spectator;
  bool here;    // its player has answered the roll call
  bool ready;   // to begin its battle
  bool waiting; // for its turn in this round
  Label name, commander;
  Label title; // worked out by `title_armies`
  int alliance, at, reveal;
  int came_from; // to its battle
  int64_t points, px;
  int64_t skipped_by;              // the number of the battle that cost it this round's turn
  int64_t on_sheet[SHEET_COLUMNS]; // as for a contingent
  int64_t missed_shipments;
  int thwarted;           // in a season, how many rounds on end a battle has kept it from moving
  int marks[MAX_COLUMNS]; // as for an alliance
  Contingent contingent;
  Plan plan;
  Wish wish;
  Call call;
  Record record;
} Army;

typedef struct {
  int64_t number, opened_ms;
  int64_t put_off_ms; // when a correction last put off the next draw
  int *order, count;
  int turn; // an army, or NONE
  int64_t turn_since_ms;
  bool moved;
} Round;

typedef struct {
  int64_t up_to, percent; // the last step has no bound
} LossStep;

typedef struct {
  int64_t period_s, planet_bonus, turn_s;
  int64_t round_every_s, battle_s, wait_s, refuse_s;
  int64_t win_pp, draw_pp, zone_pp;
  bool player_orders, truce, sheets_close;
  int loss_count;
  LossStep losses[MAX_LOSSES];
  Label weather_briefs[WEATHERS];
  Label words; // the club's own, as JSON
} Settings;

typedef struct {
  char id[STORY_ID_SIZE];
  bool banner; // it is on the wall
  Label text;
  int64_t number, at_ms;
  int alliance, army; // whom it is for; both NONE for everyone
  int readers;
  Armies unread;
} Message;

typedef struct {
  char id[STORY_ID_SIZE];
  bool contested; // its moment has passed during a battle on its zone
  Label title;
  Label filed_as; // its title in the campaign file, if it comes from there
  int zone;
  int64_t pp, at_ms;
} Objective;

// V19's settings.
typedef struct {
  bool on;
  int64_t rounds, round_s, play_rounds;
  int unplayed;
  int deadline_count;
  Label deadlines[MAX_DEADLINES];
} Season;

typedef struct {
  int64_t at_ms;
  int64_t wall_ms; // the last of the season's listed dates up to then, or 0
} Deadline;

// A season's current round.
typedef struct {
  Deadline since; // it opened, or the deadline that was last put off
  Deadline deadline;
  bool closing;  // the deadline has come, and the system is playing it out
  bool attended; // somebody has entered something in it
} Week;

typedef struct {
  int army;
  bool second; // its side
  Label story;
} Player;

// One of a season's games. Its first side attacked, or reported it.
typedef struct {
  char id[MATCH_ID_SIZE];
  bool scored;
  Label day;
  int status;
  int zone;   // NONE off the map
  int winner; // a side, or NONE
  int64_t number, round, at_ms, battle;
  int sides[2]; // their alliances
  int64_t vp[2];
  Player players[MAX_PLAYERS];
  int player_count;
} Match;

typedef struct {
  char id[ID_SIZE];
  bool of_armies, mean;
  Label name;
  int64_t weight; // in hundredths
  int64_t max;    // 0 for none
} Column;

typedef struct {
  int64_t produced, recovered, adjusted, earned, written_off;
} Books;

// One direction of a border.
typedef struct {
  int16_t from, to;
} Link;

typedef struct {
  Settings settings;
  Round round;
  Season season;
  Week week;
  Books books;
  int64_t battles_opened;
  bool keeps_records;               // false as release 1.0.0 stored it, until `vega_renew`
  int64_t truce_ms, truce_since_ms; // the length of past truces, and the start of this one

  Alliance *alliances;
  Planet *planets;
  Zone *zones;
  Army *armies;
  int alliance_count, planet_count, zone_count, army_count;
  Message *messages;     // oldest first
  Objective *objectives; // the open ones, soonest first
  int message_count, objective_count;
  Match *matches; // oldest first
  int match_count;
  Column columns[MAX_COLUMNS];
  int column_count;

  Link *links; // in order of both ends
  int link_count;
  char *texts;
  uint32_t text_size, text_capacity;
  uint16_t *slots; // a hash table of all the ids
  uint32_t slot_count;
} Game;

#define EACH_ALLIANCE(alliance, game)                                                              \
  for (int(alliance) = 0; (alliance) < (game)->alliance_count; (alliance)++)
#define EACH_ZONE(zone, game)                                                                      \
  for (Zone * (zone) = (game)->zones; (zone) < (game)->zones + (game)->zone_count; (zone)++)
#define EACH_ARMY(army, game)                                                                      \
  for (Army * (army) = (game)->armies; (army) < (game)->armies + (game)->army_count; (army)++)
#define EACH_MESSAGE(message, game)                                                                \
  for (Message * (message) = (game)->messages;                                                     \
       (message) < (game)->messages + (game)->message_count; (message)++)
#define EACH_OBJECTIVE(objective, game)                                                            \
  for (Objective * (objective) = (game)->objectives;                                               \
       (objective) < (game)->objectives + (game)->objective_count; (objective)++)
#define EACH_ARMY_ON(army, game, zone)                                                             \
  EACH_ARMY (army, game)                                                                           \
    if (stands_on(game, army, zone))
// In the campaign file's order.
#define EACH_LINK(link, game, zone)                                                                \
  for (const Link *(link) = (game)->links + (zone)->first_link;                                    \
       (link) < (game)->links + (zone)->first_link + (zone)->link_count; (link)++)

extern const Battle no_battle;
extern const Contingent no_contingent;
extern const Plan no_plan;
extern const Wish no_wish;

// So many blank things of each Kind. `game_name` gives each its id.
Game *game_new(Arena *home, const int counts[KINDS]);
// False, and the thing stays nameless, if the id is taken or too long.
bool game_name(Game *game, Kind kind, int index, const char *id);
Army *game_add_army(Arena *home, Game *game, const char *id);
// On no planet yet.
Zone *game_add_zone(Arena *home, Game *game, const char *id);
Label game_label(Arena *home, Game *game, const char *text);
// Replaces all borders. Each may be given in either direction, and more than once.
void game_link(Arena *home, Game *game, const Link *links, int count);
void survey_planets(Game *game);
// To be called once an army's name or its player's has changed (titles.c).
void title_armies(Arena *home, Game *game);

// NONE for NULL and for an unknown id.
int index_of(const Game *game, Kind kind, const char *id);
int place_of(const Game *game, const char *id);
// NULL for NONE.
const char *id_of(const Game *game, Kind kind, int index);
const char *place_name(const Game *game, int place);
// NULL unless the viewer is a player.
const Army *army_of(const Game *game, Viewer viewer);
bool adjacent(const Game *game, const Zone *zone, int other);

static inline const char *label(const Game *game, Label text) {
  return game->texts + text;
}
static inline const char *alliance_id(const Game *game, int alliance) {
  return id_of(game, ALLIANCE, alliance);
}
static inline const char *alliance_name(const Game *game, int alliance) {
  return label(game, game->alliances[alliance].name);
}
// Its name, with its player's where another army has the same.
static inline const char *army_title(const Game *game, const Army *army) {
  return label(game, army->title);
}
static inline const char *place_id(const Game *game, int place) {
  return id_of(game, ZONE, place);
}
static inline const char *word_for(const char *const *words, int index) {
  return index < 0 ? NULL : words[index];
}
static inline int zone_index(const Game *game, const Zone *zone) {
  return (int)(zone - game->zones);
}
static inline int army_index(const Game *game, const Army *army) {
  return (int)(army - game->armies);
}
// NULL for space.
static inline Zone *zone_at(const Game *game, int place) {
  return place < 0 ? NULL : &game->zones[place];
}
static inline bool stands_on(const Game *game, const Army *army, const Zone *zone) {
  return army->at == zone_index(game, zone);
}
static inline bool has_feature(const Zone *zone, int feature) {
  return zone->features >> feature & 1;
}
static inline bool among(Alliances set, int alliance) {
  return set >> alliance & 1;
}
static inline bool has_member(const Armies *set, int army) {
  return set->bits[army / 8] >> army % 8 & 1;
}
static inline void set_member(Armies *set, int army, bool member) {
  if (has_member(set, army) != member) set->bits[army / 8] ^= 1U << army % 8;
}
// V2, V15
static inline bool produces(const Zone *zone) {
  return zone->owner != NONE && !zone->closed;
}
static inline bool in_battle(const Zone *zone) {
  return zone->battle.number != 0;
}
static inline bool is_side(const Battle *battle, int alliance) {
  return alliance == battle->attacker || alliance == battle->defender;
}
static inline int other_side(const Battle *battle, int side) {
  return side == battle->attacker ? battle->defender : battle->attacker;
}
// V3
static inline bool engaged(const Game *game, const Army *army) {
  return army->at >= 0 && in_battle(&game->zones[army->at]);
}
// V15
static inline bool in_hall(const Army *army) {
  return !army->retired && !army->away;
}
static inline bool is_free(const Game *game, const Army *army) {
  return in_hall(army) && !engaged(game, army);
}
// V16
static inline bool is_playing(const Game *game, const Army *army) {
  return (engaged(game, army) && !army->spectator) || army->contingent.zone != NONE;
}
static inline bool fights_on(const Game *game, const Army *army, const Zone *zone) {
  return stands_on(game, army, zone) && in_battle(zone) && !army->spectator;
}
static inline bool waits_for_game(const Game *game, const Army *army) {
  return in_hall(army) && !is_playing(game, army);
}
// The number of an engaged army's battle.
static inline int64_t battle_of(const Game *game, const Army *army) {
  return game->zones[army->at].battle.number;
}
// V11: armies on the zone and senders of contingents.
static inline bool commands_in(const Game *game, const Army *army, const Zone *zone) {
  return stands_on(game, army, zone) || army->contingent.zone == zone_index(game, zone);
}
// A closed table shelters nobody, and converts nothing.
static inline bool held_in_peace(const Zone *zone, int alliance) {
  return zone->owner == alliance && !in_battle(zone) && !zone->closed;
}
static inline bool in_season(const Game *game) {
  return game->season.on;
}
static inline int64_t period_ms(const Game *game) {
  return game->settings.period_s * 1000;
}
static inline int64_t smaller(int64_t a, int64_t b) {
  return a < b ? a : b;
}
static inline int64_t larger(int64_t a, int64_t b) {
  return a > b ? a : b;
}
