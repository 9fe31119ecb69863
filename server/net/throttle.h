// Rates and counts for each client, in fixed memory. Clients are told apart by a keyed hash, so
// nobody can choose to share another's allowance.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/socket.h>

typedef struct {
  unsigned per_second, burst;
} Rate;

// A token bucket in one number: `*full_us` is the moment at which it will be full again.
bool rate_take(Rate rate, uint64_t *full_us, uint64_t now_ms);
void rate_refund(Rate rate, uint64_t *full_us);
// Makes the last token taken worth `cost_us` of the bucket's time, if that is more than its own.
void rate_charge(Rate rate, uint64_t *full_us, uint64_t cost_us);

typedef enum {
  QUEUE_NONE,
  QUEUE_BODIES,  // a large one, until it is decoded
  QUEUE_PRESENT, // views, previews and large descriptions, which need no database
  QUEUE_PAGES,   // of the log and of statements
  QUEUE_REPLAYS, // questions that go through the whole journal
  QUEUE_AIDS,
  QUEUES
} QueueName;

// The requests of one player's card, or of one address with no key.
typedef struct {
  uint64_t bucket;
  uint64_t hellos; // a bucket apart, so that a flood of requests keeps no screen from connecting
  size_t unread;   // bytes of answers on their way
  uint16_t waiting[QUEUES];
} Meter;

// What one address has used.
typedef struct {
  Meter keyless;
  uint64_t wrong_keys, short_keys, wrong_codes; // buckets
  unsigned connections, held_joins;
} Allowance;

enum { THROTTLE_SLOTS = 16384 };

typedef struct {
  unsigned char secret[16];
  Allowance addresses[THROTTLE_SLOTS];
  Meter players[THROTTLE_SLOTS];
  uint64_t wrong_keys[1024];
} Throttle;

// `throttle` starts zeroed.
void throttle_init(Throttle *throttle);
// An IPv6 network of 64 bits counts as one address.
Allowance *throttle_address(Throttle *throttle, const struct sockaddr *address);
// By card, since its short code gives as many keys as one likes.
Meter *throttle_player(Throttle *throttle, const char *card);
// False once an address has tried too many different wrong keys. A tablet that keeps sending its
// revoked key is not guessing.
bool throttle_wrong_key(Throttle *throttle, Allowance *allowance, const char *key, uint64_t now_ms);
// Loopback is never refused. `room` is how many more connections the process can hold.
bool throttle_admits(const Allowance *allowance, const struct sockaddr *address, long room);
