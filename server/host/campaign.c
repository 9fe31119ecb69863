// A campaign on the loop: its queue of orders, and when it takes its next turn.
#include "past.h"

enum { MAX_QUEUED_ORDERS = 4096, RETRY_MS = 100, SNAPSHOT_ROWS = 250 };
// A follower's outage is the writer's to record. By then it has, or this server has taken over.
enum { FOLLOWER_OUTAGE_MS = LEASE_MS + 2000 };

Campaign *campaign_new(Host *host, const Listing *listing, State *state) {
  Arena *arena = arena_new();
  Campaign *campaign = arena_alloc(arena, sizeof *campaign);
  *campaign = (Campaign){.host = host,
                         .past = past_new(host, listing->number),
                         .arena = arena,
                         .listing = *listing,
                         .state = state,
                         .wanted = true,
                         .snapshot_seq = state_seq(state) - state_seq(state) % SNAPSHOT_ROWS,
                         .complained_seq = -1,
                         .backup.seq = -1,
                         .export.seq = -1};
  campaign->listing.id = arena_text(arena, listing->id);
  outage_check_downtime(campaign);
  campaign->next_wall_ms = state_next_wall_ms(state, campaign_wall_ms(campaign));
  host_wake_by(host, 0);
  return campaign;
}

void orders_add(Orders *orders, Order *order) {
  order->next = NULL;
  *(orders->first ? &orders->last->next : &orders->first) = order;
  orders->last = order;
  orders->count++;
}

static Order *orders_take(Orders *orders) {
  Order *order = orders->first;
  if (!order) return NULL;
  orders->first = order->next;
  orders->count--;
  return order;
}

void campaign_free(Campaign *campaign) {
  for (Order *order; (order = orders_take(&campaign->queue));) arena_free(order->arena);
  state_release(campaign->state);
  gallery_free(campaign);
  if (campaign->key_arena) arena_free(campaign->key_arena);
  arena_free(campaign->arena);
}

const char *campaign_id(const Campaign *campaign) {
  return campaign->listing.id;
}

State *campaign_state(const Campaign *campaign) {
  return campaign->state;
}

void **campaign_attachment(Campaign *campaign) {
  return &campaign->attachment;
}

Value *campaign_summary(Arena *arena, const Listing *listing, const State *state) {
  Value *summary = value_map(arena);
  put_text(summary, "id", listing->id);
  put_text(summary, "name", state_name(state));
  put_text(summary, "ruleset", state_rules(state)->name);
  put_int(summary, "created_wall_ms", listing->created_wall_ms);
  put_text(summary, "time_zone", state_time_zone(state));
  put_bool(summary, "running", state_running(state));
  put_bool(summary, "finished", state_finished(state));
  put_flag(summary, "unstarted", state_unstarted(state));
  put_flag(summary, "bots", listing->bots);
  put_flag(summary, "put_away", listing->put_away);
  return summary;
}

LaneName writer_of(const Campaign *campaign) {
  return LANE_WRITER + campaign->listing.number % WRITERS;
}

static void tell_changed(Campaign *campaign) {
  const HostHooks *hooks = &campaign->host->hooks;
  if (hooks->changed) hooks->changed(hooks->context, campaign);
}

static bool write_snapshot(Job *job, Store *store) {
  store_snapshot(store, job->campaign->listing.number, job->state);
  return store_ok(store, &job->problem);
}

static void consider_snapshot(Campaign *campaign) {
  if (state_seq(campaign->state) < campaign->snapshot_seq + SNAPSHOT_ROWS) return;
  campaign->snapshot_seq = state_seq(campaign->state);
  job_start(job_for(campaign, sizeof(Job), write_snapshot), LANE_BULK);
}

static bool is_decided(const Turn *turn, const Order *order) {
  return turn->job.ok && order->outcome != UNDECIDED;
}

