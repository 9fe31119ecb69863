// Live screens. A campaign's Channel has an Audience for each viewer, and an Audience its Watchers.
#pragma once

#include "exchange.h"

typedef struct Audience Audience;
typedef struct Device Device;

// What a socket is sent: a viewer's view and, to a desk that asks for both, the veiled one with it.
typedef struct {
  Viewer viewer;
  bool with_veiled;
} Edition;

// The Picture of a state that is not durable yet. Nothing is ever sent from it.
typedef struct {
  State *state;
  Picture *picture;
  uint64_t taken_ms;
  int64_t until_wall_ms; // when time will change it
} Draft;

typedef struct {
  Link link;
  Net *net;
  Campaign *campaign;
  Picture *picture; // NULL after a change, until somebody needs it
  uint64_t taken_ms;
  Draft draft;
  Link audiences, devices;
} Channel;

struct Watcher {
  Link link; // in its audience
  Connection *connection;
  Audience *audience; // NULL until its hello is accepted, and once it is closing
  Picture *shown;     // what its screen will hold after reading all it was sent
  bool stalled, pong_owed, caught_up;
  Channel *channel;
  Holder holder;
  Device *device;
  Packet *hello;   // kept while its key is looked for again; the watcher then outlives its socket
  uint64_t frames; // a bucket
  Reader reader;
};

// ── live.c: one watcher's conversation ──

void handle_live(Exchange *exchange);
void live_revoked(void *net, Campaign *campaign, const char *card);
void live_deleted(void *net, Campaign *campaign);
void watcher_close(Watcher *watcher, uint16_t code);
// The kernel has taken all that was written.
void watcher_drained(Watcher *watcher);
// Its socket has closed.
void watcher_gone(Watcher *watcher);

// ── broadcast.c: views and patches ──

Channel *channel_of(Net *net, Campaign *campaign);
void channels_free(Net *net);
void broadcast_changed(void *net, Campaign *campaign);
void broadcast_expected(void *net, Campaign *campaign, State *state);
// A change is on its way to the screens, and has not been for long.
bool broadcast_is_pressing(Net *net);
void audience_join(Watcher *watcher, Edition edition);
void audience_leave(Watcher *watcher);
// Sends whatever it lacks now, unless it has yet to read what it was sent before.
void watcher_update(Watcher *watcher);

Packet *packet_message(const Value *message);
Value *message_new(Arena *arena, const char *type);
void put_viewer(Value *map, Viewer viewer);

static inline bool same_viewer(Viewer a, Viewer b) {
  return a.role == b.role && (a.role == ROLE_PUBLIC || text_is(a.id, b.id));
}

// ── devices.c: the named screens that the desk can see ──

// NULL if the list is full.
Device *device_arrive(Channel *channel, Viewer viewer, const Value *description);
void device_heard(Channel *channel, Device *device);
void device_leave(Device *device);
// Drops those that have been gone for long.
void devices_forget(Channel *channel);
Value *devices_list(Arena *arena, Channel *channel);
void devices_free(Channel *channel);
