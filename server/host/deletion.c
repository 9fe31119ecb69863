// Deleting a campaign, and what each server does when a survey finds that one has been.
#include "internal.h"

bool campaign_deleted(const Campaign *campaign, Problem *problem) {
  if (!campaign->deleted) return false;
  problem_set(problem, PROBLEM_NOT_FOUND, "The organiser has deleted this campaign.");
  problem->cause = "deleted";
  return true;
}

static bool delete_rows(Job *job, Store *store) {
  store_delete(store, job->campaign->listing.number);
  return store_ok(store, &job->problem);
}

static bool delete_files(Job *job, Store *store) {
  const char *data = job->host->data_folder;
  return !data || (exports_remove(data, job->campaign->listing.id, &job->problem) &&
                   exports_keep_index(data, store, &job->problem));
}

// Files first: after a crash between the two they are written again, whereas a file that was left
// would bring the campaign back when the cluster is next rebuilt.
static bool run_deletion(Job *job, Store *store) {
  return delete_files(job, store) && delete_rows(job, store) && delete_files(job, store);
}

// One that is still there needs its export again.
static void finish_deletion(Job *job) {
  if (!job->ok) job->campaign->export.seq = -1;
}

void campaign_delete(Campaign *campaign, Reply reply) {
  Job *job = job_for(campaign, sizeof *job, run_deletion);
  job->answer = campaign_summary(job->arena, &campaign->listing, campaign->state);
  job->finish = finish_deletion;
  job->surveyed = job->revokes = true;
  job_request(job, LANE_BULK, reply, BULK_PATIENCE_MS);
}

static void finish_sweep(Job *job) {
  if (!job->ok && !job->host->stopping)
    log_error("some of campaign %s may be left: %s", job->campaign->listing.id,
              job->problem.detail);
}

static void sweep(Campaign *campaign, bool (*run)(Job *job, Store *store), LaneName lane) {
  Job *job = job_for(campaign, sizeof *job, run);
  job->finish = finish_sweep;
  job_start(job, lane);
}

void campaign_retire(Campaign *campaign) {
  Host *host = campaign->host;
  size_t kept = 0;
  for (size_t i = 0; i < host->campaign_count; i++)
    if (host->campaigns[i] != campaign) host->campaigns[kept++] = host->campaigns[i];
  host->campaign_count = kept;
  campaign->deleted = true;
  campaign->next_deleted = host->deleted;
  host->deleted = campaign;
  log_info("campaign %s is deleted", campaign->listing.id);
  // This server may have stored a row or written a file since. Each sweep follows that in its lane.
  sweep(campaign, delete_rows, writer_of(campaign));
  sweep(campaign, delete_files, LANE_BULK);
  campaign_tend(campaign);
  if (host->hooks.deleted) host->hooks.deleted(host->hooks.context, campaign);
}
