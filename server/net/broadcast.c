// Nothing is queued for a watcher. It remembers the Picture it was last sent, and when its turn
// comes it gets the one patch from there to the present. Neighbours in the line were sent the same
// Picture, so they share that patch's frame.
#include "live.h"

enum {
  // Between two slices the loop serves commands.
  SLICE_NS = 150000,
  TURN_WATCHERS = 8,
  // Questions, which a change provokes by the hundred, wait so long for it to reach every screen.
  PRESSING_MS = 100,
  // How old the clock in a shared frame may be.
  REUSE_MS = 50,
  // Preparing for a commit must not outlast it by much, or it would delay the command's answer.
  DRAFT_NS = 500000,
  // However fast commands come, a broadcast rests for them at most half of the time.
  REST_MS = 2,
  REST_EVERY_MS = 2 * REST_MS,
  // Further stalled watchers let go of their Picture, and get a whole view when they resume.
  STALLED_WITH_PICTURE = 32,
};

// A frame that leads to the present Picture. It is forgotten before another can be taken, so `from`
// is compared by address and need not be held.
typedef struct {
  bool made;
  uint64_t made_ms;
  const Picture *from;
  Packet *packet;
} Shared;

struct Audience {
  Link link, ready;
  Channel *channel;
  Edition edition;
  size_t watchers;
  Link behind, current;
  Shared view, patch;
};

Value *message_new(Arena *arena, const char *type) {
  Value *message = value_map(arena);
  put_text(message, "type", type);
  return message;
}

Packet *packet_message(const Value *message) {
  return packet_frame(WSLAY_BINARY_FRAME, pack_encode(message->arena, message));
}

void put_viewer(Value *map, Viewer viewer) {
  put_text(map, "role", role_name(viewer.role));
  put_text(map, "id", viewer.id);
}

static void keep(Picture **slot, Picture *picture) {
  if (picture) picture_hold(picture);
  picture_release(*slot);
  *slot = picture;
}

static void draft_drop(Draft *draft) {
  picture_release(draft->picture);
  state_release(draft->state);
  *draft = (Draft){0};
}

Channel *channel_of(Net *net, Campaign *campaign) {
  void **attachment = campaign_attachment(campaign);
  if (*attachment) return *attachment;
  Channel *channel = *attachment = must_alloc(sizeof *channel);
  channel->net = net;
  channel->campaign = campaign;
  h2o_linklist_init_anchor(&channel->audiences);
  h2o_linklist_init_anchor(&channel->devices);
  link_append(&net->channels, &channel->link);
  return channel;
}

void channels_free(Net *net) {
  EACH_LINK (link, &net->channels) {
    Channel *channel = OWNER(link, Channel, link);
    *campaign_attachment(channel->campaign) = NULL;
    keep(&channel->picture, NULL);
    draft_drop(&channel->draft);
    devices_free(channel);
    free(channel);
  }
}

static Picture *present(Channel *channel) {
  if (!channel->picture) {
    int64_t wall_ms = campaign_wall_ms(channel->campaign);
    channel->picture = picture_take(campaign_state(channel->campaign), wall_ms);
    channel->taken_ms = uv_now(channel->net->loop);
  }
  return channel->picture;
}

// ── Frames ──

static bool is_recent(const Net *net, uint64_t ms) {
  return uv_now(net->loop) - ms < REUSE_MS;
}

static Value *shallow_copy(Arena *arena, const Value *map) {
  Value *copy = value_map(arena);
  FOR_EACH (member, map) put(copy, member->key, member->value);
  return copy;
}

// A Picture serves until the next change, but whoever comes late needs the time as it is now.
static Value *with_clock(Arena *arena, const Channel *channel, Value *shown) {
  if (is_recent(channel->net, channel->taken_ms)) return shown;
  Value *copy = shallow_copy(arena, shown), *clock = shallow_copy(arena, get(shown, "clock"));
  int64_t wall_ms = campaign_wall_ms(channel->campaign);
  value_set(clock, "now_ms",
            value_int(arena, state_now_ms(campaign_state(channel->campaign), wall_ms)));
  value_set(copy, "clock", clock);
  return copy;
}

