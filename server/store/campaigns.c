// Campaigns as wholes: listing, adding, opening and archiving them.
#include "query.h"
#include "vega/text.h"

enum { ROWS_PER_INSERT = 1000 };

size_t store_list(Store *store, Arena *arena, Listing **listings) {
  size_t count = query(store,
                       "select id, bots, created_wall_ms, seen_wall_ms, seen_seq, number,"
                       " keys_version, put_away from campaigns order by number",
                       NULL, 0);
  *listings = arena_array(arena, count, sizeof **listings);
  for (size_t i = 0; i < count; i++)
    (*listings)[i] = (Listing){
        .id = cell_text(store, arena, i, 0),
        .bots = cell_bool(store, i, 1),
        .created_wall_ms = cell_int(store, i, 2),
        .seen_wall_ms = cell_int(store, i, 3),
        .seen_seq = cell_int(store, i, 4),
        .number = cell_int(store, i, 5),
        .keys_version = cell_int(store, i, 6),
        .put_away = cell_bool(store, i, 7),
    };
  return count;
}

static void insert_contents(Store *store, int64_t campaign, const Archive *archive) {
  for (size_t done = 0; done < archive->journal.count; done += ROWS_PER_INSERT) {
    size_t left = archive->journal.count - done;
    store_append(store, campaign, archive->journal.rows + done,
                 left < ROWS_PER_INSERT ? left : ROWS_PER_INSERT);
  }
  insert_keyring(store, campaign, &archive->keyring);
}

bool store_add(Store *store, const Archive *archive, const State *state, Problem *problem) {
  const Listing *listing = &archive->listing;
  // A large import has work to do between its statements.
  script(store, "begin; set local idle_in_transaction_session_timeout = '60s'");
  bool added = QUERY(store,
                     "insert into campaigns (id, bots, created_wall_ms, seen_wall_ms, seen_seq)"
                     " values ($1, $2::bigint <> 0, $3, $4, $5)"
                     " on conflict do nothing returning number",
                     as_text(listing->id), as_int(listing->bots), as_int(listing->created_wall_ms),
                     as_int(listing->seen_wall_ms), as_int(listing->seen_seq));
  if (added) {
    int64_t campaign = cell_int(store, 0, 0);
    insert_contents(store, campaign, archive);
    store_snapshot(store, campaign, state);
    store_notify(store, (Notice){0});
  }
  script(store, "commit");
  if (store->violated)
    return problem_set(problem, PROBLEM_INVALID, "The file contradicts itself: %s.", store->error);
  if (added || store->failed) return store_ok(store, problem);
  return problem_set(problem, PROBLEM_ALREADY_HERE,
                     "Campaign %s is already here, and a journal is never replaced. Import the "
                     "file on a server with another data folder.",
                     listing->id);
}

void store_put_away(Store *store, int64_t campaign, bool away) {
  QUERY(store, "update campaigns set put_away = $2::bigint <> 0 where number = $1",
        as_int(campaign), as_int(away));
  store_notify(store, (Notice){0});
}

// The row's lock keeps cards and snapshots from being added meanwhile.
void store_delete(Store *store, int64_t campaign) {
  static const char *const statements[] = {
      "select from campaigns where number = $1 for update",
      "insert into deleted values ($1) on conflict do nothing",
      "delete from drafts where id = (select id from campaigns where number = $1)",
      "delete from journal where campaign = $1",
      "delete from relay where campaign = $1",
      "delete from snapshots where campaign = $1",
      "delete from keys where campaign = $1",
      "delete from cards where campaign = $1",
      "delete from campaigns where number = $1",
  };
  script(store, "begin");
  for (size_t i = 0; i < COUNT_OF(statements); i++) QUERY(store, statements[i], as_int(campaign));
  store_notify(store, (Notice){0});
  script(store, "commit");
}

bool store_deleted(Store *store, int64_t campaign) {
  return QUERY(store, "select 1 from deleted where campaign = $1", as_int(campaign));
}

bool store_listing(Store *store, Arena *arena, const char *id, Listing *listing, Problem *problem) {
  Listing *listings;
  size_t count = store_list(store, arena, &listings);
  for (size_t i = 0; i < count; i++) {
    if (!text_is(listings[i].id, id)) continue;
    *listing = listings[i];
    return true;
  }
  if (store_ok(store, problem))
    problem_set(problem, PROBLEM_NOT_FOUND, "There is no campaign %s.", id);
  return false;
}

bool store_archive(Store *store, Arena *arena, const char *id, Archive *archive, Problem *problem) {
  if (!store_listing(store, arena, id, &archive->listing, problem)) return false;
  archive->journal = store_rows(store, arena, archive->listing.number, 0, INT64_MAX);
  archive->keyring = store_keyring(store, arena, archive->listing.number);
  return store_ok(store, problem);
}

bool store_export(Store *store, Arena *arena, const char *id, Archive *archive, Problem *problem) {
  if (!store_archive(store, arena, id, archive, problem)) return false;
  size_t sound = archive_sound_rows(archive);
  if (sound && sound == archive->journal.count) return true;
  return problem_set(problem, PROBLEM_UNAVAILABLE,
                     "The journal is damaged at row %zu: run `vega verify`.", sound);
}

static State *open_after(Store *store, Arena *arena, int64_t campaign, Bytes snapshot, int64_t seq,
                         Problem *problem) {
  Journal tail = store_rows(store, arena, campaign, seq + 1, INT64_MAX);
  return store_ok(store, problem) ? state_open(snapshot, tail.rows, tail.count, problem) : NULL;
}

State *store_open(Store *store, int64_t campaign, Problem *problem) {
  Arena *arena = arena_new();
  State *state = NULL;
  if (QUERY(store, "select seq, state from snapshots where campaign = $1 and format = $2",
            as_int(campaign), as_int(STATE_FORMAT)))
    state = open_after(store, arena, campaign, cell_bytes(store, arena, 0, 1),
                       cell_int(store, 0, 0), problem);
  if (!state) state = open_after(store, arena, campaign, (Bytes){0}, -1, problem);
  arena_free(arena);
  return state;
}

int64_t store_snapshot_seq(Store *store, int64_t campaign) {
  bool found = QUERY(store, "select seq from snapshots where campaign = $1", as_int(campaign));
  return found ? cell_int(store, 0, 0) : -1;
}

void store_snapshot(Store *store, int64_t campaign, const State *state) {
  Arena *arena = arena_new();
  QUERY(store,
        "insert into snapshots values ($1, $2, $3, $4) on conflict (campaign) do update"
        " set seq = $2, format = $3, state = $4 where snapshots.seq <= $2",
        as_int(campaign), as_int(state_seq(state)), as_int(STATE_FORMAT),
        as_bytes(state_snapshot(arena, state)));
  arena_free(arena);
}

// It waits neither for the disk nor for a change of keys: a missed beat costs a second's precision.
void store_heartbeat(Store *store, int64_t campaign, int64_t seq, int64_t wall_ms) {
  QUERY(store,
        "update campaigns set seen_seq = $2, seen_wall_ms = $3 where number ="
        " (select number from campaigns where number = $1 for no key update skip locked)"
        " returning set_config('synchronous_commit', 'off', true)",
        as_int(campaign), as_int(seq), as_int(wall_ms));
}
