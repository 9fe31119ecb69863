// The HTTP and WebSocket face of a host.
#pragma once

#include <uv.h>

#include "vega/value.h"

typedef struct Host Host;
typedef struct Net Net;

// Listens at `address`, "HOST:PORT" or "[IPV6]:PORT"; port 0 takes a free one. Ignores SIGPIPE and
// raises the limit on open files. Returns NULL and a Problem if it cannot listen.
Net *net_start(uv_loop_t *loop, Host *host, const char *address, Problem *problem);
// Where people can reach it, as a list of "http://HOST:PORT": the one for the cards first,
// then those on the LAN, and loopback last.
Value *net_addresses(Arena *arena, const Net *net);
// The hall's address is hidden behind a container's or WSL's own, and nobody has given it.
bool net_needs_url(const Net *net);
// Closes the listener and every connection, so that the loop can end. It follows `host_stop`.
void net_stop(Net *net);
// Once the loop has ended and before the host is freed, outside any callback: h2o runs the loop.
void net_free(Net *net);

// The QR code of a text as a list of rows of "0" and "1", with no margin; NULL if it is too long.
Value *qr_rows(Arena *arena, const char *text);
