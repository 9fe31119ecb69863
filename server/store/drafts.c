// Drafts. Each write names the version that it replaces, so that none overwrites another unseen.
#include "vega/drafts.h"

#include "query.h"

#define SUMMARY "select id, version, ruleset, name, created_wall_ms, changed_wall_ms"

static Draft draft_at(const Store *store, Arena *arena, size_t row) {
  return (Draft){cell_text(store, arena, row, 0), cell_int(store, row, 1),
                 cell_text(store, arena, row, 2), cell_text(store, arena, row, 3),
                 cell_int(store, row, 4),         cell_int(store, row, 5)};
}

size_t store_drafts(Store *store, Arena *arena, Draft **drafts) {
  size_t count = query(store, SUMMARY " from drafts order by version desc", NULL, 0);
  *drafts = arena_array(arena, count, sizeof **drafts);
  for (size_t i = 0; i < count; i++) (*drafts)[i] = draft_at(store, arena, i);
  return count;
}

Draft store_draft(Store *store, Arena *arena, const char *id, int64_t held) {
  if (!QUERY(store, SUMMARY ", case when version <> $2 then file end from drafts where id = $1",
             as_text(id), as_int(held)))
    return (Draft){0};
  Draft draft = draft_at(store, arena, 0);
  draft.json = cell_text(store, arena, 0, 6);
  return draft;
}

int64_t store_save_draft(Store *store, const Draft *draft) {
  const char *sql =
      draft->version
          ? "update drafts set version = default, ruleset = $2, name = $3, file = $4,"
            " changed_wall_ms = $5 where id = $1 and version = $6 returning version"
          : "insert into drafts (id, ruleset, name, file, changed_wall_ms, created_wall_ms)"
            " values ($1, $2, $3, $4, $5, $6) on conflict do nothing returning version";
  bool saved = QUERY(store, sql, as_text(draft->id), as_text(draft->ruleset), as_text(draft->name),
                     as_text(draft->json), as_int(draft->changed_wall_ms),
                     as_int(draft->version ?: draft->created_wall_ms));
  return saved ? cell_int(store, 0, 0) : 0;
}

bool store_drop_draft(Store *store, const char *id, int64_t version) {
  return QUERY(store, "delete from drafts where id = $1 and version = $2 returning 1", as_text(id),
               as_int(version));
}

// A file stays a text, so that however deep it is, the index can be read.
Value *store_export_drafts(Store *store, Arena *arena) {
  size_t count = query(store, SUMMARY ", file from drafts order by version", NULL, 0);
  Value *list = value_list(arena);
  for (size_t i = 0; i < count; i++) {
    Draft draft = draft_at(store, arena, i);
    Value *kept = push_map(list);
    put_text(kept, "id", draft.id);
    put_text(kept, "ruleset", draft.ruleset);
    put_text(kept, "name", draft.name);
    put_int(kept, "created_wall_ms", draft.created_wall_ms);
    put_int(kept, "changed_wall_ms", draft.changed_wall_ms);
    put_text(kept, "file", cell_text(store, arena, i, 6));
  }
  return count ? list : NULL;
}

void store_import_drafts(Store *store, const Value *drafts) {
  FOR_EACH (each, drafts) {
    const Value *kept = each->value;
    Draft draft = {.id = get_text(kept, "id"),
                   .ruleset = get_text(kept, "ruleset"),
                   .name = get_text(kept, "name"),
                   .created_wall_ms = get_int(kept, "created_wall_ms", 0),
                   .changed_wall_ms = get_int(kept, "changed_wall_ms", 0),
                   .json = get_text(kept, "file")};
    if (draft.id && draft.ruleset && draft.name && draft.json) store_save_draft(store, &draft);
  }
}
