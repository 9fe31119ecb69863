// Every limit that a client can meet. docs/security.md lists them.
#pragma once

#include "throttle.h"

enum {
  HEAD_SIZE = 16 << 10,
  BODY_SIZE = 64 << 10,
  REFEREE_BODY_SIZE = 1 << 20,
  ORGANISER_BODY_SIZE = 4 << 20,
  MESSAGE_SIZE = 2 << 10,
  // Of the answers that a player, or an address with no key, has yet to read.
  UNREAD_SIZE = 32 << 20,

  CONNECTIONS = 50000,
  CONNECTIONS_PER_ADDRESS = 4096,
  // Descriptors that connections from the network leave to PostgreSQL, backups and loopback.
  SPARE_DESCRIPTORS = 256,

  IDLE_MS = 75000,
  // For a request, an answer or a hello to travel, plus its size at the slowest rate.
  TRANSFER_MS = 10000,
  SLOWEST_BYTES_PER_MS = 8,
  // For a refused client to read why, before its connection is closed.
  LINGER_MS = 3000,
  // Until the kernel gives up on a peer that acknowledges or reads nothing.
  VANISHED_MS = 90000,

  // Requests ahead of a new one in its queue: of replays or aids, or of anything else. And a
  // player's own.
  SLOW_WAITING = 128,
  QUICK_WAITING = 4096,
  PLAYER_WAITING = 128,
  // Other queues serve one at a time.
  PAGES_RUNNING = 3,
  // A caller that has closed its side of the connection is still answered within this long.
  HALF_CLOSED_MS = 250,

  // Of an organiser's key. The server's own are longer.
  UNGUESSABLE_LENGTH = 20,
  // A costly request is charged this many times what it took, so one sender gets half of a core.
  COST_FACTOR = 2,

  // Once an address has typed too many wrong codes, its attempts wait their turn.
  JOIN_DELAY_MS = 1000,
  HELD_JOINS_PER_ADDRESS = 48,
};

#define ANONYMOUS_RATE ((Rate){.per_second = 1000, .burst = 5000})
#define PLAYER_RATE ((Rate){.per_second = 50, .burst = 300})
#define ANONYMOUS_HELLO_RATE ((Rate){.per_second = 10000, .burst = CONNECTIONS})
#define FRAME_RATE ((Rate){.per_second = 50, .burst = 300})
#define WRONG_KEY_RATE ((Rate){.per_second = 1, .burst = 60})
#define SHORT_KEY_RATE ((Rate){.per_second = 2, .burst = 120})
#define WRONG_CODE_RATE ((Rate){.per_second = 1, .burst = 30})
