// What the load generator and the floor share.
#pragma once

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

enum { MAX_SOCKETS = 1 << 16, BATCH = 64 };

static inline void require(bool holds, const char *what) {
  if (holds) return;
  perror(what);
  exit(EXIT_FAILURE);
}

static inline struct sockaddr_in loopback(const char *port) {
  return (struct sockaddr_in){AF_INET, htons(atoi(port)), {htonl(INADDR_LOOPBACK)}};
}

static inline int socket_new(void) {
  int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  require(descriptor >= 0 && descriptor < MAX_SOCKETS, "socket");
  setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
  return descriptor;
}

static inline void listen_for(int poller, int operation, int descriptor, uint32_t events) {
  struct epoll_event event = {events, {.fd = descriptor}};
  require(epoll_ctl(poller, operation, descriptor, &event) == 0, "epoll_ctl");
}

// Every message here is far smaller than a socket's buffer.
static inline void send_whole(int descriptor, const void *data, size_t size) {
  require(send(descriptor, data, size, MSG_NOSIGNAL) == (ssize_t)size, "send");
}
