// Cards, and the hashes of their keys.
#include "query.h"

Keyring store_keyring(Store *store, Arena *arena, int64_t campaign) {
  Keyring ring = {0};
  // Keys first: a card goes only with its campaign, so each key's card is then sure to be read too.
  ring.key_count = QUERY(store, "select card, hash from keys where campaign = $1 order by place",
                         as_int(campaign));
  ring.keys = arena_array(arena, ring.key_count, sizeof(Key));
  for (size_t i = 0; i < ring.key_count; i++) {
    ring.keys[i].card = cell_text(store, arena, i, 0);
    cell_digest(store, i, 1, ring.keys[i].digest.bytes);
  }
  ring.card_count = QUERY(store,
                          "select id, role, holder, issued_wall_ms, revoked, code_hash from cards"
                          " where campaign = $1 order by place",
                          as_int(campaign));
  ring.cards = arena_array(arena, ring.card_count, sizeof(Card));
  for (size_t i = 0; i < ring.card_count; i++) {
    ring.cards[i] = (Card){cell_text(store, arena, i, 0), cell_viewer(store, arena, i, 1),
                           cell_int(store, i, 3), cell_bool(store, i, 4)};
    cell_digest(store, i, 5, ring.cards[i].code.bytes);
  }
  return ring;
}

static void insert_card(Store *store, int64_t campaign, const Card *card) {
  QUERY(store,
        "insert into cards (campaign, id, role, holder, issued_wall_ms, revoked, code_hash)"
        " values ($1, $2, $3, $4, $5, $6::bigint <> 0, $7)",
        as_int(campaign), as_text(card->id), as_text(role_name(card->holder.role)),
        as_text(card->holder.id), as_int(card->issued_wall_ms), as_int(card->revoked),
        as_digest(card->code.bytes));
}

static void insert_key(Store *store, int64_t campaign, const Key *key) {
  QUERY(store, "insert into keys (campaign, card, hash) values ($1, $2, $3)", as_int(campaign),
        as_text(key->card), as_digest(key->digest.bytes));
}

void insert_keyring(Store *store, int64_t campaign, const Keyring *keyring) {
  for (size_t i = 0; i < keyring->card_count; i++) insert_card(store, campaign, &keyring->cards[i]);
  for (size_t i = 0; i < keyring->key_count; i++) insert_key(store, campaign, &keyring->keys[i]);
}

// The campaign's row stays locked to the commit, so cards become visible in the order of `place`.
void store_begin_cards(Store *store, int64_t campaign) {
  script(store, "begin");
  QUERY(store, "update campaigns set keys_version = keys_version + 1 where number = $1",
        as_int(campaign));
  store_notify(store, (Notice){0});
}

void store_commit(Store *store) {
  script(store, "commit");
}

void store_revoke_holder(Store *store, int64_t campaign, Viewer holder) {
  QUERY(store, "update cards set revoked = true where campaign = $1 and role = $2 and holder = $3",
        as_int(campaign), as_text(role_name(holder.role)), as_text(holder.id));
}

void store_issue(Store *store, int64_t campaign, const Card *card, const Key *key,
                 bool revoke_others) {
  if (revoke_others) store_revoke_holder(store, campaign, card->holder);
  insert_card(store, campaign, card);
  insert_key(store, campaign, key);
}

void store_revoke(Store *store, int64_t campaign, const char *card) {
  store_begin_cards(store, campaign);
  QUERY(store, "update cards set revoked = true where campaign = $1 and id = $2", as_int(campaign),
        as_text(card));
  store_commit(store);
}

void store_join(Store *store, int64_t campaign, const Key *key) {
  store_begin_cards(store, campaign);
  insert_key(store, campaign, key);
  QUERY(store,
        "with own as (select place from keys where campaign = $1 and card = $2)"
        " delete from keys where campaign = $1 and card = $2"
        " and place > (select min(place) from own)"
        " and place not in (select place from own order by place desc limit $3)",
        as_int(campaign), as_text(key->card), as_int(JOINED_KEYS));
  store_commit(store);
}

bool store_organiser(Store *store, Digest *key) {
  if (!query(store, "select key_hash from organiser where single", NULL, 0)) return false;
  cell_digest(store, 0, 0, key->bytes);
  return true;
}

bool store_set_organiser(Store *store, const Digest *key, bool replace) {
  bool set = QUERY(store,
                   "insert into organiser (key_hash) values ($1) on conflict (single)"
                   " do update set key_hash = $1 where $2::bigint <> 0 returning true",
                   as_digest(key->bytes), as_int(replace));
  if (set) store_notify(store, (Notice){0});
  return set;
}
