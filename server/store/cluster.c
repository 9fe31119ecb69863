// The data folder: who owns it, keeping its PostgreSQL running, and outliving that version.
#include <errno.h>
#include <fcntl.h>
#include <libpq-fe.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

#include "exports.h"
#include "postgres.h"
#include "sharing.h"
#include "vega/log.h"
#include "vega/store.h"
#include "vega/text.h"

enum { STEP_MS = 10, OWNER_PATIENCE_MS = 1000, START_PATIENCE_MS = 120000, MAX_STARTS = 3 };
enum { WATCH_MS = 100, RESTART_PAUSE_MS = 1000, RESCUED_VERSION = 15 };

struct Cluster {
  Postgres postgres;
  int folder;
  char path[PATH_MAX];
  bool owner, guest, watched, exported;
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
  for (int waited = 0; !folder_take(cluster->folder); waited += STEP_MS) {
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
  if (use == CLUSTER_VISIT && !postgres_exists(cluster->folder) && !exports_exist(folder))
    return problem_set(problem, PROBLEM_NOT_FOUND, "%s holds no database of vega's.", folder);
  text_set(cluster->path, sizeof cluster->path, folder);
  snprintf(cluster->database, sizeof cluster->database,
           "host=/proc/self/fd/%d/" CLUSTER_FOLDER " port=5432 user=vega dbname=postgres",
           cluster->folder);
  cluster->guest = use != CLUSTER_SERVE;
  folder_set_guest(cluster->folder, cluster->guest);
  cluster->owner = take_ownership(cluster, cluster->guest ? 0 : OWNER_PATIENCE_MS);
  if (cluster->owner || cluster->guest) return true;
  return problem_set(problem, PROBLEM_UNAVAILABLE,
                     "Another vega is using %s. Stop it, or choose another --data folder.", folder);
}

// A guest leaves the campaigns to the server that owns the folder.
static void export_all(Cluster *cluster) {
  Store *store = store_new(cluster->database);
  Problem problem = {0};
  store_ready(store);
  if (cluster->owner)
    cluster->exported = exports_refresh(cluster->path, store);
  else if (!exports_keep_index(cluster->path, store, &problem))
    log_error("%s", problem.detail);
  store_free(store);
}

static void shut_down(Cluster *cluster) {
  postgres_stop(&cluster->postgres);
  if (cluster->exported) exports_mark_complete(cluster->path);
  cluster->exported = false;
}

// A killed server's cluster goes on running when its programs are removed.
static void drain(Cluster *cluster) {
  Store *store = store_new(cluster->database);
  bool answers = store_prepare(store, &(Problem){0});
  store_free(store);
  if (answers) export_all(cluster);
  shut_down(cluster);
}

// As a shell takes it, from any folder.
static const char *quoted_path(Arena *arena, const char *path) {
  char whole[PATH_MAX];
  const char *rest = realpath(path, whole) ? whole : path, *quoted = "'";
  for (const char *mark; (mark = strchr(rest, '\'')); rest = mark + 1)
    quoted = arena_format(arena, "%s%.*s'\\''", quoted, (int)(mark - rest), rest);
  return arena_format(arena, "%s%s'", quoted, rest);
}

// `make rescue` fetches Debian 12's version, which made nearly every such folder.
static bool advise(const Cluster *cluster, Problem *problem) {
  Arena *arena = arena_new();
  long needed = cluster->postgres.needed;
  const char *remedy =
      needed == RESCUED_VERSION
          ? "In vega's source folder, with the internet, run\n\n  make rescue DATA="
          : arena_format(arena, "Install the package postgresql-%ld, run\n\n  vega list --data ",
                         needed);
  problem_set(problem, PROBLEM_UNAVAILABLE,
              "The data folder needs PostgreSQL %ld, and only %ld is here. It has no exports to be "
              "rebuilt from, as vega 1.0.0 kept none. Nothing was changed. %s%s\n\n"
              "to write them, and start vega again.",
              needed, cluster->postgres.version, remedy, quoted_path(arena, cluster->path));
  arena_free(arena);
  return false;
}

// For a cluster whose version of PostgreSQL has gone.
static bool retire(Cluster *cluster, Problem *problem) {
  Postgres *postgres = &cluster->postgres;
  if (!is_down(cluster)) drain(cluster);
  if (!is_down(cluster))
    return problem_set(problem, PROBLEM_UNAVAILABLE,
                       "PostgreSQL %ld still runs in %s. Stop it, and start vega again.",
                       postgres->needed, cluster->path);
  if (!exports_exist(cluster->path)) return advise(cluster, problem);
  bool complete = exports_complete(cluster->path);
  char aside[ASIDE_SIZE];
  if (!postgres_set_aside(postgres, aside, problem)) return false;
  log_info("PostgreSQL %ld has gone: the database is rebuilt for %ld from its exports, and the old "
           "one is kept in %s/%s",
           postgres->needed, postgres->version, cluster->path, aside);
  if (!complete)
    log_error("the old database was not stopped cleanly, so the exports may lack its last entries. "
              "Check the end of each history. `vega list --data '%s/%s'` says how to read it",
              cluster->path, aside);
  return true;
}

static bool fill(Cluster *cluster, Problem *problem) {
  Store *store = store_new(cluster->database);
  bool filled = store_prepare(store, problem) && exports_restore(cluster->path, store, problem);
  store_free(store);
  return filled;
}

// After a crash at any step, the next start takes up from there.
static bool set_up(Cluster *cluster, Problem *problem) {
  Postgres *postgres = &cluster->postgres;
  if (!postgres_find(postgres, cluster->folder, problem)) return false;
  bool stranded = postgres->needed && postgres->needed != postgres->version;
  if (stranded && !retire(cluster, problem)) return false;
  bool restorable = !postgres_exists(cluster->folder) && exports_exist(cluster->path);
  if (restorable && !stranded)
    log_error("%s/" CLUSTER_FOLDER
              " has gone: the database is rebuilt from its exports, which lack "
              "whatever was entered after each was written. Check the end of each history. A "
              "desk's copy or a backup may have more",
              cluster->path);
  if (restorable && !exports_plan_restore(cluster->path, problem)) return false;
  if (!postgres_install(postgres, problem) || !bring_up(cluster, problem)) return false;
  return !exports_restore_planned(cluster->path) || fill(cluster, problem);
}

Cluster *cluster_open(const char *folder, ClusterUse use, Problem *problem) {
  Cluster *cluster = must_alloc(sizeof *cluster);
  bool ready = enter(cluster, folder, use, problem);
  cluster->postgres.data_folder = cluster->folder;
  if (ready && cluster->owner) ready = set_up(cluster, problem);
  if (!ready) {
    cluster_close(cluster, false);
    return NULL;
  }
  if (cluster->guest)
    folder_release(cluster->folder);
  else
    folder_set_busy(cluster->folder, false);
  cluster->owner = !cluster->guest;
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

// A guest that finds no server may be the last.
static void begin_leaving(Cluster *cluster) {
  folder_set_guest(cluster->folder, false);
  if (cluster->owner)
    folder_set_busy(cluster->folder, true);
  else if (cluster->guest)
    cluster->owner = folder_take(cluster->folder);
}

void cluster_close(Cluster *cluster, bool prepared) {
  if (!cluster) return;
  begin_leaving(cluster);
  if (prepared) export_all(cluster);
  if (cluster->watched) stop_watching(cluster);
  if (cluster->owner && !folder_has_guests(cluster->folder)) shut_down(cluster);
  if (cluster->folder >= 0) close(cluster->folder);
  free(cluster);
}
