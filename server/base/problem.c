#include "vega/problem.h"

#include "vega/text.h"
#include "vega/value.h"

#define X(constant, status, code, meaning) {status, code},
static const struct {
  int status;
  const char *code;
} kinds[] = {PROBLEM_KINDS(X)};
#undef X

// The arguments may quote the problem that is being replaced.
static void fill(Problem *problem, ProblemKind kind, const char *field, const char *format,
                 va_list arguments) {
  Problem filled = {kinds[kind].status, kinds[kind].code};
  text_set(filled.field, sizeof filled.field, field);
  text_vformat(filled.detail, sizeof filled.detail, format, arguments);
  *problem = filled;
}

bool problem_set(Problem *problem, ProblemKind kind, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fill(problem, kind, NULL, format, arguments);
  va_end(arguments);
  return false;
}

bool problem_invalid(Problem *problem, const char *field, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fill(problem, PROBLEM_INVALID, field, format, arguments);
  va_end(arguments);
  return false;
}

bool problem_fault(Problem *problem, const char *field, const char *cause, const char *format,
                   ...) {
  va_list arguments;
  va_start(arguments, format);
  fill(problem, PROBLEM_INVALID, field, format, arguments);
  va_end(arguments);
  problem->cause = cause;
  return false;
}

bool problem_forbidden(Problem *problem, const char *cause, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fill(problem, PROBLEM_FORBIDDEN, NULL, format, arguments);
  va_end(arguments);
  problem->cause = cause;
  return false;
}

void problem_put(Value *document, const Problem *problem) {
  put_text(document, "code", problem->code);
  put_text(document, "detail", problem->detail);
  if (problem->field[0]) put_text(document, "field", problem->field);
  put_text(document, "cause", problem->cause);
  put_text(document, "rule", problem->rule);
  FOR_EACH (member, problem->more)
    put(document, member->key, value_copy(document->arena, member->value));
}

static char *title_of(Arena *arena, const char *code) {
  char *title = arena_text(arena, code);
  for (char *gap = title; (gap = strchr(gap, '_'));) *gap = ' ';
  return title;
}

Value *problem_document(Arena *arena, const Problem *problem) {
  Value *document = value_map(arena);
  put_text(document, "type", arena_format(arena, "urn:vega:%s", problem->code));
  put_text(document, "title", title_of(arena, problem->code));
  put_int(document, "status", problem->status);
  problem_put(document, problem);
  return document;
}
