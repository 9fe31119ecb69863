// The load generator: `load PORT LIVE_PATH POST_PATH KEY` watches and commands one server on
// loopback. It reads orders from standard input, and answers each with a line of JSON.
//
//   watch COUNT GREETINGS HELLO   Opens watchers, which send the frame HELLO (in hex, or -) and
//                                 are ready after GREETINGS messages.
//   drop                          Closes them all.
//   ping EVERY_MS FRAME           Has each watcher send FRAME that often, during a `send`.
//   send COUNT SENDERS RATE BODY  Posts BODY, RATE times a second, or with 0 as fast as SENDERS
//                                 connections are answered. Its ~0000000 becomes a rising mark.
//
// A watcher has a command once it has read a whole message with that mark, or a later one.
#include <errno.h>
#include <time.h>

#include "sockets.h"

enum { MARK_DIGITS = 7, MAX_SENDERS = 256, PATIENCE_MS = 60000 };
// Within the kernel's queue of connections, whose overflow would add a second's wait, or a reset.
enum { MAX_UNREADY = 2000 };

typedef struct {
  enum { CLOSED, CONNECTING, UPGRADING, WATCHING, SENDING } stage;
  int greetings;
  long mark;  // the latest that a watcher has, or the one whose answer a sender awaits
  char *rest; // of an incomplete message
  size_t rest_size;
} Peer;

typedef struct {
  double sent_ms, answered_ms, delivered_ms;
  int lacking; // watchers
} Command;

static struct {
  struct sockaddr_in address;
  const char *live_path, *post_path, *key;
  int poller, senders_poller; // senders are in both
  Peer peers[MAX_SOCKETS];
  int watchers, unready;
  unsigned char hello[256], ping[256];
  size_t hello_size, ping_size, last_size;
  int ping_every_ms, pinged; // the last watcher to have done so
  double ping_due_ms;
  int idle[MAX_SENDERS], idle_count;
  Command *commands; // of this order, from `first_mark` up to `next_mark`
  long first_mark, next_mark, unfinished;
} load = {.first_mark = 1, .next_mark = 1};

