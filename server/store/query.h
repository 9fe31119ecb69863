// Statements with binary parameters and results, for the store's own files.
#pragma once

#include <libpq-fe.h>
#include <stdatomic.h>

#include "vega/store.h"

enum { MAX_STATEMENTS = 64, MAX_PARAMETERS = 16 };
// The first half of our advisory locks' names: "vega" in ASCII.
#define LOCK_CLASS "1986357089"

struct Store {
  char *database;
  PGconn *connection;
  PGresult *result; // of the last statement
  bool failed, lost;
  bool violated; // the failure was the data's: it broke a constraint
  int64_t spoke_ms;
  char error[400];
  atomic_bool interrupted;
  _Atomic int64_t waiting_since_ms;

  // These end with the connection.
  const char *prepared[MAX_STATEMENTS];
  int64_t *locks;
  size_t lock_count;
  bool listening;
};

// Either bytes, which are SQL's null without `data`, or a bigint.
typedef struct {
  Bytes bytes;
  bool is_integer;
  int64_t integer;
} Parameter;

Parameter as_int(int64_t integer);
Parameter as_text(const char *text);
Parameter as_bytes(Bytes bytes);
Parameter as_digest(const unsigned char *hash);

// An array parameter, built an item at a time.
typedef enum { OF_BYTEA = 17, OF_BIGINT = 20, OF_TEXT = 25 } ItemType;
typedef struct {
  Arena *arena;
  ItemType type;
  Parameter *items;
  size_t count;
} Column;

Column column_new(Arena *arena, ItemType type, size_t capacity);
void column_add(Column *column, Parameter item);
Parameter as_array(const Column *column);

// `sql` is static text, prepared at its first use. Returns how many rows came back.
size_t query(Store *store, const char *sql, const Parameter *parameters, size_t count);
#define QUERY(store, sql, ...)                                                                     \
  query(store, sql, (Parameter[]){__VA_ARGS__},                                                    \
        sizeof((Parameter[]){__VA_ARGS__}) / sizeof(Parameter))
// Any number of statements with no parameters and no results.
void script(Store *store, const char *sql);

// The last result's cells. Texts and bytes are copied; a null text is NULL.
int64_t cell_int(const Store *store, size_t row, int column);
bool cell_bool(const Store *store, size_t row, int column);
const char *cell_text(const Store *store, Arena *arena, size_t row, int column);
Bytes cell_bytes(const Store *store, Arena *arena, size_t row, int column);
void cell_digest(const Store *store, size_t row, int column, unsigned char *hash);
// A role, and an id in the next column.
Viewer cell_viewer(const Store *store, Arena *arena, size_t row, int column);

// Waits for the outcome of what a PQsend function has `sent`.
void await_result(Store *store, int sent);
// Gives the connection up, with libpq's reason unless there is another.
void hang_up(Store *store, const char *reason);

int64_t monotonic_ms(void);
// Inside a transaction.
void insert_keyring(Store *store, int64_t campaign, const Keyring *keyring);
