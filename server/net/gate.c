// h2o has one limit on size for everybody, reads a whole body before any handler sees its head,
// and refuses in plain text. So each read passes here first, where the limit depends on the key.
#include "routes.h"

enum { READ_SIZE = 128 << 10 };

void gate_refuse(Connection *connection, const Problem *problem) {
  Arena *arena = arena_new();
  Bytes body = json_encode(arena, problem_document(arena, problem), false);
  const char *answer = arena_format(arena,
                                    "HTTP/1.1 %d %s\r\nConnection: close\r\nContent-Length: %zu\r\n"
                                    "Content-Type: application/problem+json\r\n\r\n%s",
                                    problem->status, status_reason(problem->status), body.size,
                                    (const char *)body.data);
  Packet *packet = packet_of((Bytes){(const unsigned char *)answer, strlen(answer)});
  connection_send(connection, packet);
  connection_leave(connection);
  connection->net->counters.answers[problem->status / 100]++;
  connection->net->counters.oversized += problem->status == 413;
  packet_release(packet);
  arena_free(arena);
}

// Up to and with the empty line, or 0 while there is none. Like h2o, this takes a bare LF.
static size_t head_size(const h2o_buffer_t *input) {
  const char *end = input->bytes + (input->size < HEAD_SIZE ? input->size : HEAD_SIZE);
  for (const char *at = input->bytes; (at = memchr(at, '\n', end - at));) {
    if (++at < end && *at == '\r') at++;
    if (at < end && *at == '\n') return at + 1 - input->bytes;
  }
  return 0;
}

// Counts the header's lines, and gives the last one's value. `name` ends with its colon.
static unsigned find_header(h2o_iovec_t head, const char *name, h2o_iovec_t *value) {
  const char *end = head.base + head.len, *line = head.base, *next;
  size_t size = strlen(name);
  unsigned count = 0;
  for (; (next = memchr(line, '\n', end - line)); line = next + 1) {
    if ((size_t)(next - line) < size || !h2o_lcstris(line, size, name, size)) continue;
    *value = h2o_str_stripws(line + size, next - line - size);
    count++;
  }
  return count;
}

h2o_iovec_t target_path(h2o_iovec_t target, h2o_iovec_t *authority) {
  size_t start = 0;
  if (target.len > 7 && strncasecmp(target.base, "http://", 7) == 0) start = 7;
  if (target.len > 8 && strncasecmp(target.base, "https://", 8) == 0) start = 8;
  size_t end = start;
  while (start && end < target.len && !strchr("/? ", target.base[end])) end++;
  if (end == start) return target;
  *authority = h2o_iovec_init(target.base + start, end - start);
  return h2o_iovec_init(target.base + end, target.len - end);
}

// The head from its path on, or "" for another method.
static const char *posted_to(Arena *arena, h2o_iovec_t head) {
  const size_t size = strlen("POST ");
  if (head.len < size || memcmp(head.base, "POST ", size) != 0) return "";
  h2o_iovec_t path =
      target_path(h2o_iovec_init(head.base + size, head.len - size), &(h2o_iovec_t){0});
  return arena_slice(arena, path.base, path.len);
}

static size_t body_limit(Connection *connection, h2o_iovec_t head) {
  h2o_iovec_t authorization = {0};
  find_header(head, "authorization:", &authorization);
  Arena *arena = arena_new();
  const char *key = bearer_key(arena, authorization), *path = posted_to(arena, head);
  Host *host = connection->net->host;
  char id[CAMPAIGN_ID_SIZE];
  size_t limit = BODY_SIZE;
  if (key && is_organiser(connection, key)) {
    bool import = strstr(path, API_ROOT "/import ") == path;
    limit = import ? ARCHIVE_MAX_SIZE : ORGANISER_BODY_SIZE;
  } else if (key && sscanf(path, API_ROOT "/campaigns/%8[^/ ]", id) == 1) {
    Campaign *campaign = host_find(host, id);
    Holder holder;
    if (campaign && campaign_authenticate(campaign, key, &holder) &&
        holder.viewer.role == ROLE_REFEREE)
      limit = REFEREE_BODY_SIZE;
  }
  arena_free(arena);
  return limit;
}

static bool check_size(size_t size, size_t limit, Problem *problem) {
  return size <= limit ||
         problem_set(problem, PROBLEM_TOO_LARGE,
                     "The body is over %zu KiB, the most that this key may send here.",
                     limit >> 10);
}

