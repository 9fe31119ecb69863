#include "../../../server/net/throttle.h"

#include <arpa/inet.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "../../../server/net/bounds.h"

static struct sockaddr *address(struct sockaddr_in6 *storage, const char *text) {
  bool six = strchr(text, ':');
  *storage = (struct sockaddr_in6){six ? AF_INET6 : AF_INET};
  void *bytes = six ? (void *)&storage->sin6_addr : &((struct sockaddr_in *)storage)->sin_addr;
  assert_int_equal(inet_pton(storage->sin6_family, text, bytes), 1);
  return (struct sockaddr *)storage;
}

#define AT(text) address(&(struct sockaddr_in6){0}, text)

// Its secret stays zero, so that every run has the same slots.
static Throttle throttle;

static unsigned take_all(Rate rate, uint64_t *bucket, uint64_t now_ms) {
  unsigned taken = 0;
  while (rate_take(rate, bucket, now_ms)) taken++;
  return taken;
}

static void a_bucket_gives_its_burst_and_then_its_rate(void **state) {
  (void)state;
  Rate rate = {.per_second = 50, .burst = 300};
  uint64_t bucket = 0;
  assert_int_equal(take_all(rate, &bucket, 5), 300);
  assert_int_equal(take_all(rate, &bucket, 2005), 100);
  rate_refund(rate, &bucket);
  assert_int_equal(take_all(rate, &bucket, 2005), 1);
  assert_int_equal(take_all(rate, &bucket, 86400000), 300);
  rate_charge(rate, &bucket, 220000);
  assert_int_equal(take_all(rate, &bucket, 86401000), 40);
  rate_charge(rate, &bucket, UINT64_MAX / 2);
  assert_int_equal(take_all(rate, &bucket, 86403000), 51);
}

static void an_address_is_the_same_however_it_is_written(void **state) {
  (void)state;
  const Allowance *four = throttle_address(&throttle, AT("192.0.2.7"));
  assert_ptr_equal(four, throttle_address(&throttle, AT("::ffff:192.0.2.7")));
  assert_ptr_not_equal(four, throttle_address(&throttle, AT("::ffff:192.0.2.8")));
  const Allowance *six = throttle_address(&throttle, AT("2001:db8:0:1::1"));
  assert_ptr_equal(six, throttle_address(&throttle, AT("2001:db8:0:1:ffff::2")));
  assert_ptr_not_equal(six, throttle_address(&throttle, AT("2001:db8:0:2::1")));
}

static void connections_are_limited_but_for_loopback(void **state) {
  (void)state;
  Allowance nearly = {.connections = CONNECTIONS_PER_ADDRESS - 1};
  Allowance full = {.connections = CONNECTIONS_PER_ADDRESS};
  assert_true(throttle_admits(&nearly, AT("192.0.2.7"), 1));
  assert_false(throttle_admits(&nearly, AT("192.0.2.7"), 0));
  assert_false(throttle_admits(&full, AT("192.0.2.7"), 1));
  assert_false(throttle_admits(&full, AT("2001:db8::1"), 1));
  assert_true(throttle_admits(&full, AT("127.0.0.2"), 0));
  assert_true(throttle_admits(&full, AT("::ffff:127.0.0.1"), 0));
  assert_true(throttle_admits(&full, AT("::1"), -5));
}

static void only_different_wrong_keys_count_as_guesses(void **state) {
  (void)state;
  Allowance allowance = {0};
  for (int i = 0; i < 1000; i++) assert_true(throttle_wrong_key(&throttle, &allowance, "old", 0));
  char key[16];
  unsigned guesses = 0;
  do snprintf(key, sizeof key, "guess-%u", ++guesses);
  while (throttle_wrong_key(&throttle, &allowance, key, 0));
  assert_int_equal(guesses, WRONG_KEY_RATE.burst);
  assert_true(throttle_wrong_key(&throttle, &allowance, key, 1000));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_bucket_gives_its_burst_and_then_its_rate),
      cmocka_unit_test(an_address_is_the_same_however_it_is_written),
      cmocka_unit_test(connections_are_limited_but_for_loopback),
      cmocka_unit_test(only_different_wrong_keys_count_as_guesses),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
