// A campaign's turn, on its writer's thread: the decisions, and one commit.
#include "past.h"

enum { DUE_PER_TURN = 256 };
// Bots act at a pace that people can follow, and look again at least once a second.
enum { BOT_PACE_MS = 100, BOT_PATIENCE_MS = 1000 };

static const Viewer by_system = {ROLE_SYSTEM};

// What the turn has decided, and not stored yet.
typedef struct {
  Turn *turn;
  Store *store;
  Arena *arena;
  int64_t campaign;
  State *state;
  Row *rows;
  size_t count, capacity;
  int due_left;
  bool wary;      // each order's key is looked up before it is decided
  bool corrected; // a correction has been decided, and the other orders wait for the next turn
  const Value *departed; // the players whom it removes
} Batch;

static Row *next_row(Batch *batch) {
  batch->rows =
      arena_extend(batch->arena, batch->rows, batch->count, &batch->capacity, sizeof(Row));
  return &batch->rows[batch->count];
}

static State *decide_correction(Batch *batch, Request request, Row *row, Problem *problem) {
  const Job *job = &batch->turn->job;
  batch->corrected = true;
  Borrowing past;
  if (!past_borrow(job, batch->store, &past, problem)) return NULL;
  request.loan = past.loan;
  request.journal = (Journal){batch->rows, batch->count};
  Keeper *keeper = keeper_start(batch->store);
  State *next = state_decide(batch->arena, batch->state, &request, row, problem);
  keeper_dismiss(keeper);
  past_return(&past);
  if (next) batch->departed = players_departed(batch->arena, batch->state, next);
  return next;
}

static bool decide(Batch *batch, Request request, Problem *problem) {
  request.dice = real_dice;
  store_keep_lease(batch->store);
  if (!store_ok(batch->store, problem)) return false;
  Row *row = next_row(batch);
  State *next = needs_journal(request.command, request.by)
                    ? decide_correction(batch, request, row, problem)
                    : state_decide(batch->arena, batch->state, &request, row, problem);
  if (!next) return false;
  state_release(batch->state);
  batch->state = next;
  batch->count++;
  return true;
}

static bool decide_own(Batch *batch, const Value *command, Viewer by, int64_t wall_ms) {
  Problem problem = {0};
  if (decide(batch, (Request){command, by, NULL, wall_ms}, &problem)) return true;
  // The detail may hold a secret, and this goes to the log.
  problem_set(&batch->turn->own_refusal, PROBLEM_INVALID, "the server's own %s was refused as %s",
              get_text(command, "type"), problem.code);
  return false;
}

// The timetable may start the clock at a moment long past. Whether that was play is then asked.
static void ask_if_unattended(Batch *batch, int64_t wall_ms) {
  int64_t since_ms = state_wall_ms(batch->state), gap_ms = wall_ms - since_ms;
  if (!state_running(batch->state) || gap_ms <= LONGEST_ABSENCE_MS) return;
  if (state_at_a_distance(batch->state)) return;
  decide_own(batch, outage_command(batch->arena, gap_ms), by_system, since_ms);
}

static void decide_due(Batch *batch, int64_t wall_ms) {
  for (const Value *command; (command = state_due(batch->arena, batch->state, wall_ms));) {
    bool stopped = !state_running(batch->state);
    if (batch->due_left-- <= 0) batch->turn->unfinished = true;
    if (batch->due_left < 0 || !decide_own(batch, command, by_system, wall_ms)) return;
    if (stopped) ask_if_unattended(batch, wall_ms);
  }
}

// A campaign that bots play has no referee to run its clock.
static void start_for_bots(Batch *batch) {
  if (!batch->turn->job.campaign->listing.bots) return;
  decide_own(batch, command_new(batch->arena, "start"), by_system, batch->turn->wall_ms);
}

static void decide_outage(Batch *batch, Outage outage) {
  if (!outage.pending) return;
  decide_due(batch, outage.since_wall_ms);
  if (!state_running(batch->state)) return;
  decide_own(batch, outage_command(batch->arena, outage.gap_ms), by_system, outage.since_wall_ms);
  start_for_bots(batch);
}

