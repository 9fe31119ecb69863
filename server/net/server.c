#include <netinet/tcp.h>
#include <signal.h>
#include <sys/resource.h>

#include "assets.h"
#include "live.h"
#include "routes.h"

enum { ARRIVALS_PER_TURN = 16 };

static long raise_descriptor_limit(void) {
  struct rlimit limit;
  getrlimit(RLIMIT_NOFILE, &limit);
  rlim_t wanted = CONNECTIONS + SPARE_DESCRIPTORS;
  if (limit.rlim_cur >= wanted) return CONNECTIONS;
  limit.rlim_cur = limit.rlim_max < wanted ? limit.rlim_max : wanted;
  setrlimit(RLIMIT_NOFILE, &limit);
  return (long)limit.rlim_cur - SPARE_DESCRIPTORS;
}

static void start_h2o(Net *net) {
  h2o_config_init(&net->config);
  net->config.server_name = h2o_iovec_init(H2O_STRLIT("vega"));
  // This version of h2o lacks the fixes for HTTP/2's Rapid Reset.
  net->config.http1.upgrade_to_http2 = 0;
  // Each connection has its own deadline and its own limit on size; these two stand behind them.
  net->config.http1.req_timeout = IDLE_MS + transfer_ms(ARCHIVE_MAX_SIZE);
  net->config.max_request_entity_size = BODY_SIZE;
  // A large body would otherwise go to a temporary file, which the loop would write and delete.
  h2o_socket_buffer_mmap_settings.threshold = SIZE_MAX;
  h2o_hostconf_t *host =
      h2o_config_register_host(&net->config, h2o_iovec_init(H2O_STRLIT("default")), 65535);
  h2o_create_handler(h2o_config_register_path(host, "/", 0), sizeof(h2o_handler_t))->on_req =
      exchange_begin;
  h2o_context_init(&net->context, net->loop, &net->config);
}

// h2o's timers and its queue would keep the loop running after the last connection has gone.
static void unreference_h2o(uv_handle_t *handle, void *context) {
  h2o_context_t *h2o = context;
  if ((uintptr_t)handle - (uintptr_t)h2o < sizeof *h2o || (void *)handle == h2o->queue)
    uv_unref(handle);
}

static void resume_accepting(uv_idle_t *handle) {
  uv_idle_stop(handle);
  connection_accept(handle->data);
}

// libuv would accept a whole crowd at once, and h2o would hold 20 KB for each until its answer. A
// few at each turn of the loop reuse the same memory, and commands are served in between. libuv
// leaves the listener alone until the connection in hand has been accepted.
static void on_connection(uv_stream_t *listener, int status) {
  Net *net = listener->data;
  if (status != 0) return;
  if (++net->arrivals % ARRIVALS_PER_TURN == 0)
    uv_idle_start(&net->doorman, resume_accepting);
  else
    connection_accept(net);
}

static void on_sweep(uv_timer_t *timer) {
  Net *net = timer->data;
  connections_sweep(net);
  metrics_log_refusals(net);
  joins_release(net, uv_now(net->loop));
  lan_tend(&net->lan, uv_now(net->loop));
}

// Accepted sockets inherit these. The kernel then finds vanished peers, at no cost to the loop.
static void set_socket_options(int descriptor) {
  static const int options[][3] = {
      {IPPROTO_TCP, TCP_NODELAY, 1},
      {SOL_SOCKET, SO_KEEPALIVE, 1},
      {IPPROTO_TCP, TCP_KEEPIDLE, 30},
      {IPPROTO_TCP, TCP_KEEPINTVL, 10},
      {IPPROTO_TCP, TCP_USER_TIMEOUT, VANISHED_MS},
  };
  for (size_t i = 0; i < COUNT_OF(options); i++)
    setsockopt(descriptor, options[i][0], options[i][1], &options[i][2], sizeof(int));
}

