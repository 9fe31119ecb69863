// WebSocket input. However the bytes are cut into reads, the same things must be heard, and the
// reader must hold no memory once the conversation has ended.
#include "../../server/net/websocket.h"

#include "../../server/net/bounds.h"
#include "fuzz.h"

typedef struct {
  uint64_t digest;
  bool ended;
} Heard;

static void note(Heard *heard, int kind, Bytes payload) {
  if (heard->ended) abort();
  heard->digest = heard->digest * 1099511628211U + kind;
  for (size_t i = 0; i < payload.size; i++) heard->digest = heard->digest * 31 + payload.data[i];
}

static bool on_frame(void *heard) {
  note(heard, 1, (Bytes){0});
  return true;
}

static void on_message(void *heard, Bytes payload) {
  if (payload.size > MESSAGE_SIZE) abort();
  note(heard, 2, payload);
  Arena *arena = arena_new();
  Problem problem;
  if (!pack_decode(arena, payload, &problem) && problem.status != 400) abort();
  arena_free(arena);
}

static void on_ping(void *heard, Bytes payload) {
  note(heard, 3, payload);
  Packet *pong = packet_frame(WSLAY_PONG, payload);
  if (pong->size != payload.size + 2) abort();
  packet_release(pong);
}

static void on_end(void *heard, uint16_t code) {
  note(heard, 4 + code, (Bytes){0});
  ((Heard *)heard)->ended = true;
}

static uint64_t hear(Bytes input, size_t step) {
  static const ReaderCalls calls = {on_frame, on_message, on_ping, on_end};
  Reader reader = {0};
  Heard heard = {0};
  for (size_t at = 0; at < input.size; at += step) {
    size_t left = input.size - at;
    reader_feed(&reader, (Bytes){input.data + at, left < step ? left : step}, &calls, &heard);
  }
  if (heard.ended && reader.wslay) abort();
  reader_clear(&reader);
  return heard.digest;
}

// The first byte chooses the size of the reads.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size < 2) return 0;
  Bytes input = {data + 1, size - 1};
  if (hear(input, input.size) != hear(input, 1 + data[0])) abort();
  return 0;
}
