// What the organiser has said about the hall, as named texts.
#include "query.h"

Value *store_venue(Store *store, Arena *arena) {
  Value *venue = value_map(arena);
  size_t count =
      query(store, "select name, value from venue where value <> '' order by name", NULL, 0);
  for (size_t i = 0; i < count; i++)
    put_text(venue, cell_text(store, arena, i, 0), cell_text(store, arena, i, 1));
  return venue;
}

void store_change_venue(Store *store, const Value *changes) {
  script(store, "begin");
  FOR_EACH (change, changes)
    if (change->key && change->value->kind == VALUE_TEXT)
      QUERY(store, "insert into venue values ($1, $2) on conflict (name) do update set value = $2",
            as_text(change->key), as_text(change->value->text));
  store_notify(store, (Notice){0});
  script(store, "commit");
}
