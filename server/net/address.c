// Where the server listens, and how to tell people.
#include <netdb.h>
#include <qrencode.h>
#include <unistd.h>

#include "server.h"

bool address_parse(const char *text, struct sockaddr_storage *address, Problem *problem) {
  char host[NI_MAXHOST];
  const char *colon = strrchr(text, ':');
  if (!colon || h2o_strtosize(colon + 1, strlen(colon + 1)) > UINT16_MAX)
    return problem_invalid(problem, "listen", "\"%s\" is not HOST:PORT, such as 0.0.0.0:8080.",
                           text);
  int bracketed = text[0] == '[' && colon[-1] == ']';
  snprintf(host, sizeof host, "%.*s", (int)(colon - text) - 2 * bracketed, text + bracketed);

  struct addrinfo hints = {.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM}, *found;
  int error = getaddrinfo(host[0] ? host : "0.0.0.0", colon + 1, &hints, &found);
  if (error) return problem_invalid(problem, "listen", "\"%s\": %s.", host, gai_strerror(error));
  // A name with both kinds of address, such as localhost, is best reached by IPv4.
  const struct addrinfo *chosen = found;
  while (chosen->ai_family != AF_INET && chosen->ai_next) chosen = chosen->ai_next;
  memset(address, 0, sizeof *address);
  memcpy(address, chosen->ai_addr, chosen->ai_addrlen);
  freeaddrinfo(found);
  return true;
}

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

static void push_address(Value *list, const char *host, int port) {
  const char *format = strchr(host, ':') ? "http://[%s]:%d" : "http://%s:%d";
  push_text(list, arena_format(list->arena, format, host, port));
}

// Returns whether any was left out as enclosed.
static bool push_interfaces(Value *list, int port) {
  uv_interface_address_t *interfaces;
  int count;
  if (uv_interface_addresses(&interfaces, &count) != 0) return false;
  bool enclosed = false;
  for (const uv_interface_address_t *at = interfaces; at < interfaces + count; at++) {
    char host[INET_ADDRSTRLEN];
    if (at->is_internal || at->address.address4.sin_family != AF_INET || is_virtual(at->name))
      continue;
    uv_ip4_name(&at->address.address4, host, sizeof host);
    if (is_enclosed(&at->address.address4))
      enclosed = true;
    else
      push_address(list, host, port);
  }
  uv_free_interface_addresses(interfaces, count);
  return enclosed;
}

// Pages are served from the root, so it has no path.
static bool is_site(const char *url) {
  static const char allowed[] = "abcdefghijklmnopqrstuvwxyz0123456789-._:/[]";
  h2o_url_t parts;
  return !url[strspn(url, allowed)] && h2o_url_parse(url, SIZE_MAX, &parts) == 0 &&
         parts.host.len > 0 && !strchr(parts.authority.base, '/');
}

bool url_read(char url[URL_SIZE], Problem *problem) {
  const char *text = getenv("VEGA_URL");
  size_t size = snprintf(url, URL_SIZE, "%s", text ? text : "");
  if (size == 0) return true;
  h2o_strtolower(url, strlen(url));
  if (size < URL_SIZE && url[size - 1] == '/') url[size - 1] = 0;
  return (size < URL_SIZE && is_site(url)) ||
         problem_invalid(problem, "VEGA_URL",
                         "VEGA_URL must be an address with no path, such as "
                         "http://192.168.1.10:8080 or https://vega.example.");
}

Value *net_addresses(Arena *arena, const Net *net) {
  Value *list = value_list(arena);
  if (net->url[0]) push_text(list, net->url);
  struct sockaddr_storage storage;
  struct sockaddr *address = (struct sockaddr *)&storage;
  char host[NI_MAXHOST];
  int size = sizeof storage;
  if (uv_tcp_getsockname(&net->listener, address, &size) != 0) return list;
  h2o_socket_getnumerichost(address, size, host);
  bool everywhere = text_is(host, "0.0.0.0") || text_is(host, "::");
  if (everywhere && !net->url[0]) push_interfaces(list, h2o_socket_getport(address));
  push_address(list, everywhere ? "127.0.0.1" : host, h2o_socket_getport(address));
  return list;
}

bool net_needs_url(const Net *net) {
  Arena *arena = arena_new();
  Value *usable = value_list(arena);
  bool needs = !net->url[0] && push_interfaces(usable, 0) && !value_count(usable);
  arena_free(arena);
  return needs;
}

Value *qr_rows(Arena *arena, const char *text) {
  QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
  if (!code) return NULL;
  Value *rows = value_list(arena);
  char *row = arena_alloc(arena, code->width + 1);
  for (int y = 0; y < code->width; y++) {
    for (int x = 0; x < code->width; x++) row[x] = code->data[y * code->width + x] & 1 ? '1' : '0';
    push_text(rows, row);
  }
  QRcode_free(code);
  return rows;
}
