// Keeps an exported file of each campaign current in the backup folder.
#include <stdio.h>

#include "internal.h"

// After a write it rests, for longer if the write was slow. An unchanged campaign is written again
// each minute until it is finished, which keeps its heartbeat and shows a stick that has gone.
enum { REST_MS = 2000, REST_FACTOR = 5, LONGEST_REST_MS = 30000, REFRESH_MS = 60000 };
enum { ASIDE_ID_SIZE = 7 };

typedef struct {
  Job job;
  uint64_t started_ms;
  bool familiar; // the file there is the one that this server last wrote
  int64_t seq, keys_version;
} Copy;

// The stick may come from a laptop that got further, or from before an older file was restored.
static bool spare_stranger(Job *job, const Archive *archive, const char *path) {
  if (archive_supersedes(archive, path)) return true;
  const char *aside = arena_format(job->arena, "%s/%s.kept-%s.vega", job->host->backup_folder,
                                   archive->listing.id, new_id(job->arena, ASIDE_ID_SIZE));
  if (rename(path, aside) != 0)
    return problem_set(&job->problem, PROBLEM_UNAVAILABLE, "Cannot set %s aside: %m.", path);
  log_error("%s was not an earlier copy of this journal, and is kept as %s", path, aside);
  return true;
}

// A damaged database must not overwrite the file that would repair it.
static bool write_copy(Job *job, Store *store) {
  Copy *copy = (Copy *)job;
  const char *id = job->campaign->listing.id;
  Archive archive;
  if (!store_export(store, job->arena, id, &archive, &job->problem)) return false;
  copy->seq = (int64_t)archive.journal.count - 1;
  copy->keys_version = archive.listing.keys_version;
  if (copy->seq < state_seq(job->state))
    return problem_set(&job->problem, PROBLEM_UNAVAILABLE, "Rows are missing from the journal.");
  const char *path = arena_format(job->arena, "%s/%s.vega", job->host->backup_folder, id);
  return (copy->familiar || spare_stranger(job, &archive, path)) &&
         archive_write(path, archive_encode(job->arena, &archive), &job->problem);
}

static void finish_copy(Job *job) {
  const Copy *copy = (Copy *)job;
  Backup *backup = &job->campaign->backup;
  uint64_t now_ms = uv_now(job->host->loop);
  uint64_t rest_ms = REST_MS + REST_FACTOR * (now_ms - copy->started_ms);
  backup->writing = false;
  backup->rest_until_ms = now_ms + (rest_ms < LONGEST_REST_MS ? rest_ms : LONGEST_REST_MS);
  if (job->ok) {
    if (backup->error[0]) log_info("campaign %s is backed up again", job->campaign->listing.id);
    *backup = (Backup){false, copy->seq, copy->keys_version, now_ms, backup->rest_until_ms};
  } else if (!job->host->stopping) {
    if (!backup->error[0]) log_error("backup failed: %s", job->problem.detail);
    text_set(backup->error, sizeof backup->error, job->problem.detail);
    job->host->counters.backup_failures++;
  }
}

static bool is_behind(const Campaign *campaign) {
  const Backup *backup = &campaign->backup;
  return backup->error[0] || backup->seq < state_seq(campaign->state) ||
         backup->keys_version < campaign->listing.keys_version;
}

void backup_tend(Campaign *campaign) {
  Backup *backup = &campaign->backup;
  uint64_t now_ms = uv_now(campaign->host->loop);
  if (!campaign->host->backup_folder || backup->writing || now_ms < backup->rest_until_ms) return;
  bool aged = now_ms - backup->written_ms > REFRESH_MS && !state_finished(campaign->state);
  if (!aged && !is_behind(campaign)) return;
  Copy *copy = job_for(campaign, sizeof *copy, write_copy);
  copy->job.finish = finish_copy;
  copy->started_ms = now_ms;
  copy->familiar = backup->seq >= 0 && !backup->error[0];
  backup->writing = true;
  job_start(&copy->job, LANE_BACKUP);
}

void backup_finally(Host *host) {
  if (!host->backup_folder) return;
  Store *store = store_new(host->database);
  store_ready(store);
  for (size_t i = 0; i < host->campaign_count; i++) {
    if (!is_behind(host->campaigns[i])) continue;
    Job *job = job_for(host->campaigns[i], sizeof(Copy), write_copy);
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
