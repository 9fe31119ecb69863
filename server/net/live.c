// One watcher's conversation: the handshake, its hello, its pings, and its end.
#include "live.h"

#include <h2o/http1.h>
#include <openssl/sha.h>
#include <sodium.h>

#include "routes.h"

enum {
  // The kernel would otherwise keep megabytes of stale patches for a screen that has stalled.
  SEND_BUFFER_SIZE = 32 << 10,
  // RFC 6455, 5.5.3: of pings that come faster than they can be answered, some may be passed over.
  WRITES_WITH_PONGS = 4,
};

static void send_once(Watcher *watcher, Packet *packet) {
  connection_send(watcher->connection, packet);
  packet_release(packet);
}

// ── Its end ──

static void withdraw(Watcher *watcher) {
  audience_leave(watcher);
  device_leave(watcher->device);
  watcher->device = NULL;
}

void watcher_close(Watcher *watcher, uint16_t code) {
  withdraw(watcher);
  send_once(watcher, packet_close(code));
  connection_leave(watcher->connection);
}

static void watcher_refuse(Watcher *watcher, const Problem *problem) {
  Arena *arena = arena_new();
  Value *message = message_new(arena, "refused");
  put(message, "problem", problem_document(arena, problem));
  watcher->channel->net->counters.throttled += problem->status == 429;
  send_once(watcher, packet_message(message));
  watcher_close(watcher, WSLAY_CODE_POLICY_VIOLATION);
  arena_free(arena);
}

void live_revoked(void *context, Campaign *campaign, const char *card) {
  Net *net = context;
  Problem problem;
  problem_set(&problem, PROBLEM_UNAUTHORIZED,
              "This key has been revoked. Ask a referee for a card.");
  problem.cause = "revoked";
  EACH_LINK (link, &net->connections) {
    Watcher *watcher = OWNER(link, Connection, link)->watcher;
    if (watcher && watcher->channel->campaign == campaign && text_is(watcher->holder.card, card))
      watcher_refuse(watcher, &problem);
  }
}

// One that has not been admitted yet is refused at its hello.
void live_deleted(void *context, Campaign *campaign) {
  Net *net = context;
  Problem problem;
  campaign_deleted(campaign, &problem);
  EACH_LINK (link, &net->connections) {
    Watcher *watcher = OWNER(link, Connection, link)->watcher;
    if (watcher && watcher->audience && watcher->channel->campaign == campaign)
      watcher_refuse(watcher, &problem);
  }
}

void watcher_gone(Watcher *watcher) {
  withdraw(watcher);
  reader_clear(&watcher->reader);
  watcher->connection = NULL;
  if (!watcher->hello) free(watcher);
}

// ── Pings ──

static void send_pong(Watcher *watcher) {
  Channel *channel = watcher->channel;
  Arena *arena = channel->net->scratch;
  int64_t wall_ms = campaign_wall_ms(channel->campaign);
  Value *pong = message_new(arena, "pong");
  put_int(pong, "now_ms", state_now_ms(campaign_state(channel->campaign), wall_ms));
  put_int(pong, "wall_ms", wall_ms);
  put_bool(pong, "storing", host_storing(channel->net->host));
  put_text(pong, "named", lan_named(&channel->net->lan));
  if (watcher->holder.viewer.role == ROLE_REFEREE) {
    devices_forget(channel);
    put(pong, "devices", devices_list(arena, channel));
    put(pong, "backup", campaign_backup(arena, channel->campaign));
    put(pong, "venue", venue_describe(arena, channel->net));
    put_int(pong, "keys_version", campaign_keys_version(channel->campaign));
  }
  send_once(watcher, packet_message(pong));
  arena_reset(arena);
}

// A pong follows the latest patch, so a screen that hears one knows that it is current.
void watcher_drained(Watcher *watcher) {
  if (!watcher->audience || watcher->connection->writes > 0) return;
  watcher_update(watcher);
  if (watcher->pong_owed) send_pong(watcher);
  watcher->pong_owed = false;
}

// ── Its hello ──

static const Field device_fields[] = {
    {"id", FIELD_TEXT, "The same each time this device connects.", .min = 1, .max = NAME_LENGTH},
    {"page", FIELD_TEXT, "The page that it shows.", .min = 1, .max = NAME_LENGTH},
    {"name", FIELD_TEXT, "What the desk calls it.", .optional = true, .max = NAME_LENGTH},
    {0}};

