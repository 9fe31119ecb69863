// A card is one person's way in: a key for its QR code, and a short code that yields further keys.
#include "internal.h"

enum { MAX_CARDS = 10000 };

static const char *const card_roles[] = {"player", "referee", NULL};

const Field card_fields[] = {
    {"role", FIELD_CHOICE, "What the card's holder may do.", .choices = card_roles},
    {"id", FIELD_TEXT, "A player's id, or a referee's name.", .min = 1, .max = NAME_LENGTH},
    {"revoke_others", FIELD_BOOL, "Ends this holder's earlier cards.", .optional = true},
    {0}};

typedef struct {
  Job job;
  Card card;
  Key key;
  bool revoke_others;
} Change;

static const Card *card_named(const Keyring *ring, const char *id) {
  for (size_t i = 0; i < ring->card_count; i++)
    if (text_is(ring->cards[i].id, id)) return &ring->cards[i];
  return NULL;
}

bool campaign_authenticate(const Campaign *campaign, const char *key, Holder *holder) {
  if (!key) return false;
  const Keyring *ring = &campaign->keyring;
  Digest digest = digest_of(key);
  const char *found = NULL;
  for (size_t i = 0; i < ring->key_count; i++)
    if (digest_equal(&digest, &ring->keys[i].digest)) found = ring->keys[i].card;
  const Card *card = card_named(ring, found);
  if (!card || card->revoked) return false;
  *holder = (Holder){card->holder, card->id};
  return true;
}

// A card's texts move to the campaign's own arena once, because Holders point to them.
void campaign_set_keyring(Campaign *campaign, Arena *arena, Keyring keyring) {
  Keyring before = campaign->keyring;
  Arena *old_arena = campaign->key_arena;
  campaign->keyring = keyring;
  campaign->key_arena = arena;
  for (size_t i = 0; i < keyring.card_count; i++) {
    Card *card = &keyring.cards[i];
    bool known = i < before.card_count && text_is(before.cards[i].id, card->id);
    card->id = known ? before.cards[i].id : arena_text(campaign->arena, card->id);
    card->holder = known ? before.cards[i].holder : viewer_copy(campaign->arena, card->holder);
    // A survey may have read it just before a correction revoked it.
    card->revoked |= known && before.cards[i].revoked;
  }
  const HostHooks *hooks = &campaign->host->hooks;
  for (size_t i = 0; i < before.card_count && i < keyring.card_count; i++)
    if (keyring.cards[i].revoked && !before.cards[i].revoked && hooks->revoked)
      hooks->revoked(hooks->context, campaign, keyring.cards[i].id);
  if (old_arena) arena_free(old_arena);
}

static Value *describe(Arena *arena, const Card *card) {
  Value *value = value_map(arena);
  put_text(value, "card", card->id);
  put_text(value, "role", role_name(card->holder.role));
  put_text(value, "id", card->holder.id);
  put_int(value, "issued_wall_ms", card->issued_wall_ms);
  put_flag(value, "revoked", card->revoked);
  return value;
}

Value *campaign_cards(Arena *arena, const Campaign *campaign) {
  Value *list = value_list(arena);
  for (size_t i = 0; i < campaign->keyring.card_count; i++)
    push(list, describe(arena, &campaign->keyring.cards[i]));
  return list;
}

int64_t campaign_keys_version(const Campaign *campaign) {
  return campaign->listing.keys_version;
}

static void add_key(Value *answer, const char *card, Key *key) {
  const char *secret = new_key(answer->arena);
  *key = (Key){card, digest_of(secret)};
  put_text(answer, "key", secret);
}

Value *card_mint(Arena *arena, Viewer holder, int64_t wall_ms, Card *card, Key *key) {
  const char *code = new_code(arena);
  *card = (Card){new_id(arena, CARD_ID_SIZE), viewer_copy(arena, holder), wall_ms,
                 .code = digest_of(code)};
  Value *issued = describe(arena, card);
  add_key(issued, card->id, key);
  put_text(issued, "code", code);
  return issued;
}

static void request_change(Change *change, Reply reply) {
  change->job.surveyed = true;
  change->job.revokes = change->card.revoked || change->revoke_others;
  job_request(&change->job, LANE_SURVEY, reply, WRITE_PATIENCE_MS);
}

static bool require_holder(Job *job, const State *state, Viewer holder) {
  return holder.role != ROLE_PLAYER ||
         value_has_text(state_players(job->arena, state), holder.id) ||
         problem_invalid(&job->problem, "id", "There is no player %s in this campaign.", holder.id);
}

// A correction may have removed the player since the request came. It is stored under the same
// lock as cards, so either it is seen here or it will find this card.
static bool require_holder_still(Job *job, Store *store, Viewer holder) {
  Journal tail = store_rows(store, job->arena, job->campaign->listing.number,
                            state_seq(job->state) + 1, INT64_MAX);
  for (size_t i = 0; i < tail.count; i++) {
    State *next = state_follow(job->state, tail.rows + i, 1, &job->problem);
    if (!next) return false;
    state_release(job->state);
    job->state = next;
    if (!require_holder(job, next, holder)) return false;
    store_ping(store);
  }
  return true;
}

