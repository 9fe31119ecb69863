#include "exports.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sodium.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "postgres.h"
#include "vega/drafts.h"
#include "vega/log.h"
#include "vega/text.h"

#define FOLDER "exports"
#define INDEX FOLDER "/index.json"
#define COMPLETE FOLDER "/complete"
#define RESTORING FOLDER "/restoring"
#define CONTROL CLUSTER_FOLDER "/global/pg_control"

typedef struct {
  char text[PATH_MAX];
} Path;

static Path path_in(const char *data, const char *name) {
  Path path;
  snprintf(path.text, sizeof path.text, "%s/%s", data, name);
  return path;
}

static const char *export_path(Arena *arena, const char *data, const char *id) {
  return arena_format(arena, "%s/" FOLDER "/%s.vega", data, id);
}

// `sudo vega` on a service's folder must leave nothing there that the service cannot write.
static void give_to_owner(const char *data, const char *path) {
  struct stat folder;
  if (geteuid() == 0 && stat(data, &folder) == 0 && lchown(path, folder.st_uid, folder.st_gid) != 0)
    log_error("cannot give %s to the folder's owner: %m", path);
}

// A file that cannot be read is empty, and equals nothing.
static bool same_bytes(Bytes a, Bytes b) {
  return a.size && bytes_equal(a, b);
}

static bool keep_file(const char *data, const char *name, Bytes contents, Problem *problem) {
  Path folder = path_in(data, FOLDER), path = path_in(data, name);
  Arena *arena = arena_new();
  bool current = same_bytes(contents, archive_read(arena, path.text));
  arena_free(arena);
  if (current) return true;
  if (mkdir(folder.text, 0700) == 0) give_to_owner(data, folder.text);
  if (!archive_write(path.text, contents, problem)) return false;
  give_to_owner(data, path.text);
  return true;
}

bool exports_exist(const char *data) {
  return access(path_in(data, INDEX).text, F_OK) == 0;
}

static Value *make_index(Arena *arena, Store *store) {
  Value *index = value_map(arena), *campaigns = put_map(index, "campaigns");
  Listing *listings;
  size_t count = store_list(store, arena, &listings);
  for (size_t i = 0; i < count; i++)
    put_flag(put_map(campaigns, listings[i].id), "put_away", listings[i].put_away);
  Digest key;
  char hex[2 * HASH_SIZE + 1];
  if (store_organiser(store, &key))
    put_text(index, "organiser_hash", sodium_bin2hex(hex, sizeof hex, key.bytes, HASH_SIZE));
  Value *venue = store_venue(store, arena);
  if (value_count(venue)) put(index, "venue", venue);
  put(index, "drafts", store_export_drafts(store, arena));
  return index;
}

bool exports_keep_index(const char *data, Store *store, Problem *problem) {
  if (exports_restore_planned(data)) return true;
  Arena *arena = arena_new();
  Bytes index = json_encode(arena, make_index(arena, store), true);
  bool kept = store_ok(store, problem) && keep_file(data, INDEX, index, problem);
  arena_free(arena);
  return kept;
}

// The index comes first, so that a rebuild knows of a campaign whose file was never written.
bool exports_keep(const char *data, Store *store, const Archive *archive, Stamp *stamp,
                  Problem *problem) {
  if (!exports_keep_index(data, store, problem) ||
      !archive_keep(path_in(data, FOLDER).text, archive, stamp, problem))
    return false;
  Arena *arena = arena_new();
  give_to_owner(data, export_path(arena, data, archive->listing.id));
  arena_free(arena);
  return true;
}

bool exports_intact(const char *data, const char *id, const Stamp *stamp) {
  return archive_intact(path_in(data, FOLDER).text, id, stamp);
}

bool exports_remove(const char *data, const char *id, Problem *problem) {
  DIR *folder = opendir(path_in(data, FOLDER).text);
  int descriptor = folder ? dirfd(folder) : -1;
  bool removed = descriptor >= 0 || errno == ENOENT;
  size_t size = strlen(id);
  for (const struct dirent *entry; descriptor >= 0 && removed && (entry = readdir(folder));)
    if (strncmp(entry->d_name, id, size) == 0 && entry->d_name[size] == '.')
      removed = unlinkat(descriptor, entry->d_name, 0) == 0 || errno == ENOENT;
  if (descriptor >= 0 && removed) removed = fsync(descriptor) == 0;
  if (!removed)
    problem_set(problem, PROBLEM_UNAVAILABLE, "Cannot remove files in %s/" FOLDER ": %m.", data);
  if (folder) closedir(folder);
  return removed;
}

static bool refresh_one(const char *data, Store *store, const char *id) {
  Arena *arena = arena_new();
  Problem problem = {0};
  Archive archive;
  bool kept = store_export(store, arena, id, &archive, &problem) &&
              exports_keep(data, store, &archive, &(Stamp){0}, &problem);
  if (!kept) log_error("campaign %s has no current export: %s", id, problem.detail);
  arena_free(arena);
  return kept;
}