static int open_socket(const char *text, Problem *problem) {
  struct sockaddr_storage address;
  if (!address_parse(text, &address, problem)) return -1;
  int descriptor = socket(address.ss_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
  if (descriptor >= 0) {
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    set_socket_options(descriptor);
    if (bind(descriptor, (struct sockaddr *)&address, sizeof address) == 0 &&
        listen(descriptor, CONNECTIONS) == 0)
      return descriptor;
  }
  problem_set(problem, PROBLEM_UNAVAILABLE, "Cannot listen at %s: %s.", text, strerror(errno));
  if (descriptor >= 0) close(descriptor);
  return -1;
}

static Net *net_new(uv_loop_t *loop, Host *host) {
  Net *net = must_alloc(sizeof *net);
  net->loop = loop;
  net->host = host;
  net->home = arena_new();
  net->scratch = arena_new();
  net->routes = routes_list(net->home);
  net->assets = assets_list(net->home);
  net->capacity = raise_descriptor_limit();
  throttle_init(&net->throttle);
  Link *lists[] = {&net->connections, &net->unguarded, &net->held_joins,
                   &net->channels,    &net->ready,     &net->crowds};
  for (size_t i = 0; i < COUNT_OF(lists); i++) h2o_linklist_init_anchor(lists[i]);
  queues_start(net);
  post_open(&net->post);
  uv_tcp_init(loop, &net->listener);
  uv_timer_init(loop, &net->sweeper);
  uv_prepare_init(loop, &net->guard);
  uv_idle_init(loop, &net->broadcaster);
  uv_timer_init(loop, &net->resumer);
  uv_idle_init(loop, &net->doorman);
  net->listener.data = net->doorman.data = net->sweeper.data = net;
  net->guard.data = net->broadcaster.data = net->resumer.data = net;
  return net;
}

Net *net_start(uv_loop_t *loop, Host *host, const char *address, Problem *problem) {
  char url[URL_SIZE];
  Lan lan = {0};
  Proxy proxy = {0};
  if (!url_parse(getenv("VEGA_URL"), "VEGA_URL", url, problem) || !lan_read_name(&lan, problem) ||
      !proxy_read(&proxy, problem))
    return NULL;
  int descriptor = open_socket(address, problem);
  if (descriptor < 0) return NULL;
  signal(SIGPIPE, SIG_IGN);
  Net *net = net_new(loop, host);
  text_set(net->url, sizeof net->url, url);
  start_h2o(net);
  uv_walk(loop, unreference_h2o, &net->context);
  uv_tcp_open(&net->listener, descriptor);
  uv_listen((uv_stream_t *)&net->listener, CONNECTIONS, on_connection);
  net->lan = lan;
  net->proxy = proxy;
  lan_start(&net->lan, &net->listener);
  uv_timer_start(&net->sweeper, on_sweep, 500, 500);
  host_set_hooks(
      host, (HostHooks){broadcast_changed, broadcast_expected, live_revoked, live_deleted, net});
  return net;
}

void net_stop(Net *net) {
  uv_close((uv_handle_t *)&net->listener, NULL);
  uv_close((uv_handle_t *)&net->doorman, NULL);
  uv_close((uv_handle_t *)&net->sweeper, NULL);
  lan_stop(&net->lan);
  joins_release(net, UINT64_MAX);
  EACH_LINK (link, &net->connections) {
    Connection *connection = OWNER(link, Connection, link);
    if (connection->watcher) watcher_close(connection->watcher, WSLAY_CODE_GOING_AWAY);
    connection_cut(connection);
  }
}

void net_free(Net *net) {
  uv_close((uv_handle_t *)&net->guard, NULL);
  uv_close((uv_handle_t *)&net->usher, NULL);
  uv_close((uv_handle_t *)&net->broadcaster, NULL);
  uv_close((uv_handle_t *)&net->resumer, NULL);
  h2o_context_dispose(&net->context);
  uv_run(net->loop, UV_RUN_NOWAIT);
  h2o_config_dispose(&net->config);
  channels_free(net);
  post_close(&net->post);
  arena_free(net->scratch);
  arena_free(net->home);
  free(net);
}
