// The routes by which a campaign is prepared, and prepared again.
#include "vega/drafts.h"

#include "routes.h"

// One correction holds them, and the file.
enum { MAX_CHANGES = 199 };
// The largest whole number that JSON carries exactly.
#define MAX_VERSION ((INT64_C(1) << 53) - 1)

const Field draft_query[] = {{"unless", FIELD_INT, "Leaves out the file if it has this version.",
                              .optional = true, .max = MAX_VERSION},
                             {0}};
const Field draft_fields[] = {
    {"version", FIELD_INT, "The one that this replaces, or 0 for a new draft.", .max = MAX_VERSION},
    {"file", FIELD_RECORD,
     "A campaign file, which may have faults. A picture given as \"\" keeps its bytes."},
    {0}};
const Field discard_query[] = {{"version", FIELD_INT, "Only if it still has this one.",
                                .optional = true, .min = 1, .max = MAX_VERSION},
                               {0}};
const Field creation_fields[] = {
    {"version", FIELD_INT, "The one that is meant.", .min = 1, .max = MAX_VERSION}, {0}};

// It will be a campaign's, and so name files. Refuses the exchange if it cannot be.
static const char *draft_id(Exchange *exchange) {
  const char *id = get_text(exchange->parameters, "draft");
  size_t length = strspn(id, "0123456789abcdefghijklmnopqrstuvwxyz");
  if (length == CAMPAIGN_ID_SIZE - 1 && !id[length]) return id;
  exchange_fail(exchange, PROBLEM_NOT_FOUND, "A draft's id is %d digits or small letters.",
                CAMPAIGN_ID_SIZE - 1);
  return NULL;
}

void handle_drafts(Exchange *exchange) {
  host_drafts(exchange->net->host, exchange_reply(exchange));
}

void handle_draft(Exchange *exchange) {
  const char *id = draft_id(exchange);
  if (!id) return;
  host_draft(exchange->net->host, id, get_int(exchange->query, "unless", 0),
             exchange_reply(exchange));
}

void handle_save_draft(Exchange *exchange) {
  const char *id = draft_id(exchange);
  if (!id) return;
  host_save_draft(exchange->net->host, id, get_int(exchange->body, "version", 0),
                  get(exchange->body, "file"), exchange_reply(exchange));
}

void handle_discard_draft(Exchange *exchange) {
  const char *id = draft_id(exchange);
  if (!id) return;
  host_drop_draft(exchange->net->host, id, get_int(exchange->query, "version", 0),
                  exchange_reply(exchange));
}

void handle_create_from_draft(Exchange *exchange) {
  const char *id = draft_id(exchange);
  if (!id) return;
  host_create_from_draft(exchange->net->host, id, get_int(exchange->body, "version", 0),
                         exchange_reply(exchange));
}

void handle_foresee(Exchange *exchange) {
  host_foresee(exchange->net->host, exchange->body, exchange_reply(exchange));
}

static const Field change_fields[] = {
    {"seq", FIELD_INT, "The entry's row.", .min = 1, .max = INT32_MAX},
    {"part", FIELD_INT, "Which of the commands that this row inserted.", .optional = true, .min = 1,
     .max = INT32_MAX},
    {"command", FIELD_RECORD, "What takes its place. With none, it is voided.", .optional = true},
    {0}};
const Field refile_fields[] = {
    {"file", FIELD_RECORD, "The campaign file that it should have had."},
    {"changes", FIELD_LIST, "To entries made since. All others must hold on the new file.",
     .optional = true, .max = MAX_CHANGES,
     .item = &(const Field){.type = FIELD_RECORD, .fields = change_fields}},
    {0}};

static void on_foreseen(void *context, const Value *view, const Problem *fault) {
  Exchange *exchange = context;
  if (!view) {
    exchange_refuse(exchange, fault);
    return;
  }
  Problem problem;
  const Value *correction =
      preparation_of(exchange->arena, campaign_state(exchange->campaign),
                     get(exchange->body, "file"), get(exchange->body, "changes"), &problem);
  if (correction)
    campaign_submit(exchange->campaign, (Viewer){ROLE_SYSTEM}, correction, NULL,
                    exchange_reply(exchange));
  else
    exchange_refuse(exchange, &problem);
}

// The file is tried alone first, so that its faults are told as they are when creating.
void handle_refile(Exchange *exchange) {
  host_foresee(exchange->net->host, get(exchange->body, "file"), (Reply){on_foreseen, exchange});
}
