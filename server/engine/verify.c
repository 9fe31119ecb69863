// Checking a stored journal, row by row.
#include "state.h"
#include "vega/history.h"

static void report(Value *list, const Row *row, const char *detail) {
  Value *finding = push_map(list);
  put_int(finding, "seq", row->seq);
  put_text(finding, "detail", detail);
}

typedef struct {
  const Value *rolls;
  size_t next;
} Recording;

// A die of one side is recorded, but never drawn.
static uint32_t recorded_below(void *source, uint32_t bound) {
  Recording *recording = source;
  const Value *roll;
  do roll = value_at(recording->rolls, recording->next++);
  while (int_at(roll, 0) == 1);
  int64_t face = int_at(roll, 1);
  return face > 0 && face <= bound ? face - 1 : 0;
}

// A result sheet and the like are no move of the game, and today's rules keep more of them.
static bool is_earlier_aside(const State *after, const Value *command) {
  const Command *declared = command_named(after->rules, get_text(command, "type"));
  return declared && declared->aside && state_outdated(after);
}

// How today's rules differ from the row, given the same state and dice; NULL if they agree.
static const char *difference(Arena *arena, const State *before, const State *after,
                              Chronicle *chronicle, const Row *row) {
  Recording recording = {get(unpack(arena, row->dice), "rolls")};
  Request request = {
      unpack(arena, row->command), row->by, NULL, row->wall_ms, {recorded_below, &recording},
      .loan = {chronicle}};
  Problem refusal;
  State *today = state_decide(arena, before, &request, &(Row){0}, &refusal);
  if (!today)
    return arena_format(arena, "Today's rules refuse it (%s): %s", refusal.code, refusal.detail);
  const Value *patch = patch_diff(arena, get(state_saved(arena, after), "game"),
                                  get(state_saved(arena, today), "game"));
  char change[400] = "";
  if (patch) text_set(change, sizeof change, (const char *)json_encode(arena, patch, false).data);
  state_release(today);
  if (!patch || is_earlier_aside(after, request.command)) return NULL;
  return arena_format(arena, "Today's rules would give %s", change);
}

static State *verify_row(Arena *arena, State *before, Journal journal, const Row *row,
                         Chronicle *chronicle, Value *result) {
  Value *faults = get(result, "faults");
  unsigned char hash[HASH_SIZE];
  row_hash(row, before ? before->hash : NULL, hash);
  Problem problem;
  State *after = before ? state_follow(before, row, 1, &problem)
                        : state_stored((Bytes){0}, (Journal){row, 1}, &problem);
  if (!after) {
    report(faults, row, problem.detail);
    return NULL;
  }
  if (memcmp(hash, row->hash, HASH_SIZE) != 0) report(faults, row, "It does not match its hash.");
  const char *broken = after->rules->check(arena, after->game);
  if (broken) report(faults, row, broken);
  // The first row of a later release was decided on a renewed game.
  if (before && state_outdated(before) && !state_outdated(after))
    state_renew(before, (Journal){journal.rows, row->seq});
  // The rules may count on their invariants, so they are not run on a journal with a fault.
  const char *differs =
      before && !value_count(faults) ? difference(arena, before, after, chronicle, row) : NULL;
  if (differs) report(get(result, "differences"), row, differs);
  return after;
}

Value *journal_verify(Arena *arena, Journal journal) {
  Value *result = value_map(arena);
  put_int(result, "rows", (int64_t)journal.count);
  put_list(result, "faults");
  put_list(result, "differences");
  if (journal.count == 0) report(get(result, "faults"), &(Row){0}, "Row 0 is missing.");
  Arena *scratch = arena_new();
  State *state = NULL;
  Chronicle *chronicle = NULL;
  for (size_t i = 0; i < journal.count && (state || i == 0); i++, arena_reset(scratch)) {
    State *next = verify_row(scratch, state, journal, &journal.rows[i], chronicle, result);
    if (next && !chronicle) chronicle = chronicle_new(next);
    Problem problem;
    if (!value_count(get(result, "faults")) &&
        !chronicle_add(chronicle, &journal.rows[i], &problem))
      report(get(result, "faults"), &journal.rows[i], problem.detail);
    state_release(state);
    state = next;
  }
  state_release(state);
  chronicle_free(chronicle);
  arena_free(scratch);
  return result;
}
