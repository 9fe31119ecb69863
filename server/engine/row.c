// The hash that chains a journal's rows.
#include <endian.h>
#include <sodium.h>

#include "state.h"

static void hash_number(crypto_generichash_state *hash, uint64_t number) {
  number = htobe64(number);
  crypto_generichash_update(hash, (const unsigned char *)&number, sizeof number);
}

// Each part follows its size, so that no byte can move from one part to the next unnoticed.
static void hash_bytes(crypto_generichash_state *hash, Bytes bytes) {
  hash_number(hash, bytes.size);
  if (bytes.size) crypto_generichash_update(hash, bytes.data, bytes.size);
}

static void hash_text(crypto_generichash_state *hash, const char *text) {
  hash_bytes(hash, (Bytes){(const unsigned char *)text, text ? strlen(text) : 0});
}

void row_hash(const Row *row, const unsigned char *previous, unsigned char hash[HASH_SIZE]) {
  crypto_generichash_state blake;
  crypto_generichash_init(&blake, NULL, 0, HASH_SIZE);
  hash_bytes(&blake, (Bytes){previous, previous ? HASH_SIZE : 0});
  hash_number(&blake, row->seq);
  hash_text(&blake, role_name(row->by.role));
  hash_text(&blake, row->by.id);
  hash_text(&blake, row->idempotency_key);
  hash_number(&blake, row->at_ms);
  hash_number(&blake, row->wall_ms);
  const Bytes parts[] = {row->command, row->dice, row->events, row->revisions, row->patch};
  for (size_t i = 0; i < COUNT_OF(parts); i++) hash_bytes(&blake, parts[i]);
  crypto_generichash_final(&blake, hash, HASH_SIZE);
}

Row row_copy(Arena *arena, const Row *row) {
  Row copy = *row;
  copy.by.id = arena_text(arena, row->by.id);
  copy.idempotency_key = NULL;
  Bytes *parts[] = {&copy.command, &copy.dice, &copy.events, &copy.revisions, &copy.patch};
  for (size_t i = 0; i < COUNT_OF(parts); i++) *parts[i] = bytes_copy(arena, *parts[i]);
  return copy;
}

Bytes pack_unless_empty(Arena *arena, const Value *value) {
  return value_count(value) ? pack_encode(arena, value) : (Bytes){0};
}

static const char *const role_names[] = {"public", "player", "referee", "system", NULL};

const char *role_name(Role role) {
  return role_names[role];
}

bool role_named(const char *name, Role *role) {
  int index = text_index(role_names, name);
  if (index >= 0) *role = index;
  return index >= 0;
}
