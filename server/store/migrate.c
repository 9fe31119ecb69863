// Brings the schema up to the last file under sql/, in one transaction.
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "query.h"
#include "vega/embedded.h"
#include "vega/log.h"
#include "vega/text.h"

enum { PATIENCE_MS = 10000, RETRY_MS = 100, OLDEST_POSTGRESQL = 140000 };

static int64_t known_version(void) {
  int64_t count = 0;
  while (embedded_files[count].name && !strncmp(embedded_files[count].name, "sql/", 4)) count++;
  return count;
}

static int64_t stored_version(Store *store) {
  if (query(store, "select 1 where to_regclass('vega.migrations') is null", NULL, 0))
    script(store, "create schema if not exists vega;"
                  "create table migrations (version bigint primary key, name text not null,"
                  " applied timestamptz not null default now())");
  if (!query(store, "select coalesce(max(version), 0) from migrations", NULL, 0)) return 0;
  return cell_int(store, 0, 0);
}

static bool is_starting(const Store *store) {
  const char *names[] = {"connect_timeout", "dbname", NULL};
  PGPing ping = PQpingParams(names, (const char *[]){"2", store->database, NULL}, true);
  return ping == PQPING_REJECT || ping == PQPING_NO_RESPONSE;
}

static bool connect_patiently(Store *store) {
  time_t give_up = time(NULL) + PATIENCE_MS / 1000;
  while (!store_ready(store) && time(NULL) < give_up) {
    if (!is_starting(store)) return store_ready(store);
    usleep(RETRY_MS * 1000);
  }
  return !store->failed;
}

static bool is_fit(Store *store, Problem *problem) {
  if (PQserverVersion(store->connection) < OLDEST_POSTGRESQL)
    return problem_set(problem, PROBLEM_UNAVAILABLE, "PostgreSQL 14 or later is needed.");
  const char *encoding = PQparameterStatus(store->connection, "server_encoding");
  if (!text_is(encoding, "UTF8") && !text_is(encoding, "SQL_ASCII"))
    return problem_set(problem, PROBLEM_UNAVAILABLE,
                       "The database's encoding is %s, which cannot hold every name. Create one "
                       "with the encoding UTF8.",
                       encoding);
  if (query(store, "select 1 where current_setting('fsync') = 'off'", NULL, 0))
    log_error("PostgreSQL runs with fsync off: a power cut can lose acknowledged commands");
  return true;
}

// libpq's own complaint would quote the text, password and all.
static bool is_readable(const char *database, Problem *problem) {
  if (!strchr(database, '=') && !strstr(database, "://")) return true;
  PQconninfoOption *options = PQconninfoParse(database, NULL);
  if (!options)
    return problem_invalid(problem, "database",
                           "The database's address cannot be read. Write it as "
                           "postgresql://USER:PASSWORD@HOST/NAME, with signs percent-encoded.");
  PQconninfoFree(options);
  return true;
}

bool store_prepare(Store *store, Problem *problem) {
  if (!is_readable(store->database, problem)) return false;
  if (!connect_patiently(store)) return store_ok(store, problem);
  if (!is_fit(store, problem)) return false;
  script(store, "begin; set local idle_in_transaction_session_timeout = '60s';"
                "select pg_advisory_xact_lock(" LOCK_CLASS ", 0)");
  int64_t stored = stored_version(store), known = known_version();
  for (int64_t done = stored; done < known; done++) {
    script(store, embedded_files[done].data);
    QUERY(store, "insert into migrations (version, name) values ($1, $2)", as_int(done + 1),
          as_text(embedded_files[done].name));
  }
  script(store, "commit");
  if (stored <= known) return store_ok(store, problem);
  return problem_set(problem, PROBLEM_UNAVAILABLE,
                     "This database was made by a newer vega: its schema is version %lld, and vega "
                     "%s knows up to %lld. It was left untouched. Use the newer vega.",
                     (long long)stored, VEGA_VERSION, (long long)known);
}
