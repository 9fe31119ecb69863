// The archive file: a line that names the format, the listing, the cards, the keys, the rows, and a
// BLAKE2b hash of all that. Numbers are 64 bits, little-endian. Bytes follow their 32-bit length.
#include "vega/archive.h"

#include <endian.h>
#include <sodium.h>

#include "vega/text.h"

static const char magic[] = "vega campaign\n";
enum { MAGIC_SIZE = sizeof magic - 1, SMALLEST_ITEM = HASH_SIZE };
// The year 10000: times up to here can be added and scaled without overflow.
#define MAX_NUMBER INT64_C(253402300800000)

// One description of the layout serves to measure, to write and to read.
typedef struct {
  enum { MEASURE, WRITE, READ } mode;
  Arena *arena;
  unsigned char *data;
  size_t at, size;
  bool damaged;
} Tape;

static bool has_room(Tape *tape, size_t size) {
  if (tape->mode == READ && size > tape->size - tape->at) tape->damaged = true;
  return !tape->damaged;
}

static void tape_raw(Tape *tape, void *data, size_t size) {
  if (!size || !has_room(tape, size)) return;
  if (tape->mode == WRITE) memcpy(tape->data + tape->at, data, size);
  if (tape->mode == READ) memcpy(data, tape->data + tape->at, size);
  tape->at += size;
}

static int64_t tape_number(Tape *tape, int64_t number, int64_t max) {
  uint64_t word = htole64((uint64_t)number);
  tape_raw(tape, &word, sizeof word);
  if (tape->mode != READ) return number;
  if (le64toh(word) > (uint64_t)max) tape->damaged = true;
  return tape->damaged ? 0 : (int64_t)le64toh(word);
}

static Bytes tape_bytes(Tape *tape, Bytes bytes) {
  uint32_t word = htole32((uint32_t)bytes.size);
  tape_raw(tape, &word, sizeof word);
  if (tape->mode != READ) {
    tape_raw(tape, (void *)bytes.data, bytes.size);
    return bytes;
  }
  size_t size = le32toh(word);
  if (!size || !has_room(tape, size)) return (Bytes){0};
  tape->at += size;
  return (Bytes){tape->data + tape->at - size, size};
}

// An empty text stands for NULL.
static const char *tape_text(Tape *tape, const char *text, size_t max_size) {
  Bytes bytes = tape_bytes(tape, (Bytes){(const unsigned char *)text, text ? strlen(text) : 0});
  if (tape->mode != READ || !bytes.size) return text;
  if (bytes.size > max_size || !text_valid((const char *)bytes.data, bytes.size))
    tape->damaged = true;
  return tape->damaged ? NULL : arena_slice(tape->arena, bytes.data, bytes.size);
}

static const char *tape_id(Tape *tape, const char *id, size_t size) {
  id = tape_text(tape, id, size - 1);
  if (!id || id[strspn(id, "0123456789abcdefghijklmnopqrstuvwxyz")]) tape->damaged = true;
  return id;
}

static Viewer tape_viewer(Tape *tape, Viewer viewer) {
  const char *role = tape_text(tape, role_name(viewer.role), ID_LENGTH);
  if (!role || !role_named(role, &viewer.role)) tape->damaged = true;
  viewer.id = tape_text(tape, viewer.id, NAME_SIZE - 1);
  return viewer;
}

static void tape_card(Tape *tape, void *item) {
  Card *card = item;
  card->id = tape_id(tape, card->id, CARD_ID_SIZE);
  card->holder = tape_viewer(tape, card->holder);
  card->issued_wall_ms = tape_number(tape, card->issued_wall_ms, MAX_NUMBER);
  card->revoked = tape_number(tape, card->revoked, 1);
  tape_raw(tape, card->code.bytes, HASH_SIZE);
  Role role = card->holder.role;
  if (!card->holder.id || (role != ROLE_PLAYER && role != ROLE_REFEREE)) tape->damaged = true;
}

static void tape_key(Tape *tape, void *item) {
  Key *key = item;
  key->card = tape_id(tape, key->card, CARD_ID_SIZE);
  tape_raw(tape, key->digest.bytes, HASH_SIZE);
}

static void tape_row(Tape *tape, void *item) {
  Row *row = item;
  row->seq = tape_number(tape, row->seq, MAX_NUMBER);
  row->at_ms = tape_number(tape, row->at_ms, MAX_CAMPAIGN_MS);
  row->wall_ms = tape_number(tape, row->wall_ms, MAX_NUMBER);
  row->by = tape_viewer(tape, row->by);
  row->idempotency_key = tape_text(tape, row->idempotency_key, IDEMPOTENCY_KEY_LENGTH);
  Bytes *parts[] = {&row->command, &row->dice, &row->events, &row->revisions, &row->patch};
  for (size_t i = 0; i < COUNT_OF(parts); i++) *parts[i] = tape_bytes(tape, *parts[i]);
  tape_raw(tape, row->hash, HASH_SIZE);
}

static void *tape_list(Tape *tape, void *items, size_t *count, size_t item_size,
                       void (*tape_item)(Tape *, void *)) {
  *count = tape_number(tape, (int64_t)*count, (int64_t)(tape->size / SMALLEST_ITEM));
  if (tape->mode == READ) items = arena_array(tape->arena, *count, item_size);
  for (size_t i = 0; i < *count && !tape->damaged; i++)
    tape_item(tape, (char *)items + i * item_size);
  return items;
}

