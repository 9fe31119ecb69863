#include "query.h"

#include <assert.h>
#include <endian.h>
#include <stdio.h>
#include <string.h>

Parameter as_int(int64_t integer) {
  return (Parameter){.is_integer = true, .integer = (int64_t)htobe64((uint64_t)integer)};
}

Parameter as_text(const char *text) {
  return (Parameter){.bytes = {(const unsigned char *)text, text ? strlen(text) : 0}};
}

Parameter as_bytes(Bytes bytes) {
  return bytes.size ? (Parameter){.bytes = bytes} : as_text("");
}

Parameter as_digest(const unsigned char *hash) {
  return as_bytes((Bytes){hash, HASH_SIZE});
}

static Bytes wire_form(const Parameter *parameter) {
  if (!parameter->is_integer) return parameter->bytes;
  return (Bytes){(const unsigned char *)&parameter->integer, sizeof parameter->integer};
}

Column column_new(Arena *arena, ItemType type, size_t capacity) {
  return (Column){arena, type, arena_array(arena, capacity, sizeof(Parameter))};
}

void column_add(Column *column, Parameter item) {
  column->items[column->count++] = item;
}

static unsigned char *write_word(unsigned char *at, uint32_t word) {
  word = htobe32(word);
  return mempcpy(at, &word, sizeof word);
}

// As array_recv reads it: dimensions, flags, item type, length, lower bound; then sized items.
Parameter as_array(const Column *column) {
  const uint32_t header[] = {1, 0, column->type, (uint32_t)column->count, 1};
  size_t size = sizeof header;
  for (size_t i = 0; i < column->count; i++) size += 4 + wire_form(&column->items[i]).size;
  unsigned char *start = arena_alloc(column->arena, size), *at = start;
  for (size_t i = 0; i < COUNT_OF(header); i++) at = write_word(at, header[i]);
  for (size_t i = 0; i < column->count; i++) {
    Bytes item = wire_form(&column->items[i]);
    at = write_word(at, item.data ? (uint32_t)item.size : UINT32_MAX);
    if (item.data) at = mempcpy(at, item.data, item.size);
  }
  return as_bytes((Bytes){start, size});
}

static void prepare(Store *store, const char *sql, char *name, size_t capacity) {
  size_t place = 0;
  while (store->prepared[place] && store->prepared[place] != sql) place++;
  assert(place + 1 < MAX_STATEMENTS);
  snprintf(name, capacity, "s%zu", place);
  if (store->prepared[place]) return;
  await_result(store, PQsendPrepare(store->connection, name, sql, 0, NULL));
  if (!store->failed) store->prepared[place] = sql;
}

size_t query(Store *store, const char *sql, const Parameter *parameters, size_t count) {
  char name[24];
  if (!store->failed) prepare(store, sql, name, sizeof name);
  if (store->failed) return 0;

  const char *values[MAX_PARAMETERS];
  int sizes[MAX_PARAMETERS], formats[MAX_PARAMETERS];
  assert(count <= MAX_PARAMETERS);
  for (size_t i = 0; i < count; i++) {
    Bytes bytes = wire_form(&parameters[i]);
    values[i] = (const char *)bytes.data;
    sizes[i] = (int)bytes.size;
    formats[i] = 1;
  }
  await_result(store,
               PQsendQueryPrepared(store->connection, name, (int)count, values, sizes, formats, 1));
  return store->failed ? 0 : (size_t)PQntuples(store->result);
}

void script(Store *store, const char *sql) {
  if (!store->failed) await_result(store, PQsendQuery(store->connection, sql));
}

static Bytes cell(const Store *store, size_t row, int column) {
  return (Bytes){(const unsigned char *)PQgetvalue(store->result, (int)row, column),
                 (size_t)PQgetlength(store->result, (int)row, column)};
}

int64_t cell_int(const Store *store, size_t row, int column) {
  Bytes bytes = cell(store, row, column);
  uint64_t word = 0;
  if (bytes.size == sizeof word) memcpy(&word, bytes.data, sizeof word);
  return (int64_t)be64toh(word);
}

bool cell_bool(const Store *store, size_t row, int column) {
  return cell(store, row, column).data[0] != 0;
}

const char *cell_text(const Store *store, Arena *arena, size_t row, int column) {
  if (PQgetisnull(store->result, (int)row, column)) return NULL;
  Bytes bytes = cell(store, row, column);
  return arena_slice(arena, bytes.data, bytes.size);
}

Bytes cell_bytes(const Store *store, Arena *arena, size_t row, int column) {
  Bytes bytes = cell(store, row, column);
  return (Bytes){bytes.size ? arena_copy(arena, bytes.data, bytes.size) : NULL, bytes.size};
}

void cell_digest(const Store *store, size_t row, int column, unsigned char *hash) {
  Bytes bytes = cell(store, row, column);
  memset(hash, 0, HASH_SIZE);
  if (bytes.size == HASH_SIZE) memcpy(hash, bytes.data, HASH_SIZE);
}

Viewer cell_viewer(const Store *store, Arena *arena, size_t row, int column) {
  Viewer viewer = {ROLE_PUBLIC, cell_text(store, arena, row, column + 1)};
  role_named((const char *)cell(store, row, column).data, &viewer.role);
  return viewer;
}
