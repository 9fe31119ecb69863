// A thread for each open way, which delivers what any server on the database has drawn up.
#include <stdlib.h>
#include <unistd.h>

#include "notices.h"

// The pause keeps under Discord's 50 requests a second.
enum { IDLE_MS = 250, PAUSE_MS = 25, TAKEN_MS = 3 * CARRY_MS };
// Waits double from the first to the longest, so the last attempt comes after about a day.
enum { FIRST_WAIT_MS = 1000, LONGEST_WAIT_MS = 3600 * 1000, DOUBLINGS = 12, ATTEMPTS = 36 };

struct Courier {
  const Outlets *outlets;
  Way way;
  Store *store;
  uv_thread_t thread;
  atomic_bool stopped, busy;
};

static void plan_retry(Receipt *receipt, int64_t attempts) {
  if (attempts >= ATTEMPTS) receipt->again = false;
  int64_t wait_ms = attempts > DOUBLINGS ? LONGEST_WAIT_MS : FIRST_WAIT_MS << (attempts - 1);
  if (receipt->again && receipt->wait_ms < wait_ms) receipt->wait_ms = wait_ms;
}

static Receipt deliver(Courier *courier, Arena *arena, Delivery *delivery) {
  const Outlets *outlets = courier->outlets;
  if (!value_count(delivery->notices)) return (Receipt){delivery->to.failure};
  if (!address_is_allowed(outlets, courier->way, delivery->to.address))
    return (Receipt){"gone", .why = "its address is no longer allowed"};
  const char *site = outlets->site ?: get_text(store_venue(courier->store, arena), "address");
  Letterhead head = {site, outlets->from, clock_read().wall_ms};
  const char *letter = courier->way == WAY_MAIL ? letter_mail(arena, delivery, head)
                                                : letter_post(arena, delivery, head);
  Receipt receipt = carry(outlets, &delivery->to, letter, &courier->stopped);
  plan_retry(&receipt, delivery->to.attempts);
  return receipt;
}

// What has gone out must be written down, or it would go again.
static void settle(Courier *courier, const Delivery *delivery, const Receipt *receipt) {
  for (;; usleep(IDLE_MS * 1000)) {
    store_ready(courier->store);
    store_settle_delivery(courier->store, delivery, receipt, clock_read().wall_ms);
    if (store_ok(courier->store, NULL) || courier->stopped) return;
  }
}

static bool deliver_next(Courier *courier) {
  Arena *arena = arena_new();
  Delivery delivery;
  int64_t wall_ms = clock_read().wall_ms;
  bool taken =
      store_ready(courier->store) && store_take_delivery(courier->store, arena, courier->way,
                                                         wall_ms, wall_ms + TAKEN_MS, &delivery);
  courier->busy = taken;
  if (taken && !courier->stopped) {
    Receipt receipt = deliver(courier, arena, &delivery);
    if (receipt.why[0] && (delivery.to.attempts == 1 || !receipt.again))
      log_error("a notice by %s for card %s %s: %s", way_names[courier->way], delivery.to.card,
                receipt.again ? "will be tried again" : "is given up", receipt.why);
    settle(courier, &delivery, &receipt);
  } else if (taken) {
    settle(courier, &delivery, &(Receipt){delivery.to.failure, .again = true});
  }
  courier->busy = false;
  arena_free(arena);
  return taken;
}

static void go_round(void *argument) {
  Courier *courier = argument;
  while (!courier->stopped) usleep((deliver_next(courier) ? PAUSE_MS : IDLE_MS) * 1000);
}

Courier *couriers_start(const Host *host) {
  Courier *couriers = must_alloc(WAYS * sizeof *couriers);
  for (Way way = 0; way < WAYS; way++) {
    if (!way_is_open(&host->outlets, way)) continue;
    couriers[way] = (Courier){&host->outlets, way, store_new(host->database)};
    if (uv_thread_create(&couriers[way].thread, go_round, &couriers[way])) abort();
  }
  return couriers;
}

// One that is out with a letter keeps its connection, to say what became of it.
void couriers_free(Courier *couriers) {
  for (Way way = 0; way < WAYS; way++) couriers[way].stopped = true;
  for (Courier *courier = couriers; courier < couriers + WAYS; courier++) {
    if (!courier->store) continue;
    if (!courier->busy) store_interrupt(courier->store);
    uv_thread_join(&courier->thread);
    store_free(courier->store);
  }
  free(couriers);
}
