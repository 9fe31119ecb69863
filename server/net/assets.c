#include "assets.h"

#include <sodium.h>

#include "vega/embedded.h"

EMBED(not_found_page, "server/net/not-found.html");
EMBED(not_found_style, "server/net/not-found.css");

struct Asset {
  const char *name; // NULL ends the list
  const char *type;
  Bytes bytes;
  const char *etag; // NULL until it is first sent
};

static const char *type_of(const char *name) {
  static const char *const types[][2] = {
      {".html", "text/html; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".json", "application/json"},
      {".txt", "text/plain; charset=utf-8"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".woff2", "font/woff2"},
  };
  for (size_t i = 0; i < COUNT_OF(types); i++)
    if (text_is(strrchr(name, '.'), types[i][0])) return types[i][1];
  return "application/octet-stream";
}

static Asset asset_new(const char *name, Bytes bytes) {
  return (Asset){name, type_of(name), bytes};
}

// Reading them all at the start would make every game's pages, in every language, resident.
static void make_etag(Arena *home, Asset *asset) {
  unsigned char hash[crypto_generichash_BYTES_MIN];
  char hex[2 * sizeof hash + 1];
  crypto_generichash(hash, sizeof hash, asset->bytes.data, asset->bytes.size, NULL, 0);
  sodium_bin2hex(hex, sizeof hex, hash, sizeof hash);
  asset->etag = arena_format(home, "\"%s\"", hex);
}

Asset *assets_list(Arena *arena) {
  size_t count = 0;
  while (embedded_files[count].name) count++;
  Asset *assets = arena_array(arena, count + 2, sizeof *assets), *next = assets;
  *next++ = asset_new("not-found.css", bytes_of_text(not_found_style));
  for (const Embedded *file = embedded_files; file->name; file++)
    if (strncmp(file->name, "web/", 4) == 0)
      *next++ = asset_new(file->name + 4, (Bytes){(const void *)file->data, file->size});
  return assets;
}

void assets_name_pages(const Asset *assets, const char *game, Value *list) {
  size_t size = strlen(game);
  for (const Asset *asset = assets; asset->name; asset++) {
    if (strncmp(asset->name, game, size) != 0 || asset->name[size] != '-') continue;
    const char *page = asset->name + size + 1, *ending = strchr(page, '.');
    if (text_is(ending, ".html"))
      push_text(list, arena_slice(list->arena, page, (size_t)(ending - page)));
  }
}

static Asset *find_asset(const Exchange *exchange, const char *name) {
  for (Asset *asset = exchange->net->assets; asset->name; asset++)
    if (text_is(asset->name, name)) return asset;
  return NULL;
}

// Before Safari 15.4, 'self' does not cover a WebSocket, so this server is named as well.
static void set_page_policy(Exchange *exchange) {
  h2o_iovec_t authority = exchange->request->authority;
  const char *host = arena_slice(exchange->arena, authority.base, authority.len);
  bool plain = *host && !host[strspn(host, "abcdefghijklmnopqrstuvwxyz0123456789.-:")];
  const char *sockets = plain ? arena_format(exchange->arena, " ws://%s wss://%s", host, host) : "";
  exchange_set_header(exchange, "content-security-policy",
                      arena_format(exchange->arena,
                                   "default-src 'self'; script-src 'self'; style-src 'self'; "
                                   "img-src 'self' data: blob:; media-src data:; "
                                   "connect-src 'self'%s; "
                                   "object-src 'none'; base-uri 'none'; form-action 'self'; "
                                   "frame-ancestors 'self'",
                                   sockets));
  exchange_set_header(exchange, "referrer-policy", "same-origin");
}

static void send_asset(Exchange *exchange, Asset *asset) {
  Asset *sent = find_asset(exchange, arena_format(exchange->arena, "%s.gz", asset->name));
  if (sent) exchange_set_header(exchange, "vary", "accept-encoding");
  if (sent && exchange_weight(exchange, "accept-encoding", "gzip") > 0)
    exchange_set_header(exchange, "content-encoding", "gzip");
  else
    sent = asset;
  if (!sent->etag) make_etag(exchange->net->home, sent);
  // Names do not change with contents, so browsers ask again each time, and mostly get a 304.
  exchange_set_header(exchange, "cache-control", "no-cache");
  exchange_set_header(exchange, "etag", sent->etag);
  h2o_iovec_t known = exchange_header(exchange, "if-none-match");
  bool fresh = known.base && memmem(known.base, known.len, sent->etag, strlen(sent->etag));
  exchange_send(exchange, fresh ? 304 : 200, asset->type, sent->bytes);
}

// The file for /c/{id}/{page}, or NULL if there is no such campaign.
static const char *campaign_page(Exchange *exchange, const char *rest) {
  size_t size = strcspn(rest, "/");
  Campaign *campaign = host_find(exchange->net->host, arena_slice(exchange->arena, rest, size));
  if (!campaign) return NULL;
  const char *page = rest[size] && rest[size + 1] ? rest + size + 1 : "map";
  return arena_format(exchange->arena, "%s-%s.html", state_rules(campaign_state(campaign))->name,
                      page);
}

static const char *file_name(Exchange *exchange) {
  const char *path = exchange->path;
  if (text_is(path, "/")) return "home.html";
  if (text_is(path, "/favicon.ico")) return "icon.svg";
  // A service worker sees only the addresses under its own.
  if (text_is(path, "/worker.js")) return "worker.js";
  if (strncmp(path, "/assets/", 8) == 0) return path + 8;
  if (strncmp(path, "/c/", 3) == 0) return campaign_page(exchange, path + 3);
  return arena_format(exchange->arena, "%s.html", path + 1);
}

void handle_page(Exchange *exchange) {
  if (!exchange_method_is(exchange, "GET") && !exchange_method_is(exchange, "HEAD")) {
    exchange_fail(exchange, PROBLEM_NOT_FOUND, "There is no such route outside " API_ROOT ".");
    return;
  }
  const char *name = file_name(exchange);
  if (!name && exchange_catch_up(exchange)) return;
  Asset *asset = find_asset(exchange, name);
  set_page_policy(exchange);
  if (asset)
    send_asset(exchange, asset);
  else
    exchange_send(exchange, 404, type_of(".html"), bytes_of_text(not_found_page));
}
