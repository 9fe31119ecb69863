// A campaign's state, and how a command turns it into the next one and a row of the journal.
// Nothing here blocks or reads a clock. A State never changes, so any thread may read or hold it.
#pragma once

#include "vega/ruleset.h"

// An export names the first, which rises whenever an earlier release would miss a part of it. A
// saved state names the second, which rises only if one of its members changes its meaning.
enum { JOURNAL_FORMAT = 2, STATE_FORMAT = 1 };
enum { HASH_SIZE = 32 };

// Row 0 creates the campaign. The Bytes are MessagePack; all but `command` may be empty.
typedef struct {
  int64_t seq;
  Viewer by;
  const char *idempotency_key; // or NULL
  int64_t at_ms, wall_ms;
  Bytes command;
  Bytes dice;      // {rolls, outcome}
  Bytes events;    // each secret one has `seen_by`
  Bytes revisions; // of a correction: the earlier entries whose dice or events it changed
  Bytes patch;     // to the saved state
  unsigned char hash[HASH_SIZE]; // of all the above and the row before
} Row;

// `previous` is the hash of the row before, or NULL for row 0.
void row_hash(const Row *row, const unsigned char *previous, unsigned char hash[HASH_SIZE]);

// Rows that follow each other: all of a campaign's from 0, where nothing else is said.
typedef struct {
  const Row *rows;
  size_t count;
} Journal;

// A campaign's past (vega/history.h), lent for one piece of work.
typedef struct Chronicle Chronicle;
typedef struct {
  Chronicle *chronicle;
  size_t bound; // in bytes, on the chronicle and the work together; 0 for none
  // May be called early: from then on the work reads only rows, which never change, so another
  // thread may use the chronicle. Nobody may free it until the work ends.
  void (*release)(void *lender);
  void *lender;
} Loan;

typedef struct {
  const Value *command;
  Viewer by;
  const char *idempotency_key;
  int64_t wall_ms;
  Dice dice;
  // Only where `needs_journal` says so: the rows up to the state's own that the chronicle lacks,
  // of which none is a correction; or, with no chronicle, all of them.
  Journal journal;
  Loan loan;
  bool preview;      // set by `state_preview`
  int64_t behind_ms; // set by `state_decide`: an `advance` has carried the clock this far past it
} Request;

typedef struct State State;

const Ruleset *ruleset_named(const char *name);
const Example *example_named(const char *name);
Value *example_file(Arena *arena, const Example *example);
const char *role_name(Role role);
bool role_named(const char *name, Role *role);

// Functions that return a State give the caller one reference, or NULL and a Problem.
// A file's faults are all listed in the problem's `faults`.
State *state_create(Arena *arena, const Value *file, int64_t wall_ms, Row *row, Problem *problem);
// Applies the rows' patches, and runs no rules. With no snapshot, the rows start at 0.
// An outdated game (`Ruleset.outdated`) opens only from there.
State *state_open(Bytes snapshot, const Row *rows, size_t count, Problem *problem);
// The same from a state in hand, for rows that another server wrote.
State *state_follow(const State *state, const Row *rows, size_t count, Problem *problem);
// The rules count on their invariants, so a state from outside must pass this before they run.
bool state_check(const State *state, Problem *problem);
Bytes state_snapshot(Arena *arena, const State *state);
State *state_hold(State *state);
void state_release(State *state);

// Checks who may send the command, its fields and the rules. The row lives in `arena`.
State *state_decide(Arena *arena, const State *state, const Request *request, Row *row,
                    Problem *problem);
// What the command would change, as its sender may see it. It draws none of the request's dice.
Value *state_preview(Arena *arena, const State *state, const Request *request, Problem *problem);
// True for a correction, unless a player sends it.
bool needs_journal(const Value *command, Viewer by);
// The correction, for ROLE_SYSTEM to send, that gives an unstarted campaign another file. Each of
// `changes` is {seq, part?} to void an entry, with a `command` to amend it.
Value *preparation_of(Arena *arena, const State *state, const Value *file, const Value *changes,
                      Problem *problem);

// A command for ROLE_SYSTEM to send now (closing time, a planned move, a timer), or NULL. One of
// the timetable gets a row at its own moment, which is a `missed` if the rules refuse it.
Value *state_due(Arena *arena, const State *state, int64_t wall_ms);
// The wall time after `wall_ms` at which views change or a command falls due, or NEVER.
int64_t state_next_wall_ms(const State *state, int64_t wall_ms);
// V1. To be sent by ROLE_SYSTEM with the last known moment as the request's `wall_ms`. `gap_ms`
// is negative where the machine's clock went back.
Value *outage_command(Arena *arena, int64_t gap_ms);
// A smaller step of the machine's clock is an adjustment, not a jump.
enum { LARGEST_STEP_MS = 5000 };
BotMove state_bot(Arena *arena, const State *state, int64_t wall_ms, Dice dice);

const Ruleset *state_rules(const State *state);
const char *state_name(const State *state);
// NULL if it has none.
const char *state_time_zone(const State *state);
int64_t state_seq(const State *state);
// Its last row's, of HASH_SIZE bytes.
const unsigned char *state_hash(const State *state);
// When its last row was written.
int64_t state_wall_ms(const State *state);
int64_t state_now_ms(const State *state, int64_t wall_ms);
bool state_running(const State *state);
// Its clock runs on while the server is off.
bool state_at_a_distance(const State *state);
// Its clock is stopped at 0.
bool state_unstarted(const State *state);
bool state_finished(const State *state);
bool state_shows_picture(const State *state, const char *digest);
Value *state_players(Arena *arena, const State *state);
// The same players, each as {id, name, person?}.
Value *state_roster(Arena *arena, const State *state);
Value *state_view(Arena *arena, const State *state, int64_t wall_ms, Viewer viewer);

// The parameters by which a referee reads as somebody else.
extern const char *const edition_names[];
// clang-format off
#define EDITION_FIELDS \
  {"as", FIELD_ID, "For referees: what this player would be told.", .optional = true}, \
  {"edition", FIELD_CHOICE, "What the public would be told, or a referee who is shown no secret.", \
   .optional = true, .choices = edition_names}
// clang-format on
// Turns the one who asks into the reader that those parameters name, if any.
bool edition_reader(Arena *arena, const State *state, const Value *parameters, Viewer *viewer,
                    Problem *problem);
// A command's refusal with its code's summary for words, since its own may give a secret figure.
Problem problem_veiled(Arena *arena, const Ruleset *rules, const Problem *problem);

// The campaign at one instant, for many viewers: the public layer is built and compared once.
// A Picture fills its caches as it is asked, so it belongs to one thread.
typedef struct Picture Picture;
Picture *picture_take(State *state, int64_t wall_ms);
Picture *picture_hold(Picture *picture);
void picture_release(Picture *picture);
// The results share values with the pictures. The patch is NULL if this viewer sees no change,
// and otherwise carries `clock.now_ms`.
Value *picture_view(Arena *arena, Picture *picture, Viewer viewer);
Value *picture_patch(Arena *arena, Picture *before, Picture *after, Viewer viewer);

// {name, commands, refusals, events, tools, examples, file}, the engine's own included.
Value *ruleset_describe(Arena *arena, const Ruleset *rules);
// Checks the input against the tool's fields, and runs it.
Value *ruleset_tool(Arena *arena, const Ruleset *rules, const char *name, const Value *input,
                    Dice dice, Problem *problem);
