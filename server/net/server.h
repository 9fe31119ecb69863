// The listener and its connections, as the rest of this folder sees them.
#pragma once

#include <h2o.h>
#include <liburing.h>

#include "bounds.h"
#include "lan.h"
#include "vega/host.h"
#include "vega/net.h"
#include "vega/text.h"
#include "websocket.h"

#define API_ROOT "/api/v1"

typedef h2o_linklist_t Link;
#define OWNER(link, type, member) ((type *)((char *)(link) - offsetof(type, member)))
// The link in hand may be taken out of the list.
#define EACH_LINK(link, anchor)                                                                    \
  for (Link * (link) = (anchor)->next, *after_ = (link)->next; (link) != (anchor);                 \
       (link) = after_, after_ = (link)->next)

static inline void link_remove(Link *link) {
  if (h2o_linklist_is_linked(link)) h2o_linklist_unlink(link);
}

static inline void link_append(Link *anchor, Link *link) {
  link_remove(link);
  h2o_linklist_insert(anchor, link);
}

enum { LATENCY_BUCKETS = 12 };

typedef struct {
  uint64_t connections, watchers, stalled;
  uint64_t answers[6]; // by the first digit of their status
  uint64_t throttled, oversized, wrong_keys, timeouts, turned_away;
  uint64_t views, patches, live_bytes;
  uint64_t latencies[LATENCY_BUCKETS + 1], latency_ns;
} Counters;

typedef struct Route Route;
typedef struct Asset Asset;
typedef struct Watcher Watcher;
typedef struct Connection Connection;

enum { POST_BATCH = 32 };

typedef struct {
  Connection *connection;
  Packet *packet;
} Sending;

typedef struct {
  struct io_uring ring;
  bool has_ring;
  Sending sendings[POST_BATCH];
  unsigned count;
} Post;

typedef struct {
  Link waiting; // Exchanges
  unsigned count;
} Line;

typedef struct {
  Line players, public;
  unsigned running;
} Queue;

// The peers whose X-Forwarded-For is believed.
typedef struct {
  bool trusted;
  struct in6_addr network;
  size_t bits;
} Proxy;

struct Net {
  uv_loop_t *loop;
  Host *host;
  Arena *home;    // routes and assets
  Arena *scratch; // for one live message at a time
  const Route *routes;
  Asset *assets;

  char url[URL_SIZE]; // VEGA_URL, or ""
  Lan lan;
  uv_tcp_t listener;
  uv_idle_t doorman;
  unsigned arrivals;
  h2o_globalconf_t config;
  h2o_context_t context;
  long capacity;
  Link connections;
  uv_timer_t sweeper;
  Link unguarded; // connections that h2o is about to read again
  uv_prepare_t guard;

  Link held_joins; // Exchanges
  Queue queues[QUEUES];
  uv_idle_t usher;

  Link channels;
  Link ready, crowds; // audiences with a watcher behind: before their first turn, and after it
  uv_idle_t broadcaster;
  uv_timer_t resumer;           // ends the broadcaster's rest
  uint64_t began_ms, rested_ms; // of the broadcast under way
  Post post;

  Counters counters, logged;
  uint64_t next_log_ms;
  Throttle throttle;
  Proxy proxy;
  char input[4096];
};

struct Connection {
  uv_tcp_t tcp;
  Net *net;
  h2o_socket_t *socket;
  Link link, unguarded;
  Allowance *allowance;
  bool proxied;
  uint64_t deadline_ms; // 0 for none
  unsigned writes;      // packets that the kernel has not wholly taken
  bool leaving;         // its last words are sent, and its input is thrown away
  Watcher *watcher;

  // The gate's.
  h2o_socket_cb h2o_read;
  bool started;
  size_t head_size, body_limit;
  size_t body_size; // at most, until room has been made for it
};

void connection_accept(Net *net);
Connection *connection_of(h2o_socket_t *socket);
// Gives it this long for its next step; 0 is for ever.
void connection_allow(Connection *connection, uint64_t ms);
uint64_t transfer_ms(size_t size);
// Never fails: a dead peer is noticed by whoever reads from it.
void connection_send(Connection *connection, Packet *packet);
// The kernel has taken `sent` bytes of it, or has failed if that is negative.
void connection_send_rest(Connection *connection, Packet *packet, ssize_t sent);
// -1 once it is closing.
int connection_descriptor(const Connection *connection);
// The peer will send no more, and most likely reads no more.
bool connection_hung_up(const Connection *connection);
// Sends no more, and leaves the peer a moment to read: closing at once could lose it the reason.
void connection_leave(Connection *connection);
// Makes every read and write fail, so that the connection's owner closes it.
void connection_cut(Connection *connection);
void connections_sweep(Net *net);
// Says that its address has too many. Returns false.
bool connection_refusal(Connection *connection, Problem *problem);

void post_open(Post *post);
void post_close(Post *post);
// For a connection with no write under way. Flush before it is sent anything else, and before the
// loop goes on.
void post_add(Post *post, Connection *connection, Packet *packet);
void post_flush(Post *post);

// From VEGA_PROXY. `proxy` starts zeroed.
bool proxy_read(Proxy *proxy, Problem *problem);
bool proxy_is(const Proxy *proxy, const struct sockaddr *peer);
// False if that client has too many connections.
bool proxy_name_client(Connection *connection, h2o_iovec_t forwarded_for, Problem *problem);

// Checks the head of the next request before h2o reads it.
void gate_guard(Connection *connection);
// h2o has read a whole request. One that was pipelined has not been through the gate until now.
bool gate_pass(Connection *connection, Problem *problem);
// The request is answered: guards again as soon as h2o has gone back to reading.
void gate_reset(Connection *connection);
// An answer that h2o has no part in.
void gate_refuse(Connection *connection, const Problem *problem);

// What follows the host, if the target is in absolute form (RFC 9112, 3.2.2); else all of it.
h2o_iovec_t target_path(h2o_iovec_t target, h2o_iovec_t *authority);

bool address_parse(const char *text, struct sockaddr_storage *address, Problem *problem);
// A server's address, in small letters and with no last slash. No `text` gives "".
bool url_parse(const char *text, const char *field, char url[URL_SIZE], Problem *problem);
// It means "this device" to whoever opens it.
bool url_is_own_machine(const char *url);
const char *status_reason(int status);