static void answer_order(const Turn *turn, Order *order) {
  Counters *counters = &turn->job.host->counters;
  if (!is_decided(turn, order)) {
    counters->unavailable++;
    ticket_answer(&order->ticket, NULL, &turn->job.problem);
    return;
  }
  counters->replayed += order->outcome == REPLAYED;
  counters->refused += order->outcome == REFUSED;
  Value *answer = value_map(order->arena);
  put_int(answer, "seq", order->seq);
  ticket_answer(&order->ticket, answer, order->outcome == REFUSED ? &order->problem : NULL);
}

// An order is refused as unavailable only if it is surely not in the journal.
static bool must_wait(const Turn *turn, const Order *order) {
  return !is_decided(turn, order) && (turn->job.ok || turn->lost || order->uncertain);
}

// Puts those that need another turn back at the head of the queue, and returns the rest.
static Orders settle_orders(Campaign *campaign, Turn *turn) {
  Orders settled = {0}, waiting = {0};
  for (Order *order; (order = orders_take(&turn->orders));) {
    if (!must_wait(turn, order)) {
      orders_add(&settled, order);
      continue;
    }
    order->uncertain = true;
    order->outcome = UNDECIDED;
    orders_add(&waiting, order);
  }
  if (campaign->queue.first && waiting.count < TURN_ORDERS) campaign->wanted = true;
  if (!waiting.first) return settled;
  campaign->again_ms = uv_now(campaign->host->loop) + RETRY_MS;
  for (Order *order; (order = orders_take(&campaign->queue));) orders_add(&waiting, order);
  campaign->queue = waiting;
  return settled;
}

static void settle_outage(Campaign *campaign, Turn *turn) {
  uint64_t age_ms = uv_now(campaign->host->loop) - turn->outage.noticed_ms;
  bool recorded = turn->job.ok && (turn->leading || !state_running(turn->job.state));
  bool disowned = turn->job.ok && age_ms > FOLLOWER_OUTAGE_MS;
  if (!recorded && !disowned) outage_merge(&campaign->outage, turn->outage);
  turn->outage.pending = false;
}

// Once for each state, since the same trouble comes back at every turn.
static void complain(Campaign *campaign, const Problem *problem) {
  if (campaign->complained_seq == state_seq(campaign->state) || campaign->host->stopping) return;
  campaign->complained_seq = state_seq(campaign->state);
  log_error("campaign %s after row %lld: %s", campaign->listing.id,
            (long long)campaign->complained_seq, problem->detail);
}

static void keep_books(Campaign *campaign, const Turn *turn) {
  Host *host = campaign->host;
  const Job *job = &turn->job;
  if (turn->store_failed || turn->written)
    host_note_writer(host, writer_of(campaign), turn->store_failed ? &job->problem : NULL);
  else if (!job->ok)
    complain(campaign, &job->problem);
  if (turn->own_refusal.status) complain(campaign, &turn->own_refusal);
  host->counters.stored += (int64_t)turn->written;
  host->counters.commits += turn->written > 0;
  if (job->ok && turn->leading && !campaign->leading && host->peers)
    log_info("campaign %s is now written by this server", campaign->listing.id);
}

static void finish_turn(Job *job) {
  Turn *turn = (Turn *)job;
  Campaign *campaign = job->campaign;
  keep_books(campaign, turn);
  cards_note_ended(campaign, turn->departed);
  campaign->leading = job->ok && turn->leading;
  campaign->wanted |= job->ok && turn->unfinished;
  campaign->nudged |= turn->unfinished;
  if (turn->bot_may_move) campaign->bot_ms = uv_now(job->host->loop) + turn->bot_wait_ms;
  bool changed = job->state != campaign->state;
  if (changed) {
    state_release(campaign->state);
    campaign->state = state_hold(job->state);
  }
  if (changed || turn->outage.pending)
    campaign->next_wall_ms = state_next_wall_ms(campaign->state, turn->wall_ms);
  settle_outage(campaign, turn);
  Orders settled = settle_orders(campaign, turn);
  campaign->turn = NULL;
  if (turn->written && !campaign->deleted) consider_snapshot(campaign);
  // The writer gets on with the next turn while these answers go out.
  campaign_tend(campaign);
  for (Order *order; (order = orders_take(&settled)); host_discard(job->host, order->arena))
    answer_order(turn, order);
  if (changed) tell_changed(campaign);
}

