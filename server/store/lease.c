// Keeping a writer's lease alive while it computes. A process that freezes still loses it in time.
#include <stdlib.h>
#include <uv.h>

#include "query.h"

enum { RENEW_MS = LEASE_MS / 3 };

struct Keeper {
  Store *store;
  uv_thread_t thread;
  uv_mutex_t mutex;
  uv_cond_t dismissal;
  bool dismissed;
};

bool store_holds_lock(const Store *store) {
  return store->lock_count > 0;
}

void store_keep_lease(Store *store) {
  if (monotonic_ms() - store->spoke_ms > RENEW_MS) store_ping(store);
}

static void keep(void *argument) {
  Keeper *keeper = argument;
  uv_mutex_lock(&keeper->mutex);
  while (!keeper->dismissed) {
    store_keep_lease(keeper->store);
    uv_cond_timedwait(&keeper->dismissal, &keeper->mutex, RENEW_MS / 4 * UINT64_C(1000000));
  }
  uv_mutex_unlock(&keeper->mutex);
}

Keeper *keeper_start(Store *store) {
  Keeper *keeper = must_alloc(sizeof *keeper);
  keeper->store = store;
  if (uv_mutex_init(&keeper->mutex) || uv_cond_init(&keeper->dismissal) ||
      uv_thread_create(&keeper->thread, keep, keeper))
    abort();
  return keeper;
}

void keeper_dismiss(Keeper *keeper) {
  if (!keeper) return;
  uv_mutex_lock(&keeper->mutex);
  keeper->dismissed = true;
  uv_cond_signal(&keeper->dismissal);
  uv_mutex_unlock(&keeper->mutex);
  uv_thread_join(&keeper->thread);
  uv_cond_destroy(&keeper->dismissal);
  uv_mutex_destroy(&keeper->mutex);
  free(keeper);
}
