// The subcommands that work on stored campaigns, whether or not a server is running.
#include <stdio.h>
#include <unistd.h>

#include "cli.h"
#include "vega/host.h"

static void print_listing(Store *store, const Listing *listing) {
  Problem problem = {0};
  State *state = store_open(store, listing->number, &problem);
  if (!state) {
    if (store_ok(store, NULL)) printf("%s  cannot be opened: %s\n", listing->id, problem.detail);
    return;
  }
  const char *status = state_running(state) ? "running" : "paused";
  printf("%s  %-8s  %-8s  %7lld rows  %s%s\n", listing->id, state_rules(state)->name,
         state_finished(state) ? "finished" : status, (long long)state_seq(state) + 1,
         state_name(state), listing->put_away ? " (put away)" : "");
  state_release(state);
}

static bool list(Invocation *call, Problem *problem) {
  if (!open_database(call, CLUSTER_VISIT, problem)) return false;
  Listing *listings;
  size_t count = store_list(call->store, call->arena, &listings);
  for (size_t i = 0; i < count; i++) print_listing(call->store, &listings[i]);
  return store_ok(call->store, problem);
}

const Subcommand list_command = {"list",           NULL,      "Lists the stored campaigns.",
                                 {DATABASE_FLAGS}, DATA_NOTE, list};

// With no id, the only campaign there is.
static const char *chosen_campaign(Invocation *call, Problem *problem) {
  if (call->operand) return call->operand;
  Listing *listings;
  size_t count = store_list(call->store, call->arena, &listings);
  if (count == 1) return listings->id;
  if (store_ok(call->store, problem))
    problem_set(problem, PROBLEM_INVALID, "There are %zu campaigns: name one from `vega list`.",
                count);
  return NULL;
}

static bool export(Invocation *call, Problem *problem) {
  const char *output = flag(call, "output");
  if (!output && isatty(STDOUT_FILENO))
    return problem_set(problem, PROBLEM_INVALID, "The file is binary: name it with --output.");
  if (!open_database(call, CLUSTER_VISIT, problem)) return false;
  const char *id = chosen_campaign(call, problem);
  Archive archive;
  if (!id || !store_export(call->store, call->arena, id, &archive, problem)) return false;
  Bytes file = archive_encode(call->arena, &archive);
  if (output) return archive_write(output, file, problem);
  fwrite(file.data, 1, file.size, stdout);
  return true;
}

const Subcommand export_command = {
    "export",
    "[ID]",
    "Writes a campaign, with its history and keys, as one file.",
    {{"output", "FILE", "Where to write it (standard output)."}, DATABASE_FLAGS},
    "ID may be left out where there is only one campaign.\n" DATA_NOTE,
    export};

static bool import(Invocation *call, Problem *problem) {
  Bytes file;
  Archive archive;
  if (!read_file(call->arena, call->operand, ARCHIVE_MAX_FILE_SIZE, &file, problem)) return false;
  State *state = archive_decode(call->arena, file, &archive, problem);
  if (!state) return false;
  bool added = open_database(call, CLUSTER_FILL, problem) &&
               store_add(call->store, &archive, state, problem);
  if (added)
    printf("Imported %s, \"%s\", with %zu rows and %zu cards.\n", archive.listing.id,
           state_name(state), archive.journal.count, archive.keyring.card_count);
  state_release(state);
  return added;
}

const Subcommand import_command = {
    "import",         "FILE",    "Adds an exported campaign. Its address and its cards still work.",
    {DATABASE_FLAGS}, DATA_NOTE, import};

static bool replace_organiser_key(Invocation *call, Problem *problem) {
  if (!open_database(call, CLUSTER_VISIT, problem)) return false;
  const char *key = organiser_key_make(call->arena, call->store, true);
  if (key) puts(key);
  return key || store_ok(call->store, problem);
}

const Subcommand organiser_key_command = {
    "organiser-key",
    NULL,
    "Prints a new organiser's key, which ends the old one.",
    {DATABASE_FLAGS},
    "Open the server's address with /#KEY after it. A server that is running takes the new key at\n"
    "once, unless VEGA_ORGANISER_KEY has given it another.\n" DATA_NOTE,
    replace_organiser_key};
