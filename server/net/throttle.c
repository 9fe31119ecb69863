#include "throttle.h"

#include <netinet/in.h>
#include <sodium.h>
#include <string.h>

#include "bounds.h"
#include "vega/arena.h"

static uint64_t interval_us(Rate rate) {
  return 1000000 / rate.per_second;
}

bool rate_take(Rate rate, uint64_t *full_us, uint64_t now_ms) {
  uint64_t now_us = now_ms * 1000;
  if (*full_us > now_us + (rate.burst - 1) * interval_us(rate)) return false;
  *full_us = (*full_us > now_us ? *full_us : now_us) + interval_us(rate);
  return true;
}

void rate_refund(Rate rate, uint64_t *full_us) {
  *full_us -= interval_us(rate);
}

void rate_charge(Rate rate, uint64_t *full_us, uint64_t cost_us) {
  // The process may have been suspended half-way, which is no fault of the sender's.
  if (cost_us > 1000000) cost_us = 1000000;
  if (cost_us > interval_us(rate)) *full_us += cost_us - interval_us(rate);
}

void throttle_init(Throttle *throttle) {
  randombytes_buf(throttle->secret, sizeof throttle->secret);
}

static uint64_t hash(const Throttle *throttle, const void *data, size_t size) {
  uint64_t digest;
  crypto_shorthash((unsigned char *)&digest, data, size, throttle->secret);
  return digest;
}

// The four bytes of an IPv4 address, in either family, or the sixteen of an IPv6 one.
static Bytes address_bytes(const struct sockaddr *address) {
  if (address->sa_family == AF_INET)
    return (Bytes){(const void *)&((const struct sockaddr_in *)address)->sin_addr, 4};
  const struct in6_addr *six = &((const struct sockaddr_in6 *)address)->sin6_addr;
  return IN6_IS_ADDR_V4MAPPED(six) ? (Bytes){six->s6_addr + 12, 4} : (Bytes){six->s6_addr, 16};
}

static bool address_is_loopback(const struct sockaddr *address) {
  Bytes bytes = address_bytes(address);
  return bytes.size == 4 ? bytes.data[0] == 127 : memcmp(bytes.data, &in6addr_loopback, 16) == 0;
}

Allowance *throttle_address(Throttle *throttle, const struct sockaddr *address) {
  Bytes bytes = address_bytes(address);
  return &throttle->addresses[hash(throttle, bytes.data, bytes.size == 4 ? 4 : 8) % THROTTLE_SLOTS];
}

Meter *throttle_player(Throttle *throttle, const char *card) {
  return &throttle->players[hash(throttle, card, strlen(card)) % THROTTLE_SLOTS];
}

bool throttle_wrong_key(Throttle *throttle, Allowance *allowance, const char *key,
                        uint64_t now_ms) {
  uint64_t digest = hash(throttle, key, strlen(key));
  uint64_t *seen = &throttle->wrong_keys[digest % COUNT_OF(throttle->wrong_keys)];
  if (*seen == digest) return true;
  if (!rate_take(WRONG_KEY_RATE, &allowance->wrong_keys, now_ms)) return false;
  *seen = digest;
  return true;
}

bool throttle_admits(const Allowance *allowance, const struct sockaddr *address, long room) {
  return address_is_loopback(address) ||
         (room > 0 && allowance->connections < CONNECTIONS_PER_ADDRESS);
}
