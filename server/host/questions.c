// Work that changes nothing: previews, questions about the past, and the rulesets' tools.
#include "internal.h"

typedef struct {
  Job job;
  const Value *input;
  Viewer viewer;
  int64_t wall_ms;
  const Question *question;
  const Ruleset *rules;
  const char *tool;
} Inquiry;

Viewer viewer_copy(Arena *arena, Viewer viewer) {
  return (Viewer){viewer.role, viewer.id ? arena_text(arena, viewer.id) : NULL, viewer.veiled};
}

static bool preview_on(Inquiry *inquiry, Journal journal) {
  Job *job = &inquiry->job;
  Request request = {inquiry->input, inquiry->viewer, NULL, inquiry->wall_ms, real_dice, journal};
  job->answer = state_preview(job->arena, job->state, &request, &job->problem);
  return job->answer;
}

static bool run_on_journal(Job *job, Store *store) {
  Inquiry *inquiry = (Inquiry *)job;
  Journal journal =
      store_rows(store, job->arena, job->campaign->listing.number, 0, state_seq(job->state));
  if (!store_ok(store, &job->problem)) return false;
  if ((int64_t)journal.count != state_seq(job->state) + 1)
    return problem_set(&job->problem, PROBLEM_UNAVAILABLE,
                       "Rows are missing from the journal: run `vega verify`.");
  if (!inquiry->question) return preview_on(inquiry, journal);
  job->answer = history_ask(job->arena, inquiry->question, inquiry->input, job->state, journal,
                            inquiry->viewer, inquiry->wall_ms, &job->problem);
  return job->answer;
}

static Inquiry *inquiry_new(Campaign *campaign, Viewer viewer, const Value *input) {
  Inquiry *inquiry = job_for(campaign, sizeof *inquiry, run_on_journal);
  inquiry->input = input ? value_copy(inquiry->job.arena, input) : NULL;
  inquiry->viewer = viewer_copy(inquiry->job.arena, viewer);
  inquiry->wall_ms = campaign_wall_ms(campaign);
  return inquiry;
}

void campaign_preview(Campaign *campaign, Viewer by, const Value *command, Reply reply) {
  Inquiry *inquiry = inquiry_new(campaign, by, command);
  Job *job = &inquiry->job;
  if (needs_journal(command, by)) {
    job_request(job, LANE_DESK, reply, READ_PATIENCE_MS);
    return;
  }
  bool ok = preview_on(inquiry, (Journal){0});
  reply.done(reply.context, job->answer, ok ? NULL : &job->problem);
  job_conclude(job);
}

void campaign_ask(Campaign *campaign, const Question *question, const Value *parameters,
                  Viewer viewer, Reply reply) {
  Inquiry *inquiry = inquiry_new(campaign, viewer, parameters);
  inquiry->question = question;
  LaneName lane = viewer.role == ROLE_REFEREE ? LANE_DESK : LANE_PUBLIC;
  job_request(&inquiry->job, lane, reply, READ_PATIENCE_MS);
}

static bool run_tool(Job *job, Store *store) {
  (void)store;
  const Inquiry *inquiry = (Inquiry *)job;
  job->answer = ruleset_tool(job->arena, inquiry->rules, inquiry->tool, inquiry->input, real_dice,
                             &job->problem);
  return job->answer;
}

void host_tool(Host *host, const Ruleset *rules, const char *name, const Value *input,
               Reply reply) {
  Inquiry *inquiry = job_new(host, sizeof *inquiry, run_tool);
  inquiry->rules = rules;
  inquiry->tool = arena_text(inquiry->job.arena, name);
  inquiry->input = input ? value_copy(inquiry->job.arena, input) : NULL;
  job_request(&inquiry->job, LANE_TOOL, reply, BULK_PATIENCE_MS);
}