// A whole view if there is no `from`. NULL if the viewer sees no change.
static Value *news_for(Arena *arena, const Channel *channel, Picture *from, Picture *to,
                       Viewer viewer) {
  Value *news = from ? picture_patch(arena, from, to, viewer) : picture_view(arena, to, viewer);
  return news ? with_clock(arena, channel, news) : NULL;
}

// Both of a desk's views go in one frame, so that it never holds them from different moments.
static Value *message_for(Arena *arena, const Audience *audience, Picture *from, Picture *to) {
  Viewer viewer = audience->edition.viewer, veiled = {viewer.role, viewer.id, true};
  const char *type = from ? "patch" : "view";
  Value *message = message_new(arena, type);
  put(message, type, news_for(arena, audience->channel, from, to, viewer));
  if (audience->edition.with_veiled)
    put(message, "veiled", news_for(arena, audience->channel, from, to, veiled));
  if (!get(message, type) && !get(message, "veiled")) return NULL;
  if (!get(message, type)) put_map(message, type);
  if (!from) put_viewer(put_map(message, "you"), viewer);
  return message;
}

static void forget(Shared *shared) {
  packet_release(shared->packet);
  *shared = (Shared){0};
}

// What takes a screen from `shown`, or from nothing, to the present. NULL if it sees no change.
static Packet *frame_from(Audience *audience, Picture *shown) {
  Net *net = audience->channel->net;
  Shared *shared = shown ? &audience->patch : &audience->view;
  if (shared->made && shared->from == shown && is_recent(net, shared->made_ms))
    return shared->packet;
  const Value *message = message_for(net->scratch, audience, shown, present(audience->channel));
  forget(shared);
  *shared = (Shared){true, uv_now(net->loop), shown, message ? packet_message(message) : NULL};
  arena_reset(net->scratch);
  return shared->packet;
}

static void set_stalled(Watcher *watcher, bool stalled) {
  Counters *counters = &watcher->channel->net->counters;
  if (watcher->stalled == stalled) return;
  watcher->stalled = stalled;
  counters->stalled += stalled ? 1 : -1;
  if (stalled && counters->stalled > STALLED_WITH_PICTURE) keep(&watcher->shown, NULL);
}

static void post_news(Watcher *watcher) {
  Audience *audience = watcher->audience;
  link_append(&audience->current, &watcher->link);
  set_stalled(watcher, watcher->connection->writes > 0);
  if (watcher->stalled) return;
  Picture *picture = present(audience->channel);
  if (watcher->shown == picture) return;
  Packet *packet = frame_from(audience, watcher->shown);
  if (packet) {
    Counters *counters = &audience->channel->net->counters;
    *(watcher->shown ? &counters->patches : &counters->views) += 1;
    counters->live_bytes += packet->size;
    post_add(&audience->channel->net->post, watcher->connection, packet);
  }
  keep(&watcher->shown, picture);
}

void watcher_update(Watcher *watcher) {
  post_news(watcher);
  post_flush(&watcher->channel->net->post);
}

// ── Turns ──

static bool is_broadcasting(Net *net) {
  return !h2o_linklist_is_empty(&net->ready) || !h2o_linklist_is_empty(&net->crowds);
}

bool broadcast_is_pressing(Net *net) {
  return is_broadcasting(net) && uv_now(net->loop) - net->began_ms < PRESSING_MS;
}

static void take_turn(Net *net, Link *line) {
  if (h2o_linklist_is_empty(line)) return;
  Audience *audience = OWNER(line->next, Audience, ready);
  for (int i = 0; i < TURN_WATCHERS && !h2o_linklist_is_empty(&audience->behind); i++)
    post_news(OWNER(audience->behind.next, Watcher, link));
  if (h2o_linklist_is_empty(&audience->behind))
    link_remove(&audience->ready);
  else
    link_append(&net->crowds, &audience->ready);
}

// The two lines take turns, so that a desk never waits behind ten thousand public screens, nor
// those behind hundreds of players at every change.
static void send_slice(uv_idle_t *handle) {
  Net *net = handle->data;
  uint64_t end_ns = uv_hrtime() + SLICE_NS;
  while (is_broadcasting(net) && uv_hrtime() <= end_ns) {
    take_turn(net, &net->ready);
    take_turn(net, &net->crowds);
  }
  post_flush(&net->post);
  if (!is_broadcasting(net)) uv_idle_stop(handle);
  queues_resume(net);
}

static void resume(uv_timer_t *timer) {
  Net *net = timer->data;
  uv_idle_start(&net->broadcaster, send_slice);
}

