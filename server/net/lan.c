#include <netdb.h>
#include <unistd.h>

#include "server.h"
#include "vega/log.h"

// A spare server takes the name of one that has died within this long, and a second of asking.
enum { ASK_AGAIN_MS = 3000 };

// ── Its interfaces ──

// Bridges to containers and virtual machines, and tunnels, are of no use to a tablet.
static bool is_virtual(const char *interface) {
  static const char *const prefixes[] = {"docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun"};
  for (size_t i = 0; i < COUNT_OF(prefixes); i++)
    if (strncmp(interface, prefixes[i], strlen(prefixes[i])) == 0) return true;
  return false;
}

// In a container that says it is one, as vega's image does, every address is the container's own.
// In any other, and in WSL, those of 172.16.0.0/12 are: the host's network may be shared with it.
static bool is_enclosed(const struct sockaddr_in *address) {
  if (getenv("container")) return true;
  bool inside = getenv("WSL_DISTRO_NAME") || access("/.dockerenv", F_OK) == 0;
  return inside && ntohl(address->sin_addr.s_addr) >> 20 == (172 << 4 | 1);
}

static bool is_everywhere(const Lan *lan) {
  if (lan->bound.ss_family == AF_INET)
    return ((const struct sockaddr_in *)&lan->bound)->sin_addr.s_addr == INADDR_ANY;
  return IN6_IS_ADDR_UNSPECIFIED(&((const struct sockaddr_in6 *)&lan->bound)->sin6_addr);
}

static bool listens_at(const Lan *lan, const struct sockaddr_in *address) {
  const struct sockaddr_in *bound = (const struct sockaddr_in *)&lan->bound;
  return is_everywhere(lan) ||
         (bound->sin_family == AF_INET && bound->sin_addr.s_addr == address->sin_addr.s_addr);
}

// Returns whether they have changed.
static bool read_interfaces(Lan *lan) {
  uv_interface_address_t *all;
  int total;
  if (uv_interface_addresses(&all, &total) != 0) return false;
  Interface found[LAN_INTERFACES] = {0};
  lan->count = 0;
  lan->enclosed = false;
  for (const uv_interface_address_t *at = all; at < all + total; at++) {
    const struct sockaddr_in *address = &at->address.address4;
    if (at->is_internal || address->sin_family != AF_INET || !listens_at(lan, address)) continue;
    if (is_everywhere(lan) && is_virtual(at->name)) continue;
    if (is_everywhere(lan) && is_enclosed(address)) {
      lan->enclosed = true;
    } else if (lan->count < LAN_INTERFACES) {
      text_set(found[lan->count].name, IF_NAMESIZE, at->name);
      found[lan->count++].address = address->sin_addr;
    }
  }
  uv_free_interface_addresses(all, total);
  bool changed = memcmp(found, lan->interfaces, sizeof found) != 0;
  memcpy(lan->interfaces, found, sizeof found);
  return changed;
}

static int port_of(const Lan *lan) {
  return h2o_socket_getport((struct sockaddr *)&lan->bound);
}

static const char *url_of(Arena *arena, const Lan *lan, const char *host) {
  return arena_format(arena, strchr(host, ':') ? "http://[%s]:%d" : "http://%s:%d", host,
                      port_of(lan));
}

void lan_push_addresses(const Lan *lan, Value *list) {
  for (size_t i = 0; i < lan->count; i++) {
    char host[INET_ADDRSTRLEN];
    inet_ntop(AF_INET, &lan->interfaces[i].address, host, sizeof host);
    push_text(list, url_of(list->arena, lan, host));
  }
}

const char *lan_own_address(Arena *arena, const Lan *lan) {
  char host[NI_MAXHOST] = "127.0.0.1";
  if (!is_everywhere(lan))
    h2o_socket_getnumerichost((struct sockaddr *)&lan->bound, sizeof lan->bound, host);
  return url_of(arena, lan, host);
}

// ── Its name ──

