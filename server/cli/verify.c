#include <stdio.h>

#include "cli.h"
#include "vega/history.h"

static void print_findings(const Value *findings, const char *kind) {
  FOR_EACH (finding, findings)
    printf("  row %lld, %s: %s\n", (long long)get_int(finding->value, "seq", 0), kind,
           get_text(finding->value, "detail"));
}

// Returns whether it is sound. A difference is no fault: the journal stands, whatever the rules.
static bool verify_archive(Arena *arena, const Archive *archive) {
  const Value *report = journal_verify(arena, archive->journal);
  const Value *faults = get(report, "faults"), *differences = get(report, "differences");
  printf("%s: %zu rows, %zu faults, %zu that today's rules would decide otherwise\n",
         archive->listing.id, archive->journal.count, value_count(faults),
         value_count(differences));
  print_findings(faults, "fault");
  print_findings(differences, "difference");
  if (value_count(differences) && !value_count(faults))
    puts("  The campaign is sound: a difference is no damage, and each row stands as it was "
         "played.");
  return !value_count(faults);
}

// The state that a server would open, through the snapshot, must be the journal's.
static bool verify_snapshot(Arena *arena, Store *store, const Archive *archive) {
  Problem problem = {0};
  State *opened = store_open(store, archive->listing.number, &problem);
  // A running server may have added rows since the archive was read.
  Journal rows =
      store_rows(store, arena, archive->listing.number, 0, opened ? state_seq(opened) : 0);
  State *rebuilt = opened ? state_open((Bytes){0}, rows.rows, rows.count, &problem) : NULL;
  bool same = rebuilt && value_equal(state_view(arena, opened, 0, (Viewer){ROLE_REFEREE}),
                                     state_view(arena, rebuilt, 0, (Viewer){ROLE_REFEREE}));
  if (!same && store_ok(store, NULL))
    puts("  fault: its snapshot differs from the journal; empty the table vega.snapshots");
  state_release(opened);
  state_release(rebuilt);
  return same;
}

// No hash tells of rows lost from the end, but the heartbeat and the snapshot may have seen them.
static bool verify_end(Arena *arena, Store *store, const Listing *listing) {
  int64_t seen = store_snapshot_seq(store, listing->number);
  if (listing->seen_seq > seen) seen = listing->seen_seq;
  if (store_rows(store, arena, listing->number, seen, seen).count) return true;
  if (store_ok(store, NULL))
    printf("  fault: the journal once reached row %lld, and its end is missing\n", (long long)seen);
  return false;
}

static bool verify_stored(Store *store, const char *id, Problem *problem) {
  Arena *arena = arena_new();
  Archive archive;
  bool sound = store_archive(store, arena, id, &archive, problem) &&
               verify_archive(arena, &archive) && verify_end(arena, store, &archive.listing) &&
               verify_snapshot(arena, store, &archive);
  arena_free(arena);
  return store_ok(store, problem) && sound;
}

static bool verify_file(Arena *arena, const char *path, Problem *problem) {
  Bytes file;
  Archive archive;
  if (!read_file(arena, path, ARCHIVE_MAX_FILE_SIZE, &file, problem)) return false;
  State *state = archive_decode(arena, file, &archive, problem);
  if (!state) return false;
  state_release(state);
  return verify_archive(arena, &archive);
}

static bool verify(Invocation *call, Problem *problem) {
  if (flag(call, "file") && call->operand)
    return problem_invalid(problem, "file", "Give either an ID or --file, not both.");
  if (flag(call, "file")) return verify_file(call->arena, flag(call, "file"), problem);
  if (!open_database(call, CLUSTER_VISIT, problem)) return false;
  if (call->operand) return verify_stored(call->store, call->operand, problem);
  Listing *listings;
  size_t count = store_list(call->store, call->arena, &listings);
  bool sound = store_ok(call->store, problem);
  if (sound && !count) puts("There are no campaigns.");
  for (size_t i = 0; i < count && store_ok(call->store, NULL); i++)
    sound &= verify_stored(call->store, listings[i].id, problem);
  return sound;
}

const Subcommand verify_command = {
    "verify",
    "[ID]",
    "Checks stored campaigns: no gaps, right hashes, books that balance.",
    {{"file", "FILE", "Checks an exported file instead, with no database."}, DATABASE_FLAGS},
    "It also lists the rows that today's rules would decide otherwise, and fails only for "
    "faults.\n" DATA_NOTE,
    verify};
