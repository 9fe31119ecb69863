// The HTTP and WebSocket face of a host.
#pragma once

#include <uv.h>

#include "vega/value.h"

typedef struct Host Host;
typedef struct Net Net;

// Listens at `address`, "HOST:PORT" or "[IPV6]:PORT"; port 0 takes a free one. Ignores SIGPIPE and
// raises the limit on open files. Returns NULL and a Problem if it cannot listen.
Net *net_start(uv_loop_t *loop, Host *host, const char *address, Problem *problem);
// Where people can reach it, as a list of "http://HOST:PORT": on the LAN first, loopback last.
Value *net_addresses(Arena *arena, const Net *net);
// Closes the listener and every connection. Once they are gone it frees itself and calls `stopped`,
// after which the host may be stopped.
void net_stop(Net *net, void (*stopped)(void *context), void *context);
