#include "announcer.h"

#include <avahi-common/thread-watch.h>
#include <avahi-core/core.h>
#include <avahi-core/log.h>
#include <avahi-core/publish.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "vega/arena.h"

enum { MDNS_PORT = 5353, HEADER_SIZE = 12, QUESTIONS = 4 };
#define MDNS_GROUP 0xE00000FB

struct Announcer {
  AvahiThreadedPoll *poll;
  AvahiServer *server;
  _Atomic NameState state;

  // The caller's thread alone uses these.
  int asker, asked;
  bool heard;
  unsigned char question[256];
  size_t question_size, count;
  struct in_addr addresses[];
};

// Any device could otherwise fill the log with complaints about its packets.
static void discard_line(AvahiLogLevel level, const char *text) {
  (void)level, (void)text;
}

static void on_group(AvahiServer *server, AvahiSEntryGroup *group, AvahiEntryGroupState state,
                     void *context) {
  (void)server, (void)group;
  Announcer *announcer = context;
  if (state == AVAHI_ENTRY_GROUP_ESTABLISHED) announcer->state = NAME_OURS;
  if (state == AVAHI_ENTRY_GROUP_COLLISION) announcer->state = NAME_TAKEN;
  if (state == AVAHI_ENTRY_GROUP_FAILURE) announcer->state = NAME_FAILED;
}

// Nothing is said of the machine itself: its own responder may be running, and would be
// contradicted.
static AvahiServer *server_new(const AvahiPoll *poll, const Interface *interfaces, size_t count) {
  AvahiServerConfig config;
  avahi_server_config_init(&config);
  config.use_ipv6 = config.enable_wide_area = 0;
  config.publish_addresses = config.publish_hinfo = 0;
  config.publish_workstation = config.publish_domain = 0;
  for (size_t i = 0; i < count; i++)
    config.allow_interfaces = avahi_string_list_add(config.allow_interfaces, interfaces[i].name);
  AvahiServer *server = avahi_server_new(poll, &config, NULL, NULL, NULL);
  avahi_server_config_free(&config);
  return server;
}

static bool publish(Announcer *announcer, const char *name, const Interface *interfaces,
                    size_t count) {
  AvahiSEntryGroup *group = avahi_s_entry_group_new(announcer->server, on_group, announcer);
  for (const Interface *at = interfaces; group && at < interfaces + count; at++) {
    AvahiAddress address = {AVAHI_PROTO_INET, .data.ipv4 = {at->address.s_addr}};
    // An interface's second address is refused as a collision, and the first stands.
    avahi_server_add_address(announcer->server, group, (int)if_nametoindex(at->name),
                             AVAHI_PROTO_INET, AVAHI_PUBLISH_NO_REVERSE, name, &address);
  }
  return group && avahi_s_entry_group_commit(group) == 0;
}

// For the name's address, as a plain resolver asks it (RFC 6762, 5.1).
static void write_question(Announcer *announcer, const char *name) {
  unsigned char *at = announcer->question + HEADER_SIZE;
  announcer->question[5] = 1;
  for (size_t size; (size = strcspn(name, ".")) > 0; name += size + (name[size] == '.')) {
    *at++ = size;
    at = mempcpy(at, name, size);
  }
  static const unsigned char ending[] = {0, 0, AVAHI_DNS_TYPE_A, 0, AVAHI_DNS_CLASS_IN};
  at = mempcpy(at, ending, sizeof ending);
  announcer->question_size = at - announcer->question;
}

// It comes back in by the same interface, and through the firewall, as a tablet's would.
static void ask(Announcer *announcer) {
  struct sockaddr_in group = {AF_INET, htons(MDNS_PORT), {htonl(MDNS_GROUP)}};
  for (size_t i = 0; i < announcer->count; i++)
    if (setsockopt(announcer->asker, IPPROTO_IP, IP_MULTICAST_IF, &announcer->addresses[i],
                   sizeof(struct in_addr)) == 0)
      sendto(announcer->asker, announcer->question, announcer->question_size, 0,
             (struct sockaddr *)&group, sizeof group);
  announcer->asked++;
}

Announcer *announcer_start(const char *name, const Interface *interfaces, size_t count) {
  avahi_set_log_function(discard_line);
  Announcer *announcer = must_alloc(sizeof *announcer + count * sizeof(struct in_addr));
  announcer->asker = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
  announcer->count = count;
  for (size_t i = 0; i < count; i++) announcer->addresses[i] = interfaces[i].address;
  write_question(announcer, name);
  announcer->poll = avahi_threaded_poll_new();
  if (announcer->poll)
    announcer->server = server_new(avahi_threaded_poll_get(announcer->poll), interfaces, count);
  if (!announcer->server || !publish(announcer, name, interfaces, count) ||
      avahi_threaded_poll_start(announcer->poll) != 0)
    announcer->state = NAME_FAILED;
  return announcer;
}

// Avahi finds a name free even where none of its probes could be sent.
NameState announcer_state(Announcer *announcer) {
  NameState state = announcer->state;
  if (state != NAME_OURS || announcer->heard) return state;
  announcer->heard = recv(announcer->asker, &(char){0}, 1, 0) > 0;
  if (announcer->heard) return NAME_OURS;
  if (announcer->asked >= QUESTIONS) return NAME_UNHEARD;
  ask(announcer);
  return NAME_ASKED;
}

void announcer_stop(Announcer *announcer) {
  if (!announcer) return;
  if (announcer->poll) avahi_threaded_poll_stop(announcer->poll);
  if (announcer->server) avahi_server_free(announcer->server);
  if (announcer->poll) avahi_threaded_poll_free(announcer->poll);
  if (announcer->asker >= 0) close(announcer->asker);
  free(announcer);
}
