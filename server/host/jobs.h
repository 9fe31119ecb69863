// Work that leaves the loop for a thread and comes back, and the promise to answer in time.
#pragma once

#include <stdatomic.h>

#include "vega/host.h"

// How long a caller is kept waiting at most.
enum { WRITE_PATIENCE_MS = 8000, READ_PATIENCE_MS = 20000, BULK_PATIENCE_MS = 120000 };

// A Reply that is owed. It is answered once, by whichever comes first: the work or the deadline.
typedef struct Ticket Ticket;
struct Ticket {
  Ticket *previous, *next;
  Reply reply;
  uint64_t deadline_ms;
  atomic_bool answered;
};

void ticket_open(Host *host, Ticket *ticket, Reply reply, int patience_ms);
void ticket_answer(Ticket *ticket, const Value *answer, const Problem *problem);
// Refuses those whose deadline is not after `now_ms`, and those whose caller has gone.
void tickets_expire(Host *host, uint64_t now_ms);
void reply_refuse(Reply reply, ProblemKind kind, const char *format, ...) PRINTF_LIKE(3);

// Each lane has a thread, so that no kind of work waits behind another. Those before LANE_PREVIEW
// also have a connection.
enum { WRITERS = 2 };
typedef enum {
  LANE_WRITER,                         // commands; a campaign always goes to the same writer
  LANE_SURVEY = LANE_WRITER + WRITERS, // keys, and new campaigns
  LANE_DESK,                           // referees' questions that read a page
  LANE_DESK_LONG,                      // their replays, and previews of corrections
  LANE_PUBLIC,                         // the same two for everybody else
  LANE_PUBLIC_LONG,
  LANE_BULK,    // import, export and snapshots
  LANE_BACKUP,  // a USB stick may hang
  LANE_NOTICES, // drawing them up, and subscriptions
  LANE_PREVIEW, // of all but corrections
  LANE_AID,     // the tools for anyone
  LANE_TOOL,    // the organiser's, which may play whole campaigns
  LANES
} LaneName;

// The first member of a larger struct. `run` may read the job and what never changes, nothing else.
typedef struct Job Job;
struct Job {
  Job *next;
  Host *host;
  Campaign *campaign;
  Arena *arena;
  State *state;                        // held, and released with the job
  bool (*run)(Job *job, Store *store); // false with a `problem`
  void (*finish)(Job *job);            // on the loop, whether or not it ran; may be NULL
  bool ok;
  Value *answer;
  Problem problem;
  Ticket ticket;
  bool surveyed; // it changes keys or campaigns, so it is answered after a survey has seen that
  bool revokes;  // and it has failed if that survey does, since the keys would go on working
};

void *job_new(Host *host, size_t size, bool (*run)(Job *job, Store *store));
// Also holds the campaign's present state.
void *job_for(Campaign *campaign, size_t size, bool (*run)(Job *job, Store *store));
void job_start(Job *job, LaneName lane);
// The same for a caller who waits. It is refused when too many do.
void job_request(Job *job, LaneName lane, Reply reply, int patience_ms);
// From any thread: hands over a job that has only to be finished.
void job_return(Job *job);
// Answers its caller, and frees it.
void job_conclude(Job *job);

typedef struct Workers Workers;
Workers *workers_start(uv_loop_t *loop, const char *database);
// True while PostgreSQL leaves that lane without an answer.
bool workers_stalled(const Workers *workers, LaneName lane);
// Leaves the loop. Jobs that have not come back are finished by `workers_free`.
void workers_stop(Workers *workers);
void workers_free(Workers *workers);
