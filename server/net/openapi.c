// The OpenAPI 3.1 document. What may be sent comes from the route table and each ruleset's tables;
// what is answered, from the schemas that the build makes of the pages' types.
#include "routes.h"

#include "vega/embedded.h"

// {routes: {"GET /health": SCHEMA}, schemas: {NAME: SCHEMA}}
static Value *read_answers(Arena *arena) {
  const Embedded *file = embedded_files;
  while (!text_is(file->name, "answers.json")) file++;
  return json_decode(arena, bytes_of_text(file->data), &(Problem){0});
}

static Value *reference(Arena *arena, const char *name) {
  Value *schema = value_map(arena);
  put_text(schema, "$ref", arena_format(arena, "#/components/schemas/%s", name));
  return schema;
}

static Value *typed(Arena *arena, const char *type) {
  Value *schema = value_map(arena);
  put_text(schema, "type", type);
  return schema;
}

static void put_content(Value *parent, const char *json_type, Value *schema) {
  Value *content = put_map(parent, "content");
  put(put_map(content, json_type), "schema", schema);
  put(put_map(content, "application/msgpack"), "schema", schema);
}

// ── Paths ──

static void push_parameter(Value *list, const char *name, const char *place, bool required,
                           Value *schema) {
  Value *parameter = push_map(list);
  put_text(parameter, "name", name);
  put_text(parameter, "in", place);
  put_flag(parameter, "required", required);
  put(parameter, "schema", schema);
}

static Value *parameters_of(Arena *arena, const Route *route) {
  Value *list = value_list(arena);
  for (const char *at = route->path; (at = strchr(at, '{')); at++)
    push_parameter(list, arena_slice(arena, at + 1, strcspn(at + 1, "}")), "path", true,
                   typed(arena, "string"));
  const Value *schemas =
      route->query ? get(fields_schema(arena, route->query), "properties") : NULL;
  for (const Field *field = route->query; field && field->name; field++)
    push_parameter(list, field->name, "query", !field->optional, get(schemas, field->name));
  if (route->body == BODY_COMMAND)
    push_parameter(list, "Idempotency-Key", "header", false, typed(arena, "string"));
  return value_count(list) ? list : NULL;
}

static Value *body_of(Arena *arena, const Route *route) {
  if (route->body == BODY_NONE) return NULL;
  Value *body = value_map(arena);
  put_bool(body, "required", true);
  if (route->body == BODY_ARCHIVE)
    put_map(put_map(body, "content"), "application/octet-stream");
  else if (route->body == BODY_RECORD)
    put_content(body, "application/json",
                route->fields ? fields_schema(arena, route->fields) : typed(arena, "object"));
  else
    put_content(body, "application/json",
                reference(arena, route->body == BODY_COMMAND ? "Command" : "CampaignFile"));
  return body;
}

// A route may have other answers under "?QUERY", as a command's preview is.
static Value *answer_of(const Value *answers, const Route *route) {
  Arena *arena = answers->arena;
  const char *name = arena_format(arena, "%s %s", route->method, route->path);
  Value *either = value_map(arena), *choices = put_list(either, "anyOf");
  FOR_EACH (answer, answers)
    if (text_is(arena_slice(arena, answer->key, strcspn(answer->key, "?")), name))
      push(choices, answer->value);
  return value_count(choices) > 1 ? either : value_at(choices, 0);
}

// OpenAPI has no words for a WebSocket's messages.
static void put_messages(Value *response, Value *answer) {
  Value *messages = put_map(response, "x-messages");
  put(messages, "client", reference(response->arena, "ClientMessage"));
  put(messages, "server", answer);
}

static void put_types(Value *content, const char *types) {
  for (size_t size; (size = strcspn(types, " ")); types += size + (types[size] == ' '))
    put_map(content, arena_slice(content->arena, types, size));
}

static Value *responses_of(Arena *arena, const Route *route, Value *answer) {
  Value *responses = value_map(arena);
  Value *success = put_map(responses, arena_format(arena, "%d", route_status(route)));
  put_text(success, "description", status_reason(route_status(route)));
  if (route->type)
    put_types(put_map(success, "content"), route->type);
  else if (route_status(route) == 101)
    put_messages(success, answer);
  else
    put_content(success, "application/json", answer);
  put_text(put_map(responses, "default"), "$ref", "#/components/responses/Refusal");
  return responses;
}

static Value *put_operation(Value *paths, const Route *route, Value *answer) {
  Arena *arena = paths->arena;
  char *method = arena_text(arena, route->method);
  h2o_strtolower(method, strlen(method));
  Value *operation = put_map(value_branch(paths, route->path), method);
  put_text(operation, "operationId", route->name);
  put_text(operation, "summary", route->summary);
  put_text(operation, "x-who", who_name(route->who));
  Value *security = put_list(operation, "security");
  put_list(push_map(security), "key");
  if (route->who == WHO_ANYONE) push_map(security);
  put(operation, "parameters", parameters_of(arena, route));
  put(operation, "requestBody", body_of(arena, route));
  put(operation, "responses", responses_of(arena, route, answer));
  return operation;
}

