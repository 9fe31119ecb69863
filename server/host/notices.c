// Drawing up notices. It follows a campaign's durable state at each tick, apart from its commands.
#include "notices.h"

#include "vega/summons.h"

typedef struct {
  Job job;
  Review review;
  int64_t wall_ms;
} Drafting;

static const char *name_of(Standing *standing, const char *player) {
  if (!standing->roster)
    standing->roster = state_roster(standing->job->arena, standing->job->state);
  FOR_EACH (each, standing->roster)
    if (text_is(get_text(each->value, "id"), player)) return get_text(each->value, "name");
  return player;
}

static Value *headed(Standing *standing, const Subscription *to, Value *notice) {
  put_text(notice, "campaign", standing->job->campaign->listing.id);
  put_text(notice, "title", state_name(standing->job->state));
  if (to->holder.role == ROLE_PLAYER) put_text(notice, "reader", name_of(standing, to->holder.id));
  return notice;
}

Value *notice_new(Standing *standing, const Subscription *to, const char *kind) {
  Value *notice = value_map(standing->job->arena);
  put_text(notice, "kind", kind);
  return headed(standing, to, notice);
}

// A referee's channel is the whole game's.
static bool concerns(const Subscription *to, const Value *summons) {
  const char *role = get_text(summons, "role"), *id = get_text(summons, "id");
  if (!(to->topics >> get_int(summons, "topic", 0) & 1)) return false;
  if (text_is(role, role_name(ROLE_PUBLIC))) return true;
  if (to->holder.role == ROLE_REFEREE) return !id || to->way == WAY_WEBHOOK;
  return text_is(id, to->holder.id);
}

Value *notices_for(Standing *standing, const Subscription *to) {
  const Job *job = standing->job;
  const Value **summonses = &standing->summonses[to->way];
  if (!*summonses)
    *summonses = state_summonses(job->arena, job->state, standing->wall_ms, to->way == WAY_WEBHOOK,
                                 &standing->next_wall_ms);
  Value *notices = value_list(job->arena);
  FOR_EACH (summons, to->code ? NULL : *summonses) {
    if (!concerns(to, summons->value)) continue;
    Value *notice = push(notices, headed(standing, to, value_copy(job->arena, summons->value)));
    if (get(notice, "id")) put_text(notice, "name", name_of(standing, get_text(notice, "id")));
  }
  return notices;
}

static bool run_review(Job *job, Store *store) {
  Drafting *drafting = (Drafting *)job;
  int64_t campaign = job->campaign->listing.number;
  Standing standing = {job, drafting->wall_ms, NEVER};
  Subscription *all;
  if (store_subscriptions(store, job->arena, campaign, NULL, &all)) {
    bool latest = store_begin_notices(store, campaign, state_seq(job->state));
    size_t count = latest ? store_subscriptions(store, job->arena, campaign, NULL, &all) : 0;
    for (size_t i = 0; i < count; i++)
      store_set_notices(store, all[i].number, notices_for(&standing, &all[i]), false);
    store_commit(store);
  }
  drafting->review.next_wall_ms = standing.next_wall_ms;
  return store_ok(store, &job->problem);
}

// After a failure it is still out of date, and the next tick tries again.
static void finish_review(Job *job) {
  if (job->ok) job->campaign->review = ((Drafting *)job)->review;
  job->campaign->review.under_way = false;
}

void notices_tend(Campaign *campaign) {
  const Outlets *outlets = &campaign->host->outlets;
  Review *last = &campaign->review;
  if (!way_is_open(outlets, WAY_MAIL) && !way_is_open(outlets, WAY_WEBHOOK)) return;
  if (last->under_way || !campaign->leading) return;
  Review review = {state_seq(campaign->state), campaign->listing.keys_version};
  int64_t wall_ms = campaign_wall_ms(campaign);
  if (review.seq == last->seq && review.keys_version == last->keys_version &&
      wall_ms < last->next_wall_ms)
    return;
  Drafting *drafting = job_for(campaign, sizeof *drafting, run_review);
  drafting->job.finish = finish_review;
  drafting->review = review;
  drafting->wall_ms = wall_ms;
  last->under_way = true;
  job_start(&drafting->job, LANE_NOTICES);
}