bool exports_refresh(const char *data, Store *store) {
  Problem problem = {0};
  if (!exports_keep_index(data, store, &problem)) {
    log_error("the exports are not up to date: %s", problem.detail);
    return false;
  }
  Arena *arena = arena_new();
  Listing *listings;
  size_t count = store_list(store, arena, &listings);
  bool all = store_ok(store, NULL);
  for (size_t i = 0; i < count; i++) all &= refresh_one(data, store, listings[i].id);
  arena_free(arena);
  return all;
}

void exports_mark_complete(const char *data) {
  Arena *arena = arena_new();
  Problem problem = {0};
  if (!keep_file(data, COMPLETE, archive_read(arena, path_in(data, CONTROL).text), &problem))
    log_error("%s", problem.detail);
  arena_free(arena);
}

bool exports_complete(const char *data) {
  Arena *arena = arena_new();
  bool same = same_bytes(archive_read(arena, path_in(data, COMPLETE).text),
                         archive_read(arena, path_in(data, CONTROL).text));
  arena_free(arena);
  return same;
}

bool exports_plan_restore(const char *data, Problem *problem) {
  return keep_file(data, RESTORING, (Bytes){0}, problem);
}

bool exports_restore_planned(const char *data) {
  return access(path_in(data, RESTORING).text, F_OK) == 0;
}

static const char *when(Arena *arena, time_t then) {
  static const struct {
    long seconds;
    const char *name;
  } units[] = {{86400, "days"}, {3600, "h"}, {60, "min"}, {1, "s"}};
  char text[32];
  strftime(text, sizeof text, "%FT%TZ", gmtime_r(&then, &(struct tm){0}));
  long age = time(NULL) - then;
  for (size_t i = 0; i < COUNT_OF(units); i++)
    if (age >= 2 * units[i].seconds)
      return arena_format(arena, "%s (%ld %s ago)", text, age / units[i].seconds, units[i].name);
  return arena_text(arena, text);
}

// Only a failure of the database fails it.
static bool restore_one(const char *data, Store *store, const char *id, Problem *problem) {
  Arena *arena = arena_new();
  const char *path = export_path(arena, data, id);
  Problem fault = {0};
  Archive archive;
  State *state = NULL;
  struct stat file = {0};
  if (access(path, R_OK) != 0 || stat(path, &file) != 0)
    problem_set(&fault, PROBLEM_NOT_FOUND, "%m.");
  else
    state = archive_decode(arena, archive_read(arena, path), &archive, &fault);
  if (!state)
    log_error("campaign %s is NOT restored from %s: %s", id, path, fault.detail);
  else if (store_add(store, &archive, state, &fault))
    log_info("campaign %s is restored to row %lld: %s. Its export was written at %s, and ends with "
             "an entry of %s",
             id, (long long)state_seq(state), state_name(state), when(arena, file.st_mtime),
             when(arena, state_wall_ms(state) / 1000));
  state_release(state);
  arena_free(arena);
  return store_ok(store, problem);
}

// The files are what counts: a damaged index loses no campaign. One that was set aside has two
// dots.
static void add_unlisted(const char *data, Value *campaigns) {
  DIR *folder = opendir(path_in(data, FOLDER).text);
  for (const struct dirent *entry; folder && (entry = readdir(folder));) {
    const char *dot = strchr(entry->d_name, '.');
    if (text_is(dot, ".vega"))
      value_branch(campaigns, arena_slice(campaigns->arena, entry->d_name, dot - entry->d_name));
  }
  if (folder) closedir(folder);
}

static void restore_index(Arena *arena, Store *store, const Value *index) {
  Listing *listings;
  size_t count = store_list(store, arena, &listings);
  for (size_t i = 0; i < count; i++)
    if (get_bool(get(get(index, "campaigns"), listings[i].id), "put_away", false))
      store_put_away(store, listings[i].number, true);
  const char *hex = get_text(index, "organiser_hash");
  Digest key = {0};
  if (hex && sodium_hex2bin(key.bytes, HASH_SIZE, hex, strlen(hex), NULL, NULL, NULL) == 0)
    store_set_organiser(store, &key, false);
  store_change_venue(store, get(index, "venue"));
  store_import_drafts(store, get(index, "drafts"));
}

// For good, since the next command may be stored at once.
static bool end_restore(const char *data, Problem *problem) {
  int folder = open(path_in(data, FOLDER).text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  bool ended =
      (folder >= 0 && unlink(path_in(data, RESTORING).text) == 0 && fsync(folder) == 0) ||
      problem_set(problem, PROBLEM_UNAVAILABLE, "Cannot write in %s/" FOLDER ": %m.", data);
  if (folder >= 0) close(folder);
  return ended;
}

bool exports_restore(const char *data, Store *store, Problem *problem) {
  Arena *arena = arena_new();
  Value *index = json_decode(arena, archive_read(arena, path_in(data, INDEX).text), &(Problem){0});
  Value *campaigns = value_map(arena);
  if (!index) log_error("%s/" INDEX " is damaged: the organiser's key will be a new one", data);
  FOR_EACH (listed, get(index, "campaigns"))
    if (listed->key) put_map(campaigns, listed->key);
  add_unlisted(data, campaigns);
  bool restored = true;
  FOR_EACH (campaign, campaigns)
    restored = restored && restore_one(data, store, campaign->key, problem);
  if (restored) restore_index(arena, store, index);
  arena_free(arena);
  return restored && store_ok(store, problem) && end_restore(data, problem);
}
