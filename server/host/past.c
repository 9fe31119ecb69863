// Each campaign's Chronicle: read from the journal when it is first wanted, brought up to date and
// lent to one thread at a time, and let go when it is idle or its memory is needed.
#include "past.h"

#include <stdlib.h>

#include "vega/history.h"

enum { ROWS_AT_ONCE = 1000, IDLE_MS = 30 * 60 * 1000 };

struct Past {
  Past *older; // these two never change
  int64_t campaign;
  _Atomic size_t size;
  atomic_int borrowers; // raised only under the mutex

  uv_mutex_t mutex;
  Chronicle *chronicle; // or NULL
  State *state;         // the latest that it has been brought up to
  uint64_t used_ms;
  Problem fault; // why the chronicle is of no more use, if so
};

static uint64_t now_ms(void) {
  return uv_hrtime() / 1000000;
}

Past *past_new(Host *host, int64_t campaign) {
  Past *past = must_alloc(sizeof *past);
  past->older = host->pasts;
  past->campaign = campaign;
  if (uv_mutex_init(&past->mutex)) abort();
  host->pasts = past;
  return past;
}

// A journal that has outgrown the bound is not read again to no purpose: it can only grow.
static void let_go(Past *past) {
  if (past->borrowers) return;
  chronicle_free(past->chronicle);
  state_release(past->state);
  past->chronicle = NULL;
  past->state = NULL;
  past->size = 0;
  if (!text_is(past->fault.cause, "memory")) past->fault = (Problem){0};
}

void pasts_free(Host *host) {
  for (Past *past = host->pasts, *older; past; past = older) {
    older = past->older;
    let_go(past);
    uv_mutex_destroy(&past->mutex);
    free(past);
  }
}

size_t pasts_size(const Host *host) {
  size_t size = 0;
  for (const Past *past = host->pasts; past; past = past->older) size += past->size;
  return size;
}

static void let_go_if_unused(Past *past, uint64_t for_ms) {
  if (!past->size || uv_mutex_trylock(&past->mutex)) return;
  if (now_ms() - past->used_ms >= for_ms) let_go(past);
  uv_mutex_unlock(&past->mutex);
}

void pasts_let_idle_go(const Host *host) {
  for (Past *past = host->pasts; past; past = past->older) let_go_if_unused(past, IDLE_MS);
}

static void make_room(const Host *host, const Past *wanted) {
  size_t size = wanted->size;
  for (Past *past = host->pasts; past; past = past->older) {
    if (past == wanted) continue;
    if (size + past->size > host->memory) let_go_if_unused(past, 0);
    size += past->size;
  }
}

// A writer keeps its lease while it waits.
static void lock(Past *past, Store *store) {
  if (!uv_mutex_trylock(&past->mutex)) return;
  Keeper *keeper = store_holds_lock(store) ? keeper_start(store) : NULL;
  uv_mutex_lock(&past->mutex);
  keeper_dismiss(keeper);
}

// Another thread may have added some of them meanwhile.
static void add_rows(Past *past, const Job *job, Store *store, Journal rows) {
  Keeper *keeper = store_holds_lock(store) ? keeper_start(store) : NULL;
  for (const Row *row = rows.rows; rows.count-- > 0 && !past->fault.status; row++)
    if (row->seq >= chronicle_rows(past->chronicle) &&
        chronicle_add(past->chronicle, row, &past->fault))
      memory_allows(job->host->memory, chronicle_size(past->chronicle), &past->fault);
  keeper_dismiss(keeper);
  past->size = chronicle_size(past->chronicle);
  make_room(job->host, past);
}

// The mutex is given up while PostgreSQL is asked, so that one slow connection holds up no other.
static bool read_on(Past *past, const Job *job, Store *store, Problem *problem) {
  int64_t first = chronicle_rows(past->chronicle), last = state_seq(past->state);
  if (last >= first + ROWS_AT_ONCE) last = first + ROWS_AT_ONCE - 1;
  uv_mutex_unlock(&past->mutex);
  Arena *arena = arena_new();
  Journal rows = store_rows(store, arena, past->campaign, first, last);
  bool whole = (int64_t)rows.count == last - first + 1;
  if (store_ok(store, problem) && !whole)
    problem_set(problem, PROBLEM_UNAVAILABLE,
                "Rows are missing from the journal: run `vega verify`.");
  lock(past, store);
  if (whole) add_rows(past, job, store, rows);
  arena_free(arena);
  return whole;
}

static bool catch_up(Past *past, const Job *job, Store *store, Problem *problem) {
  if (!past->chronicle) past->chronicle = chronicle_new(job->state);
  if (!past->state || state_seq(past->state) < state_seq(job->state)) {
    state_release(past->state);
    past->state = state_hold(job->state);
  }
  while (!past->fault.status && chronicle_rows(past->chronicle) <= state_seq(past->state))
    if (work_abandoned(problem) || !read_on(past, job, store, problem)) return false;
  if (past->fault.status) *problem = past->fault;
  return !past->fault.status;
}

static void release(void *lender) {
  Borrowing *borrowing = lender;
  Past *past = borrowing->past;
  if (!borrowing->locked) return;
  borrowing->locked = false;
  past->size = chronicle_size(past->chronicle);
  past->used_ms = now_ms();
  uv_mutex_unlock(&past->mutex);
}

bool past_borrow(const Job *job, Store *store, Borrowing *borrowing, Problem *problem) {
  Past *past = job->campaign->past;
  lock(past, store);
  past->borrowers++;
  *borrowing = (Borrowing){.past = past, .locked = true};
  if (catch_up(past, job, store, problem)) {
    borrowing->loan = (Loan){past->chronicle, job->host->memory, release, borrowing};
    borrowing->state = state_hold(past->state);
    return true;
  }
  past->borrowers--;
  if (past->fault.status) let_go(past);
  uv_mutex_unlock(&past->mutex);
  return false;
}

void past_return(Borrowing *borrowing) {
  release(borrowing);
  state_release(borrowing->state);
  borrowing->past->borrowers--;
}