static bool run_issue(Job *job, Store *store) {
  const Change *change = (Change *)job;
  Viewer holder = change->card.holder;
  store_begin_cards(store, job->campaign->listing.number);
  bool wanted = holder.role != ROLE_PLAYER || require_holder_still(job, store, holder);
  if (wanted)
    store_issue(store, job->campaign->listing.number, &change->card, &change->key,
                change->revoke_others);
  store_commit(store);
  if (!wanted) return false;
  if (!store_ok(store, &job->problem)) return false;
  log_info("campaign %s: card %s is issued to %s %s", job->campaign->listing.id, change->card.id,
           role_name(change->card.holder.role), change->card.holder.id);
  return true;
}

static bool read_holder(Job *job, const Value *request, Viewer *holder) {
  role_named(get_text(request, "role"), &holder->role);
  holder->id = get_text(request, "id");
  if (!require_holder(job, job->state, *holder)) return false;
  return job->campaign->keyring.card_count < MAX_CARDS ||
         problem_set(&job->problem, PROBLEM_TOO_LARGE, "A campaign has %d cards at most.",
                     MAX_CARDS);
}

void campaign_issue(Campaign *campaign, const Value *request, Reply reply) {
  Change *change = job_for(campaign, sizeof *change, run_issue);
  Job *job = &change->job;
  Viewer holder = {0};
  if (!read_holder(job, request, &holder)) {
    reply.done(reply.context, NULL, &job->problem);
    job_conclude(job);
    return;
  }
  change->revoke_others = get_bool(request, "revoke_others", false);
  job->answer = card_mint(job->arena, holder, host_wall_ms(job->host), &change->card, &change->key);
  request_change(change, reply);
}

static bool run_revoke(Job *job, Store *store) {
  const char *card = ((Change *)job)->card.id;
  store_revoke(store, job->campaign->listing.number, card);
  if (!store_ok(store, &job->problem)) return false;
  log_info("campaign %s: card %s is revoked", job->campaign->listing.id, card);
  return true;
}

void campaign_revoke(Campaign *campaign, const char *card, Reply reply) {
  const Card *found = card_named(&campaign->keyring, card);
  if (!found) {
    reply_refuse(reply, PROBLEM_NOT_FOUND, "This campaign has no such card.");
    return;
  }
  Change *change = job_for(campaign, sizeof *change, run_revoke);
  change->card = *found;
  change->card.revoked = true;
  change->job.answer = describe(change->job.arena, &change->card);
  request_change(change, reply);
}

Value *players_departed(Arena *arena, const State *before, const State *after) {
  const Value *players = state_players(arena, before), *staying = state_players(arena, after);
  Value *departed = value_list(arena);
  if (value_equal(players, staying)) return departed;
  FOR_EACH (player, players)
    if (!value_has_text(staying, player->value->text)) push(departed, player->value);
  return departed;
}

void cards_begin_ending(const Campaign *campaign, Store *store, const Value *departed) {
  if (!value_count(departed)) return;
  store_begin_cards(store, campaign->listing.number);
  FOR_EACH (player, departed)
    store_revoke_holder(store, campaign->listing.number,
                        (Viewer){ROLE_PLAYER, player->value->text});
}

bool cards_end(const Campaign *campaign, Store *store, const Value *departed) {
  if (value_count(departed)) store_commit(store);
  if (!store_ok(store, NULL)) return false;
  FOR_EACH (player, departed)
    log_info("campaign %s: player %s is gone, and its cards are revoked", campaign->listing.id,
             player->value->text);
  return true;
}

void cards_note_ended(Campaign *campaign, const Value *departed) {
  const HostHooks *hooks = &campaign->host->hooks;
  for (size_t i = 0; value_count(departed) && i < campaign->keyring.card_count; i++) {
    Card *card = &campaign->keyring.cards[i];
    if (card->revoked || card->holder.role != ROLE_PLAYER ||
        !value_has_text(departed, card->holder.id))
      continue;
    card->revoked = true;
    if (hooks->revoked) hooks->revoked(hooks->context, campaign, card->id);
  }
}

static bool run_join(Job *job, Store *store) {
  store_join(store, job->campaign->listing.number, &((Change *)job)->key);
  return store_ok(store, &job->problem);
}

static void join(Campaign *campaign, const Card *card, Reply reply) {
  Change *change = job_for(campaign, sizeof *change, run_join);
  Value *joined = change->job.answer = value_map(change->job.arena);
  put_text(joined, "campaign", campaign->listing.id);
  put_text(joined, "role", role_name(card->holder.role));
  put_text(joined, "id", card->holder.id);
  add_key(joined, card->id, &change->key);
  request_change(change, reply);
}

static const Card *card_coded(const Keyring *ring, const Digest *code) {
  const Card *found = NULL;
  for (size_t i = 0; i < ring->card_count; i++)
    if (digest_equal(code, &ring->cards[i].code) && !ring->cards[i].revoked)
      found = &ring->cards[i];
  return found;
}

void host_join(Host *host, const char *code, Reply reply) {
  Digest digest;
  size_t count = code_digest(code, &digest) ? host->campaign_count : 0;
  for (size_t i = 0; i < count; i++) {
    const Card *card = card_coded(&host->campaigns[i]->keyring, &digest);
    if (!card) continue;
    join(host->campaigns[i], card, reply);
    return;
  }
  reply_refuse(reply, PROBLEM_UNAUTHORIZED,
               "No card has this code. Check its 8 characters, or ask a referee for a new card.");
}
