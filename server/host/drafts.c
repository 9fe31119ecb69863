// Drafts live in the database alone, so every server on it has the same. Their jobs share the lane
// that writes the exports' index.
#include "vega/drafts.h"

#include "internal.h"

typedef struct {
  Job job;
  Draft draft;
  const Value *file;
} Drafting;

static Drafting *drafting_new(Host *host, const char *id, int64_t version,
                              bool (*run)(Job *job, Store *store)) {
  Drafting *drafting = job_new(host, sizeof *drafting, run);
  int64_t wall_ms = host_wall_ms(host);
  drafting->draft = (Draft){arena_text(drafting->job.arena, id), version,
                            .created_wall_ms = wall_ms, .changed_wall_ms = wall_ms};
  return drafting;
}

static void request(Drafting *drafting, Reply reply) {
  job_request(&drafting->job, LANE_BULK, reply, READ_PATIENCE_MS);
}

static Value *decode(Arena *arena, const Draft *draft, Problem *problem) {
  return json_decode(arena, (Bytes){(const unsigned char *)draft->json, strlen(draft->json)},
                     problem);
}

static Value *describe(Arena *arena, const Draft *draft) {
  Value *value = value_map(arena);
  put_text(value, "id", draft->id);
  put_int(value, "version", draft->version);
  put_text(value, "ruleset", draft->ruleset);
  put_text(value, "name", draft->name);
  put_int(value, "created_wall_ms", draft->created_wall_ms);
  put_int(value, "changed_wall_ms", draft->changed_wall_ms);
  if (draft->json) put(value, "file", decode(arena, draft, &(Problem){0}));
  return value;
}

static bool refuse_stale(Job *job, Store *store) {
  if (store_ok(store, &job->problem))
    job->problem = (Problem){409, "stale", .field = "version",
                             .detail = "The draft has changed since that version. Read it again."};
  return false;
}

static bool find(Job *job, Store *store, int64_t held, Draft *found) {
  *found = store_draft(store, job->arena, ((Drafting *)job)->draft.id, held);
  if (!store_ok(store, &job->problem)) return false;
  return found->version ||
         problem_set(&job->problem, PROBLEM_NOT_FOUND,
                     "There is no such draft. It may have been discarded, or become a campaign.");
}

static bool run_list(Job *job, Store *store) {
  Draft *drafts;
  size_t count = store_drafts(store, job->arena, &drafts);
  Value *list = put_list(job->answer = value_map(job->arena), "drafts");
  for (size_t i = 0; i < count; i++) push(list, describe(job->arena, &drafts[i]));
  return store_ok(store, &job->problem);
}

void host_drafts(Host *host, Reply reply) {
  request(drafting_new(host, NULL, 0, run_list), reply);
}

static bool run_read(Job *job, Store *store) {
  Draft found;
  if (!find(job, store, ((Drafting *)job)->draft.version, &found)) return false;
  job->answer = describe(job->arena, &found);
  return true;
}

void host_draft(Host *host, const char *id, int64_t version, Reply reply) {
  request(drafting_new(host, id, version, run_read), reply);
}

static size_t pictures_size(const Value *file) {
  size_t size = 0;
  FOR_EACH (one, get(file, "pictures"))
    if (one->value->kind == VALUE_TEXT) size += strlen(one->value->text);
  return size;
}

// An editor saves at every pause in the typing, and so sends as "" the pictures that are here.
static const Value *with_kept_pictures(Job *job, Store *store, const Value *file) {
  const Draft *draft = &((Drafting *)job)->draft;
  if (!draft->version || !value_has_text(get(file, "pictures"), "")) return file;
  Draft stored = store_draft(store, job->arena, draft->id, 0);
  if (!stored.json) return file;
  const Value *kept = get(decode(job->arena, &stored, &(Problem){0}), "pictures");
  Value *whole = value_copy(job->arena, file), *pictures = get(whole, "pictures");
  FOR_EACH (one, kept)
    if (one->key && text_is(get_text(pictures, one->key), ""))
      value_set(pictures, one->key, one->value);
  return whole;
}