static void tape_listing(Tape *tape, Listing *listing) {
  listing->id = tape_id(tape, listing->id, CAMPAIGN_ID_SIZE);
  listing->bots = tape_number(tape, listing->bots, 1);
  listing->created_wall_ms = tape_number(tape, listing->created_wall_ms, MAX_NUMBER);
  listing->seen_wall_ms = tape_number(tape, listing->seen_wall_ms, MAX_NUMBER);
  listing->seen_seq = tape_number(tape, listing->seen_seq, MAX_NUMBER);
}

static void tape_keyring(Tape *tape, void *item) {
  Keyring *ring = item;
  ring->cards = tape_list(tape, ring->cards, &ring->card_count, sizeof(Card), tape_card);
  ring->keys = tape_list(tape, ring->keys, &ring->key_count, sizeof(Key), tape_key);
}

static void tape_contents(Tape *tape, Archive *archive) {
  tape_keyring(tape, &archive->keyring);
  Journal *journal = &archive->journal;
  journal->rows = tape_list(tape, (void *)journal->rows, &journal->count, sizeof(Row), tape_row);
}

static void record_head(Tape *tape, void *listing) {
  tape_raw(tape, (void *)magic, MAGIC_SIZE);
  tape_number(tape, JOURNAL_FORMAT, MAX_NUMBER);
  tape_listing(tape, listing);
}

static void record_file(Tape *tape, void *item) {
  Archive *archive = item;
  record_head(tape, &archive->listing);
  tape_contents(tape, archive);
  unsigned char hash[HASH_SIZE] = {0};
  if (tape->mode == WRITE) crypto_generichash(hash, HASH_SIZE, tape->data, tape->at, NULL, 0);
  tape_raw(tape, hash, HASH_SIZE);
}

static Bytes record(Arena *arena, void (*tape_item)(Tape *, void *), void *item) {
  Tape measure = {.mode = MEASURE};
  tape_item(&measure, item);
  Tape tape = {.mode = WRITE, .data = arena_alloc(arena, measure.at)};
  tape_item(&tape, item);
  return (Bytes){tape.data, tape.at};
}

Bytes archive_encode(Arena *arena, const Archive *archive) {
  Archive copy = *archive;
  return record(arena, record_file, &copy);
}

Bytes archive_head(Arena *arena, const Listing *listing) {
  Listing copy = *listing;
  return record(arena, record_head, &copy);
}

Bytes archive_keyring(Arena *arena, const Keyring *keyring) {
  Keyring copy = *keyring;
  return record(arena, tape_keyring, &copy);
}

Bytes archive_row(Arena *arena, const Row *row) {
  Row copy = *row;
  return record(arena, tape_row, &copy);
}

static bool is_whole(Bytes file) {
  if (file.size < MAGIC_SIZE + HASH_SIZE) return false;
  unsigned char hash[HASH_SIZE];
  crypto_generichash(hash, HASH_SIZE, file.data, file.size - HASH_SIZE, NULL, 0);
  return memcmp(hash, file.data + file.size - HASH_SIZE, HASH_SIZE) == 0;
}

static bool play_back(Arena *arena, Bytes file, Archive *archive, Problem *problem) {
  if (file.size < MAGIC_SIZE || memcmp(file.data, magic, MAGIC_SIZE) != 0)
    return problem_set(problem, PROBLEM_INVALID, "This is not a campaign exported by vega.");
  if (!is_whole(file))
    return problem_set(problem, PROBLEM_INVALID,
                       "The file is truncated or altered: it does not match its checksum.");
  Tape tape = {READ, arena, (unsigned char *)file.data, MAGIC_SIZE, file.size - HASH_SIZE};
  if (tape_number(&tape, 0, MAX_NUMBER) > JOURNAL_FORMAT)
    return problem_set(problem, PROBLEM_INVALID, "The file was written by a newer vega.");
  *archive = (Archive){0};
  tape_listing(&tape, &archive->listing);
  tape_contents(&tape, archive);
  if (tape.damaged || tape.at != tape.size || !archive->journal.count)
    return problem_set(problem, PROBLEM_INVALID, "The file is malformed at byte %zu.", tape.at);
  return true;
}

size_t archive_sound_rows(const Archive *archive) {
  const Row *rows = archive->journal.rows;
  for (size_t i = 0; i < archive->journal.count; i++) {
    unsigned char hash[HASH_SIZE];
    row_hash(&rows[i], i ? rows[i - 1].hash : NULL, hash);
    if (memcmp(hash, rows[i].hash, HASH_SIZE) != 0) return i;
  }
  return archive->journal.count;
}

State *archive_decode(Arena *arena, Bytes file, Archive *archive, Problem *problem) {
  if (!play_back(arena, file, archive, problem)) return NULL;
  size_t sound = archive_sound_rows(archive);
  if (sound < archive->journal.count) {
    problem_set(problem, PROBLEM_INVALID, "The file is altered: row %zu does not match its hash.",
                sound);
    return NULL;
  }
  Problem cause = {0};
  State *state = state_open((Bytes){0}, archive->journal.rows, archive->journal.count, &cause);
  if (state && state_check(state, &cause)) return state;
  state_release(state);
  problem_set(problem, PROBLEM_INVALID, "The file cannot be opened. %s", cause.detail);
  return NULL;
}
