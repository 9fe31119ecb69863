// PostgreSQL. Everything here blocks, and a Store belongs to one thread at a time.
//
// Failure is sticky: after it, calls do nothing and find nothing until the next `store_ready`, so
// that a caller can make several and ask `store_ok` once. Campaigns go by their Listing's `number`.
#pragma once

#include "vega/archive.h"

typedef struct Store Store;

// ── The connection ──

// `database` is a libpq connection string. Nothing connects before `store_ready`.
Store *store_new(const char *database);
void store_free(Store *store);
// Forgets the last failure, and connects if need be.
bool store_ready(Store *store);
// If not, and `problem` is not NULL, it says why.
bool store_ok(const Store *store, Problem *problem);
// The last failure broke a connection, so what it was writing may or may not have been committed.
bool store_lost(const Store *store);
// Forgets a failure that was only rolled back, and left the connection its locks. Else false.
bool store_recover(Store *store);
// For any thread: how long PostgreSQL has kept this store waiting; and an end to all its waiting.
int64_t store_waiting_ms(const Store *store);
void store_interrupt(Store *store);

// Connects, waiting a little for a database that is starting, and brings the schema up to date.
// A database from a newer version is refused untouched.
bool store_prepare(Store *store, Problem *problem);
void store_ping(Store *store);
// Tries a write that needs fresh disk space, and takes it back.
void store_probe(Store *store);

// ── Campaigns ──

size_t store_list(Store *store, Arena *arena, Listing **listings);
bool store_listing(Store *store, Arena *arena, const char *id, Listing *listing, Problem *problem);
// Stores a new campaign whole, or refuses an id that is taken. `state` is its last.
bool store_add(Store *store, const Archive *archive, const State *state, Problem *problem);
void store_put_away(Store *store, int64_t campaign, bool away);
// All that the database holds of it but its number. It may be repeated.
void store_delete(Store *store, int64_t campaign);
bool store_deleted(Store *store, int64_t campaign);
bool store_archive(Store *store, Arena *arena, const char *id, Archive *archive, Problem *problem);
// The same, but a journal that `archive_decode` would not take back is refused.
bool store_export(Store *store, Arena *arena, const char *id, Archive *archive, Problem *problem);
// From the latest snapshot and the rows after it.
State *store_open(Store *store, int64_t campaign, Problem *problem);
void store_snapshot(Store *store, int64_t campaign, const State *state);
// -1 if there is none.
int64_t store_snapshot_seq(Store *store, int64_t campaign);
void store_heartbeat(Store *store, int64_t campaign, int64_t seq, int64_t wall_ms);

// ── The journal ──

// Rows `first` to `last`, as far as they exist.
Journal store_rows(Store *store, Arena *arena, int64_t campaign, int64_t first, int64_t last);
// False if there is no such row.
bool store_row_hash(Store *store, int64_t campaign, int64_t seq, unsigned char hash[HASH_SIZE]);
// The last row before that one which may bring a campaign file: the system's, at time 0. Or NULL.
const Row *store_founding_row(Store *store, Arena *arena, int64_t campaign, int64_t before);
// The row that has this idempotency key, or NULL.
const Row *store_row_keyed(Store *store, Arena *arena, int64_t campaign, const char *key);
// All the rows or none, in one statement. They are durable when it returns true.
bool store_append(Store *store, int64_t campaign, const Row *rows, size_t count);

// ── Keys ──

Keyring store_keyring(Store *store, Arena *arena, int64_t campaign);
// Begins a transaction, in which nobody else can change the campaign's cards.
void store_begin_cards(Store *store, int64_t campaign);
void store_commit(Store *store);
// These two belong in such a transaction. With `revoke_others`, the holder's earlier cards end.
void store_issue(Store *store, int64_t campaign, const Card *card, const Key *key,
                 bool revoke_others);
void store_revoke_holder(Store *store, int64_t campaign, Viewer holder);
void store_revoke(Store *store, int64_t campaign, const char *card);
// A card keeps its first key and the latest JOINED_KEYS others.
enum { JOINED_KEYS = 32 };
void store_join(Store *store, int64_t campaign, const Key *key);
bool store_organiser(Store *store, Digest *key);
// False if there is one already and `replace` is not set.
bool store_set_organiser(Store *store, const Digest *key, bool replace);

// ── The venue: a map of texts, of which an empty one is none ──

Value *store_venue(Store *store, Arena *arena);
void store_change_venue(Store *store, const Value *changes);

// ── Several servers ──

// A campaign's writer holds its lock on the connection that writes, and loses both together. A
// connection that holds one and falls silent for LEASE_MS is ended by PostgreSQL.
enum { LEASE_MS = 3000 };
typedef enum { LOCK_REFUSED, LOCK_TAKEN, LOCK_HELD } Lock;
Lock store_lock(Store *store, int64_t campaign);
bool store_holds_lock(const Store *store);
// To be called between short computations, however many.
void store_keep_lease(Store *store);
// Around a long one. The store is the keeper's until it is dismissed; NULL is dismissed harmlessly.
typedef struct Keeper Keeper;
Keeper *keeper_start(Store *store);
void keeper_dismiss(Keeper *keeper);

// Something has happened to a campaign; or, with campaign 0, to the list of them or their keys.
typedef struct {
  int64_t origin, campaign;
} Notice;
void store_notify(Store *store, Notice notice);
// Waits for notices, and returns how many came. The store serves for nothing else but `peers`.
size_t store_listen(Store *store, int timeout_ms, Notice *notices, size_t capacity);
// How many other stores are listening.
int64_t store_peers(Store *store);

// A command that a follower passes on, or the answer to it. `origin` names the follower.
typedef struct {
  int64_t origin, ticket;
  int64_t patience_ms;
  Bytes body;
} Parcel;
// The follower's side. What is there already is left as it is; answers are handed out once.
void store_pass(Store *store, int64_t campaign, const Parcel *requests, size_t count);
size_t store_answers(Store *store, Arena *arena, int64_t campaign, int64_t origin,
                     Parcel **answers);
// The writer's side. What it passed on itself, as a follower, is dropped.
size_t store_passed(Store *store, Arena *arena, int64_t campaign, int64_t origin, size_t limit,
                    Parcel **requests);
void store_answer(Store *store, int64_t campaign, const Parcel *answers, size_t count);

// ── A private cluster in a data folder ──

typedef struct Cluster Cluster;

typedef enum {
  CLUSTER_SERVE, // create it if need be, own it, and start it again whenever it dies
  CLUSTER_FILL,  // create it if need be, and share it with whatever else uses it
  CLUSTER_VISIT, // the same, for one that must exist
} ClusterUse;

// Takes over a cluster that was left running. One whose version of PostgreSQL has gone is set
// aside, and a new one is filled from the folder's exports.
Cluster *cluster_open(const char *folder, ClusterUse use, Problem *problem);
const char *cluster_database(const Cluster *cluster);
// Brings the exports up to date if `store_prepare` has accepted the cluster, and stops it unless
// another process still uses it.
void cluster_close(Cluster *cluster, bool prepared);

// The exports in the data folder `data`, while it is in use: one campaign's, as by `archive_keep`;
// and their index, which holds the venue and the hash of the organiser's key.
bool exports_keep(const char *data, Store *store, const Archive *archive, Stamp *stamp,
                  Problem *problem);
bool exports_intact(const char *data, const char *id, const Stamp *stamp);
bool exports_keep_index(const char *data, Store *store, Problem *problem);
// A campaign's export, with any that was set aside or left half written.
bool exports_remove(const char *data, const char *id, Problem *problem);
