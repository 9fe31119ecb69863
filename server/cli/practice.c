// Part of a campaign played by bots and written as an export, for referees to practise on.
#include <stdlib.h>
#include <time.h>

#include "cli.h"
#include "vega/host.h"

enum { PRACTICE_SECONDS = 6 * 3600, MAX_PRACTICE_ROWS = 200000 };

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
  return enter(day, command_new(day->arena, type), (Viewer){ROLE_REFEREE, "referee"}, problem);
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
