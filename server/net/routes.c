#include "routes.h"

#include "assets.h"
#include "live.h"
#include "vega/notices.h"

#define ARCHIVE_TYPE "application/octet-stream"

// ── The server ──

static void handle_health(Exchange *exchange) {
  if (!host_storing(exchange->net->host)) {
    exchange_fail(exchange, PROBLEM_UNAVAILABLE, "The database cannot store commands just now.");
    return;
  }
  Value *answer = value_map(exchange->arena);
  put_bool(answer, "storing", true);
  exchange_answer(exchange, answer);
}

static void handle_server(Exchange *exchange) {
  Value *answer = value_map(exchange->arena);
  put_text(answer, "version", VEGA_VERSION);
  put(answer, "addresses", net_addresses(exchange->arena, exchange->net));
  put_bool(answer, "organiser", exchange->organiser);
  exchange_answer(exchange, answer);
}

// Of a step aside, which leaves its answer in place of its argument.
static void answer_made(Exchange *exchange) {
  exchange_answer(exchange, exchange->aside.argument);
}

static void make_openapi(Exchange *exchange) {
  exchange->aside.argument = openapi_document(exchange->arena, exchange->net->routes);
}

static void handle_openapi(Exchange *exchange) {
  exchange_aside(exchange, make_openapi, answer_made);
}

static void answer_under(Exchange *exchange, const char *name, Value *value) {
  Value *answer = value_map(exchange->arena);
  put(answer, name, value);
  exchange_answer(exchange, answer);
}

static void handle_qr(Exchange *exchange) {
  Value *rows = qr_rows(exchange->arena, get_text(exchange->body, "text"));
  if (rows)
    answer_under(exchange, "rows", rows);
  else
    exchange_fail(exchange, PROBLEM_TOO_LARGE, "The text is too long for a QR code.");
}

// ── Rulesets ──

// Refuses the exchange if there is none.
static const Ruleset *named_ruleset(Exchange *exchange) {
  const Ruleset *rules = ruleset_named(get_text(exchange->parameters, "name"));
  if (!rules)
    exchange_fail(exchange, PROBLEM_NOT_FOUND, "There is no such ruleset: /rulesets lists them.");
  return rules;
}

static void handle_rulesets(Exchange *exchange) {
  Value *list = value_list(exchange->arena);
  for (const Ruleset *const *rules = rulesets; *rules; rules++) {
    Value *entry = push_map(list);
    put_text(entry, "name", (*rules)->name);
    Value *examples = put_list(entry, "examples");
    for (const Example *example = (*rules)->examples; example->name; example++)
      push_text(examples, example->name);
    assets_name_pages(exchange->net->assets, (*rules)->name, put_list(entry, "pages"));
  }
  answer_under(exchange, "rulesets", list);
}

static void handle_ruleset(Exchange *exchange) {
  const Ruleset *rules = named_ruleset(exchange);
  if (rules) exchange_answer(exchange, ruleset_describe(exchange->arena, rules));
}

static void handle_schema(Exchange *exchange) {
  const Ruleset *rules = named_ruleset(exchange);
  if (!rules) return;
  Value *schema = fields_schema(exchange->arena, rules->file);
  value_set(schema, "$schema",
            value_text(exchange->arena, "https://json-schema.org/draft/2020-12/schema"));
  exchange_answer(exchange, schema);
}

static void handle_tool(Exchange *exchange) {
  const Ruleset *rules = named_ruleset(exchange);
  if (rules)
    host_tool(exchange->net->host, rules, get_text(exchange->parameters, "tool"), exchange->body,
              exchange_inquiry(exchange));
}

static void handle_aid(Exchange *exchange) {
  const Ruleset *rules = named_ruleset(exchange);
  if (!rules) return;
  if (tool_is_aid(rules, get_text(exchange->parameters, "tool")))
    handle_tool(exchange);
  else
    exchange_fail(exchange, PROBLEM_NOT_FOUND, "This game has no such tool for anyone.");
}

