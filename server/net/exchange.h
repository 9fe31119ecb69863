// One HTTP request and its answer. h2o neither reads nor times out a connection that waits for an
// answer, so an Exchange lives until it has been answered, and must be answered exactly once.
#pragma once

#include "server.h"

typedef struct {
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
  Campaign *campaign;
  const char *key, *card;
  Viewer viewer;
  bool organiser;
  Meter *meter;  // NULL where there is no limit
  size_t unread; // what its answer adds to the meter

  Link waiting;
  unsigned rank; // how many of its sender's questions were waiting when it came
  uint64_t release_ms;
} Exchange;

int exchange_begin(h2o_handler_t *handler, h2o_req_t *request);
// For an unknown campaign or key, which another server may have just stored. If this returns true,
// the exchange will be dispatched again.
bool exchange_catch_up(Exchange *exchange);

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

// Refuses the exchange if its sender leaves too much unread.
bool exchange_has_room(Exchange *exchange);

// `name` is static text.
void exchange_set_header(Exchange *exchange, const char *name, const char *value);
// The body must last as long as the exchange's arena.
void exchange_send(Exchange *exchange, int status, const char *type, Bytes body);
// With the route's status, in the encoding that the caller accepts. These empty the arena.
void exchange_answer(Exchange *exchange, const Value *answer);
void exchange_refuse(Exchange *exchange, const Problem *problem);
void exchange_fail(Exchange *exchange, ProblemKind kind, const char *format, ...) PRINTF_LIKE(3);
// Passes on what the host answers.
Reply exchange_reply(Exchange *exchange);
void exchange_done(void *exchange, const Value *answer, const Problem *problem);

static inline Bytes bytes_of_text(const char *text) {
  return (Bytes){(const unsigned char *)text, strlen(text)};
}
