// From a request to its route's handler. Access is checked here and nowhere else, but for which
// commands a player may send, which the engine decides.
#include "assets.h"
#include "routes.h"

// A larger one is decoded off the loop.
enum { SMALL_BODY_SIZE = 8 << 10 };

#define X(constant, name, key) {name, key},
static const struct {
  const char *name, *key;
} levels[] = {ACCESS_LEVELS(X)};
#undef X

const char *who_name(Who who) {
  return levels[who].name;
}

// With `parameters`, also collects the parts of the path that stand for a {name}.
static bool path_matches(const char *pattern, const char *path, Value *parameters) {
  while (*pattern) {
    if (*pattern != '{') {
      if (*pattern++ != *path++) return false;
      continue;
    }
    size_t name = strcspn(++pattern, "}"), size = strcspn(path, "/");
    if (size == 0) return false;
    if (parameters)
      put_text(parameters, arena_slice(parameters->arena, pattern, name),
               arena_slice(parameters->arena, path, size));
    pattern += name + 1;
    path += size;
  }
  return !*path;
}

static bool find_route(Exchange *exchange, Problem *problem) {
  const char *path = exchange->path + strlen(API_ROOT), *other = NULL;
  for (const Route *route = exchange->net->routes; route->method; route++) {
    if (!path_matches(route->path, path, NULL)) continue;
    other = route->method;
    if (exchange_method_is(exchange, route->method) ||
        (exchange_method_is(exchange, "HEAD") && text_is(route->method, "GET"))) {
      exchange->route = route;
      exchange->parameters = value_map(exchange->arena);
      return path_matches(route->path, path, exchange->parameters);
    }
  }
  if (other) return problem_set(problem, PROBLEM_NOT_FOUND, "This path takes %s.", other);
  return problem_set(problem, PROBLEM_NOT_FOUND,
                     "There is no such route: " API_ROOT "/openapi.json lists them.");
}

// Keys are never cookies, so this only stops another site from using its visitors' browsers to
// watch a campaign or to guess. Programs send no Origin.
static bool check_origin(const Exchange *exchange, Problem *problem) {
  h2o_iovec_t origin = exchange_header(exchange, "origin");
  if (!origin.base || (text_is(exchange->route->method, "GET") && !exchange->request->upgrade.base))
    return true;
  h2o_iovec_t host = exchange_header(exchange, "x-forwarded-host");
  if (!host.base) host = exchange->request->input.authority;
  const char *site = strstr(arena_slice(exchange->arena, origin.base, origin.len), "://");
  if (site && strlen(site + 3) == host.len && strncasecmp(site + 3, host.base, host.len) == 0)
    return true;
  return problem_set(problem, PROBLEM_FORBIDDEN,
                     "Only this server's own pages may do that: Origin must match Host. "
                     "A proxy must pass Host on, with its port.");
}

// An organiser may choose a key short enough to guess. Such a one is compared only while the
// address has attempts left; refusing wrong keys more sternly would not slow a guesser at all.
bool is_organiser(Connection *connection, const char *key) {
  Net *net = connection->net;
  if (strlen(key) >= UNGUESSABLE_LENGTH) return host_is_organiser(net->host, key);
  uint64_t *bucket = &connection->allowance->short_keys;
  if (!rate_take(SHORT_KEY_RATE, bucket, uv_now(net->loop)) || !host_is_organiser(net->host, key))
    return false;
  rate_refund(SHORT_KEY_RATE, bucket);
  return true;
}

// False if the campaign, or a key where one matters, is unknown.
static bool identify(Exchange *exchange) {
  Host *host = exchange->net->host;
  const char *id = get_text(exchange->parameters, "id");
  const char *key = bearer_key(exchange->arena, exchange_header(exchange, "authorization"));
  Holder holder;
  exchange->key = key;
  exchange->campaign = id ? host_find(host, id) : NULL;
  if (id && !exchange->campaign) return false;
  if (!key) return true;
  if (id && campaign_authenticate(exchange->campaign, key, &holder)) {
    exchange->viewer = holder.viewer;
    exchange->card = holder.card;
    return true;
  }
  exchange->organiser = is_organiser(exchange->connection, key);
  return exchange->organiser || (!id && exchange->route->who == WHO_ANYONE);
}

void refuse_key(Connection *connection, const char *key, Problem *problem) {
  Net *net = connection->net;
  net->counters.wrong_keys++;
  if (throttle_wrong_key(&net->throttle, connection->allowance, key, uv_now(net->loop)))
    problem_set(problem, PROBLEM_UNAUTHORIZED,
                "This key is unknown here, revoked, or another campaign's.");
  else
    problem_set(problem, PROBLEM_TOO_FAST,
                "Too many wrong keys have come from this address. A card's key still works.");
}

static void refuse_stranger(Exchange *exchange) {
  Problem problem;
  if (get(exchange->parameters, "id") && !exchange->campaign)
    problem_set(&problem, PROBLEM_NOT_FOUND, "There is no such campaign on this server.");
  else
    refuse_key(exchange->connection, exchange->key, &problem);
  exchange_refuse(exchange, &problem);
}