// A long broadcast leaves its core to PostgreSQL until the commit is done, or the commit would wait
// for a share of it on a small machine. What is sent afterwards is also newer.
static void rest(Net *net) {
  if (uv_now(net->loop) - net->rested_ms < REST_EVERY_MS) return;
  net->rested_ms = uv_now(net->loop);
  uv_idle_stop(&net->broadcaster);
  uv_timer_start(&net->resumer, resume, REST_MS, 0);
}

// A Picture keeps the layers that it is asked for, so these patches are made only to be thrown
// away.
static void prepare_draft(Net *net, Campaign *campaign, State *state) {
  Channel *channel = *campaign_attachment(campaign);
  if (!channel || !channel->picture || h2o_linklist_is_empty(&channel->audiences)) return;
  uint64_t end_ns = uv_hrtime() + DRAFT_NS;
  int64_t wall_ms = campaign_wall_ms(campaign);
  draft_drop(&channel->draft);
  channel->draft = (Draft){state_hold(state), picture_take(state, wall_ms), uv_now(net->loop),
                           state_next_wall_ms(state, wall_ms)};
  EACH_LINK (link, &channel->audiences) {
    if (uv_hrtime() > end_ns) break;
    picture_patch(net->scratch, channel->picture, channel->draft.picture,
                  OWNER(link, Audience, link)->edition.viewer);
    arena_reset(net->scratch);
  }
}

void broadcast_expected(void *context, Campaign *campaign, State *state) {
  Net *net = context;
  if (is_broadcasting(net))
    rest(net);
  else
    prepare_draft(net, campaign, state);
}

// The draft becomes the present if its state has been stored, and time has not changed it since.
static void renew_picture(Channel *channel) {
  Draft *draft = &channel->draft;
  bool holds = draft->state == campaign_state(channel->campaign) &&
               campaign_wall_ms(channel->campaign) < draft->until_wall_ms;
  keep(&channel->picture, holds ? draft->picture : NULL);
  channel->taken_ms = draft->taken_ms;
  draft_drop(draft);
}

void broadcast_changed(void *context, Campaign *campaign) {
  Net *net = context;
  Channel *channel = *campaign_attachment(campaign);
  if (!channel) return;
  renew_picture(channel);
  if (!is_broadcasting(net)) net->began_ms = uv_now(net->loop);
  EACH_LINK (link, &channel->audiences) {
    Audience *audience = OWNER(link, Audience, link);
    forget(&audience->view);
    forget(&audience->patch);
    h2o_linklist_insert_list(&audience->behind, &audience->current);
    if (!h2o_linklist_is_linked(&audience->ready)) link_append(&net->ready, &audience->ready);
  }
  resume(&net->resumer);
}

// ── Coming and going ──

static bool same_edition(Edition a, Edition b) {
  return same_viewer(a.viewer, b.viewer) && a.viewer.veiled == b.viewer.veiled &&
         a.with_veiled == b.with_veiled;
}

static Audience *audience_of(Channel *channel, Edition edition) {
  EACH_LINK (link, &channel->audiences) {
    Audience *audience = OWNER(link, Audience, link);
    if (same_edition(audience->edition, edition)) return audience;
  }
  Audience *audience = must_alloc(sizeof *audience);
  audience->channel = channel;
  audience->edition = edition;
  h2o_linklist_init_anchor(&audience->behind);
  h2o_linklist_init_anchor(&audience->current);
  link_append(&channel->audiences, &audience->link);
  return audience;
}

void audience_join(Watcher *watcher, Edition edition) {
  watcher->audience = audience_of(watcher->channel, edition);
  watcher->audience->watchers++;
  watcher->channel->net->counters.watchers++;
  watcher_update(watcher);
}

static void audience_free(Audience *audience) {
  link_remove(&audience->link);
  link_remove(&audience->ready);
  forget(&audience->view);
  forget(&audience->patch);
  free(audience);
}

void audience_leave(Watcher *watcher) {
  if (!watcher->audience) return;
  link_remove(&watcher->link);
  set_stalled(watcher, false);
  keep(&watcher->shown, NULL);
  watcher->channel->net->counters.watchers--;
  if (--watcher->audience->watchers == 0) audience_free(watcher->audience);
  watcher->audience = NULL;
}