// Gives a tool a path of its own, with its fields and its answer, which it returns. The pages may
// know that answer for this game or for all.
static Value *put_tool(Value *paths, const Value *answers, const char *game, const Tool *tool) {
  Arena *arena = paths->arena;
  const char *end = arena_format(arena, "%s/%s", tool->for_anyone ? "aids" : "tools", tool->name);
  Route route = {.name = arena_format(arena, "%s_%s", game, tool->name),
                 .method = "POST",
                 .path = arena_format(arena, "/rulesets/%s/%s", game, end),
                 .summary = tool->summary,
                 .who = tool->for_anyone ? WHO_ANYONE : WHO_ORGANISER,
                 .body = BODY_RECORD,
                 .fields = tool->fields};
  Value *answer = answer_of(answers, &route)
                      ?: get(answers, arena_format(arena, "POST /rulesets/{name}/%s", end));
  put_text(put_operation(paths, &route, answer), "x-tool", tool->name);
  return answer;
}

// Returns what the routes with a {tool} answer.
static Value *put_tools(Value *paths, const Value *answers) {
  Value *any = value_map(paths->arena), *choices = put_list(any, "anyOf");
  for (const Ruleset *const *rules = rulesets; *rules; rules++)
    for (const Tool *tool = (*rules)->tools; tool && tool->name; tool++)
      push(choices, put_tool(paths, answers, (*rules)->name, tool));
  return any;
}

static void put_routes(Value *paths, const Value *answers, const Route *routes) {
  for (const Route *route = routes; route->method; route++)
    put_operation(paths, route,
                  strstr(route->path, "{tool}") ? reference(paths->arena, "ToolAnswer")
                                                : answer_of(answers, route));
}

// ── Components ──

static Value *refusal_response(Arena *arena) {
  Value *response = value_map(arena);
  put_text(response, "description", "An RFC 9457 problem document. A refusal changes nothing.");
  Value *codes = put_map(response, "x-codes"), *entry;
#define X(constant, status, code, meaning)                                                         \
  entry = put_map(codes, code);                                                                    \
  put_int(entry, "status", status);                                                                \
  put_text(entry, "summary", meaning);
  PROBLEM_KINDS(X)
#undef X
  put_content(response, "application/problem+json", reference(arena, "Problem"));
  return response;
}

static Value *command_schema(Arena *arena, const Value *command) {
  Value *schema = value_copy(arena, get(command, "schema"));
  put_text(put_map(value_branch(schema, "properties"), "type"), "const", get_text(command, "name"));
  put(get(schema, "properties"), "if_seen", reference(arena, "IfSeen"));
  push_text(get(schema, "required") ?: put_list(schema, "required"), "type");
  put_text(schema, "description", get_text(command, "summary"));
  return schema;
}

// Names the schema, and makes it one of the choices.
static void put_choice(Value *schemas, Value *choices, const char *name, Value *schema) {
  put(schemas, name, schema);
  push(choices, reference(schemas->arena, name));
}

static Value *schemas_of_rulesets(Arena *arena) {
  Value *schemas = value_map(arena);
  Value *commands = put_list(put_map(schemas, "Command"), "anyOf");
  Value *files = put_list(put_map(schemas, "CampaignFile"), "anyOf");
  for (const Ruleset *const *rules = rulesets; *rules; rules++) {
    const char *game = (*rules)->name;
    put_choice(schemas, files, arena_format(arena, "%s-campaign", game),
               fields_schema(arena, (*rules)->file));
    const Value *described = get(ruleset_describe(arena, *rules), "commands");
    FOR_EACH (command, described)
      put_choice(schemas, commands,
                 arena_format(arena, "%s.%s", game, get_text(command->value, "name")),
                 command_schema(arena, command->value));
  }
  return schemas;
}

Value *openapi_document(Arena *arena, const Route *routes) {
  Value *document = value_map(arena);
  put_text(document, "openapi", "3.1.0");
  Value *info = put_map(document, "info");
  put_text(info, "title", "vega");
  put_text(info, "version", VEGA_VERSION);
  put_text(push_map(put_list(document, "servers")), "url", API_ROOT);
  Value *paths = put_map(document, "paths");
  const Value *answers = read_answers(arena);
  put_routes(paths, get(answers, "routes"), routes);
  Value *tool_answer = put_tools(paths, get(answers, "routes"));

  Value *components = put_map(document, "components");
  Value *key = put_map(put_map(components, "securitySchemes"), "key");
  put_text(key, "type", "http");
  put_text(key, "scheme", "bearer");
  put(put_map(components, "responses"), "Refusal", refusal_response(arena));
  Value *schemas = put(components, "schemas", schemas_of_rulesets(arena));
  FOR_EACH (schema, get(answers, "schemas")) put(schemas, schema->key, schema->value);
  put(schemas, "ToolAnswer", tool_answer);
  return document;
}
