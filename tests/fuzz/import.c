// An exported file. Its hashes stop accidents, not somebody who edits it on purpose, so the input
// is given right hashes: as a whole file, and as the contents of a last row.
#include <sodium.h>

#include "fuzz.h"
#include "vega/archive.h"

static void look_back(Arena *arena, const State *state, Journal journal) {
  static const char *const asked[] = {"history", "log", "lull", NULL};
  Loan loan = {chronicle_new(state)};
  bool whole = true;
  for (size_t i = 0; whole && i < journal.count; i++)
    whole = chronicle_add(loan.chronicle, &journal.rows[i], &(Problem){0});
  for (const Question *question = questions; whole && question->name; question++)
    if (text_index(asked, question->name) >= 0)
      history_ask(arena, question, NULL, state, loan, (Viewer){ROLE_REFEREE, "desk"},
                  state_wall_ms(state), &(Problem){0});
  chronicle_free(loan.chronicle);
}

static void import(Arena *arena, Bytes file) {
  Archive archive;
  Problem problem;
  State *state = archive_decode(arena, file, &archive, &problem);
  if (!state) {
    require_clear_refusal(&problem);
    return;
  }
  exercise(arena, state);
  look_back(arena, state, archive.journal);
  state_release(state);
}

static Bytes with_checksum(Arena *arena, Bytes input) {
  unsigned char *file = arena_alloc(arena, input.size + HASH_SIZE);
  if (input.size) memcpy(file, input.data, input.size);
  crypto_generichash(file + input.size, HASH_SIZE, file, input.size, NULL, 0);
  return (Bytes){file, input.size + HASH_SIZE};
}

static Bytes part(Arena *arena, const Value *forged, const char *name) {
  return get(forged, name) ? pack_encode(arena, get(forged, name)) : (Bytes){0};
}

static Bytes with_last_row(Arena *arena, const Value *forged) {
  Row *rows = sample()->rows, *row = &rows[SAMPLE_ROWS];
  *row = (Row){SAMPLE_ROWS,
               {ROLE_REFEREE, "desk"},
               .at_ms = row[-1].at_ms,
               .command = part(arena, forged, "command"),
               .dice = part(arena, forged, "dice"),
               .events = part(arena, forged, "events"),
               .revisions = part(arena, forged, "revisions"),
               .patch = part(arena, forged, "patch")};
  row_hash(row, row[-1].hash, row->hash);
  return archive_encode(arena, &(Archive){{"forged"}, .journal = {rows, SAMPLE_ROWS + 1}});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Arena *arena = arena_new();
  Bytes input = {data, size};
  const Value *forged = unpack(arena, input);
  import(arena, value_count(forged) ? with_last_row(arena, forged) : with_checksum(arena, input));
  arena_free(arena);
  return 0;
}
