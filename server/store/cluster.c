// The data folder: who owns it, and keeping its PostgreSQL running.
#include <errno.h>
#include <fcntl.h>
#include <libpq-fe.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

#include "postgres.h"
#include "vega/log.h"
#include "vega/store.h"
#include "vega/text.h"

enum { STEP_MS = 10, OWNER_PATIENCE_MS = 1000, START_PATIENCE_MS = 120000, MAX_STARTS = 3 };
enum { WATCH_MS = 100, RESTART_PAUSE_MS = 1000 };

struct Cluster {
  Postgres postgres;
  int folder; // its lock makes this process the owner
  bool owner, watched;
  char database[160];
  uv_thread_t watcher;
  uv_mutex_t mutex;
  uv_cond_t closing;
  bool closed;
  int64_t starts; // since it last answered
};

static void make_folders(const char *path) {
  char partial[PATH_MAX];
  text_set(partial, sizeof partial, path);
  for (char *slash = partial; *slash && (slash = strchr(slash + 1, '/'));) {
    *slash = '\0';
    mkdir(partial, 0755);
    *slash = '/';
  }
  mkdir(partial, 0700);
}

// A server that was just killed takes a moment to let go.
static bool take_ownership(const Cluster *cluster, int patience_ms) {
  for (int waited = 0; flock(cluster->folder, LOCK_EX | LOCK_NB) != 0; waited += STEP_MS) {
    if (waited >= patience_ms) return false;
    usleep(STEP_MS * 1000);
  }
  return true;
}

static PGPing ping(const Cluster *cluster) {
  const char *names[] = {"connect_timeout", "dbname", NULL};
  return PQpingParams(names, (const char *[]){"2", cluster->database, NULL}, true);
}

// One that somebody started by hand holds no lock, but it answers.
static bool is_down(Cluster *cluster) {
  return !postgres_alive(&cluster->postgres) && ping(cluster) == PQPING_NO_RESPONSE;
}

static bool bring_up(Cluster *cluster, Problem *problem) {
  uint64_t give_up = uv_hrtime() + START_PATIENCE_MS * UINT64_C(1000000);
  for (int starts = 0; ping(cluster) != PQPING_OK; usleep(STEP_MS * 1000)) {
    bool down = is_down(cluster);
    if (uv_hrtime() > give_up || (down && starts++ == MAX_STARTS))
      return postgres_blame(&cluster->postgres, "The database does not start", problem);
    if (down) postgres_start(&cluster->postgres);
  }
  return true;
}

// Returns how long to wait before the next look: longer after a start that has failed.
static uint64_t look_after(Cluster *cluster) {
  if (!is_down(cluster)) {
    if (cluster->starts && ping(cluster) == PQPING_OK) cluster->starts = 0;
    return WATCH_MS;
  }
  Problem problem;
  if (cluster->starts == 0) log_error("PostgreSQL has stopped; starting it again");
  if (cluster->starts == MAX_STARTS) {
    postgres_blame(&cluster->postgres, "PostgreSQL does not start, and is tried every second",
                   &problem);
    log_error("%s", problem.detail);
  }
  postgres_start(&cluster->postgres);
  return ++cluster->starts < MAX_STARTS ? WATCH_MS : RESTART_PAUSE_MS;
}

static void watch(void *argument) {
  Cluster *cluster = argument;
  uv_mutex_lock(&cluster->mutex);
  while (!cluster->closed)
    uv_cond_timedwait(&cluster->closing, &cluster->mutex, look_after(cluster) * 1000000);
  uv_mutex_unlock(&cluster->mutex);
}

static bool enter(Cluster *cluster, const char *folder, ClusterUse use, Problem *problem) {
  if (use != CLUSTER_VISIT) make_folders(folder);
  int reason = errno;
  cluster->folder = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (cluster->folder < 0)
    return problem_set(problem, PROBLEM_UNAVAILABLE, "Cannot open the data folder %s: %s.", folder,
                       strerror(use != CLUSTER_VISIT && errno == ENOENT ? reason : errno));
  if (use == CLUSTER_VISIT && !postgres_exists(cluster->folder))
    return problem_set(problem, PROBLEM_NOT_FOUND, "%s holds no database of vega's.", folder);
  snprintf(cluster->database, sizeof cluster->database,
           "host=/proc/self/fd/%d/" CLUSTER_FOLDER " port=5432 user=vega dbname=postgres",
           cluster->folder);
  cluster->owner = take_ownership(cluster, use == CLUSTER_SERVE ? OWNER_PATIENCE_MS : 0);
  if (cluster->owner || use != CLUSTER_SERVE) return true;
  return problem_set(problem, PROBLEM_UNAVAILABLE,
                     "Another vega is using %s. Stop it, or choose another --data folder.", folder);
}

Cluster *cluster_open(const char *folder, ClusterUse use, Problem *problem) {
  Cluster *cluster = must_alloc(sizeof *cluster);
  cluster->postgres.data_folder = -1;
  bool ready = enter(cluster, folder, use, problem);
  if (ready && cluster->owner)
    ready = postgres_install(&cluster->postgres, cluster->folder, problem) &&
            bring_up(cluster, problem);
  if (!ready) {
    cluster_close(cluster);
    return NULL;
  }
  cluster->watched = use == CLUSTER_SERVE;
  if (cluster->watched && (uv_mutex_init(&cluster->mutex) || uv_cond_init(&cluster->closing) ||
                           uv_thread_create(&cluster->watcher, watch, cluster)))
    abort();
  return cluster;
}

const char *cluster_database(const Cluster *cluster) {
  return cluster->database;
}

static void stop_watching(Cluster *cluster) {
  uv_mutex_lock(&cluster->mutex);
  cluster->closed = true;
  uv_cond_signal(&cluster->closing);
  uv_mutex_unlock(&cluster->mutex);
  uv_thread_join(&cluster->watcher);
  uv_cond_destroy(&cluster->closing);
  uv_mutex_destroy(&cluster->mutex);
}

void cluster_close(Cluster *cluster) {
  if (!cluster) return;
  if (cluster->watched) stop_watching(cluster);
  if (cluster->owner) postgres_stop(&cluster->postgres);
  if (cluster->folder >= 0) close(cluster->folder);
  free(cluster);
}
