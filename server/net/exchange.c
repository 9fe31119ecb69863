#include "routes.h"

// A value counts as one, and a text as one more for each so many bytes. So many take a millisecond.
enum { TEXT_WEIGHT_SIZE = 64, HEAVY = 2000 };
enum { PIECE_SIZE = 512 << 10 };

const char *status_reason(int status) {
  switch (status) {
  case 101: return "Switching Protocols";
  case 200: return "OK";
  case 201: return "Created";
  case 304: return "Not Modified";
  case 400: return "Bad Request";
  case 401: return "Unauthorized";
  case 403: return "Forbidden";
  case 404: return "Not Found";
  case 409: return "Conflict";
  case 413: return "Content Too Large";
  case 429: return "Too Many Requests";
  case 503: return "Service Unavailable";
  default: return "Error";
  }
}

static void on_disposed(void *memory) {
  Exchange *exchange = memory;
  host_discard(exchange->net->host, exchange->arena);
  if (exchange->meter) exchange->meter->unread -= exchange->unread;
  if (exchange->connection->watcher) return;
  if (!exchange->connection->leaving) connection_allow(exchange->connection, IDLE_MS);
  gate_reset(exchange->connection);
}

// The host in such a target stands in place of the Host header.
static void accept_absolute_form(h2o_req_t *request) {
  h2o_iovec_t path = target_path(request->path, &request->authority);
  if (path.len == request->path.len) return;
  if (!path.len || path.base[0] != '/')
    path = h2o_concat(&request->pool, h2o_iovec_init(H2O_STRLIT("/")), path);
  request->input.authority = request->authority;
  request->path = path;
  request->path_normalized = h2o_url_normalize_path(&request->pool, path.base, path.len,
                                                    &request->query_at, &request->norm_indexes);
}

int exchange_begin(h2o_handler_t *handler, h2o_req_t *request) {
  (void)handler;
  Connection *connection = connection_of(request->conn->callbacks->get_socket(request->conn));
  Exchange *exchange = h2o_mem_alloc_shared(&request->pool, sizeof *exchange, on_disposed);
  *exchange = (Exchange){connection->net, connection, request, arena_new(), uv_hrtime()};
  Problem problem;
  bool passed = gate_pass(connection, &problem);
  connection_allow(connection, 0);

  accept_absolute_form(request);
  h2o_iovec_t path = request->path_normalized;
  if (!passed) {
    request->http1_is_persistent = 0;
    exchange_refuse(exchange, &problem);
  } else if (text_valid(path.base, path.len)) {
    exchange->path = arena_slice(exchange->arena, path.base, path.len);
    dispatch(exchange);
  } else {
    exchange_fail(exchange, PROBLEM_INVALID, "The path must be UTF-8 with no NUL byte.");
  }
  return 0;
}

static void on_caught_up(void *exchange, const Value *answer, const Problem *problem) {
  (void)answer, (void)problem;
  dispatch(exchange);
}

bool exchange_catch_up(Exchange *exchange) {
  if (exchange->caught_up || !host_storing(exchange->net->host)) return false;
  exchange->caught_up = true;
  host_catch_up(exchange->net->host, (Reply){on_caught_up, exchange});
  return true;
}

// One that has only closed its own side looks the same, and so is given a moment.
bool exchange_gone(void *context) {
  const Exchange *exchange = context;
  return uv_hrtime() - exchange->began_ns > HALF_CLOSED_MS * UINT64_C(1000000) &&
         connection_hung_up(exchange->connection);
}

bool exchange_has_room(Exchange *exchange) {
  if (exchange->meter->unread < UNREAD_SIZE) return true;
  exchange_fail(exchange, PROBLEM_TOO_FAST,
                "%d MiB of earlier answers are unread. Read them first.", UNREAD_SIZE >> 20);
  return false;
}

void exchange_set_header(Exchange *exchange, const char *name, const char *value) {
  h2o_req_t *request = exchange->request;
  h2o_iovec_t kept = h2o_strdup(&request->pool, value, SIZE_MAX);
  h2o_add_header_by_str(&request->pool, &request->res.headers, name, strlen(name), 0, NULL,
                        kept.base, kept.len);
}

// A fast reader would otherwise keep the loop writing until the end of a large file.
static void send_piece(h2o_generator_t *generator, h2o_req_t *request) {
  Bytes *unsent = &OWNER(generator, Exchange, generator)->unsent;
  h2o_iovec_t piece = h2o_iovec_init(unsent->data, unsent->size);
  bool last = piece.len <= PIECE_SIZE;
  if (!last) {
    piece.len = PIECE_SIZE;
    *unsent = (Bytes){unsent->data + PIECE_SIZE, unsent->size - PIECE_SIZE};
  }
  h2o_send(request, &piece, piece.len > 0,
           last ? H2O_SEND_STATE_FINAL : H2O_SEND_STATE_IN_PROGRESS);
}

