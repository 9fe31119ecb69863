// What the subcommands share.
#pragma once

#include "vega/store.h"
#include "vega/text.h"

enum { EXIT_USAGE = 2, MAX_FLAGS = 9 };

typedef struct {
  const char *name;  // NULL ends a table
  const char *value; // what it takes, such as "DIR"; NULL for a switch
  const char *help;
} Flag;

typedef struct Invocation Invocation;
typedef struct {
  const char *name;
  const char *operand; // such as "FILE", in brackets if it is optional; or NULL
  const char *summary;
  Flag flags[MAX_FLAGS];
  const char *notes;
  // False with a problem; or with none, if it has said all there is to say.
  bool (*run)(Invocation *call, Problem *problem);
} Subcommand;

struct Invocation {
  const Subcommand *subcommand;
  Arena *arena;
  const char *operand;
  const char *values[MAX_FLAGS];

  // Set by `open_database`, and closed when the subcommand returns.
  Cluster *cluster;
  const char *database;
  Store *store;
  bool prepared;
};

extern const Subcommand serve_command, example_command, roster_command, simulate_command,
    odds_command, practice_command, list_command, verify_command, export_command, import_command,
    organiser_key_command;

// NULL if the flag was not given, and "" for a switch that was.
const char *flag(const Invocation *call, const char *name);
// Leaves `number` as it is if the flag was not given.
bool flag_number(const Invocation *call, const char *name, uint64_t max, uint64_t *number,
                 Problem *problem);

// "-" is standard input.
bool read_file(Arena *arena, const char *path, size_t limit, Bytes *contents, Problem *problem);
void print_json(const Value *value, bool indented);

// clang-format off
#define DATABASE_FLAGS \
  {"data", "DIR", "The folder of vega's own database (see below)."}, \
  {"database", "URL", "An existing PostgreSQL to use instead; or set VEGA_DATABASE."}
// clang-format on
#define DATA_NOTE "The data folder is ~/.local/share/vega, or /var/lib/vega for root.\n"

const char *data_folder(const Invocation *call);
bool open_database(Invocation *call, ClusterUse use, Problem *problem);
void close_database(Invocation *call);

// What `simulate` and `practice` are asked to play.
typedef struct {
  const Value *file;
  uint64_t seed, until_s;
  bool print_commands;
} Play;
bool read_play(Invocation *call, Play *play, Problem *problem);