static void make_example(Exchange *exchange) {
  exchange->aside.argument = example_file(exchange->arena, exchange->aside.argument);
}

static void handle_example(Exchange *exchange) {
  const Example *example = example_named(get_text(exchange->parameters, "name"));
  if (!example) {
    exchange_fail(exchange, PROBLEM_NOT_FOUND, "There is no such example: /rulesets lists them.");
    return;
  }
  exchange->aside.argument = (Example *)example;
  exchange_aside(exchange, make_example, answer_made);
}

// ── Campaigns ──

static void handle_campaigns(Exchange *exchange) {
  answer_under(exchange, "campaigns", host_list(exchange->arena, exchange->net->host));
}

static void handle_create(Exchange *exchange) {
  host_create(exchange->net->host, exchange->body, get_bool(exchange->query, "bots", false),
              exchange_reply(exchange));
}

static void handle_put_away(Exchange *exchange) {
  campaign_put_away(exchange->campaign, get_bool(exchange->body, "put_away", false),
                    exchange_reply(exchange));
}

static void handle_delete(Exchange *exchange) {
  Problem problem;
  if (text_is(get_text(exchange->query, "name"), state_name(campaign_state(exchange->campaign)))) {
    campaign_delete(exchange->campaign, exchange_reply(exchange));
    return;
  }
  problem_invalid(&problem, "name", "This is not the campaign's name. Nothing was deleted.");
  exchange_refuse(exchange, &problem);
}

static bool read_idempotency_key(Exchange *exchange, const char **key, Problem *problem) {
  h2o_iovec_t header = exchange_header(exchange, "idempotency-key");
  if (!header.base) return true;
  if (header.len == 0 || header.len > IDEMPOTENCY_KEY_LENGTH ||
      !text_valid(header.base, header.len))
    return problem_invalid(problem, "Idempotency-Key",
                           "Idempotency-Key must be text of 1 to %d bytes.",
                           IDEMPOTENCY_KEY_LENGTH);
  *key = arena_slice(exchange->arena, header.base, header.len);
  return true;
}

static void on_decided(void *context, const Value *answer, const Problem *problem) {
  Exchange *exchange = context;
  Problem veiled;
  if (problem && get(exchange->query, "edition")) {
    const Ruleset *rules = state_rules(campaign_state(exchange->campaign));
    // The veiled refusal shares parts of the real one, and may be encoded after this call.
    if (problem->more) arena_keep(exchange->arena, problem->more->arena);
    veiled = problem_veiled(exchange->arena, rules, problem);
    problem = &veiled;
  }
  exchange_done(exchange, answer, problem);
}

static void on_submitted(void *context, const Value *answer, const Problem *problem) {
  Exchange *exchange = context;
  if (answer) metrics_time_command(&exchange->net->counters, uv_hrtime() - exchange->began_ns);
  on_decided(exchange, answer, problem);
}

static bool choose_reader(Exchange *exchange, Viewer *reader) {
  Problem problem;
  *reader = exchange->viewer;
  if (edition_reader(exchange->arena, campaign_state(exchange->campaign), exchange->query, reader,
                     &problem))
    return true;
  exchange_refuse(exchange, &problem);
  return false;
}

// The veil is on what a referee is told. What is decided and stored knows nothing of it.
static void handle_command(Exchange *exchange) {
  const char *key = NULL;
  Problem problem;
  Viewer reader;
  if (!choose_reader(exchange, &reader)) return;
  if (get_bool(exchange->query, "preview", false))
    campaign_preview(exchange->campaign, reader, exchange->body,
                     (Reply){on_decided, exchange, exchange_gone});
  else if (read_idempotency_key(exchange, &key, &problem))
    campaign_submit(exchange->campaign, exchange->viewer, exchange->body, key,
                    (Reply){on_submitted, exchange});
  else
    exchange_refuse(exchange, &problem);
}

typedef struct {
  State *state;
  int64_t wall_ms;
  Viewer reader;
} Look;

