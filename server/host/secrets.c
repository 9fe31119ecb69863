// Ids, keys, short codes and dice, all from libsodium.
#include <ctype.h>
#include <sodium.h>

#include "internal.h"

// 143 bits for a key, and 39 for a code, whose alphabet has no 0, O, 1, I or L.
enum { KEY_LENGTH = 24, CODE_LENGTH = 8 };
static const char key_alphabet[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
static const char code_alphabet[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
static const char id_alphabet[] = "23456789abcdefghjkmnpqrstuvwxyz";

static uint32_t draw(void *source, uint32_t bound) {
  (void)source;
  return randombytes_uniform(bound);
}

const Dice real_dice = {draw};

static const char *random_text(Arena *arena, const char *alphabet, size_t length) {
  char *text = arena_alloc(arena, length + 1);
  for (size_t i = 0; i < length; i++) text[i] = alphabet[randombytes_uniform(strlen(alphabet))];
  return text;
}

const char *new_id(Arena *arena, size_t size) {
  return random_text(arena, id_alphabet, size - 1);
}

const char *new_key(Arena *arena) {
  return random_text(arena, key_alphabet, KEY_LENGTH);
}

const char *new_code(Arena *arena) {
  return random_text(arena, code_alphabet, CODE_LENGTH);
}

Digest digest_of(const char *secret) {
  Digest digest;
  crypto_generichash(digest.bytes, HASH_SIZE, (const unsigned char *)secret, strlen(secret), NULL,
                     0);
  return digest;
}

bool digest_equal(const Digest *a, const Digest *b) {
  return sodium_memcmp(a->bytes, b->bytes, HASH_SIZE) == 0;
}

bool code_digest(const char *typed, Digest *digest) {
  char code[CODE_LENGTH + 1] = "";
  size_t length = 0;
  for (const char *c = typed; c && *c; c++) {
    if (*c == ' ' || *c == '-') continue;
    if (length == CODE_LENGTH) return false;
    code[length++] = (char)toupper((unsigned char)*c);
  }
  *digest = digest_of(code);
  return length == CODE_LENGTH;
}

const char *organiser_key_make(Arena *arena, Store *store, bool replace) {
  const char *key = new_key(arena);
  Digest digest = digest_of(key);
  return store_set_organiser(store, &digest, replace) ? key : NULL;
}

bool host_is_organiser(const Host *host, const char *key) {
  if (!key || !host->has_organiser) return false;
  Digest digest = digest_of(key);
  return digest_equal(&digest, &host->organiser);
}
