// A correction or a backup may hold a whole journal for a moment. Left to itself, glibc
// would keep that much for each thread, and the server would grow with its campaigns.
#include <malloc.h>
#include <stdlib.h>

#include "past.h"

enum { OWN_MAPPING_SIZE = 1 << 20, KEPT_SIZE = 2 << 20, TRIM_EVERY_MS = 3000 };

void memory_start(void) {
  mallopt(M_MMAP_THRESHOLD, OWN_MAPPING_SIZE);
  mallopt(M_TRIM_THRESHOLD, KEPT_SIZE);
}

static void free_arena(uv_work_t *request) {
  arena_free(request->data);
}

static void after_freeing(uv_work_t *request, int status) {
  (void)status;
  free(request);
}

void host_discard(Host *host, Arena *arena) {
  if (host->stopping || !arena_is_large(arena)) {
    arena_free(arena);
    return;
  }
  uv_work_t *request = must_alloc(sizeof *request);
  request->data = arena;
  uv_queue_work(host->loop, request, free_arena, after_freeing);
}

static bool trim(Job *job, Store *store) {
  (void)store;
  pasts_let_idle_go(job->host);
  malloc_trim(0);
  return true;
}

static void finish_trim(Job *job) {
  job->host->trim_ms = uv_now(job->host->loop) + TRIM_EVERY_MS;
}

void memory_tend(Host *host) {
  if (uv_now(host->loop) < host->trim_ms) return;
  host->trim_ms = UINT64_MAX;
  Job *job = job_new(host, sizeof *job, trim);
  job->finish = finish_trim;
  job_start(job, LANE_BULK);
}