static void make_view(Exchange *exchange) {
  const Look *look = exchange->aside.argument;
  exchange->aside.argument = state_view(exchange->arena, look->state, look->wall_ms, look->reader);
}

static void handle_view(Exchange *exchange) {
  Look look = {campaign_state(exchange->campaign), campaign_wall_ms(exchange->campaign)};
  if (!choose_reader(exchange, &look.reader)) return;
  state_keep(exchange->arena, look.state);
  exchange->aside.argument = arena_copy(exchange->arena, &look, sizeof look);
  exchange_aside(exchange, make_view, answer_made);
}

static void handle_question(Exchange *exchange) {
  campaign_ask(exchange->campaign, exchange->route->question, exchange->query, exchange->viewer,
               exchange_inquiry(exchange));
}

// ── Keys and archives ──

static void handle_cards(Exchange *exchange) {
  Value *answer = value_map(exchange->arena);
  put(answer, "keys", campaign_cards(exchange->arena, exchange->campaign));
  put(answer, "players", state_roster(exchange->arena, campaign_state(exchange->campaign)));
  exchange_answer(exchange, answer);
}

static void handle_issue(Exchange *exchange) {
  campaign_issue(exchange->campaign, exchange->body, exchange_reply(exchange));
}

static void handle_revoke(Exchange *exchange) {
  campaign_revoke(exchange->campaign, get_text(exchange->parameters, "card"),
                  exchange_reply(exchange));
}

static void on_exported(void *context, Arena *home, Bytes file, const Problem *problem) {
  Exchange *exchange = context;
  if (problem) {
    exchange_refuse(exchange, problem);
    return;
  }
  exchange_set_header(exchange, "cache-control", "no-store");
  exchange_set_header(exchange, "content-disposition",
                      arena_format(exchange->arena, "attachment; filename=\"%s.vega\"",
                                   campaign_id(exchange->campaign)));
  arena_free(exchange->arena);
  exchange->arena = home;
  exchange_send(exchange, 200, ARCHIVE_TYPE, file);
}

static void handle_export(Exchange *exchange) {
  campaign_export(exchange->campaign, (FileReply){on_exported, exchange, exchange_gone});
}

static void handle_copy(Exchange *exchange) {
  campaign_copy(exchange->campaign, exchange->query, exchange_inquiry(exchange));
}

static void handle_import(Exchange *exchange) {
  host_import(exchange->net->host, exchange->arena, exchange->file, exchange_reply(exchange));
}

// ── The table ──

static const Field create_query[] = {
    {"bots", FIELD_BOOL, "Bots play the campaign by themselves.", .optional = true}, {0}};
static const Field command_query[] = {
    {"preview", FIELD_BOOL, "Tells what would change, and stores nothing.", .optional = true},
    {"edition", FIELD_CHOICE, "For referees: the preview and the refusal tell no secret.",
     .optional = true, .choices = (const char *const[]){"veiled", NULL}},
    {0}};
static const Field view_query[] = {EDITION_FIELDS, {0}};
static const Field listing_fields[] = {
    {"put_away", FIELD_BOOL,
     "The first page folds it away. It stays open to all who have its address."},
    {0}};
static const Field delete_query[] = {{"name", FIELD_TEXT,
                                      "The campaign's name, to show that this one is meant.",
                                      .min = 1, .max = NAME_LENGTH},
                                     {0}};
static const Field join_fields[] = {
    {"code", FIELD_TEXT, "The short code on a card.", .min = 1, .max = 40}, {0}};
static const Field qr_fields[] = {{"text", FIELD_TEXT, "What to encode.", .min = 1, .max = 300},
                                  {0}};

