// The host's life, its one timer, and its health.
#include <errno.h>
#include <sodium.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "past.h"

// Every second tick is a beat: each campaign takes a turn, and the database is surveyed.
enum { TICK_MS = 500 };

typedef struct {
  Job job;
  LaneName lane;
  bool probing;
} Ping;

void host_note_writer(Host *host, LaneName lane, const Problem *failure) {
  if (host->stopping) return;
  int failing = 0;
  for (size_t i = 0; i < WRITERS; i++) failing += host->writers[i].failing;
  Writer *writer = &host->writers[lane - LANE_WRITER];
  if (failure && !failing) log_error("commands cannot be stored. %s", failure->detail);
  if (!failure && failing == 1 && writer->failing) log_info("commands are stored again");
  writer->failing = failure;
}

// A full disk still answers a ping, so after a failure only a real write proves health.
static bool run_ping(Job *job, Store *store) {
  if (((Ping *)job)->probing)
    store_probe(store);
  else
    store_ping(store);
  return store_ok(store, &job->problem);
}

static void finish_ping(Job *job) {
  const Ping *ping = (Ping *)job;
  job->host->writers[ping->lane - LANE_WRITER].pinging = false;
  if (ping->probing || !job->ok)
    host_note_writer(job->host, ping->lane, job->ok ? NULL : &job->problem);
}

// This also renews the lease on the writer's locks.
static void ping_writer(Host *host, LaneName lane) {
  Writer *writer = &host->writers[lane - LANE_WRITER];
  if (writer->pinging) return;
  writer->pinging = true;
  Ping *ping = job_new(host, sizeof *ping, run_ping);
  ping->job.finish = finish_ping;
  ping->lane = lane;
  ping->probing = writer->failing;
  job_start(&ping->job, lane);
}

bool host_storing(const Host *host) {
  for (int i = 0; i < WRITERS; i++)
    if (host->writers[i].failing || workers_stalled(host->workers, LANE_WRITER + i)) return false;
  return !host->stopping;
}

static void tick(Host *host, uint64_t now_ms) {
  host->tick_ms = now_ms + TICK_MS;
  tickets_expire(host, now_ms);
  for (int i = 0; i < WRITERS; i++) ping_writer(host, LANE_WRITER + i);
  bool beat = host->ticks++ % 2 == 0;
  if (beat) survey_request(host);
  memory_tend(host);
  for (size_t i = 0; i < host->campaign_count; i++) {
    host->campaigns[i]->beat |= beat;
    host->campaigns[i]->wanted |= beat;
    backup_tend(host->campaigns[i]);
    notices_tend(host->campaigns[i]);
  }
}

static void on_alarm(uv_timer_t *timer) {
  Host *host = timer->data;
  host->alarm_ms = UINT64_MAX;
  host_wall_ms(host);
  if (uv_now(host->loop) >= host->tick_ms) tick(host, uv_now(host->loop));
  for (size_t i = 0; i < host->campaign_count; i++) campaign_tend(host->campaigns[i]);
  host_wake_by(host, host->tick_ms);
}

// Never in less than a millisecond: libuv 1.44 would run such a timer again without polling.
void host_wake_by(Host *host, uint64_t when_ms) {
  if (host->stopping || when_ms >= host->alarm_ms) return;
  uint64_t now_ms = uv_now(host->loop);
  host->alarm_ms = when_ms;
  uv_timer_start(&host->alarm, on_alarm, when_ms > now_ms ? when_ms - now_ms : 1, 0);
}

static Host *host_new(uv_loop_t *loop, const HostOptions *options) {
  Arena *arena = arena_new();
  Host *host = arena_alloc(arena, sizeof *host);
  host->arena = arena;
  host->loop = loop;
  host->memory = options->memory;
  host->database = arena_text(arena, options->database);
  if (options->backup_folder) host->backup_folder = arena_text(arena, options->backup_folder);
  if (options->data_folder) host->data_folder = arena_text(arena, options->data_folder);
  randombytes_buf(&host->id, sizeof host->id);
  host->id = (host->id & INT64_MAX) | 1;
  host->tickets.previous = host->tickets.next = &host->tickets;
  host->unreadable = value_list(arena);
  host->clock = clock_read();
  host->organiser_fixed = host->has_organiser = options->organiser_key;
  if (options->organiser_key) host->organiser = digest_of(options->organiser_key);
  return host;
}

static void release(Host *host) {
  for (size_t i = 0; i < host->campaign_count; i++) campaign_free(host->campaigns[i]);
  free(host->campaigns);
  for (Campaign *campaign; (campaign = host->deleted); campaign_free(campaign))
    host->deleted = campaign->next_deleted;
  pasts_free(host);
  if (host->venue) arena_free(host->venue->arena);
  arena_free(host->arena);
}

Host *host_start(uv_loop_t *loop, const HostOptions *options, Problem *problem) {
  memory_start();
  Host *host = host_new(loop, options);
  Store *store = store_new(host->database);
  bool opened = outlets_read(host->arena, &host->outlets, problem) &&
                store_prepare(store, problem) && survey_at_start(host, store, problem);
  store_free(store);
  if (!opened) {
    release(host);
    return NULL;
  }
  // Only now: made again later, the folder would hide that a stick has been pulled out.
  if (host->backup_folder && mkdir(host->backup_folder, 0700) != 0 && errno != EEXIST)
    log_error("backups will fail until %s exists: %m", host->backup_folder);
  host->workers = workers_start(loop, host->database);
  host->listener = listener_start(host);
  host->couriers = couriers_start(host);
  uv_timer_init(loop, &host->alarm);
  host->alarm.data = host;
  host->alarm_ms = UINT64_MAX;
  host_wake_by(host, 0);
  return host;
}

void host_set_hooks(Host *host, HostHooks hooks) {
  host->hooks = hooks;
}

void host_stop(Host *host) {
  if (host->stopping) return;
  host->stopping = true;
  host->hooks = (HostHooks){0};
  tickets_expire(host, UINT64_MAX);
  workers_stop(host->workers);
  uv_close((uv_handle_t *)&host->alarm, NULL);
}

void host_free(Host *host) {
  listener_free(host->listener);
  couriers_free(host->couriers);
  workers_free(host->workers);
  backup_finally(host);
  release(host);
}

Campaign *host_find(const Host *host, const char *id) {
  for (size_t i = 0; i < host->campaign_count; i++)
    if (text_is(host->campaigns[i]->listing.id, id)) return host->campaigns[i];
  return NULL;
}

Value *host_list(Arena *arena, const Host *host) {
  Value *list = value_list(arena);
  for (size_t i = host->campaign_count; i-- > 0;)
    push(list, campaign_summary(arena, &host->campaigns[i]->listing, host->campaigns[i]->state));
  return list;
}
