// An accepted socket, from its first byte to its close, whether h2o or a watcher is reading it.
#include <poll.h>

#include "live.h"

typedef struct {
  uv_write_t request;
  Packet *packet;
} Write;

static void on_closed(uv_handle_t *handle) {
  Connection *connection = (Connection *)handle;
  if (connection->watcher) watcher_gone(connection->watcher);
  link_remove(&connection->link);
  link_remove(&connection->unguarded);
  if (connection->allowance) connection->allowance->connections--;
  connection->net->counters.connections--;
  free(connection);
}

bool connection_refusal(Connection *connection, Problem *problem) {
  connection->net->counters.turned_away++;
  return problem_set(problem, PROBLEM_TOO_FAST,
                     "Too many connections are open: one address may have %d. Close some.",
                     CONNECTIONS_PER_ADDRESS);
}

static void turn_away(Connection *connection) {
  Problem problem;
  connection_refusal(connection, &problem);
  gate_refuse(connection, &problem);
  uv_close((uv_handle_t *)&connection->tcp, on_closed);
}

static void hand_to_h2o(Connection *connection) {
  Net *net = connection->net;
  connection->socket = h2o_uv_socket_create((uv_stream_t *)&connection->tcp, on_closed);
  connection->socket->on_close.data = connection;
  h2o_accept(&(h2o_accept_ctx_t){&net->context, net->config.hosts}, connection->socket);
  connection_allow(connection, TRANSFER_MS);
  gate_guard(connection);
}

void connection_accept(Net *net) {
  Connection *connection = must_alloc(sizeof *connection);
  connection->net = net;
  uv_tcp_init(net->loop, &connection->tcp);
  link_append(&net->connections, &connection->link);
  long room = net->capacity - (long)net->counters.connections++;

  struct sockaddr_storage storage;
  struct sockaddr *peer = (struct sockaddr *)&storage;
  if (uv_accept((uv_stream_t *)&net->listener, (uv_stream_t *)&connection->tcp) != 0 ||
      uv_tcp_getpeername(&connection->tcp, peer, &(int){sizeof storage}) != 0) {
    uv_close((uv_handle_t *)&connection->tcp, on_closed);
    return;
  }
  connection->allowance = throttle_address(&net->throttle, peer);
  connection->proxied = proxy_is(&net->proxy, peer);
  bool admitted = throttle_admits(connection->allowance, peer, room);
  connection->allowance->connections++;
  if (admitted)
    hand_to_h2o(connection);
  else
    turn_away(connection);
}

Connection *connection_of(h2o_socket_t *socket) {
  return socket->on_close.data;
}

void connection_allow(Connection *connection, uint64_t ms) {
  connection->deadline_ms = ms ? uv_now(connection->net->loop) + ms : 0;
}

uint64_t transfer_ms(size_t size) {
  return TRANSFER_MS + size / SLOWEST_BYTES_PER_MS;
}

int connection_descriptor(const Connection *connection) {
  int descriptor = -1;
  uv_fileno((const uv_handle_t *)&connection->tcp, &descriptor);
  return descriptor;
}

bool connection_hung_up(const Connection *connection) {
  struct pollfd watched = {connection_descriptor(connection), POLLRDHUP};
  return poll(&watched, 1, 0) > 0;
}

static void on_written(uv_write_t *request, int status) {
  Connection *connection = (Connection *)request->handle;
  Write *write = (Write *)request;
  packet_release(write->packet);
  free(write);
  connection->writes--;
  if (status != 0) connection_cut(connection);
  if (status != 0 || connection->writes > 0) return;
  if (connection->leaving)
    shutdown(connection_descriptor(connection), SHUT_WR);
  else if (connection->watcher)
    watcher_drained(connection->watcher);
}

void connection_send_rest(Connection *connection, Packet *packet, ssize_t sent) {
  if (sent == (ssize_t)packet->size) return;
  if (sent < 0) sent = 0;
  Write *write = must_alloc(sizeof *write);
  uv_buf_t rest = uv_buf_init((char *)packet->data + sent, packet->size - sent);
  if (uv_write(&write->request, (uv_stream_t *)&connection->tcp, &rest, 1, on_written) != 0) {
    free(write);
    connection_cut(connection);
    return;
  }
  write->packet = packet_hold(packet);
  connection->writes++;
}

void connection_send(Connection *connection, Packet *packet) {
  if (connection->leaving) return;
  ssize_t sent = 0;
  if (connection->writes == 0)
    sent = send(connection_descriptor(connection), packet->data, packet->size, MSG_NOSIGNAL);
  connection_send_rest(connection, packet, sent);
}

void connection_leave(Connection *connection) {
  if (connection->leaving) return;
  connection->leaving = true;
  connection_allow(connection, LINGER_MS);
  if (connection->writes == 0) shutdown(connection_descriptor(connection), SHUT_WR);
}

void connection_cut(Connection *connection) {
  connection->leaving = true;
  connection_allow(connection, 0);
  shutdown(connection_descriptor(connection), SHUT_RDWR);
}

void connections_sweep(Net *net) {
  uint64_t now_ms = uv_now(net->loop);
  EACH_LINK (link, &net->connections) {
    Connection *connection = OWNER(link, Connection, link);
    if (!connection->deadline_ms || connection->deadline_ms > now_ms) continue;
    net->counters.timeouts += !connection->leaving;
    connection_cut(connection);
  }
}