static const Route fixed_routes[] = {
    {"get_health", "GET", "/health", "200 while commands can be stored, and otherwise 503.",
     handle_health, WHO_ANYONE, .unmetered = true},
    {"get_server", "GET", "/server",
     "The version, the addresses, and whether the key sent is the organiser's.", handle_server,
     WHO_ANYONE},
    {"get_venue", "GET", "/venue", "The address and the wifi that cards carry.", handle_venue,
     WHO_ORGANISER},
    {"change_venue", "PATCH", "/venue", "Chooses the address or the wifi, for every campaign.",
     handle_change_venue, WHO_ORGANISER, BODY_RECORD, .fields = venue_fields},
    {"get_metrics", "GET", "/metrics", "Counters in Prometheus's text format.", handle_metrics,
     WHO_ORGANISER, .type = "text/plain"},
    {"get_openapi", "GET", "/openapi.json", "This interface as an OpenAPI document.",
     handle_openapi, WHO_ANYONE, .queue = QUEUE_PRESENT},
    {"make_qr_code", "POST", "/qr", "A QR code, as rows of 0 and 1.", handle_qr, WHO_ANYONE,
     BODY_RECORD, .fields = qr_fields},

    {"list_rulesets", "GET", "/rulesets", "The games in this build, with their examples and pages.",
     handle_rulesets, WHO_ANYONE},
    {"get_ruleset", "GET", "/rulesets/{name}", "A game's commands, refusals, events and tools.",
     handle_ruleset, WHO_ANYONE, .queue = QUEUE_PRESENT},
    {"get_file_schema", "GET", "/rulesets/{name}/schema",
     "The JSON Schema of a game's campaign file.", handle_schema, WHO_ANYONE,
     .queue = QUEUE_PRESENT},
    {"run_tool", "POST", "/rulesets/{name}/tools/{tool}", "Runs one of a game's set-up tools.",
     handle_tool, WHO_ORGANISER, BODY_RECORD},
    {"run_aid", "POST", "/rulesets/{name}/aids/{tool}",
     "Runs a tool that is for anyone, such as odds.", handle_aid, WHO_ANYONE, BODY_RECORD,
     .queue = QUEUE_AIDS},
    {"get_example", "GET", "/examples/{name}", "A built-in campaign file.", handle_example,
     WHO_ANYONE, .queue = QUEUE_PRESENT},

    {"list_drafts", "GET", "/drafts",
     "The campaign files in preparation, the latest changed first.", handle_drafts, WHO_ORGANISER},
    {"get_draft", "GET", "/drafts/{draft}", "A draft, with its file and its version.", handle_draft,
     WHO_ORGANISER, .query = draft_query},
    {"save_draft", "PUT", "/drafts/{draft}",
     "Begins or replaces a draft, unless somebody else has since.", handle_save_draft,
     WHO_ORGANISER, BODY_RECORD, .fields = draft_fields},
    {"discard_draft", "DELETE", "/drafts/{draft}", "Deletes a draft.", handle_discard_draft,
     WHO_ORGANISER, .query = discard_query},
    {"create_from_draft", "POST", "/drafts/{draft}/campaign",
     "Turns a draft into the campaign of the same id, and gives its keys.",
     handle_create_from_draft, WHO_ORGANISER, BODY_RECORD, .fields = creation_fields,
     .status = 201},
    {"preview_campaign", "POST", "/preview",
     "A referee's view of the campaign that a file would make. Nothing is stored.", handle_foresee,
     WHO_ORGANISER, BODY_CAMPAIGN},

    {"list_campaigns", "GET", "/campaigns", "The campaigns, latest first.", handle_campaigns,
     WHO_ANYONE},
    {"create_campaign", "POST", "/campaigns", "Creates a campaign from a file, and gives its keys.",
     handle_create, WHO_ORGANISER, BODY_CAMPAIGN, create_query, .status = 201},
    {"put_away", "PATCH", "/campaigns/{id}",
     "Puts a campaign away, or brings it back. Nothing is deleted.", handle_put_away, WHO_ORGANISER,
     BODY_RECORD, .fields = listing_fields},
    {"delete_campaign", "DELETE", "/campaigns/{id}",
     "Deletes a campaign for good, with its cards and its exports in the data folder.",
     handle_delete, WHO_ORGANISER, .query = delete_query},
    {"replace_file", "PUT", "/campaigns/{id}/file",
     "Gives a campaign that has not started another file. Its cards and entries stay.",
     handle_refile, WHO_ORGANISER, BODY_RECORD, .fields = refile_fields},
    {"send_command", "POST", "/campaigns/{id}/commands",
     "Gives a command, and answers with its `seq` once it is durable.", handle_command, WHO_HOLDER,
     BODY_COMMAND, command_query},
    {"get_view", "GET", "/campaigns/{id}/view", "The caller's view; the public one with no key.",
     handle_view, WHO_ANYONE, .query = view_query, .queue = QUEUE_PRESENT},
    {"get_picture", "GET", "/campaigns/{id}/pictures/{digest}",
     "A picture that the view names, as PNG or JPEG. It never changes.", handle_picture, WHO_ANYONE,
     .type = "image/png image/jpeg", .unmetered = true},
    {"watch", "GET", "/campaigns/{id}/live", "A WebSocket with the view and its changes.",
     handle_live, WHO_ANYONE, .status = 101, .unmetered = true},

    {"list_cards", "GET", "/campaigns/{id}/keys",
     "The cards issued, without their keys, and the players.", handle_cards, WHO_MANAGER},
    {"issue_card", "POST", "/campaigns/{id}/keys",
     "Issues a card. Its key and short code are never shown again.", handle_issue, WHO_MANAGER,
     BODY_RECORD, .fields = card_fields, .status = 201},
    {"revoke_card", "DELETE", "/campaigns/{id}/keys/{card}",
     "Revokes a card, and cuts off the screens that use it.", handle_revoke, WHO_MANAGER},
    {"join", "POST", "/join", "Exchanges a card's short code for a key.", handle_join, WHO_ANYONE,
     BODY_RECORD, .fields = join_fields, .unmetered = true},

    {"get_notices", "GET", "/campaigns/{id}/notices",
     "The ways by which this server sends notices, and this card's choice for each.",
     handle_subscriptions, WHO_HOLDER},
    {"choose_notices", "PUT", "/campaigns/{id}/notices/{name}",
     "Asks for notices by `mail` or by `webhook`, for this card.", handle_subscribe, WHO_HOLDER,
     BODY_RECORD, .fields = subscription_fields},
    {"stop_notices", "DELETE", "/campaigns/{id}/notices/{name}",
     "Stops them, and forgets the address.", handle_subscribe, WHO_HOLDER},

    {"export_campaign", "GET", "/campaigns/{id}/export",
     "The campaign as one file, with its history and the hashes of its keys.", handle_export,
     WHO_MANAGER, .type = ARCHIVE_TYPE},
    {"copy_campaign", "GET", "/campaigns/{id}/copy",
     "The parts of the export that a copy of it lacks.", handle_copy, WHO_MANAGER,
     .query = copy_fields},
    {"import_campaign", "POST", "/import", "Restores an exported campaign under its own id.",
     handle_import, WHO_ORGANISER, BODY_ARCHIVE, .status = 201},
};

// The fixed routes, and one for each of the engine's questions.
const Route *routes_list(Arena *arena) {
  size_t count = 0;
  while (questions[count].name) count++;
  Route *routes = arena_array(arena, COUNT_OF(fixed_routes) + count + 1, sizeof *routes);
  Route *next = mempcpy(routes, fixed_routes, sizeof fixed_routes);
  for (const Question *question = questions; question->name; question++)
    *next++ = (Route){arena_format(arena, "get_%s", question->name),
                      "GET",
                      arena_format(arena, "/campaigns/{id}/%s", question->name),
                      question->summary,
                      handle_question,
                      question->referee_only ? WHO_REFEREE : WHO_ANYONE,
                      .query = question->fields,
                      .question = question,
                      .queue = question->replays ? QUEUE_REPLAYS : QUEUE_PAGES};
  return routes;
}
