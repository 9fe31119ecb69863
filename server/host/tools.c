// The rulesets' tools, which know no campaign.
#include "internal.h"

typedef struct {
  Job job;
  const Ruleset *rules;
  const char *name;
  const Value *input;
} Use;

static bool run_tool(Job *job, Store *store) {
  (void)store;
  const Use *use = (Use *)job;
  job->answer =
      ruleset_tool(job->arena, use->rules, use->name, use->input, real_dice, &job->problem);
  return job->answer;
}

bool tool_is_aid(const Ruleset *rules, const char *name) {
  for (const Tool *tool = rules->tools; tool && tool->name; tool++)
    if (text_is(tool->name, name)) return tool->for_anyone;
  return false;
}

void host_tool(Host *host, const Ruleset *rules, const char *name, const Value *input,
               Reply reply) {
  Use *use = job_new(host, sizeof *use, run_tool);
  use->rules = rules;
  use->name = arena_text(use->job.arena, name);
  use->input = value_keep(use->job.arena, input);
  job_request(&use->job, tool_is_aid(rules, name) ? LANE_AID : LANE_TOOL, reply, BULK_PATIENCE_MS);
}
