// V1: telling an outage from time that has simply passed.
#include <stdlib.h>
#include <time.h>

#include "internal.h"

enum { READING_SLACK_MS = 100 };

static int64_t read_ms(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

// Boot time runs on during sleep and cannot be set. Both must be read at the same moment.
Reading clock_read(void) {
  for (;;) {
    int64_t before_ms = read_ms(CLOCK_BOOTTIME);
    Reading reading = {.wall_ms = read_ms(CLOCK_REALTIME)};
    reading.boot_ms = read_ms(CLOCK_BOOTTIME);
    if (reading.boot_ms - before_ms < READING_SLACK_MS) return reading;
  }
}

// The earlier one tells the last known moment.
void outage_merge(Outage *into, Outage other) {
  if (!other.pending) return;
  if (!into->pending) {
    *into = other;
    return;
  }
  other.gap_ms += into->gap_ms;
  if (other.noticed_ms < into->noticed_ms)
    *into = other;
  else
    into->gap_ms = other.gap_ms;
}

// A turn under way may be starting the clock. A game played at a distance has nobody at its desk,
// and runs on through any absence: only a date that is sure to be far out stops it.
static void mark_outage(Campaign *campaign, int64_t since_wall_ms, int64_t gap_ms,
                        int64_t jump_ms) {
  if (!state_running(campaign->state) && !campaign->turn) return;
  if (state_at_a_distance(campaign->state) && llabs(jump_ms) <= LONGEST_ABSENCE_MS) return;
  Host *host = campaign->host;
  outage_merge(&campaign->outage, (Outage){true, since_wall_ms, gap_ms, uv_now(host->loop)});
  campaign->wanted = true;
  host_wake_by(host, 0);
}

int64_t host_wall_ms(Host *host) {
  Reading before = host->clock, now = clock_read();
  int64_t gap_ms = now.wall_ms - before.wall_ms, passed_ms = now.boot_ms - before.boot_ms;
  host->clock = now;
  if (passed_ms > LONGEST_ABSENCE_MS || llabs(gap_ms - passed_ms) > LARGEST_STEP_MS) {
    log_error("the machine slept or its clock jumped, by %lld s", (long long)gap_ms / 1000);
    host->counters.outages++;
    for (size_t i = 0; i < host->campaign_count; i++)
      mark_outage(host->campaigns[i], before.wall_ms, gap_ms, gap_ms - passed_ms);
  } else if (gap_ms < 0) {
    // Time stands still until the machine's clock has made up its small step back.
    host->clock = (Reading){before.wall_ms, now.boot_ms};
  }
  return host->clock.wall_ms;
}

void outage_check_downtime(Campaign *campaign) {
  const Listing *listing = &campaign->listing;
  bool heard = listing->seen_seq == state_seq(campaign->state);
  int64_t since_ms = heard ? listing->seen_wall_ms : state_wall_ms(campaign->state);
  int64_t gap_ms = host_wall_ms(campaign->host) - since_ms;
  if (gap_ms > LONGEST_ABSENCE_MS || gap_ms < -LARGEST_STEP_MS)
    mark_outage(campaign, since_ms, gap_ms, gap_ms < 0 ? gap_ms : 0);
}

int64_t campaign_wall_ms(Campaign *campaign) {
  int64_t wall_ms = host_wall_ms(campaign->host);
  if (campaign->turn && campaign->turn->outage.pending) return campaign->turn->outage.since_wall_ms;
  return campaign->outage.pending ? campaign->outage.since_wall_ms : wall_ms;
}