bool lan_read_name(Lan *lan, Problem *problem) {
  const char *label = getenv("VEGA_NAME");
  if (!label || !*label) label = "vega";
  if (text_is(label, "none")) return true;
  size_t size = strspn(label, "abcdefghijklmnopqrstuvwxyz0123456789-");
  if (label[size] || size >= LABEL_SIZE || label[0] == '-' || label[size - 1] == '-')
    return problem_invalid(problem, "VEGA_NAME",
                           "VEGA_NAME must be one word of small letters, digits and hyphens, such "
                           "as club for club.local, or none.");
  snprintf(lan->name, sizeof lan->name, "%s.local", label);
  return true;
}

// A server on the internet has no hall to tell. These are RFC 1918's ranges, and RFC 3927's.
static bool is_private(struct in_addr address) {
  uint32_t number = ntohl(address.s_addr);
  return number >> 24 == 10 || number >> 20 == (172 << 4 | 1) || number >> 16 == (192 << 8 | 168) ||
         number >> 16 == (169 << 8 | 254);
}

static void ask_for_name(Lan *lan, uint64_t now_ms) {
  Interface private[LAN_INTERFACES];
  size_t count = 0;
  for (size_t i = 0; i < lan->count; i++)
    if (is_private(lan->interfaces[i].address)) private[count++] = lan->interfaces[i];
  lan_stop(lan);
  if (count && lan->name[0]) lan->announcer = announcer_start(lan->name, private, count);
  lan->asked_ms = now_ms;
}

static void tend_name(Lan *lan, uint64_t now_ms) {
  NameState state = lan->announcer ? announcer_state(lan->announcer) : NAME_ASKED;
  if (state == NAME_ASKED) return;
  if (state != lan->state) {
    if (state == NAME_OURS) log_info("this server answers to %s", lan->name_url);
    if (state == NAME_TAKEN)
      log_info("another machine is %s: this one takes the name once it is free", lan->name);
    if (state == NAME_FAILED)
      log_error("%s cannot be announced: UDP port 5353 is needed", lan->name);
    if (state == NAME_UNHEARD)
      log_error("%s is not offered: multicast does not get through. Does a firewall close UDP port "
                "5353?",
                lan->name);
  }
  lan->state = state;
  if (state != NAME_OURS && now_ms - lan->asked_ms >= ASK_AGAIN_MS) ask_for_name(lan, now_ms);
}

const char *lan_named(const Lan *lan) {
  return lan->announcer && lan->state == NAME_OURS ? lan->name_url : NULL;
}

const char *lan_expected_name(const Lan *lan) {
  return lan->announcer && lan->state == NAME_ASKED ? lan->name_url : lan_named(lan);
}

// ── Its life ──

static void note_addresses(Lan *lan, bool aloud) {
  Arena *arena = arena_new();
  Value *list = value_list(arena);
  lan_push_addresses(lan, list);
  if (aloud && !lan->count) log_error("this computer has left the network");
  FOR_EACH (address, list) {
    if (aloud) log_info("this server is now at %s", address->value->text);
    if (!lan->first[0]) text_set(lan->first, sizeof lan->first, address->value->text);
  }
  arena_free(arena);
}

void lan_start(Lan *lan, const uv_tcp_t *listener) {
  uv_tcp_getsockname(listener, (struct sockaddr *)&lan->bound, &(int){sizeof lan->bound});
  snprintf(lan->name_url, sizeof lan->name_url, "http://%s:%d", lan->name, port_of(lan));
  read_interfaces(lan);
  note_addresses(lan, false);
  ask_for_name(lan, uv_now(listener->loop));
}

void lan_tend(Lan *lan, uint64_t now_ms) {
  if (read_interfaces(lan)) {
    note_addresses(lan, true);
    ask_for_name(lan, now_ms);
  }
  tend_name(lan, now_ms);
}

void lan_stop(Lan *lan) {
  announcer_stop(lan->announcer);
  lan->announcer = NULL;
}
