// Bots playing a campaign file, with no database.
#include "cli.h"
#include "vega/simulation.h"

enum { MAX_FILE_SIZE = 16 << 20 };

bool read_play(Invocation *call, Play *play, Problem *problem) {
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
