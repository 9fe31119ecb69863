// RFC 6455's frames, in and out. This links without h2o or libuv.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <wslay/wslay.h>

#include "vega/arena.h"

// Bytes ready for the wire, shared by every socket that they are sent to.
typedef struct {
  size_t references, size;
  unsigned char data[];
} Packet;

Packet *packet_of(Bytes bytes);
Packet *packet_frame(enum wslay_opcode opcode, Bytes payload);
Packet *packet_close(uint16_t code);
Packet *packet_hold(Packet *packet);
// NULL is allowed.
void packet_release(Packet *packet);

typedef struct {
  // Called for every frame, so that empty ones have a price too. False stops the reading.
  bool (*frame)(void *context);
  void (*message)(void *context, Bytes payload);
  void (*ping)(void *context, Bytes payload);
  // The peer has closed or broken the protocol: `code` is the one to close with.
  void (*end)(void *context, uint16_t code);
} ReaderCalls;

// Starts zeroed. wslay's context weighs 9 KB, so it is kept only while a message is incomplete.
typedef struct {
  wslay_event_context_ptr wslay;
  int64_t unframed; // bytes read that belong to no complete frame
  int64_t frame_size;
  bool fragmented, ended;
  const ReaderCalls *calls;
  void *context;
  Bytes input;
} Reader;

// Nothing is called after `end`, or after `frame` has said no.
void reader_feed(Reader *reader, Bytes input, const ReaderCalls *calls, void *context);
void reader_clear(Reader *reader);
