// What a game gives the engine, and what the engine lends to a game's rules. A game is plain data
// in an arena. Rules never read the clock or a random source: both come with the Step.
#pragma once

#include "vega/field.h"
#include "vega/image.h"

#define NEVER INT64_MAX
// Campaign time stops at ten years, which keeps every product of time and yield inside 53 bits.
#define MAX_CAMPAIGN_MS (INT64_C(3650) * 24 * 3600 * 1000)
// The end of the year 9999.
#define MAX_WALL_MS INT64_C(253402300799999)
enum { MAX_SPEED = 3600, MAX_OPENINGS = 64, MAX_ENTRIES = 100 };

// The system is the server acting by itself, with a referee's rights.
typedef enum { ROLE_PUBLIC, ROLE_PLAYER, ROLE_REFEREE, ROLE_SYSTEM } Role;

typedef struct {
  Role role;
  const char *id; // a player's id, or a referee's name
  bool veiled;    // a referee whose screen players can see: all of a referee's aids, and no secret
} Viewer;

static inline bool knows_secrets(Viewer viewer) {
  return viewer.role >= ROLE_REFEREE && !viewer.veiled;
}

typedef struct {
  uint32_t (*below)(void *source, uint32_t bound);
  void *source;
} Dice;

// The same seed gives the same dice on every machine. `seed` is updated by each draw.
Dice dice_seeded(uint64_t *seed);
// From 0 to bound - 1.
uint32_t dice_below(Dice dice, uint32_t bound);

typedef struct Ruleset Ruleset;
typedef struct Command Command;
typedef struct Frame Frame;
typedef struct Herald Herald;

// One command being decided, on a copy of the game that is thrown away if the rules refuse.
typedef struct {
  void *game;
  Arena *home;          // the game's own arena, for what it keeps
  Arena *arena;         // for the rest
  const Value *command; // its fields have passed their table
  Viewer by;
  int64_t now_ms;
  bool past;             // run by a correction: turns, deadlines and preconditions are not checked
  bool rerun;            // and it had been accepted before: what happened at the tables stands
  bool preview;          // nothing will be stored, so nothing may be given away
  const Value *recorded; // the `outcome` of its last run, or of the command that it amends; or NULL
  Value *outcome;        // a map for draws and choices that a later run must reuse

  // The engine's own.
  const Ruleset *rules;
  const Command *declared;
  Frame *frame;
  int64_t seq; // with `part`, how a correction would name this command
  int part;
  Dice dice;
  const Value *recorded_rolls;
  Value *rolls, *events;
  Problem *problem;
} Step;

// Refuses with a code from the ruleset's `refusals`, or "stale". Returns false.
bool refuse(Step *step, const char *code, const char *format, ...) PRINTF_LIKE(3);
// From 1 to `sides`, and recorded. A later run gets the same faces; a preview gets the highest.
int roll(Step *step, int sides);
// The same, but a later run gets the face by its name, whatever is now rolled before it.
int roll_named(Step *step, const char *name, int sides);
// In a season, the campaign time of an instant if the clock runs on. NEVER before it has a date.
int64_t time_of_date(const Step *step, int64_t wall_ms);
// By the calendar, which runs on through a pause. A simulation has none, and so no future.
bool is_in_future(const Step *step, int64_t wall_ms);
// The timetable gives the command, in a referee's name.
bool is_timetabled(const Step *step);
// Ends the campaign and stops its clock.
void finish_campaign(Step *step);

// Adds {type, at_ms} to the step's events, for the caller to fill in. An event with an `account`,
// such as "army:r1", is a line of that account's statement; any other is a line of the log.
Value *announce(Step *step, const char *type);
// The same for referees alone, until `confide` names a player who may know it too.
Value *announce_secret(Step *step, const char *type);
void confide(Value *event, const char *player);

struct Command {
  const char *name, *summary, *rule;
  const char *actor; // the field in which a player names themself; NULL if it is for referees
  bool system_only;
  bool after_finish;
  bool aside;     // no move of the game, so that "undo the last entry" passes over it
  bool inert;     // nor does it change what a correction would do, so `if_seq` passes over it too
  bool indelible; // no correction may void, amend or insert it, as with a public roll of dice
  const Field *fields;
  bool (*run)(Step *step);
};

// A refusal code or an event type, for the reference and the translations. A refusal with no
// `rule` takes its command's.
typedef struct {
  const char *name, *rule, *summary;
} Term;

// A file that is compiled in by EMBED, and the id under which an example has it in `pictures`.
typedef struct {
  const char *id, *start, *end;
} ExamplePicture;
// clang-format off
#define EXAMPLE_PICTURE(id, symbol) {id, symbol, symbol##_end}
// clang-format on

// A built-in campaign file, which `example_file` puts together.
typedef struct {
  const char *name, *json;
  const ExamplePicture *pictures; // or NULL
} Example;

// A helper for organisers that needs no campaign, such as a map generator.
typedef struct {
  const char *name, *summary;
  const Field *fields;
  Value *(*run)(Arena *arena, const Value *input, Dice dice, Problem *problem);
  bool for_anyone; // an aid to players, which needs no key
} Tool;

typedef struct {
  int64_t now_ms;
  bool finished;
  bool disclosed; // a referee has lifted secrecy after the end
  // If many private layers are being made in one arena: a place, NULL at first, for what they
  // share.
  void **common;
} Moment;

// A command and its sender, or else how long nothing is worth doing.
typedef struct {
  Value *command;
  Viewer by;
  int64_t wait_ms;
} BotMove;

