// Import and export. A file may be hundreds of megabytes, so the loop copies none.
#include <pthread.h>

#include "internal.h"

typedef struct {
  Job job;
  Bytes lent; // the caller's, until it is answered
  Reply reply;
} Import;

typedef struct {
  Job job;
  Arena *home; // of the file, which goes to the caller
  Bytes file;
  FileReply reply;
} Export;

// Guards `lent`, since a deadline may answer the caller while the worker is copying.
static pthread_mutex_t lending = PTHREAD_MUTEX_INITIALIZER;

static bool run_import(Job *job, Store *store) {
  pthread_mutex_lock(&lending);
  Bytes file = bytes_copy(job->arena, ((Import *)job)->lent);
  pthread_mutex_unlock(&lending);
  Archive archive;
  job->state = archive_decode(job->arena, file, &archive, &job->problem);
  if (!job->state) return false;
  job->answer = campaign_summary(job->arena, &archive.listing, job->state);
  return store_add(store, &archive, job->state, &job->problem);
}

static void answer_import(void *context, const Value *answer, const Problem *problem) {
  Import *import = context;
  pthread_mutex_lock(&lending);
  import->lent = (Bytes){0};
  pthread_mutex_unlock(&lending);
  import->reply.done(import->reply.context, answer, problem);
}

void host_import(Host *host, Bytes file, Reply reply) {
  Import *import = job_new(host, sizeof *import, run_import);
  import->lent = file;
  import->reply = reply;
  import->job.surveyed = true;
  job_request(&import->job, LANE_BULK, (Reply){answer_import, import}, BULK_PATIENCE_MS);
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
  if (job->ok && job->ticket.answered) arena_free(((Export *)job)->home);
}

static void answer_export(void *context, const Value *answer, const Problem *problem) {
  (void)answer;
  const Export *export = context;
  if (problem)
    export->reply.done(export->reply.context, NULL, (Bytes){0}, problem);
  else
    export->reply.done(export->reply.context, export->home, export->file, NULL);
}

void campaign_export(Campaign *campaign, FileReply reply) {
  Export *export = job_for(campaign, sizeof *export, run_export);
  export->reply = reply;
  export->job.finish = finish_export;
  job_request(&export->job, LANE_BULK, (Reply){answer_export, export}, BULK_PATIENCE_MS);
}
