// One connection, which never waits for PostgreSQL without a limit.
#include <poll.h>
#include <stdlib.h>
#include <time.h>

#include "query.h"
#include "vega/text.h"

enum { SILENCE_LIMIT_MS = 15000, POLL_MS = 200 };
#define INTEGRITY_CLASS "23"

// A commit must be durable whatever the database's defaults. Our statements are planned once, while
// the tables may be empty, and each has an index. The keepalives free a vanished writer's locks,
// and the timeouts those of one that froze amid a result or a transaction, where no lease runs.
static const char session_settings[] =
    "set search_path = vega; set client_min_messages = error; set enable_seqscan = off;"
    "set jit = off; set plan_cache_mode = force_generic_plan;"
    "set default_transaction_isolation = 'read committed';"
    "set tcp_keepalives_idle = 1; set tcp_keepalives_interval = 1; set tcp_keepalives_count = 2;"
    "set tcp_user_timeout = '3s'; set idle_in_transaction_session_timeout = '3s';"
    "select set_config('synchronous_commit', 'on', false)"
    " where current_setting('synchronous_commit') = 'off'";

int64_t monotonic_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

Store *store_new(const char *database) {
  Store *store = must_alloc(sizeof *store);
  size_t size = strlen(database) + 1;
  store->database = memcpy(must_alloc(size), database, size);
  return store;
}

static void disconnect(Store *store) {
  PQfinish(store->connection);
  store->connection = NULL;
  memset(store->prepared, 0, sizeof store->prepared);
  store->lock_count = 0;
  store->listening = false;
}

void store_free(Store *store) {
  if (!store) return;
  disconnect(store);
  PQclear(store->result);
  free(store->locks);
  free(store->database);
  free(store);
}

static void fail(Store *store, const char *reason) {
  if (store->failed) return;
  store->failed = true;
  text_set(store->error, sizeof store->error, reason);
  store->error[strcspn(store->error, "\n")] = '\0';
}

void hang_up(Store *store, const char *reason) {
  fail(store, reason ? reason : PQerrorMessage(store->connection));
  store->lost = true;
  disconnect(store);
}

static bool await_socket(Store *store, short events) {
  struct pollfd watched = {.fd = PQsocket(store->connection), .events = events};
  store->waiting_since_ms = monotonic_ms();
  int ready = 0;
  for (int waited = 0; ready <= 0 && waited < SILENCE_LIMIT_MS; waited += POLL_MS) {
    ready = poll(&watched, 1, POLL_MS);
    if (store->interrupted) break;
  }
  store->waiting_since_ms = 0;
  if (ready <= 0) hang_up(store, "PostgreSQL does not answer");
  return ready > 0;
}

static void ignore_notice(void *context, const char *message) {
  (void)context, (void)message;
}

// Only libpq's blocking call honours connect_timeout, and so moves on from a host that is silent.
static void connect_to_database(Store *store) {
  // Later entries win, so the connection string may override all but the encoding.
  const char *names[] = {"fallback_application_name", "connect_timeout", "dbname",
                         "client_encoding", NULL};
  const char *values[] = {"vega", "5", store->database, "UTF8", NULL};
  store->waiting_since_ms = monotonic_ms();
  store->connection = PQconnectdbParams(names, values, true);
  store->waiting_since_ms = 0;
  PQsetNoticeProcessor(store->connection, ignore_notice, NULL);
  if (PQstatus(store->connection) != CONNECTION_OK || PQsetnonblocking(store->connection, true))
    hang_up(store, NULL);
  script(store, session_settings);
  if (store->failed) disconnect(store);
}

static bool closed_by_peer(const Store *store) {
  struct pollfd watched = {.fd = PQsocket(store->connection), .events = POLLRDHUP};
  return poll(&watched, 1, 0) > 0;
}

bool store_ready(Store *store) {
  store->failed = store->violated = false;
  if (store->connection && closed_by_peer(store)) disconnect(store);
  if (store->connection && PQtransactionStatus(store->connection) != PQTRANS_IDLE) {
    script(store, "rollback");
    store->failed = false;
  }
  if (!store->connection) connect_to_database(store);
  store->lost = false;
  return !store->failed;
}

bool store_ok(const Store *store, Problem *problem) {
  if (store->failed && problem)
    problem_set(problem, PROBLEM_UNAVAILABLE, "The database is unavailable: %s", store->error);
  return !store->failed;
}

bool store_lost(const Store *store) {
  return store->lost;
}

bool store_recover(Store *store) {
  if (!store->failed || PQtransactionStatus(store->connection) != PQTRANS_IDLE) return false;
  store->failed = store->violated = false;
  return true;
}

int64_t store_waiting_ms(const Store *store) {
  int64_t since_ms = store->waiting_since_ms;
  return since_ms ? monotonic_ms() - since_ms : 0;
}

void store_interrupt(Store *store) {
  store->interrupted = true;
}

// Until all is sent and a result can be taken without blocking.
static bool exchange(Store *store) {
  for (;;) {
    int unsent = PQflush(store->connection);
    if (unsent == 0 && !PQisBusy(store->connection)) return true;
    if (unsent >= 0 && !await_socket(store, unsent ? POLLIN | POLLOUT : POLLIN)) return false;
    if (unsent < 0 || !PQconsumeInput(store->connection)) {
      hang_up(store, NULL);
      return false;
    }
  }
}

// Only a plain ERROR proves that the statement was rolled back.
static void take_error(Store *store) {
  const char *severity = PQresultErrorField(store->result, PG_DIAG_SEVERITY_NONLOCALIZED);
  const char *message = PQresultErrorField(store->result, PG_DIAG_MESSAGE_PRIMARY);
  const char *state = PQresultErrorField(store->result, PG_DIAG_SQLSTATE);
  store->violated = state && strncmp(state, INTEGRITY_CLASS, strlen(INTEGRITY_CLASS)) == 0;
  if (text_is(severity, "ERROR") && message)
    fail(store, message);
  else
    hang_up(store, message);
}

void await_result(Store *store, int sent) {
  if (!sent) hang_up(store, NULL);
  store->spoke_ms = monotonic_ms();
  while (store->connection && exchange(store)) {
    PGresult *result = PQgetResult(store->connection);
    if (!result) return;
    PQclear(store->result);
    store->result = result;
    if (PQresultStatus(result) == PGRES_FATAL_ERROR) take_error(store);
  }
}

void store_ping(Store *store) {
  script(store, "");
}

void store_probe(Store *store) {
  script(store, "begin; create table probe as select generate_series(1, 2000); rollback");
}
