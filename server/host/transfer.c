// Import and export. A file may be hundreds of megabytes, so the loop copies none.
#include "internal.h"

typedef struct {
  Job job;
  Bytes file;
} Import;

typedef struct {
  Job job;
  Arena *home; // of the file, which goes to the caller
  Bytes file;
  FileReply reply;
} Export;

static bool run_import(Job *job, Store *store) {
  Archive archive;
  job->state = archive_decode(job->arena, ((Import *)job)->file, &archive, &job->problem);
  if (!job->state) return false;
  job->answer = campaign_summary(job->arena, &archive.listing, job->state);
  return store_add(store, &archive, job->state, &job->problem);
}

void host_import(Host *host, Arena *home, Bytes file, Reply reply) {
  Import *import = job_new(host, sizeof *import, run_import);
  arena_keep(import->job.arena, home);
  import->file = file;
  import->job.surveyed = true;
  job_request(&import->job, LANE_BULK, reply, BULK_PATIENCE_MS);
}

static bool run_export(Job *job, Store *store) {
  Export *export = (Export *)job;
  Archive archive;
  if (!store_export(store, job->arena, job->campaign->listing.id, &archive, &job->problem))
    return false;
  export->home = arena_new();
  export->file = archive_encode(export->home, &archive);
  return true;
}

static void finish_export(Job *job) {
  if (job->ok && job->ticket.answered) host_discard(job->host, ((Export *)job)->home);
}

static void answer_export(void *context, const Value *answer, const Problem *problem) {
  (void)answer;
  const Export *export = context;
  if (problem)
    export->reply.done(export->reply.context, NULL, (Bytes){0}, problem);
  else
    export->reply.done(export->reply.context, export->home, export->file, NULL);
}

static bool exporter_gone(void *context) {
  const FileReply *reply = &((Export *)context)->reply;
  return reply->gone && reply->gone(reply->context);
}

void campaign_export(Campaign *campaign, FileReply reply) {
  Export *export = job_for(campaign, sizeof *export, run_export);
  export->reply = reply;
  export->job.finish = finish_export;
  job_request(&export->job, LANE_BULK, (Reply){answer_export, export, exporter_gone},
              BULK_PATIENCE_MS);
}
