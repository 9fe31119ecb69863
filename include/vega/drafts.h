// Campaign files that are being prepared. A draft has the id of the campaign that it becomes, or
// came from, and need not be sound.
#pragma once

#include "vega/host.h"

// Two organisers may each add pictures that fit, and the draft must hold both until one is removed.
enum { MAX_DRAFTS = 100, DRAFT_SIZE = 1 << 20, DRAFT_PICTURES_SIZE = 6 << 20 };

typedef struct {
  const char *id;
  int64_t version; // 0 for none; it grows with every save, and is never used twice
  const char *ruleset, *name;
  int64_t created_wall_ms, changed_wall_ms;
  const char *json; // the file
} Draft;

// ── In the store ──

// The latest changed first, without their files.
size_t store_drafts(Store *store, Arena *arena, Draft **drafts);
// Its file is left out if its version is the one `held`.
Draft store_draft(Store *store, Arena *arena, const char *id, int64_t held);
// These two do nothing, and give 0 or false, unless the stored version is the one named.
// Saving gives the new one.
int64_t store_save_draft(Store *store, const Draft *draft);
bool store_drop_draft(Store *store, const char *id, int64_t version);
// All of them as the exports' index holds them, or NULL; and the way back.
Value *store_export_drafts(Store *store, Arena *arena);
void store_import_drafts(Store *store, const Value *drafts);

// ── On the loop. Where `version` is not the stored one, the answer is `stale`. ──

// Answers {drafts}.
void host_drafts(Host *host, Reply reply);
// Answers StoredDraft, with its file unless that `version` is the stored one.
void host_draft(Host *host, const char *id, int64_t version, Reply reply);
// Answers {version}. Version 0 begins one.
void host_save_draft(Host *host, const char *id, int64_t version, const Value *file, Reply reply);
// Answers {}. Version 0 stands for any.
void host_drop_draft(Host *host, const char *id, int64_t version, Reply reply);
// Answers Created. The draft goes.
void host_create_from_draft(Host *host, const char *id, int64_t version, Reply reply);
// Answers the referee's view of the campaign that `file` would make, or the file's faults.
void host_foresee(Host *host, const Value *file, Reply reply);