static void decide_bot(Batch *batch) {
  Turn *turn = batch->turn;
  if (!turn->bot_may_move) return;
  if (state_seq(batch->state) == 0) start_for_bots(batch);
  const State *state = batch->state;
  if (!state_running(state)) return;
  BotMove move = state_bot(batch->arena, state, turn->wall_ms, real_dice);
  if (!move.command) {
    int64_t speed = state_now_ms(state, turn->wall_ms + 1) - state_now_ms(state, turn->wall_ms);
    if (speed > 0 && move.wait_ms < speed * BOT_PATIENCE_MS)
      turn->bot_wait_ms = move.wait_ms / speed + 1;
  } else if (decide_own(batch, move.command, move.by, turn->wall_ms)) {
    turn->bot_wait_ms = BOT_PACE_MS;
    decide_due(batch, turn->wall_ms);
  }
}

static const Row *decided_row(const Batch *batch, const Order *order) {
  for (size_t i = 0; i < batch->count; i++)
    if (text_is(batch->rows[i].idempotency_key, order->key)) return &batch->rows[i];
  return NULL;
}

static const Row *stored_row(const Batch *batch, const Order *order) {
  return store_row_keyed(batch->store, batch->arena, batch->campaign, order->key);
}

static void replay(Batch *batch, Order *order, const Row *row) {
  bool same_sender = row->by.role == order->by.role && text_is(row->by.id, order->by.id);
  const Value *first =
      same_sender ? pack_decode(batch->arena, row->command, &order->problem) : NULL;
  order->outcome = first && value_equal(first, order->command) ? REPLAYED : REFUSED;
  order->seq = row->seq;
  if (order->outcome == REFUSED)
    problem_set(&order->problem, PROBLEM_KEY_REUSED,
                "This Idempotency-Key was used for another command. Give each its own.");
}

static void decide_anew(Batch *batch, Order *order) {
  int64_t wall_ms = batch->turn->wall_ms;
  bool accepted =
      decide(batch, (Request){order->command, order->by, order->key, wall_ms}, &order->problem);
  order->outcome = accepted ? STORED : REFUSED;
  order->seq = state_seq(batch->state);
  if (accepted) decide_due(batch, wall_ms);
}

// A correction takes time and memory in proportion to what follows it, so a turn has one at most.
static void decide_order(Batch *batch, Order *order) {
  order->outcome = UNDECIDED;
  order->problem = (Problem){0};
  batch->turn->unfinished |= batch->corrected;
  if (batch->corrected) return;
  const Row *earlier = decided_row(batch, order);
  if (!earlier && batch->wary) earlier = stored_row(batch, order);
  if (!earlier) decide_anew(batch, order);
  // It may have been refused only because it has been carried out already.
  if (order->outcome == REFUSED && !batch->wary) earlier = stored_row(batch, order);
  if (earlier) replay(batch, order, earlier);
}

static void decide_all(Batch *batch, Orders passed) {
  Turn *turn = batch->turn;
  decide_outage(batch, turn->outage);
  decide_due(batch, turn->wall_ms);
  for (Order *order = passed.first; order; order = order->next) decide_order(batch, order);
  for (Order *order = turn->orders.first; order; order = order->next) decide_order(batch, order);
  decide_bot(batch);
}

static void adopt(Turn *turn, State *state) {
  state_release(turn->job.state);
  turn->job.state = state;
}

static void tell_expected(Job *job) {
  const HostHooks *hooks = &job->host->hooks;
  if (hooks->expected) hooks->expected(hooks->context, job->campaign, job->state);
}

// The loop has nothing to do during a commit, so it may as well build the views.
static void foretell(const Turn *turn, State *state) {
  Job *job = job_new(turn->job.host, sizeof *job, NULL);
  job->campaign = turn->job.campaign;
  job->state = state_hold(state);
  job->finish = tell_expected;
  job_return(job);
}

