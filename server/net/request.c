// Reading a request: its headers, query and body.
#include <ctype.h>
#include <math.h>
#include <sys/mman.h>
#include <unistd.h>

#include "exchange.h"

bool exchange_method_is(const Exchange *exchange, const char *method) {
  h2o_iovec_t sent = exchange->request->method;
  return h2o_memis(sent.base, sent.len, method, strlen(method));
}

h2o_iovec_t exchange_header(const Exchange *exchange, const char *name) {
  const h2o_headers_t *headers = &exchange->request->headers;
  ssize_t at = h2o_find_header_by_str(headers, name, strlen(name), -1);
  return at < 0 ? (h2o_iovec_t){0} : headers->entries[at].value;
}

// "msgpack" stands for application/msgpack and its older names with x- and vnd.
static bool names(h2o_iovec_t item, const char *token) {
  size_t size = strlen(token);
  return item.len >= size && h2o_lcstris(item.base + item.len - size, size, token, size);
}

double exchange_weight(const Exchange *exchange, const char *header, const char *token) {
  h2o_iovec_t value = exchange_header(exchange, header);
  if (!value.base) return 0;
  char *rest = arena_slice(exchange->arena, value.base, value.len);
  for (const char *item; (item = strsep(&rest, ","));) {
    if (!names(h2o_str_stripws(item, strcspn(item, ";")), token)) continue;
    const char *quality = strstr(item, "q=");
    return quality ? strtod(quality + 2, NULL) : 1;
  }
  return 0;
}

const char *bearer_key(Arena *arena, h2o_iovec_t authorization) {
  static const char scheme[] = "bearer ";
  const size_t size = sizeof scheme - 1;
  if (!authorization.base) return NULL;
  if (authorization.len < size || !h2o_lcstris(authorization.base, size, scheme, size)) return "";
  h2o_iovec_t key = h2o_str_stripws(authorization.base + size, authorization.len - size);
  return arena_slice(arena, key.base, key.len);
}

// Decodes a form's escapes in place. False if they are broken or give no valid text.
static bool unescape(char *text) {
  char *to = text;
  for (const char *from = text; *from; from++) {
    if (*from != '%') {
      *to++ = *from == '+' ? ' ' : *from;
      continue;
    }
    if (!isxdigit((unsigned char)from[1]) || !isxdigit((unsigned char)from[2])) return false;
    *to++ = (char)strtol((char[]){from[1], from[2], 0}, NULL, 16);
    from += 2;
  }
  *to = 0;
  return text_valid(text, to - text);
}

// What does not read as its field's type stays text, for the check to refuse by name.
static Value *convert(Arena *arena, const Field *field, const char *text) {
  static const char *const truths[] = {"0", "false", "1", "true", "", NULL};
  char *end;
  errno = 0;
  if (field->type == FIELD_BOOL && text_index(truths, text) >= 0)
    return value_bool(arena, text_index(truths, text) >= 2);
  if (!*text) return NULL;
  if (field->type == FIELD_INT) {
    long long integer = strtoll(text, &end, 10);
    if (!*end && !errno) return value_int(arena, integer);
  }
  if (field->type == FIELD_REAL) {
    double real = strtod(text, &end);
    if (!*end && isfinite(real)) return value_real(arena, real);
  }
  return value_text(arena, text);
}

static bool read_parameter(Value *query, const Field *fields, char *pair, Problem *problem) {
  char *name = strsep(&pair, "="), *text = pair ? pair : name + strlen(name);
  if (!unescape(text) || !unescape(name))
    return problem_set(problem, PROBLEM_INVALID, "The query must be UTF-8, escaped with %%XX.");
  if (get(query, name)) return problem_invalid(problem, name, "\"%s\" is given twice.", name);
  const Field *field = fields;
  while (field && field->name && !text_is(field->name, name)) field++;
  // A misspelt `preview` must not go through as a real command.
  if (!field || !field->name)
    return problem_invalid(problem, name, "This route has no parameter \"%s\".", name);
  put(query, name, convert(query->arena, field, text));
  return true;
}

bool exchange_read_query(Exchange *exchange, const Field *fields, Problem *problem) {
  const h2o_req_t *request = exchange->request;
  exchange->query = value_map(exchange->arena);
  char *rest = NULL;
  if (request->query_at != SIZE_MAX)
    rest = arena_slice(exchange->arena, request->path.base + request->query_at + 1,
                       request->path.len - request->query_at - 1);
  for (char *pair; (pair = strsep(&rest, "&"));)
    if (*pair && !read_parameter(exchange->query, fields, pair, problem)) return false;
  return !fields || fields_accept(exchange->arena, fields, exchange->query, (Lookup){0}, problem);
}

bool exchange_read_body(Exchange *exchange, const Field *fields, Problem *problem) {
  h2o_iovec_t entity = exchange->request->entity;
  Bytes bytes = {(const unsigned char *)entity.base, entity.len};
  if (bytes.size == 0)
    return problem_set(problem, PROBLEM_INVALID, "The body is empty: send a JSON object.");
  exchange->body = exchange_weight(exchange, "content-type", "msgpack") > 0
                       ? pack_decode(exchange->arena, bytes, problem)
                       : json_decode(exchange->arena, bytes, problem);
  if (!exchange->body) return false;
  if (exchange->body->kind != VALUE_MAP)
    return problem_set(problem, PROBLEM_INVALID, "The body must be an object.");
  return !fields || fields_accept(exchange->arena, fields, exchange->body, (Lookup){0}, problem);
}

void exchange_read_file(Exchange *exchange) {
  h2o_iovec_t entity = exchange->request->entity;
  exchange->file = bytes_copy(exchange->arena, (Bytes){(const void *)entity.base, entity.len});
}

// h2o frees its buffer on the loop, which is quick once the pages have gone.
void exchange_forget_body(Exchange *exchange) {
  h2o_iovec_t entity = exchange->request->entity;
  size_t page = (size_t)getpagesize(), before = -(uintptr_t)entity.base % page;
  if (entity.len > before)
    madvise(entity.base + before, (entity.len - before) / page * page, MADV_DONTNEED);
}