// {type}, for a bot or the system to fill in.
Value *command_new(Arena *arena, const char *type);
// Sent by that player, or with NULL by the bots' referee.
BotMove bot_move(Value *command, const char *player);

// Each table ends with a NULL entry or name. `elapse`, `next_due`, `due`, `postpone`, `admit`,
// `settle`, `in_season`, `deadline`, `save_apart`, `outdated`, `renew`, `sequel` and `tools` may be
// NULL.
struct Ruleset {
  const char *name;
  const Command *const *commands;
  const Term *refusals, *events;
  const Example *examples;
  const Tool *tools;
  // Played at a distance: the clock runs from the start, and on while the server is down.
  bool at_a_distance;
  // Whether this campaign is a season: once started it runs on likewise, and it keeps its dates.
  bool (*in_season)(const void *game);
  // `show_private` heeds `Viewer.veiled`, and a referee's commands can run on what `forget` leaves
  // to the public. Otherwise a veiled referee gets the public view, and previews that tell nothing.
  bool veils;

  // The file's shape, with FILE_FIELDS and CLOCK_SETTINGS. `setup` adds the faults that a shape
  // cannot tell. It is called for a misshapen file too, so that all faults are listed at once.
  const Field *file;
  void *(*setup)(Arena *home, const Value *file, Value *faults);
  void *(*copy)(Arena *home, const void *game);
  // Makes `file`, which was set up as `first`, that of the campaign that comes after `game`.
  void (*sequel)(Value *file, const void *first, const void *game);
  // What is saved holds no nulls. `load` returns NULL for what `save` cannot have written.
  Value *(*save)(Arena *arena, const void *game);
  void *(*load)(Arena *home, const Value *saved);
  // For speed alone: `save`, less any members that both games would save alike. It must leave out
  // the same ones when the two change places.
  Value *(*save_apart)(Arena *arena, const void *game, const void *other);
  // True for a game that an earlier release stored without figures that only its history can give.
  // The engine then plays that history again, and `renew` takes those figures, and nothing else,
  // from the game so played. At the start of a campaign, the two games are one.
  bool (*outdated)(const void *game);
  void (*renew)(void *game, const void *replayed);
  bool (*exists)(const void *game, const char *kind, const char *id);
  // For an id that exists: whether that is a secret from this player, whose commands are then
  // refused as if it did not.
  bool (*hides)(const void *game, Viewer viewer, const char *kind, const char *id);
  // The ids of those who can hold a player's key.
  Value *(*players)(Arena *arena, const void *game);
  // The member of the public view in which each has a `name`, and there, if the game has one, the
  // member that names the person who plays it.
  struct {
    const char *table, *person;
  } roster;

  // Does all that falls due up to step->now_ms, with no dice, and names the next such moment.
  void (*elapse)(Step *step);
  int64_t (*next_due)(const void *game);
  // A command that the system must give now, such as a planned move. It gets a row of its own.
  Value *(*due)(Arena *arena, const void *game, int64_t now_ms);
  // A campaign time that the system does not pass until `due` has nothing more to give, or NEVER.
  // Those rows are dated then, even if the server was off.
  int64_t (*deadline)(const void *game);
  // Called if a correction leaves such a command due: puts it off, or voiding it would not last.
  void (*postpone)(Step *step);
  // Called before and after every command.
  bool (*admit)(Step *step);
  void (*settle)(Step *step);

  // A view is the public layer with the viewer's private layer laid over it.
  void (*show_public)(Value *layer, const void *game, Moment moment);
  void (*show_private)(Value *layer, const void *game, Moment moment, Viewer viewer);
  // Wipes all that a player may not know, so that a preview run on the rest cannot tell it.
  void (*forget)(void *game, Viewer viewer);
  // For notices: whom the game waits for, and what it has to tell (vega/summons.h).
  void (*summonses)(Herald *herald, const void *game);

  // The invariant that does not hold, in words, or NULL.
  const char *(*check)(Arena *arena, const void *game);
  // Given time, the bots bring every campaign to its end.
  BotMove (*bot)(Arena *arena, const void *game, int64_t now_ms, Dice dice);
};

// The parts of a campaign file, and of its `settings`, that the engine reads.
extern const Field opening_field, timetable_field;
// clang-format off
#define FILE_FIELDS \
  {"$schema", FIELD_TEXT, "Where an editor finds the schema.", .optional = true, .max = 500}, \
  {"ruleset", FIELD_ID, "The game."}, \
  {"name", FIELD_TEXT, "The campaign's name.", .min = 1, .max = NAME_LENGTH}, \
  {"timetable", FIELD_LIST, "Referees' commands for later.", .optional = true, \
   .max = MAX_ENTRIES, .item = &timetable_field}
#define TIME_ZONE_FIELD \
  {"time_zone", FIELD_TEXT, "An IANA name, such as Europe/Paris. Without one, each device uses its own.", \
   .optional = true, .min = 1, .max = 64}
#define CLOCK_SETTINGS \
  TIME_ZONE_FIELD, \
  {"hours", FIELD_LIST, "Opening hours: the clock pauses at each closing.", \
   .optional = true, .max = MAX_OPENINGS, .item = &opening_field}, \
  {"speed", FIELD_INT, "How many times faster than real time the clock runs (1).", \
   .optional = true, .min = 1, .max = MAX_SPEED}
// clang-format on

// Every game in this build, NULL-ended.
extern const Ruleset *const rulesets[];
