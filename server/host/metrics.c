#include "past.h"

static void add(Value *list, const char *name, const char *help, int64_t value) {
  Value *metric = push_map(list);
  put_text(metric, "name", name);
  put_text(metric, "type", strstr(name, "_total") ? "counter" : "gauge");
  put_text(metric, "help", help);
  put_int(metric, "value", value);
}

Value *host_metrics(Arena *arena, const Host *host) {
  int64_t written = 0, waiting = 0;
  for (size_t i = 0; i < host->campaign_count; i++) {
    written += host->campaigns[i]->leading;
    waiting += (int64_t)host->campaigns[i]->queue.count;
  }
  const Counters *count = &host->counters;
  Value *list = value_list(arena);
  add(list, "vega_storing", "1 while commands can be stored.", host_storing(host));
  add(list, "vega_campaigns", "Open campaigns.", (int64_t)host->campaign_count);
  add(list, "vega_campaigns_written", "Campaigns that this server writes.", written);
  add(list, "vega_peers", "Other servers on the database.", host->peers);
  add(list, "vega_past_bytes", "Campaigns' pasts in memory.", (int64_t)pasts_size(host));
  add(list, "vega_commands_waiting", "Commands queued for the next commit.", waiting);
  add(list, "vega_rows_stored_total", "Rows added to journals.", count->stored);
  add(list, "vega_commits_total", "Commits, each of one row or more.", count->commits);
  add(list, "vega_commands_replayed_total", "Retries given their first answer.", count->replayed);
  add(list, "vega_commands_refused_total", "Commands that were refused.", count->refused);
  add(list, "vega_unavailable_total", "Requests that got 503 from the store.", count->unavailable);
  add(list, "vega_clock_jumps_total", "Sleeps, and jumps of the machine's clock.", count->outages);
  add(list, "vega_backup_failures_total", "Backups that failed.", count->backup_failures);
  return list;
}
