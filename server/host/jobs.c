#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "internal.h"

enum { MAX_WAITING_JOBS = 256, STALLED_MS = 3000, BACKGROUND_NICENESS = 10 };

typedef struct {
  Job *first, *last;
  size_t count;
} Jobs;

typedef struct {
  Workers *workers;
  LaneName name;
  Store *store;
  uv_thread_t thread;
  uv_cond_t called;
  Jobs waiting;
} Lane;

struct Workers {
  uv_mutex_t mutex; // for `stopped` and every list of jobs
  uv_async_t returned;
  bool stopped;
  Jobs done;
  Lane lanes[LANES];
};

static void jobs_add(Jobs *jobs, Job *job) {
  job->next = NULL;
  *(jobs->first ? &jobs->last->next : &jobs->first) = job;
  jobs->last = job;
  jobs->count++;
}

static Job *jobs_take(Jobs *jobs) {
  Job *job = jobs->first;
  if (!job) return NULL;
  jobs->first = job->next;
  jobs->count--;
  return job;
}

void *job_new(Host *host, size_t size, bool (*run)(Job *, Store *)) {
  Arena *arena = arena_new();
  Job *job = arena_alloc(arena, size);
  job->host = host;
  job->arena = arena;
  job->run = run;
  problem_set(&job->problem, PROBLEM_UNAVAILABLE, "The server is stopping.");
  return job;
}

void *job_for(Campaign *campaign, size_t size, bool (*run)(Job *, Store *)) {
  Job *job = job_new(campaign->host, size, run);
  job->campaign = campaign;
  job->state = state_hold(campaign->state);
  return job;
}

void job_start(Job *job, LaneName lane) {
  Workers *workers = job->host->workers;
  uv_mutex_lock(&workers->mutex);
  jobs_add(workers->stopped ? &workers->done : &workers->lanes[lane].waiting, job);
  uv_mutex_unlock(&workers->mutex);
  uv_cond_signal(&workers->lanes[lane].called);
}

void job_request(Job *job, LaneName lane, Reply reply, int patience_ms) {
  Workers *workers = job->host->workers;
  ticket_open(job->host, &job->ticket, reply, patience_ms);
  uv_mutex_lock(&workers->mutex);
  bool crowded = workers->lanes[lane].waiting.count >= MAX_WAITING_JOBS;
  uv_mutex_unlock(&workers->mutex);
  if (crowded)
    problem_set(&job->problem, PROBLEM_TOO_FAST, "Too many such requests wait. Try again shortly.");
  if (crowded || job->host->stopping)
    job_conclude(job);
  else
    job_start(job, lane);
}

void job_return(Job *job) {
  Workers *workers = job->host->workers;
  uv_mutex_lock(&workers->mutex);
  jobs_add(&workers->done, job);
  if (!workers->stopped) uv_async_send(&workers->returned);
  uv_mutex_unlock(&workers->mutex);
}

static void release_state(void *state) {
  state_release(state);
}

void state_keep(Arena *arena, State *state) {
  arena_defer(arena, release_state, state_hold(state));
}

// Whoever holds the answer's arena thereby holds all that the answer may point to.
void job_conclude(Job *job) {
  Arena *arena = job->arena;
  arena_defer(arena, release_state, job->state);
  if (job->ok && job->answer) {
    job->answer = arena_copy(arena, job->answer, sizeof(Value));
    job->answer->arena = arena;
  }
  ticket_answer(&job->ticket, job->answer, job->ok ? NULL : &job->problem);
  host_discard(job->host, arena);
}

// Returns whether there were any.
static bool finish_jobs(Workers *workers) {
  uv_mutex_lock(&workers->mutex);
  Jobs done = workers->done;
  workers->done = (Jobs){0};
  uv_mutex_unlock(&workers->mutex);
  bool any = done.count > 0;
  for (Job *job; (job = jobs_take(&done));) {
    if (job->finish) job->finish(job);
    if (job->ok && job->surveyed)
      survey_then_conclude(job);
    else
      job_conclude(job);
  }
  return any;
}

static void on_returned(uv_async_t *async) {
  finish_jobs(async->data);
}

static Job *await_job(Lane *lane) {
  Workers *workers = lane->workers;
  uv_mutex_lock(&workers->mutex);
  while (!workers->stopped && !lane->waiting.first) uv_cond_wait(&lane->called, &workers->mutex);
  Job *job = jobs_take(&lane->waiting);
  uv_mutex_unlock(&workers->mutex);
  return job;
}

static void work(void *argument) {
  Lane *lane = argument;
  if (lane->name == LANE_PUBLIC_LONG || lane->name == LANE_AID || lane->name == LANE_TOOL)
    setpriority(PRIO_PROCESS, gettid(), BACKGROUND_NICENESS);
  for (Job *job; (job = await_job(lane));) {
    if (!job->ticket.answered) {
      if (lane->name < LANE_PREVIEW) store_ready(lane->store);
      work_watch(&job->ticket.answered);
      job->ok = job->run(job, lane->store);
      work_watch(NULL);
    }
    job_return(job);
  }
}

Workers *workers_start(uv_loop_t *loop, const char *database) {
  Workers *workers = must_alloc(sizeof *workers);
  if (uv_mutex_init(&workers->mutex) || uv_async_init(loop, &workers->returned, on_returned))
    abort();
  workers->returned.data = workers;
  for (LaneName name = 0; name < LANES; name++) {
    Lane *lane = &workers->lanes[name];
    *lane = (Lane){workers, name, store_new(database)};
    if (uv_cond_init(&lane->called) || uv_thread_create(&lane->thread, work, lane)) abort();
  }
  return workers;
}

bool workers_stalled(const Workers *workers, LaneName lane) {
  return store_waiting_ms(workers->lanes[lane].store) > STALLED_MS;
}

void workers_stop(Workers *workers) {
  uv_mutex_lock(&workers->mutex);
  workers->stopped = true;
  for (Lane *lane = workers->lanes; lane < workers->lanes + LANES; lane++) {
    for (Job *job; (job = jobs_take(&lane->waiting));) jobs_add(&workers->done, job);
    store_interrupt(lane->store);
    uv_cond_signal(&lane->called);
  }
  uv_mutex_unlock(&workers->mutex);
  uv_close((uv_handle_t *)&workers->returned, NULL);
}

void workers_free(Workers *workers) {
  for (size_t i = 0; i < LANES; i++) uv_thread_join(&workers->lanes[i].thread);
  while (finish_jobs(workers)) continue;
  for (size_t i = 0; i < LANES; i++) {
    store_free(workers->lanes[i].store);
    uv_cond_destroy(&workers->lanes[i].called);
  }
  uv_mutex_destroy(&workers->mutex);
  free(workers);
}
