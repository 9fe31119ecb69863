// The journal's rows.
#include "query.h"

#define ROW_COLUMNS                                                                                \
  "seq, at_ms, wall_ms, role, sender, idempotency_key, command, dice, events, revisions, patch, "  \
  "hash"

static Journal take_rows(const Store *store, Arena *arena, size_t count) {
  Row *rows = arena_array(arena, count, sizeof *rows);
  for (size_t i = 0; i < count; i++) {
    rows[i] = (Row){
        .seq = cell_int(store, i, 0),
        .at_ms = cell_int(store, i, 1),
        .wall_ms = cell_int(store, i, 2),
        .by = cell_viewer(store, arena, i, 3),
        .idempotency_key = cell_text(store, arena, i, 5),
        .command = cell_bytes(store, arena, i, 6),
        .dice = cell_bytes(store, arena, i, 7),
        .events = cell_bytes(store, arena, i, 8),
        .revisions = cell_bytes(store, arena, i, 9),
        .patch = cell_bytes(store, arena, i, 10),
    };
    cell_digest(store, i, 11, rows[i].hash);
  }
  return (Journal){rows, count};
}

Journal store_rows(Store *store, Arena *arena, int64_t campaign, int64_t first, int64_t last) {
  size_t count = QUERY(store,
                       "select " ROW_COLUMNS " from journal"
                       " where campaign = $1 and seq between $2 and $3 order by seq",
                       as_int(campaign), as_int(first), as_int(last));
  Journal journal = take_rows(store, arena, count);
  // It may be as large as the journal, and this store may now stay idle for long.
  PQclear(store->result);
  store->result = NULL;
  return journal;
}

bool store_row_hash(Store *store, int64_t campaign, int64_t seq, unsigned char hash[HASH_SIZE]) {
  bool found = QUERY(store, "select hash from journal where campaign = $1 and seq = $2",
                     as_int(campaign), as_int(seq));
  if (found) cell_digest(store, 0, 0, hash);
  return found;
}

const Row *store_founding_row(Store *store, Arena *arena, int64_t campaign, int64_t before) {
  size_t found = QUERY(store,
                       "select " ROW_COLUMNS " from journal where campaign = $1 and seq < $2"
                       " and at_ms = 0 and role = $3 order by seq desc limit 1",
                       as_int(campaign), as_int(before), as_text(role_name(ROLE_SYSTEM)));
  return found ? take_rows(store, arena, found).rows : NULL;
}

const Row *store_row_keyed(Store *store, Arena *arena, int64_t campaign, const char *key) {
  // The sum keeps the planner from walking the whole campaign by its primary key.
  size_t found = QUERY(store,
                       "select " ROW_COLUMNS " from journal"
                       " where idempotency_key = $2 and campaign + 0 = $1",
                       as_int(campaign), as_text(key));
  return found ? take_rows(store, arena, found).rows : NULL;
}

#define INSERT "insert into journal (campaign, " ROW_COLUMNS ") "
static const char insert_one[] =
    INSERT "values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)";
// Here the arrays are read side by side. After `from`, each would first be copied to a table.
static const char insert_many[] =
    INSERT "select $1::bigint, unnest($2::bigint[]), unnest($3::bigint[]), unnest($4::bigint[]),"
           " unnest($5::text[]), unnest($6::text[]), unnest($7::text[]), unnest($8::bytea[]),"
           " unnest($9::bytea[]), unnest($10::bytea[]), unnest($11::bytea[]), unnest($12::bytea[]),"
           " unnest($13::bytea[])";

bool store_append(Store *store, int64_t campaign, const Row *rows, size_t count) {
  static const ItemType types[] = {OF_BIGINT, OF_BIGINT, OF_BIGINT, OF_TEXT,  OF_TEXT,  OF_TEXT,
                                   OF_BYTEA,  OF_BYTEA,  OF_BYTEA,  OF_BYTEA, OF_BYTEA, OF_BYTEA};
  Arena *arena = arena_new();
  Column columns[COUNT_OF(types)];
  for (size_t c = 0; c < COUNT_OF(types); c++) columns[c] = column_new(arena, types[c], count);
  for (const Row *row = rows; row < rows + count; row++) {
    const Parameter cells[COUNT_OF(types)] = {
        as_int(row->seq),       as_int(row->at_ms),
        as_int(row->wall_ms),   as_text(role_name(row->by.role)),
        as_text(row->by.id),    as_text(row->idempotency_key),
        as_bytes(row->command), as_bytes(row->dice),
        as_bytes(row->events),  as_bytes(row->revisions),
        as_bytes(row->patch),   as_digest(row->hash)};
    for (size_t c = 0; c < COUNT_OF(types); c++) column_add(&columns[c], cells[c]);
  }
  Parameter parameters[1 + COUNT_OF(types)] = {as_int(campaign)};
  // In a hall nearly every commit is of one row, and PostgreSQL takes longer over arrays.
  for (size_t c = 0; c < COUNT_OF(types); c++)
    parameters[1 + c] = count == 1 ? columns[c].items[0] : as_array(&columns[c]);
  query(store, count == 1 ? insert_one : insert_many, parameters, COUNT_OF(parameters));
  arena_free(arena);
  return !store->failed;
}
