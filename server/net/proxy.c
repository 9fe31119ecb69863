// Behind a proxy that the operator names, each request counts against the client that it came from.
#include <arpa/inet.h>

#include "server.h"

// The bytes of an address in its IPv6 form, and how many bits it had.
static int read_address(const char *text, struct in6_addr *address) {
  if (inet_pton(AF_INET6, text, address) == 1) return 128;
  *address = (struct in6_addr){.s6_addr = {[10] = 0xff, [11] = 0xff}};
  return inet_pton(AF_INET, text, address->s6_addr + 12) == 1 ? 32 : 0;
}

bool proxy_read(Proxy *proxy, Problem *problem) {
  const char *given = getenv("VEGA_PROXY");
  if (!given || !*given) return true;
  char text[INET6_ADDRSTRLEN];
  const char *slash = strchrnul(given, '/');
  snprintf(text, sizeof text, "%.*s", (int)(slash - given), given);
  size_t width = read_address(text, &proxy->network);
  size_t bits = *slash ? h2o_strtosize(slash + 1, strlen(slash + 1)) : width;
  proxy->trusted = true;
  proxy->bits = 128 - width + bits;
  return (width && bits <= width) ||
         problem_invalid(problem, "VEGA_PROXY",
                         "VEGA_PROXY must be an address or a network, such as 127.0.0.1 or "
                         "172.16.0.0/12.");
}

bool proxy_is(const Proxy *proxy, const struct sockaddr *peer) {
  char text[INET6_ADDRSTRLEN];
  struct in6_addr address;
  if (!proxy->trusted || uv_ip_name(peer, text, sizeof text) || !read_address(text, &address))
    return false;
  for (size_t bit = 0; bit < proxy->bits; bit++)
    if ((address.s6_addr[bit / 8] ^ proxy->network.s6_addr[bit / 8]) & 0x80 >> bit % 8)
      return false;
  return true;
}

// Only the last address is the proxy's own word. A proxy uses a connection for one client after
// another, so this holds until the next request.
bool proxy_name_client(Connection *connection, h2o_iovec_t forwarded_for, Problem *problem) {
  const char *comma = memrchr(forwarded_for.base, ',', forwarded_for.len);
  size_t start = comma ? comma + 1 - forwarded_for.base : 0;
  h2o_iovec_t last = h2o_str_stripws(forwarded_for.base + start, forwarded_for.len - start);
  char text[INET6_ADDRSTRLEN];
  snprintf(text, sizeof text, "%.*s", (int)last.len, last.base);
  struct sockaddr_in6 client = {.sin6_family = AF_INET6};
  if (!read_address(text, &client.sin6_addr)) return true;
  connection->allowance->connections--;
  connection->allowance = throttle_address(&connection->net->throttle, (struct sockaddr *)&client);
  bool admitted = throttle_admits(connection->allowance, (struct sockaddr *)&client, 1);
  connection->allowance->connections++;
  return admitted || connection_refusal(connection, problem);
}
