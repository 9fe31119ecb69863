// The route table. Dispatch, access, the OpenAPI document and the reference all come from it.
#pragma once

#include "exchange.h"

// Constant, name, and the words of a refusal.
#define ACCESS_LEVELS(X)                                                                           \
  X(ANYONE, "anyone", "no key")                                                                    \
  X(HOLDER, "player or referee", "a player's or a referee's key")                                  \
  X(REFEREE, "referee", "a referee's key")                                                         \
  X(MANAGER, "referee or organiser", "a referee's or the organiser's key")                         \
  X(ORGANISER, "organiser", "the organiser's key")

#define X(constant, name, key) WHO_##constant,
typedef enum { ACCESS_LEVELS(X) } Who;
#undef X

typedef enum { BODY_NONE, BODY_RECORD, BODY_COMMAND, BODY_CAMPAIGN, BODY_ARCHIVE } Body;

// What a route answers is in `Answers` of web/lib/protocol, under its method and path.
struct Route {
  const char *name;   // its operationId, which programs rely on
  const char *method; // NULL ends the table
  const char *path;   // under API_ROOT; {id} is a campaign
  const char *summary;
  void (*handle)(Exchange *exchange);
  Who who;
  Body body;
  const Field *query;
  const Field *fields; // of a BODY_RECORD, unless the handler checks them
  const char *type;    // of an answer that is not a Value; if several, with spaces between
  const Question *question;
  QueueName queue; // in which players and the public take turns
  int status;      // of success, if not 200
  bool unmetered;  // cheap, or bounded in another way, and needed by a hall that shares one address
};

static inline int route_status(const Route *route) {
  return route->status ? route->status : 200;
}

const Route *routes_list(Arena *arena);
const char *who_name(Who who);
void dispatch(Exchange *exchange);
bool is_organiser(Connection *connection, const char *key);
// Sets `unauthorized`, or `too_fast` for an address that is guessing.
void refuse_key(Connection *connection, const char *key, Problem *problem);

void handle_join(Exchange *exchange);
// Lets through the held attempts that are due by `now_ms`.
void joins_release(Net *net, uint64_t now_ms);
extern const Field venue_fields[];
Value *venue_describe(Arena *arena, const Net *net);
void handle_venue(Exchange *exchange);
void handle_change_venue(Exchange *exchange);
extern const Field draft_query[], draft_fields[], discard_query[], creation_fields[],
    refile_fields[];
void handle_drafts(Exchange *exchange);
void handle_draft(Exchange *exchange);
void handle_save_draft(Exchange *exchange);
void handle_discard_draft(Exchange *exchange);
void handle_create_from_draft(Exchange *exchange);
void handle_foresee(Exchange *exchange);
void handle_refile(Exchange *exchange);
void handle_picture(Exchange *exchange);
void handle_subscriptions(Exchange *exchange);
void handle_subscribe(Exchange *exchange);
void handle_metrics(Exchange *exchange);
void metrics_time_command(Counters *counters, uint64_t ns);
void metrics_log_refusals(Net *net);
Value *openapi_document(Arena *arena, const Route *routes);
