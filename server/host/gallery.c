// A campaign's pictures, taken from its journal when they are first wanted and then kept.
#include <stdlib.h>

#include "internal.h"

// Only LANE_PUBLIC adds one, and none ever changes, so the loop reads the list with no lock.
struct Hung {
  Hung *older;
  Image image;
  const char *type; // NULL where the journal has no such picture, as after a forged export
  size_t size;
  unsigned char data[];
};

typedef struct {
  Job job;
  const char *digest;
} Fetching;

static const Hung *find(const Campaign *campaign, const char *digest) {
  const Hung *hung = campaign->gallery;
  while (hung && !text_is(hung->image.digest, digest)) hung = hung->older;
  return hung;
}

static void hang(Campaign *campaign, const ImageFile *file) {
  Hung *hung = must_alloc(sizeof *hung + file->bytes.size);
  *hung = (Hung){campaign->gallery, file->image, file->type, file->bytes.size};
  if (hung->size) memcpy(hung->data, file->bytes.data, hung->size);
  campaign->gallery = hung;
}

// An import takes a journal as it comes, so each picture is checked again.
static void hang_all_of(const Job *job, Arena *scratch, const Row *row) {
  Value *faults = value_list(scratch);
  Images images = images_read(command_file(unpack(scratch, row->command)), faults);
  if (value_count(faults)) return;
  for (const ImageFile *file = images.files; images.count-- > 0; file++) {
    const char *digest = file->image.digest;
    if (state_shows_picture(job->state, digest) && !find(job->campaign, digest) &&
        image_decode(file, faults))
      hang(job->campaign, file);
  }
}

// A digest names the same bytes in whichever file it is found, so corrections do not matter here.
static bool run_fetching(Job *job, Store *store) {
  Campaign *campaign = job->campaign;
  const char *digest = ((Fetching *)job)->digest;
  Arena *scratch = arena_new();
  for (int64_t before = state_seq(job->state) + 1; before > 0 && !find(campaign, digest);) {
    arena_reset(scratch);
    const Row *row = store_founding_row(store, scratch, campaign->listing.number, before);
    if (row) hang_all_of(job, scratch, row);
    before = row ? row->seq : 0;
  }
  arena_free(scratch);
  job->answer = value_map(job->arena);
  if (find(campaign, digest)) return true;
  if (!store_ok(store, &job->problem)) return false;
  ImageFile missing = {0};
  text_set(missing.image.digest, sizeof missing.image.digest, digest);
  hang(campaign, &missing);
  return true;
}

void campaign_fetch_picture(Campaign *campaign, const char *digest, Reply reply) {
  if (!state_shows_picture(campaign->state, digest) || find(campaign, digest)) {
    Arena *arena = arena_new();
    reply.done(reply.context, value_map(arena), NULL);
    arena_free(arena);
    return;
  }
  Fetching *fetching = job_for(campaign, sizeof *fetching, run_fetching);
  fetching->digest = arena_text(fetching->job.arena, digest);
  job_request(&fetching->job, LANE_PUBLIC, reply, READ_PATIENCE_MS);
}

const char *campaign_picture(const Campaign *campaign, const char *digest, Bytes *bytes) {
  const Hung *hung = state_shows_picture(campaign->state, digest) ? find(campaign, digest) : NULL;
  if (hung) *bytes = (Bytes){hung->data, hung->size};
  return hung ? hung->type : NULL;
}

void gallery_free(Campaign *campaign) {
  for (Hung *hung = campaign->gallery, *older; hung; hung = older) {
    older = hung->older;
    free(hung);
  }
}
