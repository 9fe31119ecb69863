// The open campaigns of one server: their states, keys, queues and timers. Every function here is
// called on the loop, and none blocks.
#pragma once

#include <uv.h>

#include "vega/history.h"
#include "vega/store.h"

typedef struct Host Host;
// A Campaign lives until the host is freed.
typedef struct Campaign Campaign;

// `done` is called exactly once, on the loop, perhaps before the call that took it returns, and by
// a deadline even if PostgreSQL hangs. One of `answer` and `problem` is NULL; both last only until
// `done` returns, unless the arena of the answer or of the problem's `more` is held. A call's other
// arguments are copied, or kept as by `value_keep`, so the caller's request may go away.
typedef struct {
  void (*done)(void *context, const Value *answer, const Problem *problem);
  void *context;
  bool (*gone)(void *context); // or NULL: work that nobody waits for is refused, and dropped
} Reply;

typedef struct {
  // The campaign has a new state, or time has changed its views (production, a deadline).
  void (*changed)(void *context, Campaign *campaign);
  // This state is being committed. It may be prepared for, but never shown until it has `changed`.
  void (*expected)(void *context, Campaign *campaign, State *state);
  // Whoever came in with this card must be shown out.
  void (*revoked)(void *context, Campaign *campaign, const char *card);
  // Everybody must. The campaign can still be read, and takes no more commands.
  void (*deleted)(void *context, Campaign *campaign);
  void *context;
} HostHooks;

// ── The server ──

typedef struct {
  const char *database;      // a libpq connection string
  const char *organiser_key; // or NULL for the one whose hash is stored
  const char *backup_folder; // or NULL
  const char *data_folder;   // where exports are kept, or NULL
  size_t memory;             // the most bytes for a campaign's past with one piece of work on it
} HostOptions;

// Opens every stored campaign. This alone blocks: it comes before the loop runs.
Host *host_start(uv_loop_t *loop, const HostOptions *options, Problem *problem);
void host_set_hooks(Host *host, HostHooks hooks);
// Answers what is still waiting and refuses what comes later. The host then leaves the loop, and
// is freed once the loop has ended.
void host_stop(Host *host);
void host_free(Host *host);

// Makes the organiser's key and stores its hash. NULL if there is one and `replace` is not set, or
// if the store fails. It blocks, and needs no host.
const char *organiser_key_make(Arena *arena, Store *store, bool replace);

// False while commands cannot be stored.
bool host_storing(const Host *host);
bool host_is_organiser(const Host *host, const char *key);
// Answers {} once this server has seen what others on its database had stored. After an unknown
// campaign or key, wait for it and look once more: it may be moments old. Calls share one query.
void host_catch_up(Host *host, Reply reply);
// A list of {name, type, help, value}, in Prometheus's terms.
Value *host_metrics(Arena *arena, const Host *host);
// Frees an arena, off the loop if it is large.
void host_discard(Host *host, Arena *arena);
// Holds the state for as long as the arena lasts.
void state_keep(Arena *arena, State *state);
// Whether there is such a tool, and it is for anyone.
bool tool_is_aid(const Ruleset *rules, const char *name);
// Off the loop, with real dice.
void host_tool(Host *host, const Ruleset *rules, const char *name, const Value *input, Reply reply);

// What the organiser has said about the hall: a map of texts, until the end of this turn of the
// loop.
const Value *host_venue(const Host *host);
// Answers {}. An empty text removes its name.
void host_change_venue(Host *host, const Value *changes, Reply reply);

// ── Campaigns ──

Campaign *host_find(const Host *host, const char *id);
// A list of CampaignSummary, latest first.
Value *host_list(Arena *arena, const Host *host);
// Answers Created.
void host_create(Host *host, const Value *file, bool bots, Reply reply);
// Answers CampaignSummary. Only the mark in the list changes.
void campaign_put_away(Campaign *campaign, bool away, Reply reply);
// For every server on the database, with its exports in the data folder.
void campaign_delete(Campaign *campaign, Reply reply);
// If it is deleted, says so in `problem`. Only work that began earlier can meet one that is.
bool campaign_deleted(const Campaign *campaign, Problem *problem);

const char *campaign_id(const Campaign *campaign);
// The last durable state. Hold it to keep it beyond this turn of the loop.
State *campaign_state(const Campaign *campaign);
// The wall time for views. Use no other clock: this one stands still across a jump of the
// machine's clock, until the outage is in the journal (V1).
int64_t campaign_wall_ms(Campaign *campaign);
// One pointer for the hooks' owner, NULL at first.
void **campaign_attachment(Campaign *campaign);

// Answers {seq} once the command is durable. `idempotency_key` is NULL, or valid text of 1 to
// IDEMPOTENCY_KEY_LENGTH bytes.
void campaign_submit(Campaign *campaign, Viewer by, const Value *command,
                     const char *idempotency_key, Reply reply);
void campaign_preview(Campaign *campaign, Viewer by, const Value *command, Reply reply);
void campaign_ask(Campaign *campaign, const Question *question, const Value *parameters,
                  Viewer viewer, Reply reply);

// Answers {} once `campaign_picture` knows of that digest.
void campaign_fetch_picture(Campaign *campaign, const char *digest, Reply reply);
// Its media type, or NULL if the campaign shows no such picture. The bytes live as the campaign
// does.
const char *campaign_picture(const Campaign *campaign, const char *digest, Bytes *bytes);

// ── Keys. The caller checks who may issue, list and revoke. ──

// Its texts live as long as the campaign.
typedef struct {
  Viewer viewer;
  const char *card;
} Holder;

// False for a key that is unknown, revoked, or another campaign's.
bool campaign_authenticate(const Campaign *campaign, const char *key, Holder *holder);
// A list of KeyCard.
Value *campaign_cards(Arena *arena, const Campaign *campaign);
// It changes whenever a card or a key does.
int64_t campaign_keys_version(const Campaign *campaign);
// Answers IssuedCard. The request has passed `card_fields`.
extern const Field card_fields[];
void campaign_issue(Campaign *campaign, const Value *request, Reply reply);
// Answers the KeyCard, or `not_found`.
void campaign_revoke(Campaign *campaign, const char *card, Reply reply);
// Answers Joined, or `unauthorized`. Case, spaces and hyphens in the code do not count.
void host_join(Host *host, const char *code, Reply reply);

// ── A campaign as one file, with its history and the hashes of its keys ──

// As Reply, with the file in place of the answer. Its arena becomes the caller's.
typedef struct {
  void (*done)(void *context, Arena *home, Bytes file, const Problem *problem);
  void *context;
  bool (*gone)(void *context);
} FileReply;

// Gives a journal an id, and a card for a referee and each player. Returns Created. Needs no host.
Value *archive_found(Arena *arena, const State *state, Archive *archive);
void campaign_export(Campaign *campaign, FileReply reply);
// Answers CopyParts. `held` has passed `copy_fields`.
extern const Field copy_fields[];
void campaign_copy(Campaign *campaign, const Value *held, Reply reply);
// Answers CampaignSummary. The campaign keeps its id, so that open pages carry on. It holds
// `home`, where the file lies.
void host_import(Host *host, Arena *home, Bytes file, Reply reply);
// {age_ms?, behind, error?}, or NULL where no backup was asked for.
Value *campaign_backup(Arena *arena, const Campaign *campaign);
