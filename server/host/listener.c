// A thread that hears what other processes on the database have done. A lost notice costs only
// time, since every campaign also takes a turn each second.
#include <stdlib.h>
#include <unistd.h>

#include "internal.h"

enum { MAX_NOTICES = 64, LISTEN_MS = 200, COUNT_EVERY = 5 };

struct Listener {
  Host *host;
  Store *store;
  uv_thread_t thread;
  atomic_bool stopped;
};

typedef struct {
  Job job;
  Notice notices[MAX_NOTICES];
  size_t count;
} News;

static void nudge(Host *host, int64_t number) {
  for (size_t i = 0; i < host->campaign_count; i++) {
    Campaign *campaign = host->campaigns[i];
    if (campaign->listing.number != number) continue;
    campaign->wanted = campaign->nudged = true;
    campaign_tend(campaign);
  }
}

static void spread_news(Job *job) {
  const News *news = (News *)job;
  for (const Notice *notice = news->notices; notice < news->notices + news->count; notice++)
    if (notice->campaign)
      nudge(job->host, notice->campaign);
    else
      survey_request(job->host);
}

// Returns whether a server may have joined.
static bool pass_news(Host *host, const Notice *notices, size_t count) {
  News *news = NULL;
  bool general = false;
  for (const Notice *notice = notices; notice < notices + count; notice++) {
    if (notice->origin == host->id) continue;
    if (!news) news = job_new(host, sizeof *news, NULL);
    news->notices[news->count++] = *notice;
    general |= !notice->campaign;
  }
  if (!news) return false;
  news->job.finish = spread_news;
  job_return(&news->job);
  return general;
}

static void listen_on(void *argument) {
  Listener *listener = argument;
  Store *store = listener->store;
  for (unsigned silences = 0; !listener->stopped;) {
    Notice notices[MAX_NOTICES];
    store_ready(store);
    size_t count = store_listen(store, LISTEN_MS, notices, MAX_NOTICES);
    if (pass_news(listener->host, notices, count) || (!count && ++silences % COUNT_EVERY == 0))
      listener->host->peers = (int)store_peers(store);
    if (!store_ok(store, NULL)) usleep(LISTEN_MS * 1000);
  }
}

Listener *listener_start(Host *host) {
  Listener *listener = must_alloc(sizeof *listener);
  listener->host = host;
  listener->store = store_new(host->database);
  if (uv_thread_create(&listener->thread, listen_on, listener)) abort();
  return listener;
}

void listener_free(Listener *listener) {
  listener->stopped = true;
  store_interrupt(listener->store);
  uv_thread_join(&listener->thread);
  store_free(listener->store);
  free(listener);
}
