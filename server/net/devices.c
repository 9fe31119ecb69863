#include "live.h"

enum {
  // Anyone can name a public device, so those cannot crowd out the players' and referees'.
  PUBLIC_DEVICES = 128,
  DEVICES_PER_HOLDER = 16,
  REMEMBERED_MS = 15 * 60 * 1000,
  // Two of the pages' pings.
  QUIET_MS = 3000,
};

struct Device {
  Link link;
  Viewer viewer;
  char id[NAME_SIZE], page[NAME_SIZE], name[NAME_SIZE];
  unsigned sockets;
  uint64_t heard_ms;
};

static void device_free(Device *device) {
  link_remove(&device->link);
  free(device);
}

// Finds the device, or makes one, in the place of the viewer's longest gone if need be.
static Device *device_of(Channel *channel, Viewer viewer, const char *id, const char *page) {
  Device *oldest = NULL;
  unsigned count = 0;
  EACH_LINK (link, &channel->devices) {
    Device *device = OWNER(link, Device, link);
    if (!same_viewer(device->viewer, viewer)) continue;
    if (text_is(device->id, id) && text_is(device->page, page)) return device;
    if (device->sockets == 0 && (!oldest || device->heard_ms < oldest->heard_ms)) oldest = device;
    count++;
  }
  if (count >= (viewer.role == ROLE_PUBLIC ? PUBLIC_DEVICES : DEVICES_PER_HOLDER)) return oldest;
  Device *device = must_alloc(sizeof *device);
  link_append(&channel->devices, &device->link);
  return device;
}

Device *device_arrive(Channel *channel, Viewer viewer, const Value *description) {
  const char *id = get_text(description, "id"), *page = get_text(description, "page");
  const char *name = get_text(description, "name");
  Device *device = id && page ? device_of(channel, viewer, id, page) : NULL;
  if (!device) return NULL;
  device->viewer = viewer;
  text_set(device->id, sizeof device->id, id);
  text_set(device->page, sizeof device->page, page);
  text_set(device->name, sizeof device->name, name ? name : "");
  device->sockets++;
  device_heard(channel, device);
  return device;
}

void device_heard(Channel *channel, Device *device) {
  if (device) device->heard_ms = uv_now(channel->net->loop);
}

void device_leave(Device *device) {
  if (device) device->sockets--;
}

// A screen that has taken another key is not missing under its last one.
static bool has_changed_hands(Channel *channel, const Device *device) {
  EACH_LINK (link, &channel->devices) {
    const Device *other = OWNER(link, Device, link);
    bool later = other->sockets > device->sockets || other->heard_ms > device->heard_ms;
    if (later && text_is(other->id, device->id) && text_is(other->page, device->page)) return true;
  }
  return false;
}

static uint64_t silence_of(const Channel *channel, const Device *device) {
  return uv_now(channel->net->loop) - device->heard_ms;
}

void devices_forget(Channel *channel) {
  EACH_LINK (link, &channel->devices) {
    Device *device = OWNER(link, Device, link);
    if (device->sockets == 0 && silence_of(channel, device) > REMEMBERED_MS) device_free(device);
  }
}

Value *devices_list(Arena *arena, Channel *channel) {
  Value *list = value_list(arena);
  EACH_LINK (link, &channel->devices) {
    const Device *device = OWNER(link, Device, link);
    uint64_t silent_ms = silence_of(channel, device);
    bool gone = device->sockets == 0;
    if ((gone || silent_ms > QUIET_MS) && has_changed_hands(channel, device)) continue;
    Value *entry = push_map(list);
    put_text(entry, "device", device->id);
    put_text(entry, "page", device->page);
    put_text(entry, "name", device->name[0] ? device->name : NULL);
    put_viewer(entry, device->viewer);
    put_int(entry, "silent_ms", (int64_t)silent_ms);
    put_flag(entry, "gone", gone);
  }
  return list;
}

void devices_free(Channel *channel) {
  EACH_LINK (link, &channel->devices) device_free(OWNER(link, Device, link));
}
