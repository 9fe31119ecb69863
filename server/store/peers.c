// What several servers on one database need: locks, notices, and commands passed on.
#include <poll.h>
#include <stdlib.h>

#include "query.h"

// Listeners share this lock, so that they can be counted.
#define PRESENCE "2147483647"

Lock store_lock(Store *store, int64_t campaign) {
  for (size_t i = 0; i < store->lock_count; i++)
    if (store->locks[i] == campaign) return LOCK_HELD;
  if (!QUERY(store, "select 1 where pg_try_advisory_lock(" LOCK_CLASS ", $1::bigint::integer)",
             as_int(campaign)))
    return LOCK_REFUSED;
  store->locks = reallocarray(store->locks, store->lock_count + 1, sizeof *store->locks);
  if (!store->locks) abort();
  store->locks[store->lock_count++] = campaign;
  QUERY(store, "select set_config('idle_session_timeout', $1::bigint::text, false)",
        as_int(LEASE_MS));
  return LOCK_TAKEN;
}

void store_notify(Store *store, Notice notice) {
  QUERY(store, "select pg_notify('vega', $1::bigint || ' ' || $2::bigint)", as_int(notice.origin),
        as_int(notice.campaign));
}

static size_t take_notices(Store *store, Notice *notices, size_t capacity) {
  size_t count = 0;
  for (PGnotify *note; count < capacity && (note = PQnotifies(store->connection)); count++) {
    char *rest;
    notices[count].origin = strtoll(note->extra, &rest, 10);
    notices[count].campaign = strtoll(rest, NULL, 10);
    PQfreemem(note);
  }
  return count;
}

size_t store_listen(Store *store, int timeout_ms, Notice *notices, size_t capacity) {
  if (!store->listening)
    script(store, "listen vega; select pg_advisory_lock_shared(" LOCK_CLASS ", " PRESENCE ");"
                  "notify vega, '0 0'");
  if (store->failed) return 0;
  store->listening = true;
  size_t count = take_notices(store, notices, capacity);
  struct pollfd watched = {.fd = PQsocket(store->connection), .events = POLLIN};
  if (count || poll(&watched, 1, timeout_ms) <= 0) return count;
  if (PQconsumeInput(store->connection)) return take_notices(store, notices, capacity);
  hang_up(store, NULL);
  return 0;
}

int64_t store_peers(Store *store) {
  return (int64_t)query(store,
                        "select 1 from pg_locks join pg_database on database = pg_database.oid"
                        " where locktype = 'advisory' and datname = current_database()"
                        " and classid = " LOCK_CLASS " and objid = " PRESENCE
                        " and pid <> pg_backend_pid()",
                        NULL, 0);
}

#define PARCELS                                                                                    \
  "unnest($2::bigint[], $3::bigint[], $4::bigint[], $5::bytea[])"                                  \
  " as parcel (origin, ticket, patience_ms, body)"

static size_t send_parcels(Store *store, const char *sql, int64_t campaign, const Parcel *parcels,
                           size_t count) {
  if (!count) return 0;
  Arena *arena = arena_new();
  Column origins = column_new(arena, OF_BIGINT, count);
  Column tickets = column_new(arena, OF_BIGINT, count);
  Column patiences = column_new(arena, OF_BIGINT, count);
  Column bodies = column_new(arena, OF_BYTEA, count);
  for (const Parcel *parcel = parcels; parcel < parcels + count; parcel++) {
    column_add(&origins, as_int(parcel->origin));
    column_add(&tickets, as_int(parcel->ticket));
    column_add(&patiences, as_int(parcel->patience_ms));
    column_add(&bodies, as_bytes(parcel->body));
  }
  size_t changed = QUERY(store, sql, as_int(campaign), as_array(&origins), as_array(&tickets),
                         as_array(&patiences), as_array(&bodies));
  arena_free(arena);
  return changed;
}

static size_t take_parcels(const Store *store, Arena *arena, size_t count, Parcel **parcels) {
  *parcels = arena_array(arena, count, sizeof **parcels);
  for (size_t i = 0; i < count; i++)
    (*parcels)[i] = (Parcel){.origin = cell_int(store, i, 0),
                             .ticket = cell_int(store, i, 1),
                             .body = cell_bytes(store, arena, i, 2)};
  return count;
}

void store_pass(Store *store, int64_t campaign, const Parcel *requests, size_t count) {
  static const char sql[] = "insert into relay select $1::bigint, origin, ticket,"
                            " now() + patience_ms * interval '1 ms', body from " PARCELS
                            " on conflict do nothing returning true";
  if (send_parcels(store, sql, campaign, requests, count))
    store_notify(store, (Notice){requests->origin, campaign});
}

size_t store_answers(Store *store, Arena *arena, int64_t campaign, int64_t origin,
                     Parcel **answers) {
  size_t count = QUERY(store,
                       "delete from relay where campaign = $1 and origin = $2"
                       " and answer is not null returning origin, ticket, answer",
                       as_int(campaign), as_int(origin));
  return take_parcels(store, arena, count, answers);
}

size_t store_passed(Store *store, Arena *arena, int64_t campaign, int64_t origin, size_t limit,
                    Parcel **requests) {
  size_t count = QUERY(store,
                       "with dropped as (delete from relay where campaign = $1"
                       "  and (origin = $2 or expires < now()))"
                       " select origin, ticket, request from relay where campaign = $1"
                       " and origin <> $2 and expires >= now() and answer is null"
                       " order by origin, ticket limit $3",
                       as_int(campaign), as_int(origin), as_int((int64_t)limit));
  return take_parcels(store, arena, count, requests);
}

void store_answer(Store *store, int64_t campaign, const Parcel *answers, size_t count) {
  static const char sql[] = "update relay set answer = body from " PARCELS " where campaign = $1"
                            " and relay.origin = parcel.origin and relay.ticket = parcel.ticket";
  send_parcels(store, sql, campaign, answers, count);
}