static bool check_access(const Exchange *exchange, Problem *problem) {
  Role role = exchange->viewer.role;
  Who who = exchange->route->who;
  bool allowed[] = {
      [WHO_ANYONE] = true,
      [WHO_HOLDER] = role != ROLE_PUBLIC,
      [WHO_REFEREE] = role == ROLE_REFEREE,
      [WHO_MANAGER] = role == ROLE_REFEREE || exchange->organiser,
      [WHO_ORGANISER] = exchange->organiser,
  };
  if (allowed[who]) return true;
  if (exchange->key)
    return problem_set(problem, PROBLEM_FORBIDDEN, "This needs %s.", levels[who].key);
  return problem_set(problem, PROBLEM_UNAUTHORIZED,
                     "This needs %s, sent as \"Authorization: Bearer KEY\".", levels[who].key);
}

static bool takes_body(const Route *route) {
  return route->body != BODY_NONE;
}

static bool read_body(Exchange *exchange, Problem *problem) {
  if (exchange->route->body != BODY_ARCHIVE)
    return exchange_read_body(exchange, exchange->route->fields, problem);
  exchange_read_file(exchange);
  return exchange->file.size ||
         problem_set(problem, PROBLEM_INVALID, "The body is empty: send an exported file.");
}

// The body's arena is then left alone, so that a worker may keep it.
static void read_large_body(Exchange *exchange) {
  Arena *home = exchange->arena;
  Problem *problem = arena_alloc(home, sizeof *problem);
  exchange->aside.argument = read_body(exchange, problem) ? NULL : problem;
  exchange_forget_body(exchange);
  arena_keep(exchange->arena = arena_new(), home);
  arena_free(home);
}

static void handle_large_body(Exchange *exchange) {
  if (exchange->queue == QUEUE_BODIES) queue_leave(exchange);
  if (exchange->aside.argument)
    exchange_refuse(exchange, exchange->aside.argument);
  else
    exchange->route->handle(exchange);
}

static bool has_large_body(const Exchange *exchange) {
  return takes_body(exchange->route) && exchange->request->entity.len > SMALL_BODY_SIZE;
}

static void run_handler(Exchange *exchange) {
  Problem problem;
  if (has_large_body(exchange))
    exchange_aside(exchange, read_large_body, handle_large_body);
  else if (!takes_body(exchange->route) || read_body(exchange, &problem))
    exchange->route->handle(exchange);
  else
    exchange_refuse(exchange, &problem);
}

static QueueName queue_for(const Exchange *exchange) {
  if (exchange->route->queue) return exchange->route->queue;
  if (get_bool(exchange->query, "preview", false)) return QUEUE_PRESENT;
  return has_large_body(exchange) ? QUEUE_BODIES : QUEUE_NONE;
}

static void admit(Exchange *exchange) {
  const Route *route = exchange->route;
  Problem problem;
  if (!exchange_read_query(exchange, route->query, &problem)) exchange_refuse(exchange, &problem);
  // Nobody is charged for decoding it.
  else if (route->unmetered && takes_body(route) && exchange->request->entity.len > MESSAGE_SIZE)
    exchange_fail(exchange, PROBLEM_TOO_LARGE, "The body is over %d KiB, the most for this route.",
                  MESSAGE_SIZE >> 10);
  else
    queue_enter(exchange, queue_for(exchange), run_handler);
}

// A player has an allowance of their own, so that a flood from the hall's address leaves them be.
static void run_metered(Exchange *exchange) {
  Net *net = exchange->net;
  bool player = exchange->viewer.role == ROLE_PLAYER;
  Rate rate = exchange_rate(exchange);
  Meter *meter = exchange->meter = player ? throttle_player(&net->throttle, exchange->card)
                                          : &exchange->connection->allowance->keyless;
  if (!rate_take(rate, &meter->bucket, uv_now(net->loop))) {
    exchange_fail(exchange, PROBLEM_TOO_FAST,
                  "%s may send %u requests a second, and fewer costly ones. Wait a moment.",
                  player ? "A player" : "An address with no key", rate.per_second);
    return;
  }
  if (exchange_has_room(exchange)) admit(exchange);
}

static void serve_route(Exchange *exchange) {
  Problem problem;
  if (!identify(exchange)) {
    if (!exchange_catch_up(exchange)) refuse_stranger(exchange);
  } else if (!check_access(exchange, &problem)) {
    exchange_refuse(exchange, &problem);
  } else if (exchange->route->unmetered || exchange->organiser ||
             exchange->viewer.role == ROLE_REFEREE) {
    admit(exchange);
  } else {
    run_metered(exchange);
  }
}

void dispatch(Exchange *exchange) {
  Problem problem;
  if (strncmp(exchange->path, API_ROOT "/", strlen(API_ROOT "/")) != 0)
    handle_page(exchange);
  else if (find_route(exchange, &problem) && check_origin(exchange, &problem))
    serve_route(exchange);
  else
    exchange_refuse(exchange, &problem);
}