static void write_batch(Turn *turn, Store *store, Orders passed, bool wary) {
  Job *job = &turn->job;
  Batch batch = {turn,
                 store,
                 job->arena,
                 job->campaign->listing.number,
                 state_hold(job->state),
                 .due_left = DUE_PER_TURN,
                 .wary = wary};
  decide_all(&batch, passed);
  if (batch.count) foretell(turn, batch.state);
  cards_begin_ending(job->campaign, store, batch.departed);
  if (batch.count) store_append(store, batch.campaign, batch.rows, batch.count);
  if (batch.count && cards_end(job->campaign, store, batch.departed)) {
    turn->written = batch.count;
    turn->departed = batch.departed;
    adopt(turn, state_hold(batch.state));
  }
  state_release(batch.state);
}

static bool needs_care(Orders orders) {
  for (const Order *order = orders.first; order; order = order->next)
    if (order->uncertain || needs_journal(order->command, order->by)) return true;
  return false;
}

// Nearly every key is new, and the journal takes none twice. So keys are looked up only if that is
// in doubt, if deciding would be costly, or once PostgreSQL has turned the batch down.
static void write_once(Turn *turn, Store *store, Orders passed) {
  bool wary = passed.count || needs_care(turn->orders);
  write_batch(turn, store, passed, wary);
  if (!wary && store_recover(store)) write_batch(turn, store, passed, true);
}

// What follows the commit cannot take it back: if this part fails, a later turn makes up for it.
static void tell_others(Turn *turn, Store *store, Orders passed) {
  const Job *job = &turn->job;
  int64_t campaign = job->campaign->listing.number;
  relay_answer(turn, store, passed);
  if (passed.count || (turn->written && job->host->peers))
    store_notify(store, (Notice){job->host->id, campaign});
  if (turn->beat && state_running(job->state))
    store_heartbeat(store, campaign, state_seq(job->state), turn->wall_ms);
}

static bool lead(Turn *turn, Store *store, bool newly) {
  Orders passed = {0};
  if (newly || turn->nudged || (turn->beat && turn->job.host->peers))
    passed = relay_collect(turn, store);
  write_once(turn, store, passed);
  if (!store_ok(store, NULL)) return false;
  tell_others(turn, store, passed);
  return true;
}

// Reading from the state's own row shows that this is still the journal it came from.
static bool catch_up(Turn *turn, Store *store) {
  Job *job = &turn->job;
  int64_t seq = state_seq(job->state);
  Journal tail = store_rows(store, job->arena, job->campaign->listing.number, seq, INT64_MAX);
  if (!store_ok(store, NULL)) return false;
  if (!tail.count || memcmp(tail.rows->hash, state_hash(job->state), HASH_SIZE) != 0)
    return problem_set(&job->problem, PROBLEM_UNAVAILABLE,
                       "The database has lost row %lld: was it replaced? Restart the server.",
                       (long long)seq);
  if (tail.count == 1) return true;
  Problem cause = {0};
  State *state = state_follow(job->state, tail.rows + 1, tail.count - 1, &cause);
  if (!state)
    return problem_set(&job->problem, PROBLEM_UNAVAILABLE, "The journal cannot be followed. %s",
                       cause.detail);
  adopt(turn, state);
  return true;
}

// A commit of unknown outcome is settled here too. Its connection held the lock, so whoever has the
// lock next finds the journal as that commit left it, and the orders' keys in it or not.
static bool take_turn(Turn *turn, Store *store) {
  if (!store_ok(store, NULL)) return false;
  Lock lock = store_lock(store, turn->job.campaign->listing.number);
  bool current = turn->leading && lock == LOCK_HELD;
  turn->leading = lock != LOCK_REFUSED;
  if (turn->leading) return (current || catch_up(turn, store)) && lead(turn, store, !current);
  relay_pass_on(turn, store);
  return catch_up(turn, store);
}

bool turn_run(Job *job, Store *store) {
  Turn *turn = (Turn *)job;
  turn->bot_wait_ms = BOT_PATIENCE_MS;
  if (take_turn(turn, store)) return true;
  turn->store_failed = !store_ok(store, &job->problem);
  turn->lost = store_lost(store);
  return false;
}
