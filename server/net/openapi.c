// The OpenAPI 3.1 document, made from the route table and each ruleset's tables.
#include "routes.h"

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

static Value *responses_of(Arena *arena, const Route *route) {
  Value *responses = value_map(arena);
  Value *success = put_map(responses, arena_format(arena, "%d", route_status(route)));
  put_text(success, "description", status_reason(route_status(route)));
  if (route->type)
    put_map(put_map(success, "content"), route->type);
  else if (route_status(route) >= 200)
    put_content(success, "application/json", typed(arena, "object"));
  put_text(put_map(responses, "default"), "$ref", "#/components/responses/Refusal");
  return responses;
}

static void put_operation(Value *paths, const Route *route) {
  Arena *arena = paths->arena;
  char *method = arena_text(arena, route->method);
  h2o_strtolower(method, strlen(method));
  Value *operation = put_map(value_branch(paths, route->path), method);
  put_text(operation, "summary", route->summary);
  put_text(operation, "x-who", who_name(route->who));
  Value *security = put_list(operation, "security");
  put_list(push_map(security), "key");
  if (route->who == WHO_ANYONE) push_map(security);
  put(operation, "parameters", parameters_of(arena, route));
  put(operation, "requestBody", body_of(arena, route));
  put(operation, "responses", responses_of(arena, route));
}

// ── Components ──

static const Field problem_fields[] = {
    {"status", FIELD_INT, "The HTTP status.", .min = 400, .max = 599},
    {"code", FIELD_ID, "Stable, for programs and translations."},
    {"detail", FIELD_TEXT, "What is wrong, and what would work.", .max = 512},
    {"field", FIELD_TEXT, "The field at fault.", .optional = true, .max = 128},
    {"rule", FIELD_ID, "The section of the rulebook that refuses.", .optional = true},
    {0}};

static Value *problem_schema(Arena *arena) {
  Value *schema = fields_schema(arena, problem_fields);
  value_remove(schema, "additionalProperties");
  return schema;
}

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
  for (const Route *route = routes; route->method; route++) put_operation(paths, route);

  Value *components = put_map(document, "components");
  Value *key = put_map(put_map(components, "securitySchemes"), "key");
  put_text(key, "type", "http");
  put_text(key, "scheme", "bearer");
  put(put_map(components, "responses"), "Refusal", refusal_response(arena));
  put(put(components, "schemas", schemas_of_rulesets(arena)), "Problem", problem_schema(arena));
  return document;
}
