// A whole campaign as plain data, and as one file: what is exported, backed up and imported.
#pragma once

#include "vega/engine.h"

enum { CAMPAIGN_ID_SIZE = 9, CARD_ID_SIZE = 13, IDEMPOTENCY_KEY_LENGTH = 200 };
// Over HTTP, and from disk. No backup should be too large for the command line to restore.
enum { ARCHIVE_MAX_SIZE = 256 << 20, ARCHIVE_MAX_FILE_SIZE = 2000 << 20 };

// The hash of a key or of a short code.
typedef struct {
  unsigned char bytes[HASH_SIZE];
} Digest;

typedef struct {
  const char *id;
  Viewer holder;
  int64_t issued_wall_ms;
  bool revoked;
  Digest code;
} Card;

typedef struct {
  const char *card;
  Digest digest;
} Key;

// Both lists are in the order of issue.
typedef struct {
  Card *cards;
  Key *keys;
  size_t card_count, key_count;
} Keyring;

// What is known of a campaign besides its journal.
typedef struct {
  const char *id;
  bool bots;
  int64_t created_wall_ms;
  int64_t seen_wall_ms, seen_seq; // the writer's last heartbeat

  // The database's own, and not in the file.
  int64_t number, keys_version;
  bool put_away;
} Listing;

typedef struct {
  Listing listing;
  Keyring keyring;
  Journal journal;
} Archive;

Bytes archive_encode(Arena *arena, const Archive *archive);
// Its parts. The file is the head, the keyring, the count of rows, the rows, and the hash of all
// that.
Bytes archive_head(Arena *arena, const Listing *listing);
Bytes archive_keyring(Arena *arena, const Keyring *keyring);
Bytes archive_row(Arena *arena, const Row *row);
// Refuses a truncated or altered file whole. The rows point into `file`. Returns the campaign's
// last state, or NULL and a Problem.
State *archive_decode(Arena *arena, Bytes file, Archive *archive, Problem *problem);
// How many of its first rows match their hashes.
size_t archive_sound_rows(const Archive *archive);
// Empty if it cannot be read whole.
Bytes archive_read(Arena *arena, const char *path);
// Replaces the file at once or not at all, durably, for its owner's eyes alone.
bool archive_write(const char *path, Bytes file, Problem *problem);

// Tells a file from any that has taken its place, on the same disk or on another. Zeros are none.
typedef struct {
  uint64_t device, inode;
  int64_t size, changed_ns;
} Stamp;

// Writes FOLDER/ID.vega, and stamps it. Unless the file there has that stamp already, as the
// caller's own last, one that is not an earlier copy of the journal is set aside first.
bool archive_keep(const char *folder, const Archive *archive, Stamp *stamp, Problem *problem);
// Whether that file is still there.
bool archive_intact(const char *folder, const char *id, const Stamp *stamp);
