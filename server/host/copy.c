// An export in parts, for a desk that keeps its own copy and asks only for what that lacks.
#include <sodium.h>

#include "internal.h"

// An answer ends with the row that takes it past this size, so that poor wifi can carry it.
enum { ROWS_AT_ONCE = 500, SIZE_AT_ONCE = 128 << 10 };

const Field copy_fields[] = {
    {"rows", FIELD_INT, "How many rows the caller has.", .optional = true, .max = INT32_MAX},
    {"rows_hash", FIELD_TEXT, "As answered with the last of them.", .optional = true,
     .max = 2 * HASH_SIZE},
    {"keyring_hash", FIELD_TEXT, "As answered with the keyring that it has.", .optional = true,
     .max = 2 * HASH_SIZE},
    {0}};

typedef struct {
  Job job;
  const Value *held;
} Asking;

static const char *hex_of(Arena *arena, const unsigned char *hash) {
  return sodium_bin2hex(arena_alloc(arena, 2 * HASH_SIZE + 1), 2 * HASH_SIZE + 1, hash, HASH_SIZE);
}

// The hash of the caller's last row; NULL if it has none, or if its journal is not this one's
// start.
static const unsigned char *common_hash(Job *job, Store *store, const Value *held) {
  int64_t last = get_int(held, "rows", 0) - 1;
  unsigned char *hash = arena_alloc(job->arena, HASH_SIZE);
  bool same = store_row_hash(store, job->campaign->listing.number, last, hash) &&
              text_is(hex_of(job->arena, hash), get_text(held, "rows_hash"));
  return same ? hash : NULL;
}

// A damaged database must not spoil the copy that would repair it.
static bool put_rows(Job *job, Store *store, const Value *held) {
  const unsigned char *previous = common_hash(job, store, held);
  int64_t from = previous ? get_int(held, "rows", 0) : 0, next = from;
  Journal tail =
      store_rows(store, job->arena, job->campaign->listing.number, from, from + ROWS_AT_ONCE - 1);
  if (!store_ok(store, &job->problem)) return false;
  Value *rows = put_list(job->answer, "rows");
  size_t size = 0;
  for (const Row *row = tail.rows; row < tail.rows + tail.count && size < SIZE_AT_ONCE; row++) {
    unsigned char hash[HASH_SIZE];
    row_hash(row, previous, hash);
    if (memcmp(hash, row->hash, HASH_SIZE) != 0) break;
    Bytes bytes = archive_row(job->arena, row);
    push_text(rows, text_base64(job->arena, bytes));
    size += bytes.size;
    previous = row->hash;
    next++;
  }
  bool more = next <= state_seq(job->state);
  if (!previous || (more && next == from))
    return problem_set(&job->problem, PROBLEM_UNAVAILABLE,
                       "The journal is damaged at row %lld: run `vega verify`.", (long long)next);
  put_int(job->answer, "from", from);
  put_text(job->answer, "rows_hash", hex_of(job->arena, previous));
  put_flag(job->answer, "more", more);
  return true;
}

static void put_keyring(Job *job, Store *store, const Value *held) {
  Keyring ring = store_keyring(store, job->arena, job->campaign->listing.number);
  const char *text = text_base64(job->arena, archive_keyring(job->arena, &ring));
  Digest digest = digest_of(text);
  const char *hash = hex_of(job->arena, digest.bytes);
  put_text(job->answer, "keyring_hash", hash);
  if (!text_is(hash, get_text(held, "keyring_hash"))) put_text(job->answer, "keyring", text);
}

// In the order of `store_archive`: the heartbeat must not be of a row that the copy lacks.
static bool run_copy(Job *job, Store *store) {
  const Value *held = ((Asking *)job)->held;
  Listing listing;
  if (!store_listing(store, job->arena, job->campaign->listing.id, &listing, &job->problem))
    return false;
  job->answer = value_map(job->arena);
  put_text(job->answer, "head", text_base64(job->arena, archive_head(job->arena, &listing)));
  if (!put_rows(job, store, held)) return false;
  put_keyring(job, store, held);
  return store_ok(store, &job->problem);
}

// It is short work, which must not wait behind a long export or a correction's preview.
void campaign_copy(Campaign *campaign, const Value *held, Reply reply) {
  Asking *asking = job_for(campaign, sizeof *asking, run_copy);
  asking->held = value_copy(asking->job.arena, held);
  job_request(&asking->job, LANE_SURVEY, reply, WRITE_PATIENCE_MS);
}