static bool check_head(Connection *connection, h2o_iovec_t head, Problem *problem) {
  h2o_iovec_t length = {H2O_STRLIT("0")}, encoding = {0}, client;
  if (connection->proxied && find_header(head, "x-forwarded-for:", &client) &&
      !proxy_name_client(connection, client, problem))
    return false;
  unsigned chunked = find_header(head, "transfer-encoding:", &encoding);
  // A proxy and h2o might each believe a different one.
  if (find_header(head, "content-length:", &length) + chunked > 1)
    return problem_invalid(problem, "Content-Length",
                           "Send one Content-Length or one Transfer-Encoding, and no more.");
  size_t size = h2o_strtosize(length.base, length.len);
  if (size == SIZE_MAX)
    return problem_invalid(problem, "Content-Length", "Content-Length must be a number of bytes.");
  connection->body_limit = size > BODY_SIZE || chunked ? body_limit(connection, head) : BODY_SIZE;
  connection->body_size = chunked ? connection->body_limit : size;
  connection_allow(connection, transfer_ms(connection->body_size));
  return check_size(size, connection->body_limit, problem);
}

static bool check_input(Connection *connection, const h2o_buffer_t *input, Problem *problem) {
  if (!connection->started) connection_allow(connection, TRANSFER_MS);
  connection->started = true;
  if (connection->head_size == 0) {
    connection->head_size = head_size(input);
    if (connection->head_size == 0)
      return input->size < HEAD_SIZE ||
             problem_set(problem, PROBLEM_TOO_LARGE, "The address and headers are over %d KiB.",
                         HEAD_SIZE >> 10);
    if (!check_head(connection, h2o_iovec_init(input->bytes, connection->head_size), problem))
      return false;
  }
  // Chunks announce no total. The margin is for their framing, and for a request that follows.
  size_t size = input->size - connection->head_size;
  return check_size(size > HEAD_SIZE ? size - HEAD_SIZE : 0, connection->body_limit, problem);
}

static void before_poll(uv_prepare_t *handle) {
  Net *net = handle->data;
  EACH_LINK (link, &net->unguarded) gate_guard(OWNER(link, Connection, unguarded));
  uv_prepare_stop(handle);
}

static void guard_later(Connection *connection) {
  link_append(&connection->net->unguarded, &connection->unguarded);
  uv_prepare_start(&connection->net->guard, before_poll);
}

// h2o would copy all that it has each time its buffer doubled, and the kernel would hand over many
// megabytes in one read. The room costs nothing until it is filled.
static void make_room(Connection *connection) {
  h2o_socket_t *socket = connection->socket;
  if (!connection->head_size || connection->body_size <= REFEREE_BODY_SIZE) return;
  h2o_buffer_reserve(&socket->input, connection->body_size + HEAD_SIZE);
  setsockopt(h2o_socket_get_fd(socket), SOL_SOCKET, SO_RCVBUF, &(int){READ_SIZE}, sizeof(int));
  connection->body_size = 0;
}

static void on_read(h2o_socket_t *socket, const char *error) {
  Connection *connection = connection_of(socket);
  h2o_globalconf_t *config = &connection->net->config;
  Problem problem;
  if (!error && !connection->leaving && !check_input(connection, socket->input, &problem))
    gate_refuse(connection, &problem);
  if (!error && connection->leaving) {
    h2o_buffer_consume(&socket->input, socket->input->size);
    return;
  }
  if (!error) make_room(connection);
  // h2o takes its own callback back after it has sent "100 Continue".
  guard_later(connection);
  config->max_request_entity_size = SIZE_MAX;
  connection->h2o_read(socket, error);
  config->max_request_entity_size = BODY_SIZE;
}

void gate_guard(Connection *connection) {
  h2o_socket_t *socket = connection->socket;
  link_remove(&connection->unguarded);
  if (uv_is_closing((uv_handle_t *)&connection->tcp) || !h2o_socket_is_reading(socket) ||
      socket->_cb.read == on_read)
    return;
  connection->h2o_read = socket->_cb.read;
  socket->_cb.read = on_read;
}

bool gate_pass(Connection *connection, Problem *problem) {
  link_remove(&connection->unguarded);
  if (connection->head_size > 0) return true;
  // h2o overlooks a failed write, and would go on through all that a vanished client had pipelined.
  struct sockaddr_storage peer;
  if (uv_tcp_getpeername(&connection->tcp, (struct sockaddr *)&peer, &(int){sizeof peer}) != 0)
    connection_cut(connection);
  return check_input(connection, connection->socket->input, problem);
}

void gate_reset(Connection *connection) {
  connection->started = false;
  connection->head_size = 0;
  guard_later(connection);
}
