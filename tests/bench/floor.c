// The least that a relay can do: `floor PORT` writes each POST's body to every socket that has sent
// a GET. It checks nothing, and expects each request in one read.
#include "sockets.h"

static bool watching[MAX_SOCKETS];
static int highest;

static void relay(const char *body, size_t size) {
  static unsigned char frame[4 + UINT16_MAX] = {0x82};
  size_t header = size < 126 ? 2 : 4;
  frame[1] = size < 126 ? size : 126;
  frame[2] = size >> 8;
  frame[3] = size & 0xff;
  memcpy(frame + header, body, size);
  for (int descriptor = 0; descriptor <= highest; descriptor++)
    if (watching[descriptor]) send(descriptor, frame, header + size, MSG_NOSIGNAL);
}

static void serve(int descriptor) {
  static const char upgraded[] = "HTTP/1.1 101 Switching Protocols\r\n\r\n";
  static const char done[] = "HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n";
  static char input[UINT16_MAX];
  ssize_t size = read(descriptor, input, sizeof input);
  const char *blank = size > 0 ? memmem(input, size, "\r\n\r\n", 4) : NULL;
  if (!blank) {
    watching[descriptor] = false;
    close(descriptor);
  } else if (input[0] == 'G') {
    watching[descriptor] = true;
    if (descriptor > highest) highest = descriptor;
    send_whole(descriptor, upgraded, sizeof upgraded - 1);
  } else {
    send_whole(descriptor, done, sizeof done - 1);
    relay(blank + 4, input + size - (blank + 4));
  }
}

int main(int count, char **words) {
  require(count == 2, "usage: floor PORT");
  struct sockaddr_in address = loopback(words[1]);
  int listener = socket_new(), poller = epoll_create1(0);
  require(bind(listener, (struct sockaddr *)&address, sizeof address) == 0, "bind");
  require(listen(listener, MAX_SOCKETS) == 0, "listen");
  listen_for(poller, EPOLL_CTL_ADD, listener, EPOLLIN);
  for (;;) {
    struct epoll_event events[BATCH];
    int ready = epoll_wait(poller, events, BATCH, -1);
    for (int i = 0; i < ready; i++) {
      if (events[i].data.fd == listener)
        listen_for(poller, EPOLL_CTL_ADD, accept4(listener, NULL, NULL, SOCK_NONBLOCK), EPOLLIN);
      else
        serve(events[i].data.fd);
    }
  }
}