static const Field hello_fields[] = {
    {"key", FIELD_TEXT, "With none, the view is the public one.", .optional = true, .max = 500},
    {"device", FIELD_RECORD, "For the desk's list.", .optional = true, .fields = device_fields},
    {"edition", FIELD_CHOICE, "For referees: the view with no secret, alone or beside their own.",
     .optional = true, .choices = (const char *const[]){"veiled", "both", NULL}},
    {0}};

// Anybody but a referee gets their own view, whatever they ask for.
static Edition edition_asked(Viewer viewer, const Value *hello) {
  const char *name = viewer.role == ROLE_REFEREE ? get_text(hello, "edition") : NULL;
  viewer.veiled = text_is(name, "veiled");
  return (Edition){viewer, text_is(name, "both")};
}

static void admit(Watcher *watcher, const Value *hello) {
  connection_allow(watcher->connection, 0);
  watcher->device = device_arrive(watcher->channel, watcher->holder.viewer, get(hello, "device"));
  audience_join(watcher, edition_asked(watcher->holder.viewer, hello));
  watcher_drained(watcher);
}

// The first view is made for this hello, so its sender pays for it as for a request.
static bool admit_metered(Watcher *watcher, const Value *hello, Problem *problem) {
  Net *net = watcher->channel->net;
  const char *card = watcher->holder.card;
  Meter *meter =
      card ? throttle_player(&net->throttle, card) : &watcher->connection->allowance->keyless;
  Rate rate = card ? PLAYER_RATE : ANONYMOUS_HELLO_RATE;
  if (!rate_take(rate, &meter->hellos, uv_now(net->loop)))
    return problem_set(problem, PROBLEM_TOO_FAST,
                       "Too many screens have connected. Wait a moment.");
  uint64_t began_ns = uv_hrtime();
  admit(watcher, hello);
  rate_charge(rate, &meter->hellos, COST_FACTOR * (uv_hrtime() - began_ns) / 1000);
  return true;
}

static void receive(Watcher *watcher, Bytes payload);

static void on_caught_up(void *context, const Value *answer, const Problem *problem) {
  (void)answer, (void)problem;
  Watcher *watcher = context;
  Packet *hello = watcher->hello;
  watcher->hello = NULL;
  if (!watcher->connection)
    free(watcher);
  else if (!watcher->connection->leaving)
    receive(watcher, (Bytes){hello->data, hello->size});
  packet_release(hello);
}

static bool greet(Watcher *watcher, const Value *hello, Bytes payload, Problem *problem) {
  if (campaign_deleted(watcher->channel->campaign, problem)) return false;
  if (!fields_accept(hello->arena, hello_fields, hello, (Lookup){0}, problem)) return false;
  Host *host = watcher->channel->net->host;
  const char *key = get_text(hello, "key");
  bool holder = campaign_authenticate(watcher->channel->campaign, key, &watcher->holder);
  if (!key || watcher->holder.viewer.role == ROLE_PLAYER)
    return admit_metered(watcher, hello, problem);
  if (holder || is_organiser(watcher->connection, key)) {
    admit(watcher, hello);
  } else if (!watcher->caught_up && host_storing(host)) {
    watcher->caught_up = true;
    watcher->hello = packet_of(payload);
    host_catch_up(host, (Reply){on_caught_up, watcher});
  } else {
    refuse_key(watcher->connection, key, problem);
    return false;
  }
  return true;
}

static bool understand(Watcher *watcher, const Value *message, Bytes payload, Problem *problem) {
  if (message->kind != VALUE_MAP)
    return problem_set(problem, PROBLEM_INVALID, "A message must be a MessagePack map.");
  if (text_is(get_text(message, "type"), "ping")) {
    watcher->pong_owed = true;
    watcher_drained(watcher);
    return true;
  }
  // Like clients, the server ignores messages that it does not know.
  return watcher->audience || watcher->hello || greet(watcher, message, payload, problem);
}

static void receive(Watcher *watcher, Bytes payload) {
  Arena *arena = arena_new();
  Problem problem;
  const Value *message = pack_decode(arena, payload, &problem);
  if (!message || !understand(watcher, message, payload, &problem))
    watcher_refuse(watcher, &problem);
  arena_free(arena);
}

// ── Reading ──

static bool on_frame(void *context) {
  Watcher *watcher = context;
  if (watcher->connection->leaving) return false;
  device_heard(watcher->channel, watcher->device);
  if (rate_take(FRAME_RATE, &watcher->frames, uv_now(watcher->channel->net->loop))) return true;
  Problem problem;
  problem_set(&problem, PROBLEM_TOO_FAST, "A screen may send %u frames a second.",
              FRAME_RATE.per_second);
  watcher_refuse(watcher, &problem);
  return false;
}