static void start_turn(Campaign *campaign, uint64_t now_ms) {
  Turn *turn = job_for(campaign, sizeof *turn, turn_run);
  turn->job.finish = finish_turn;
  turn->started_ms = now_ms;
  turn->wall_ms = host_wall_ms(campaign->host);
  turn->outage = campaign->outage;
  turn->beat = campaign->beat;
  turn->nudged = campaign->nudged;
  turn->leading = campaign->leading;
  turn->bot_may_move = campaign->listing.bots && now_ms >= campaign->bot_ms;
  for (Order *order; turn->orders.count < TURN_ORDERS && (order = orders_take(&campaign->queue));)
    if (order->ticket.answered)
      arena_free(order->arena);
    else
      orders_add(&turn->orders, order);
  campaign->outage.pending = campaign->wanted = campaign->beat = campaign->nudged = false;
  campaign->again_ms = 0;
  campaign->turn = turn;
  job_start(&turn->job, writer_of(campaign));
}

// By the loop's clock, or never.
static uint64_t planned_turn_ms(const Campaign *campaign) {
  uint64_t when_ms = campaign->again_ms ? campaign->again_ms : UINT64_MAX;
  bool played = campaign->listing.bots && campaign->leading && !state_finished(campaign->state);
  return played && campaign->bot_ms < when_ms ? campaign->bot_ms : when_ms;
}

static bool refuse_if_deleted(Campaign *campaign) {
  Problem problem;
  if (!campaign_deleted(campaign, &problem)) return false;
  for (Order *order; (order = orders_take(&campaign->queue)); arena_free(order->arena))
    ticket_answer(&order->ticket, NULL, &problem);
  return true;
}

void campaign_tend(Campaign *campaign) {
  Host *host = campaign->host;
  if (host->stopping || refuse_if_deleted(campaign)) return;
  uint64_t now_ms = uv_now(host->loop);
  int64_t wall_ms = campaign_wall_ms(campaign);
  bool elapsed = wall_ms >= campaign->next_wall_ms;
  if (elapsed) campaign->next_wall_ms = state_next_wall_ms(campaign->state, wall_ms);
  campaign->wanted |= elapsed;
  if (!campaign->turn && (campaign->wanted || now_ms >= planned_turn_ms(campaign)))
    start_turn(campaign, now_ms);
  if (!campaign->turn) host_wake_by(host, planned_turn_ms(campaign));
  if (campaign->next_wall_ms != NEVER)
    host_wake_by(host, now_ms + (uint64_t)(campaign->next_wall_ms - wall_ms));
  if (elapsed) tell_changed(campaign);
}

static Order *order_new(Host *host, Viewer by, const Value *command, const char *key) {
  Arena *arena = arena_new();
  Order *order = arena_alloc(arena, sizeof *order);
  order->arena = arena;
  order->by = viewer_copy(arena, by);
  order->command = value_keep(arena, command);
  order->origin = host->id;
  order->serial = ++host->serial;
  order->key =
      key ? arena_text(arena, key)
          : arena_format(arena, "%llx-%09llx", (long long)host->id, (long long)host->serial);
  return order;
}

void campaign_submit(Campaign *campaign, Viewer by, const Value *command,
                     const char *idempotency_key, Reply reply) {
  Host *host = campaign->host;
  if (host->stopping || campaign->queue.count >= MAX_QUEUED_ORDERS) {
    host->counters.unavailable++;
    reply_refuse(reply, PROBLEM_UNAVAILABLE, "%s. The command was not taken: send it again.",
                 host->stopping ? "The server is stopping" : "Too many commands are waiting");
  } else {
    Order *order = order_new(host, by, command, idempotency_key);
    ticket_open(host, &order->ticket, reply, WRITE_PATIENCE_MS);
    orders_add(&campaign->queue, order);
    campaign->wanted = true;
    campaign_tend(campaign);
  }
}
