#include "websocket.h"

#include <string.h>

#include "bounds.h"

static Packet *packet_new(Bytes head, Bytes rest) {
  Packet *packet = must_alloc(sizeof *packet + head.size + rest.size);
  packet->references = 1;
  packet->size = head.size + rest.size;
  memcpy(packet->data, head.data, head.size);
  if (rest.size) memcpy(packet->data + head.size, rest.data, rest.size);
  return packet;
}

Packet *packet_of(Bytes bytes) {
  return packet_new(bytes, (Bytes){0});
}

// How many bytes follow a header's first two to give the payload's length.
static size_t length_size(uint64_t length) {
  return length < 126 ? 0 : length <= UINT16_MAX ? 2 : 8;
}

Packet *packet_frame(enum wslay_opcode opcode, Bytes payload) {
  size_t extra = length_size(payload.size);
  unsigned char header[10] = {0x80 | opcode, extra == 0 ? payload.size : extra == 2 ? 126 : 127};
  for (size_t i = 0; i < extra; i++) header[2 + i] = (uint64_t)payload.size >> 8 * (extra - 1 - i);
  return packet_new((Bytes){header, 2 + extra}, payload);
}

Packet *packet_close(uint16_t code) {
  unsigned char payload[] = {code >> 8, code & 0xff};
  return packet_frame(WSLAY_CONNECTION_CLOSE, (Bytes){payload, sizeof payload});
}

Packet *packet_hold(Packet *packet) {
  packet->references++;
  return packet;
}

void packet_release(Packet *packet) {
  if (packet && --packet->references == 0) free(packet);
}

static void end(Reader *reader, uint16_t code) {
  if (reader->ended) return;
  reader->ended = true;
  reader->calls->end(reader->context, code);
}

static ssize_t give_input(wslay_event_context_ptr wslay, uint8_t *buffer, size_t capacity,
                          int flags, void *context) {
  (void)flags;
  Reader *reader = context;
  size_t size = reader->input.size < capacity ? reader->input.size : capacity;
  if (size == 0 || reader->ended) {
    wslay_event_set_error(wslay, WSLAY_ERR_WOULDBLOCK);
    return -1;
  }
  memcpy(buffer, reader->input.data, size);
  reader->input = (Bytes){reader->input.data + size, reader->input.size - size};
  reader->unframed += (int64_t)size;
  return (ssize_t)size;
}

// wslay queues a pong for every ping, without bound. The caller sends its own instead.
static ssize_t drop_output(wslay_event_context_ptr wslay, const uint8_t *data, size_t size,
                           int flags, void *context) {
  (void)wslay, (void)data, (void)flags, (void)context;
  return (ssize_t)size;
}

static void on_frame_start(wslay_event_context_ptr wslay,
                           const struct wslay_event_on_frame_recv_start_arg *frame, void *context) {
  (void)wslay;
  Reader *reader = context;
  // wslay refuses a length that is not written in its shortest form, or is over the limit.
  reader->frame_size =
      (int64_t)(2 + length_size(frame->payload_length) + 4 + frame->payload_length);
  if (!wslay_is_ctrl_frame(frame->opcode)) reader->fragmented = !frame->fin;
  if (!reader->ended && !reader->calls->frame(reader->context)) reader->ended = true;
  if (frame->opcode == WSLAY_TEXT_FRAME) end(reader, WSLAY_CODE_UNSUPPORTED_DATA);
  // A close's reason is of no use here, and wslay misjudges one that arrives in pieces.
  if (frame->opcode == WSLAY_CONNECTION_CLOSE) end(reader, WSLAY_CODE_NORMAL_CLOSURE);
}

static void on_frame_end(wslay_event_context_ptr wslay, void *context) {
  (void)wslay;
  Reader *reader = context;
  reader->unframed -= reader->frame_size;
}

static void on_message(wslay_event_context_ptr wslay,
                       const struct wslay_event_on_msg_recv_arg *message, void *context) {
  (void)wslay;
  Reader *reader = context;
  Bytes payload = {message->msg, message->msg_length};
  if (reader->ended) return;
  if (message->opcode == WSLAY_BINARY_FRAME) reader->calls->message(reader->context, payload);
  if (message->opcode == WSLAY_PING) reader->calls->ping(reader->context, payload);
}

static void open_context(Reader *reader) {
  static const struct wslay_event_callbacks callbacks = {
      .recv_callback = give_input,
      .send_callback = drop_output,
      .on_frame_recv_start_callback = on_frame_start,
      .on_frame_recv_end_callback = on_frame_end,
      .on_msg_recv_callback = on_message,
  };
  if (wslay_event_context_server_init(&reader->wslay, &callbacks, reader) != 0) abort();
  wslay_event_config_set_max_recv_msg_length(reader->wslay, MESSAGE_SIZE);
}

void reader_feed(Reader *reader, Bytes input, const ReaderCalls *calls, void *context) {
  if (reader->ended) return;
  if (!reader->wslay) open_context(reader);
  reader->calls = calls;
  reader->context = context;
  reader->input = input;
  if (wslay_event_recv(reader->wslay) != 0 || wslay_event_send(reader->wslay) != 0)
    end(reader, WSLAY_CODE_PROTOCOL_ERROR);
  if (wslay_event_get_close_sent(reader->wslay))
    end(reader, wslay_event_get_status_code_sent(reader->wslay));
  if (reader->ended || (reader->unframed == 0 && !reader->fragmented)) reader_clear(reader);
}

void reader_clear(Reader *reader) {
  wslay_event_context_free(reader->wslay);
  reader->wslay = NULL;
}
