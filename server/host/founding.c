// A campaign's place in the list: creating it, and putting it away.
#include "internal.h"

typedef struct {
  Job job;
  const Value *file;
  bool bots;
  int64_t wall_ms;
} Creation;

typedef struct {
  Job job;
  bool away;
} Shelving;

static const char *deal_card(Value *cards, Viewer holder, Archive *archive) {
  Keyring *ring = &archive->keyring;
  Value *issued = card_mint(cards->arena, holder, archive->listing.created_wall_ms,
                            &ring->cards[ring->card_count++], &ring->keys[ring->key_count++]);
  return get_text(push(cards, issued), "key");
}

Value *archive_found(Arena *arena, const State *state, Archive *archive) {
  int64_t wall_ms = archive->journal.rows->wall_ms;
  archive->listing = (Listing){new_id(arena, CAMPAIGN_ID_SIZE), false, wall_ms, wall_ms};
  const Value *players = state_players(arena, state);
  archive->keyring = (Keyring){arena_array(arena, value_count(players) + 1, sizeof(Card)),
                               arena_array(arena, value_count(players) + 1, sizeof(Key))};
  Value *created = value_map(arena);
  put_text(created, "id", archive->listing.id);
  Value *keys = put_map(created, "keys"), *cards = put_list(created, "cards");
  put_text(keys, "referee", deal_card(cards, (Viewer){ROLE_REFEREE, "referee"}, archive));
  Value *player_keys = put_map(keys, "players");
  FOR_EACH (player, players) {
    const char *id = player->value->text;
    put_text(player_keys, id, deal_card(cards, (Viewer){ROLE_PLAYER, id}, archive));
  }
  return created;
}

bool campaign_found(Job *job, Store *store, const Value *file, Listing listing) {
  Row first = {0};
  job->state = state_create(job->arena, file, listing.created_wall_ms, &first, &job->problem);
  if (!job->state) return false;
  Archive archive = {.journal = {&first, 1}};
  job->answer = archive_found(job->arena, job->state, &archive);
  archive.listing.bots = listing.bots;
  if (listing.id) archive.listing.id = listing.id;
  value_set(job->answer, "id", value_text(job->arena, archive.listing.id));
  return store_add(store, &archive, job->state, &job->problem);
}

static bool run_creation(Job *job, Store *store) {
  const Creation *creation = (Creation *)job;
  return campaign_found(job, store, creation->file,
                        (Listing){.bots = creation->bots, .created_wall_ms = creation->wall_ms});
}

void host_create(Host *host, const Value *file, bool bots, Reply reply) {
  Creation *creation = job_new(host, sizeof *creation, run_creation);
  creation->file = value_keep(creation->job.arena, file);
  creation->bots = bots;
  creation->wall_ms = host_wall_ms(host);
  creation->job.surveyed = true;
  job_request(&creation->job, LANE_BULK, reply, READ_PATIENCE_MS);
}

static bool run_shelving(Job *job, Store *store) {
  store_put_away(store, job->campaign->listing.number, ((Shelving *)job)->away);
  return store_ok(store, &job->problem);
}

void campaign_put_away(Campaign *campaign, bool away, Reply reply) {
  Shelving *shelving = job_for(campaign, sizeof *shelving, run_shelving);
  Listing listing = campaign->listing;
  shelving->away = listing.put_away = away;
  shelving->job.answer = campaign_summary(shelving->job.arena, &listing, campaign->state);
  shelving->job.surveyed = true;
  job_request(&shelving->job, LANE_SURVEY, reply, WRITE_PATIENCE_MS);
}
