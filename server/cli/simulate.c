// Bots playing a campaign file, with no database.
#include <stdlib.h>
#include <time.h>

#include "cli.h"
#include "vega/host.h"
#include "vega/simulation.h"

enum { MAX_FILE_SIZE = 16 << 20, PRACTICE_SECONDS = 6 * 3600, MAX_PRACTICE_ROWS = 200000 };

typedef struct {
  const Value *file;
  uint64_t seed, until_s;
  bool print_commands;
} Play;

static bool read_play(Invocation *call, Play *play, Problem *problem) {
  Bytes text;
  if (!flag_number(call, "seed", UINT64_MAX, &play->seed, problem) ||
      !flag_number(call, "until", MAX_CAMPAIGN_MS / 1000, &play->until_s, problem) ||
      !read_file(call->arena, call->operand, MAX_FILE_SIZE, &text, problem))
    return false;
  play->file = json_decode(call->arena, text, problem);
  return play->file;
}

static void print_row(const Row *row) {
  Arena *arena = arena_new();
  Value *line = value_map(arena);
  put_int(line, "seq", row->seq);
  put_int(line, "at_ms", row->at_ms);
  put_text(line, "role", role_name(row->by.role));
  put_text(line, "id", row->by.id);
  put(line, "command", pack_decode(arena, row->command, &(Problem){0}));
  print_json(line, false);
  arena_free(arena);
}

static bool watch(void *context, State *before, State *after, const Row *row) {
  (void)before;
  const Play *play = context;
  if (play->print_commands) print_row(row);
  return (uint64_t)state_now_ms(after, 0) / 1000 < play->until_s;
}

static bool run_simulation(Invocation *call, Problem *problem) {
  Play play = {.seed = 1, .until_s = UINT64_MAX, .print_commands = flag(call, "commands")};
  if (!read_play(call, &play, problem)) return false;
  State *state = simulate(call->arena, play.file, play.seed, watch, &play, problem);
  if (!state) return false;
  if (!play.print_commands)
    print_json(state_view(call->arena, state, 0, (Viewer){ROLE_REFEREE, "referee"}), true);
  state_release(state);
  return true;
}

const Subcommand simulate_command = {
    "simulate",
    "FILE",
    "Has bots play a campaign file, and prints the referee's last view.",
    {{"seed", "N", "The same seed gives the same game (1)."},
     {"until", "SECONDS", "Stops once the campaign's clock has reached this time."},
     {"commands", NULL, "Prints the commands played, one JSON line each, instead of the view."}},
    "The invariants are checked at every step. FILE may be - for standard input.\n",
    run_simulation};

// Unlike a simulation's, this clock runs, so that the history reads like that of a real day.
typedef struct {
  Arena *arena;
  State *state;
  Row *rows;
  size_t count;
  int64_t wall_ms;
  uint64_t seed;
} Day;

static bool enter(Day *day, const Value *command, Viewer by, Problem *problem) {
  if (day->count == MAX_PRACTICE_ROWS)
    return problem_set(problem, PROBLEM_TOO_LARGE, "The game is too long: lower --until.");
  Request request = {command, by, NULL, day->wall_ms, dice_seeded(&day->seed)};
  State *next = state_decide(day->arena, day->state, &request, &day->rows[day->count], problem);
  if (!next) return false;
  state_release(day->state);
  day->state = next;
  day->count++;
  return true;
}

static bool press(Day *day, const char *type, Problem *problem) {
  Value *command = command_new(day->arena, type);
  return enter(day, command, (Viewer){ROLE_REFEREE, "referee"}, problem);
}

static bool play_day(Day *day, int64_t end_wall_ms, int64_t speed, Problem *problem) {
  if (!press(day, "start", problem)) return false;
  while (day->wall_ms < end_wall_ms && !state_finished(day->state)) {
    BotMove move = {state_due(day->arena, day->state, day->wall_ms), {ROLE_SYSTEM}};
    if (!move.command)
      move = state_bot(day->arena, day->state, day->wall_ms, dice_seeded(&day->seed));
    if (move.command && !enter(day, move.command, move.by, problem)) return false;
    if (!move.command) day->wall_ms += move.wait_ms / speed + 1;
  }
  day->wall_ms = end_wall_ms;
  return state_finished(day->state) || press(day, "pause", problem);
}

static bool write_day(const Day *day, const char *path, Problem *problem) {
  Archive archive = {.journal = {day->rows, day->count}};
  const Value *created = archive_found(day->arena, day->state, &archive);
  if (!archive_write(path, archive_encode(day->arena, &archive), problem)) return false;
  print_json(created, true);
  return true;
}

static bool practise(Invocation *call, Problem *problem) {
  Play play = {.seed = 1, .until_s = PRACTICE_SECONDS};
  const char *output = flag(call, "output");
  if (!output) return problem_invalid(problem, "output", "Name the file to write with --output.");
  if (!read_play(call, &play, problem)) return false;
  int64_t speed = get_int(get(play.file, "settings"), "speed", 1), now_ms = time(NULL) * 1000;
  if (speed < 1) speed = 1;
  Day day = {call->arena, .rows = must_alloc(MAX_PRACTICE_ROWS * sizeof(Row)), .count = 1,
             .wall_ms = now_ms - (int64_t)play.until_s * 1000 / speed, .seed = play.seed};
  day.state = state_create(day.arena, play.file, day.wall_ms, day.rows, problem);
  bool done =
      day.state && play_day(&day, now_ms, speed, problem) && write_day(&day, output, problem);
  state_release(day.state);
  free(day.rows);
  return done;
}

const Subcommand practice_command = {
    "practice",
    "FILE",
    "Has bots play part of a campaign file, for referees to import and practise on.",
    {{"output", "FILE", "The campaign to write, as `vega export` would."},
     {"seed", "N", "The same seed gives the same game (1)."},
     {"until", "SECONDS", "The campaign time at which it stands paused (21600, six hours)."}},
    "Its history ends at the present moment. Its id, keys and cards are printed as JSON.\n",
    practise};
