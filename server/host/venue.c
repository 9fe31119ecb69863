// What the organiser has said about the hall. Like keys, it reaches the loop by a survey.
#include "internal.h"

typedef struct {
  Job job;
  const Value *changes;
} Change;

const Value *host_venue(const Host *host) {
  return host->venue;
}

void venue_set(Host *host, const Value *venue) {
  if (host->venue && value_equal(host->venue, venue)) return;
  if (host->venue) arena_free(host->venue->arena);
  host->venue = value_copy(arena_new(), venue);
}

static bool run_change(Job *job, Store *store) {
  store_change_venue(store, ((Change *)job)->changes);
  if (!store_ok(store, &job->problem)) return false;
  Problem problem = {0};
  if (job->host->data_folder && !exports_keep_index(job->host->data_folder, store, &problem))
    log_error("export failed: %s", problem.detail);
  return true;
}

// On the lane that writes the exports' index.
void host_change_venue(Host *host, const Value *changes, Reply reply) {
  Change *change = job_new(host, sizeof *change, run_change);
  change->changes = value_copy(change->job.arena, changes);
  change->job.answer = value_map(change->job.arena);
  change->job.surveyed = true;
  job_request(&change->job, LANE_BULK, reply, READ_PATIENCE_MS);
}