void exchange_send(Exchange *exchange, int status, const char *type, Bytes body) {
  h2o_req_t *request = exchange->request;
  queue_leave(exchange);
  request->res.status = status;
  request->res.reason = status_reason(status);
  request->res.content_length = body.size;
  exchange_set_header(exchange, "content-type", type);
  exchange_set_header(exchange, "x-content-type-options", "nosniff");
  exchange->net->counters.answers[status / 100]++;
  // Whatever else a connection that was cut had sent, this is its last answer.
  if (exchange->connection->leaving) request->http1_is_persistent = 0;
  connection_allow(exchange->connection, transfer_ms(body.size));
  if (exchange->meter) exchange->meter->unread += exchange->unread = body.size;

  if (status != 304 && !exchange_method_is(exchange, "HEAD")) exchange->unsent = body;
  exchange->generator.proceed = send_piece;
  h2o_start_response(request, &exchange->generator);
  send_piece(&exchange->generator, request);
}

typedef struct {
  int status;
  const char *type;
  bool packs;
  const Value *value;
  Bytes body;
} Answer;

// A tree weighs ten times its bytes, so only the bytes wait for a slow reader. Returns the tree's
// arena.
static Arena *encode(Exchange *exchange) {
  Answer *answer = exchange->aside.argument;
  Arena *spent = exchange->arena, *arena = exchange->arena = arena_new();
  answer->body =
      answer->packs ? pack_encode(arena, answer->value) : json_encode(arena, answer->value, false);
  return spent;
}

static void encode_aside(Exchange *exchange) {
  arena_free(encode(exchange));
}

static void send_encoded(Exchange *exchange) {
  const Answer *answer = exchange->aside.argument;
  exchange_send(exchange, answer->status, answer->packs ? "application/msgpack" : answer->type,
                answer->body);
}

// What is left of `allowance`, or less than 0.
static long weigh(const Value *value, long allowance) {
  if (value->kind == VALUE_TEXT) allowance -= (long)strlen(value->text) / TEXT_WEIGHT_SIZE;
  FOR_EACH (member, value)
    if ((allowance = weigh(member->value, allowance)) < 0) break;
  return allowance - 1;
}

// `home` is where the value lies, if not in the exchange's arena.
static void send_value(Exchange *exchange, Answer answer, Arena *home) {
  exchange_set_header(exchange, "cache-control", "no-store");
  double packed = exchange_weight(exchange, "accept", "msgpack");
  answer.packs = packed > 0 && packed >= exchange_weight(exchange, "accept", "json");
  exchange->aside.argument =
      memcpy(h2o_mem_alloc_pool(&exchange->request->pool, sizeof answer), &answer, sizeof answer);
  if (weigh(answer.value, HEAVY) >= 0) {
    host_discard(exchange->net->host, encode(exchange));
    send_encoded(exchange);
    return;
  }
  if (home) arena_keep(exchange->arena, home);
  if (exchange->campaign) state_keep(exchange->arena, campaign_state(exchange->campaign));
  exchange_aside(exchange, encode_aside, send_encoded);
}

void exchange_answer(Exchange *exchange, const Value *answer) {
  send_value(exchange, (Answer){route_status(exchange->route), "application/json", .value = answer},
             answer->arena);
}

// The cause of a 503 is in libpq's words, which name hosts, users and paths.
static Value *document_for(const Exchange *exchange, const Problem *problem) {
  Problem told = *problem;
  if (told.status == 503 && !exchange->organiser && exchange->viewer.role != ROLE_REFEREE)
    problem_set(&told, PROBLEM_UNAVAILABLE,
                "The server cannot do that just now. Try again shortly, with the same "
                "Idempotency-Key if it was a command.");
  const Value *more = told.more;
  told.more = NULL;
  Value *document = problem_document(exchange->arena, &told);
  FOR_EACH (member, more) put(document, member->key, member->value);
  return document;
}

void exchange_refuse(Exchange *exchange, const Problem *problem) {
  int status = problem->status;
  exchange->net->counters.throttled += status == 429;
  if (status == 401) exchange_set_header(exchange, "www-authenticate", "Bearer");
  if (status == 429 || status == 503) exchange_set_header(exchange, "retry-after", "1");
  Answer answer = {status, "application/problem+json", .value = document_for(exchange, problem)};
  send_value(exchange, answer, problem->more ? problem->more->arena : NULL);
}

void exchange_fail(Exchange *exchange, ProblemKind kind, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  Problem problem;
  problem_set(&problem, kind, "%s", arena_vformat(exchange->arena, format, arguments));
  va_end(arguments);
  exchange_refuse(exchange, &problem);
}

void exchange_done(void *exchange, const Value *answer, const Problem *problem) {
  if (problem)
    exchange_refuse(exchange, problem);
  else
    exchange_answer(exchange, answer);
}

Reply exchange_reply(Exchange *exchange) {
  return (Reply){exchange_done, exchange};
}

Reply exchange_inquiry(Exchange *exchange) {
  return (Reply){exchange_done, exchange, exchange_gone};
}