static void on_message(void *watcher, Bytes payload) {
  if (!((Watcher *)watcher)->connection->leaving) receive(watcher, payload);
}

static void on_ping(void *context, Bytes payload) {
  Watcher *watcher = context;
  if (watcher->connection->writes < WRITES_WITH_PONGS)
    send_once(watcher, packet_frame(WSLAY_PONG, payload));
}

static void on_end(void *watcher, uint16_t code) {
  watcher_close(watcher, code);
}

static void feed(Watcher *watcher, const char *data, size_t size) {
  static const ReaderCalls calls = {on_frame, on_message, on_ping, on_end};
  if (size > 0) reader_feed(&watcher->reader, (Bytes){(const void *)data, size}, &calls, watcher);
}

static void lend_buffer(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer) {
  (void)suggested;
  Net *net = ((Connection *)handle)->net;
  *buffer = uv_buf_init(net->input, sizeof net->input);
}

static void on_read(uv_stream_t *stream, ssize_t size, const uv_buf_t *buffer) {
  Connection *connection = (Connection *)stream;
  if (size >= 0) {
    feed(connection->watcher, buffer->base, size);
    return;
  }
  withdraw(connection->watcher);
  connection->leaving = true;
  h2o_socket_close(connection->socket);
}

// ── The handshake ──

// From here the socket is read through libuv alone, into a buffer that all watchers share.
static void on_upgraded(void *context, h2o_socket_t *socket, size_t request_size) {
  Watcher *watcher = context;
  Connection *connection = watcher->connection;
  if (!socket) {
    if (!uv_is_closing((uv_handle_t *)&connection->tcp)) h2o_socket_close(connection->socket);
    return;
  }
  setsockopt(h2o_socket_get_fd(socket), SOL_SOCKET, SO_SNDBUF, &(int){SEND_BUFFER_SIZE},
             sizeof(int));
  uv_read_start((uv_stream_t *)&connection->tcp, lend_buffer, on_read);
  feed(watcher, socket->input->bytes + request_size, socket->input->size - request_size);
  h2o_buffer_consume(&socket->input, socket->input->size);
}

static bool is_handshake(const Exchange *exchange, h2o_iovec_t key) {
  const h2o_req_t *request = exchange->request;
  h2o_iovec_t version = exchange_header(exchange, "sec-websocket-version");
  unsigned char nonce[16];
  size_t size = 0;
  return exchange_method_is(exchange, "GET") && request->version >= 0x101 &&
         h2o_lcstris(request->upgrade.base, request->upgrade.len, H2O_STRLIT("websocket")) &&
         h2o_memis(version.base, version.len, H2O_STRLIT("13")) && key.base &&
         sodium_base642bin(nonce, sizeof nonce, key.base, key.len, NULL, &size, NULL,
                           sodium_base64_VARIANT_ORIGINAL) == 0 &&
         size == sizeof nonce;
}

static const char *accept_key(Arena *arena, h2o_iovec_t key) {
  const char *text =
      arena_format(arena, "%.*s258EAFA5-E914-47DA-95CA-C5AB0DC85B11", (int)key.len, key.base);
  unsigned char digest[SHA_DIGEST_LENGTH];
  size_t size = sodium_base64_ENCODED_LEN(sizeof digest, sodium_base64_VARIANT_ORIGINAL);
  SHA1((const unsigned char *)text, strlen(text), digest);
  return sodium_bin2base64(arena_alloc(arena, size), size, digest, sizeof digest,
                           sodium_base64_VARIANT_ORIGINAL);
}

void handle_live(Exchange *exchange) {
  h2o_iovec_t key = exchange_header(exchange, "sec-websocket-key");
  if (!is_handshake(exchange, key)) {
    exchange_set_header(exchange, "sec-websocket-version", "13");
    exchange_fail(exchange, PROBLEM_INVALID, "This route is a WebSocket, of version 13.");
    return;
  }
  Watcher *watcher = exchange->connection->watcher = must_alloc(sizeof *watcher);
  watcher->connection = exchange->connection;
  watcher->channel = channel_of(exchange->net, exchange->campaign);
  connection_allow(watcher->connection, TRANSFER_MS);

  exchange->request->res.status = 101;
  exchange->request->res.reason = status_reason(101);
  exchange->net->counters.answers[1]++;
  exchange_set_header(exchange, "upgrade", "websocket");
  exchange_set_header(exchange, "sec-websocket-accept", accept_key(exchange->arena, key));
  h2o_http1_upgrade(exchange->request, NULL, 0, on_upgraded, watcher);
}
