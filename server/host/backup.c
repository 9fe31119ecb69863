// Keeps an exported file of each campaign current in the backup folder, and in the data folder.
#include <sys/stat.h>

#include "internal.h"

// After a write it rests, for longer if the write was slow. An unchanged campaign is backed up
// again each minute until it is finished, which keeps its heartbeat. A file that needs no writing
// is looked for after each rest, since the stick may have been pulled out, swapped or emptied.
enum { REST_MS = 2000, LONGEST_REST_MS = 30000, REFRESH_MS = 60000 };
// The data folder's copy is in less of a hurry: a clean stop completes it.
enum { BACKUP_REST_FACTOR = 5, EXPORT_REST_FACTOR = 30 };

typedef struct {
  Job job;
  Backup *kept; // the campaign's `backup` or its `export`
  uint64_t started_ms;
  Stamp stamp; // of the file that this server last wrote
  bool put_away;
  int64_t seq, keys_version;
} Copy;

static bool is_backup(const Copy *copy) {
  return copy->kept == &copy->job.campaign->backup;
}

// Only where a disk is mounted: anywhere else, a new folder would hide that the stick is gone.
static void restore_folder(Arena *arena, const char *folder) {
  int size = (int)strlen(folder);
  while (size > 0 && folder[size - 1] == '/') size--;
  while (size > 0 && folder[size - 1] != '/') size--;
  struct stat parent, beyond;
  if (stat(arena_format(arena, "%.*s.", size, folder), &parent) == 0 &&
      stat(arena_format(arena, "%.*s..", size, folder), &beyond) == 0 &&
      parent.st_dev != beyond.st_dev)
    mkdir(folder, 0700);
}

// A damaged database must not overwrite the file that would repair it.
static bool write_copy(Job *job, Store *store) {
  Copy *copy = (Copy *)job;
  Archive archive;
  if (!store_export(store, job->arena, job->campaign->listing.id, &archive, &job->problem))
    return false;
  copy->seq = (int64_t)archive.journal.count - 1;
  copy->keys_version = archive.listing.keys_version;
  copy->put_away = archive.listing.put_away;
  if (copy->seq < state_seq(job->state))
    return problem_set(&job->problem, PROBLEM_UNAVAILABLE, "Rows are missing from the journal.");
  if (!is_backup(copy))
    return exports_keep(job->host->data_folder, store, &archive, &copy->stamp, &job->problem);
  restore_folder(job->arena, job->host->backup_folder);
  return archive_keep(job->host->backup_folder, &archive, &copy->stamp, &job->problem);
}

static bool look_for_copy(Job *job, Store *store) {
  (void)store;
  const Copy *copy = (Copy *)job;
  const char *id = job->campaign->listing.id;
  return is_backup(copy) ? archive_intact(job->host->backup_folder, id, &copy->stamp)
                         : exports_intact(job->host->data_folder, id, &copy->stamp);
}

static void finish_looking(Job *job) {
  Backup *kept = ((Copy *)job)->kept;
  kept->writing = false;
  if (job->ok)
    kept->rest_until_ms = uv_now(job->host->loop) + REST_MS;
  else if (!job->host->stopping)
    kept->seq = -1;
}

static void finish_copy(Job *job) {
  const Copy *copy = (Copy *)job;
  Backup *kept = copy->kept;
  const char *kind = is_backup(copy) ? "backup" : "export";
  uint64_t now_ms = uv_now(job->host->loop);
  uint64_t factor = is_backup(copy) ? BACKUP_REST_FACTOR : EXPORT_REST_FACTOR;
  uint64_t rest_ms = REST_MS + factor * (now_ms - copy->started_ms);
  kept->writing = false;
  kept->rest_until_ms = now_ms + (rest_ms < LONGEST_REST_MS ? rest_ms : LONGEST_REST_MS);
  if (job->ok) {
    if (kept->error[0])
      log_info("campaign %s has a current %s again", job->campaign->listing.id, kind);
    *kept = (Backup){false,  copy->put_away,      copy->seq,  copy->keys_version,
                     now_ms, kept->rest_until_ms, copy->stamp};
  } else if (!job->host->stopping) {
    if (!kept->error[0]) log_error("%s failed: %s", kind, job->problem.detail);
    text_set(kept->error, sizeof kept->error, job->problem.detail);
    job->host->counters.backup_failures += is_backup(copy);
  }
}

static bool is_behind(const Campaign *campaign, const Backup *kept) {
  return kept->error[0] || kept->seq < state_seq(campaign->state) ||
         kept->keys_version < campaign->listing.keys_version;
}

static Copy *copy_new(Campaign *campaign, Backup *kept) {
  Copy *copy = job_for(campaign, sizeof *copy, write_copy);
  copy->kept = kept;
  copy->stamp = kept->stamp;
  return copy;
}

static void tend(Campaign *campaign, Backup *kept, bool wanted, LaneName lane) {
  uint64_t now_ms = uv_now(campaign->host->loop);
  if (kept->writing || now_ms < kept->rest_until_ms) return;
  bool writes = wanted || is_behind(campaign, kept);
  Copy *copy = copy_new(campaign, kept);
  copy->job.run = writes ? write_copy : look_for_copy;
  copy->job.finish = writes ? finish_copy : finish_looking;
  copy->started_ms = now_ms;
  kept->writing = true;
  job_start(&copy->job, lane);
}

void backup_tend(Campaign *campaign) {
  const Host *host = campaign->host;
  bool aged = uv_now(host->loop) - campaign->backup.written_ms > REFRESH_MS &&
              !state_finished(campaign->state);
  bool moved = campaign->export.put_away != campaign->listing.put_away;
  if (host->backup_folder) tend(campaign, &campaign->backup, aged, LANE_BACKUP);
  if (host->data_folder) tend(campaign, &campaign->export, moved, LANE_BULK);
}

// The last exports are the cluster's own to write.
void backup_finally(Host *host) {
  if (!host->backup_folder) return;
  Store *store = store_new(host->database);
  store_ready(store);
  for (size_t i = 0; i < host->campaign_count; i++) {
    Campaign *campaign = host->campaigns[i];
    bool intact =
        archive_intact(host->backup_folder, campaign->listing.id, &campaign->backup.stamp);
    if (intact && !is_behind(campaign, &campaign->backup)) continue;
    Job *job = &copy_new(campaign, &campaign->backup)->job;
    if (!write_copy(job, store)) log_error("the last backup failed: %s", job->problem.detail);
    job_conclude(job);
  }
  store_free(store);
}

Value *campaign_backup(Arena *arena, const Campaign *campaign) {
  if (!campaign->host->backup_folder) return NULL;
  const Backup *backup = &campaign->backup;
  int64_t behind = state_seq(campaign->state) - backup->seq;
  Value *status = value_map(arena);
  if (backup->seq >= 0)
    put_int(status, "age_ms", (int64_t)(uv_now(campaign->host->loop) - backup->written_ms));
  put_int(status, "behind", behind > 0 ? behind : 0);
  if (backup->error[0]) put_text(status, "error", backup->error);
  return status;
}