static double now_ms(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

// ── Reading. Each function gives the size of what it has read, or 0 until all of it is there. ──

static void note_mark(Peer *watcher, long mark) {
  for (; watcher->mark < mark && watcher->mark + 1 < load.next_mark; watcher->mark++) {
    Command *command = &load.commands[watcher->mark + 1 - load.first_mark];
    if (--command->lacking > 0) continue;
    command->delivered_ms = now_ms();
    load.unfinished--;
  }
}

static long latest_mark(const char *text, const char *end) {
  long latest = 0;
  while ((text = memchr(text, '~', end - text)) && ++text + MARK_DIGITS <= end) {
    long mark = 0, digits = 0;
    for (; digits < MARK_DIGITS && text[digits] >= '0' && text[digits] <= '9'; digits++)
      mark = 10 * mark + (text[digits] - '0');
    if (digits == MARK_DIGITS && mark > latest) latest = mark;
  }
  return latest;
}

static size_t read_frame(Peer *watcher, const char *input, size_t size) {
  if (size < 2) return 0;
  size_t length = input[1] & 0x7f, header = length < 126 ? 2 : length == 126 ? 4 : 10;
  if (size < header) return 0;
  if (header > 2) length = 0;
  for (size_t i = 2; i < header; i++) length = length << 8 | (unsigned char)input[i];
  if (size < header + length) return 0;
  load.last_size = length;
  if (watcher->greetings == 0)
    note_mark(watcher, latest_mark(input + header, input + header + length));
  else if (--watcher->greetings == 0)
    load.unready--;
  return header + length;
}

static size_t read_answer(int descriptor, const char *input, size_t size) {
  static const char name[] = "Content-Length:";
  const char *blank = memmem(input, size, "\r\n\r\n", 4);
  if (!blank) return 0;
  const char *length = memmem(input, blank - input, name, sizeof name - 1);
  size_t total = blank + 4 - input + (length ? strtol(length + sizeof name - 1, NULL, 10) : 0);
  if (size < total) return 0;
  Peer *peer = &load.peers[descriptor];
  if (input[strlen("HTTP/1.1 ")] != (peer->stage == SENDING ? '2' : '1')) {
    fprintf(stderr, "refused: %.*s\n", (int)total, input);
    exit(EXIT_FAILURE);
  }
  if (peer->stage == SENDING) {
    load.commands[peer->mark - load.first_mark].answered_ms = now_ms();
    load.unfinished--;
    load.idle[load.idle_count++] = descriptor;
  } else {
    peer->stage = WATCHING;
    load.unready -= peer->greetings == 0;
    if (load.hello_size) send_whole(descriptor, load.hello, load.hello_size);
  }
  return total;
}

static void receive(int descriptor) {
  static char input[4 << 20];
  Peer *peer = &load.peers[descriptor];
  if (peer->rest) memcpy(input, peer->rest, peer->rest_size);
  ssize_t got = recv(descriptor, input + peer->rest_size, sizeof input - peer->rest_size, 0);
  if (got == 0) errno = ECONNRESET;
  require(got > 0, "the server closed a connection");
  size_t size = peer->rest_size + got, at = 0;
  for (size_t used = 1; used > 0 && at < size; at += used)
    used = peer->stage == WATCHING ? read_frame(peer, input + at, size - at)
                                   : read_answer(descriptor, input + at, size - at);
  free(peer->rest);
  peer->rest_size = size - at;
  peer->rest = at < size ? memcpy(malloc(size - at), input + at, size - at) : NULL;
}

// ── Connections ──

static void upgrade(int descriptor) {
  char request[512];
  int size = snprintf(request, sizeof request,
                      "GET %s HTTP/1.1\r\nHost: bench\r\nUpgrade: websocket\r\n"
                      "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                      "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
                      load.live_path);
  send_whole(descriptor, request, size);
  load.peers[descriptor].stage = UPGRADING;
}

static void on_connected(int descriptor) {
  listen_for(load.poller, EPOLL_CTL_MOD, descriptor, EPOLLIN);
  if (load.peers[descriptor].stage == CONNECTING) {
    upgrade(descriptor);
    return;
  }
  listen_for(load.senders_poller, EPOLL_CTL_ADD, descriptor, EPOLLIN);
  load.idle[load.idle_count++] = descriptor;
}

// In the one queue of ready sockets, an answer would wait behind thousands of watchers' messages,
// as it does on no referee's machine.
static bool read_answers(void) {
  struct epoll_event events[BATCH];
  int ready = epoll_wait(load.senders_poller, events, BATCH, 0);
  for (int i = 0; i < ready; i++) receive(events[i].data.fd);
  return ready > 0;
}

static void pump(double wait_ms) {
  if (load.watchers && read_answers()) return;
  struct epoll_event events[BATCH];
  long wait_ns = wait_ms > 0 ? (long)(wait_ms * 1e6) : 0;
  struct timespec wait = {wait_ns / 1000000000, wait_ns % 1000000000};
  int ready = epoll_pwait2(load.poller, events, BATCH, &wait, NULL);
  errno = ready < 0 ? errno : ETIMEDOUT;
  require(ready > 0 || (ready == 0 && wait_ms < PATIENCE_MS), "waiting for the server");
  for (int i = 0; i < ready; i++)
    (events[i].events & EPOLLOUT ? on_connected : receive)(events[i].data.fd);
}

static int dial(Peer peer) {
  int descriptor = socket_new();
  // A reset leaves no port waiting for a minute.
  setsockopt(descriptor, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
  int failed = connect(descriptor, (struct sockaddr *)&load.address, sizeof load.address);
  require(!failed || errno == EINPROGRESS, "connect");
  listen_for(load.poller, EPOLL_CTL_ADD, descriptor, EPOLLOUT);
  load.peers[descriptor] = peer;
  return descriptor;
}

static void hang_up(int descriptor) {
  close(descriptor);
  free(load.peers[descriptor].rest);
  load.peers[descriptor] = (Peer){0};
}

// ── Orders ──

static size_t read_hex(const char *hex, unsigned char *bytes) {
  size_t size = 0;
  for (; hex[0] && hex[1]; hex += 2) bytes[size++] = strtol((char[]){hex[0], hex[1], 0}, NULL, 16);
  return size;
}

static void watch(int count, int greetings, const char *hex) {
  load.hello_size = read_hex(hex, load.hello);
  double began_ms = now_ms();
  for (int i = 1; i <= count; i++) {
    dial((Peer){CONNECTING, greetings, load.next_mark - 1});
    load.watchers++;
    load.unready++;
    if (i % (BATCH / 4) == 0) pump(0);
    while (load.unready >= MAX_UNREADY) pump(PATIENCE_MS);
  }
  while (load.unready > 0) pump(PATIENCE_MS);
  printf("{\"ms\": %.3f, \"size\": %zu}\n", now_ms() - began_ms, load.last_size);
}

static void drop(void) {
  for (int descriptor = 0; descriptor < MAX_SOCKETS; descriptor++)
    if (load.peers[descriptor].stage != CLOSED) hang_up(descriptor);
  load.watchers = load.idle_count = 0;
  puts("{}");
}

static void set_pings(int every_ms, const char *hex) {
  load.ping_every_ms = every_ms;
  load.ping_size = read_hex(hex, load.ping);
  puts("{}");
}

// Watchers take turns, evenly. Returns how long it is until the next.
static double send_pings(void) {
  if (!load.ping_every_ms || !load.watchers) return PATIENCE_MS;
  while (load.ping_due_ms <= now_ms()) {
    do load.pinged = (load.pinged + 1) % MAX_SOCKETS;
    while (load.peers[load.pinged].stage != WATCHING);
    send_whole(load.pinged, load.ping, load.ping_size);
    load.ping_due_ms += (double)load.ping_every_ms / load.watchers;
  }
  return load.ping_due_ms - now_ms();
}

// Each has a random idempotency key, as a page's commands do.
static void post(const char *body, double due_ms) {
  static char request[UINT16_MAX];
  int size = snprintf(request, sizeof request,
                      "POST %s HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer %s\r\n"
                      "Idempotency-Key: %08lx%08lx%08lx%08lx\r\nContent-Length: %zu\r\n\r\n%s",
                      load.post_path, load.key, random(), random(), random(), random(),
                      strlen(body), body);
  char *digit = strrchr(request, '~') + MARK_DIGITS;
  for (long mark = load.next_mark; mark > 0; mark /= 10) *digit-- = (char)('0' + mark % 10);
  // In turn, since a server may close a connection that is never used.
  int descriptor = load.idle[0];
  memmove(load.idle, load.idle + 1, --load.idle_count * sizeof *load.idle);
  load.peers[descriptor].mark = load.next_mark;
  load.commands[load.next_mark++ - load.first_mark] = (Command){due_ms, .lacking = load.watchers};
  load.unfinished += load.watchers ? 2 : 1;
  send_whole(descriptor, request, size);
}

static void print_times(long count, bool delivered) {
  for (const Command *command = load.commands; command < load.commands + count; command++)
    printf("%s%.3f", command == load.commands ? "" : ",",
           (delivered ? command->delivered_ms : command->answered_ms) - command->sent_ms);
}

// At a fixed rate a command is timed from when it was due, so that no delay can hide another.
static void send_commands(long count, int senders, double rate, const char *body) {
  require(count > 0 && senders <= MAX_SENDERS && strstr(body, "~0000000"), "send");
  while (load.idle_count > senders) hang_up(load.idle[--load.idle_count]);
  for (int i = load.idle_count; i < senders; i++) dial((Peer){SENDING});
  while (load.idle_count < senders) pump(PATIENCE_MS);
  load.commands = calloc(count, sizeof(Command));
  load.first_mark = load.next_mark;
  double began_ms = load.ping_due_ms = now_ms();
  for (long sent = 0; sent < count;) {
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): it does not follow comparisons of doubles
    double time_ms = now_ms(), due_ms = rate > 0 ? began_ms + (double)sent * 1e3 / rate : time_ms;
    if (load.idle_count == 0 || due_ms > time_ms) {
      double wait_ms = send_pings();
      pump(load.idle_count && due_ms - time_ms < wait_ms ? due_ms - time_ms : wait_ms);
      continue;
    }
    post(body, due_ms);
    sent++;
  }
  while (load.unfinished > 0) pump(PATIENCE_MS);
  printf("{\"ms\": %.3f, \"size\": %zu, \"answers\": [", now_ms() - began_ms, load.last_size);
  print_times(count, false);
  printf("], \"deliveries\": [");
  print_times(load.watchers ? count : 0, true);
  puts("]}");
  free(load.commands);
}

int main(int count, char **words) {
  require(count == 5, "usage: load PORT LIVE_PATH POST_PATH KEY");
  load.address = loopback(words[1]);
  load.live_path = words[2];
  load.post_path = words[3];
  load.key = words[4];
  load.poller = epoll_create1(0);
  load.senders_poller = epoll_create1(0);
  srandom(getpid());
  static char line[UINT16_MAX / 2], text[sizeof line];
  for (int number, second, rate; fgets(line, sizeof line, stdin); fflush(stdout)) {
    if (sscanf(line, "watch %d %d %500s", &number, &second, text) == 3)
      watch(number, second, text);
    else if (sscanf(line, "send %d %d %d %[^\n]", &number, &second, &rate, text) == 4)
      send_commands(number, second, rate, text);
    else if (sscanf(line, "ping %d %500s", &number, text) == 2)
      set_pings(number, text);
    else if (strcmp(line, "drop\n") == 0)
      drop();
    else
      require(false, line);
  }
}
