// Work that changes nothing: previews, and questions about the past.
#include "past.h"

typedef struct {
  Job job;
  const Value *input;
  Viewer viewer;
  int64_t wall_ms;
  const Question *question;
} Inquiry;

Viewer viewer_copy(Arena *arena, Viewer viewer) {
  return (Viewer){viewer.role, viewer.id ? arena_text(arena, viewer.id) : NULL, viewer.veiled};
}

static bool preview_on(Inquiry *inquiry, Loan loan) {
  Job *job = &inquiry->job;
  Request request = {inquiry->input,   inquiry->viewer, NULL,
                     inquiry->wall_ms, real_dice,       .loan = loan};
  job->answer = state_preview(job->arena, job->state, &request, &job->problem);
  return job->answer;
}

static bool run_preview(Job *job, Store *store) {
  (void)store;
  return preview_on((Inquiry *)job, (Loan){0});
}

// A question that has waited is answered from the latest state that anybody has asked about.
static bool run_on_journal(Job *job, Store *store) {
  Inquiry *inquiry = (Inquiry *)job;
  Borrowing past;
  if (!past_borrow(job, store, &past, &job->problem)) return false;
  if (past.state != job->state && state_wall_ms(past.state) > inquiry->wall_ms)
    inquiry->wall_ms = state_wall_ms(past.state);
  state_release(job->state);
  job->state = state_hold(past.state);
  if (inquiry->question)
    job->answer = history_ask(job->arena, inquiry->question, inquiry->input, job->state, past.loan,
                              inquiry->viewer, inquiry->wall_ms, &job->problem);
  else
    preview_on(inquiry, past.loan);
  past_return(&past);
  return job->answer;
}

static Inquiry *inquiry_new(Campaign *campaign, Viewer viewer, const Value *input) {
  Inquiry *inquiry = job_for(campaign, sizeof *inquiry, run_on_journal);
  inquiry->input = value_keep(inquiry->job.arena, input);
  inquiry->viewer = viewer_copy(inquiry->job.arena, viewer);
  inquiry->wall_ms = campaign_wall_ms(campaign);
  return inquiry;
}

void campaign_preview(Campaign *campaign, Viewer by, const Value *command, Reply reply) {
  Job *job = &inquiry_new(campaign, by, command)->job;
  bool corrects = needs_journal(command, by);
  if (!corrects) job->run = run_preview;
  job_request(job, corrects ? LANE_DESK_LONG : LANE_PREVIEW, reply, READ_PATIENCE_MS);
}

void campaign_ask(Campaign *campaign, const Question *question, const Value *parameters,
                  Viewer viewer, Reply reply) {
  Inquiry *inquiry = inquiry_new(campaign, viewer, parameters);
  inquiry->question = question;
  LaneName lane = viewer.role == ROLE_REFEREE ? LANE_DESK : LANE_PUBLIC;
  if (question->replays) lane = lane == LANE_DESK ? LANE_DESK_LONG : LANE_PUBLIC_LONG;
  job_request(&inquiry->job, lane, reply, READ_PATIENCE_MS);
}
