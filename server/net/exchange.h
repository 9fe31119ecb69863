// One HTTP request and its answer. h2o neither reads nor times out a connection that waits for an
// answer, so an Exchange lives until it has been answered, and must be answered exactly once.
#pragma once

#include "server.h"

typedef struct Exchange Exchange;
struct Exchange {
  Net *net;
  Connection *connection;
  h2o_req_t *request;
  Arena *arena;
  uint64_t began_ns;
  const char *path; // decoded, and valid text
  bool caught_up;   // with the other servers on this database

  // Known once it is routed.
  const Route *route;
  Value *parameters; // of the path
  Value *query, *body;
  Bytes file; // in place of a body, for a route that takes one
  Campaign *campaign;
  const char *key, *card;
  Viewer viewer;
  bool organiser;
  Meter *meter;  // NULL where there is no limit
  size_t unread; // what its answer adds to the meter
  Bytes unsent;  // of its answer
  h2o_generator_t generator;

  QueueName queue; // in which it waits, or has the turn
  Link waiting;
  unsigned rank; // how many of its sender's requests were waiting there when it came
  uint64_t release_ms;

  void (*then)(Exchange *exchange); // after the wait, or the work aside
  struct {
    uv_work_t request;
    void (*work)(Exchange *exchange);
    uint64_t took_ns;
    void *argument;
  } aside;
};

int exchange_begin(h2o_handler_t *handler, h2o_req_t *request);
// For an unknown campaign or key, which another server may have just stored. If this returns true,
// the exchange will be dispatched again.
bool exchange_catch_up(Exchange *exchange);

// Whoever asked has closed the connection. It takes the exchange as a Reply's context.
bool exchange_gone(void *exchange);

Rate exchange_rate(const Exchange *exchange);
void exchange_run(Exchange *exchange, void (*step)(Exchange *exchange));
// `step` runs on a thread of libuv's, where it may use the exchange, its arena, its request and
// what never changes. `then` follows on the loop.
void exchange_aside(Exchange *exchange, void (*step)(Exchange *exchange),
                    void (*then)(Exchange *exchange));

void queues_start(Net *net);
// Something that the waiting requests waited for may be over.
void queues_resume(Net *net);
// Runs `then` in the exchange's turn, which lasts until it is answered or leaves.
void queue_enter(Exchange *exchange, QueueName name, void (*then)(Exchange *exchange));
void queue_leave(Exchange *exchange);

bool exchange_method_is(const Exchange *exchange, const char *method);
// `name` is in lower case. The base is NULL if the header is absent.
h2o_iovec_t exchange_header(const Exchange *exchange, const char *name);
// The `q` that a header gives to a type or a coding: 0 if it does not name it.
double exchange_weight(const Exchange *exchange, const char *header, const char *token);
// The key of an Authorization header: NULL with no header, and "" for one that holds no key.
const char *bearer_key(Arena *arena, h2o_iovec_t authorization);
bool exchange_read_query(Exchange *exchange, const Field *fields, Problem *problem);
// With no `fields`, the caller checks them.
bool exchange_read_body(Exchange *exchange, const Field *fields, Problem *problem);
// Moves the body to `file`.
void exchange_read_file(Exchange *exchange);
// Gives the memory of a body that has been read back to the system.
void exchange_forget_body(Exchange *exchange);

// Refuses the exchange if its sender leaves too much unread.
bool exchange_has_room(Exchange *exchange);

// `name` is static text.
void exchange_set_header(Exchange *exchange, const char *name, const char *value);
// The body must last as long as the exchange's arena.
void exchange_send(Exchange *exchange, int status, const char *type, Bytes body);
// With the route's status, in the encoding that the caller accepts. These empty the arena. A
// large answer is encoded off the loop, which holds its arena and the campaign's state meanwhile.
void exchange_answer(Exchange *exchange, const Value *answer);
void exchange_refuse(Exchange *exchange, const Problem *problem);
void exchange_fail(Exchange *exchange, ProblemKind kind, const char *format, ...) PRINTF_LIKE(3);
// Passes on what the host answers.
Reply exchange_reply(Exchange *exchange);
// The same for work that changes nothing, and so may be dropped.
Reply exchange_inquiry(Exchange *exchange);
void exchange_done(void *exchange, const Value *answer, const Problem *problem);

static inline Bytes bytes_of_text(const char *text) {
  return (Bytes){(const unsigned char *)text, strlen(text)};
}