static bool take_file(Job *job, Draft *draft, const Value *file) {
  Bytes json = json_encode(job->arena, file, false);
  char name[NAME_SIZE];
  text_set(name, sizeof name, get_text(file, "name"));
  draft->name = arena_text(job->arena, name);
  draft->ruleset = get_text(file, "ruleset");
  draft->json = (const char *)json.data;
  if (!ruleset_named(draft->ruleset))
    return problem_invalid(&job->problem, "file.ruleset", "It must be one that /rulesets lists.");
  size_t pictures = pictures_size(file);
  return (json.size - pictures <= DRAFT_SIZE && pictures <= DRAFT_PICTURES_SIZE) ||
         problem_set(&job->problem, PROBLEM_TOO_LARGE,
                     "A draft holds %d MiB at most, and %d MiB of pictures in base64.",
                     DRAFT_SIZE >> 20, DRAFT_PICTURES_SIZE >> 20);
}

static bool has_room(Job *job, Store *store) {
  if (store_drafts(store, job->arena, &(Draft *){0}) < MAX_DRAFTS) return true;
  return problem_fault(&job->problem, "", "too_many_drafts",
                       "A server keeps %d drafts at most. Discard one.", MAX_DRAFTS);
}

static bool run_save(Job *job, Store *store) {
  Drafting *drafting = (Drafting *)job;
  Draft *draft = &drafting->draft;
  const Value *file = with_kept_pictures(job, store, drafting->file);
  if (!take_file(job, draft, file) || (!draft->version && !has_room(job, store))) return false;
  int64_t version = store_save_draft(store, draft);
  if (!version) return refuse_stale(job, store);
  put_int(job->answer = value_map(job->arena), "version", version);
  return true;
}

void host_save_draft(Host *host, const char *id, int64_t version, const Value *file, Reply reply) {
  Drafting *drafting = drafting_new(host, id, version, run_save);
  drafting->file = value_keep(drafting->job.arena, file);
  request(drafting, reply);
}

static bool run_drop(Job *job, Store *store) {
  const Draft *draft = &((Drafting *)job)->draft;
  const char *data = job->host->data_folder;
  Draft found;
  if (!find(job, store, draft->version, &found)) return false;
  if (!store_drop_draft(store, draft->id, draft->version ?: found.version))
    return refuse_stale(job, store);
  job->answer = value_map(job->arena);
  return !data || exports_keep_index(data, store, &job->problem);
}

void host_drop_draft(Host *host, const char *id, int64_t version, Reply reply) {
  request(drafting_new(host, id, version, run_drop), reply);
}

// The campaign's id is unique, so there is one however many ask. A draft that another server has
// saved meanwhile stays, as that campaign's.
static bool run_creation(Job *job, Store *store) {
  const Draft *draft = &((Drafting *)job)->draft;
  Draft found;
  if (!find(job, store, 0, &found)) return false;
  if (found.version != draft->version) return refuse_stale(job, store);
  const Value *file = decode(job->arena, &found, &job->problem);
  Listing listing = {.id = draft->id, .created_wall_ms = draft->created_wall_ms};
  if (!file || !campaign_found(job, store, file, listing)) return false;
  store_drop_draft(store, draft->id, draft->version);
  return true;
}

void host_create_from_draft(Host *host, const char *id, int64_t version, Reply reply) {
  Drafting *drafting = drafting_new(host, id, version, run_creation);
  drafting->job.surveyed = true;
  request(drafting, reply);
}

static bool run_foresight(Job *job, Store *store) {
  (void)store;
  const Drafting *drafting = (Drafting *)job;
  int64_t wall_ms = drafting->draft.created_wall_ms;
  job->state = state_create(job->arena, drafting->file, wall_ms, &(Row){0}, &job->problem);
  if (job->state) job->answer = state_view(job->arena, job->state, wall_ms, (Viewer){ROLE_REFEREE});
  return job->state;
}

void host_foresee(Host *host, const Value *file, Reply reply) {
  Drafting *drafting = drafting_new(host, NULL, 0, run_foresight);
  drafting->file = value_keep(drafting->job.arena, file);
  job_request(&drafting->job, LANE_PREVIEW, reply, READ_PATIENCE_MS);
}
