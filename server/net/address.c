// Where the server listens, and how to tell people.
#include <netdb.h>
#include <qrencode.h>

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

// Pages are served from the root, so it has no path.
static bool is_site(const char *url) {
  static const char allowed[] = "abcdefghijklmnopqrstuvwxyz0123456789-._:/[]";
  h2o_url_t parts;
  return !url[strspn(url, allowed)] && h2o_url_parse(url, SIZE_MAX, &parts) == 0 &&
         parts.host.len > 0 && !strchr(parts.authority.base, '/');
}

bool url_parse(const char *text, const char *field, char url[URL_SIZE], Problem *problem) {
  size_t size = snprintf(url, URL_SIZE, "%s", text ? text : "");
  if (size == 0) return true;
  h2o_strtolower(url, strlen(url));
  if (size < URL_SIZE && url[size - 1] == '/') url[size - 1] = 0;
  return (size < URL_SIZE && is_site(url)) ||
         problem_invalid(problem, field,
                         "%s must be an address with no path, such as "
                         "http://192.168.1.10:8080 or https://vega.example.",
                         field);
}

bool url_is_own_machine(const char *url) {
  h2o_url_t parts;
  if (h2o_url_parse(url, SIZE_MAX, &parts) != 0) return false;
  char host[URL_SIZE];
  snprintf(host, sizeof host, "%.*s", (int)parts.host.len, parts.host.base);
  struct in_addr number;
  if (inet_aton(host, &number)) return !number.s_addr || ntohl(number.s_addr) >> 24 == 127;
  const char *dot = strrchr(host, '.');
  return text_is(dot ? dot + 1 : host, "localhost") || text_is(host, "::1") || text_is(host, "::");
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
